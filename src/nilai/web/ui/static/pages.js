// Keeps a page current without reloading it. The server renders everything; each [data-region] whose HTML has
// changed is swapped in. A view is always a URL, so it can be shared, and the browser's Back button works.

const STATUS_MS = 1500;
const SEARCH_PAUSE_MS = 250;

const served = new Map();
let newestLoad = 0;
const underWay = new Set(); // Navigations and forms that have yet to have their effect.
let isPressing = false;
let liveTimer;

function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

// What someone is typing, choosing or selecting must not vanish under them.
function isInUse(region) {
  const selection = getSelection();
  const hasSelection = !selection.isCollapsed && region.contains(selection.anchorNode);
  return isPressing || hasSelection || region.querySelector("dialog[open], .menu[open], form[data-edited]") !== null;
}

function swapIn(page, isQuiet) {
  const focused = document.activeElement;
  for (const fresh of all("[data-region]", page)) {
    const region = document.getElementById(fresh.id);
    const html = fresh.outerHTML;
    if (!region || served.get(fresh.id) === html || (isQuiet && isInUse(region))) continue;
    if (region.querySelector("form[data-keep][data-edited]")) continue;
    served.set(fresh.id, html);
    const scrolled = all(".tree, .sheet", region).map((box) => [box.scrollLeft, box.scrollTop]);
    const replacement = document.importNode(fresh, true);
    region.replaceWith(replacement);
    all(".tree, .sheet", replacement).forEach((box, index) => box.scrollTo(...(scrolled[index] ?? [0, 0])));
  }
  if (!focused.isConnected) {
    const sameLink = all("a[data-soft]").find((link) => link.href === focused.href);
    (document.getElementById(focused.id) ?? sameLink)?.focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("swapped"));
}

async function load(url, isQuiet) {
  const turn = ++newestLoad;
  clearTimeout(liveTimer);
  try {
    const response = await fetch(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (turn !== newestLoad) return;
    if (response.ok) swapIn(page, isQuiet);
    else if (!isQuiet) location.assign(url);
  } catch {
    document.getElementById("offline").hidden = false;
  }
  if (turn === newestLoad) keepLive();
}

function keepLive() {
  const pauses = all("[data-live]").map((element) => Number(element.dataset.live));
  if (pauses.length) liveTimer = setTimeout(refresh, Math.min(...pauses));
}

function refresh() {
  clearTimeout(liveTimer);
  if (document.hidden) keepLive();
  else if (underWay.size) liveTimer = setTimeout(refresh, SEARCH_PAUSE_MS);
  else load(location.href, true);
}

function tracked(work) {
  underWay.add(work);
  return work.finally(() => underWay.delete(work));
}

async function go(address, { replace = false } = {}) {
  const url = new URL(address, location.href);
  if (url.pathname !== location.pathname) return location.assign(url);
  history[replace || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
  await tracked(load(url, false));
}

function applyFilter(form) {
  const query = new URLSearchParams(form.dataset.filter === "alone" ? "" : location.search);
  for (const [name, value] of new FormData(form)) value ? query.set(name, value) : query.delete(name);
  query.delete("offset");
  go(`?${query}`, { replace: true });
}

async function followApp() {
  try {
    if (!document.hidden) {
      const { revision } = await (await fetch("/api/app")).json();
      const offline = document.getElementById("offline");
      if (revision !== document.getElementById("app-state").dataset.revision || !offline.hidden) refresh();
      offline.hidden = true;
    }
  } catch {
    document.getElementById("offline").hidden = false;
  }
  setTimeout(followApp, STATUS_MS);
}

document.addEventListener("click", async (event) => {
  const { target } = event;
  for (const menu of all(".menu[open]")) if (!menu.contains(target) || target.closest("a")) menu.open = false;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = target.closest("a[data-soft]");
  if (link) {
    event.preventDefault();
    const closedRow = link.dataset.key === "Escape" && document.querySelector("[data-row][aria-current]");
    await go(link.href);
    if (closedRow) document.getElementById(closedRow.id)?.focus();
    if ("row" in link.dataset) document.getElementById("panel-body")?.focus();
    if (link.dataset.soft === "top") document.querySelector("[data-top]")?.scrollIntoView();
  } else if (target.dataset.href) {
    location.assign(target.dataset.href);
  } else if (!target.closest("a, button, input, select") && getSelection().isCollapsed) {
    target.closest("tr")?.querySelector("[data-row]")?.click();
  }
});

let filterTimer;
document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-filter]")) return;
  clearTimeout(filterTimer);
  filterTimer = setTimeout(applyFilter, target.type === "search" ? SEARCH_PAUSE_MS : 0, target.form);
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-filter]")) return;
  event.preventDefault();
  applyFilter(event.target);
});

addEventListener("pointerdown", () => (isPressing = true));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(() => (isPressing = false)));
addEventListener("popstate", () => tracked(load(location.href, false)));
document.addEventListener("DOMContentLoaded", () => {
  for (const region of all("[data-region]")) served.set(region.id, region.outerHTML);
  keepLive();
  setTimeout(followApp, STATUS_MS / 3);
});
