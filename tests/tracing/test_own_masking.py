"""The user's own masking function, which `mask` names in the config."""

import pytest
from support.scoring import Scripted
from support.secrets import all_bytes

import nilai
from nilai.tracing.masking import Masker

NIK = "3174012501900003"
OWN = """
import re

def hide(text):
    return re.sub(r"\\b\\d{16}\\b", "[NIK]", text)
"""


@pytest.mark.parametrize("for_judge", [False, True])
def test_a_function_of_the_user_hides_more_and_may_hide_it_from_the_judge(
    for_judge, write, project
):
    write("privacy.py", OWN)
    write("nilai.toml", f'mask = "privacy.py:hide"\nmask_for_judge = {str(for_judge).lower()}')
    judge = Scripted(lambda state, question: 0.9)
    cases = [{"input": f"NIK saya {NIK}", "reference": "Data diterima", "nik": int(NIK)}]
    evaluators = ["exact_match", nilai.criterion("It is polite."), lambda output: NIK in output]

    run = nilai.evaluate(lambda query: f"{'Baik. ' * 8}{query}", cases, evaluators, judge=judge)

    assert run["<lambda>"].mean == 1
    assert next(run.results()).sample.input == "NIK saya [NIK] [masked]"
    assert not any(NIK[:4].encode() + b"01" in each for each in all_bytes(project))
    assert (NIK in str(judge.states)) is not for_judge


def test_a_metric_that_would_send_unmasked_text_to_its_own_model_is_refused(write):
    write("privacy.py", "hide = str.lower")
    write("nilai.toml", 'mask = "privacy.py:hide"\nmask_for_judge = true')
    login = dict.fromkeys(["client_id", "client_secret", "refresh_token"], "x")
    file = write("login.json", login | {"type": "authorized_user"})
    metric = nilai.get_evaluator("vertexai/fluency", project="p", credentials=str(file))
    with pytest.raises(nilai.UsageError, match="a model of its own"):
        nilai.evaluate(None, [{"input": "Hi", "output": "NIK"}], [metric], dry_run=True)


def test_an_estimate_counts_the_judges_calls_although_the_last_answers_are_masked(write):
    write("privacy.py", OWN)
    write("nilai.toml", 'mask = "privacy.py:hide"')

    def app(query):
        return f"NIK {NIK}"

    nilai.evaluate(app, ["Hi"], [])
    estimate = nilai.evaluate(app, ["Hi"], ["maliciousness"], judge="ollama/m", dry_run=True)
    assert estimate.judge_calls > 0


def test_a_function_of_the_user_that_fails_hides_the_whole_text(caplog):
    assert Masker(own=int).text(f"NIK {NIK}") == "[masked]"
    assert "ValueError" in caplog.text and NIK not in caplog.text


@pytest.mark.parametrize(
    ("place", "cause"), [("privacy.py", "FILE.py:FUNCTION"), ("privacy.py:hid", "mean 'hide'")]
)
def test_a_wrong_name_for_that_function_is_refused(place, cause, cli, write):
    write("privacy.py", OWN)
    write("nilai.toml", f'mask = "{place}"')
    assert cause in cli("eval:list", status=2).stderr
