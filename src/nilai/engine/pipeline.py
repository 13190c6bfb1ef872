"""Takes one case from input to outcomes, in this process or on a cluster's worker."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec.structs import replace

from nilai.config import run_model
from nilai.engine.inference import infer
from nilai.engine.masked import masked_fields, refusals, unusable_for, why_unusable
from nilai.engine.saved_calibrations import apply_calibration
from nilai.engine.scoring import Outcomes, Scorer
from nilai.engine.timeouts import Deadlines
from nilai.evaluators.case_judge import TaughtJudge
from nilai.evaluators.evaluator import Evaluator
from nilai.judge.budget import add_model_calls, app_within_budget
from nilai.judge.protocol import Judge, metered
from nilai.records import ABSENT, Result, Sample, Trace, Usage
from nilai.remote.prices import Prices
from nilai.run_records import Calibration
from nilai.store.results import Item
from nilai.targets.conversation import is_simulated
from nilai.targets.simulated_user import Simulator
from nilai.targets.target import Target
from nilai.tracing.exchange import turn_traces
from nilai.tracing.extractors import Extractors
from nilai.tracing.masking import is_masked
from nilai.tracing.threads import following_work

DEFAULT_CONCURRENCY = 16
# A judge sets its own pace, so more cases may wait for it than may be inside the app.
_CASES_AT_THE_JUDGE = 256
# The local judge shares its time among all who ask, so many cases would all end at once, and late.
_CASES_AT_THE_LOCAL_JUDGE = 2


class Save(Protocol):
    def __call__(
        self, result: Result, traces: Sequence[Trace] = (), usage: Usage | None = None
    ) -> None:
        """The app's traces, and what it spent, come once with its answer."""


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
    simulator: str | None = None
    prices: Prices | None = None
    has_local_judge: bool = False  # Also as a stage of a cascade.

    @property
    def taught_judges(self) -> dict[str, Judge]:
        taught = {
            name: TaughtJudge(self.judges[name], calibration.readout)
            for name, calibration in self.calibrations.items()
            if calibration.readout
        }
        return {**self.judges, **taught}

    @property
    def window(self) -> int:
        """How many cases may be under way at once."""
        if self.concurrency or not self.judges:
            return self.concurrency or DEFAULT_CONCURRENCY
        if self.has_local_judge:
            return DEFAULT_CONCURRENCY + _CASES_AT_THE_LOCAL_JUDGE
        return _CASES_AT_THE_JUDGE


class Pipeline:
    def __init__(self, recipe: Recipe, deadlines: Deadlines) -> None:
        self._recipe, self._deadlines = recipe, deadlines
        self._scorer = Scorer(recipe.evaluators, recipe.taught_judges, deadlines)
        slots = recipe.concurrency or DEFAULT_CONCURRENCY
        # Callers keep within the window, which is wider only if cases may wait for a judge.
        self._slots = asyncio.Semaphore(slots) if slots < recipe.window else nullcontext()
        turns = _CASES_AT_THE_LOCAL_JUDGE if recipe.has_local_judge else recipe.window
        self._turns_at_the_judge = asyncio.Semaphore(turns)
        self.in_app = 0
        self.at_judge = 0

    async def process(self, item: Item, save: Save) -> None:
        """Finish the item. The app's answer is saved at once, so it is never paid for twice."""
        scorer, target, trace = self._scorer, self._recipe.target, item.trace
        outcomes = _kept_outcomes(item.previous) if item.previous else {}
        must_answer = target is not None and self._needs_answer(item, outcomes)
        if must_answer:
            result, outcomes, trace = Result(item.position, sample_of(item)), {}, None
            result.sample.output, result.sample.context = ABSENT, None
        else:
            result = item.previous or Result(item.position, sample_of(item))
        masked = masked_fields(result.sample, trace)
        if must_answer and "input" in masked:
            must_answer, result.sample.error = False, why_unusable("input")
        if masked:
            outcomes = refusals(self._recipe.evaluators, masked) | outcomes
        try:
            async with self._slots:
                if target and must_answer:
                    result, trace = await self._answer(target, item, save)
                if result.sample.error is None:
                    await scorer.score_unjudged(result.sample, trace, outcomes)
            if result.sample.error is not None:
                outcomes = scorer.unscorable()
            elif scorer.uses_judge:
                await self._judge(result, trace, outcomes)
        except BaseException:
            if outcomes:
                save(replace(result, outcomes=scorer.in_order(outcomes), pending=True))
            raise
        save(replace(result, outcomes=scorer.in_order(outcomes), pending=False))

    def _needs_answer(self, item: Item, outcomes: Outcomes) -> bool:
        """A saved answer is no use if an evaluator has yet to read a part that was masked."""
        if item.previous is None or item.previous.sample.error is not None:
            return True
        masked = masked_fields(item.previous.sample, item.trace)
        if is_masked(item.case.input) and not item.case.is_intact:
            return False
        waiting = (each for each in self._recipe.evaluators if each.name not in outcomes)
        return any(unusable_for(each, masked - {"reference", "metadata"}) for each in waiting)

    async def _answer(self, target: Target, item: Item, save: Save) -> tuple[Result, Trace]:
        async with app_within_budget() as billed:
            result, traces = await self._infer(target, item)
            usage = Usage()
            add_model_calls(usage, traces, self._recipe.prices)
            # An app that shows no model calls may still have made some.
            result.app_cost = usage.cost if usage.calls else None
            save(result, traces, usage)
            if usage.calls:
                billed.add(usage)
        return result, traces[-1]

    async def _judge(self, result: Result, trace: Trace | None, outcomes: Outcomes) -> None:
        calibrations, earlier = self._recipe.calibrations, set(outcomes)
        usage = Usage()
        self.at_judge += 1
        try:
            async with self._turns_at_the_judge:  # No time limit runs during this wait.
                with metered(usage):
                    await self._scorer.score_judged(result.sample, trace, outcomes)
        finally:
            self.at_judge -= 1
            self._add_judge_cost(result, usage)
            for evaluator in self._recipe.evaluators:
                if evaluator.name in calibrations and evaluator.name in outcomes.keys() - earlier:
                    apply_calibration(
                        calibrations[evaluator.name], evaluator, outcomes[evaluator.name]
                    )

    def _add_judge_cost(self, result: Result, usage: Usage) -> None:
        """It adds to a simulated user's. A remote judge that reports nothing has no known cost."""
        recipe = self._recipe
        is_free = all(judge.is_local for judge in recipe.judges.values())
        has_simulator = recipe.target and is_simulated(result.sample.input, recipe.target)
        if usage.cost is None or (has_simulator and result.judge_cost is None):
            result.judge_cost = None
        elif usage.calls or usage.cached or is_free:
            result.judge_cost = (result.judge_cost or 0) + usage.cost

    async def _infer(self, target: Target, item: Item) -> tuple[Result, list[Trace]]:
        recipe, case, traces = self._recipe, item.case, []
        simulator = Simulator(recipe.simulator)
        self.in_app += 1
        earlier_model = run_model.set(recipe.model)
        try:
            for _ in range(recipe.retries + 1):
                trace = await infer(target, case.input, recipe.context, self._deadlines, simulator)
                traces.append(trace)
                if trace.root.error is None:
                    break
        finally:
            self.in_app -= 1
            run_model.reset(earlier_model)
        sample = Sample(case.id or "", case.input, reference=case.reference, repeat=item.repeat)
        sample.tags, sample.metadata = case.tags, case.metadata
        recipe.extractors.fill(sample, trace)
        sample.is_intact = is_masked(sample) and not is_masked(case)  # The answer is still whole.
        # The time between turns is the simulated user's, not the app's.
        turns = turn_traces(trace).values()
        seconds = sum(turn.root.seconds for turn in turns) if turns else trace.root.seconds
        result = Result(item.position, sample, pending=True, seconds=seconds)
        result.judge_cost = simulator.usage.cost if simulator.usage.calls else None
        return result, traces


def sample_of(item: Item) -> Sample:
    sample = Sample.of(item.case, item.repeat)
    if sample.error is None and sample.output is ABSENT:
        sample.error = "The row has no output."
    return sample


def _kept_outcomes(result: Result) -> Outcomes:
    """Errors are tried again."""
    outcomes: Outcomes = {}
    for outcome in result.outcomes:
        if outcome.state != "errored":
            outcomes.setdefault(outcome.evaluator, []).append(outcome)
    return outcomes


@asynccontextmanager
async def open_pipeline(recipe: Recipe) -> AsyncIterator[Pipeline]:
    try:
        if recipe.target:
            recipe.target.load()
        with Deadlines(recipe.timeout) as deadlines, following_work():
            yield Pipeline(recipe, deadlines)
    finally:
        for judge in {id(judge): judge for judge in recipe.judges.values()}.values():
            await judge.aclose()
        if recipe.target:
            await recipe.target.aclose()
