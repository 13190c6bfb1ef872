"""Takes one case from input to outcomes. The same code runs in this process and on a cluster's workers."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from nilai.config import run_model
from nilai.engine.inference import infer
from nilai.engine.scoring import Outcomes, TurnScorer, apply_calibration
from nilai.engine.timeouts import Deadlines
from nilai.evaluators.evaluator import Evaluator
from nilai.judge.budget import app_within_budget
from nilai.judge.protocol import Judge
from nilai.records import ABSENT, Result, Sample, Trace
from nilai.run_records import Calibration
from nilai.store.results import Item
from nilai.targets.target import Target
from nilai.tracing.extractors import Extractors

DEFAULT_CONCURRENCY = 16
# A judge sets its own pace, so more cases may wait for it than may be inside the app.
_CASES_AT_THE_JUDGE = 256
_CASES_AT_THE_LOCAL_JUDGE = 32

Save = Callable[[Result, Sequence[Trace]], None]


@dataclass
class Recipe:
    """What to do with each case."""

    target: Target | None
    evaluators: Sequence[Evaluator] = ()
    judges: Mapping[str, Judge] = field(default_factory=dict)
    extractors: Extractors = field(default_factory=lambda: Extractors("", {}))
    context: Any = None
    concurrency: int | None = None
    timeout: float = 300
    retries: int = 0
    calibrations: Mapping[str, Calibration] = field(default_factory=dict)
    model: str | None = None

    @property
    def window(self) -> int:
        """How many cases may be under way at once."""
        if self.concurrency or not self.judges:
            return self.concurrency or DEFAULT_CONCURRENCY
        is_local = all(judge.is_local for judge in self.judges.values())
        return _CASES_AT_THE_LOCAL_JUDGE if is_local else _CASES_AT_THE_JUDGE


class Pipeline:
    def __init__(self, recipe: Recipe, deadlines: Deadlines) -> None:
        self._recipe, self._deadlines = recipe, deadlines
        self._scorer = TurnScorer(recipe.evaluators, recipe.judges, deadlines)
        self._slots = asyncio.Semaphore(recipe.concurrency or DEFAULT_CONCURRENCY)
        self.in_app = 0
        self.at_judge = 0

    async def process(self, item: Item, save: Save) -> None:
        """Finish the item. `save` is also called as soon as the app answers, so that answer is never paid for twice."""
        scorer, position, trace = self._scorer, item.position, item.trace
        outcomes: Outcomes = {}
        sample = item.previous.sample if item.previous else sample_of(item)
        for outcome in item.previous.outcomes if item.previous else ():
            if outcome.state != "errored":
                outcomes.setdefault(outcome.evaluator, []).append(outcome)
        try:
            async with self._slots:
                if self._recipe.target and (item.previous is None or sample.error is not None):
                    async with app_within_budget() as billed:
                        sample, traces = await self._infer(self._recipe.target, item)
                        trace = traces[-1]
                        save(Result(position, sample, pending=True), traces)
                        billed += traces
                if sample.error is None:
                    await scorer.score_unjudged(sample, trace, outcomes)
            if sample.error is not None:
                outcomes = scorer.unscorable()
            elif scorer.uses_judge:
                await self._judge(sample, trace, outcomes)
        except BaseException:
            if outcomes:
                save(Result(position, sample, scorer.in_order(outcomes), pending=True), ())
            raise
        save(Result(position, sample, scorer.in_order(outcomes)), ())

    async def _judge(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        calibrations, earlier = self._recipe.calibrations, set(outcomes)
        self.at_judge += 1
        try:
            await self._scorer.score_judged(sample, trace, outcomes)
        finally:
            self.at_judge -= 1
            for evaluator in self._recipe.evaluators:
                if evaluator.name in calibrations and evaluator.name in outcomes.keys() - earlier:
                    apply_calibration(
                        calibrations[evaluator.name], evaluator, outcomes[evaluator.name]
                    )

    async def _infer(self, target: Target, item: Item) -> tuple[Sample, list[Trace]]:
        recipe, case, traces = self._recipe, item.case, []
        self.in_app += 1
        earlier_model = run_model.set(recipe.model)
        try:
            for _ in range(recipe.retries + 1):
                traces.append(await infer(target, case.input, recipe.context, self._deadlines))
                if traces[-1].root.error is None:
                    break
        finally:
            self.in_app -= 1
            run_model.reset(earlier_model)
        sample = Sample(case.id or "", case.input, reference=case.reference, repeat=item.repeat)
        sample.tags, sample.metadata = case.tags, case.metadata
        recipe.extractors.fill(sample, traces[-1])
        return sample, traces


def sample_of(item: Item) -> Sample:
    case = item.case
    error = "The row has no output." if case.error is None and case.output is ABSENT else case.error
    fields = (
        case.input,
        case.output,
        case.context,
        case.reference,
        error,
        case.trace_ids,
        case.tags,
        case.metadata,
    )
    return Sample(case.id or "", *fields, item.repeat)


@asynccontextmanager
async def open_pipeline(recipe: Recipe) -> AsyncIterator[Pipeline]:
    try:
        with Deadlines(recipe.timeout) as deadlines:
            yield Pipeline(recipe, deadlines)
    finally:
        for judge in {id(judge): judge for judge in recipe.judges.values()}.values():
            await judge.aclose()
        if recipe.target:
            await recipe.target.aclose()
