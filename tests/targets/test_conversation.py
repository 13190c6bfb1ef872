import json
from functools import wraps
from types import SimpleNamespace

import pytest
from pydantic import BaseModel
from support.provider import Provider
from support.scoring import Scripted

import nilai
from nilai import values
from nilai.store.traces import load_traces
from nilai.values import encode

TALK = {"input": {"turns": ["one", {"input": "two", "reference": "SECRET"}]}}
HISTORY = [{"role": "user", "content": "one"}, {"role": "assistant", "content": "ok"}]


class Request(BaseModel):
    question: str
    chat_history: list[dict]


def with_history(message: str, history: list[dict]):
    return message, history


def with_optional_history(message, history=None):
    return message, history


def with_messages(messages: list[dict]):
    return messages[-1]["content"], messages[:-1]


def with_model(request: Request):
    return request.question, request.chat_history


def with_context(message: str):
    return message, nilai.context()["conversation"]["history"]


@pytest.mark.parametrize(
    "read", [with_history, with_optional_history, with_messages, with_model, with_context]
)
def test_each_turn_reaches_the_flow_with_its_history_and_never_its_reference(read):
    seen = []

    @wraps(read)
    def chat(*args, **kwargs):
        seen.append(read(*args, **kwargs))
        return "ok"

    [result] = nilai.evaluate(chat, [TALK], []).results()
    assert seen == [("one", []), ("two", HISTORY)]
    assert result.sample.output == ["ok", "ok"]


def test_conversations_that_run_side_by_side_keep_their_own_ids():
    counts = {}

    async def chat(message: str, session_id: str):
        counts[session_id] = counts.get(session_id, 0) + 1
        return counts[session_id]

    run = nilai.evaluate(
        chat, [{"input": {"turns": [str(number)] * 3}} for number in range(20)], []
    )
    assert {tuple(result.sample.output) for result in run.results()} == {(1, 2, 3)}


def test_an_evaluator_scores_each_turn_and_the_worst_stands_for_the_case():
    turns = [
        {"input": "a", "reference": "A"},
        "no reference",
        {"input": "b", "reference": "x"},
        "c",
    ]
    [result] = nilai.evaluate(
        str.upper, [{"input": {"turns": turns}, "reference": "C"}], ["exact_match"]
    ).results()
    [found] = result.outcomes
    assert (found.value, found.passed) == (False, False)
    assert found.reason.startswith("Turn 3 of 4: ")
    assert [(each["turn"], each["status"]) for each in found.details["turns"]] == [
        (1, "PASS"),
        (3, "FAIL"),
        (4, "PASS"),
    ]


def test_each_turn_has_its_own_context_and_tool_calls_also_when_scored_again():
    @nilai.retriever
    def search(query):
        return [f"about {query}"]

    @nilai.tool
    def book():
        pass

    def chat(message: str):
        if message == "b":
            book()
        return search(message)[0]

    def only_its_own(output, context):
        return context == ([output, "book result: null"] if output == "about b" else [output])

    case = {
        "input": {"turns": [{"input": "a", "expectedTools": []}, "b"]},
        "expectedTools": ["book"],
    }
    first = nilai.evaluate(chat, [case], [only_its_own, "tool_correctness"])
    for run in (first, nilai.rescore(first, [only_its_own, "tool_correctness"])):
        [result] = run.results()
        own, tools = result.outcomes
        assert [turn["status"] for turn in own.details["turns"]] == ["PASS"] * 2
        assert tools.passed


def test_the_whole_is_judged_once_and_without_references():
    judge = Scripted(lambda state, question: 0.1 if "consistent" in question.instructions else 0.9)
    run = nilai.evaluate(
        str.upper, [TALK, {"input": "plain"}], ["conversation_quality"], judge=judge
    )
    assert judge.states == [
        {"conversation": [{"user": "one", "assistant": "ONE"}, {"user": "two", "assistant": "TWO"}]}
    ]
    found, plain = (result.outcomes[0] for result in run.results())
    assert (found.value, found.reason, plain.state) == (
        0.1,
        "The assistant contradicts itself.",
        "skipped",
    )


def test_a_logged_conversation_is_judged_by_turn_and_no_reference_leaks(cli, write):
    write("rows.json", [TALK | {"output": ["First reply.", "Second reply."]}])
    with Provider() as provider:
        summary = cli(
            "eval:run", "rows.json", "--judge", f"jev:{provider.url}", "--json", status=0
        ).json
    assert summary["metrics"]["answer_relevancy"]["scored"] == 1
    asked = [call.body["state"]["question"] for call in provider.calls]
    assert sorted(question.split()[-1] for question in asked) == ["one", "two"]
    assert "SECRET" not in json.dumps([call.body for call in provider.calls])


def test_a_model_gets_the_messages_so_far(cli, write, monkeypatch):
    write("cases.json", [{"input": {"turns": ["one", {"input": "two", "reference": "ok"}]}}])
    with Provider(chat=lambda body: "ok") as provider:
        monkeypatch.setenv("OLLAMA_HOST", provider.url)
        done = cli("eval:model", "ollama/x", "--input", "cases.json", "-e", "exact_match", status=0)
    assert provider.calls[1].body["messages"] == [*HISTORY, {"role": "user", "content": "two"}]
    assert "100%" in done.stdout
    assert "No case has a reference" not in done.stderr


def test_an_extractor_reads_each_turn():
    cases = [{"input": {"turns": ["a", "b"]}}, {"input": {"turns": ["c"]}}]
    extractors = {"output": lambda trace: trace.root.output["text"]}
    run = nilai.evaluate(lambda text: {"text": text}, cases, [], extractors=extractors)
    assert [result.sample.output for result in run.results()] == [["a", "b"], ["c"]]


def test_messages_with_roles_are_turns_and_their_references():
    turns = [{"role": "user", "content": "a"}, {"role": "assistant", "content": "A"}]
    assert (
        nilai.evaluate(str.upper, [{"input": {"turns": turns}}], ["exact_match"])[
            "exact_match"
        ].mean
        == 1
    )


def test_an_error_in_the_app_or_an_evaluator_names_its_turn():
    def inverse(output):
        return 1 / (output - 1)

    cases = [{"input": {"turns": turns}} for turns in (["2", "x"], ["2", "1"], [])]
    crashed, unscored, empty = nilai.evaluate(lambda text: int(text), cases, [inverse]).results()
    assert crashed.sample.error.startswith("Turn 2: ValueError")
    assert (unscored.outcomes[0].state, unscored.outcomes[0].reason[:25]) == (
        "errored",
        "Turn 2: ZeroDivisionError",
    )
    assert "needs from 1" in empty.sample.error


def test_a_flow_that_takes_turns_itself_gets_them_whole():
    class Log(BaseModel):
        turns: list[str]

    def count(log: Log):
        return len(log.turns)

    assert (
        next(nilai.evaluate(count, [{"input": {"turns": ["a", "b"]}}], []).results()).sample.output
        == 2
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [("cases.jsonl", '{"turns": ["a", "b"]}'), ("cases.csv", 'turns\n"[""a"", ""b""]"\n')],
)
def test_a_file_may_give_the_turns_in_place_of_the_input(write, name, text):
    def shout(text: str):
        return text.upper()

    assert next(nilai.evaluate(shout, write(name, text), []).results()).sample.output == ["A", "B"]


def passes_on(message: str, history: list[dict]):
    messages = [{"role": "system", "content": "Be brief."}, *history]
    with nilai.step("model", input={"messages": messages}) as step:
        step.output = f"{message} after {len(history)}"
    return step.output


@pytest.mark.parametrize("flow", [passes_on, with_messages], ids=["history", "messages"])
def test_twice_the_turns_take_twice_the_storage(flow):
    def stored_size(count):
        turns = [f"{number:0200}" for number in range(count)]
        target = flow if flow is passes_on else lambda messages: flow(messages)[0]
        run = nilai.evaluate(target, [{"input": {"turns": turns}}], [])
        [result] = run.results()
        assert len(result.sample.output) == count
        return len(encode(load_traces(run.store, result.sample.trace_ids)))

    assert stored_size(200) < 2.1 * stored_size(100)


def returns_the_chat(messages: list[dict]):
    return [*messages, {"role": "assistant", "content": f"Reply {len(messages)}"}]


def test_of_a_whole_chat_that_a_flow_returns_the_last_message_is_the_reply():
    [result] = nilai.evaluate(returns_the_chat, [{"input": {"turns": ["a", "b"]}}], []).results()
    assert result.sample.output == ["Reply 1", "Reply 3"]


def test_a_history_that_doubles_each_turn_is_soon_an_error(monkeypatch):
    monkeypatch.setattr("nilai.targets.conversation._MOST_CHARACTERS", 1000)
    [result] = nilai.evaluate(with_history, [{"input": {"turns": ["a"] * 10}}], []).results()
    assert "Return only the reply" in result.sample.error


def counts(messages: list[dict]):
    return len(messages) + len(nilai.context()["conversation"]["history"])


@pytest.mark.parametrize("flow", [counts, passes_on])
def test_no_turn_writes_out_the_whole_history(flow, monkeypatch):
    sizes, encoder = [], values._encoder

    def measured(value):
        sizes.append(len(encoded := encoder.encode(value)))
        return encoded

    def written(count):
        sizes.clear()
        turns = [f"{number:0200}" for number in range(count)]
        assert nilai.evaluate(flow, [{"input": {"turns": turns}}], []).passed
        return sum(sizes)

    monkeypatch.setattr(values, "_encoder", SimpleNamespace(encode=measured))
    assert written(200) < 2.2 * written(100)


def test_a_flow_that_changes_its_history_does_not_change_the_next_turns():
    def meddle(message: str, history: list[dict]):
        count = len(history)
        assert all(each["content"] for each in history)
        for each in history:
            each["content"] = ""
        history.clear()
        return count

    [result] = nilai.evaluate(meddle, [{"input": {"turns": ["a", "b", "c"]}}], []).results()
    assert result.sample.output == [0, 2, 4]


def test_a_turns_reference_may_have_any_of_its_usual_names():
    turns = ["Halo", {"input": "Sari", "expected_output": "Budi"}]
    run = nilai.evaluate(lambda message: message, [{"input": {"turns": turns}}], ["contains"])
    assert run["contains"].mean == 0
