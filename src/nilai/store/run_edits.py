"""Changes to a whole run, such as importing, renaming or deleting it."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace
from sqlalchemy import delete, select, update

from nilai.errors import UsageError
from nilai.records import Case, Result
from nilai.run_records import RunRecord, RunSpec, checked_label
from nilai.store.database import Store, column_text
from nilai.store.results import (
    add_cases,
    add_results,
    delete_run,
    iter_results,
    result_rows,
    results,
    save_results,
)
from nilai.store.runs import change_run, create_run, find_run, publish_run, runs
from nilai.store.traces import traces
from nilai.store.watches import watched
from nilai.values import encode

_PAGE = 200


def rename_run(store: Store, run_id: str, label: str | None) -> RunRecord:
    """Give a run and its traces another label, or none."""
    record = _at_rest(store, run_id)
    record.spec = replace(record.spec, label=checked_label(label))
    label = record.spec.label and column_text(record.spec.label)
    with store.writing() as connection:
        change_run(connection, record.id, spec=encode(record.spec).decode())
        connection.execute(update(traces).where(traces.c.run_id == record.id).values(label=label))
    return record


def mark_dropped(store: Store, record: RunRecord) -> None:
    """For a variant that no process is working on."""
    record.spec.dropped = True
    record.stop_reason = "The race dropped it, as it was clearly behind."
    spec = encode(record.spec).decode()
    with store.writing() as connection:
        change_run(connection, record.id, spec=spec, stop_reason=record.stop_reason)


def mark_free(store: Store, run_id: str) -> None:
    """Give a cost of zero to the answers that have none."""
    is_unknown = (results.c.run_id == run_id) & results.c.app_cost.is_(None)
    with store.writing() as connection:
        connection.execute(update(results).where(is_unknown).values(app_cost=0))


def replace_results(store: Store, run_id: str, changed: Iterable[Result]) -> None:
    """For a run that no process is working on. Its summary is then worked out again."""
    rows = (result_rows(run_id, store.masker.result(result)) for result in changed)
    while page := list(islice(rows, _PAGE)):
        with store.writing() as connection:
            save_results(connection, run_id, page, [row.position for row in page])
            change_run(connection, run_id, summary=None)


def forget_scores(store: Store, record: RunRecord, evaluators: Container[str]) -> None:
    """Leave these evaluators' work to be done again, and then save the record's spending."""

    def unscored() -> Iterator[Result]:
        for result in iter_results(store, record.id):
            kept = [each for each in result.outcomes if each.evaluator not in evaluators]
            if result.sample.error is None:
                yield replace(result, outcomes=kept, pending=True)

    with store.writing() as connection:
        change_run(connection, record.id, status="stopped")
    replace_results(store, record.id, unscored())
    with store.writing() as connection:
        change_run(connection, record.id, spending=encode(record.spending).decode())


def remove_run(store: Store, run_id: str) -> None:
    """People's labels stay. So do the traces, until they are pruned, as a dataset may use them."""
    record = _at_rest(store, run_id)
    delete_run(store, record.id)
    with store.writing() as connection:
        connection.execute(delete(watched).where(watched.c.run_id == record.id))
        connection.execute(update(traces).where(traces.c.run_id == record.id).values(run_id=None))


def _at_rest(store: Store, run_id: str) -> RunRecord:
    record = find_run(store, run_id)
    if record.status == "running":
        raise UsageError(f"Run {record.id} is in progress. Wait for it, or stop it first.")
    return record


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
