"""The geometry of the charts. Places are percentages of the plot, so a chart fits any width."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from nilai.comparison.ranking import Ranking
from nilai.results.number_format import counted, duration, money, number, span
from nilai.results.run import Run
from nilai.run_records import RunRecord
from nilai.store.watches import Point
from nilai.web.ui.standing import basis

TREND_RUNS = 30

_HEADROOM = 1.1
_STANDING_TONES = {"leader": "pass", "tied": "info"}


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, values: Iterable[float]) -> "Scale":
        """From 0 to 1 if that holds them all, so that a small change looks small."""
        known = list(values) or [0.0]
        return cls(0, 1) if min(known) >= 0 and max(known) <= 1 else cls(min(0, *known), max(known))

    @property
    def ticks(self) -> list[tuple[float, float]]:
        """The place and the value of each end and of the middle."""
        return [(0, self.low), (50, self.low / 2 + self.high / 2), (100, self.high)]

    def at(self, value: float) -> float:
        width = self.high / 2 - self.low / 2  # Halved, not to overflow.
        return round(min(100, max(0, (value / 2 - self.low / 2) / width * 100)), 2) if width else 50


class Dot(NamedTuple):
    x: float
    y: float
    top: float
    bottom: float
    title: str
    run_id: str | None = None
    has_errors: bool = False
    # Other cases or other scoring, so the step to it may mean nothing.
    is_unlike_last: bool = False


@dataclass
class Line:
    scale: Scale
    dots: list[Dot]
    first: str
    last: str


def trends(runs: Sequence[Run], like: RunRecord) -> dict[str, Line]:
    """Of the runs, given newest first, that have the same target as `like` and are at rest."""
    alike = [run for run in runs if _is_comparable(run.record, like)][:TREND_RUNS]
    names = dict.fromkeys(name for run in alike for name in run.metrics)
    lines = {name: trend(alike[::-1], name) for name in names}
    return {name: line for name, line in lines.items() if len(line.dots) > 1}


def _is_comparable(record: RunRecord, like: RunRecord) -> bool:
    spec = record.spec
    is_whole = spec.origin != "watch" and not spec.subset and not spec.experiment
    return is_whole and spec.target == like.spec.target and record.status != "running"


def trend(runs: Sequence[Run], name: str) -> Line:
    """The metric's mean and interval in each run that has it, given oldest first."""
    means = [
        (run, metric.mean, metric.interval or (metric.mean, metric.mean))
        for run in runs
        if (metric := run.metrics.get(name)) and metric.mean is not None
    ]
    scale = Scale.around(mean for _, mean, _ in means)
    if scale != (0, 1):
        scale = Scale.around(end for _, _, ends in means for end in ends)
    dots = []
    for place, (run, mean, (low, high)) in enumerate(means):
        metric, before = run.metrics[name], means[max(0, place - 1)][0]
        figures = f"{number(mean)} ({span(metric.interval)}), {metric.scored:,} scored"
        dot = Dot(
            x=round(100 * (place + 0.5) / len(means), 2),
            y=100 - scale.at(mean),
            top=100 - scale.at(high),
            bottom=100 - scale.at(low),
            title=f"{run.record.spec.label or run.id}: {figures}",
            run_id=run.id,
            has_errors=not run.is_sound,
            is_unlike_last=basis(run.record, name) != basis(before.record, name),
        )
        dots.append(dot)
    first, last = (moment(means[end][0].record.created) if means else "" for end in (0, -1))
    return Line(scale, dots, first, last)


def timeline(points: Sequence[Point]) -> Line:
    """A watched metric. A stretch with errors and no score lies on the floor."""
    scale = Scale.around(point.mean for point in points if point.mean is not None)
    times, dots, last_was_gap = Scale(points[0].time, points[-1].time), [], False
    for point in points:
        if point.mean is not None or point.errored:
            y = 100 if point.mean is None else 100 - scale.at(point.mean)
            counts = f"{point.scored:,} scored, {counted(point.errored, 'error')}"
            title = f"{moment(point.time)}: {number(point.mean)}, {counts}"
            is_gap = point.mean is None or last_was_gap
            x = 2 + 0.96 * times.at(point.time)
            dots.append(Dot(x, y, y, y, title, has_errors=point.errored > 0, is_unlike_last=is_gap))
            last_was_gap = point.mean is None
    return Line(scale, dots, moment(points[0].time), moment(points[-1].time))


class VariantDot(NamedTuple):
    number: int
    x: float
    y: float
    top: float
    bottom: float
    tone: str
    title: str
    run_id: str


@dataclass
class Scatter:
    across: str
    dots: list[VariantDot]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    note: str | None


def frontier(ranking: Ranking) -> Scatter | None:
    """Each variant's quality against its cost or, if no price is known, against its latency."""
    has_prices = any(variant.cost is not None for variant in ranking.variants)
    across, show = ("cost a case", money) if has_prices else ("median latency", duration)
    points = []
    for place, variant in enumerate(ranking.variants, 1):
        spent = variant.cost if has_prices else variant.p50
        if spent is not None and variant.quality is not None:
            ends = variant.interval or (variant.quality, variant.quality)
            points.append((place, variant, spent, variant.quality, ends))
    if not points:
        return None
    right = Scale(0, max(spent for _, _, spent, _, _ in points) * _HEADROOM)
    up = Scale(min(ends[0] for *_, ends in points), max(ends[1] for *_, ends in points))
    dots = [
        VariantDot(
            number=place,
            x=right.at(spent),
            y=100 - up.at(quality),
            top=100 - up.at(ends[1]),
            bottom=100 - up.at(ends[0]),
            tone=_STANDING_TONES.get(variant.standing, "plain"),
            title=f"{variant.name}: {number(quality)} at {show(spent)}",
            run_id=variant.run_id,
        )
        for place, variant, spent, quality, ends in points
    ]
    note = None if has_prices else "No price is known for these variants."
    if has_prices and len(points) < len(ranking.variants):
        note = "Variants with no known price or no score are left out."
    x_ticks = [(place, show(value)) for place, value in right.ticks]
    y_ticks = [(100 - place, number(value)) for place, value in up.ticks]
    return Scatter(across, dots, x_ticks, y_ticks, note)


def moment(seconds: float) -> str:
    """Local time, with the year only if it is not this one."""
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A trace from elsewhere may claim any time.
        return "unknown"
    year = "" if when.year == datetime.now().year else f" {when.year}"
    return f"{when.day} {when:%b}{year}, {when:%H:%M}"
