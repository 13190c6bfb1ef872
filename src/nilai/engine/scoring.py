"""Runs the evaluators on a sample or a conversation.

Whatever an evaluator does, the case gets an outcome from it. In a conversation, an evaluator that
reads `turns` sees the whole of it, and any other sees each turn.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import CoroutineType
from typing import Any

from nilai.blocking import in_thread
from nilai.engine.timeouts import Deadlines, TimedOut
from nilai.errors import JudgeError, NilaiError, Skip, StopRun, describe
from nilai.evaluators.arguments import Arguments
from nilai.evaluators.case_judge import BlockingJudge, CaseJudge, SharedCalls
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.turns import split_turns, worst_turn
from nilai.judge.protocol import Answer, Judge
from nilai.records import Outcome, Sample, Trace
from nilai.targets.loading import where_raised
from nilai.values import plain
from nilai.versions.files import reader

Outcomes = dict[str, list[Outcome]]
"""What is known so far about one case, by evaluator."""

_Stage = Callable[[Sample, Trace | None, Outcomes], Awaitable[None]]


def explain(error: BaseException) -> str:
    """An error in the user's code, with the line that raised it."""
    place = "" if isinstance(error, NilaiError) else where_raised(error)
    return str(plain(describe(error) + place))


class Scorer:
    """`judges` has the judge of each evaluator that reads one.

    Scoring has two stages, so that a case can leave the app's slot while it waits for a judge.
    Each stage adds to `outcomes`, and passes over the evaluators that have an entry there.
    """

    def __init__(
        self, evaluators: Sequence[Evaluator], judges: Mapping[str, Judge], deadlines: Deadlines
    ) -> None:
        self._evaluators = {evaluator.name: evaluator for evaluator in evaluators}
        self._judges, self._deadlines = judges, deadlines
        self._arguments = {evaluator.name: Arguments(evaluator) for evaluator in evaluators}
        self._judged = [evaluator for evaluator in evaluators if evaluator.name in judges]
        unjudged = [evaluator for evaluator in evaluators if evaluator.name not in judges]
        self._blocking = [evaluator for evaluator in unjudged if not evaluator.is_async]
        self._awaited = [evaluator for evaluator in unjudged if evaluator.is_async]
        self._loop = asyncio.get_running_loop()
        self.uses_judge = bool(self._judged)

    def in_order(self, outcomes: Outcomes) -> list[Outcome]:
        return [outcome for name in self._evaluators for outcome in outcomes.get(name, ())]

    def unscorable(self) -> Outcomes:
        """A case with no answer is counted beside every mean."""
        reason = "Not scored, because the case has an error."
        return {name: [Outcome(name, "errored", reason=reason)] for name in self._evaluators}

    async def score_unjudged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        """Add the outcomes of the evaluators that ask no judge, each within the time limit."""
        if turns := split_turns(sample, trace):
            await self._score_turns(self._run_unjudged, turns, outcomes)
        await self._run_unjudged(sample, trace, outcomes)

    async def score_judged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        """Add the outcomes of the evaluators that ask a judge. Their wait for it is not timed."""
        if turns := split_turns(sample, trace):
            await self._score_turns(self._run_judged, turns, outcomes)
        await self._run_judged(sample, trace, outcomes)

    async def _score_turns(
        self, stage: _Stage, turns: list[tuple[Sample, Trace | None]], outcomes: Outcomes
    ) -> None:
        of_whole = [name for name, evaluator in self._evaluators.items() if evaluator.scores_whole]
        left_out = {*of_whole, *outcomes}
        by_turn: list[Outcomes] = [{name: [] for name in left_out} for _ in turns]
        scoring = [stage(*turn, scored) for turn, scored in zip(turns, by_turn, strict=True)]
        await asyncio.gather(*scoring)
        for name in by_turn[0].keys() - left_out:
            direction = self._evaluators[name].direction
            outcomes[name] = worst_turn([scored[name] for scored in by_turn], direction)

    async def _run_unjudged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        # They share one thread, since the trip there costs more than most evaluators do.
        while remaining := [each for each in self._blocking if each.name not in outcomes]:
            finished: Outcomes = {}
            try:
                await self._deadlines.limit_in_thread(
                    self._score_blocking, remaining, sample, trace, finished
                )
            except TimedOut as error:
                if not finished:  # Else the one that was running has not had its full time yet.
                    outcomes[remaining[0].name] = _failure(remaining[0], error)
            finally:
                remaining.clear()
                outcomes.update(finished)
        for evaluator in self._awaited:
            if evaluator.name not in outcomes:
                outcomes[evaluator.name] = await self._within_limit(evaluator, sample, trace)

    async def _run_judged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        shared = {id(judge): SharedCalls(judge) for judge in self._judges.values()}

        async def score(evaluator: Evaluator) -> None:
            judge = CaseJudge(shared[id(self._judges[evaluator.name])])
            made = await self._within_limit(evaluator, sample, trace, judge)
            for outcome in made:
                if outcome.state == "scored":
                    _add_doubts(outcome, judge.answers)
            outcomes[evaluator.name] = made

        waiting = [each for each in self._judged if each.name not in outcomes]
        scoring = [asyncio.create_task(score(each)) for each in waiting]
        try:
            await asyncio.gather(*scoring)
        finally:
            for task in scoring:
                task.cancel()
            for calls in shared.values():
                calls.cancel()

    async def _within_limit(
        self,
        evaluator: Evaluator,
        sample: Sample,
        trace: Trace | None,
        judge: CaseJudge | None = None,
    ) -> list[Outcome]:
        async def call() -> Any:
            reader.set((evaluator.name, sample.output))
            arguments = self._arguments[evaluator.name].of(sample, trace)
            if judge:
                arguments["judge"] = judge if evaluator.is_async else BlockingJudge(judge)
            if evaluator.is_async:
                return await evaluator.function(**arguments)
            return await in_thread(lambda: evaluator.function(**arguments))

        try:
            return evaluator.outcomes(
                await self._deadlines.limit(call(), judge.is_awaited if judge else bool)
            )
        except Exception as error:
            return _failure(evaluator, error)

    def _score_blocking(
        self, evaluators: list[Evaluator], sample: Sample, trace: Trace | None, finished: Outcomes
    ) -> None:
        for evaluator in evaluators:
            reader.set((evaluator.name, sample.output))
            try:
                returned = evaluator.function(**self._arguments[evaluator.name].of(sample, trace))
                if isinstance(returned, CoroutineType):  # From a lambda around an async function.
                    returned = asyncio.run_coroutine_threadsafe(returned, self._loop).result()
                finished[evaluator.name] = evaluator.outcomes(returned)
            except BaseException as error:
                finished[evaluator.name] = _failure(evaluator, error)


def _add_doubts(outcome: Outcome, answers: Sequence[Answer]) -> None:
    """An outcome with details has said for itself whether it is uncertain."""
    outcome.escalated = any(answer.escalated for answer in answers)
    if not outcome.details:
        outcome.uncertain |= any(answer.uncertain for answer in answers)
    if not all(answer.calibrated for answer in answers):
        outcome.details = {**outcome.details, "calibrated": False}


def _failure(evaluator: Evaluator, error: BaseException) -> list[Outcome]:
    if isinstance(error, StopRun):
        raise error
    if isinstance(error, Skip):
        reason = str(error) or "The evaluator does not apply."
        return [Outcome(evaluator.name, "skipped", reason=reason)]
    outcome = Outcome(evaluator.name, "errored", reason=explain(error))
    if isinstance(error, JudgeError) and error.raw is not None:
        outcome.details = {"raw": plain(error.raw)}
    return [outcome]
