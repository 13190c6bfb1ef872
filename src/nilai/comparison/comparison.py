"""Did the change make it better? Two runs, paired case by case."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from nilai.comparison.baseline import mismatches, scored_alike
from nilai.comparison.changes import MetricChange, MetricTest, add_doubts, decide
from nilai.comparison.pairing import Cases, Indices, Pairing
from nilai.comparison.ranking import Ranking
from nilai.errors import UsageError, nearest_hint
from nilai.records import Result
from nilai.results.gates import GateResult, unsoundness
from nilai.results.number_format import counted, decimals_for, mean, signed, span
from nilai.results.run import Displayed, Run
from nilai.run_records import metric_name
from nilai.stats.paired import Floats
from nilai.values import clip

Kind = Literal["worse", "unscored", "better", "same"]

KINDS: tuple[Kind, ...] = ("worse", "unscored", "better", "same")

_IDS_SHOWN = 5
_CASES_IN_JSON = 100
# The cases behind a verdict come before those that moved on a metric by chance.
_VERDICT_WEIGHT = 3


@dataclass
class CaseChange:
    """With repeats, the two results are those that show the change best."""

    case_id: str
    kind: Kind
    baseline: Result
    candidate: Result
    metrics: list[str]


def compare_runs(baseline: Run, candidate: Run, *, allow_mismatch: bool = False) -> "Comparison":
    if not allow_mismatch:
        baseline = scored_alike(baseline, candidate.record.spec, candidate.id)
    return Comparison(baseline, candidate)


class Comparison(Displayed):
    """`metrics` has the quality metrics, then tokens, time and cost, which decide no verdict."""

    def __init__(self, baseline: Run, candidate: Run) -> None:
        self.baseline, self.candidate = baseline, candidate
        self.mismatches = mismatches(baseline.record.spec, candidate.record.spec)
        pairing = self._pairing = Pairing(baseline, candidate)
        self.paired = len(pairing.new_cases)
        self._quality: dict[str, MetricTest] = {}
        self._budgets: dict[str, MetricTest] = {}
        spending: dict[str, MetricTest] = {}
        for name, is_spent in _shared_metrics(baseline, candidate).items():
            test = MetricTest(pairing, name)
            test.change.is_spending = is_spent
            (spending if is_spent else self._quality)[name] = test
            if is_spent and name in baseline.metrics and baseline.metrics[name].verdicts:
                self._budgets[name] = MetricTest(pairing, name, by_verdicts=True)
        for tests in (self._quality, self._budgets, spending):
            decide(list(tests.values()))
        for tests in (self._quality, self._budgets):
            add_doubts(list(tests.values()), candidate.record.spec.max_skipped)
        self._tests = self._quality | spending
        self.metrics = {name: test.change for name, test in self._tests.items()}

        before, after = pairing.sides
        old = _unanswered(before)[before.unit_of_case[pairing.old_cases]]
        new = _unanswered(after)[after.unit_of_case[pairing.new_cases]]
        self._is_newly_unanswered = new > old
        self.newly_unanswered = int(self._is_newly_unanswered.sum())
        self._gains, self._kinds = self._overall(has_no_answer=(old == 1) | (new == 1))
        counts = np.bincount(self._kinds, minlength=len(KINDS)).tolist()
        self.counts: dict[str, int] = dict(zip(KINDS, counts, strict=True))

    def _overall(self, has_no_answer: Any) -> tuple[Floats, Indices]:
        """Each pair's gain and kind. No gain on one metric hides a loss on another."""
        places = self._pairing.place_of_pair
        total, losses = np.zeros(self.paired), np.zeros(self.paired)
        is_unscored, has_score = has_no_answer, np.full(self.paired, not self._quality)
        for test in self._quality.values():
            weight = _VERDICT_WEIGHT if test.change.verdict == "worse" else 1
            gains = weight * test.gains[places]
            total += gains
            losses += np.minimum(gains, 0)
            is_unscored |= test.is_unscored[places]
            has_score |= test.is_scored[places]
        gains = np.where(losses < 0, losses, total)
        return gains, _kinds(gains, is_unscored | ~has_score)

    @cached_property
    def only_in_baseline(self) -> list[str]:
        return self._pairing.sides[0].ids(self._pairing.only_before)

    @cached_property
    def only_in_candidate(self) -> list[str]:
        return self._pairing.sides[1].ids(self._pairing.only_after)

    @cached_property
    def ranking(self) -> Ranking:
        """The two runs in the table that more runs would get."""
        return Ranking([self.baseline, self.candidate])

    def __getitem__(self, metric: str) -> MetricChange:
        return self._test(metric).change

    def _test(self, metric: str) -> MetricTest:
        name = metric_name(metric, self._tests)
        if name not in self._tests:
            hint = nearest_hint(name, self._tests)
            raise UsageError(f"The runs share no metric {metric!r}. {hint}")
        return self._tests[name]

    def _having(self, verdict: str) -> list[str]:
        return [name for name, test in self._quality.items() if test.change.verdict == verdict]

    @property
    def verdict(self) -> str:
        """On quality alone."""
        if self._having("worse"):
            return "mixed" if self._having("better") else "worse"
        return next(filter(self._having, ("better", "no clear change")), "not comparable")

    @property
    def over_budget(self) -> list[str]:
        """The metrics of spending on which clearly more cases are over their budget."""
        return [name for name, test in self._budgets.items() if test.change.verdict == "worse"]

    @property
    def doubts(self) -> list[str]:
        """Each reason why a regression cannot be ruled out."""
        names: dict[str, list[str]] = {}
        for name, test in (self._quality | self._budgets).items():
            if test.change.doubt:
                names.setdefault(test.change.doubt, []).append(name)
        return [f"on {', '.join(each)}, {doubt}" for doubt, each in names.items()]

    @property
    def headline(self) -> str:
        if not self.paired:
            if self._pairing.changed:
                return "The runs share no case: the same ids have other inputs or references."
            return "The runs share no case id."
        ways = [way for way in ("worse", "better") if self._having(way)]
        clauses = [f"{way} on {', '.join(self._having(way))}" for way in ways]
        if clauses:
            headline = f"The candidate is {'; '.join(clauses)}"
        elif self.verdict == "no clear change":
            headline = "No clear change"
        else:
            return "The runs have no quality scores to compare."
        if self.over_budget:
            return f"{headline}, and more cases are over budget on {', '.join(self.over_budget)}."
        if self.doubts and not self._having("worse"):
            return f"{headline}, but there is too little evidence to rule out a regression."
        return f"{headline}."

    @property
    def gate(self) -> GateResult:
        """What --fail-on-regression tests. It passes only on evidence."""
        headline = self.headline[0].lower() + self.headline[1:-1]
        unsound = unsoundness(self.candidate.summary, self.candidate.record.spec.max_errors)
        has_budgets = any(test.change.paired for test in self._budgets.values())
        if unsound or self._having("worse") or not self.paired:
            passed, reason = False, unsound or headline
        elif self.over_budget:
            passed, reason = False, f"more cases are over budget on {', '.join(self.over_budget)}"
        elif self.doubts:
            passed, reason = False, f"too little evidence: {'; '.join(self.doubts)}"
        elif self.verdict == "not comparable" and has_budgets:
            passed, reason = True, "no clear change against the budgets"
        else:
            passed, reason = self.verdict != "not comparable", headline
        return GateResult("no regression", passed, None, reason)

    @property
    def notes(self) -> list[str]:
        return [*self._notes_on_scoring(), *self._notes_on_cases()]

    def _notes_on_scoring(self) -> Iterator[str]:
        for reason in self.mismatches:
            yield f"Compared although {reason}. That alone may explain a difference."
        runs = {"baseline": self.baseline, "candidate": self.candidate}
        shared = _evaluators(self.baseline) & _evaluators(self.candidate)
        for role, run in runs.items():
            infos = [info for info in run.record.spec.evaluators if info.name in shared]
            if unknown := [info.name for info in infos if not info.identity]:
                names = ", ".join(unknown)
                yield f"The {role} does not say which judge or evaluator version scored {names}."
            if own := _evaluators(run) - shared:
                yield f"Only the {role} has {', '.join(sorted(own))}."
            if run.summary.unfinished:
                yield f"The {role} is unfinished, with {run.summary.unfinished:,} to go."

    def _notes_on_cases(self) -> Iterator[str]:
        pairing, then, now = self._pairing, self.baseline.record.spec, self.candidate.record.spec
        for doubt in self.doubts if self.paired else ():
            yield f"Too little evidence: {doubt}."
        if now.subset:
            yield f"The candidate ran only a subset ({now.subset}), and says nothing of the rest."
        if now.subset and "--failed" in now.subset:
            yield "Cases that are chosen for failing often pass by chance. Run all before you ship."
        if len(pairing.only_before) and not pairing.is_subset:
            yield _left_out("baseline", pairing.sides[0], pairing.only_before)
        if len(pairing.only_after):
            yield _left_out("candidate", pairing.sides[1], pairing.only_after)
        if pairing.changed:
            changed = counted(pairing.changed, "id")
            yield f"Under {changed}, the runs have different cases, which are not paired."
        if self.doubts and (len(pairing.only_before) or len(pairing.only_after)):
            yield "If you changed the cases on purpose, make a new baseline with them."
        if pairing.distinct_pairs < self.paired:
            distinct = counted(pairing.distinct_pairs, "distinct case")
            yield f"Identical cases count once, so the tests rest on {distinct}."
        if self.newly_unanswered:
            yield f"The app newly errors on {counted(self.newly_unanswered, 'case')}."
        if then.dataset_id == now.dataset_id and then.dataset_version != now.dataset_version:
            yield f"The dataset went from version {then.dataset_version} to {now.dataset_version}."

    def cases(
        self, kind: Kind | None = None, metric: str | None = None, offset: int = 0, limit: int = 20
    ) -> list[CaseChange]:
        """In the order of KINDS, with the largest changes first."""
        gains, kinds = self._gains, self._kinds
        if metric is not None:
            test, places = self._test(metric), self._pairing.place_of_pair
            gains = test.gains[places]
            kinds = _kinds(gains, ~test.is_scored[places] | test.is_unscored[places])
        found: list[CaseChange] = []
        for each in KINDS if kind is None else [kind]:
            pairs = np.flatnonzero(kinds == KINDS.index(each))
            if offset < len(pairs) and len(found) < limit:
                urgency = self._is_newly_unanswered if each == "unscored" else np.abs(gains)
                chosen = _most_first(pairs, urgency)[offset : offset + limit - len(found)]
                found += [self._case(pair, each) for pair in chosen.tolist()]
            offset = max(0, offset - len(pairs))
        return found

    def _case(self, pair: int, kind: Kind) -> CaseChange:
        pairing, (before, after) = self._pairing, self._pairing.sides
        old = sorted(before.results(pairing.old_cases[pair]), key=badness)
        new = sorted(after.results(pairing.new_cases[pair]), key=badness)
        place = pairing.place_of_pair[pair]
        tests = self._quality.items()
        moved = [name for name, test in tests if test.gains[place] or test.is_unscored[place]]
        shown = (old[0], new[-1]) if kind in ("worse", "unscored") else (old[-1], new[0])
        return CaseChange(new[0].sample.case_id, kind, *shown, moved)

    def to_json(self) -> dict[str, Any]:
        worst = _most_first(np.flatnonzero(self._gains < 0), -self._gains)[:_CASES_IN_JSON]
        return {
            "baseline": self.baseline.id,
            "candidate": self.candidate.id,
            "verdict": self.verdict,
            "paired": self.paired,
            "metrics": self.metrics,
            "overBudget": self.over_budget,
            "cases": self.counts,
            "worstCases": self._pairing.sides[1].ids(self._pairing.new_cases[worst]),
            "onlyInBaseline": self.only_in_baseline,
            "onlyInCandidate": self.only_in_candidate,
            "variants": self.ranking.variants,
            "best": self.ranking.best,
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        lines = [f"{self.headline} ({counted(self.paired, 'paired case')})"]
        for name, change in self.metrics.items():
            places = decimals_for(change.interval)
            means = f"{mean(change.baseline, places)} -> {mean(change.candidate, places)}"
            interval = span(change.interval, places, sign=True)
            figures = f"{means}, {signed(change.difference, places)} ({interval})"
            lines.append(f"  {name}: {figures}, {change.verdict}. {change.advice or ''}".rstrip())
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])


def _evaluators(run: Run) -> set[str]:
    return {scores.info.name for scores in run.sheet.metrics.values()}


def _shared_metrics(baseline: Run, candidate: Run) -> dict[str, bool]:
    """Each score of the evaluators that both runs have, and whether it is one of spending."""
    shared = _evaluators(baseline) & _evaluators(candidate)
    runs = (candidate, baseline)
    infos = [(name, each.info) for run in runs for name, each in run.sheet.metrics.items()]
    scored = {name for run in runs for name, each in run.metrics.items() if each.scored}
    scoring = {info.name for name, info in infos if name in scored}
    spent = {name for name, info in infos if info.is_spending}
    # An evaluator that scored nothing in either run is one metric.
    return {
        name: name in spent
        for name, info in infos
        if info.name in shared and (name in scored or info.name not in scoring)
    }


def _unanswered(cases: Cases) -> Floats:
    return cases.means(np.frombuffer(cases.sheet.unanswered, np.bool_))


def _kinds(gains: Floats, is_unscored: Any) -> Indices:
    """As places in KINDS."""
    return np.select([gains < 0, is_unscored, gains > 0], [0, 1, 2], 3)


def _most_first(pairs: Indices, amounts: Any) -> Indices:
    return pairs[np.argsort(-amounts[pairs].astype(float), kind="stable")]


def _left_out(role: str, side: Cases, cases: Indices) -> str:
    listed = ", ".join(clip(case_id, 40) for case_id in side.ids(cases[:_IDS_SHOWN]))
    more = f" and {len(cases) - _IDS_SHOWN:,} more" if len(cases) > _IDS_SHOWN else ""
    return f"{counted(len(cases), 'case')} only in the {role}, and left out: {listed}{more}."


def badness(result: Result) -> tuple[bool, int]:
    troubles = [each.passed is False or each.state != "scored" for each in result.outcomes]
    return result.errored, sum(troubles)
