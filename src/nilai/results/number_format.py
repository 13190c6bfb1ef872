"""Numbers as people read them, the same in the terminal, in reports and in the UI."""

import math
from collections.abc import Callable

from nilai.stats.intervals import Interval
from nilai.values import decimals_keeping


def number(
    value: float | None, decimals: int = 2, verdict: Callable[[float], object] | None = None
) -> str:
    """It gets more decimals if rounding would change its `verdict`."""
    if value is None:
        return "-"
    if abs(value) >= 1e9:
        return f"{value:.3g}"
    least = 0 if abs(value) >= 1000 else decimals
    return f"{value:z,.{decimals_keeping(verdict, value, least) if verdict else least}f}"


def mean(value: float | None, decimals: int = 2) -> str:
    """0.9996 must not read as perfect."""
    return number(value, decimals, lambda shown: shown == 1)


def signed(value: float | None, decimals: int = 2) -> str:
    text = number(value, decimals)
    return f"+{text}" if value is not None and value > 0 and text.strip("0.") else text


def span(interval: Interval | None, decimals: int = 2, *, sign: bool = False) -> str:
    show = signed if sign else number
    if interval is None:
        return "-"
    return f"{show(interval[0], decimals)} to {show(interval[1], decimals)}"


def decimals_for(interval: Interval | None) -> int:
    """Enough places to tell an interval's ends apart."""
    width = 0 if interval is None else interval[1] - interval[0]
    return min(8, max(2, math.ceil(-math.log10(width / 2)))) if 1e-300 < width < 1 else 2


def percent(share: float | None) -> str:
    """Never rounds a failure away."""
    if share is None:
        return "-"
    if 0.99 < share < 1:
        return ">99%"
    return "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def money(dollars: float | None) -> str:
    """A small amount keeps two digits, so that it never reads as free."""
    if dollars is None:
        return "unknown"
    places = 1 - math.floor(math.log10(dollars)) if 0 < dollars < 0.1 else 2
    return f"${dollars:,.{places}f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    if seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms" if seconds >= 0.0005 else "<1 ms"
    return f"{seconds:,.{2 if seconds < 10 else 1}f} s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
