"""What evaluators tell their users."""

import tomllib
from typing import Literal

import pytest
from support.scoring import Scripted, outcome

import nilai
from nilai.judge.dialects import JEV

ROWS = [{"input": "Halo", "output": "Halo, Kak."}]


def example_for(evaluator):
    with pytest.raises(nilai.UsageError) as refusal:
        nilai.evaluate(None, ROWS, [evaluator])
    return str(refusal.value).split("\n", 1)


def test_rubric_names_all_its_missing_settings_with_an_example_that_works(write):
    opening, example = example_for("rubric")
    assert "needs the settings 'criterion' and 'levels'" in opening
    write("nilai.toml", example)
    run = nilai.evaluate(None, ROWS, ["rubric"], judge=Scripted(lambda *_: 2))
    assert run["rubric"].mean == 1


def test_an_example_has_the_type_of_each_missing_setting():
    def fits(output, *, most: int, unit: Literal["words", "lines"], note, strict: bool = True):
        return True

    _, example = example_for(nilai.Evaluator(fits, name="team/fits"))
    settings = {"most": 1, "unit": "lines", "note": "..."}
    assert tomllib.loads(example) == {"evaluator": {"team/fits": settings}}


def test_all_parameters_that_no_case_has_are_named():
    with pytest.raises(nilai.UsageError, match="asks for 'question' and 'answer'"):
        nilai.Evaluator(lambda question, answer: True)


def test_a_skip_names_all_that_the_case_lacks():
    [result] = nilai.evaluate(None, ROWS, [lambda context, reference: True]).results()
    assert "has no context" in result.outcomes[0].reason
    assert "has no reference" in result.outcomes[0].reason


@pytest.mark.parametrize(
    ("name", "shown"), [("faithfulness", "(0.4996)"), ("summary_quality", "0.4996")]
)
def test_a_reason_does_not_round_a_failure_up_to_the_threshold(name, shown):
    judge = Scripted(lambda _, question: 0.4996 if question.type == "boolean" else 2)
    made = outcome(name, judge=judge, input="Why?", output="It rains.", context=["It is dry." * 9])
    assert shown in made.reason


def test_a_latency_just_over_its_budget_does_not_read_as_the_budget():
    trace = nilai.Trace("t", [nilai.Span("t", "s", "app", start=1, end=2_000_200_001)])
    reason = outcome("latency", {"budget": 2}, trace=trace).reason
    assert reason == "Over the budget of 2. It took 2.0002 s."


def test_a_failed_criterion_does_not_quote_the_probability_of_no():
    polite = nilai.criterion("The answer is polite")
    [result] = nilai.evaluate(None, ROWS, [polite], judge=Scripted(lambda *_: 0.04)).results()
    assert result.outcomes[0].reason == "The judge says no."


@pytest.mark.parametrize(("probability", "sent"), [(0.497, 0.49), (0.5, 0.5), (0.999, 1)])
def test_the_judge_api_does_not_round_a_no_into_a_yes(probability, sent):
    assert JEV.write_answer(nilai.Answer.boolean(probability))["probability"] == sent
