"""What a synthesis made, and what it left out."""

from typing import NamedTuple

from msgspec import Struct

from nilai.records import Case, Usage
from nilai.values import clip

_FLAWS = {
    "unanswered": "not answered by their passage",
    "duplicate": "near-duplicates",
    "answerable": "answerable after all",
    "language": "in another language",
    "unclear": "unclear without the passage",
}
_ALWAYS_COUNTED = ("unanswered", "duplicate")
_ERRORS_SHOWN = 3


class Dropped(Struct):
    question: str
    answer: str
    flaw: str


class Report(Struct, rename="camel", kw_only=True):
    files: int = 0
    passages: int = 0
    written: int = 0
    kept: int = 0
    dropped: dict[str, int]
    dropped_questions: list[Dropped] = []
    unread: dict[str, str] = {}  # File -> why.
    scanned_pages: dict[str, list[int]] = {}
    errors: list[str] = []
    usage: Usage
    trace_id: str | None = None

    @property
    def is_sound(self) -> bool:
        return bool(self.kept) and not self.unread and not self.errors

    def lines(self) -> list[str]:
        counts = (
            f"{count:,} {_FLAWS[flaw]}" for flaw, count in self.dropped.items() if count or flaw in _ALWAYS_COUNTED
        )
        return [
            f"Files read: {self.files:,}. Passages: {self.passages:,}. Questions written: {self.written:,}.",
            f"Dropped: {', '.join(counts)}. Kept: {self.kept:,}.",
            f"Model calls: {self.usage.calls:,} ({self.usage.tokens:,} tokens). Cached: {self.usage.cached:,}.",
        ]

    def problems(self) -> list[str]:
        lines = [f"Not read: {cause}" for cause in self.unread.values()]
        for source, pages in self.scanned_pages.items():
            lines.append(
                f"{source}: these pages are pictures, and were not read: {clip(', '.join(map(str, pages)), 80)}"
            )
        lines += [f"Failed: {error}" for error in self.errors[:_ERRORS_SHOWN]]
        if self.errors:
            lines.append(f"Passages that failed: {len(self.errors):,}. The same command asks again for only those.")
        return lines


class Synthesis(NamedTuple):
    cases: list[Case]
    report: Report
