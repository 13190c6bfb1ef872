"""Hands traces from some runs to another."""

from collections.abc import Sequence

from sqlalchemy import update

from nilai.store.database import Store
from nilai.store.traces import traces


def move_traces(store: Store, source_ids: Sequence[str], target_id: str) -> None:
    with store.writing() as connection:
        connection.execute(update(traces).where(traces.c.run_id.in_(source_ids)).values(run_id=target_id))
