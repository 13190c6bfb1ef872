import pytest
from sklearn.metrics import adjusted_rand_score
from support.planted import CAUSES, found_causes, planted_rows

import nilai


def same(output, reference):
    return output == reference


def groups_of(rows, evaluator=same):
    return nilai.evaluate(None, rows, [evaluator]).failure_groups()


def test_a_finished_run_keeps_its_groups_until_its_results_change():
    broken = {"a", "b"}

    def app(name):
        if name in broken:
            raise TimeoutError("No answer.")
        return name

    run = nilai.evaluate(app, ["a", "b", "c"], [])
    groups = run.failure_groups()
    reopened = nilai.Run.of(run.store, run.id)
    assert [cause.positions for cause in reopened.sheet.causes] == [[0, 1]]
    assert reopened.failure_groups() == groups

    broken.remove("a")
    resumed = nilai.resume(run.id, app, allow_changes=True)
    assert [group.positions for group in resumed.failure_groups()] == [[1]]


@pytest.mark.parametrize("language", ["en", "id"])
def test_planted_causes_are_recovered(language):
    rows, planted = planted_rows(language, failures=150, passes=150)
    groups = groups_of(rows)
    assert sum(group.size for group in groups) == 150
    assert adjusted_rand_score(*found_causes(groups, planted)) > 0.9


@pytest.mark.parametrize("language", ["en", "id"])
def test_causes_in_the_answers_are_recovered_with_no_passing_case(language):
    causes = [cause for cause in CAUSES if cause != "topic"]
    rows, planted = planted_rows(language, failures=150, passes=0, causes=causes)
    assert adjusted_rand_score(*found_causes(groups_of(rows), planted)) > 0.9


def test_a_group_has_a_plain_description_and_typical_cases():
    rows, planted = planted_rows("id", failures=40, passes=60, causes=["refusal", "topic"])
    by_cause = {planted[group.typical[0]]: group for group in groups_of(rows)}
    assert by_cause["refusal"].description == "The app refuses, or says that it does not know"
    assert by_cause["topic"].description == 'The question mentions "retur"'
    assert [each.position for each in by_cause["topic"].examples] == by_cause["topic"].typical


def test_failures_with_nothing_in_common_are_given_no_cause():
    rows, _ = planted_rows("en", failures=0, passes=300)

    def unlucky(input):
        return sum(input.encode()) % 4 > 0

    assert [group.description for group in groups_of(rows, unlucky)] == ["Fails unlucky"]


def test_an_evaluators_reasons_tell_causes_apart():
    def form(output):
        return False, f"Too long: {output} words" if output % 2 else "No citation"

    groups = groups_of([{"input": "q", "output": number} for number in range(21)], form)
    assert [group.size for group in groups] == [11, 10]
    assert groups[0].description.endswith("No citation")


def test_the_terminal_and_the_reports_show_the_groups(cli, project):
    rows, _ = planted_rows("en", failures=30, passes=30, causes=["refusal", "timeout"])
    nilai.evaluate(None, rows, [same])
    shown = cli("eval:show", "--report", "r.md", "--report", "r.html", status=3).stdout
    for text in (shown, *((project / name).read_text("utf-8") for name in ("r.md", "r.html"))):
        assert "The app refuses" in text
        assert "App error: TimeoutError" in text


def test_an_answer_of_dots_alone_is_blank():
    rows = [{"input": n, "output": "..." if n % 2 else "ya", "reference": "ya"} for n in range(20)]
    assert [group.description for group in groups_of(rows)] == ["The answer is blank"]
