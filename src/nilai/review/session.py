"""Review from Python."""

from nilai.errors import UsageError
from nilai.formats.disk import FilePath
from nilai.formats.export import write_rows
from nilai.records import Result
from nilai.results.run import Run
from nilai.review import labelling
from nilai.review.importing import Imported, import_labels
from nilai.review.labelling import DISPUTED, RANDOM, WHOLE_ANSWER, Verdict
from nilai.review.queues import review_queue
from nilai.review.sheets import label_rows, write_sheet
from nilai.review.standing import Standing, standings


class Review:
    """One person's review of a run: of its whole answers, or of one `metric`.

    Without a `labeller`, it is NILAI_LABELLER or this computer's user. A case is a result or an id.
    """

    def __init__(self, run: Run, labeller: str | None = None, *, metric: str = WHOLE_ANSWER):
        self.run = run
        self.metric = metric and run.metric_named(metric)
        self._named = labeller and labelling.checked_labeller(labeller)
        self.labeller = self._named or labelling.default_labeller()
        self._offered_by: dict[int, str] = {}

    def queue(self, name: str = RANDOM, limit: int = 20) -> list[Result]:
        """The next outputs of the queue "random", "close", "second" or "disputed"."""
        found = review_queue(
            self.run, name, metric=self.metric, limit=limit, labeller=self.labeller
        )
        if name != DISPUTED:
            self._offered_by |= {result.position: name for result in found}
        return found

    def label(self, case: Result | str, passed: bool | None, note: str = "") -> None:
        """Give this labeller's opinion, or remove it with None. Other people's labels stay."""
        result = self._result(case)
        self._save(result, passed, note, self._offered_by.get(result.position, ""))

    def settle(self, case: Result | str, passed: bool | None, note: str = "") -> None:
        """Decide a disagreement. The opinions stay, and the newest decision stands."""
        self._save(self._result(case), passed, note, DISPUTED)

    def verdict(self, case: Result | str) -> Verdict | None:
        """Everyone's labels on this output, if it has any."""
        return labelling.labels_of(self.run.store, [self._result(case).sample])[0].get(self.metric)

    def standing(self) -> Standing:
        """The corrected pass rate, and how the labellers agree with each other and the judge."""
        return standings(self.run).get(self.metric, Standing())

    def write_sheet(self, path: FilePath, queue: str = RANDOM, limit: int = 100) -> int:
        """Write a queue for someone to fill in. Returns the number of rows."""
        about = {"metric": self.metric, "labeller": self.labeller}
        return write_sheet(self.run, path, queue, limit=limit, **about)

    def import_labels(
        self, path: FilePath, *, is_random: bool = False, encoding: str | None = None
    ) -> Imported:
        """Rows that name nobody are this labeller's if one was named, and else the file's."""
        return import_labels(
            self.run.store,
            path,
            run=self.run,
            metric=self.metric,
            is_random=is_random,
            labeller=self._named,
            encoding=encoding,
        )

    def export_labels(self, path: FilePath) -> None:
        """Write every label in the store, each with its output."""
        write_rows(path, label_rows(self.run.store))

    def _save(self, result: Result, passed: bool | None, note: str, queue: str) -> None:
        if passed is not None and (isinstance(passed, str) or passed not in (True, False)):
            raise UsageError(f"A label is True for a pass or False for a failure, not {passed!r}.")
        about = {"note": note, "metric": self.metric, "queue": queue, "labeller": self.labeller}
        labelling.set_label(self.run, result, None if passed is None else bool(passed), **about)

    def _result(self, case: Result | str) -> Result:
        if isinstance(case, Result):
            return case
        found = [result for result in self.run.results() if result.sample.case_id == case]
        if not found:
            raise UsageError(f"Run {self.run.id} has no case {case!r}.")
        if len({labelling.output_key(result.sample) for result in found}) > 1:
            raise UsageError(f"The repeats of {case!r} differ. Pass one of the run's results.")
        return found[0]
