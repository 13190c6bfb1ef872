import itertools
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace
from support.scored_runs import quality, scored_run

import nilai
from nilai.results import summary
from nilai.stats.intervals import share_interval


def test_skips_and_errors_stand_beside_the_mean(score):
    document = score([0.9, 0.1, 0.8, "skip", "error"], "--json", status=3).json
    metric = document["metrics"]["quality"]
    assert (document["cases"], document["inferenceErrors"]) == (5, 0)
    assert (metric["scored"], metric["skipped"], metric["errored"]) == (3, 1, 1)
    assert (metric["mean"], metric["passRate"]) == pytest.approx((0.6, 2 / 3))
    assert metric["interval"][0] < 0.6 < metric["interval"][1]
    assert metric["histogram"] == [0, 1, 0, 0, 0, 0, 0, 0, 1, 1]


def test_20_cases_with_5_repeats_rest_on_20_cases():
    run = nilai.evaluate(lambda number: number < 14, list(range(20)), [quality()], repeats=5)
    assert (run["quality"].scored, run["quality"].mean) == (100, 0.7)
    assert run["quality"].interval == run["quality"].pass_interval == share_interval(14, 20)
    assert run.unstable() == []


def test_unstable_cases_are_listed(cli):
    calls = itertools.count()
    cases = [{"testCaseId": name, "input": name} for name in ("steady", "flaky")]
    run = nilai.evaluate(
        lambda name: name == "steady" or next(calls) % 2 == 0, cases, [quality()], repeats=4
    )
    assert [(case.case_id, case.passes, case.trials) for case in run.unstable()] == [
        ("flaky", 2, 4)
    ]
    assert "flaky  quality  2 of 4" in cli("eval:show").stdout
    assert cli("eval:show", "--json").json["unstableCases"][0]["caseId"] == "flaky"


def test_a_breakdown_counts_a_case_under_each_of_its_tags(cli):
    rows = [
        {"input": 1, "output": 0.9, "tags": ["id", "faq"], "team": "a"},
        {"input": 2, "output": 0.1, "tags": ["id"], "team": "a"},
        {"input": 3, "output": "skip", "tags": ["faq"], "team": "a"},
        {"input": 4, "output": 0.4, "team": "a"},
    ]
    run = nilai.evaluate(None, rows, [quality()])
    found = {
        name: (g.cases, g.metrics["quality"].mean, g.metrics["quality"].skipped)
        for name, g in run.breakdown().items()
    }
    assert found == {"faq": (2, 0.9, 1), "id": (2, 0.5, 0), "(none)": (1, 0.4, 0)}
    whole = run.breakdown("team")["a"].metrics["quality"]
    assert (whole.mean, whole.interval, whole.pass_rate) == (
        run["quality"].mean,
        run["quality"].interval,
        1 / 3,
    )
    assert list(cli("eval:show", "--by", "tag", "--json").json["breakdowns"]["tag"]) == [
        "faq",
        "id",
        "(none)",
    ]
    with pytest.raises(nilai.UsageError, match="Did you mean 'team'"):
        run.breakdown("teem")


def test_one_group_of_all_cases_has_the_runs_own_figures(store_location, monkeypatch):
    monkeypatch.setattr("nilai.store.results._PAGE", 2)
    outputs = [0.2, 0.9, 1, "skip", "error", "a label", {"named": 0.4}]
    run = nilai.evaluate(
        None, [{"input": 1, "output": each, "tags": ["all"]} for each in outputs], [quality()]
    )
    [group] = run.breakdown("tag").values()
    assert group.metrics == {
        name: replace(each, labels={}, skip_reasons={}, mixed=0)
        for name, each in run.metrics.items()
    }


def test_a_breakdown_into_too_many_groups_joins_the_rest():
    run = nilai.evaluate(
        None,
        [{"input": n, "output": 1, "serial": n, "batch": n % 1000} for n in range(1001)],
        [quality()],
    )
    assert len(run.breakdown("batch")) == 1000
    assert [*run.breakdown("serial")][999:] == ["999", "(other)"]
    assert run.positions_in("serial", "(other)") == run.positions_in("serial", "1000") == [1000]
    assert run.groupings()["batch"][0] == "0"


def test_named_scores_labels_and_huge_numbers_are_summarised():
    def several(output):
        return {"size": output * 1e307, "tone": "warm" if output > 0 else "cold"}

    run = nilai.evaluate(None, [{"input": n, "output": n} for n in (17, 17, -16)], [several])
    assert run["several/size"].mean == pytest.approx(6e307)
    assert (run["several/tone"].labels, run["several/tone"].mean) == ({"warm": 2, "cold": 1}, None)


def test_seconds_below_1_are_not_taken_for_a_share():
    rule = {"direction": "lower", "threshold": None}
    fast, slow = (scored_run([base, base + 0.001] * 10, rule=rule) for base in (0.002, 0.006))
    assert fast["quality"].interval == pytest.approx((0.0025, 0.0025), abs=0.0003)
    assert nilai.compare(fast, slow).verdict == "worse"


def test_a_summary_is_kept_until_a_resume_changes_it(monkeypatch):

    def app(number):
        if number and not os.path.exists("up"):
            raise ConnectionError
        return True

    run = nilai.evaluate(app, [0, 1], [quality()])
    with monkeypatch.context() as patch:
        patch.delattr(summary, "read_sheet")
        assert nilai.load_run(run.id).summary == run.summary
    os.mkdir("up")
    assert (
        nilai.resume(run, app, [quality()])["quality"].scored
        == nilai.load_run(run.id)["quality"].scored
        == 2
    )


def test_a_rag_run_says_where_its_failures_come_from(cli):
    rows = [{"input": "q", "output": 0.1, "context": []}]
    run = nilai.evaluate(None, rows, [quality(name="faithfulness")])
    assert (run.summary.rag.retrieval, run.summary.rag.generation) == (1, 0)
    assert "Failures come from retrieval" in cli("eval:show").stdout
    assert scored_run([0.1]).summary.rag is None


def test_showing_a_run_imports_neither_numpy_nor_scipy(score):
    score([0.9, 0.2])
    code = (
        "import sys; from nilai.cli.main import cli\n"
        "try: cli(['eval:run', 'rows.json', '--gate', 'quality>=0.5'])\n"
        "finally: print({'numpy', 'scipy', 'jinja2'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "set()"


def refusals(**row):
    """Faithful, as they claim nothing, and not relevant."""
    rows = [
        {"input": n, "output": 0, "context": ["Ongkir gratis ke Jawa."], **row} for n in range(3)
    ]
    return nilai.evaluate(None, rows, [faithfulness, quality(name="answer_relevancy")])


def faithfulness(output):
    return True


def test_no_stage_is_named_without_evidence():
    assert refusals().summary.rag is None


def test_a_refusal_although_the_context_holds_the_reference_comes_from_generation():
    assert refusals(reference="gratis").summary.rag.sentence.startswith("Failures come from gen")


def test_a_few_placed_failures_do_not_speak_for_the_rest():
    rows = [{"input": n, "output": 0, "context": ["A text."] * n} for n in range(5)]
    verdict = nilai.evaluate(None, rows, [quality(name="answer_relevancy")]).summary.rag
    assert (verdict.retrieval, verdict.unknown) == (1, 4)
    assert verdict.sentence.startswith("It is not clear which stage")
