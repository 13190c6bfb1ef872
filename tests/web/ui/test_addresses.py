"""Whatever was done to a page, in whatever order, it shows what its link shows."""

import random

import pytest
from support.browser import settle
from support.scored_runs import quality

import nilai

ROUNDS = 3
ACTIONS = 10
WORDS = ["", "about", "c1", "Bogor", "0.5", "shop1", "nowhere"]

# All that a user can see or act on. Time passes and menus open without changing a view.
SNAPSHOT = """() => {
  const main = document.querySelector("main");
  const state = (each) => [each.name, each.value, each.checked, each.disabled];
  const attributes = ["href", "aria-current", "aria-sort", "data-send", "data-then"];
  return {
    title: document.title,
    text: main.textContent.split(/\\s+/).join(" "),
    fields: [...main.querySelectorAll("input, select, textarea")].map(state),
    controls: [...main.querySelectorAll("a, th, form")].map(
      (each) => attributes.map((name) => each.getAttribute(name))),
  };
}"""

# One step, so that it cannot land between finding a control and the page changing under it.
OPERATE = """([selector, which, choice, word]) => {
  const controls = [...document.querySelectorAll(selector)].filter((each) => !each.disabled);
  const control = controls[Math.floor(which * controls.length)];
  if (!control) return;
  control.closest("details")?.setAttribute("open", "");
  control.focus();
  if (control.matches("a, [type=checkbox], [type=radio]")) return control.click();
  if (control.matches("select")) control.selectedIndex = Math.floor(choice * control.length);
  else control.value = word;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}"""
TRAVEL = """(way) => navigation[way === "back" ? "canGoBack" : "canGoForward"]
  && navigation[way]().finished.then(() => {}, () => {})"""
CONTROLS = [
    "main a[data-soft]:not([data-row])",
    "main a[data-soft]:not([data-row])",
    "main a[data-soft][data-row]",
    "[data-filter] [type=checkbox], [type=radio][data-filter]",
    "[data-filter] select, select[data-filter]",
    "[data-filter] input:not([type=checkbox])",
]


def act(page, chance):
    """A random action. It does not wait for the one before it to have its effect."""
    kind = chance.random()
    if kind < 0.8:
        choices = [chance.choice(CONTROLS), chance.random(), chance.random(), chance.choice(WORDS)]
        page.evaluate(OPERATE, choices)
    elif kind < 0.88:
        page.evaluate("document.activeElement.blur()")
        page.keyboard.press(chance.choice(["j", "k", "Escape"]))
    elif kind < 0.98:
        page.evaluate(TRAVEL, chance.choice(["back", "forward"]))
    else:
        page.reload()


@pytest.fixture(scope="module")
def starts(server):
    store = str(server.folder / ".nilai")
    cases = [
        nilai.Case(
            f"about c{number}",
            id=f"c{number}",
            tags=[f"shop{number % 3}"],
            metadata={"city": ["Bogor", "Medan"][number % 2]},
        )
        for number in range(60)
    ]
    dataset = nilai.Dataset.create("wandered", cases, target="double", store=store)
    nilai.Dataset.create("wandered-models", ["Hi"], type="model", store=store)

    def guess(text: str):
        score = random.Random(f"{text}{nilai.context()}").random()
        return "error" if score < 0.05 else round(score, 2)

    grid = nilai.evaluate(guess, dataset, [quality()], vary={"k": [1, 2]}, store=store)
    old, new = (run.id for run in grid.runs)
    return {
        "runs": "/evaluate",
        "run": f"/evaluate/{new}",
        "compare": f"/compare?baseline={old}&candidate={new}",
        "experiment": f"/experiments/{grid.id}",
        "dataset": "/datasets/wandered",
        "new": "/evaluate/new",
    }


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("run", 1),
        ("run", 2),
        ("runs", 3),
        ("compare", 4),
        ("experiment", 5),
        ("dataset", 6),
        ("new", 7),
    ],
)
def test_a_page_equals_its_own_link(page, starts, name, seed):
    chance, fresh = random.Random(seed), page.context.new_page()

    def check():
        settle(page)
        fresh.goto(page.url)
        settle(fresh)
        assert page.evaluate(SNAPSHOT) == fresh.evaluate(SNAPSHOT), page.url

    page.goto(starts[name])
    for _ in range(ROUNDS):
        for _ in range(ACTIONS):
            act(page, chance)
        check()
        for _ in range(chance.randint(1, ACTIONS // 2)):
            page.evaluate(TRAVEL, "back")
        check()
