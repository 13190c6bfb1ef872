"""A run's cases, results and scores. Each is keyed by position, so saving twice counts once."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Integer,
    String,
    Table,
    Text,
    and_,
    bindparam,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
)

from nilai.records import Case, Outcome, Record, Result, Sample, Trace
from nilai.store.database import AnyRow, AnySelect, Store, column_text, patiently, upsert
from nilai.store.runs import Lease, abandoned_run_ids, runs, sheets
from nilai.store.schema import metadata
from nilai.store.traces import TraceRows, save_traces
from nilai.values import encode

# A run keeps its own copy of its cases, so it resumes even if the file has changed or gone.
cases = Table(
    "run_cases",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("repeat", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("case_id", String, nullable=False),
    Column("repeat", Integer, nullable=False),
    Column("pending", Boolean, nullable=False),
    Column("inference_error", Boolean, nullable=False),
    Column("errored", Boolean, nullable=False),
    Column("failed", Boolean, nullable=False),
    Column("uncertain", Boolean, nullable=False),
    # Larger for a case that fails more metrics, and fails them more clearly.
    Column("severity", Double, nullable=False),
    Column("seconds", Double),
    Column("app_cost", Double),
    Column("judge_cost", Double),
    Column("outcomes", Text, nullable=False),
    Column("sample", Text, nullable=False),
)

# The outcomes of finished results once more, without their text, for sorting and filtering.
scores = Table(
    "scores",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("evaluator", String, primary_key=True),
    Column("score_id", String, primary_key=True),  # Empty for a lone score, a skip or an error.
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("state", String, nullable=False),
    Column("value", Double),  # A boolean is 0 or 1.
    Column("label", String),  # A score that is text, or the reason for a skip.
    Column("passed", Boolean),
    Column("uncertain", Boolean, nullable=False),
    Column("escalated", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

_PAGE = 200
_decode_case = msgspec.json.Decoder(Case).decode
decode_sample = msgspec.json.Decoder(Sample).decode
decode_outcomes = msgspec.json.Decoder(list[Outcome]).decode


class Item(Record):
    """A position to finish, with what is already known about it."""

    position: int
    repeat: int
    case: Case
    previous: Result | None = None
    trace: Trace | None = None  # The stored one, if the case is scored without calling the app.


class ResultRows(msgspec.Struct):
    """One row for `results`, and its rows for `scores`."""

    position: int
    result: tuple[Any, ...]
    scores: list[tuple[Any, ...]]
    size: int  # In characters.


def add_cases(store: Store, run_id: str, rows: Iterable[tuple[int, int, str]]) -> None:
    """Save (position, repeat, the case as JSON) rows."""
    with store.writing() as connection:
        upsert(connection, cases, [(run_id, *row) for row in rows])


def result_rows(run_id: str, result: Result) -> ResultRows:
    """The result must have been masked."""
    sample, position = result.sample, result.position
    errored, uncertain, severity = sample.error is not None, False, 0.0
    score_rows = []
    for outcome in result.outcomes:
        value, state = outcome.value, outcome.state
        number, label = None, None
        if isinstance(value, str):
            label = column_text(value)
        elif value is not None:
            number = float(value)
        if state == "skipped" and label is None:
            label = outcome.reason and column_text(outcome.reason)
        errored |= state == "errored"
        uncertain |= outcome.uncertain
        if outcome.passed is False:
            severity += _severity(number)
        score_id = column_text(outcome.score_id) if outcome.score_id else ""
        key = (run_id, outcome.evaluator, score_id, position)
        verdict = (state, number, label, outcome.passed, outcome.uncertain, outcome.escalated)
        score_rows.append(key + verdict)
    place = (run_id, position, column_text(sample.case_id), sample.repeat)
    flags = (result.pending, sample.error is not None, errored, severity > 0, uncertain, severity)
    spent = (result.seconds, result.app_cost, result.judge_cost)
    texts = (encode(result.outcomes).decode(), encode(sample).decode())
    size = len(texts[0]) + len(texts[1])
    row = place + flags + spent + texts
    return ResultRows(position, row, [] if result.pending else score_rows, size)


def _severity(failed_score: float | None) -> float:
    """1, and up to 0.5 more for a score that is far from the middle."""
    if failed_score is not None and 0 <= failed_score <= 1:
        return 1 + abs(failed_score - 0.5)
    return 1.5


def save_results(
    connection: Connection, run_id: str, rows: Sequence[ResultRows], stale: Sequence[int] = ()
) -> None:
    """`stale` are the positions that were saved before with other outcomes."""
    if stale:
        _delete_scores(connection, run_id, stale)
    upsert(connection, results, [row.result for row in rows])
    upsert(connection, scores, [score for row in rows for score in row.scores])


def _delete_scores(connection: Connection, run_id: str, positions: Sequence[int]) -> None:
    """By their whole keys, which the results tell, so that the table is not searched."""
    earlier = select(results.c.position, results.c.outcomes).filter_by(run_id=run_id)
    keys = []
    for position, outcomes in connection.execute(earlier.where(results.c.position.in_(positions))):
        for outcome in decode_outcomes(outcomes):
            score_id = column_text(outcome.score_id or "")
            keys.append({"e": outcome.evaluator, "s": score_id, "p": position})
    one_score = delete(scores).filter_by(
        run_id=run_id, evaluator=bindparam("e"), score_id=bindparam("s"), position=bindparam("p")
    )
    if keys:
        connection.execute(one_score, keys)


def save_batch(
    store: Store,
    run_id: str,
    lease: Lease,
    rows: Sequence[ResultRows],
    traces: Sequence[TraceRows],
    stale: Sequence[int],
) -> bool:
    """Save a running run's news and renew its lease. Returns whether it was asked to stop."""
    with store.writing() as connection:
        is_cancelled = lease.renew(connection)
        save_results(connection, run_id, rows, stale)
        save_traces(connection, traces)
    return is_cancelled


def add_results(store: Store, run_id: str, finished: Iterable[Result]) -> None:
    """For a run that is still being prepared, and so needs no lease."""
    rows = [result_rows(run_id, store.masker.result(result)) for result in finished]
    with store.writing() as connection:
        save_results(connection, run_id, rows)


def result_of(row: AnyRow) -> Result:
    sample, outcomes = decode_sample(row.sample), decode_outcomes(row.outcomes)
    spent = (row.seconds, row.app_cost, row.judge_cost)
    return Result(row.position, sample, outcomes, row.pending, *spent)


_same_position = and_(results.c.run_id == cases.c.run_id, results.c.position == cases.c.position)
_is_not_done = or_(results.c.position.is_(None), results.c.pending, results.c.errored)
_unfinished = (
    select(*cases.c["position", "repeat", "data"], results.c.sample, results.c.outcomes)
    .add_columns(*results.c["pending", "seconds", "app_cost", "judge_cost"])
    .join_from(cases, results, _same_position, isouter=True)
    .where(_is_not_done)
    .order_by(cases.c.position)
    .limit(_PAGE)
)


def next_work(
    store: Store, run_id: str, after: int, among: Sequence[int] | None = None
) -> list[Item]:
    """The next positions that were never run, were cut short or have errors. `among` is sorted."""
    if among is None:
        return _work(store, run_id, cases.c.position > after)
    for start in range(bisect_right(among, after), len(among), _PAGE):
        if page := _work(store, run_id, cases.c.position.in_(among[start : start + _PAGE])):
            return page
    return []


def _work(store: Store, run_id: str, is_wanted: ColumnElement[bool]) -> list[Item]:
    query = _unfinished.where(cases.c.run_id == run_id, is_wanted)
    with store.reading() as connection:
        rows = connection.execute(query).all()
    items = []
    for row in rows:
        position, repeat, case, sample = row[:4]
        previous = None if sample is None else result_of(row)
        items.append(Item(position, repeat, _decode_case(case), previous))
    return items


def stored_cases(store: Store, run_id: str) -> Iterator[Case]:
    """A run's own copy of its cases, each once."""
    query = select(cases.c.position, cases.c.data).filter_by(run_id=run_id, repeat=0)
    for page in pages_in_order(store, query):
        yield from (_decode_case(row.data) for row in page)


def pages_in_order(store: Store, query: AnySelect) -> Iterator[Sequence[AnyRow]]:
    """The rows by position, read a page at a time so that memory stays flat."""
    position = query.selected_columns.position
    query = query.order_by(position).limit(_PAGE)

    def page_after(last: int) -> Sequence[AnyRow]:
        with store.reading() as connection:
            return connection.execute(query.where(position > last)).all()

    last = -1
    while page := patiently(page_after, last):
        yield page
        last = page[-1].position


def failed_case_ids(store: Store, run_id: str) -> set[str]:
    """The cases that failed a metric or had an error, in any repeat."""
    query = select(results.c.case_id).where(
        results.c.run_id == run_id, results.c.failed | results.c.errored
    )
    with store.reading() as connection:
        return set(connection.scalars(query))


class Tally(NamedTuple):
    done: int
    inference_errors: int
    errored: int
    failed: int
    uncertain: int


def tally(store: Store, run_id: str) -> Tally:
    """Counts over the finished results."""
    flags = (results.c.inference_error, results.c.errored, results.c.failed, results.c.uncertain)
    query = select(func.count(), *(func.count().filter(flag) for flag in flags))
    with store.reading() as connection:
        return Tally._make(
            connection.execute(query.where(results.c.run_id == run_id, ~results.c.pending)).one()
        )


def iter_results(store: Store, run_id: str, *conditions: ColumnElement[bool]) -> Iterator[Result]:
    """Results in dataset order."""
    query = select(results).where(results.c.run_id == run_id, *conditions)
    for page in pages_in_order(store, query):
        yield from map(result_of, page)


def results_at(store: Store, run_id: str, positions: Sequence[int]) -> list[Result]:
    """The results at these positions, in the order given."""
    wanted = iter_results(store, run_id, results.c.position.in_(positions))
    found = {result.position: result for result in wanted}
    return [found[position] for position in positions if position in found]


def worst_results(store: Store, run_id: str, limit: int) -> list[Result]:
    """Some of the errors, then the clearest failures."""
    column = results.c
    query = select(column.position).where(column.run_id == run_id, ~column.pending).limit(limit)
    errored = query.where(column.errored)
    failed = query.where(column.failed, ~column.errored).order_by(column.severity.desc())
    with store.reading() as connection:
        errors = connection.scalars(errored.order_by(column.position)).all()
        failures = connection.scalars(failed.order_by(column.position)).all()
    shown_errors = errors[: max(limit - len(failures), limit // 2)]
    return results_at(store, run_id, [*shown_errors, *failures][:limit])


def answered_count(store: Store, run_id: str) -> int:
    """How many positions have an output, scored or not."""
    query = select(func.count()).where(results.c.run_id == run_id, ~results.c.inference_error)
    with store.reading() as connection:
        return connection.scalar(query) or 0


def scoring_evaluators(store: Store, run_id: str) -> set[str]:
    """The evaluators that have left any outcome but an error."""
    query = select(scores.c.evaluator).where(scores.c.run_id == run_id, scores.c.state != "errored")
    with store.reading() as connection:
        names = set(connection.scalars(query.distinct()))
    for result in iter_results(store, run_id, results.c.pending):
        names |= {outcome.evaluator for outcome in result.outcomes if outcome.state != "errored"}
    return names


def copy_run(store: Store, source_id: str, copy_id: str, dropped: Collection[str]) -> None:
    """Copy cases and answers to be scored again, without the `dropped` evaluators' outcomes."""
    same_cases = select(literal(copy_id), *list(cases.c)[1:]).where(cases.c.run_id == source_id)
    with store.writing() as connection:
        connection.execute(insert(cases).from_select(list(cases.c), same_cases))
    stored = iter_results(store, source_id)
    while page := list(islice(stored, _PAGE)):
        for result in page:
            result.outcomes = [
                outcome for outcome in result.outcomes if outcome.evaluator not in dropped
            ]
            result.pending = True
        add_results(store, copy_id, page)


def delete_run(store: Store, run_id: str) -> None:
    with store.writing() as connection:
        for table in (scores, results, cases, sheets):
            connection.execute(delete(table).where(table.c.run_id == run_id))
        connection.execute(delete(runs).where(runs.c.id == run_id))


def delete_abandoned_runs(store: Store) -> None:
    for run_id in abandoned_run_ids(store):
        delete_run(store, run_id)
