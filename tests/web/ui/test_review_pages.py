import json
import subprocess

from playwright.sync_api import expect
from support.browser import click, field, settle
from support.processes import wait_until
from support.programs import require
from support.scored_runs import scored_run

import nilai
from nilai.review.import_export import label_rows


def test_a_reviewer_labels_close_calls_first_without_the_mouse(page):
    run = scored_run({"sure": 0.99, "closest": 0.51, "close": 0.4})
    page.goto(f"/evaluate/{run.id}/review")
    for keys in ("n", "for a friend", "Enter", "f", "p", "u", "f"):
        page.keyboard.type(keys) if " " in keys else page.keyboard.press(keys)
        settle(page)

    def labels():
        return {row["testCaseId"]: (row["label"], row["note"]) for row in label_rows(run.store)}

    wait_until(
        lambda: (
            labels().items() >= {"closest": ("fail", "for a friend"), "close": ("fail", "")}.items()
        )
    )
    expect(page.locator("#review")).to_contain_text("about sure")
    click(page, "Random sample", "link")
    expect(page.get_by_role("heading", name="Metrics")).to_have_count(0)
    page.keyboard.press("p")
    expect(page.get_by_role("heading", name="Nothing is left in this queue")).to_be_visible()
    assert labels()["sure"] == ("pass", "")


def test_a_flow_is_tried_and_its_trace_becomes_an_example(page):
    nilai.Dataset.create("tried", target="probe")
    page.goto("/playground")
    page.get_by_label("Flow", exact=True).select_option("probe")
    field(page, "Input").fill("2024")
    field(page, "Context").fill("{who: 'Sari'}")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#answer")).to_contain_text("2024 for Sari")
    click(page, "View trace", "link")
    click(page, "Add to dataset")
    expect(page.get_by_role("status")).to_contain_text("Added to tried")
    assert [case.input for case in nilai.Dataset.open("tried")] == ["2024"]


def test_the_judges_playground_gives_a_curl_command_with_the_same_answers(page):
    page.goto("/playground/judge")
    field(page, "State").fill("It's a parcel that's late, and costs $5 `today`.")
    click(page, "Ask")
    expect(page.locator("#answers .outcome")).to_have_count(3)
    click(page, "Copy as curl")
    command = page.evaluate("navigator.clipboard.readText()")
    assert "$5 `today`" in command
    require("curl")
    answers = json.loads(
        subprocess.run(command, shell=True, capture_output=True, check=True).stdout
    )["answers"]
    shown = page.locator("#answers .outcome").nth(1).locator(".score")
    expect(shown).to_have_text(
        [f"{share:.2f}" for share in answers["topic"]["probabilities"].values()]
    )
