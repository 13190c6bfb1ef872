"""Traces and their spans."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    String,
    Table,
    Text,
    exists,
    func,
    select,
    tuple_,
    union,
    update,
)

from nilai.records import Span, Trace
from nilai.store.database import AnyRow, Store, column_text, rows_among, upsert
from nilai.store.schema import metadata
from nilai.tracing.filters import SENT_NAME, TraceFilter
from nilai.tracing.masking import Masker
from nilai.values import as_text, encode

# One row a trace. It describes the root, but `failed` is true if any span failed.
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

# When the receiver last heard of each trace. A watch reads this in order.
arrivals = Table(
    "arrivals",
    metadata,
    Column("trace_id", String, primary_key=True),
    Column("received", BigInteger, nullable=False, index=True),
)

_PAGE = 200
_INTAKE_LOCK = 0x6E696C6174
_LABEL_KEYS = ("nilai.label", "batchRun")
_decode_span = msgspec.json.Decoder(Span).decode


class TraceRows(msgspec.Struct):
    """One row for `traces`, and its rows for `spans`."""

    trace: tuple[Any, ...]
    spans: list[tuple[Any, ...]]


def trace_rows(trace: Trace, label: str | None = None, run_id: str | None = None) -> TraceRows:
    """The trace must have been masked."""
    span_rows, failed = [], False
    for span in trace.spans:
        text = encode(span).decode()
        span_rows.append((trace.id, span.id, column_text(span.name), span.kind, text))
        failed |= span.error is not None
    root, label = trace.root, label and column_text(label)
    row = (trace.id, column_text(root.name), root.start, root.end, failed, label, run_id)
    return TraceRows(row, span_rows)


def save_traces(connection: Connection, rows: Sequence[TraceRows]) -> None:
    upsert(connection, traces, [row.trace for row in rows])
    upsert(connection, spans, [span for row in rows for span in row.spans])


def save_trace(store: Store, trace: Trace, masker: Masker) -> Trace:
    """For a call outside any run. Returns the trace as it was saved."""
    masked = masker.trace(trace)
    with store.writing() as connection:
        save_traces(connection, [trace_rows(masked)])
    return masked


def move_traces(store: Store, source_ids: Sequence[str], target_id: str) -> None:
    """Hand the traces of some runs to another."""
    with store.writing() as connection:
        connection.execute(
            update(traces).where(traces.c.run_id.in_(source_ids)).values(run_id=target_id)
        )


def add_traces(store: Store, arrived: Iterable[Trace], *, is_live: bool = True) -> int:
    """Save traces that were recorded elsewhere, or parts of them. Returns how many were new.

    A span that comes twice is kept once. Traces that are `is_live` are offered to a watch.
    """
    masked = map(store.masker.trace, arrived)
    rows = {trace.id: (trace_rows(trace, _label(trace)), trace.root) for trace in masked}
    ids = sorted(rows)  # In key order, so that writers cannot deadlock.
    with store.writing() as connection:
        if store.is_postgres:  # Two parts of one trace must not each take themselves for the first.
            connection.execute(select(func.pg_advisory_xact_lock(_INTAKE_LOCK)))
        known = {row.id: row for row in rows_among(connection, select(traces), traces.c.id, ids)}
        heads, members, touched, now = [], [], [], time.time_ns()
        for trace_id in ids:
            (part, root), old = rows[trace_id], known.get(trace_id)
            members += part.spans
            # A run's own trace, sent back to us by its exporter.
            if old is not None and old.run_id is not None:
                continue
            touched.append((trace_id, now))
            heads.append(part.trace if old is None else _merged(old, part.trace, root))
        upsert(connection, traces, heads)
        upsert(connection, spans, members, replace=False)
        upsert(connection, arrivals, touched if is_live else [])
    return len(ids) - len(known)


def _merged(old: AnyRow, head: tuple[Any, ...], root: Span) -> tuple[Any, ...]:
    """A trace's row after more of its spans have come. `root` is the topmost of those."""
    *about, failed, label, _ = head
    if root.parent_id is not None and (root.start, -root.end) >= (old.started, -old.ended):
        about = [old.id, old.name, old.started, old.ended]
    return (*about, failed or old.failed, label or old.label, None)


def add_spans(store: Store, arrived: Iterable[Span], *, is_live: bool = True) -> int:
    by_trace: dict[str, dict[str, Span]] = defaultdict(dict)
    for span in arrived:
        by_trace[span.trace_id][span.id] = span
    parts = (Trace(key, list(members.values())) for key, members in by_trace.items())
    return add_traces(store, parts, is_live=is_live)


def _label(trace: Trace) -> str | None:
    for span in trace.spans:
        for key in _LABEL_KEYS:
            if key in span.attributes:
                return column_text(as_text(span.attributes[key]))
    return None


def load_traces(store: Store, trace_ids: Sequence[str]) -> dict[str, Trace]:
    """Those of the traces that are in the store, by id."""
    return traces_of_spans(store, spans.c.trace_id.in_(map(column_text, trace_ids)))


def traces_of_spans(store: Store, *conditions: ColumnElement[bool]) -> dict[str, Trace]:
    """The spans that meet the conditions, gathered by their trace's id."""
    query = select(spans.c.trace_id, spans.c.data).where(*conditions)
    found: dict[str, list[Span]] = defaultdict(list)
    with store.reading() as connection:
        for trace_id, data in connection.execute(query):
            found[trace_id].append(_decode_span(data))
    return {
        key: Trace(key, sorted(members, key=lambda span: span.start))
        for key, members in found.items()
    }


def has_span(trace_id: ColumnElement[str], name: str) -> ColumnElement[bool]:
    """By the name that it has here or, for a flow, the one that it was sent with."""
    attribute = encode({SENT_NAME: name}).decode()[1:-1]
    was_sent_so = (spans.c.kind == "flow") & spans.c.data.contains(attribute, autoescape=True)
    return exists().where(
        spans.c.trace_id == trace_id, (spans.c.name == column_text(name)) | was_sent_so
    )


def traces_of_flow(store: Store, flow: str, wanted: TraceFilter) -> Iterator[Trace]:
    """Every wanted trace that has a span of this name, newest first."""
    first = select(traces.c.started, traces.c.id).where(has_span(traces.c.id, flow))
    if wanted.label is not None:
        first = first.where(traces.c.label == column_text(wanted.label))
    if wanted.since is not None:
        first = first.where(traces.c.started >= wanted.since)
    if wanted.until is not None:
        first = first.where(traces.c.started < wanted.until)
    query = first = first.order_by(traces.c.started.desc(), traces.c.id.desc()).limit(_PAGE)
    while True:
        with store.reading() as connection:
            rows = connection.execute(query).all()
        if not rows:
            return
        loaded = load_traces(store, [row.id for row in rows])
        yield from filter(
            wanted.has_attributes, (loaded[row.id] for row in rows if row.id in loaded)
        )
        query = first.where(tuple_(traces.c.started, traces.c.id) < tuple(rows[-1]))


def traced_flow_names(store: Store) -> list[str]:
    names = union(select(spans.c.name).where(spans.c.kind == "flow"), select(traces.c.name))
    with store.reading() as connection:
        return list(connection.scalars(names.limit(1000)))


def trace_labels(store: Store) -> list[str]:
    query = select(traces.c.label).where(traces.c.label.is_not(None)).distinct()
    with store.reading() as connection:
        return list(connection.scalars(query))
