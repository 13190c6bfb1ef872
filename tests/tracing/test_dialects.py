"""Each dialect gives the same input, output, context, tool calls and tokens."""

import json
import os
import subprocess
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.otlp import request, span
from support.packages import FRAMEWORKS, python_with

from nilai.errors import InputError
from nilai.records import ABSENT, Sample, Span, Trace
from nilai.store.traces import load_traces
from nilai.tracing.dialects import interpret
from nilai.tracing.extractors import Extractors
from nilai.tracing.otlp import from_json
from nilai.values import encode

QUESTION, ANSWER, PASSAGES = "Cuaca di Bogor?", "Hujan.", ["Bogor is rainy", "Bogor is in Java"]
ARGUMENTS, RESULT = {"city": "Bogor"}, "Rain in Bogor"
js = json.dumps


def parts(role, text):
    return [{"role": role, "parts": [{"type": "text", "content": text}]}]


def numbered(prefix, items):
    return {
        f"{prefix}.{place}.{key}": value
        for place, item in enumerate(items)
        for key, value in item.items()
    }


def genkit(subtype, input, output):
    return {
        "genkit:type": "action",
        "genkit:metadata:subtype": subtype,
        "genkit:input": js(input),
        "genkit:output": js(output),
    }


# For each dialect, the attributes of a flow, its retriever, its tool and its model.
DIALECTS = {
    "GenAI": [
        {
            "gen_ai.operation.name": "invoke_workflow",
            "gen_ai.input.messages": parts("user", QUESTION),
            "gen_ai.output.messages": js(parts("assistant", ANSWER)),
            "gen_ai.usage.input_tokens": 12,
        },
        {
            "gen_ai.operation.name": "retrieval",
            "gen_ai.retrieval.documents": js(
                [{"id": "d", "score": 0.5, "content": text} for text in PASSAGES]
            ),
        },
        {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.call.arguments": js(ARGUMENTS),
            "gen_ai.tool.call.result": RESULT,
        },
        {
            "gen_ai.operation.name": "chat",
            "gen_ai.input.messages": js(parts("user", QUESTION)),
            "gen_ai.output.messages": js(parts("assistant", ANSWER)),
            "gen_ai.usage.input_tokens": 12,
            "gen_ai.usage.output_tokens": 6,
            "gen_ai.usage.cache_read.input_tokens": 4,
        },
    ],
    "OpenInference": [
        {"openinference.span.kind": "AGENT", "input.value": QUESTION, "output.value": ANSWER},
        {"openinference.span.kind": "RETRIEVER"}
        | numbered("retrieval.documents", [{"document.content": text} for text in PASSAGES]),
        {"openinference.span.kind": "TOOL", "input.value": js(ARGUMENTS), "output.value": RESULT},
        {
            "openinference.span.kind": "LLM",
            "llm.token_count.prompt": 12,
            "llm.token_count.completion": 6,
        }
        | numbered(
            "llm.input_messages",
            [{"message.role": "user", "message.contents.0.message_content.text": QUESTION}],
        )
        | numbered(
            "llm.output_messages", [{"message.role": "assistant", "message.content": ANSWER}]
        ),
    ],
    "OpenLLMetry": [
        {
            "traceloop.span.kind": "workflow",
            "traceloop.entity.input": js({"args": [QUESTION], "kwargs": {}}),
            "traceloop.entity.output": js(ANSWER),
        },
        {"db.system": "chroma"},
        {
            "traceloop.span.kind": "tool",
            "traceloop.entity.input": js({"args": [], "kwargs": ARGUMENTS}),
            "traceloop.entity.output": js(RESULT),
        },
        {
            "llm.request.type": "chat",
            "gen_ai.usage.prompt_tokens": 12,
            "gen_ai.usage.completion_tokens": 6,
        }
        | numbered("gen_ai.prompt", [{"role": "user", "content": QUESTION}])
        | numbered("gen_ai.completion", [{"role": "assistant", "content": ANSWER}]),
    ],
    "Genkit": [
        genkit("flow", QUESTION, ANSWER),
        genkit(
            "retriever", {}, {"documents": [{"content": [{"text": text}]} for text in PASSAGES]}
        ),
        genkit("tool", ARGUMENTS, RESULT),
        genkit(
            "model",
            {"messages": [{"role": "user", "content": [{"text": QUESTION}]}]},
            {
                "message": {"role": "model", "content": [{"text": ANSWER}]},
                "usage": {"inputTokens": 12, "outputTokens": 6},
            },
        ),
    ],
}


def tokens(trace):
    return sum(span.input_tokens for span in trace.spans), sum(
        span.output_tokens for span in trace.spans
    )


def read(attributes, **more):
    return from_json(encode(request(span(1, 1, "name", attributes, **more)))).spans[0]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_tells_the_same_story(dialect):
    results = [("db.query.result", {"db.query.result.document": text}) for text in PASSAGES]
    spans = [
        span(
            1,
            number,
            name,
            attributes,
            parent=number > 1 and 1,
            events=results if name == "facts" else (),
        )
        for number, name, attributes in zip(
            range(1, 5), ("qa", "facts", "weather", "chat"), DIALECTS[dialect], strict=True
        )
    ]
    trace = Trace("1", from_json(encode(request(*spans))).spans)

    assert (trace.root.kind, trace.root.input, trace.root.output) == ("flow", QUESTION, ANSWER)
    assert [document.text for document in trace.documents] == PASSAGES
    assert [(tool.name, tool.input, tool.output) for tool in trace.of_kind("tool")] == [
        ("weather", ARGUMENTS, RESULT)
    ]
    assert [(model.input, model.output) for model in trace.of_kind("model")] == [(QUESTION, ANSWER)]
    assert tokens(trace) == (12, 6)


@pytest.mark.parametrize("dialect", ["openinference", "openllmetry", "genai"])
def test_a_real_framework_and_exporter_give_a_row_to_score(dialect, receiver, store, cli):
    quiet = {
        "LANGSMITH_TRACING": "false",
        "TRACELOOP_TELEMETRY": "false",
        "OTEL_EXPORTER_OTLP_COMPRESSION": "gzip",
    }
    command = [python_with(*FRAMEWORKS), Path(__file__).parent / "apps" / "frameworks.py", dialect]
    subprocess.run(
        command, env=os.environ | quiet | {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver}, check=True
    )

    [row] = cli("eval:extractData", "qa", status=0).json

    assert (row["input"], row["output"]) == (QUESTION, ANSWER)
    retrieved = [] if dialect == "genai" else PASSAGES  # That agent has no retriever.
    assert row["context"] == [*retrieved, f"weather result: {RESULT}"]
    [trace] = load_traces(store, row["traceIds"]).values()
    [tool] = trace.of_kind("tool")
    # OpenInference records a lone argument of a LangChain tool without its name.
    assert (tool.name, tool.input, tool.output) == (
        "weather",
        "Bogor" if dialect == "openinference" else ARGUMENTS,
        RESULT,
    )
    assert tokens(trace) == (12, 6)


@pytest.mark.parametrize(
    "attributes",
    [
        {
            "openinference.span.kind": "CHAIN",
            "input.value": "__REDACTED__",
            "output.value": "__REDACTED__",
        },
        {"traceloop.span.kind": "workflow"},
        {"gen_ai.operation.name": "invoke_agent"},
        {
            "gen_ai.operation.name": "chat",
            "gen_ai.output.messages": '[{"role": "assistant", "parts": [{"ty',
        },
    ],
)
def test_content_that_was_not_captured_is_an_extraction_error_and_not_empty_text(
    attributes, cli, write
):
    cli("import", write("spans.json", request(span(1, 1, "qa", attributes))), status=0)
    [row] = cli("eval:extractData", "qa", status=3).json
    assert "output" not in row
    assert "not captured" in row["error"]


def test_a_retriever_that_found_nothing_differs_from_one_whose_documents_were_not_captured():
    assert read({"openinference.span.kind": "RETRIEVER", "input.value": "q"}).output == []
    assert (
        read({"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": "[]"}).output
        == []
    )
    for hidden in (
        {
            "gen_ai.operation.name": "retrieval",
            "gen_ai.retrieval.documents": js([{"id": "d", "score": 1}]),
        },
        {
            "openinference.span.kind": "RETRIEVER",
            "retrieval.documents.0.document.content": "__REDACTED__",
        },
        {"openinference.span.kind": "RETRIEVER"},
    ):
        assert read(hidden).output is ABSENT


def test_more_than_ten_documents_keep_their_order():
    listed = numbered(
        "retrieval.documents", [{"document.content": str(place)} for place in range(12)]
    )
    found = read({"openinference.span.kind": "RETRIEVER", **dict(sorted(listed.items()))}).output
    assert [document["text"] for document in found] == list(map(str, range(12)))


def test_a_failed_span_has_the_message_of_its_exception():
    assert (
        read({}, error="", events=[("exception", {"exception.message": "no credit"})]).error
        == "no credit"
    )


KEYS = sorted(
    {key for spans in DIALECTS.values() for attributes in spans for key in attributes}
    | {"final_result"}
)
WORDS = [
    "role",
    "parts",
    "content",
    "text",
    "type",
    "documents",
    "messages",
    "message",
    "args",
    "kwargs",
    "usage",
]
WORDS += [
    "tool_call",
    "toolRequest",
    "candidates",
    "query",
    "metadata",
    "vector_db_retrieve",
    "__REDACTED__",
]
words = st.sampled_from(WORDS)
values = st.recursive(
    st.none() | st.integers() | words,
    lambda inner: st.lists(inner) | st.dictionaries(words, inner),
    max_leaves=6,
)


@given(st.sampled_from([each for spans in DIALECTS.values() for each in spans]), st.data())
def test_attributes_of_any_shape_never_stop_a_span_from_being_kept(valid, data):
    changed = data.draw(
        st.dictionaries(
            st.sampled_from([*valid]) | st.sampled_from(KEYS), values | values.map(js), max_size=3
        )
    )
    made = interpret(Span("t", "s", "name", attributes=valid | changed))
    assert msgspec.json.decode(encode(made), type=Span).id == "s"
    assert all(isinstance(document.text, str) for document in Trace("t", [made]).documents or ())


def test_a_foreign_attribute_named_like_a_turn_is_no_turn():
    made = read({"openinference.span.kind": "CHAIN", "output.value": "A", "nilai.turn": ["x"]})
    Extractors("name", {"output": "name"}).fill(sample := Sample(""), Trace("1", [made]))
    assert (sample.output, sample.error) == ("A", None)


def test_an_attribute_may_be_nested_thirty_two_levels_deep():
    deepest = json.loads("[" * 32 + "1" + "]" * 32)
    assert read({"deep": deepest}).attributes["deep"] == deepest
    with pytest.raises(InputError, match="more than 32 levels"):
        read({"deep": [deepest]})
