"""The geometry of the charts. Places are percentages of the plot, so a chart fits any width."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from nilai.results.number_format import counted, number, span
from nilai.results.run import Run
from nilai.store.watches import Point


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, values: Iterable[float]) -> "Scale":
        """From 0 to 1 if that holds them all, so that a small change looks small."""
        known = list(values) or [0.0]
        return cls(0, 1) if min(known) >= 0 and max(known) <= 1 else cls(min(0, *known), max(known))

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


def trend(runs: Sequence[Run], metric: str) -> Line:
    """The metric's mean and interval in each run that has it, given oldest first."""
    having = [
        (run, found)
        for run in runs
        if (found := run.metrics.get(metric)) and found.mean is not None
    ]
    ranges = [found.interval or (found.mean or 0.0,) * 2 for _, found in having]
    scale = Scale.around(found.mean or 0.0 for _, found in having)
    scale = scale if scale == (0, 1) else Scale.around(end for ends in ranges for end in ends)
    dots, basis_before = [], None
    for place, ((run, found), ends) in enumerate(zip(having, ranges, strict=True)):
        spec = run.record.spec
        scoring = [
            (info.identity, info.judge_identity)
            for info in spec.evaluators
            if metric.startswith(info.name)
        ]
        basis = (spec.cases_digest, scoring)
        title = f"{spec.label or run.id}: {number(found.mean)} ({span(found.interval)}), {found.scored:,} scored"
        y, top, bottom = (100 - scale.at(value) for value in (found.mean or 0.0, ends[-1], ends[0]))
        x = round(100 * (place + 0.5) / len(having), 2)
        dots.append(
            Dot(
                x,
                y,
                top,
                bottom,
                title,
                run.id,
                not run.is_sound,
                place > 0 and basis != basis_before,
            )
        )
        basis_before = basis
    first, last = (moment(having[end][0].record.created) if having else "" for end in (0, -1))
    return Line(scale, dots, first, last)


def timeline(points: Sequence[Point]) -> Line:
    """A watched metric. A stretch in which nothing was scored lies on the floor, marked if it had errors."""
    scale = Scale.around(point.mean for point in points if point.mean is not None)
    times, dots, last_was_gap = Scale(points[0].time, points[-1].time), [], False
    for point in points:
        if point.mean is not None or point.errored:
            y = 100 if point.mean is None else 100 - scale.at(point.mean)
            counts = f"{point.scored:,} scored, {counted(point.errored, 'error')}"
            title = f"{moment(point.time)}: {number(point.mean)}, {counts}"
            is_gap = point.mean is None or last_was_gap
            dots.append(
                Dot(
                    2 + 0.96 * times.at(point.time), y, y, y, title, None, point.errored > 0, is_gap
                )
            )
            last_was_gap = point.mean is None
    return Line(scale, dots, moment(points[0].time), moment(points[-1].time))


def moment(seconds: float) -> str:
    """Local time, with the year only if it is not this one."""
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A trace from elsewhere may claim any time.
        return "unknown"
    return f"{when.day} {when:%b}{'' if when.year == datetime.now().year else f' {when.year}'}, {when:%H:%M}"
