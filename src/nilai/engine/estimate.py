"""Counts what a run would spend on its judges, with no call to the app or to any judge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import msgspec
from msgspec import Struct

from nilai.datasets.dataset import Source
from nilai.engine.pipeline import open_pipeline
from nilai.engine.plan import make_recipe
from nilai.judge.protocol import metered
from nilai.project import Project
from nilai.records import ABSENT, Case, Sample
from nilai.store.results import Item, iter_results, results
from nilai.store.runs import list_runs
from nilai.targets.target import Target

_EARLIER_ANSWERS = 10_000


class Estimate(Struct, rename="camel"):
    cases: int
    app_calls: int
    judge_calls: int
    judge_tokens: int
    cached_questions: int
    basis: str

    @classmethod
    def total(cls, parts: Sequence["Estimate"]) -> "Estimate":
        """Of several runs over the same cases."""
        counts = ("app_calls", "judge_calls", "judge_tokens", "cached_questions")
        sums = {name: sum(getattr(part, name) for part in parts) for name in counts}
        return msgspec.structs.replace(parts[0], **sums)


async def estimate_run(project: Project, target: Target | None, source: Source) -> Estimate:
    repeats = project.options.get("repeats", 1)
    recipe = make_recipe(project.with_options(dry_run=True), target)
    judged = [evaluator for evaluator in recipe.evaluators if evaluator.name in recipe.judges]
    earlier = {sample.case_id: sample for sample in _earlier_samples(project, target)}
    count = 0
    with metered() as usage:
        async with open_pipeline(replace(recipe, target=None, evaluators=judged)) as pipeline:
            for count, case in enumerate(source.cases, 1):
                answered = _with_likely_answer(case, earlier) if target else case
                await pipeline.process(Item(count, 0, answered), lambda result, traces: None)
    if target is None:
        basis = "the outputs in the file"
    else:
        basis = (
            f"the answers of the last run of {target.name}"
            if earlier
            else "the inputs alone, so expect more tokens"
        )
    spent = (count if target else 0, usage.calls, usage.tokens, usage.cached)
    app_calls, calls, tokens, cached = (amount * repeats for amount in spent)
    return Estimate(count, app_calls, calls, tokens, cached, basis)


def _earlier_samples(project: Project, target: Target | None) -> Iterator[Sample]:
    for record in list_runs(project.store, limit=1, target=target.name) if target else ():
        for result in islice(
            iter_results(project.store, record.id, ~results.c.inference_error), _EARLIER_ANSWERS
        ):
            yield result.sample


def _with_likely_answer(case: Case, earlier: dict[str, Sample]) -> Case:
    if like := earlier.get(case.id or "") or next(iter(earlier.values()), None):
        return msgspec.structs.replace(case, output=like.output, context=like.context)
    output = case.input if case.reference is ABSENT else case.reference
    return msgspec.structs.replace(case, output=output, context=[output])
