// A page shows what the server renders for its address, and nothing else but drafts.
// A link or a filter only changes the address. The page is then fetched and morphed to match.

const STATUS_MS = 1500;
const TYPING_PAUSE_MS = 250;
const LEAVING_MS = 10000;

const underWay = new Set(); // Navigations and forms that have yet to have their effect.
let shownAddress = location.href;
let newestLoad = 0;
let liveTimer;

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function tracked(work) {
  underWay.add(work);
  document.documentElement.toggleAttribute("data-loading", true);
  return work.finally(() => {
    underWay.delete(work);
    document.documentElement.toggleAttribute("data-loading", underWay.size > 0);
  });
}

// `cause` is "link", "filter", "history", or "refresh" when nobody asked.
function show(page, cause) {
  const spared = cause === "refresh" ? "[data-own], .problem" : "[data-own]";
  for (const id of ["app-state", "main"]) {
    morph(document.getElementById(id), page.getElementById(id), spared);
  }
  document.title = page.title;
  shownAddress = location.href;
  document.dispatchEvent(new CustomEvent("shown", { detail: cause }));
}

async function load(cause) {
  const [turn, address] = [++newestLoad, location.href];
  const isWanted = () => turn === newestLoad && address === location.href;
  clearTimeout(liveTimer);
  let page;
  try {
    const response = await fetch(address);
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    document.getElementById("offline").hidden = false;
  }
  if (!isWanted()) return;
  if (page?.getElementById("main")) show(page, cause);
  else if (page && cause !== "refresh") location.reload(); // Such as a request to sign in.
  keepLive();
}

function keepLive() {
  const pauses = all("[data-live]").map((element) => Number(element.dataset.live));
  if (pauses.length) liveTimer = setTimeout(refresh, Math.min(...pauses));
}

function refresh() {
  clearTimeout(liveTimer);
  if (document.hidden || underWay.size) liveTimer = setTimeout(refresh, TYPING_PAUSE_MS);
  else load("refresh");
}

async function go(address, { replace = false } = {}) {
  const url = new URL(address, location.href);
  if (url.pathname !== location.pathname) {
    location.assign(url);
    return pause(LEAVING_MS); // Until the page goes, its form must not be sent a second time.
  }
  history[replace || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  await tracked(load("link"));
}

function setParameter(url, name, values) {
  url.searchParams.delete(name);
  for (const value of values) url.searchParams.append(name, value);
}

// A link was rendered for the page that is shown. If the address has moved on since, as it has
// while a search is loading, only what the link changes is applied.
function rebased(address) {
  const [wanted, shown, url] = [address, shownAddress, location.href].map((each) => new URL(each));
  if (shown.href === url.href || wanted.pathname !== url.pathname) return wanted;
  for (const name of new Set([...wanted.searchParams.keys(), ...shown.searchParams.keys()])) {
    const values = wanted.searchParams.getAll(name);
    const isChanged = JSON.stringify(values) !== JSON.stringify(shown.searchParams.getAll(name));
    if (isChanged) setParameter(url, name, values);
  }
  return url;
}

function isFilter(field) {
  return field.matches("[name][data-filter], form[data-filter] [name]");
}

function isTypedIn(field) {
  return field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");
}

// A filter field stands for the parameter of its name. A tick box adds or removes its own value,
// and with data-inverse the other way round. data-clears, on the chosen option or anything around
// it, names the parameters that a change drops.
function addressWith(field) {
  const { form, name, value } = field;
  const url = new URL(location.href);
  const chosen = field.selectedOptions?.[0] ?? field;
  const clears = chosen.closest("[data-clears]")?.getAttribute("data-clears") ?? "offset";
  for (const cleared of clears.split(" ")) url.searchParams.delete(cleared);
  if (form.getAttribute("data-filter") === "alone") {
    url.search = new URLSearchParams([...new FormData(form)].filter(([, held]) => held));
  } else if (field.type === "checkbox") {
    const others = url.searchParams.getAll(name).filter((held) => held !== value);
    const isListed = field.checked !== field.hasAttribute("data-inverse");
    setParameter(url, name, isListed ? [...others, value] : others);
  } else {
    setParameter(url, name, value ? [value] : []);
  }
  return url;
}

// The address changes at once. Only the loading waits for a pause in typing.
async function applyFilter(field) {
  const typedIn = isTypedIn(field) ? field.name : null;
  const isSameSearch = typedIn && history.state?.typedIn === typedIn;
  history[isSameSearch ? "replaceState" : "pushState"]({ typedIn }, "", addressWith(field));
  const turn = ++newestLoad;
  if (typedIn) await pause(TYPING_PAUSE_MS);
  if (turn === newestLoad) await load("filter");
}

async function follow(link) {
  const openRow = document.querySelector("[data-row][aria-current]");
  const { key, soft } = link.dataset;
  await go(rebased(link.href));
  if (key === "Escape" && openRow?.isConnected) openRow.focus();
  if ("row" in link.dataset) document.getElementById("panel-body")?.focus();
  if (soft === "top") document.querySelector("[data-top]")?.scrollIntoView();
}

async function followApp() {
  const offline = document.getElementById("offline");
  try {
    if (!document.hidden) {
      const { revision } = await (await fetch("/api/app")).json();
      const hasChanged = revision !== document.getElementById("app-state").dataset.revision;
      if (hasChanged || !offline.hidden) refresh();
      offline.hidden = true;
    }
  } catch {
    offline.hidden = false;
  }
  setTimeout(followApp, STATUS_MS);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = target.closest("a[data-soft]");
  if (link) {
    event.preventDefault();
    tracked(follow(link));
  } else if (target.dataset.href) {
    location.assign(target.dataset.href);
  } else if (!target.closest("a, button, input, label, select") && getSelection().isCollapsed) {
    target.closest("tr")?.querySelector("[data-row]")?.click();
  }
});
document.addEventListener("input", ({ target }) => {
  if (isFilter(target)) tracked(applyFilter(target));
});
document.addEventListener("submit", (event) => {
  if (event.target.matches("[data-filter]")) event.preventDefault();
});
// What the server chose for an open address, such as the next case, becomes part of the address.
document.addEventListener("shown", () => {
  const pinned = document.querySelector("[data-pins]");
  if (!pinned) return;
  history.replaceState(history.state, "", pinned.getAttribute("data-pins"));
  if (shownAddress !== location.href && pinned.getBoundingClientRect().top < 0) {
    pinned.scrollIntoView();
  }
  shownAddress = location.href;
});
addEventListener("popstate", () => tracked(load("history")));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("DOMContentLoaded", () => {
  document.dispatchEvent(new CustomEvent("shown", { detail: "start" }));
  keepLive();
  setTimeout(followApp, STATUS_MS / 3);
});
