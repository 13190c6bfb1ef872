"""The stored records that hold the mark of a masked secret."""

from collections.abc import Iterator

from sqlalchemy import select

from nilai.store.database import Store
from nilai.store.results import cases, results
from nilai.store.traces import spans, traces
from nilai.tracing.masking import MASK

_INTACT = '"isIntact":true'


def marked_records(store: Store, *, are_intact: bool) -> Iterator[str]:
    """As JSON: the cases whose authors wrote the mark, or else the records that were masked."""
    if are_intact:
        queries = [select(cases.c.data).where(cases.c.data.contains(_INTACT))]
    else:
        is_masked = results.c.sample.contains(MASK) & ~results.c.sample.contains(_INTACT)
        outside_runs = select(traces.c.id).where(traces.c.run_id.is_(None))
        is_outside = spans.c.trace_id.in_(outside_runs)
        queries = [
            select(results.c.sample).where(is_masked),
            select(spans.c.data).where(spans.c.data.contains(MASK), is_outside),
        ]
    with store.reading() as connection:
        for query in queries:
            yield from connection.scalars(query)
