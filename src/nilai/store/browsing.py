"""Pages of runs, filtered and sorted, for people to look through."""

from collections.abc import Sequence

from sqlalchemy import select

from nilai.run_records import RunRecord
from nilai.store.database import Store
from nilai.store.runs import list_runs, runs


def last_writes(store: Store, run_ids: Sequence[str]) -> dict[str, float | None]:
    """When each run's results could last have changed."""
    with store.reading() as connection:
        return {
            row.id: row.heartbeat
            for row in connection.execute(select(runs).where(runs.c.id.in_(run_ids)))
        }


def search_runs(
    store: Store, text: str, target: str | None, offset: int, limit: int
) -> list[RunRecord]:
    """Those with `text` in their id, label, target or source, newest first."""
    if not text:
        return list_runs(store, target=target, offset=offset, limit=limit)
    found = [
        record
        for record in list_runs(store, target=target)
        if text.casefold() in _names_of(record).casefold()
    ]
    return found[offset : offset + limit]


def _names_of(record: RunRecord) -> str:
    spec = record.spec
    return "\n".join(filter(None, (record.id, spec.label, spec.target, spec.source)))


def run_targets(store: Store) -> list[str]:
    query = select(runs.c.target).where(
        runs.c.target.is_not(None), runs.c.kind != "batch", runs.c.status != "preparing"
    )
    with store.reading() as connection:
        return sorted(connection.scalars(query.distinct()))
