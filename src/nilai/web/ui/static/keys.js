// Keyboard use: j and k move among [data-row], and any [data-key] is pressed by its key.

function step(by) {
  const rows = all("[data-row]");
  const selected = rows.findIndex((row) => row.ariaCurrent === "true");
  const at = selected >= 0 ? selected : rows.indexOf(document.activeElement);
  const row = rows[at < 0 ? 0 : at + by];
  if (row) {
    row.focus();
    if (row.matches("[data-soft]")) row.click();
  } else {
    turnPage(by);
  }
}

async function turnPage(by) {
  const link = document.getElementById(by > 0 ? "next-page" : "previous-page");
  if (!link) return;
  await go(link.href);
  const row = all("[data-row]").at(by > 0 ? 0 : -1);
  row?.focus();
  if (row?.matches("[data-soft]")) row.click();
}

function controlFor(key) {
  return document.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

function inField(event) {
  const { key, target: field } = event;
  const isSending = key === "Enter" && (event.ctrlKey || event.metaKey);
  if (key === "Enter" && field.form?.matches("[data-explicit]")) {
    // Enter saves a note with the verdict that stands, and never picks one.
    event.preventDefault();
    const verdict = field.form.querySelector("[aria-pressed=true]");
    if (verdict) field.form.requestSubmit(verdict);
    field.blur();
  } else if (key === "Escape" && !field.closest("dialog")) {
    event.preventDefault();
    field.blur();
  } else if (isSending) {
    event.preventDefault();
    field.form?.requestSubmit();
  }
}

// A letter in a filter's drop-down is a shortcut, and does not choose another option.
function takesKey(target, key) {
  if (!target.matches("select")) return isTypedIn(target);
  return !(target.form?.matches("[data-filter]") && key.length === 1 && controlFor(key));
}

// Moves wait their turn, so that none is lost.
let moving = Promise.resolve();

function afterEarlierKeys(move) {
  moving = moving.then(() => Promise.allSettled(underWay)).then(move);
}

document.addEventListener("keydown", (event) => {
  const { key, target, repeat } = event;
  if (takesKey(target, key)) return inField(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  const [menu, control] = [document.querySelector(".menu[open]"), controlFor(key)];
  if (menu && key === "Escape") {
    menu.open = false;
    menu.firstElementChild.focus();
  } else if (key === "j" || key === "k") {
    if (!(repeat && underWay.size)) afterEarlierKeys(() => step(key === "j" ? 1 : -1));
  } else if (key === "Escape") {
    afterEarlierKeys(() => controlFor(key)?.click());
  } else if (control) {
    event.preventDefault();
    // A key acts only on what its user has seen: not while it is held, nor while the page changes.
    if (isTypedIn(control)) control.focus();
    else if (!repeat && !underWay.size) control.click();
  }
});
