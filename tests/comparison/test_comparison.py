import itertools
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.provider import Provider
from support.scored_runs import APP, quality, rows_of, scored_run
from support.scoring import Scripted

import nilai
from nilai.comparison.diff import diff_outputs, shown_output

GOOD = [0.9] * 30
WORSE = [0.1] * 10 + [0.9] * 20


def compared(before, after, **rule):
    return nilai.compare(scored_run(before, rule=rule), scored_run(after, rule=rule))


def test_runs_in_another_order_are_paired_by_id_and_the_unmatched_listed():
    scores = {f"c{number}": number / 30 for number in range(30)}
    comparison = compared(scores, {"new": 0.0, **dict(reversed(list(scores.items())[3:]))})
    assert (comparison.only_in_baseline, comparison.only_in_candidate) == (
        ["c0", "c1", "c2"],
        ["new"],
    )
    assert (comparison.paired, comparison["quality"].difference, comparison.verdict) == (
        27,
        0,
        "no clear change",
    )
    assert "3 cases only in the baseline, and left out: c0, c1, c2." in comparison.notes


@pytest.mark.parametrize(("direction", "verdict"), [("higher", "worse"), ("lower", "better")])
def test_the_verdict_respects_the_direction(direction, verdict):
    comparison = compared(GOOD, WORSE, direction=direction)
    change = comparison["quality"]
    assert (comparison.verdict, comparison.counts[verdict]) == (verdict, 10)
    assert change.interval[0] < change.difference == pytest.approx(-0.8 / 3)
    assert change.difference < change.interval[1] < 0


def test_pairing_finds_a_shift_that_the_two_intervals_would_hide():
    spread = [0.2 + number / 50 for number in range(30)]
    assert compared(spread, [each - 0.03 for each in spread]).verdict == "worse"


def test_a_drift_that_one_case_could_outweigh_is_no_regression():
    assert (
        compared([0.001, 0.002] * 20, [0.002, 0.003] * 20, direction="lower").verdict
        == "no clear change"
    )
    assert compared([3.3] * 40, [1.1 * 3] * 40, direction="lower").verdict == "no clear change"


def test_one_of_many_metrics_needs_more_evidence():
    def runs(others):
        steady = {f"m{number}": 1 for number in range(others)}
        return compared(
            [{"a": 1, **steady}] * 40, [{"a": int(number >= 6), **steady} for number in range(40)]
        )

    assert runs(0)["quality/a"].verdict == "worse"
    assert runs(5)["quality/a"].verdict == "no clear change"
    assert "One of 6 metrics may move this far by chance" in runs(5)["quality/a"].advice


def test_no_clear_change_says_what_the_dataset_can_detect():
    change = compared([1, 0] * 20, [0, 1] * 4 + [1, 0] * 16)["quality"]
    assert change.verdict == "no clear change"
    advice = "40 cases can show a change of 0.20. To show one of 0.10, use about 160 cases."
    assert change.advice == advice


def test_the_detectable_change_is_never_inside_the_interval():
    change = compared([0.98, 0.97] * 8, [0.9801, 0.9699] * 8)["quality"]
    assert change.detectable > max(map(abs, change.interval)) > 0.1


@pytest.mark.parametrize("loss", ["error", "skip"])
def test_cases_that_are_no_longer_scored_fail_the_gate_but_are_not_worse(loss):
    # Losing just the bad cases raises the mean.
    after = scored_run([loss] * 10 + [0.9] * 20, max_errors=10)
    comparison = nilai.compare(scored_run(WORSE), after)
    change = comparison["quality"]
    assert (change.verdict, change.difference) == ("no clear change", 0)
    assert (change.newly_errored, change.newly_skipped)[loss == "skip"] == 10
    assert comparison.counts == {"worse": 0, "unscored": 10, "better": 0, "same": 20}
    assert "no score for 10 of the baseline's 30" in comparison.gate.reason
    assert not comparison.gate.passed


def test_a_gain_must_outweigh_the_lost_cases():
    before, after = [0] * 8 + [1] * 52, [1] * 60
    assert compared(before, after).verdict == "better"
    assert compared(before, [*after[:-5], *["skip"] * 5]).verdict == "no clear change"


def test_errors_that_come_and_go_are_no_regression():
    assert compared(["error"] * 4 + GOOD, GOOD[1:] + ["error"] * 5).verdict == "no clear change"


def test_the_worst_cases_come_first():
    before = {"same": 0.9, "dip": 0.9, "gain": 0.2, "flip": 0.9, "broken": 0.9, "noise": 0.9}
    after = {"same": 0.9, "dip": 0.7, "gain": 0.9, "flip": 0.2, "broken": "error", "noise": 0.89}
    comparison = compared(before, after)
    assert [case.case_id for case in comparison.cases()] == [
        "flip",
        "dip",
        "broken",
        "gain",
        "same",
        "noise",
    ]
    (flip,) = comparison.cases("worse", "quality", limit=1)
    assert (flip.baseline.sample.output, flip.candidate.sample.output, flip.metrics) == (
        0.9,
        0.2,
        ["quality"],
    )


def test_repeats_are_one_pair_for_each_case():
    calls = itertools.count()
    before = nilai.evaluate(lambda number: True, list(range(20)), [quality()], repeats=2)
    after = nilai.evaluate(
        lambda number: number >= 2 or next(calls) == 0, list(range(20)), [quality()], repeats=10
    )
    comparison = nilai.compare(before, after)
    assert (comparison["quality"].paired, comparison.verdict) == (20, "no clear change")
    assert [case.candidate.failed for case in comparison.cases("worse")] == [True, True]


def test_text_scores_are_compared_by_their_verdicts():
    def tone(output):
        return nilai.Score(output, passed=output == "polite")

    before, after = (
        nilai.evaluate(None, rows_of([word] * 20), [tone]) for word in ("polite", "rude")
    )
    assert nilai.compare(before, after).verdict == "worse"


def test_fail_on_regression_sets_the_exit_status(score, cli):
    first = score(GOOD, "--json").json["runId"]
    second = score(WORSE, "--baseline", "latest", "--fail-on-regression", "--json", status=1).json
    assert (second["comparison"]["baseline"], second["comparison"]["verdict"]) == (first, "worse")
    assert (
        cli("eval:compare", "--json", status=0).json["metrics"] == second["comparison"]["metrics"]
    )
    assert (
        cli("eval:show", "--baseline", "latest", "--json").json["comparison"]["baseline"] == first
    )
    cli("eval:compare", first, "latest", "--fail-on-regression", status=1)
    cli("eval:compare", "latest", first, "--fail-on-regression", status=0)
    score([*GOOD[:-1], "error"], "--baseline", first, "--fail-on-regression", status=3)
    cli("eval:compare", first, "--fail-on-regression", status=3)
    cli("eval:compare", first, "--fail-on-regression", "--max-errors", 1, status=0)


def test_having_nothing_to_compare_is_no_pass(score):
    score({"a": 1})
    assert (
        "share no case id"
        in score({"b": 1}, "--baseline", "latest", "--fail-on-regression", status=1).stdout
    )


@pytest.mark.parametrize("name", ["base.json", "base.csv"])
def test_a_result_file_is_a_baseline_in_an_empty_store(score, cli, write, name):
    score(GOOD, "--output", name)
    fresh = ("--store", "fresh", "--baseline", name, "--fail-on-regression")
    score(GOOD, *fresh, status=0)
    assert len(cli("eval:list", "--store", "fresh", "--json").json) == 1
    write("app.py", APP.replace('version="1"', 'version="two"'))
    assert f"nilai eval:run {name}" in score(GOOD, *fresh, status=2).stderr
    assert (
        cli("eval:run", name, "--output", name, "--json").json["metrics"]["quality"]["scored"] == 30
    )
    score(WORSE, *fresh, "--output", name, status=1)


def test_genkits_files_are_compared_with_a_word_of_warning(cli, write):
    for name, value in (("a.json", 0), ("b.json", 1)):
        metric = {"evaluator": "/evaluator/genkitEval/maliciousness", "score": value}
        write(name, [row | {"metrics": [metric]} for row in rows_of(["Hello"] * 20)])
    document = cli("eval:compare", "a.json", "b.json", "--json").json
    assert document["metrics"]["maliciousness"]["verdict"] == "worse"
    assert "does not say which judge" in document["notes"][0]


def test_another_judge_is_refused_until_the_baseline_is_scored_again(cli, write, project):
    write(
        "app.py",
        "import nilai\n@nilai.flow\ndef qa(q):\n"
        "    with open('calls', 'a') as file: file.write('x')\n    return q + '!'",
    )
    flow = ("eval:flow", "qa", '["a", "b"]', "--app", "app.py", "-e", "answer_relevancy", "--judge")
    with Provider() as lenient, Provider(judge=lambda state, question: 0.1) as harsh:
        cli(*flow, f"jev:{lenient.url}", status=0)
        assert (
            "the judge changed"
            in cli(*flow, f"jev:{harsh.url}", "--baseline", "latest", status=2).stderr
        )
        assert not harsh.calls
        cli(*flow, f"jev:{harsh.url}", status=0)
        assert "nilai eval:rescore" in cli("eval:compare", status=2).stderr
        forced = cli("eval:compare", "--allow-mismatch", "--json", status=0).json
        assert forced["notes"][0].startswith("Compared although the judge changed")
        assert (
            cli("eval:compare", "--rescore", "--json", status=0).json["metrics"][
                "answer_relevancy"
            ]["difference"]
            == 0
        )
    assert (project / "calls").read_text() == "xxxx"


def test_another_threshold_is_refused():
    with pytest.raises(nilai.UsageError, match="settings changed for quality"):
        nilai.compare(scored_run([1]), scored_run([1], rule={"threshold": 0.9}))


def sample(output):
    return nilai.Sample("a", output=output)


@given(st.text(), st.text())
def test_a_diff_loses_no_text(before, after):
    left, right = diff_outputs(sample(before), sample(after))
    assert ("".join(piece.text for piece in left), "".join(piece.text for piece in right)) == (
        shown_output(sample(before)),
        shown_output(sample(after)),
    )


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        ("Ongkir Rp 10.000 ke Jawa", "Ongkir Rp 15.000 ke Jawa dan Bali", ["15", "dan Bali"]),
        ("配送は三日です", "配送は五日です", ["五"]),
        (
            "word " * 20_000 + "old" + " word" * 20_000,
            "word " * 20_000 + "new" + " word" * 20_000,
            ["new "],
        ),
    ],
    ids=["Indonesian", "Japanese", "long"],
)
def test_a_diff_marks_just_the_words_that_changed(before, after, changed):
    assert [
        piece.text for piece in diff_outputs(sample(before), sample(after))[1] if piece.changed
    ] == changed


def changed_words(before, after):
    sides = diff_outputs(sample(before), sample(after))
    return [[piece.text.strip() for piece in side if piece.changed] for side in sides]


@pytest.mark.parametrize("length", [720, 30_000])
def test_a_diff_of_long_answers_marks_only_the_two_words_that_differ(length):
    words = random.Random(1).choices(["the", "order", "ships", "from", "Bekasi", "today"], k=length)
    before, after = (" ".join([*words[:9], each, *words[9:-9], each, *words[-9:]]) for each in "ab")
    assert changed_words(before, after) == [["a", "a"], ["b", "b"]]


@pytest.mark.parametrize("as_given", [dict, json.dumps])
def test_a_diff_shows_json_indented(as_given):
    before, after = (as_given({"city": "Bogor", "days": days}) for days in (2, 3))
    assert shown_output(sample(after)) == '{\n  "city": "Bogor",\n  "days": 3\n}'
    assert changed_words(before, after) == [["2"], ["3"]]


@pytest.mark.parametrize("baseline", ["latest", "baseline.json"])
def test_the_advice_for_a_lambda_is_python_that_mends_the_mismatch(baseline):
    before = nilai.evaluate(str.upper, ["a", "bb"], [lambda output: len(output) > 1])
    before.export("baseline.json")
    baseline = before.id if baseline == "latest" else baseline
    after = nilai.evaluate(str.upper, ["a", "bb"], [lambda output: len(output) > 0])
    with pytest.raises(nilai.Mismatch) as refusal:
        nilai.compare(baseline, after)
    exec(str(refusal.value).splitlines()[2].strip(), {"nilai": nilai})
    assert nilai.compare(baseline, after)["<lambda>"].difference == 0


def test_the_advice_finds_a_judge_from_python_before_the_run_exists():
    rows = [{"input": "Hi", "output": "Halo"}]

    def evaluate(name, **options):
        judge = Scripted(lambda *_: 0)
        judge.identity = name
        return nilai.evaluate(None, rows, ["maliciousness"], judge=judge, **options)

    before = evaluate("old")
    with pytest.raises(nilai.Mismatch) as refusal:
        evaluate("new", baseline=before)
    exec(str(refusal.value).splitlines()[2].strip(), {"nilai": nilai})
    assert evaluate("new", baseline=before).comparison.paired == 1


def test_runs_given_as_one_list_are_refused_in_words():
    with pytest.raises(nilai.UsageError, match="each run as its own argument"):
        nilai.compare([scored_run([1]), scored_run([1])])
