"""Runs, and the lease that lets one process at a time work on each."""

import os
import secrets
import socket
import time
from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    LargeBinary,
    Row,
    String,
    Table,
    Text,
    func,
    insert,
    select,
    update,
)

from nilai.errors import StoreError, UsageError, nearest_hint
from nilai.run_records import RunRecord, RunSpec, RunStatus, Spending
from nilai.store.database import Store, column_text, upsert
from nilai.store.schema import metadata
from nilai.values import encode

runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    Column("created", Double, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("target", String),
    Column("status", String, nullable=False),
    Column("spec", Text, nullable=False),
    Column("spending", Text, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("done", BigInteger, nullable=False),
    Column("stop_reason", Text),
    # The metrics' totals, kept only while no result can change.
    Column("summary", Text),
    Column("holder", String),
    Column("heartbeat", Double),
    Column("stop_requested", Boolean, nullable=False),
)

# A finished run's results as columns of numbers. One holds only while its run has a summary.
sheets = Table(
    "run_sheets",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

_is_published = runs.c.status != "preparing"
_is_listed = _is_published & (runs.c.kind != "batch")

LEASE_SECONDS = 30
_PREPARING_SECONDS = 86_400


def new_id(created: float) -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(created))}-{secrets.token_hex(3)}"


def create_run(
    store: Store, spec: RunSpec, *, run_id: str | None = None, created: float | None = None
) -> RunRecord:
    """A run that is hidden until `publish_run`, so that its cases can be added bit by bit."""
    created = time.time() if created is None else created
    run_id = run_id or new_id(created)
    record = RunRecord(run_id, created, "preparing", spec, Spending.nothing())
    with store.writing() as connection:
        target = spec.target and column_text(spec.target)
        fixed = {
            "id": run_id,
            "created": created,
            "kind": spec.kind,
            "target": target,
            "stop_requested": False,
        }
        held = {"holder": _new_holder(), "heartbeat": time.time()}
        connection.execute(insert(runs).values(fixed | held | _changeable(record)))
    return record


def publish_run(store: Store, record: RunRecord, status: RunStatus = "stopped") -> None:
    record.status = status
    with store.writing() as connection:
        if not change_run(connection, record.id, **_changeable(record), holder=None):
            raise StoreError(
                f"Another process took run {record.id} for abandoned, and removed it. "
                "Start it again."
            )


def change_run(connection: Connection, run_id: str, **columns: object) -> bool:
    """Returns whether the run exists."""
    changed = connection.execute(update(runs).where(runs.c.id == run_id).values(columns))
    return changed.rowcount > 0


def abandoned_run_ids(store: Store) -> list[str]:
    """Runs whose process ended before it published them."""
    # Containers may share a host name but not their processes, so the newest stay.
    is_old = func.coalesce(runs.c.heartbeat, 0) < time.time() - LEASE_SECONDS
    with store.reading() as connection:
        rows = connection.execute(select(runs).where(runs.c.status == "preparing", is_old))
        return [row.id for row in rows if not _is_held(row)]


def _changeable(record: RunRecord) -> dict[str, Any]:
    return {
        "status": record.status,
        "spec": encode(record.spec).decode(),
        "spending": encode(record.spending).decode(),
        "total": record.total,
        "done": record.done,
        "stop_reason": record.stop_reason and column_text(record.stop_reason),
    }


def find_run(store: Store, reference: str) -> RunRecord:
    """The run with this id, the newest with this label, or the one whose id starts or ends so.

    "latest" is the newest of all.
    """
    if reference == "latest":
        if latest := list_runs(store, limit=1):
            return latest[0]
        raise UsageError(
            f"The store {store.name} has no runs yet. Start one with eval:flow or eval:run."
        )
    visible = select(runs).where(_is_published)
    name = column_text(reference)
    partly = runs.c.id.startswith(name, autoescape=True) | runs.c.id.endswith(name, autoescape=True)
    with store.reading() as connection:
        rows = connection.execute(visible.where(runs.c.id == name)).all()
    if not rows and (labelled := _labelled(store, reference)):
        return labelled
    if name and not rows:
        with store.reading() as connection:
            rows = connection.execute(visible.where(partly).limit(5)).all()
    if len(rows) == 1:
        return _record(rows[0])
    if rows:
        raise UsageError(
            f"{reference!r} fits several runs: {', '.join(row.id for row in rows)}. "
            "Give more of the id."
        )
    recent = list_runs(store, limit=200)
    names = [name for record in recent for name in (record.id, record.spec.label) if name]
    hint = nearest_hint(reference, ["latest", *names], most_listed=5)
    raise UsageError(f"No run {reference!r} in {store.name}. {hint}")


def _labelled(store: Store, label: str) -> RunRecord | None:
    """An evaluation comes before a batch that has the same label."""
    found = [record for record in _mentioning(store, label) if record.spec.label == label]
    return max(found, key=lambda record: (record.spec.is_listed, record.created), default=None)


def experiment_runs(store: Store, reference: str) -> list[RunRecord]:
    """An experiment's variants as they were planned. A label names the newest that has it."""
    records, named = _mentioning(store, reference), None
    for record in records:
        info = record.spec.experiment
        if info and reference in (info.id, info.label):
            named = info.id
        elif record.spec.label == reference:
            named = None
    return [each for each in records if each.spec.experiment and each.spec.experiment.id == named]


def _mentioning(store: Store, text: str) -> list[RunRecord]:
    """The runs whose spec has this text as a value anywhere, oldest first."""
    has_text = runs.c.spec.contains(encode(text).decode(), autoescape=True)
    query = select(runs).where(_is_published, has_text).order_by(runs.c.created)
    with store.reading() as connection:
        return [_record(row) for row in connection.execute(query)]


def list_runs(
    store: Store, *, limit: int | None = None, offset: int = 0, target: str | None = None
) -> list[RunRecord]:
    """Evaluations, newest first."""
    query = select(runs).where(_is_listed)
    if target is not None:
        query = query.where(runs.c.target == column_text(target))
    with store.reading() as connection:
        rows = connection.execute(query.order_by(runs.c.created.desc()).limit(limit).offset(offset))
        return [_record(row) for row in rows]


def _record(row: Row[Any]) -> RunRecord:
    was_killed = row.status == "running" and not _is_held(row)
    return RunRecord(
        row.id,
        row.created,
        "stopped" if was_killed else row.status,
        msgspec.json.decode(row.spec, type=RunSpec),
        msgspec.json.decode(row.spending, type=Spending),
        row.total,
        row.done,
        "Its process ended before it did." if was_killed else row.stop_reason,
    )


def kept_summaries(store: Store, run_ids: Sequence[str]) -> dict[str, str]:
    query = select(runs.c.id, runs.c.summary).where(
        runs.c.id.in_(run_ids), runs.c.summary.is_not(None)
    )
    with store.reading() as connection:
        return dict(connection.execute(query).all())


def kept_sheet(store: Store, run_id: str) -> bytes | None:
    holds = (runs.c.id == run_id, runs.c.summary.is_not(None), sheets.c.run_id == runs.c.id)
    with store.reading() as connection:
        data: bytes | None = connection.scalar(select(sheets.c.data).where(*holds))
    return data


def keep_summary(store: Store, run_id: str, summary: str, sheet: bytes) -> None:
    is_settled = runs.c.holder.is_(None) & (runs.c.status == "finished")
    keep = update(runs).where(runs.c.id == run_id, is_settled).values(summary=summary)
    with store.writing() as connection:
        if connection.execute(keep).rowcount:
            upsert(connection, sheets, [(run_id, sheet)])


def replace_sheet(store: Store, run_id: str, before: bytes, after: bytes) -> None:
    """Does nothing if the run has got another sheet in the meantime."""
    is_same = (sheets.c.run_id == run_id, sheets.c.data == before)
    with store.writing() as connection:
        connection.execute(update(sheets).where(*is_same).values(data=after))


def request_stop(store: Store, run_id: str) -> None:
    """Ask whichever process holds the run to stop. It notices within a second."""
    with store.writing() as connection:
        change_run(connection, run_id, stop_requested=True)


def _new_holder() -> str:
    return f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"


def _is_held(row: Row[Any]) -> bool:
    seconds = _PREPARING_SECONDS if row.status == "preparing" else LEASE_SECONDS
    if row.holder is None or time.time() - row.heartbeat > seconds:
        return False
    host, process, _ = row.holder.rsplit(":", 2)
    if host != socket.gethostname():
        return True
    import psutil

    try:
        return bool(psutil.Process(int(process)).status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False


class Lease:
    """The right to write a run's results. Each write renews it, or fails if it was taken."""

    def __init__(self, store: Store, record: RunRecord) -> None:
        self._record = record
        self._holder = _new_holder()
        self._store = store

    def acquire(self) -> None:
        record = self._record
        with self._store.writing() as connection:
            row = connection.execute(
                select(runs).where(runs.c.id == record.id).with_for_update()
            ).one()
            if row.holder != self._holder and _is_held(row):
                host, process, _ = row.holder.rsplit(":", 2)
                raise UsageError(
                    f"Run {record.id} is in progress in process {process} on {host}. "
                    "Wait, or stop that."
                )
            record.status, record.stop_reason = "running", None
            record.spending = _record(row).spending
            taken = {
                "holder": self._holder,
                "heartbeat": time.time(),
                "stop_requested": False,
                "summary": None,
            }
            change_run(connection, record.id, **_changeable(record), **taken)

    def renew(self, connection: Connection) -> bool:
        """Save the run's progress. Returns whether someone has asked it to stop."""
        changes = _changeable(self._record) | {"heartbeat": time.time()}
        stop_requested = connection.scalar(
            self._own_row().values(changes).returning(runs.c.stop_requested)
        )
        if stop_requested is None:
            raise StoreError(f"Another process has taken over run {self._record.id}.")
        return bool(stop_requested)

    def release(self) -> None:
        with self._store.writing() as connection:
            connection.execute(self._own_row().values(_changeable(self._record) | {"holder": None}))

    def _own_row(self) -> Any:
        return update(runs).where(runs.c.id == self._record.id, runs.c.holder == self._holder)


def last_writes(store: Store, run_ids: Sequence[str]) -> dict[str, float | None]:
    """When each run's results could last have changed."""
    query = select(runs.c.id, runs.c.heartbeat).where(runs.c.id.in_(run_ids))
    with store.reading() as connection:
        return dict(connection.execute(query).all())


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
    query = select(runs.c.target).where(runs.c.target.is_not(None), _is_listed)
    with store.reading() as connection:
        return sorted(connection.scalars(query.distinct()))


def variants_named(store: Store, reference: str) -> list[RunRecord]:
    """Empty unless the reference is an experiment's id or label, or "latest" just after one.

    Where a resume went on in a copy of a run, the copy stands for it.
    """
    if reference == "latest" and (info := find_run(store, reference).spec.experiment):
        reference = info.id
    records = experiment_runs(store, reference)
    copied = {record.spec.rescored_from for record in records}
    return [record for record in records if record.id not in copied]
