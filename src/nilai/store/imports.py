"""What an import asks of the store."""

from collections.abc import Sequence

from sqlalchemy import select

from nilai.records import Case, Result
from nilai.run_records import RunSpec
from nilai.store.database import Store, column_text
from nilai.store.datasets import examples
from nilai.store.results import add_cases, add_results, delete_run
from nilai.store.runs import create_run, publish_run, runs
from nilai.values import encode


def has_run(store: Store, run_id: str) -> bool:
    query = select(runs.c.id).where(runs.c.id == column_text(run_id), runs.c.status != "preparing")
    with store.reading() as connection:
        return connection.scalar(query) is not None


def save_finished_run(
    store: Store, run_id: str, created: float, spec: RunSpec, rows: Sequence[tuple[Case, Result]]
) -> bool:
    """Returns whether the run was new."""
    if has_run(store, run_id):
        return False
    delete_run(store, run_id)  # What an interrupted import left.
    record = create_run(store, spec, run_id=run_id, created=created)
    cases = ((result.position, store.masker.case(case)) for case, result in rows)
    add_cases(store, run_id, [(position, 0, encode(case).decode()) for position, case in cases])
    add_results(store, run_id, (result for _, result in rows))
    record.total = record.done = len(rows)
    publish_run(store, record, "finished")
    return True


def examples_ever_held(store: Store, dataset_id: str) -> set[str]:
    """The JSON of each example in any version of the dataset."""
    with store.reading() as connection:
        return set(
            connection.scalars(select(examples.c.data).where(examples.c.dataset_id == dataset_id))
        )
