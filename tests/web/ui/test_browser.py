import re

import pytest
from playwright.sync_api import expect
from support.browser import click, field, settle
from support.packages import node_modules
from support.scored_runs import scored_run

import nilai

QUESTIONS = ["Where do dogs come from?", "What were dogs domesticated from?", "Can dogs fly?"]
MARKUP = (
    "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script></textarea>"
)
IS_ON_SCREEN = """() => {
  const { left, right } = document.querySelector(".menu[open] > div").getBoundingClientRect();
  return left >= 0 && right <= innerWidth;
}"""


def test_a_newcomer_goes_from_no_dataset_to_judged_results(page, hold):
    page.goto("/")
    click(page, "Datasets", "link")
    click(page, "Create Dataset")
    field(page, "Dataset ID").fill("myFactsQaDataset")
    page.get_by_role("radio", name="Flow").check()
    expect(page.get_by_label("Validation target")).to_have_value("")
    click(page, "Save")
    for question in QUESTIONS:
        click(page, "Add example")
        field(page, "Input").fill(question)
        click(page, "Save")
    expect(page.locator("tbody a")).to_have_text(QUESTIONS)

    click(page, "Run new evaluation", "link")
    page.get_by_role("radio", name="Flow").check()
    page.get_by_label("Flow to run").select_option("qaFlow")
    page.get_by_label("Dataset", exact=True).select_option("myFactsQaDataset")
    page.get_by_role("checkbox", name="faithfulness").check()
    click(page, "Run evaluation")
    expect(page.get_by_role("heading", name="Running: 2 of 3 cases done")).to_be_visible()
    hold.unlink()
    expect(page.get_by_role("heading", name="1 of 3 cases failed")).to_be_visible()

    click(page, "View details", "link")
    expect(page.locator("tbody tr")).to_contain_text(QUESTIONS)
    click(page, "Can dogs fly?", "link")
    case = page.get_by_role("region", name="Case 3")
    expect(case.get_by_role("heading", level=3)).to_contain_text(
        ["Input", "Output", "Metrics", "Context"]
    )
    expect(case.get_by_role("listitem")).to_contain_text(["domesticated from wolves", "nose print"])
    expect(case.locator("mark.fail")).to_have_text("Dogs can fly to the moon.")
    expect(case.locator(".claim.fail")).to_contain_text("Nearest evidence")


def test_a_run_with_no_metric_is_cancelled_and_resumed(page, hold):
    nilai.Dataset.create("resumable", QUESTIONS, target="qaFlow")
    page.goto("/evaluate")
    click(page, "Run new evaluation", "link")
    page.get_by_label("Dataset", exact=True).select_option("resumable")
    settle(page)
    page.get_by_role("checkbox", name="short").uncheck()
    click(page, "Run evaluation")
    expect(page.get_by_role("heading", name="Running: 2 of 3")).to_be_visible()
    click(page, "Cancel")
    expect(page.get_by_role("heading", name="Stopped after 2 of 3 cases")).to_be_visible()
    hold.unlink()
    click(page, "Resume")
    expect(page.get_by_role("heading", name="Inference only: 3 cases answered")).to_be_visible()


def test_the_chosen_theme_is_kept(page):
    page.goto("/evaluate")
    click(page, "Switch between light and dark")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.fixture
def every_page(ui):
    """Paths to each kind of page, over data that has markup wherever a user's text can be."""
    case = nilai.Case(MARKUP, MARKUP, MARKUP, tags=[MARKUP], metadata={MARKUP: MARKUP})
    dataset = nilai.Dataset.create(
        f"marked{len(nilai.Dataset.all())}", [case, "raise"], target=MARKUP
    )
    search = nilai.retriever(name=MARKUP)(lambda text: [nilai.Document(text, id=text)])

    def judged(output):
        claim = {"text": output, "start": 3, "end": 20, "probability": 0.2, "evidence": output}
        return nilai.Score(
            0.2, output, False, True, {"claims": [claim], "supportedShare": 0, output: output}
        )

    def echo(text):
        return search(text)[0].text if text != "raise" else int(MARKUP)

    flow, evaluators = nilai.flow(name=MARKUP)(echo), [nilai.Evaluator(judged, name=MARKUP)]
    *_, run = (nilai.evaluate(flow, dataset, evaluators, label=MARKUP) for _ in range(2))
    grid = nilai.evaluate(flow, dataset, evaluators, vary={MARKUP: [MARKUP, "plain"]})
    trace = next(run.results()).sample.trace_ids[0]
    of_run = [
        f"/evaluate/{run.id}{rest}" for rest in ("?by=tag", "?case=0", "/review", "/progress")
    ]
    of_dataset = [
        f"/datasets/{dataset.id}",
        f"/datasets/{dataset.id}?example={MARKUP}",
        "/datasets",
    ]
    others = ["/evaluate", "/compare", "/traces", f"/traces/{trace}", f"/playground?trace={trace}"]
    of_grid = [f"/experiments/{grid.id}", "/experiments"]
    return [*of_run, *of_dataset, *of_grid, *others, f"/evaluate/{MARKUP.replace('/', '')}"]


def test_stored_text_is_only_ever_text(page, every_page):
    for path in every_page:
        page.goto(path)
        expect(page.locator("main")).to_contain_text("<img src=x")
        assert page.locator("main img, main script").count() == 0, path


def test_every_page_and_menu_fits_a_phone(page, every_page):
    page.set_viewport_size({"width": 390, "height": 844})
    for path in (*every_page, "/experiments/new"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, path
    page.goto(every_page[0])
    for menu in page.locator(".menu").all():
        menu.locator("summary").click()
        page.wait_for_function(IS_ON_SCREEN)
        page.keyboard.press("Escape")


def test_the_focus_never_goes_under_a_panel(page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"/evaluate/{scored_run([0.1, 0.9]).id}?case=0")
    for _ in range(25):
        page.keyboard.press("Tab")
        assert page.locator("main :focus:not(.panel *)").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_breaks_a_rule_of_accessibility(page, every_page, scheme):
    axe = (node_modules("axe-core@4") / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    page.emulate_media(color_scheme=scheme)
    # Only colours differ in the dark.
    options = {"resultTypes": ["violations"]} | (
        {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
    )
    paths = [*every_page, "/experiments/new", "/playground/judge", "/api"]
    found = {}
    for path in paths if scheme == "light" else paths[1::3]:
        page.goto(path)
        page.evaluate(axe)
        for rule in page.evaluate("options => axe.run(options)", options)["violations"]:
            found[re.sub("<.*", "", path), rule["id"]] = (
                rule["nodes"][0]["html"][:200],
                rule["nodes"][0]["failureSummary"],
            )
    assert found == {}
