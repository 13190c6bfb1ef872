"""A flow that passes on a model's whole response, or a graph's state, is scored on the answer."""

import pytest
from openai.types.chat import ChatCompletion

import nilai

ANSWER = "Bandung"
CALL = {"name": "saldo", "arguments": {"rekening": "1"}}


def completion(reason="stop", **message):
    choice = {"index": 0, "finish_reason": reason, "message": {"role": "assistant", **message}}
    return ChatCompletion(id="1", object="chat.completion", created=1, model="m", choices=[choice])


def response(*items, status="completed", **more):
    said = {"role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]}
    output = items or [{"type": "reasoning", "summary": []}, {"type": "message", **said}]
    return {"object": "response", "status": status, "output": list(output), **more}


def claude(reason="end_turn", *blocks):
    content = blocks or [{"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": ANSWER}]
    return {"type": "message", "role": "assistant", "stop_reason": reason, "content": list(content)}


def gemini(reason="STOP", *parts):
    parts = list(parts or [{"text": "Hm", "thought": True}, {"text": ANSWER}])
    candidate = {"finishReason": reason, "content": {"role": "model", "parts": parts}}
    return {"candidates": [candidate], "usageMetadata": None}


def bedrock(reason):
    message = {"role": "assistant", "content": [{"text": ANSWER}]}
    return {"output": {"message": message}, "stopReason": reason, "usage": {}}


def ollama(reason):
    return {"model": "m", "created_at": "", "done": True, "done_reason": reason, "response": ANSWER}


def generated(reason):
    return {"text": ANSWER, "output": ANSWER, "finish_reason": reason, "usage": {}, "messages": []}


def langchain(type, content, **metadata):
    marks = {"additional_kwargs": {}, "response_metadata": metadata}
    return {"type": type, "content": content, **marks}


ASKED = langchain("human", "q")


def result_of(returned, evaluators=(), **columns):
    run = nilai.evaluate(lambda question: returned, [{"input": "q", **columns}], list(evaluators))
    [result] = run.results()
    return result


@pytest.mark.parametrize(
    "returned",
    [
        completion(content=ANSWER),
        completion(content=ANSWER).choices[0].message,
        completion(refusal=ANSWER),
        response(),
        claude(),
        gemini(),
        bedrock("end_turn"),
        ollama("stop"),
        {"candidates": gemini()["candidates"]},
        {"message": {"role": "assistant", "content": ANSWER}, "done_reason": "stop"},
        generated("stop"),
        {"messages": [ASKED, langchain("ai", ANSWER)], "result": "3 rows"},
        {"messages": [ASKED, langchain("ai", "A draft")], "answer": ANSWER},
        {"messages": [ASKED], "generation": ANSWER},
        {"messages": [{"role": "user", "content": "q"}, {"role": "assistant", "content": ANSWER}]},
        {"messages": [("user", "q"), ("assistant", ANSWER)]},
    ],
)
def test_the_answer_is_taken_out(returned):
    sample = result_of(returned).sample
    assert (sample.output, sample.error) == (ANSWER, None)


def test_what_the_client_parsed_is_the_answer():
    returned = completion(content='{"city": "Bandung"}', parsed={"city": ANSWER})
    assert result_of(returned).sample.output == {"city": ANSWER}


@pytest.mark.parametrize(
    ("returned", "cause"),
    [
        (completion("length", content="Ban"), "length"),
        (completion("content_filter"), "content_filter"),
        (response(status="incomplete", incomplete_details={"reason": "max_output_tokens"}), "max_"),
        (response(status="failed", error={"message": "overloaded"}), "overloaded"),
        (response(status="queued"), "queued"),
        (claude("max_tokens"), "max_tokens"),
        (gemini("MAX_TOKENS"), "MAX_TOKENS"),
        ({"promptFeedback": {"blockReason": "SAFETY"}, "usageMetadata": {}}, "SAFETY"),
        (bedrock("max_tokens"), "max_tokens"),
        (ollama("length"), "length"),
        ({"candidates": gemini("MAX_TOKENS")["candidates"]}, "MAX_TOKENS"),
        ({"candidates": [{"finish_reason": "SAFETY"}]}, "SAFETY"),
        ({"response": "Ban", "done": True, "done_reason": "length"}, "length"),
        ({"choices": [{"message": {"content": "Ban"}, "finish_reason": "length"}]}, "length"),
        (completion("length", content="Ban").choices[0], "length"),
        ({"role": "assistant", "content": "Ban", "stop_reason": "max_tokens"}, "max_tokens"),
        ({"message": {"role": "model", "content": []}, "finishReason": "length"}, "length"),
        ({"choices": [{"text": "Ban", "finish_reason": "length"}]}, "length"),
        ({"content": "Ban", "stop_type": "limit"}, "limit"),
        (generated("length"), "length"),
        (langchain("ai", "Ban", finish_reason="length"), "length"),
        ({"messages": [ASKED, langchain("ai", "Ban", stop_reason="max_tokens")]}, "max_tokens"),
    ],
)
def test_an_unfinished_response_is_an_error(returned, cause):
    assert f"cut off or blocked ({cause}" in result_of(returned).sample.error


@pytest.mark.parametrize(
    "returned",
    [
        response({"type": "function_call", "name": "saldo", "arguments": '{"rekening": "1"}'}),
        claude("tool_use", {"type": "tool_use", "name": "saldo", "input": CALL["arguments"]}),
        gemini("STOP", {"functionCall": {"name": "saldo", "args": CALL["arguments"]}}),
    ],
)
def test_the_tool_calls_of_a_response_are_scored(returned):
    result = result_of(returned, ["tool_correctness"], expectedTools=[CALL])
    assert (result.sample.output, result.outcomes[0].passed) == ([CALL], True)


@pytest.mark.parametrize(
    "own",
    [
        {"choices": [{"message": "a"}], "finish_reason": "length"},
        {"candidates": [{"name": "Sari"}]},
        {"message": "The ticket is closed.", "done_reason": "solved"},
        {"role": "assistant", "content": "Hi", "refusal": False},
        {"type": "message", "role": "assistant", "content": "Hi"},
        {"answer": "Ya", "messages": [{"role": "assistant", "content": "Hi"}]},
        {"messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Yo"}]},
    ],
)
def test_an_apps_own_object_stays_as_it_is(own):
    sample = result_of(own).sample
    assert (sample.output, sample.error) == (own, None)


def test_a_clients_type_is_not_the_type_of_the_reference(write):
    def ask(question: str) -> ChatCompletion:
        return completion(content=ANSWER)

    table = write("cases.csv", f"input,reference\nq,{ANSWER}\n")
    assert nilai.evaluate(ask, table, ["exact_match"])["exact_match"].mean == 1
