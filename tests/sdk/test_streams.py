"""Each common form of stream gives the answer, and nothing but the answer."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nilai.errors import ExtractionError
from nilai.sdk.streams import Chunk, joined

SSE, NDJSON = "text/event-stream", "application/x-ndjson"
PARTS = ["Harga", " Rp", "12", ".000", " ☕\n", "ya."]
ANSWER = "".join(PARTS)


def sse(*events, name=None):
    head = f"event: {name}\n" if name else ""
    return "".join(f"{head}data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events)


def bare(*texts):
    return "".join("data: " + text.replace("\n", "\ndata: ") + "\n\n" for text in texts)


def lines(*events):
    return "".join(f"{json.dumps(event)}\n" for event in events)


def each(make):
    return [make(part) for part in PARTS]


def openai(delta, reason=None):
    return {
        "object": "chat.completion.chunk",
        "choices": [{"delta": delta, "finish_reason": reason}],
    }


def anthropic(**delta):
    return {"type": "content_block_delta", "index": 0, "delta": delta}


def adk(text, **marks):
    return {"author": "bot", "content": {"role": "model", "parts": [{"text": text}]}, **marks}


TOKENS = each(lambda part: {"token": part})
CONTENTS = each(lambda part: {"content": part})
OPENAI_PARTS = each(lambda part: openai({"content": part}))
NODE = {"langgraph_node": "agent"}
PAIRS = [
    [{"type": "AIMessageChunk", "id": "1", "content": "Let me look."}, NODE],
    [{"type": "tool", "id": "2", "content": "12000"}, NODE],
    *each(lambda part: [{"type": "AIMessageChunk", "id": "3", "content": part}, NODE]),
]
STREAMS = {
    "LangGraph": sse(*PAIRS, name="messages"),
    "LangGraph's stream parts": sse(*({"type": "messages", "ns": [], "data": p} for p in PAIRS)),
    "LangGraph with modes": sse(*([[], "messages", pair] for pair in PAIRS), [[], "custom", "ok"]),
    "LangGraph's values": sse(
        {"messages": [{"type": "human", "content": "?"}]},
        {"messages": [{"type": "human", "content": "?"}, {"type": "ai", "content": ANSWER}]},
        name="values",
    ),
    "LangGraph's updates": sse({"find": {"docs": []}}, {"say": {"answer": ANSWER}}, name="updates"),
    "LangChain's events": sse(
        *each(lambda part: {"event": "on_parser_stream", "data": {"chunk": part}}),
        *each(lambda part: {"event": "on_chain_stream", "data": {"chunk": part}}),
        {"event": "on_chain_end", "data": {"output": ANSWER}},
    ),
    "Bedrock": sse(*each(lambda part: {"contentBlockDelta": {"delta": {"text": part}}})),
    "notices beside the answer": sse(
        {"status": "searching", "message": "Mencari..."},
        {"kind": "thinking", "text": "hmm"},
        *TOKENS,
        {"done": True, "message": "Finished"},
        {"type": "done", "content": "[DONE]"},
    ),
    "a closing word": sse(*CONTENTS, {"type": "done", "content": "Finished"}),
    "a named closing word": sse(*CONTENTS) + sse({"result": "success"}, name="done"),
    "a closing status": sse(*CONTENTS, {"status": "done", "content": "Selesai."}),
    "a closing flag": sse(*CONTENTS, {"done": True, "content": "Stream complete"}),
    "a closing word after the whole": sse(
        {"type": "final", "content": ANSWER}, {"type": "done", "content": "Finished"}
    ),
    "a closing flag of any name": sse(*CONTENTS, {"is_final": True, "content": "Finished"}),
    "flags of thinking": sse({"content": "hmm", "thinking": True}, *CONTENTS),
    "a closing mark": bare(*PARTS, "[END]"),
    "a flag on the last token": sse(*TOKENS[:-1], TOKENS[-1] | {"done": True}),
    "the whole after a preamble": sse(
        {"content": "Let me look. "}, *CONTENTS, {"type": "done", "content": ANSWER}
    ),
    "a corrected answer": sse({"token": "Harga?"}, {"type": "done", "answer": ANSWER}),
    "the whole under another type": sse(
        *each(lambda part: {"type": "token", "text": part}), {"type": "answer", "text": ANSWER}
    ),
    "steps": sse({"step": "search", "content": "Found 3 pages"}, *CONTENTS),
    "steps on the tokens too": sse(
        {"step": "rerank", "content": "Ranking..."},
        *each(lambda part: {"step": "write", "content": part}),
    ),
    "steps of any name": sse({"fase": "cari", "content": "Mencari…"}, *CONTENTS),
    "progress": sse({"progress": 0.1, "content": "Loading..."}, *CONTENTS),
    "ids that change": sse(
        *({"id": id, "text": part} for id, part in zip("abcdef", PARTS, strict=True))
    ),
    "message": sse(*each(lambda part: {"message": part})),
    "OpenAI": sse(
        openai({"role": "assistant", "reasoning_content": "hmm"}),
        *each(lambda part: openai({"content": part})),
        openai({}, "stop"),
        {"choices": [], "usage": {}},
    )
    + "data: [DONE]\n\n",
    "OpenAI Responses": sse(
        {"type": "response.created", "response": {"output": []}},
        {"type": "response.reasoning_summary_text.delta", "delta": "hmm"},
        {"type": "response.output_item.added", "item": {"content": []}},
        *each(lambda part: {"type": "response.output_text.delta", "item_id": "1", "delta": part}),
        {"type": "response.output_text.done", "item_id": "1", "text": ANSWER},
        {"type": "response.completed", "response": {"error": None}},
    ),
    "Anthropic": sse({"type": "message_start", "message": {"content": []}})
    + sse(
        anthropic(type="thinking_delta", thinking="hmm"),
        *each(lambda part: anthropic(type="text_delta", text=part)),
        name="content_block_delta",
    )
    + sse({"type": "message_delta", "delta": {"stop_reason": "end_turn"}}),
    "Gemini": sse(
        {"candidates": [{"content": {"parts": [{"text": "hmm", "thought": True}]}}]},
        *each(lambda part: {"candidates": [{"content": {"parts": [{"text": part}]}}]}),
        {"candidates": [{"content": {"parts": [{"text": ""}]}, "finishReason": "STOP"}]},
    ),
    "OpenAI with no finish reason": sse(*OPENAI_PARTS) + "data: [DONE]\n\n",
    "OpenAI with no [DONE]": sse(*OPENAI_PARTS, openai({}, "stop")),
    "OpenAI with the app's own end": sse(*OPENAI_PARTS, {"type": "done"}),
    "Google ADK": sse(*each(lambda part: adk(part, partial=True)), adk(ANSWER)),
    "Vercel": sse(
        {"type": "reasoning-delta", "delta": "hmm"},
        {"type": "tool-output-available", "output": "rain"},
        *each(lambda part: {"type": "text-delta", "id": "1", "delta": part}),
        {"type": "finish"},
    ),
    "AG-UI": sse(
        {"type": "RUN_STARTED"},
        {"type": "TOOL_CALL_ARGS", "delta": "{}"},
        *each(lambda part: {"type": "TEXT_MESSAGE_CONTENT", "delta": part}),
        {"type": "RUN_FINISHED"},
    ),
    "Genkit": sse(*each(lambda part: {"message": part.upper()}), {"result": ANSWER}),
    "Dify": sse(*each(lambda part: {"event": "message", "answer": part}), {"event": "message_end"}),
    "LangServe": sse({"run_id": "1"}, name="metadata")
    + sse(*PARTS, name="data")
    + "event: end\n\n",
    "bare text": ": ping\n\n" + bare(*PARTS) + "event: done\ndata: bye\n\n",
    "bare text with CRLF": bare(*PARTS, "[DONE]").replace("\n", "\r\n"),
    "a status first": "event: status\ndata: Mencari...\n\n" + sse(*TOKENS) + "data: END\n\n",
    "typed objects": sse(
        {"type": "sources", "content": "Menu"},
        *each(lambda part: {"type": "token", "content": part}),
        {"type": "done", "answer": ANSWER},
    ),
    "the sum at the end": sse(*each(lambda part: {"text": part}), {"text": ANSWER}),
    "the text so far": sse(*({"text": ANSWER[:end]} for end in (2, 5, 9, 99))),
}
JSON_LINES = {
    "Ollama": lines(
        *each(lambda part: {"message": {"role": "assistant", "content": part}, "done": False}),
        {"message": {"role": "assistant", "content": ""}, "done": True, "done_reason": "stop"},
    ),
    "tokens": lines(*TOKENS, {"sources": ["Menu"]}),
    "Vercel 4": 'f:{"messageId":"1"}\n'
    + "".join(f"0:{json.dumps(part)}\n" for part in PARTS)
    + 'd:{"finishReason":"stop"}\n',
}


def answer(text, media_type):
    return joined([Chunk(text)], media_type).value


@pytest.mark.parametrize("media_type", [SSE, "text/plain"])
@pytest.mark.parametrize("form", STREAMS)
def test_server_sent_events_are_joined_under_any_media_type(form, media_type):
    assert answer(STREAMS[form], media_type) == ANSWER


@pytest.mark.parametrize("media_type", [NDJSON, "application/json", "text/plain"])
@pytest.mark.parametrize("form", JSON_LINES)
def test_lines_of_json_are_joined_under_any_media_type(form, media_type):
    assert answer(JSON_LINES[form], media_type) == ANSWER


@given(st.sampled_from(sorted(STREAMS.values())), st.sets(st.integers(0, 900)))
def test_the_answer_is_the_same_wherever_the_network_cuts_the_stream(text, cuts):
    places = [0, *sorted(cuts), None]
    chunks = [Chunk(text[start:end]) for start, end in pairwise(places)]
    assert joined(chunks, SSE).value == ANSWER


UNENDED = {
    "OpenAI": sse(*OPENAI_PARTS),
    "OpenAI after a tool": sse(openai({}, "tool_calls"), *OPENAI_PARTS, openai({})),
    "Gemini": sse({"candidates": [{"content": {"parts": [{"text": "Harga"}]}}]}),
    "Bedrock": sse({"messageStart": {}}, {"contentBlockDelta": {"delta": {"text": "Harga"}}}),
    "Vercel": sse({"type": "text-start"}, {"type": "text-delta", "delta": "Harga"}),
    "Vercel 4": 'f:{"messageId":"1"}\n0:"Harga"\n',
    "Cohere": sse({"type": "message-start"}, {"type": "content-delta", "delta": {"text": "Ha"}}),
    "AG-UI": sse({"type": "RUN_STARTED"}, {"type": "TEXT_MESSAGE_CONTENT", "delta": "Harga"}),
    "Google ADK": sse(adk("Harga", partial=True)),
}


@pytest.mark.parametrize("form", UNENDED)
def test_a_stream_that_never_says_that_it_is_over_was_cut_off(form):
    with pytest.raises(ExtractionError, match="cut off"):
        answer(UNENDED[form], SSE)


def test_a_clients_chunks_without_a_finish_reason_were_cut_off():
    with pytest.raises(ExtractionError, match="cut off"):
        joined([Chunk(part) for part in OPENAI_PARTS])


def test_the_answer_begins_with_its_first_text_and_not_with_the_first_event():
    texts = [sse(openai({"role": "assistant", "content": ""})), *(sse(token) for token in TOKENS)]
    assert joined([Chunk(text, time) for time, text in enumerate(texts, 1)], SSE).began == 2


def test_line_breaks_that_a_server_did_not_escape_are_kept():
    assert answer("data: One\nTwo\n\ndata: .\n\nThree\n\n", SSE) == "One\nTwo.\n\nThree"


@pytest.mark.parametrize("text", ["data: 12 rows", '{"a": 1}\n{"a": 2}\n', "id: 7\nname: Sari\n\n"])
def test_text_that_only_resembles_a_stream_stays_as_it_is(text):
    assert answer(text, "text/plain") == text


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        (sse({"error": {"message": "overloaded"}}), "overloaded"),
        ("event: error\ndata: overloaded\n\n", "overloaded"),
        (sse({"type": "error", "errorText": "overloaded"}), "overloaded"),
        ('error: {"error": {"message": "overloaded"}}\n\n', "overloaded"),
        (sse({"status": "error", "message": "overloaded"}), "overloaded"),
        (sse(openai({}, "length")), "cut off"),
        (sse({"candidates": [{"finishReason": "RECITATION"}]}), "cut off"),
        (sse([{"type": "ai", "response_metadata": {"finish_reason": "length"}}, NODE]), "cut off"),
        (sse({"content": "", "stop": True, "stop_type": "limit"}), "cut off"),
        (sse({"model": "m", "response": "Har", "done": False}), "cut off"),
        (sse({"type": "message_start"}, anthropic(text="Har")), "cut off"),
        (sse({"type": "response.created"}), "cut off"),
        ('data: {"token": "ha', "broken"),
    ],
)
def test_a_stream_that_fails_after_some_text_gives_no_answer(ending, cause):
    with pytest.raises(ExtractionError, match=cause):
        answer(sse(*TOKENS) + ending, SSE)


@pytest.mark.parametrize(
    "events",
    [
        [*CONTENTS, {"type": "done", "content": "Saved as ticket 7"}],
        [*CONTENTS, {"done": True, "content": "Thanks for asking"}],
        [{"step": "rerank", "content": "Kept 3 pages"}, *CONTENTS],
        [{"agent": "critic", "content": "Too long"}, {"agent": "writer", "content": ANSWER}],
        [{"text": "Looking it up"}, *TOKENS],
    ],
)
def test_a_stream_with_two_texts_that_may_be_the_answer_is_refused(events):
    with pytest.raises(ExtractionError, match="two kinds of text"):
        answer(sse(*events), SSE)


def test_the_last_token_may_come_with_the_last_status():
    events = [{"text": "Harga", "status": "running"}, {"text": " naik", "status": "completed"}]
    assert answer(sse(*events), SSE) == "Harga naik"


def test_a_token_that_trails_off_is_no_notice():
    assert answer(sse({"token": "Hmm..."}, {"token": " ya"}), SSE) == "Hmm... ya"


@pytest.mark.parametrize(
    "text", ["", sse({"kata": "Harga"}), sse({"type": "done", "content": "Finished"})]
)
def test_a_stream_of_no_known_form_is_refused(text):
    with pytest.raises(ExtractionError, match="no known form"):
        answer(text, SSE)


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (["Ha", "Harga", "Harga naik"], "Harga naik"),
        (["Harga kopi susu", "Harga kopi susu naik"], "Harga kopi susu naik"),
        (["ha", "haha"], "hahaha"),
        (["0", "0", "0"], "000"),
        (["\n", "\n\n", "\n\n\n"], "\n" * 6),
    ],
)
def test_chunks_that_each_hold_the_text_so_far_give_the_last(parts, text):
    assert joined([Chunk(part) for part in parts]).value == text
