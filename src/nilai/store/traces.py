"""Traces and their spans."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import BigInteger, Boolean, Column, Connection, String, Table, Text, exists, select, tuple_

from nilai.records import Span, Trace
from nilai.store.database import Store, column_text, metadata, upsert
from nilai.tracing.masking import Masker

# One row a trace, describing its root.
traces = Table(
    "traces",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("started", BigInteger, nullable=False, index=True),
    Column("ended", BigInteger, nullable=False),
    Column("failed", Boolean, nullable=False),
    Column("label", String),
    Column("run_id", String),
)

spans = Table(
    "spans",
    metadata,
    Column("trace_id", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("data", Text, nullable=False),
)

_PAGE = 200
_decode_span = msgspec.json.Decoder(Span).decode


class TraceRows(NamedTuple):
    trace: tuple[Any, ...]
    spans: list[tuple[Any, ...]]

    @property
    def size(self) -> int:
        return sum(len(span[-1]) for span in self.spans)


def trace_rows(trace: Trace, masker: Masker, *, label: str | None = None, run_id: str | None = None) -> TraceRows:
    root = trace.root
    return TraceRows(
        (trace.id, column_text(root.name), root.start, root.end, root.error is not None, label, run_id),
        [
            (trace.id, span.id, column_text(span.name), span.kind, masker.span_json(span).decode())
            for span in trace.spans
        ],
    )


def save_traces(connection: Connection, rows: Sequence[TraceRows]) -> None:
    upsert(connection, traces, [row.trace for row in rows])
    upsert(connection, spans, [span for row in rows for span in row.spans])


def load_traces(store: Store, trace_ids: Sequence[str]) -> dict[str, Trace]:
    """Those of the traces that are in the store, by id."""
    query = select(spans.c.trace_id, spans.c.data).where(spans.c.trace_id.in_(map(column_text, trace_ids)))
    found: dict[str, list[Span]] = defaultdict(list)
    with store.reading() as connection:
        for trace_id, data in connection.execute(query):
            found[trace_id].append(_decode_span(data))
    return {key: Trace(key, sorted(members, key=lambda span: span.start)) for key, members in found.items()}


def traces_of_flow(store: Store, flow: str, *, label: str | None = None) -> Iterator[Trace]:
    """Every trace in which the flow ran, newest first."""
    has_flow = exists().where(spans.c.trace_id == traces.c.id, spans.c.kind == "flow", spans.c.name == flow)
    first = select(traces.c.started, traces.c.id).where(has_flow, *([traces.c.label == label] if label else []))
    query = first = first.order_by(traces.c.started.desc(), traces.c.id.desc()).limit(_PAGE)
    while True:
        with store.reading() as connection:
            rows = connection.execute(query).all()
        if not rows:
            return
        loaded = load_traces(store, [row.id for row in rows])
        yield from (loaded[row.id] for row in rows)
        query = first.where(tuple_(traces.c.started, traces.c.id) < tuple(rows[-1]))


def traced_flow_names(store: Store) -> list[str]:
    with store.reading() as connection:
        return list(connection.scalars(select(spans.c.name).where(spans.c.kind == "flow").distinct()))


def trace_labels(store: Store) -> list[str]:
    with store.reading() as connection:
        return list(connection.scalars(select(traces.c.label).where(traces.c.label.is_not(None)).distinct()))
