// What lies over the page: menus, dialogs and the side panel.

const EDGE_PX = 8;
const panelCoversPage = matchMedia("(max-width: 1000px)");

// What a panel hides cannot take the focus.
function guardPanel() {
  const panel = document.querySelector(".panel");
  const isCovered = panel !== null && panelCoversPage.matches;
  for (const part of all("main > *")) {
    part.inert = isCovered && !part.contains(panel) && !part.matches("dialog");
  }
}

function keepOnScreen(list) {
  list.style.translate = "";
  const { left, right } = list.getBoundingClientRect();
  const overhang = Math.max(0, right + EDGE_PX - document.documentElement.clientWidth);
  list.style.translate = `${Math.max(EDGE_PX - left, -overhang)}px`;
}

function closeMenus(isClosing) {
  for (const menu of all(".menu[open]")) if (isClosing(menu)) menu.open = false;
}

document.addEventListener("click", ({ target }) => {
  closeMenus((menu) => !menu.contains(target) || target.closest("a, button"));
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  if (target.closest("[data-close]")) target.closest("dialog").close();
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) closeMenus((menu) => !menu.contains(target));
});
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".menu[open]") && keepOnScreen(target.lastElementChild),
  { capture: true },
);
document.addEventListener("shown", () => {
  guardPanel();
  for (const place of all("[data-origin]")) place.textContent = location.origin;
});
panelCoversPage.addEventListener("change", guardPanel);
