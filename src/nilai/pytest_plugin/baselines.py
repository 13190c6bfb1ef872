"""A test's baseline: a run of its own, or its part of an earlier session's run."""

import tempfile
from collections import defaultdict
from pathlib import Path

from nilai.comparison.baseline import RunLike, open_run
from nilai.records import Result
from nilai.results.files import export_run
from nilai.results.run import Run
from nilai.store.database import Store
from nilai.store.results import failed_case_ids

# With fewer cases, even a large loss is seldom clear, so the test could hardly fail.
_FEWEST_FOR_STATISTICS = 20


class Baseline:
    def __init__(self, store: Store, given: RunLike) -> None:
        self._run = open_run(store, given)
        self._by_test: dict[str, list[Result]] = defaultdict(list)
        for result in self._run.results():
            sample = result.sample
            test = str(sample.metadata.pop("test", ""))
            if sample.case_id.startswith(f"{test}::"):
                sample.case_id = sample.case_id.removeprefix(f"{test}::")
                self._by_test[test].append(result)

    def of(self, test: str) -> Run | None:
        """None for a test that the earlier session did not have."""
        run = self._run
        if not self._by_test:
            return run
        if test not in self._by_test:
            return None
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "baseline.jsonl")
            export_run(run.record, self._by_test[test], list(run.metrics), path)
            return open_run(run.store, path)


def newly_failing(run: Run) -> str | None:
    """A small test fails on any case that did not fail in its baseline."""
    comparison = run.comparison
    if not (comparison and run.fails_on_regression) or comparison.paired >= _FEWEST_FOR_STATISTICS:
        return None
    baseline = comparison.baseline
    new = failed_case_ids(run.store, run.id) - failed_case_ids(baseline.store, baseline.id)
    return f"{len(new):,} failed that did not fail in the baseline." if new else None
