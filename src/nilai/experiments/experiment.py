"""A stored experiment: one run for each variant, and the table that ranks them."""

from collections.abc import Sequence
from typing import Any

from nilai.comparison.ranking import Ranking
from nilai.errors import UsageError
from nilai.results.run import Run
from nilai.run_records import ExperimentInfo, RunRecord
from nilai.store.database import Store
from nilai.store.runs import find_run, variants_named


class Experiment(Ranking):
    """`runs` are in the order of the combinations."""

    def __init__(self, runs: Sequence[Run], metric: str | None = None) -> None:
        info = experiment_info(runs[0].record)
        super().__init__(runs, metric or info.metric)
        self.id = info.id

    @classmethod
    def of(cls, store: Store, reference: str, metric: str | None = None) -> "Experiment":
        """By its id, or by anything that names one of its runs."""
        records = variants_named(store, reference)
        records = records or variants_named(store, experiment_info(find_run(store, reference)).id)
        return cls(Run.many(store, records), metric)

    @property
    def is_sound(self) -> bool:
        """Each variant is finished or was dropped, with no more errors than were allowed."""
        return all(map(_is_settled, self.runs))

    @property
    def passed(self) -> bool:
        """Sound, and one of the best variants is through every gate."""
        return self.is_sound and any(run.passed for run in self.runs if run.id in self.best)

    def to_json(self) -> dict[str, Any]:
        return {"experimentId": self.id, **super().to_json()}


def _is_settled(run: Run) -> bool:
    spec = run.record.spec
    return run.is_sound or (spec.dropped and run.summary.errored_cases <= spec.max_errors)


def experiment_info(record: RunRecord) -> ExperimentInfo:
    if record.spec.experiment is None:
        raise UsageError(f"Run {record.id} is not part of an experiment.")
    return record.spec.experiment
