"""Labels measure the judge, correct its pass rate and calibrate it."""

import csv
import json
import math
import random
from types import SimpleNamespace

import pytest
from support.scored_runs import quality, rows_of

import nilai
from nilai.review.labelling import set_label
from nilai.review.queues import review_queue


class SkewedJudge(nilai.Judge):
    """Ranks cases by `skill`, and adds `bias` to the log-odds of each."""

    def __init__(self, bias, skill=1.5):
        self.bias, self.skill, self.identity = bias, skill, f"skewed {bias} {skill}"

    async def ask(self, state, questions):
        signal = random.Random(f"noise {state}").gauss(
            self.skill if is_true(state) else -self.skill, 1
        )
        log_odds = 2 * (self.skill or 1) * signal + self.bias
        return {name: nilai.Answer.boolean(1 / (1 + math.exp(-log_odds))) for name in questions}


def is_true(number):
    return random.Random(number).random() < 0.5


async def _ask(output, judge):
    return (await judge.ask(output, {"q": nilai.Question.boolean("Is it?")}))["q"].probability


def judged(judge, direction="higher", names=("grounded",), cases=300, **options):
    evaluators = [
        nilai.Evaluator(_ask, name=name, threshold=0.5, direction=direction) for name in names
    ]
    return nilai.evaluate(
        None, rows_of(list(range(cases))), evaluators, judge=judge, cache=False, **options
    )


def review(run, queue, count, direction="higher"):
    for result in review_queue(run, queue, limit=count):
        set_label(
            run, result, is_true(result.sample.output) == (direction == "higher"), queue=queue
        )


def accuracy(run):
    return (
        sum((r.outcomes[0].value >= 0.5) == is_true(r.sample.output) for r in run.results())
        / run.summary.cases
    )


@pytest.fixture(params=["higher", "lower"])
def calibrated(request):
    """A skewed judge's run, calibrated on 80 random labels."""
    judge, direction = SkewedJudge(bias=4), request.param
    run = judged(judge, direction)
    review(run, "random", 80, direction)
    truth = sum(is_true(number) == (direction == "higher") for number in range(300)) / 300
    report = nilai.calibrate(run)["grounded"]
    return SimpleNamespace(judge=judge, direction=direction, run=run, truth=truth, report=report)


def test_labels_show_a_judges_skew_and_correct_its_pass_rate(calibrated):
    report, mistakes = calibrated.report, calibrated.report.raw.confusion
    assert (report.helps, report.version) == (True, 1)
    is_lenient = calibrated.direction == "higher"
    assert (mistakes.only_judge_passes if is_lenient else mistakes.only_label_passes) > 10
    low, high = report.pass_rate.interval
    assert low < calibrated.truth < high
    assert not low < report.pass_rate.judged < high


def test_a_calibration_that_helps_is_used_by_later_runs_and_noticed_by_compare(calibrated):
    before, after = calibrated.run, judged(calibrated.judge, calibrated.direction)
    assert accuracy(after) > 0.9 > 0.85 > accuracy(before)
    assert abs(after["grounded"].pass_rate - calibrated.truth) < 0.08
    again = nilai.calibrate(after)["grounded"]
    assert (again.raw, again.version) == (calibrated.report.raw, 1)
    with pytest.raises(nilai.UsageError, match="calibration changed from none to version 1"):
        nilai.compare(before, after)


def test_a_calibration_is_not_used_when_switched_off_or_with_another_judge(calibrated):
    plain = judged(calibrated.judge, calibrated.direction, calibration=False)
    assert plain["grounded"].mean == calibrated.run["grounded"].mean
    other = judged(SkewedJudge(bias=3), calibrated.direction, cases=1)
    assert other.record.spec.evaluators[0].calibration is None


@pytest.mark.parametrize(
    ("judge", "why"),
    [(SkewedJudge(bias=0), "on held-out labels"), (SkewedJudge(bias=3, skill=0), "hardly tells")],
)
def test_a_calibration_that_does_not_help_is_not_used(judge, why):
    before = judged(judge, cases=100)
    review(before, "random", 80)
    report = nilai.calibrate(before)["grounded"]
    assert not report.helps
    assert why in report.decision
    assert judged(judge, cases=100)["grounded"].mean == before["grounded"].mean


def test_a_resume_keeps_the_calibration_that_its_run_began_with():
    judge, evaluators = SkewedJudge(bias=4), [nilai.Evaluator(_ask, name="grounded", threshold=0.5)]
    answers = {0: 0}
    begun = nilai.evaluate(lambda number: answers[number], [0, 1], evaluators, judge=judge)
    review(judged(judge, cases=80), "random", 80)
    assert nilai.calibrate()["grounded"].helps
    answers[1] = 1
    resumed = nilai.resume(
        begun, lambda number: answers[number], evaluators, judge=judge, allow_changes=True
    )
    assert [result.outcomes[0].details for result in resumed.results()] == [{}, {}]


def test_only_random_labels_correct_the_pass_rate():
    run = judged(SkewedJudge(bias=4))
    review(run, "close", 60)
    assert nilai.calibrate(run)["grounded"].pass_rate is None
    review(run, "random", 48)
    # The queue passed over a fifth of the run, which had labels. Their share must not be lost.
    assert 52 <= nilai.calibrate(run)["grounded"].pass_rate.labels <= 70


def test_a_random_sample_carries_over_to_a_run_with_the_same_outputs():
    review(judged(SkewedJudge(bias=4), cases=100), "random", 30)
    assert (
        nilai.calibrate(judged(SkewedJudge(bias=1), cases=100))["grounded"].pass_rate.labels == 30
    )


def test_labels_on_whole_answers_are_fitted_to_one_of_several_metrics_only_if_asked():
    run = judged(SkewedJudge(bias=4), names=("grounded", "polite"), cases=80)
    review(run, "random", 80)
    assert [report.version for report in nilai.calibrate(run).values()] == [None, None]
    assert nilai.calibrate(run, "grounded", save=False)["grounded"].version is None
    assert nilai.calibrate(run, "grounded")["grounded"].version == 1


def test_the_cascade_threshold_reaches_the_wanted_accuracy_on_unlabelled_cases_too():
    run = judged(SkewedJudge(bias=2), cases=600)
    review(run, "random", 150)
    cascade = nilai.calibrate(run, accuracy=0.97, save=False)["grounded"].cascade
    scores = [(result.outcomes[0].value, is_true(result.sample.output)) for result in run.results()]
    right = [max(p, 1 - p) < cascade.threshold or (p >= 0.5) == truth for p, truth in scores]
    assert sum(right) / 600 == pytest.approx(0.97, abs=0.02)
    assert cascade.escalated < 0.35
    flawed = nilai.calibrate(
        run, accuracy=0.97, second=judged(SkewedJudge(bias=4), cases=600), save=False
    )
    assert flawed["grounded"].cascade.threshold is None


def test_the_commands_take_a_sheet_from_the_random_queue_to_a_report(cli, project):
    judged(SkewedJudge(bias=4))
    assert "labels:export" in cli("judge:calibrate", status=2).stderr
    cli("labels:export", "sheet.csv", "--queue", "random", "--limit", 60, status=0)
    with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
        sheet = csv.DictWriter(file, rows[0])
        sheet.writeheader()
        sheet.writerows(
            row | {"label": "pass" if is_true(json.loads(row["output"])) else "fail"}
            for row in rows[:50]
        )
    told = 'Saved 50 labels. The file names no labeller, so nilai calls that person "sheet.csv".'
    assert told in cli("labels:import", "sheet.csv", status=0).stdout
    shown = cli("judge:calibrate", "--report", "judge.html", status=0).stdout
    assert all(
        part in shown for part in ("Judge passes", "from 50 random labels", "Saved as version 1")
    )
    assert "Reliability plot" in (project / "judge.html").read_text("utf-8")
    assert cli("judge:calibrate", "--json").json["metrics"]["grounded"]["passRate"]["labels"] == 50
    cli("judge:calibrate", "--accuracy", 95, status=2)


def test_a_file_counts_as_a_random_sample_only_if_it_is_said_to_be(cli, write):
    run = judged(SkewedJudge(bias=4), cases=100)
    write(
        "labels.json",
        [{"testCaseId": f"c{number}", "label": is_true(number)} for number in range(30)],
    )
    cli("labels:import", "labels.json", status=0)
    assert nilai.calibrate(run)["grounded"].pass_rate is None
    cli("labels:import", "labels.json", "--random", status=0)
    assert nilai.calibrate(run)["grounded"].pass_rate.labels == 30


def test_all_of_it_works_on_postgresql(postgres):
    store = postgres.new_database()
    run = judged(SkewedJudge(bias=4), cases=80, store=store)
    review(run, "random", 60)
    assert nilai.calibrate(run)["grounded"].helps
    assert (
        judged(SkewedJudge(bias=4), cases=2, store=store)
        .record.spec.evaluators[0]
        .calibration.version
        == 1
    )


def test_text_scores_and_skips_are_counted_on_postgresql(postgres):
    store = postgres.new_database()
    before, after = (
        nilai.evaluate(None, rows_of(scores * 10), [quality()], store=store)
        for scores in (["b", "a"], ["skip", "a"])
    )
    assert (before["quality"].labels, after["quality"].skipped) == ({"a": 10, "b": 10}, 10)
    assert nilai.compare(before, after)["quality"].newly_skipped == 10
