"""The OTLP receiver, and what eval:extractData makes of its traces."""

import gzip
import time
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import httpx
import pytest
from google.rpc.status_pb2 import Status
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from sqlalchemy import func, select
from support.otlp import chain, request, span

from nilai.store.database import Store
from nilai.store.traces import add_spans, load_traces, spans, traces
from nilai.tracing.otlp import from_json
from nilai.values import encode

HOUR = 3600 * 10**9
PROTOBUF = "application/x-protobuf"


def send(url, *members, **options):
    return httpx.post(f"{url}/v1/traces", json=request(*members, **options))


def count(store, table):
    with store.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_no_span_is_lost_when_several_exporters_send_at_once(receiver, store):
    def export(_):
        provider = TracerProvider()
        provider.add_span_processor(
            BatchSpanProcessor(OTLPSpanExporter(f"{receiver}/v1/traces"), max_export_batch_size=64)
        )
        tracer = provider.get_tracer("test")
        for _ in range(100):
            with (
                tracer.start_as_current_span("root"),
                tracer.start_as_current_span("child", attributes={"n": [0, 1]}),
            ):
                pass
        provider.shutdown()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(export, range(4)))

    assert (count(store, traces), count(store, spans)) == (400, 800)
    with store.reading() as connection:
        assert set(connection.scalars(select(traces.c.name))) == {"root"}


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0, 1, 2)])
def test_spans_may_come_in_any_order_twice_and_without_their_topmost_parent(order, store_location):
    members = [
        span(1, 1, "qa", {"nilai.label": "v1"}, parent=99, start=0),
        span(1, 2, "step\0", {}, parent=1, start=0),
        span(1, 3, "leaf", {}, parent=2, start=0),
    ]
    with Store(store_location) as store:
        for place in order:
            add_spans(store, from_json(encode(request(members[place]))).spans)
        [trace] = load_traces(store, [f"{1:032x}"]).values()
        assert (trace.root.name, len(trace.spans)) == ("qa", 3)
        with store.reading() as connection:
            assert connection.execute(select(traces.c.name, traces.c.label)).all() == [("qa", "v1")]


def post(url, body, content_type="application/json", encoding="identity"):
    headers = {"Content-Type": content_type, "Content-Encoding": encoding}
    return httpx.post(f"{url}/v1/traces", content=body, headers=headers)


def test_a_compressed_request_is_saved(receiver, store):
    packed = post(receiver, gzip.compress(encode(request(chain(1, "Q", "A")))), encoding="gzip")
    assert (packed.status_code, packed.json()) == (200, {})
    assert count(store, traces) == 1


def test_a_request_in_protobuf_is_answered_in_protobuf(receiver):
    empty = post(receiver, b"", PROTOBUF)
    assert (empty.status_code, empty.content, empty.headers["content-type"]) == (200, b"", PROTOBUF)
    broken = post(receiver, b"\xff\xff", PROTOBUF)
    assert broken.status_code == 400
    assert "protobuf" in Status.FromString(broken.content).message


def test_spans_with_bad_ids_are_counted_and_the_others_are_saved(receiver, store):
    in_base64 = chain(3, "Q", "A") | {"spanId": "AAAAAAAAAAE="}
    partial = send(receiver, chain(2, "Q", "A"), chain(0, "Q", "A"), in_base64)
    assert partial.json()["partialSuccess"]["rejectedSpans"] == "2"
    assert count(store, traces) == 1


def test_malformed_and_deeply_nested_requests_are_refused(receiver, store):
    deep = reduce(lambda inner, _: [inner], range(34), 1)
    assert post(receiver, b'{"resourceSpans": 1}').status_code == 400
    assert post(receiver, b"[" * 100_000).status_code == 400
    assert send(receiver, chain(4, "Q", "A", deep=deep)).status_code == 400
    assert count(store, traces) == 0


def test_an_unknown_format_or_a_vast_body_has_its_own_status(receiver):
    assert post(receiver, b"{}", "text/plain").status_code == 415
    assert post(receiver, b"{}", encoding="br").status_code == 415
    assert post(receiver, gzip.compress(b" " * (65 << 20), 1), encoding="gzip").status_code == 413


def test_logs_are_accepted(receiver):
    assert httpx.post(f"{receiver}/v1/logs", json={}).status_code == 200


def test_a_store_that_cannot_be_written_makes_the_exporter_send_again(receiver, store):
    with store.writing() as connection:
        spans.drop(connection)
    refused = send(receiver, chain(1, "Q", "A"))
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert count(store, traces) == 0


def test_credentials_are_masked_before_they_are_stored(receiver, store, project):
    attributes = {
        "http.request.header.authorization": ["Bearer SECRET1"],
        "http.request.header.x-goog-api-key": "SECRET2",
        "http.response.header.set-cookie": "id=SECRET3",
        "url.full": "https://user:SECRET4@example.test/v1?model=kept&key=SECRET5",
        "llm.headers": "{'Accept': 'kept', 'X-Api-Key': 'SECRET6'}",
        "genkit:metadata:context": '{"user": "kept", "token": "SECRET7"}',
        "llm.invocation_parameters": '{"max_tokens": 9, "api_key": "SECRET8"}',
        "custom": '{"password":"SECRET9"}',
        "input.value": '{"question": "kept", "password": "SECRET10"}',
        "input.mime_type": "application/json",
        "auth.token": "SECRET12",
        "ai.telemetry.metadata.token": "SECRET13",
        "request.context.user": "kept",
        "request.headers": "Accept: kept\r\nAuthorization: Bearer SECRET14",
    }
    resource = {"process.command_args": ["--key", "SECRET11"], "service.name": "shop"}
    send(
        receiver,
        span(1, 1, "qa", {"openinference.span.kind": "CHAIN", **attributes}),
        resource=resource,
    )

    stored = encode(load_traces(store, [f"{1:032x}"]))
    assert (stored.count(b"kept"), b"shop" in stored, b'"max_tokens":9' in stored) == (
        6,
        True,
        True,
    )
    assert not any(b"SECRET" in path.read_bytes() for path in (project / ".nilai").iterdir())


@pytest.fixture
def three_traces(receiver):
    now = time.time_ns()
    old = chain(1, "old", "A", start=now - 48 * HOUR, **{"nilai.label": "v1"})
    recent = chain(2, "recent", "A", start=now - 2 * HOUR, tier=2)
    send(receiver, old, resource={"service.name": "shop"})
    send(receiver, recent, chain(3, "new", "A", tier=1, **{"tag.tags": ["x"]}))


@pytest.mark.parametrize(
    ("flags", "inputs"),
    [
        ("", ["new", "recent", "old"]),
        ("--label v1", ["old"]),
        ("--attribute service.name=shop", ["old"]),
        ("--until 1d", ["old"]),
        ("--since 1d --until 1h", ["recent"]),
        ("--attribute tier=2 --since 2001-01-01", ["recent"]),
        ("--attribute tier=1 --attribute tag.tags=x", ["new"]),
    ],
)
def test_extraction_filters_by_label_time_and_attribute(three_traces, cli, flags, inputs):
    rows = cli("eval:extractData", "qa", *flags.split(), status=0).json
    assert [row["input"] for row in rows] == inputs


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--attribute tier=3", "No trace of 'qa' fits"),
        ("--since 01/02/2026", "--since takes an age"),
    ],
)
def test_a_filter_that_fits_nothing_or_is_ambiguous_is_refused(three_traces, cli, flags, cause):
    assert cause in cli("eval:extractData", "qa", *flags.split(), status=2).stderr


def test_a_chain_inside_a_web_request_is_found_by_its_name(receiver, cli):
    inner = {"openinference.span.kind": "CHAIN", "input.value": "Q", "output.value": "A"}
    send(receiver, span(1, 1, "POST /ask", {}, start=0), span(1, 2, "qa", inner, parent=1, start=0))
    assert [
        (row["input"], row["output"]) for row in cli("eval:extractData", "qa", status=0).json
    ] == [("Q", "A")]


def test_a_flow_answers_to_the_name_it_was_sent_with_and_needs_no_kind(receiver, cli):
    entity = {
        "traceloop.span.kind": "workflow",
        "traceloop.entity.name": "qa",
        "traceloop.entity.output": '"A"',
    }
    send(
        receiver,
        span(1, 1, "qa.workflow", entity),
        span(2, 1, "plain", {"input.value": "Q", "output.value": "A"}),
    )
    for name in ("qa", "qa.workflow", "plain"):
        assert [row["output"] for row in cli("eval:extractData", name, status=0).json] == ["A"]
    cli("eval:extractData", "QA.workflow", status=2)
