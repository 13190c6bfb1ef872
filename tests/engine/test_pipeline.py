"""How a case goes through the app, the evaluators and the judge."""

import asyncio
import json
import threading

import pytest
from support.provider import Provider

import nilai


@pytest.mark.parametrize("is_async", [False, True])
def test_concurrency_is_reached_and_never_exceeded(is_async):
    together, inside, peak = threading.Barrier(5, timeout=60), set(), []

    def blocking(n):
        inside.add(n)
        together.wait()
        peak.append(len(inside))
        together.wait()
        inside.remove(n)

    async def awaited(n):
        await asyncio.to_thread(blocking, n)

    run = nilai.evaluate(
        awaited if is_async else blocking, [{"input": n} for n in range(20)], [], concurrency=5
    )
    assert (run.summary.inference_errors, set(peak)) == (0, {5})


def test_the_default_metrics_share_one_call_and_the_reference_has_its_own():
    row = {
        "input": "Who?",
        "output": "Dogs bark.",
        "context": ["Dogs bark."],
        "reference": "hounds",
        "note": "private",
    }
    with Provider() as provider:
        names = ["faithfulness", "answer_relevancy", "maliciousness", "answer_accuracy"]
        run = nilai.evaluate(None, [row], names, judge=f"jev:{provider.url}")
    sent = sorted(
        (len(call.body["questions"]), "hounds" in json.dumps(call.body)) for call in provider.calls
    )
    assert (sent, run.summary.usage.judge.calls) == ([(1, True), (3, False)], 2)
    assert "private" not in json.dumps([call.body for call in provider.calls])


def test_an_evaluator_that_is_not_async_can_ask_the_judge():
    def polite(output, judge):
        return judge.ask(output, {"q": nilai.Question.boolean("Is it polite?")})["q"].probability

    with Provider() as provider:
        assert (
            nilai.evaluate(str, ["Thanks"], [polite], judge=f"jev:{provider.url}")["polite"].mean
            == 0.95
        )


def test_a_question_without_a_name_is_an_error_and_no_endless_wait():
    async def polite(output, judge):
        return await judge.ask(output, "Is it polite?")

    with Provider() as provider:
        run = nilai.evaluate(str, ["Thanks"], [polite], judge=f"jev:{provider.url}")
    assert "questions by name" in next(run.results()).outcomes[0].reason


def test_answers_are_saved_while_the_judge_is_still_out():
    calls = []

    def app(query):
        calls.append(query)
        return query

    with Provider(key="right") as provider:
        with pytest.raises(nilai.StopRun, match="401"):
            nilai.evaluate(app, ["Dogs bark."], ["maliciousness"], judge=f"jev:{provider.url}")
        provider.key = None
        assert nilai.resume("latest", app)["maliciousness"].scored == 1
    assert calls == ["Dogs bark."]
