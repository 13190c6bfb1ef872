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
    assert (
        by_cause["refusal"].description
        == "The app refuses, or says that it does not know. Failing: same"
    )
    assert by_cause["topic"].description == 'Fails same when the question mentions "retur"'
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
    told = ["Fails form: No citation", "Fails form: Too long: … words"]
    assert [group.description for group in groups] == told


def test_a_group_does_not_quote_what_only_one_of_its_cases_says():
    cities = ["Bogor", "Depok", "Bekasi", "Bandung", "Medan", "Solo"]
    rows = [{"input": n, "output": "Jakarta", "reference": city} for n, city in enumerate(cities)]

    def agrees(reference):
        return False, f'The output does not agree with "{reference} Barat".'

    [group] = groups_of(rows, agrees)
    assert group.description == "Fails agrees: The output does not agree with …"


def test_errors_are_told_by_what_they_share_and_by_their_evaluator():
    def lookup(input):
        raise nilai.NilaiError(f"Order {input} is unknown.")

    rows = [{"input": n, "output": "x"} for n in range(4)]
    rows += [{"input": n, "error": f"TimeoutError: no reply in {n} s"} for n in (5, 6)]
    assert [group.description for group in groups_of(rows, lookup)] == [
        "Error in lookup: Order … is unknown.",
        "App error: TimeoutError: no reply in … s",
    ]


def test_a_tag_says_where_a_metric_fails_and_is_no_cause():
    rows = [
        {"input": n, "output": "ya", "reference": "no" if n < 12 else "ya", "tags": ["FP"[n >= 12]]}
        for n in range(40)
    ]
    assert [group.description for group in groups_of(rows)] == [
        'Fails same in cases with the tag "F"'
    ]


def test_neither_a_dialogues_roles_nor_a_turns_number_make_a_group():
    def polite(output):
        return output != "No.", "The reply is too blunt."

    rows = [{"input": f"Question {n}", "output": "Yes."} for n in range(20)]
    for n in range(12):
        turns = [{"role": "user", "content": f"{n} {turn}"} for turn in range(2)]
        replies = ["No.", "No." if n % 2 else "Yes."]
        rows.append({"input": {"turns": turns}, "output": replies})
    assert [group.description for group in groups_of(rows, polite)] == [
        "Fails polite: The reply is too blunt."
    ]


def test_the_terminal_and_the_reports_show_the_groups(cli, project):
    rows, _ = planted_rows("en", failures=30, passes=30, causes=["refusal", "timeout"])
    nilai.evaluate(None, rows, [same])
    shown = cli("eval:show", "--report", "r.md", "--report", "r.html", status=3).stdout
    for text in (shown, *((project / name).read_text("utf-8") for name in ("r.md", "r.html"))):
        assert "The app refuses" in text
        assert "App error: TimeoutError" in text


def test_an_answer_of_dots_alone_is_blank():
    rows = [{"input": n, "output": "..." if n % 2 else "ya", "reference": "ya"} for n in range(20)]
    assert [group.description for group in groups_of(rows)] == [
        "The answer is blank. Failing: same"
    ]
