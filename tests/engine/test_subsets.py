import pytest

import nilai

APP = """
import nilai

@nilai.flow
def half(n):
    return 12 // n

@nilai.evaluator
def big(output):
    return output > 3
"""
CASES = [{"input": n, "tags": ["odd" if n % 2 else "even"]} for n in (1, 2, 0, 6, 1, 12)]


@pytest.fixture
def inputs_run(cli, write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"\nevaluators = ["big"]\nmax_errors = 9')
    write("cases.json", CASES)

    def run(*flags):
        run_id = cli("eval:flow", "half", "--json", *flags, status=0).json["runId"]
        return {each.sample.case_id: each.sample.input for each in nilai.load_run(run_id).results()}

    return run


@pytest.mark.parametrize(
    ("flags", "inputs"),
    [
        (["--limit", 2], [1, 2]),
        (["--tag", "odd"], [1, 1]),
        (["--tag", "even", "--limit", 3], [2, 0, 6]),
        (["--tag", "even", "--tag", "odd"], [1, 2, 0, 6, 1, 12]),
        (["--failed", "whole"], [0, 6, 12]),
        (["--failed", "whole.json", "--limit", 1], [0]),
    ],
)
def test_a_subset_keeps_the_ids_that_its_cases_have_in_the_whole(inputs_run, flags, inputs):
    whole = inputs_run("--input", "cases.json", "--label", "whole", "-o", "whole.json")
    part = inputs_run("--input", "cases.json", *flags)
    assert list(part.values()) == inputs
    assert part.items() <= whole.items()


def test_the_failed_cases_run_again_without_their_file(inputs_run, project):
    inputs_run("--input", "cases.json")
    (project / "cases.json").unlink()
    assert list(inputs_run("--failed", "latest").values()) == [0, 6, 12]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tags": ["od"]}, "Did you mean 'odd'?"),
        ({"tags": "odd"}, "a list of texts"),
        ({"case_ids": ["absent"]}, "No case has the id 'absent'"),
        ({"limit": 0}, "a whole number from 1 up"),
    ],
)
def test_a_subset_that_cannot_be_is_refused(options, message):
    with pytest.raises(nilai.UsageError, match=message):
        nilai.evaluate(str, CASES, [], **options)


def test_a_run_with_no_failure_has_nothing_to_run_again():
    with pytest.raises(nilai.UsageError, match="Leave out --failed"):
        nilai.evaluate(str, CASES, [], failed=nilai.evaluate(str, CASES, []))


def test_a_subset_is_compared_on_its_own_cases():
    def short(output):
        return len(output) < 3

    cases = [str(n) for n in range(200)]
    whole = nilai.evaluate(str, cases, [short])
    part = nilai.evaluate(str, cases, [short], limit=30, baseline=whole, fail_on_regression=True)
    assert (part.comparison.to_json()["paired"], part.passed) == (30, True)
