"""Finds an experiment's runs in the store, without loading the statistics that rank them."""

from nilai.errors import UsageError
from nilai.run_records import ExperimentInfo, RunRecord
from nilai.store.database import Store
from nilai.store.runs import experiment_runs, find_run


def experiment_info(record: RunRecord) -> ExperimentInfo:
    if record.spec.experiment is None:
        raise UsageError(f"Run {record.id} is not part of an experiment.")
    return record.spec.experiment


def variants_named(store: Store, reference: str) -> list[RunRecord]:
    """Empty unless the reference is an experiment's id or label, or "latest" just after one.

    Where a resume went on in a copy of a run, the copy stands for it.
    """
    if reference == "latest" and (info := find_run(store, reference).spec.experiment):
        reference = info.id
    records = experiment_runs(store, reference)
    copied = {record.spec.rescored_from for record in records}
    return [record for record in records if record.id not in copied]
