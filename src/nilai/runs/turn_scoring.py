"""Scores a conversation: an evaluator that reads `turns` sees the whole of it, and any other sees each turn."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence

from nilai.judge.protocol import Judge
from nilai.metrics.evaluator import Evaluator
from nilai.metrics.turns import split_turns, worst_turn
from nilai.records import Sample, Trace
from nilai.runs.deadlines import Deadlines
from nilai.runs.scoring import Outcomes, Scorer

_Stage = Callable[[Sample, Trace | None, Outcomes], Awaitable[None]]


class TurnScorer(Scorer):
    """A case that is no conversation is scored as usual."""

    def __init__(self, evaluators: Sequence[Evaluator], judges: Mapping[str, Judge], deadlines: Deadlines) -> None:
        super().__init__(evaluators, judges, deadlines)
        self._of_whole = [evaluator.name for evaluator in evaluators if "turns" in evaluator.reads]
        self._directions = {evaluator.name: evaluator.direction for evaluator in evaluators}

    async def score_unjudged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        if turns := split_turns(sample, trace):
            await self._score_turns(super().score_unjudged, turns, outcomes)
        await super().score_unjudged(sample, trace, outcomes)

    async def score_judged(self, sample: Sample, trace: Trace | None, outcomes: Outcomes) -> None:
        if turns := split_turns(sample, trace):
            await self._score_turns(super().score_judged, turns, outcomes)
        await super().score_judged(sample, trace, outcomes)

    async def _score_turns(self, stage: _Stage, turns: list[tuple[Sample, Trace | None]], outcomes: Outcomes) -> None:
        left_out = {*self._of_whole, *outcomes}  # A stage passes over the evaluators that have an entry.
        by_turn: list[Outcomes] = [{name: [] for name in left_out} for _ in turns]
        await asyncio.gather(*(stage(*turn, scored) for turn, scored in zip(turns, by_turn, strict=True)))
        for name in by_turn[0].keys() - left_out:
            outcomes[name] = worst_turn([scored[name] for scored in by_turn], self._directions[name])
