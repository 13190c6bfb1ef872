import json

import pytest
from playwright.sync_api import expect
from support.browser import click, field, settle
from support.processes import wait_until
from support.scored_runs import quality, rows_of, scored_run

import nilai
from nilai.evaluators.catalog import list_evaluators
from nilai.evaluators.registry import DEFAULTS
from nilai.web.ui.app_process import Catalog

SCORES = {"good": 0.9, "bad": 0.1, "poor": 0.3, "broken": "error"}


def rows(page):
    return page.locator("#cases [data-row]")


def open_menu(page, title):
    page.locator("summary", has_text=title).click()


def tagged_run(count=12):
    cases = rows_of([number / count for number in range(count)])
    for number, case in enumerate(cases):
        case |= {"tags": [f"shop{number % 3}"], "city": ["Bogor", "Medan"][number % 2]}
    return nilai.evaluate(None, cases, [quality(), quality(name="other", threshold=0)])


def ran(ui, dataset, evaluators=("short",), **options):
    body = {"flow": "qaFlow", "dataset": dataset, "evaluators": evaluators, **options}
    return ui.run_when(ui.send_json("/api/runs", **body)["runId"])


def test_cases_are_filtered_searched_and_read_by_keyboard(page):
    page.goto(f"/evaluate/{scored_run(SCORES).id}")
    page.get_by_role("link", name="Failed 2").click()
    expect(rows(page)).to_have_text(["about bad", "about poor"])
    for key in "jj":
        page.keyboard.press(key)
    expect(page.get_by_role("region", name="Case 3")).to_contain_text("about poor")
    page.reload()
    page.keyboard.press("Escape")
    expect(rows(page).last).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.type("BAD")
    expect(rows(page)).to_have_text(["about bad"])
    expect(page.locator("#matches")).to_have_text("1 of 4 match")
    assert page.url.endswith("?show=failed&q=BAD")


def test_sorting_keeps_the_filter(page):
    page.goto(f"/evaluate/{tagged_run(6).id}?show=failed")
    for _ in range(2):
        click(page, "other", "link")
        settle(page)
    expect(rows(page)).to_have_text(["about c2", "about c1", "about c0"])


def test_a_group_of_the_breakdown_adds_to_the_other_filters(page):
    page.goto(f"/evaluate/{tagged_run().id}")
    open_menu(page, "Filter")
    page.get_by_label("Score", exact=True).select_option("quality")
    page.get_by_label("At least").fill("0.25")
    page.get_by_label("Tag", exact=True).fill("shop0")
    open_menu(page, "Break down")
    click(page, "By city", "link")
    click(page, "Medan", "link")
    expect(rows(page)).to_have_text(["about c3", "about c9"])
    page.go_back()
    expect(rows(page)).to_have_text(["about c3", "about c6", "about c9"])


def test_a_group_of_failures_is_a_filter(page):
    run = tagged_run()
    (largest, *_) = run.failure_groups()
    page.goto(f"/evaluate/{run.id}")
    page.locator("#causes a").first.click()
    expect(rows(page)).to_have_text([f"about c{position}" for position in largest.positions])


def test_the_export_has_the_cases_that_match_or_are_ticked(page):
    def exported():
        settle(page)
        open_menu(page, "Export")
        with page.expect_download() as download:
            click(page, "JSON", "link")
        return [row["testCaseId"] for row in json.loads(download.value.path().read_text())]

    page.goto(f"/evaluate/{scored_run(SCORES).id}?show=failed")
    assert exported() == ["bad", "poor"]
    page.get_by_label("Tick case 3").check()
    assert exported() == ["poor"]


def test_a_selection_is_added_to_a_dataset_once(page):
    page.goto(f"/evaluate/{scored_run(SCORES).id}?show=failed")
    for told in ("Added 2 to hard.", "Added 0 to hard. It had 2 already."):
        open_menu(page, "2 matching cases")
        click(page, "Add them to a dataset")
        page.get_by_role("dialog").get_by_role("combobox").fill("hard")
        click(page, "Add")
        expect(page.locator("#toast")).to_contain_text(told)
        settle(page)
    assert [case.input for case in nilai.Dataset.open("hard")] == ["about bad", "about poor"]


def test_a_rerun_has_the_same_cases_although_the_dataset_has_changed(page, ui):
    dataset = nilai.Dataset.create("rerun", ["Dogs?", "Can dogs fly?"])
    first = ran(ui, "rerun", repeats=2)
    dataset.add("Can pigs fly?")
    page.goto(f"/evaluate/{first['id']}?show=failed")
    open_menu(page, "matching cases")
    click(page, "Run them again")
    page.wait_for_url("**/progress")
    second = ui.run_when("latest")
    assert (second["spec"]["datasetVersion"], list(second["summary"]["metrics"])) == (1, ["short"])
    assert [row["input"] for row in ui.read("/api/runs/latest/cases")] == ["Can dogs fly?"] * 2


def test_ten_cases_fit_on_the_first_screen(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    cases = rows_of({f"screen{number}": number / 12 for number in range(12)})
    run = nilai.evaluate(None, cases, [quality()], gates=["quality>=0.9"])
    page.request.put(f"/api/runs/{run.id}/cases/0/label", data={"passed": False})
    page.goto(f"/evaluate/{run.id}")
    settle(page)
    for part in ("#standing", "#causes"):
        expect(page.locator(part)).to_be_visible()
    expect(rows(page).nth(9)).to_be_in_viewport(ratio=1)


def test_columns_are_chosen(page):
    page.goto(f"/evaluate/{tagged_run().id}")
    open_menu(page, "Columns")
    page.get_by_role("checkbox", name="Latency").check()
    page.get_by_role("checkbox", name="other").uncheck()
    expect(page.locator("#cases th")).to_have_text(
        ["Ticked", "Result", "Input", "Output", "quality", "Latency"]
    )


def test_a_metric_that_skipped_every_case_is_no_pass(page):
    run = nilai.evaluate(None, rows_of(["skip"] * 3), [quality(), lambda output: True])
    page.goto(f"/evaluate/{run.id}")
    expect(page.locator("#banner.error")).to_contain_text("quality skipped most or all of 3 cases")


def test_runs_show_their_failures_and_change_and_are_managed_by_ticks(page, ui):
    old = scored_run({"x": 0.9, "y": 0.7}, label="ticked one")
    new = scored_run({"x": 0.9, "y": 0.1}, label="ticked two")
    page.goto("/evaluate?q=TICKED")
    expect(page.locator("#runs tbody .state")).to_have_text(["1 failed", "None failed"])
    expect(page.locator("#runs .step").first).to_have_text("-0.30")
    page.get_by_label("Tick run ticked two").check()
    click(page, "Rename")
    field(page, "Label").fill("ticked again")
    click(page, "Save")
    page.get_by_label("Tick run ticked one").check()
    compare = page.get_by_role("main").get_by_role("link", name="Compare")
    expect(compare).to_have_attribute("href", f"/compare?baseline={old.id}&candidate={new.id}")
    click(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("ticked again")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("heading", name="No run matches")).to_be_visible()


def test_the_flow_and_the_type_follow_the_dataset(page):
    nilai.Dataset.create("for-probe", ["a"], target="probe")
    nilai.Dataset.create("for-models", ["a"], type="model")
    page.goto("/evaluate/new")
    expect(page.get_by_role("radio", name="Model")).to_be_checked()
    page.get_by_role("checkbox", name="faithfulness").check()
    page.get_by_label("Dataset", exact=True).select_option("for-probe")
    expect(page.get_by_label("Flow to run")).to_have_value("probe")
    expect(page.get_by_role("checkbox", name="faithfulness")).to_be_checked()


def test_the_form_starts_with_the_metrics_that_a_command_would_use(page):
    nilai.Dataset.create("usual", ["a"], target="probe")
    page.goto("/evaluate/new")
    expect(page.locator("[name=evaluators]:checked")).to_have_value("short")
    unconfigured = Catalog(evaluators=list_evaluators({}, {}))
    assert set(unconfigured.usual_evaluators([])) == set(DEFAULTS)
    assert unconfigured.usual_evaluators(["contains"]) == ["contains"]


def test_the_list_of_experiments_counts_their_errors(page):
    experiment = nilai.evaluate(lambda number: 1 / number, [0, 1], [quality()], vary={"k": [1, 2]})
    page.goto("/experiments")
    expect(page.locator(f"[id='{experiment.id}'] .state")).to_have_text("2 errors")


def test_a_comparison_does_not_round_one_failure_in_a_thousand_away(page):
    old, new = scored_run([1] * 500 + [0] * 500), scored_run([1] * 999 + [0])
    page.goto(f"/compare?baseline={old.id}&candidate={new.id}")
    expect(page.get_by_role("cell", name="0.999", exact=True)).to_be_visible()


def test_the_form_sends_the_run_options(page, ui):
    nilai.Dataset.create("optioned", ["a", "b", "c"], target="probe")
    page.goto("/evaluate/new")
    page.get_by_role("checkbox", name="short").check()
    page.get_by_text("other options").click()
    page.get_by_label("Limit", exact=True).fill("2")
    page.get_by_label("Gates", exact=True).fill("short>=0.5")
    page.get_by_label("Ask the judge again").check()
    click(page, "Estimate")
    expect(page.locator(".preview")).to_contain_text("2 calls to the app")
    click(page, "Run evaluation")
    page.wait_for_url("**/progress")
    run = ui.run_when("latest")
    assert (run["total"], run["spec"]["gates"]) == (2, ["short>=0.5"])
    assert run["spec"]["settings"]["cache"] is False


@pytest.mark.parametrize(
    ("outdated", "clicks"), [(1, ["baseline"]), (2, ["baseline", "candidate"])]
)
def test_scoring_again_ends_a_mismatch(page, outdated, clicks):
    """The app's own `short` is the only version that can still score."""
    cases = rows_of(["brief", "also brief"])
    old, new = (
        nilai.evaluate(None, cases, [nilai.Evaluator(lambda output: True, name="short", version=v)])
        for v in "ab"
    )
    if outdated == 1:
        new = page.request.post(f"/api/runs/{new.id}/rescore", data={}).json()["runId"]
    page.goto(f"/compare?baseline={old.id}&candidate={getattr(new, 'id', new)}")
    for side in clicks:
        click(page, f"Score the {side} again")
    expect(page.locator(".verdict")).to_contain_text("Of 2 paired cases")


def test_an_experiment_is_started_and_shown_as_a_grid(page):
    nilai.Dataset.create("varied", [f"q{number}" for number in range(12)], target="probe")
    page.goto("/experiments")
    click(page, "New experiment", "link")
    page.get_by_label("Factor 1", exact=True).fill("who")
    page.get_by_label("Values of factor 1,").fill(f"Sari\n{'x' * 40}")
    page.get_by_role("checkbox", name="short").check()
    click(page, "Run experiment")
    expect(page.get_by_role("heading", name="who=Sari is clearly the best.")).to_be_visible()
    expect(page.locator("#grid tbody tr").first.locator("td")).to_contain_text(
        ["q0 for Sari", "q0 for xxx"]
    )
    expect(page.locator(".scatter circle")).to_have_count(2)


def test_an_experiment_is_cancelled_and_resumed(page, ui, hold):
    nilai.Dataset.create("held", ["Dogs?", "Can dogs fly?"])
    asked = {"flow": "qaFlow", "dataset": "held", "evaluators": ["short"], "vary": {"k": [1, 2]}}
    page.goto(f"/experiments/{ui.send_json('/api/experiments', **asked)['experimentId']}")
    expect(page.get_by_role("heading", name="Running: 1 of 4 results")).to_be_visible()
    click(page, "Cancel")
    expect(page.get_by_role("heading", name="Stopped after 1 of 4 results")).to_be_visible()
    hold.unlink()
    click(page, "Resume")
    expect(page.get_by_role("heading", name="1 other cannot be told from it")).to_be_visible()


def test_back_after_a_swap_restores_the_pickers(page):
    old, new = (scored_run([score]) for score in (0.9, 0.1))
    page.goto(f"/compare?baseline={old.id}&candidate={new.id}")
    click(page, "Swap", "link")
    expect(page.get_by_label("Baseline")).to_have_value(new.id)
    page.go_back()
    expect(page.get_by_label("Baseline")).to_have_value(old.id)


def test_a_key_with_many_values_shows_its_largest_groups_and_finds_any(ui):
    cases = rows_of([0.9] * 1100)
    for number, case in enumerate(cases):
        case["customer"] = "regular" if number < 10 else f"k{number}"
    path = f"/evaluate/{nilai.evaluate(None, cases, [quality()]).id}"
    page = wait_until(
        lambda: "largest groups" in (text := ui.get(f"{path}?by=customer").text) and text
    )
    assert ">regular</a>" in page
    assert "1 of 1,100 match" in ui.get(f"{path}?key=customer&value=k1099").text


def test_a_run_whose_secret_was_not_stored_is_not_repeated_without_it(ui):
    nilai.Dataset.create("secretive", ["Dogs?"])
    run = ran(ui, "secretive", context={"password": "correct-horse-battery"})
    refused = ui.post(f"/api/runs/{run['id']}/rerun")
    assert (refused.status_code, "secrets" in refused.text) == (400, True)
