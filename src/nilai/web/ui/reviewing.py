"""What the review pages and their API share: who is labelling, and a run's standing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from fastapi import Depends, Request

from nilai.errors import UsageError
from nilai.results.run import Run
from nilai.review.labelling import Verdict, checked_labeller, default_labeller, verdicts_in
from nilai.review.standing import Standing, standings
from nilai.store.labels import labels_stamp
from nilai.web.security import Refusal, caller_of
from nilai.web.ui.state import Latest, UiState

NAME_COOKIE = "nilai_labeller"


@dataclass
class Reviewer:
    """A key for labelling has one name. Anyone else may choose theirs."""

    name: str
    only_labels: bool

    def acting_as(self, name: str | None) -> str:
        chosen = checked_labeller(name) if name else self.name
        if self.only_labels and chosen != self.name:
            raise Refusal(403, "labelling_only", f"This key labels as {self.name}.")
        return chosen


def reviewer_of(request: Request) -> Reviewer:
    caller = caller_of(request)
    chosen = "" if caller.only_labels else unquote(request.cookies.get(NAME_COOKIE, ""))
    for name in (chosen, caller.name):
        with suppress(UsageError):
            return Reviewer(checked_labeller(name), caller.only_labels)
    return Reviewer(default_labeller(), caller.only_labels)


TheReviewer = Annotated[Reviewer, Depends(reviewer_of)]


class RunLabels(NamedTuple):
    """Both are by metric."""

    verdicts: dict[str, dict[int, Verdict]]
    standings: dict[str, Standing]


def labelled_at_once(ui: UiState, run: Run | None) -> Latest[RunLabels]:
    """For a large run it may be a little old, or absent."""
    labels = labels_stamp(ui.store)
    if run is None or not labels.total:
        return Latest(RunLabels({}, {}), True)

    def work_out() -> RunLabels:
        verdicts = verdicts_in(run)
        return RunLabels(verdicts, standings(run, verdicts))

    stamp = (ui.stamps([run.record])[run.id], labels)
    return ui.slow.get(("labelled", run.id), stamp, work_out, run.record.done)
