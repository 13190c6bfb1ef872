"""The judge's preference between the answers of two runs.

Judges favour one place, so each pair is asked in both orders.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from os import fspath
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from nilai.blocking import run_blocking
from nilai.comparison.pairing import Pairing
from nilai.engine.masked import masked_fields, why_unusable
from nilai.errors import JudgeError, RemoteError, UsageError
from nilai.evaluators.builtin.agents import transcript
from nilai.evaluators.builtin.judged import Exchange, passages_of
from nilai.evaluators.turns import split_turns
from nilai.formats.disk import FilePath
from nilai.judge.protocol import Judge, Question, metered
from nilai.project import Project
from nilai.records import ABSENT, Sample, Usage
from nilai.results.run import Run
from nilai.stats.intervals import mean_interval, mean_of
from nilai.store.results import results_at

Winner = Literal["baseline", "candidate", "tie"]

CRITERION = "Which answer is more correct and more helpful? Length alone is no merit."
OPTIONS = {
    "first": "The first answer is better.",
    "second": "The second answer is better.",
    "tie": "Neither is better.",
}

_POINTS = {"candidate": 1.0, "tie": 0.5, "baseline": 0.0}


class Choice(NamedTuple):
    winner: Winner
    follows_order: bool = False  # The judge picked the same place in both orders.
    reason: str | None = None


async def choose(
    judge: Judge, baseline: Sample, candidate: Sample, criterion: str, use_reference: bool
) -> Choice:
    """An answer wins only if it wins in one order and does not lose in the other."""
    if baseline.output == candidate.output:
        return Choice("tie", reason="The answers are the same.")
    shared: dict[str, Any] = {}
    if not split_turns(candidate, None):
        shared["question"] = Exchange(_given(candidate.input), "").question
    passages = {*passages_of(baseline.context or ()), *passages_of(candidate.context or ())}
    if context := sorted(passages):
        shared["context"] = context
    if use_reference and candidate.reference is not ABSENT:
        shared["reference"] = candidate.reference
    old, new = _shown(baseline), _shown(candidate)
    question = {"better": Question.choice(criterion, OPTIONS)}
    forward, backward = await asyncio.gather(
        judge.ask({**shared, "first answer": old, "second answer": new}, question),
        judge.ask({**shared, "first answer": new, "second answer": old}, question),
    )
    there, back = forward["better"], backward["better"]
    leans = {"first": -1, "tie": 0, "second": 1}
    lead = leans[there.choice] - leans[back.choice]
    winner: Winner = "tie"
    if lead:
        winner = "candidate" if lead > 0 else "baseline"
    return Choice(
        winner,
        there.choice == back.choice != "tie",
        there.reason and f"With the baseline first: {there.reason}",
    )


def _why_masked(sample: Sample, use_reference: bool) -> str | None:
    shown = {"input", "output", "context", *(["reference"] if use_reference else [])}
    masked = shown & masked_fields(sample, None)
    return why_unusable(min(masked)) if masked else None


def _given(value: Any) -> Any:
    return None if value is ABSENT else value


def _shown(sample: Sample) -> Any:
    turns = [turn for turn, _ in split_turns(sample, None)]
    return transcript(turns) if turns else Exchange(None, sample.output).answer


class CasePreference(Struct, rename="camel", omit_defaults=True):
    """`winner` is "baseline", "candidate" or "tie", or None with the error as the reason."""

    test_case_id: str
    winner: str | None
    repeat: int = 0
    follows_order: bool = False
    reason: str | None = None


class Preference(Struct, rename="camel", kw_only=True):
    """`win_rate` is the candidate's, with a tie as half a win and a case's repeats as one case."""

    baseline: str
    candidate: str
    verdict: str
    win_rate: float | None
    interval: tuple[float, float] | None
    wins: int
    losses: int
    ties: int
    follows_order: int
    errored: int
    unmatched: int
    usage: Usage
    cases: list[CasePreference]


def prefer(
    baseline: Run | str,
    candidate: Run | str = "latest",
    *,
    judge: str | Judge | None = None,
    criterion: str = CRITERION,
    use_reference: bool = False,
    store: FilePath | None = None,
) -> Preference:
    """Ask the judge, case by case and in both orders, which run answered better."""
    with Project(store=store and fspath(store)) as project:
        if isinstance(baseline, Run):
            project.store = baseline.store
        return run_blocking(
            Contest(project, baseline, candidate, judge).decide(criterion, use_reference)
        )


class Contest:
    def __init__(
        self, project: Project, baseline: Run | str, candidate: Run | str, judge: str | Judge | None
    ) -> None:
        runs = (
            run if isinstance(run, Run) else Run.of(project.store, run)
            for run in (baseline, candidate)
        )
        self.baseline, self.candidate = runs
        if self.baseline.id == self.candidate.id:
            raise UsageError(
                f"Both are run {self.baseline.id}. Name two runs; nilai eval:list shows them."
            )
        self._judge = project.judge(judge or project.settings.judge)
        self.decided: list[CasePreference] = []

    async def decide(self, criterion: str, use_reference: bool) -> Preference:
        async def decide_pair(old: Sample, new: Sample) -> CasePreference:
            for side, sample in (("baseline", old), ("candidate", new)):
                if error := sample.error or _why_masked(sample, use_reference):
                    reason = f"The {side} has an error: {error}"
                    return CasePreference(new.case_id, None, new.repeat, reason=reason)
            try:
                winner, *more = await choose(self._judge, old, new, criterion, use_reference)
            except (JudgeError, RemoteError) as failure:
                return CasePreference(new.case_id, None, new.repeat, reason=str(failure))
            return CasePreference(new.case_id, winner, new.repeat, *more)  # type: ignore[arg-type]

        with metered() as usage:
            try:
                for pairs in self._batches():
                    self.decided += await asyncio.gather(*(decide_pair(*pair) for pair in pairs))
            finally:
                await self._judge.aclose()
        if not self.decided:
            raise UsageError("The two runs have no case in common. Run both on the same cases.")
        return self._preference(usage)

    def _batches(self) -> Iterator[list[tuple[Sample, Sample]]]:
        pairing = Pairing(self.baseline, self.candidate)
        before, after = pairing.sides
        repeats = chain.from_iterable(
            zip(before.positions(old), after.positions(new), strict=False)
            for old, new in zip(pairing.old_cases.tolist(), pairing.new_cases.tolist(), strict=True)
        )
        while batch := list(islice(repeats, self._judge.states_at_once)):
            olds = results_at(self.baseline.store, self.baseline.id, [old for old, _ in batch])
            news = results_at(self.candidate.store, self.candidate.id, [new for _, new in batch])
            yield [(old.sample, new.sample) for old, new in zip(olds, news, strict=True)]

    def _preference(self, usage: Usage) -> Preference:
        points: dict[str, list[float]] = {}
        for case in self.decided:
            if case.winner:
                points.setdefault(case.test_case_id, []).append(_POINTS[case.winner])
        shares = [mean_of(each) for each in points.values()]
        interval = mean_interval(shares) if shares else None
        counts = Counter(case.winner for case in self.decided)
        return Preference(
            baseline=self.baseline.id,
            candidate=self.candidate.id,
            verdict=_verdict(*interval or (0, 1)),
            win_rate=mean_of(shares) if shares else None,
            interval=interval,
            wins=counts["candidate"],
            losses=counts["baseline"],
            ties=counts["tie"],
            follows_order=sum(case.follows_order for case in self.decided),
            errored=counts[None],
            unmatched=self.baseline.record.total
            + self.candidate.record.total
            - 2 * len(self.decided),
            usage=usage,
            cases=self.decided,
        )


def _verdict(low: float, high: float) -> str:
    if low > 0.5:
        return "better"
    return "worse" if high < 0.5 else "no clear change"
