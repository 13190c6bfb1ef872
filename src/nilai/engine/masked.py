"""A stored case may have had a secret masked. Such a copy is never run or scored as the original.

The original comes from memory or from the run's source. Failing that, a score from before is
kept, or the app is called again, or the outcome is an error.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from nilai.datasets.sources import open_source
from nilai.engine.scoring import Outcomes
from nilai.errors import NilaiError
from nilai.evaluators.evaluator import Evaluator
from nilai.project import Project
from nilai.records import Case, Outcome, Sample, Trace
from nilai.run_records import RunSpec
from nilai.store.results import Item, next_work, results_at
from nilai.store.runs import find_run
from nilai.targets.conversation import has_turns
from nilai.targets.target import Target
from nilai.tracing.masking import MASK, Masker, is_masked
from nilai.values import encode, fingerprint
from nilai.versions.files import digests_now

_FIELDS = ("input", "output", "context", "reference", "metadata")
_PAGE = 32


def why_unusable(field: str) -> str:
    return (
        f"The {field} has {MASK} in place of a secret, so it is not the original. "
        "Start a new run from the original cases."
    )


def masked_fields(sample: Sample, trace: Trace | None) -> set[str]:
    """In the names of an evaluator's parameters."""
    found = set()
    if is_masked(sample):
        found = {name for name in _FIELDS if is_masked(getattr(sample, name))}
    if has_turns(sample.input) and "input" in found:  # Each turn has its own of these.
        found |= {"reference", "context", "metadata"}
    if has_turns(sample.input) and found & {"input", "output"}:
        found |= {"turns", "history"}
    if trace and any(is_masked([span.input, span.output]) for span in trace.spans):
        found.add("trace")
    return found


def unusable_for(evaluator: Evaluator, masked: set[str]) -> list[str]:
    return [] if evaluator.is_spending else [name for name in evaluator.reads if name in masked]


def refusals(evaluators: Sequence[Evaluator], masked: set[str]) -> Outcomes:
    """An error for each evaluator that would read something masked."""
    return {
        evaluator.name: [Outcome(evaluator.name, "errored", reason=why_unusable(fields[0]))]
        for evaluator in evaluators
        if (fields := unusable_for(evaluator, masked))
    }


def has_masked_answers(project: Project, run_id: str) -> bool:
    """Whether finishing the run may call the app again for a case that it has answered."""
    after = -1
    while page := next_work(project.store, run_id, after):
        if any(item.previous and is_masked(item.previous.sample) for item in page):
            return True
        after = page[-1].position
    return False


def keep_originals(project: Project, cases: Iterable[Case], masker: Masker) -> Iterator[Case]:
    """The cases as they may be stored. Where one differs, the project remembers the original."""
    unread = iter(cases)
    while page := list(islice(unread, _PAGE)):
        is_clean = masker.is_clean(encode(page))
        for case in page:
            masked = case if is_clean else masker.case(case)
            if masked is not case:
                project.originals[fingerprint(masked)] = replace(case, id=masked.id)
            yield masked


class Restorer:
    """Puts back into the items of one run what masking took out, as far as that is known."""

    def __init__(
        self,
        project: Project,
        spec: RunSpec,
        target: Target | None,
        evaluators: Sequence[Evaluator],
        masker: Masker,
    ) -> None:
        self._project, self._spec, self._target = project, spec, target
        self._evaluators, self._masker = evaluators, masker
        self._has_read_source = False

    def restore(self, page: list[Item]) -> None:
        if is_masked(page):
            for item in page:
                self._restore(item)

    def _restore(self, item: Item) -> None:
        if is_masked(item.case) and (case := self._original(item.case)):
            item.case = case
            if item.previous:
                item.previous.sample = self._with_case(item.previous.sample, case)
        if item.previous and self._spec.rescored_from:
            self._keep_scores(item)

    def _original(self, masked: Case) -> Case | None:
        key, originals = fingerprint(masked), self._project.originals
        if key not in originals and not self._has_read_source:
            self._has_read_source = True
            self._read_source()
        return originals.get(key)

    def _read_source(self) -> None:
        spec, project = self._spec, self._project
        if spec.source is None or (spec.calls_app and self._target is None):
            return
        with suppress(NilaiError, OSError):  # It has gone or changed, so its cases get an error.
            as_before = project.with_options(
                mapping=spec.mapping, sheets=spec.sheets, encoding=spec.encoding
            )
            source = open_source(as_before, spec.source, self._target, bare=spec.is_batch)
            for _ in keep_originals(project, source.cases, self._masker):
                pass

    def _with_case(self, sample: Sample, case: Case) -> Sample:
        sample = replace(sample, input=case.input, reference=case.reference)
        sample.tags, sample.metadata = case.tags, case.metadata
        if not self._spec.calls_app:
            sample.output, sample.context = case.output, case.context
            sample.is_intact = case.is_intact
        return sample

    def _keep_scores(self, item: Item) -> None:
        """An unchanged evaluator keeps the score that it gave the original."""
        result, run_id = item.previous, self._spec.rescored_from
        if not result or not run_id or not (masked := masked_fields(result.sample, item.trace)):
            return
        wanted = {each.name for each in self._evaluators if unusable_for(each, masked)}
        wanted = (wanted & self._unchanged) - {outcome.evaluator for outcome in result.outcomes}
        for earlier in results_at(self._project.store, run_id, [item.position]):
            result.outcomes += [each for each in earlier.outcomes if each.evaluator in wanted]

    @cached_property
    def _unchanged(self) -> set[str]:
        def scorers(spec: RunSpec) -> dict[str, object]:
            return {
                info.name: (info.identity, info.judge_identity, info.calibration)
                for info in spec.evaluators
            }

        try:
            earlier = find_run(self._project.store, self._spec.rescored_from or "").spec
        except NilaiError:  # It has been deleted.
            return set()
        then, files, root = scorers(earlier), earlier.files_by_reader, self._project.settings.root
        same = {name for name, now in scorers(self._spec).items() if then.get(name) == now}
        return {name for name in same if digests_now(files[name], root) == files[name]}
