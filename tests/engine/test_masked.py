"""A masked copy is never run, scored or taught as if it were the original."""

import json
import random

import pytest
from sqlalchemy import delete, func, update
from support.scoring import Scripted
from support.secrets import ORDINARY, TAIL, all_bytes

import nilai
from nilai.store.results import results
from nilai.store.runs import sheets


def has_no_key(output: str):
    return "sk-" not in output


def is_short(input: str):
    return len(input) < 9


def outcomes_of(run):
    return [[(each.state, each.value) for each in result.outcomes] for result in run.results()]


@pytest.mark.parametrize("source", ["app", "rows", "file"])
def test_a_rescore_equals_the_first_score(source, write):
    rng = random.Random(source)
    values = [*map(json.dumps, ORDINARY), f"sk-{TAIL}", f"a?token=sk-{TAIL}", "Halo"]
    rows = [{"input": rng.choice(values), "output": rng.choice(values)} for _ in range(60)]
    evaluators = [has_no_key, is_short]
    if source == "app":
        first = nilai.evaluate(lambda query: query, [row["input"] for row in rows], evaluators)
    else:
        first = nilai.evaluate(
            None, write("r.json", rows) if source == "file" else rows, evaluators
        )
    assert first["has_no_key"].scored == 60 and 0 < first["has_no_key"].mean < 1
    assert outcomes_of(nilai.rescore(first, evaluators)) == outcomes_of(first)


def test_a_new_evaluator_does_not_score_a_masked_field_and_still_scores_the_others():
    first = nilai.evaluate(lambda query: f"sk-{TAIL}", ["a"], [])
    again = nilai.rescore(first, [has_no_key, is_short])
    assert outcomes_of(again) == [[("errored", None), ("scored", True)]]
    first.export("rows.json")
    from_file = nilai.evaluate(None, "rows.json", [has_no_key])
    assert "not the original" in next(from_file.results()).outcomes[0].reason


FLAKY = """
import pathlib, nilai

@nilai.flow
def login(user: str, password: str):
    if user == "b" and pathlib.Path("down").exists():
        raise OSError("down")
    return {"length": len(password), "access_token": password[::-1]}

@nilai.evaluator
def whole(output):
    if pathlib.Path("down").exists():
        raise OSError("down")
    return output == {"length": 4, "access_token": "ipok"}
"""


@pytest.mark.parametrize("has_source", [True, False])
def test_a_resume_uses_the_originals_or_says_that_they_are_gone(has_source, cli, write, project):
    write("app.py", FLAKY)
    given = write("given.json", [{"input": {"user": user, "password": "kopi"}} for user in "ab"])
    down = write("down", "")
    cli("eval:flow", "login", "--input", "given.json", "--app", "app.py", "-e", "whole", status=3)
    down.unlink()
    if has_source:
        whole = cli("eval:resume", "latest", "--json", status=0).json["metrics"]["whole"]
        assert (whole["scored"], whole["mean"]) == (2, 1)
    else:
        given.unlink()
        assert "not the original" in cli("eval:resume", "latest", status=3).stdout
    assert not any(b"kopi" in each for each in all_bytes(project))


def test_a_masked_input_is_not_copied_to_a_dataset():
    run = nilai.evaluate(lambda query: "Done", [f"Use sk-{TAIL}"], [])
    dataset = nilai.Dataset.create("cases")
    with pytest.raises(nilai.UsageError, match="not the original"):
        dataset.add(dataset.input_of(next(run.results()).sample.trace_ids[0]))
    assert len(dataset) == 0


OWN_WORD = "My card is [masked]."


@pytest.mark.parametrize("source", ["app", "rows", "dataset"])
def test_the_mark_in_a_users_own_text_is_ordinary_text(source):
    rows = [{"input": OWN_WORD, "reference": OWN_WORD}]
    if source == "rows":
        first = nilai.evaluate(None, [rows[0] | {"output": OWN_WORD}], ["exact_match"])
    else:
        cases = nilai.Dataset.create("own", rows) if source == "dataset" else rows
        first = nilai.evaluate(lambda query: query, cases, ["exact_match"])
    assert outcomes_of(first) == [[("scored", True)]]
    assert outcomes_of(nilai.rescore(first, ["contains"])) == [[("scored", True)]]


@pytest.mark.parametrize(
    "secret", [f"Is sk-{TAIL} valid?", f"sk-{TAIL} fails", {"text": f"Key:\n sk-{TAIL}"}]
)
def test_a_masked_value_that_is_copied_by_hand_is_still_no_original(secret):
    [result] = nilai.evaluate(lambda query: query, [{"input": secret}], []).results()
    rows = [{"input": result.sample.output}, {"input": OWN_WORD}]
    copied, own = nilai.evaluate(lambda query: query, rows, []).results()
    assert "not the original" in copied.sample.error
    assert own.sample.error is None
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("copy", rows)
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("other").add("Why?", reference=result.sample.output)


@pytest.mark.parametrize("value", [{"api_key": "[masked]"}, "Use postgres://app:[masked]@db/shop"])
def test_a_mark_in_the_place_of_a_credential_is_a_copy_in_any_store(value):
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("cases").add(value)


def test_a_secret_beside_a_users_own_mark_is_still_not_scored_masked():
    first = nilai.evaluate(lambda query: f"sk-{TAIL}", [OWN_WORD], [has_no_key])
    assert outcomes_of(first) == [[("scored", False)]]
    assert outcomes_of(nilai.rescore(first, ["valid_json"])) == [[("errored", None)]]


@pytest.mark.parametrize("name", ["rows.json", "rows.csv", "rows.xlsx"])
def test_a_masked_export_is_neither_scored_nor_imported(name):
    nilai.evaluate(None, [{"input": f"sk-{TAIL}", "output": "a"}], ["valid_json"]).export(name)
    assert outcomes_of(nilai.evaluate(None, name, [is_short])) == [[("errored", None)]]
    with pytest.raises(nilai.UsageError, match="not the original"):
        nilai.Dataset.create("copy", name)


def test_a_masked_batch_is_not_scored(cli, write):
    write("app.py", f"import nilai\nleak = nilai.flow(name='leak')(lambda query: 'sk-{TAIL}')")
    write("given.json", ["a"])
    cli("flow:batchRun", "leak", "given.json", "--app", "app.py", "-o", "batch.json", status=0)
    assert outcomes_of(nilai.evaluate(None, "batch.json", [has_no_key])) == [[("errored", None)]]


def test_masked_answers_get_no_preference():
    old = nilai.evaluate(lambda query: f"sk-{TAIL}" if query == "a" else "Hi", ["a", "b"], [])
    new = nilai.evaluate(lambda query: f"sk-{TAIL}2" if query == "a" else "Hi", ["a", "b"], [])
    masked, whole = nilai.prefer(old, new, judge=Scripted(lambda state, question: "tie")).cases
    assert (masked.winner, whole.winner) == (None, "tie")
    assert "not the original" in masked.reason


def test_a_masked_case_is_not_read_again_to_teach_the_judge(monkeypatch):
    read = []
    monkeypatch.setattr(
        "nilai.review.teaching.read_lesson", lambda *given: read.extend(given[-1].values())
    )
    rows = [{"input": n, "output": f"sk-{TAIL}" if n < 4 else "Yes"} for n in range(24)]
    run = nilai.evaluate(None, rows, ["answer_relevancy"], judge=Scripted(lambda *given: 0.7))
    review = nilai.Review(run, "sari")
    for result in run.results():
        review.label(result, result.position % 2 == 0)
    assert nilai.calibrate(run)["answer_relevancy"].labels == 24
    assert [sample.output for sample in read] == ["Yes"] * 20


def test_a_secret_in_an_id_is_masked_and_the_runs_still_pair(project):
    rows = [{"id": f"sk-{TAIL}{number}", "input": "ab" * number**3} for number in range(3)]
    first = nilai.evaluate(str, rows, [is_short], output="base.json")
    again = nilai.evaluate(str, rows, [is_short], failed=first.id)
    assert len({result.sample.case_id for result in first.results()}) == 3
    assert outcomes_of(again) == [[("scored", False)]]
    assert nilai.compare("base.json", again).paired == 1
    assert not any(TAIL.encode() in each for each in all_bytes(project))


def test_a_run_that_the_first_release_stored_unmasked_still_pairs(project):
    rows = [{"input": {"user": user, "password": "kopi"}} for user in "ab"]
    old, new = (nilai.evaluate(len, rows, ["valid_json"]) for _ in range(2))
    with old.store.writing() as connection:
        unmasked = func.replace(results.c.sample, "[masked]", "kopi")
        connection.execute(update(results).filter_by(run_id=old.id).values(sample=unmasked))
        connection.execute(delete(sheets))
    assert nilai.compare(old.id, new.id).paired == 2
