import random
from uuid import uuid4

import pytest
from playwright.sync_api import expect
from support.browser import click, field, settle
from support.scored_runs import rows_of, scored_run

import nilai
from nilai.review.session import Review
from nilai.review.sheets import label_rows


def own_run(scores):
    """Labels follow outputs, and the tests share a store, so each run has inputs of its own."""
    tag = uuid4().hex[:6]
    return scored_run({f"{name}-{tag}": score for name, score in scores.items()})


def labels(run):
    ids = {result.sample.case_id for result in run.results()}
    rows = (row for row in label_rows(run.store) if row["testCaseId"] in ids)
    return {row["testCaseId"].split("-")[0]: (row["label"], row["note"]) for row in rows}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


@pytest.fixture
def run(page):
    made = own_run({"sure": 0.99, "closest": 0.51, "close": 0.4})
    page.goto(f"/evaluate/{made.id}/review?queue=close")
    return made


def test_a_reviewer_labels_close_calls_first_without_the_mouse(page, run):
    press(page, "n")
    page.keyboard.type("for a friend")
    press(page, "Enter", "f", "p", "u", "f")
    assert labels(run) == {"closest": ("fail", "for a friend"), "close": ("fail", "")}
    expect(page.locator("#review")).to_contain_text("about sure")
    expect(page.locator("#guidance")).to_contain_text("do not count toward the corrected pass rate")


def test_the_random_queue_comes_first_and_hides_the_scores(page, run):
    page.goto(f"/evaluate/{run.id}/review")
    expect(page.get_by_role("heading", name="Metrics")).to_have_count(0)
    press(page, "p", "p")
    expect(page.locator("#standing")).to_contain_text("needs 1 more label")
    press(page, "f")
    expect(page.locator("#standing")).to_contain_text("Corrected pass rate: 67%")
    expect(page.get_by_role("heading", name="Nothing is left in this queue")).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", "Control+Enter"])
def test_an_edited_note_is_saved_with_the_verdict_that_stands(page, run, key):
    press(page, "f", "u")
    field(page, "Note").fill("harga salah")
    press(page, key)
    assert labels(run) == {"closest": ("fail", "harga salah")}


def test_keys_that_are_held_or_typed_during_a_slow_save_label_nothing_unseen(page, run):
    held = []
    page.route("**/label", lambda route: held.append(route), times=1)
    for _ in range(9):
        page.keyboard.down("p")
    page.keyboard.up("p")
    page.keyboard.type("fpf")
    held[0].continue_()
    settle(page)
    assert labels(run) == {"closest": ("pass", "")}


def test_a_letter_labels_after_a_metric_is_chosen(page, run):
    page.get_by_label("What to label").focus()
    page.get_by_label("What to label").select_option("quality")
    settle(page)
    press(page, "f")
    expect(page.get_by_label("What to label")).to_have_value("quality")
    assert Review(run, metric="quality").standing().labelled == 1


def test_skipping_goes_through_the_whole_run_and_back(page):
    run = own_run({f"n{number}": 0.5 + number / 300 for number in range(102)})
    page.goto(f"/evaluate/{run.id}/review?queue=close&skipped=99")
    press(page, "s")
    expect(page.locator("#review")).to_contain_text("about n100-")
    expect(page.locator("#counts")).to_contain_text("102 to go")
    press(page, "s", "s")
    click(page, "Return to the skipped cases.", "link")
    expect(page.locator("#review")).to_contain_text("about n0-")


def test_someone_elses_label_does_not_swap_the_case_that_is_being_read(page, run):
    other = Review(run, "budi")
    other.label(other.queue("close")[0], True)
    page.reload()
    expect(page.locator("#review")).to_contain_text("about closest")


def test_two_people_disagree_and_one_settles_it(page, run):
    budi = Review(run, "budi")
    [case] = budi.queue("close", 1)
    budi.label(case, False, "Harga salah")
    click(page, "Change name")
    field(page, "Your name").fill("Sari")
    click(page, "Save name")
    settle(page)
    click(page, "Second opinion 1", "link")
    settle(page)
    expect(page.locator("#review")).not_to_contain_text("Harga salah")
    press(page, "p")
    expect(page.locator("#agreement")).to_contain_text("budi and sari")
    click(page, "Disagreements 1", "link")
    expect(page.locator("#review")).to_contain_text("Harga salah")
    settle(page)
    press(page, "f")
    given = [(each.labeller, each.passed, each.settles) for each in budi.verdict(case).labels]
    assert given == [("budi", False, False), ("sari", True, False), ("sari", False, True)]


def test_an_agents_tool_calls_are_shown_to_its_reviewer(page):
    @nilai.tool
    def balance(account: str):
        return {"saldo": 150000}

    run = nilai.evaluate(lambda question: f"Rp{balance('12')['saldo']}", [uuid4().hex], [])
    page.goto(f"/evaluate/{run.id}/review")
    expect(page.locator("#review .chat .tool")).to_contain_text('"saldo": 150000')


class Lenient(nilai.Judge):
    identity = "lenient"

    async def ask(self, state, questions):
        chance = (0.95 if state % 2 else 0.6) + random.Random(state).random() / 25
        return {name: nilai.Answer.boolean(chance) for name in questions}


async def odd(output, judge):
    return (await judge.ask(output, {"q": nilai.Question.boolean("Odd?")}))["q"].probability


def test_the_run_page_shows_the_corrected_rate_and_teaches_the_judge(page):
    def evaluated():
        evaluators = [nilai.Evaluator(odd, threshold=0.5)]
        return nilai.evaluate(None, rows_of(list(range(60))), evaluators, judge=Lenient())

    review = Review(evaluated(), "sari")
    for result in review.queue(limit=30):
        review.label(result, result.position % 2 == 1)
    page.goto(f"/evaluate/{review.run.id}")
    standing = page.locator("#standing")
    expect(standing).to_contain_text(
        f"Corrected pass rate: {review.standing().pass_rate.corrected:.0%}"
    )
    expect(standing).to_contain_text("Labelling the other 30 would narrow it")
    click(page, "Teach the judge")
    expect(standing).to_contain_text("Later runs use it")
    assert evaluated()["odd"].pass_rate == 0.5
