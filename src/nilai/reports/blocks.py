"""What a report is made of. All of it is plain text, which each format escapes in its own way."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from nilai.results.number_format import number, percent, span
from nilai.stats.intervals import Interval, share_interval

if TYPE_CHECKING:
    from nilai.comparison.diff import Piece
    from nilai.stats.agreement import Bin

Tone = Literal["", "strong", "quiet", "good", "bad", "warning"]

LOWER_IS_BETTER = "↓"


class Cell(NamedTuple):
    text: str
    tone: Tone = ""


def cells(*texts: str, tone: Tone = "") -> list[Cell]:
    return [Cell(text, tone) for text in texts]


class Gauge(NamedTuple):
    """An estimate, its interval and a mark to set them against, as places from 0 to 1."""

    value: float
    interval: Interval
    mark: float | None = None
    tone: Tone = ""


@dataclass
class Verdict:
    """What to do, and why, in plain words. Only the HTML page has one."""

    title: str
    sentences: list[str]
    tone: Tone


@dataclass
class Heading:
    text: str
    detail: str = ""
    tone: Tone = "strong"


@dataclass
class Table:
    """The first `text_columns` hold words, and the others figures. Gauges may be left out."""

    headers: list[str]
    rows: list[list[Cell]]
    text_columns: int = 1
    gauges: list[Gauge | None] = field(default_factory=list)
    gauge_ends: tuple[str, str] = ("0", "1")


@dataclass
class Lines:
    lines: list[Cell]


@dataclass
class Card:
    """One case: named fields, then perhaps its two outputs side by side."""

    title: str
    fields: list[tuple[Cell, str]]
    diff: tuple[list["Piece"], list["Piece"]] | None = None


@dataclass
class Reliability:
    """`event` is what a high score predicts."""

    event: str
    curves: dict[str, list["Bin"]]


Block = Heading | Table | Lines | Card | Reliability


class Room(NamedTuple):
    """How much a format has room for."""

    cases: int
    characters: int
    lines: int  # Of a reason, and as many turns of a conversation.


TERMINAL, PULL_REQUEST, PAGE = Room(5, 160, 3), Room(10, 400, 5), Room(200, 4000, 50)


def reliability_tables(plot: Reliability) -> list[Table]:
    """The plot for formats that cannot draw. Each gauge sets the labels against the score."""
    tables = []
    for name, bins in plot.curves.items():
        rows = []
        gauges: list[Gauge | None] = []
        for each in bins:
            scores = span((each.low, each.high), 1)
            figures = (f"{each.cases:,}", number(each.confidence), percent(each.observed))
            rows.append(cells(scores, *figures))
            interval = share_interval(each.observed * each.cases, each.cases)
            gauges.append(Gauge(each.observed, interval, each.confidence))
        headers = [f"Score, {name.lower()}", "Labels", "Mean score", plot.event]
        tables.append(Table(headers, rows, gauges=gauges, gauge_ends=("● labels", "┼ score")))
    return tables
