"""A run's results in bulk, for totals and comparison."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select

from nilai.records import Result
from nilai.store.database import Store
from nilai.store.results import iter_results, results

_PAGE = 256
_IDS_A_QUERY = 10_000


def finished_pages(store: Store, run_id: str) -> Iterator[Sequence[Any]]:
    """Pages of (position, errored, seconds, app's cost, outcomes as JSON, sample as JSON)."""
    column = results.c
    spent = (column.seconds, column.app_cost)
    query = select(column.position, column.errored, *spent, column.outcomes, column.sample)
    query = query.where(column.run_id == run_id, ~column.pending)
    query = query.order_by(column.position).limit(_PAGE)
    after = -1
    while True:
        with store.reading() as connection:
            page = connection.execute(query.where(column.position > after)).all()
        if not page:
            return
        yield page
        after = page[-1][0]


def case_ids_at(store: Store, run_id: str, positions: Sequence[int]) -> list[str]:
    query = select(results.c.position, results.c.case_id).where(results.c.run_id == run_id)
    found: dict[int, str] = {}
    with store.reading() as connection:
        for start in range(0, len(positions), _IDS_A_QUERY):
            wanted = results.c.position.in_(positions[start : start + _IDS_A_QUERY])
            found.update(connection.execute(query.where(wanted)).all())
    return [found[position] for position in positions]


def failures_with_context(store: Store, run_id: str) -> Iterator[Result]:
    """Perhaps also a few without: the search of their JSON only spares decoding the rest."""
    has_context = results.c.sample.contains('"context":')
    return iter_results(store, run_id, results.c.failed, ~results.c.pending, has_context)


def troubled_results(store: Store, run_id: str) -> Iterator[Result]:
    """Those that failed a metric or have an error."""
    return iter_results(store, run_id, results.c.failed | results.c.errored, ~results.c.pending)
