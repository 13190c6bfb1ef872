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

function press(key) {
  if (key === "j" || key === "k") return step(key === "j" ? 1 : -1);
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control?.matches("input")) control.focus();
  else control?.click();
}

function inField(event) {
  const { key, target: field } = event;
  const isExplicit = field.form?.matches("[data-explicit]"); // Enter in a note must not pick a verdict.
  if (key === "Escape" || (key === "Enter" && isExplicit)) {
    if (field.closest("dialog")) return;
    event.preventDefault();
    field.blur();
  } else if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    field.form?.requestSubmit();
  }
}

// A key acts on what the page shows once the keys before it have had their effect.
let pressing = Promise.resolve();

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return inField(event);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const menu = document.querySelector(".menu[open]");
  if (menu && key === "Escape") {
    menu.open = false;
    return menu.firstElementChild.focus();
  }
  if (!["j", "k", "p", "f", "n", "s", "u", "/", "?", "Escape"].includes(key) || (event.repeat && underWay.size)) return;
  event.preventDefault();
  pressing = pressing.then(() => Promise.all(underWay)).then(() => press(key));
});
