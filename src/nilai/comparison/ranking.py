"""Which of many runs is best? One table of quality, cost and latency, and what can be told."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from nilai.comparison.baseline import mismatches, scored_alike
from nilai.comparison.pairing import NONE
from nilai.comparison.quality import Quality
from nilai.errors import UsageError
from nilai.records import Result
from nilai.results.number_format import counted, money
from nilai.results.run import Displayed, Run
from nilai.stats.intervals import Interval, mean_interval
from nilai.stats.paired import ALPHA, Difference, Floats, paired_difference
from nilai.store.results import results_at

Standing = Literal["leader", "tied", "behind", "stopped", "too few cases"]


class Variant(Struct, rename="camel", kw_only=True):
    """One run. `cost` is the app's mean in US dollars, and `p50` and `p95` are its seconds."""

    run_id: str
    name: str
    values: dict[str, str]
    standing: Standing = "too few cases"
    cases: int
    quality: float | None = None
    interval: Interval | None = None
    difference: float | None = None  # From the leader, on the cases that both have.
    difference_interval: Interval | None = None
    p_value: float | None = None  # Before the correction for the number of variants.
    cost: float | None = None
    p50: float | None = None
    p95: float | None = None
    metrics: dict[str, float | None] = {}


class Factor(Struct, rename="camel", kw_only=True):
    """`quality` is each value's, best first. `effect` is the gap from the first to the last."""

    name: str
    quality: dict[str, float]
    effect: float
    interval: Interval
    is_clear: bool
    cases: int


def rank_runs(
    runs: Sequence[Run], metric: str | None = None, *, allow_mismatch: bool = False
) -> "Ranking":
    for run_id, count in Counter(run.id for run in runs).items():
        if count > 1:
            raise UsageError(f"Run {run_id} is named twice. Name each run once.")
    if not allow_mismatch:
        last = runs[-1]
        runs = [scored_alike(run, last.record.spec, last.id) for run in runs]
    return Ranking(runs, metric)


class Ranking(Displayed):
    """`variants` are in the order of the runs. `best` has the ids of the leader and those tied."""

    def __init__(self, runs: Sequence[Run], metric: str | None = None) -> None:
        self.runs = list(runs)
        quality = self._quality = Quality(runs, metric)
        self.metrics = quality.metrics
        self.direction = "higher" if quality.sign > 0 else "lower"
        self.is_share = quality.is_share
        self.paired = len(quality.largest)
        rows = zip(runs, _names(runs), quality.values, strict=True)
        self.variants = [self._variant(*row) for row in rows]
        self.leader = self._find_leader()
        best = [each for each in self.ranked if each.standing in ("leader", "tied")]
        self.best = [each.run_id for each in best]
        priced = [each for each in best if each.cost is not None]
        self.cheapest = min(priced, key=lambda each: each.cost or 0, default=None)
        self._unpriced = len(best) - len(priced)
        self.factors = self._factors()

    def _variant(self, run: Run, name: str, values: Floats) -> Variant:
        scores, spec = values[~np.isnan(values)].tolist(), run.record.spec
        variant = Variant(run_id=run.id, name=name, values=spec.variant, cases=len(scores))
        variant.metrics = {name: each.mean for name, each in run.metrics.items()}
        if scores:
            variant.quality = float(np.nanmean(values))
            variant.interval = mean_interval(scores, is_quantity=not self.is_share)
        if cost := run.summary.cost:
            variant.cost = cost.mean
        if latency := run.summary.latency:
            variant.p50, variant.p95 = latency.p50, latency.p95
        if spec.dropped:
            variant.standing = "stopped"
        return variant

    def _find_leader(self) -> Variant | None:
        """Also gives the others their standing. A run with under half of the cases has none."""
        values, variants = self._quality.values, self.variants
        most = max(1, *(each.cases for each in variants))
        rows = [
            row
            for row, each in enumerate(variants)
            if each.standing != "stopped" and each.cases * 2 >= most
        ]
        if not rows:
            return None
        is_shared = ~np.isnan(values[rows]).any(axis=0)
        means = np.nanmean(values[rows][:, is_shared] if is_shared.any() else values[rows], axis=1)
        first = rows[int(np.argmax(self._quality.sign * means))]
        # The leader is picked by the same scores, so every pair of variants counts as a test.
        level = ALPHA / max(1, comb(len(variants), 2))
        for row, variant in enumerate(variants):
            found = self._difference(values[first], values[row])
            if found is None or row == first:
                continue
            variant.difference, variant.p_value = found.mean, found.p_value
            variant.difference_interval = found.interval
            if row in rows and found.pairs * 2 >= variant.cases:
                is_behind = found.p_value < level and self._quality.sign * found.mean < 0
                variant.standing = "behind" if is_behind else "tied"
        variants[first].standing = "leader"
        return variants[first]

    def _difference(self, before: Floats, after: Floats) -> Difference | None:
        both = ~np.isnan(before) & ~np.isnan(after)
        if not both.any():
            return None
        return paired_difference(before[both], after[both], is_quantity=not self.is_share)

    @property
    def ranked(self) -> list[Variant]:
        """The leader first, and then by standing and quality."""
        standings = ["leader", "tied", "behind", "stopped", "too few cases"]

        def rank(variant: Variant) -> tuple[int, float]:
            return standings.index(variant.standing), -self._quality.sign * (variant.quality or 0)

        return sorted(self.variants, key=rank)

    def _factors(self) -> list[Factor]:
        names = dict.fromkeys(name for variant in self.variants for name in variant.values)
        by_factor = {name: levels for name in names if (levels := self._levels(name))}
        tests = sum(comb(len(levels), 2) for levels in by_factor.values())
        factors = []
        for name, levels in by_factor.items():
            order = sorted(levels, key=lambda level: -self._quality.sign * levels[level].mean())
            if found := self._difference(levels[order[-1]], levels[order[0]]):
                factor = Factor(
                    name=name,
                    quality={level: float(levels[level].mean()) for level in order},
                    effect=found.mean,
                    interval=found.interval,
                    is_clear=found.p_value < ALPHA / tests,
                    cases=found.pairs,
                )
                factors.append(factor)
        return sorted(factors, key=lambda factor: -abs(factor.effect))

    def _levels(self, factor: str) -> dict[str, Floats]:
        """Each value's quality on each case, averaged over the settings of the other factors.

        Only settings and cases that every value has are used, so that like is set against like.
        """
        settings: dict[frozenset[tuple[str, str]], dict[str, int]] = defaultdict(dict)
        for row, variant in enumerate(self.variants):
            if factor in variant.values and variant.cases:
                others = frozenset(item for item in variant.values.items() if item[0] != factor)
                settings[others][variant.values[factor]] = row
        levels = list(dict.fromkeys(level for rows in settings.values() for level in rows))
        whole = [rows for rows in settings.values() if len(rows) == len(levels)]
        if len(levels) < 2 or not whole:
            return {}
        values = self._quality.values[[[rows[level] for rows in whole] for level in levels]]
        is_shared = ~np.isnan(values).any(axis=(0, 1))
        if not is_shared.any():
            return {}
        return dict(zip(levels, values[:, :, is_shared].mean(axis=1), strict=True))

    @property
    def headline(self) -> str:
        if self.leader is None:
            return "The runs have no quality scores to rank."
        standings = Counter(variant.standing for variant in self.variants)
        if tied := standings["tied"]:
            return f"{self.leader.name} leads, but {counted(tied, 'other')} cannot be told from it."
        if standings["too few cases"] or len(self.variants) == 1:
            return f"{self.leader.name} leads among those with enough scored cases."
        return f"{self.leader.name} is clearly the best."

    @property
    def on_price(self) -> str | None:
        """Which of the best costs least."""
        leader, cheapest = self.leader, self.cheapest
        if leader is None or len(self.best) < 2:
            return None
        if cheapest is None:
            return "Their cost is unknown, so none can be called the cheapest."
        among = "with a known price" if self._unpriced else "of those"
        sentence = f"The cheapest {among} is {cheapest.name}, at {money(cheapest.cost)} a case"
        if leader.cost and cheapest.cost is not None and cheapest.cost < leader.cost:
            return f"{sentence} against the leader's {money(leader.cost)}."
        return f"{sentence}."

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys([*self._notes_on_scoring(), *self._notes_on_runs()]))

    def _notes_on_scoring(self) -> Iterator[str]:
        for run in self.runs:
            for reason in mismatches(run.record.spec, self.runs[-1].record.spec):
                yield f"Compared although {reason}. That alone may explain a difference."
        if left_out := self._quality.left_out:
            names = ", ".join(left_out)
            yield f"Quality leaves out {names}, for lack of a pass rule. --metric ranks by one."
        if self._quality.largest.units < self.paired:
            distinct = counted(self._quality.largest.units, "distinct case")
            yield f"Identical cases count once, so the figures rest on {distinct}."

    def _notes_on_runs(self) -> Iterator[str]:
        rows = zip(
            self.runs, self.variants, self._quality.sides, self._quality.partners, strict=True
        )
        for run, variant, side, partners in rows:
            name, summary = variant.name, run.summary
            if summary.unfinished and variant.standing != "stopped":
                yield f"{name} is unfinished, with {summary.unfinished:,} to go."
            if errors := summary.inference_errors:
                yield f"{name} gave no answer {counted(errors, 'time')}, which counts as worst."
            if errors := summary.errored_cases - summary.inference_errors:
                yield f"{name} has {counted(errors, 'case')} on which an evaluator errored."
            if alone := len(side) - int((partners != NONE).sum()):
                yield f"{name} has {counted(alone, 'case')} that the largest run lacks, left out."
            for gate in run.gates if run.id in self.best else ():
                if not gate.passed:
                    yield f"{name} fails the gate {gate.gate}: {gate.reason}."

    def grid(self, offset: int = 0, limit: int = 20) -> list[list[Result | None]]:
        """A row for each case, with each variant's result: its first repeat, or None."""
        columns = []
        for side, partners in zip(self._quality.sides, self._quality.partners, strict=True):
            cases = partners[offset : offset + limit]
            positions = side.first_positions[cases[cases != NONE]].tolist()
            results = iter(results_at(side.run.store, side.run.id, positions))
            columns.append([None if case == NONE else next(results) for case in cases])
        return [list(row) for row in zip(*columns, strict=True)]

    def to_json(self) -> dict[str, Any]:
        return {
            "variants": self.variants,
            "best": self.best,
            "leader": self.leader and self.leader.run_id,
            "cheapest": self.cheapest and self.cheapest.run_id,
            "rankedBy": self.metrics,
            "factors": self.factors,
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        return Displayed._tables_of(self, "terminal")


def _names(runs: Sequence[Run]) -> list[str]:
    """What tells each run from the others, in the user's words if there are any."""
    specs = [run.record.spec for run in runs]
    names = [
        spec.label or " ".join(map("=".join, spec.variant.items())) or spec.target for spec in specs
    ]
    uses = Counter(names)
    return [
        name if name and uses[name] == 1 else " ".join(filter(None, (name, run.id)))
        for name, run in zip(names, runs, strict=True)
    ]
