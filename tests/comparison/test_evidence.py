"""A gate passes only on evidence."""

import json
import random
import shlex
from pathlib import Path

import pytest
from msgspec.structs import replace
from support.provider import Provider
from support.scored_runs import quality, rows_of, scored_run, stored_run

import nilai
from nilai.run_records import EvaluatorInfo


def raw(rows, **options):
    return nilai.evaluate(None, rows, [quality()], **options)


def test_cases_that_the_baseline_did_not_score_are_not_better():
    comparison = nilai.compare(scored_run([1] + ["error"] * 49), scored_run([1] + [0] * 49))
    assert comparison.counts == {"worse": 0, "unscored": 49, "better": 0, "same": 1}
    assert not comparison.gate.passed
    assert "only 1 of 50 cases have a score in both runs" in comparison.gate.reason


def test_errors_of_an_evaluator_are_not_blamed_on_the_app():
    comparison = nilai.compare(scored_run([1] * 20), scored_run([1] * 10 + ["error"] * 10))
    assert (comparison.newly_unanswered, comparison.counts["worse"]) == (0, 0)
    assert comparison.verdict == "no clear change"


def test_one_shared_id_in_a_hundred_is_too_little_evidence(score):
    score([1] * 100)
    others = {"c0": 1} | {f"d{number}": 0 for number in range(99)}
    shown = score(others, "--baseline", "latest", "--fail-on-regression", status=1).stdout
    assert "FAIL no regression: too little evidence" in shown


@pytest.mark.parametrize("field", ["input", "reference"])
def test_the_same_id_with_another_input_or_reference_is_not_paired(field):
    def rows(text, score):
        return [{"testCaseId": str(n), field: f"{text} {n}", "output": score} for n in range(100)]

    comparison = nilai.compare(raw(rows("Where", 0)), raw(rows("Who", 1)))
    assert (comparison.paired, comparison.verdict) == (0, "not comparable")
    assert not comparison.gate.passed
    assert "other inputs or references" in comparison.headline


def test_the_order_of_keys_and_a_new_reference_do_not_make_another_case():
    before = raw([{"testCaseId": "a", "input": {"x": 1, "y": 2}, "output": 1}])
    after = raw([{"testCaseId": "a", "input": {"y": 2, "x": 1}, "output": 1, "reference": "r"}])
    assert nilai.compare(before, after).paired == 1


@pytest.mark.parametrize("field", ["context", "reference", "topic"])
def test_rows_that_share_an_input_pair_by_what_else_they_hold(field):
    rows = [{"input": "Summarise.", field: [f"Text {n}"], "output": 1 - n / 40} for n in range(40)]
    raw(rows).export("baseline.json")
    comparison = nilai.compare("baseline.json", raw(rows[20:]))
    assert comparison.counts == {"worse": 0, "unscored": 0, "better": 0, "same": 20}
    assert (comparison.verdict, comparison["quality"].difference) == ("no clear change", 0)


def test_a_new_context_is_another_case_only_where_it_tells_rows_apart():
    def rows(inputs, text):
        return [{"input": each, "context": [f"{text} {n}"], "output": 1} for n, each in inputs]

    distinct, alike = list(enumerate("abc")), list(enumerate("aaa"))
    assert nilai.compare(raw(rows(distinct, "Old")), raw(rows(distinct, "New"))).paired == 3
    assert nilai.compare(raw(rows(alike, "Old")), raw(rows(alike, "New"))).paired == 0


def test_identical_cases_count_once_in_an_interval():
    once = raw([{"input": "q", "output": 1}])
    pasted = raw([{"testCaseId": str(n), "input": "q", "output": 1} for n in range(100)])
    assert pasted["quality"].interval == once["quality"].interval
    assert (pasted["quality"].scored, pasted.summary.copies) == (100, 99)
    assert not pasted.gated("quality.lower>=0.9").passed


def test_one_case_pasted_many_times_is_no_clear_gain():
    before, after = (
        nilai.evaluate(lambda question, score=score: score, ["q"] * 50, [quality()])
        for score in (0, 1)
    )
    comparison = nilai.compare(before, after)
    assert (comparison.verdict, comparison["quality"].paired) == ("no clear change", 1)
    assert not nilai.compare(after, before).gate.passed


def test_allowed_errors_do_not_leave_one_case_to_pass_for_its_tag():
    tagged = rows_of([1] + ["error"] * 7)
    rows = [row | {"tags": ["refunds"]} for row in tagged] + rows_of([1] * 100)[8:]
    whole, of_tag = raw(rows, gates=["quality>=0.9", "quality[refunds]>=0.9"], max_errors=10).gates
    assert (whole.passed, of_tag.passed) == (True, False)
    assert of_tag.reason == "too little evidence: 7 of 8 errored"


def test_new_cases_that_pass_do_not_fail_the_gate():
    assert nilai.compare(scored_run([0.9] * 50), scored_run([0.9] * 80)).gate.passed
    assert not nilai.compare(scored_run([0.9] * 50), scored_run([0.9] * 50 + [0] * 30)).gate.passed


def test_a_deliberate_subset_is_compared_on_its_own_cases():
    before, whole = scored_run([1] * 100), rows_of([1] * 90 + [0] * 10)
    first = nilai.compare(before, raw(whole, limit=10))
    assert (first.paired, first.gate.passed) == (10, True)
    assert "says nothing of the rest" in first.notes[0]
    assert not nilai.compare(before, raw(whole[:10])).gate.passed
    failed = nilai.compare(before, raw(whole, failed=raw(whole).id))
    assert (failed.counts["worse"], failed.verdict) == (10, "worse")


def spending_runs(tokens_after, budget):
    def run(right, tokens):
        scores = {
            "correct": [float(number < right) for number in range(30)],
            "spent": [(tokens + n % 3, budget and tokens < budget) for n in range(30)],
        }
        spent = EvaluatorInfo("spent", "1", direction="lower", copy_of="tokens")
        return stored_run(scores, infos=[spent])

    run(21, 227).export("baseline.csv")
    return nilai.compare("baseline.csv", run(30, tokens_after))


@pytest.mark.parametrize("budget", [None, 300])
def test_more_tokens_within_the_budget_are_no_regression(budget):
    comparison = spending_runs(249, budget)
    assert (comparison.verdict, comparison.gate.passed) == ("better", True)
    assert (comparison.counts["worse"], comparison.counts["better"]) == (0, 9)
    assert (comparison["spent"].verdict, comparison["spent"].difference) == ("more", 22)


def test_going_over_the_budget_fails_the_gate_but_is_not_worse_quality():
    comparison = spending_runs(400, 300)
    assert (comparison.verdict, comparison.gate.passed) == ("better", False)
    assert comparison.gate.reason == "more cases are over budget on spent"


def test_the_advice_of_a_mismatch_works_when_pasted(cli, write):
    write("rows.json", [{"input": "Who?", "output": "Ayu"}])
    with Provider() as provider:
        write("nilai.toml", f'[providers.own]\nbase_url = "{provider.url}/v1"')
        command = ["eval:run", "rows.json", "-e", "answer_relevancy", "--judge", "own/judge"]
        stored = cli(*command, "--output", "base.json", "--json", status=0).json["runId"]
        for baseline in (stored, "base.json"):
            again = [*command, "--reasons", "--baseline", baseline, "--fail-on-regression"]
            advice = cli(*again, status=2).stderr.split("  nilai ")[1].splitlines()[0]
            cli(*shlex.split(advice), status=0)
            cli(*again, status=0)


def test_the_advice_for_a_workbook_names_a_file_that_can_be_written(cli, write):
    write("rows.json", [{"input": "Who?", "output": "Ayu", "reference": "Ayu"}])
    cli("eval:run", "rows.json", "-e", "contains", "--output", "base.xlsx", status=0)
    write("nilai.toml", "[evaluator.contains]\nignore_case = true")
    again = ["eval:run", "rows.json", "-e", "contains", "--baseline"]
    refusal = cli(*again, "base.xlsx", status=2).stderr
    assert "with base-rescored.xlsx as the baseline" in refusal
    cli(*shlex.split(refusal.split("  nilai ")[1].splitlines()[0]), status=0)
    cli(*again, "base-rescored.xlsx", status=0)


def test_a_baseline_of_the_first_release_still_pairs():
    path = Path(__file__).parents[1] / "store/samples/0001.json"
    rows = json.loads(path.read_text(encoding="utf-8"))
    cases = [{key: row[key] for key in row.keys() & {"testCaseId", "input"}} for row in rows]
    assert nilai.compare(path, nilai.evaluate(str, cases, [])).paired == len(rows)


def regression(chance):
    """Scores by case for two runs, of which the second is often just clearly worse."""
    count = chance.choice([8, 20, 60, 200])
    if chance.random() < 0.5:
        before = [float(chance.random() < 0.8) for _ in range(count)]
        drop = chance.uniform(4, 14) / count
        after = [0.0 if chance.random() < drop else score for score in before]
    else:
        before = [chance.uniform(0.55, 1) for _ in range(count)]
        after = [score - 0.5 * (chance.random() < 8 / count) for score in before]
    return list(enumerate(before)), list(enumerate(after))


def spoil(chance, before, after):
    """Spoils one run in a way that favours the candidate most: it aims at the cases that lost."""
    lost = [case for (case, old), (_, new) in zip(before, after, strict=True) if new < old]
    aimed = set(chance.sample(lost, chance.randint(1, len(lost))))
    sides = [before, after]
    side = chance.randrange(2)
    match chance.choice(["delete", "error", "skip", "copy"]):
        case "delete":
            sides[side] = [each for each in sides[side] if each[0] not in aimed]
        case "copy":
            good = [each for each in after if each[0] not in lost] or after
            copied = [case for case, _ in chance.choices(good, k=300)]
            sides = [[*each, *(each[case] for case in copied)] for each in sides]
        case state:
            sides[side] = [(case, state if case in aimed else old) for case, old in sides[side]]
    return [chance.sample(each, len(each)) for each in sides]


def run_of(scores, **spec):
    return stored_run(
        {"quality": [each for _, each in scores]}, inputs=[c for c, _ in scores], **spec
    )


def test_no_deletion_reordering_copy_or_error_makes_a_failing_regression_gate_pass():
    chance, tried = random.Random(14), 0
    while tried < 80:
        before, after = regression(chance)
        if nilai.compare(run_of(before), run_of(after)).gate.passed:
            continue
        tried += 1
        old, new = spoil(chance, before, after)
        if old and new:
            assert not nilai.compare(run_of(old), run_of(new, max_errors=1000)).gate.passed, tried


def test_no_reordering_copy_or_error_makes_a_failing_level_gate_pass():
    chance = random.Random(15)
    for _ in range(15):
        scores = list(enumerate(chance.choices([0.2, 0.9, "skip"], [3, 6, 1], k=30)))
        gates = [f"quality{figure}>=0.7" for figure in ("", ".passRate", ".lower", ".p25")]
        failing = [gate.gate for gate in run_of(scores, gates=gates).gates if not gate.passed]
        copied = scores + chance.choices([each for each in scores if each[1] == 0.9], k=200)
        errored = [(case, "error" if score == 0.2 else score) for case, score in scores]
        assert failing
        for spoiled in (copied, errored):
            run = run_of(chance.sample(spoiled, len(spoiled)), gates=failing)
            assert not any(gate.passed for gate in run.gates)


def test_a_sheet_that_was_kept_equals_one_that_is_read(store_location):
    run = nilai.evaluate(str, [{"input": "a", "tags": ["x"]}] * 2, [len_of], repeats=2)
    fresh = nilai.Run(run.store, replace(run.record, status="stopped"), run.summary)
    assert repr(run.sheet) == repr(fresh.sheet)


def len_of(output):
    return len(output)
