"""From files to vetted cases: extract, chunk, write, drop the unfit, and report."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

from msgspec import Meta, Struct

from nilai.blocking import in_thread
from nilai.config import Settings
from nilai.datasets.synthesis.documents import Index, Passage, chunk, extract_text, find_files
from nilai.datasets.synthesis.questions import (
    Flaw,
    Pair,
    Writer,
    find_duplicates,
    flaw_in_wording,
    is_answered,
)
from nilai.errors import InputError, JudgeError, RemoteError
from nilai.judge.protocol import Judge
from nilai.records import Case, Usage
from nilai.store.answers import StoredAnswers
from nilai.store.database import Store
from nilai.text.language import guess_language
from nilai.tracing.recording import Recording
from nilai.values import clip, fingerprint

_FLAWS = {
    "unanswered": "not answered by their passage",
    "duplicate": "near-duplicates",
    "answerable": "answerable after all",
    "language": "in another language",
    "unclear": "unclear without the passage",
}
_ALWAYS_COUNTED = ("unanswered", "duplicate")
_ERRORS_SHOWN = 3
_FILES_SHOWN = 5

_CALLS_AT_ONCE = 8
_PASSAGES_SEARCHED = 2
_NOT_KNOWN = {
    "en": "I do not know. The documents do not say.",
    "id": "Saya tidak tahu. Dokumen tidak menyebutkan hal itu.",
}

Count = Annotated[int, Meta(ge=0)]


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
    passed_over: list[str] = []  # The files in a folder that are of no kind that can be read.
    scanned_pages: dict[str, list[int]] = {}
    errors: list[str] = []
    usage: Usage
    trace_id: str | None = None

    @property
    def is_sound(self) -> bool:
        return bool(self.kept) and not self.unread and not self.errors

    def lines(self) -> list[str]:
        counts = (
            f"{count:,} {_FLAWS[flaw]}"
            for flaw, count in self.dropped.items()
            if count or flaw in _ALWAYS_COUNTED
        )
        return [
            f"Files read: {self.files:,}. Passages: {self.passages:,}. "
            f"Questions written: {self.written:,}.",
            f"Dropped: {', '.join(counts)}. Kept: {self.kept:,}.",
            f"Model calls: {self.usage.calls:,} ({self.usage.tokens:,} tokens). "
            f"Cached: {self.usage.cached:,}.",
        ]

    def problems(self) -> list[str]:
        lines = [f"Not read: {cause}" for cause in self.unread.values()]
        lines += _passed_over_lines(self.passed_over)
        for source, pages in self.scanned_pages.items():
            listed = clip(", ".join(map(str, pages)), 80)
            lines.append(f"{source}: these pages are pictures, and were not read: {listed}")
        lines += [f"Failed: {error}" for error in self.errors[:_ERRORS_SHOWN]]
        if self.errors:
            lines.append(
                f"Passages that failed: {len(self.errors):,}. "
                "The same command asks again for only those."
            )
        return lines


def _passed_over_lines(files: Sequence[str]) -> Iterator[str]:
    """A line for each kind, so that many pictures do not hide one Word document."""
    by_kind: dict[str, list[str]] = {}
    for file in files:
        by_kind.setdefault(Path(file).suffix.lower(), []).append(file)
    for names in by_kind.values():
        shown = ", ".join(names[:_FILES_SHOWN])
        more = f" and {len(names) - _FILES_SHOWN:,} more" if names[_FILES_SHOWN:] else ""
        yield f"Passed over, as not PDF, Markdown, HTML or text: {shown}{more}"


class Synthesis(NamedTuple):
    cases: list[Case]
    report: Report


class Order(Struct, forbid_unknown_fields=True):
    """What to write. `passages` limits how many are used, spread evenly over the files."""

    files: Annotated[list[str], Meta(min_length=1)]
    passages: Count | None = None
    per_passage: Annotated[int, Meta(ge=1, le=10)] = 1
    multi_passage: Count = 0
    unanswerable: Count = 0


class _Task(NamedTuple):
    kind: str
    passages: tuple[Passage, ...]


class _Draft(NamedTuple):
    task: _Task
    pair: Pair
    flaw: Flaw | None


class SynthesisJob:
    """Making one checks the model and its key. `notify` is told what cannot wait."""

    def __init__(
        self, settings: Settings, store: Store, judge: Judge, notify: Callable[[str], None]
    ) -> None:
        self._writer = Writer(settings, StoredAnswers(store))
        self._judge, self._notify = judge, notify
        self._encoding = settings.encoding
        self._concurrency = settings.concurrency or _CALLS_AT_ONCE
        self._passages: list[Passage] = []
        self._report = Report(dropped=dict.fromkeys(get_args(Flaw), 0), usage=self._writer.usage)
        self.done = self.total = 0

    async def run(self, order: Order) -> Synthesis:
        """Raises InputError if no file can be read."""
        await in_thread(self._read, order.files)
        tasks = await in_thread(lambda: list(self._tasks(order)))
        self.total = len(tasks)
        try:
            drafts = await self._draft_all(tasks, order.per_passage)
        finally:
            await self._judge.aclose()
        fit = [draft for draft in drafts if draft.flaw is None]
        with Recording("drop-duplicates") as step:
            repeats = await find_duplicates([draft.pair for draft in fit])
            step.output = [fit[place].pair.question for place in sorted(repeats)]
        unfit = [draft for draft in drafts if draft.flaw]
        unfit += [fit[place] for place in sorted(repeats)]
        cases = [_case(draft) for place, draft in enumerate(fit) if place not in repeats]
        report = self._report
        report.written, report.kept = len(drafts), len(cases)
        for draft in unfit:
            report.dropped[draft.flaw or "duplicate"] += 1
            report.dropped_questions.append(
                Dropped(draft.pair.question, draft.pair.answer, draft.flaw or "duplicate")
            )
        return Synthesis(cases, report)

    def _read(self, files: Sequence[str]) -> None:
        report = self._report
        sources, report.passed_over = find_files(files)
        for source in sources:
            try:
                with Recording("extract-text", input=source) as step:
                    step.output = text = extract_text(source, self._encoding)
            except InputError as error:
                report.unread[source] = str(error)
                continue
            with Recording("chunk-it", input=source) as step:
                step.output = passages = chunk(text)
            self._passages += passages
            report.files += 1
            if text.scanned_pages:
                report.scanned_pages[source] = text.scanned_pages
        if not self._passages:
            causes = list(report.unread.values()) or ["The files hold no text to ask about."]
            raise InputError("\n".join([*causes, *_passed_over_lines(report.passed_over)]))
        report.passages = len(self._passages)

    @cached_property
    def _index(self) -> Index:
        return Index(self._passages)

    def _tasks(self, order: Order) -> Iterator[_Task]:
        passages = self._passages
        for place in _spread(len(passages), order.passages):
            yield _Task("single", (passages[place],))
        pairs: set[tuple[int, ...]] = set()
        for place in _spread(len(passages), order.multi_passage):
            others = self._index.closest(passages[place].text)
            # Neighbours overlap, so they come last.
            for other in sorted(others, key=lambda other: abs(other - place) == 1):
                if other != place and (pair := tuple(sorted((place, other)))) not in pairs:
                    pairs.add(pair)
                    yield _Task("multi-passage", tuple(passages[each] for each in pair))
                    break
        for place in _spread(len(passages), order.unanswerable):
            yield _Task("unanswerable", (passages[place],))

    async def _draft_all(self, tasks: list[_Task], per_passage: int) -> list[_Draft]:
        drafts: list[list[_Draft]] = [[] for _ in tasks]
        waiting = list(enumerate(tasks))[::-1]

        async def work() -> None:
            while waiting:
                place, task = waiting.pop()
                count = per_passage if task.kind == "single" else 1
                try:
                    drafts[place] = await self._draft(task, count)
                except (RemoteError, JudgeError) as error:
                    first = task.passages[0]
                    page = "" if first.page is None else f", page {first.page}"
                    self._report.errors.append(f"{first.source}{page}: {error}")
                self.done += 1

        working = [asyncio.create_task(work()) for _ in range(self._concurrency)]
        workers = asyncio.gather(*working)
        try:
            await asyncio.shield(workers)
        except BaseException as stop:
            # The calls under way are already paid for, so their replies are awaited and kept.
            waiting.clear()
            if isinstance(stop, asyncio.CancelledError):
                self._notify("Stopping when the calls under way have answered.")
            await asyncio.gather(workers, *working, return_exceptions=True)
            raise
        return [draft for written in drafts for draft in written]

    async def _draft(self, task: _Task, count: int) -> list[_Draft]:
        where = [{"source": passage.source, "page": passage.page} for passage in task.passages]
        with Recording("write-questions", input={"kind": task.kind, "passages": where}) as step:
            pairs = await self._writer.questions(task.kind, task.passages, count)
            drafts = [await self._vet(task, pair) for pair in pairs]
            step.output = [
                {"question": pair.question, "answer": pair.answer, "flaw": flaw}
                for _, pair, flaw in drafts
            ]
        return drafts

    async def _vet(self, task: _Task, pair: Pair) -> _Draft:
        if flaw := flaw_in_wording(pair.question, task.passages[0]):
            return _Draft(task, pair, flaw)
        if task.kind == "unanswerable":
            return await self._vet_unanswerable(task, pair.question)
        if not await is_answered(self._judge, pair, task.passages):
            return _Draft(task, pair, "unanswered")
        for passage in task.passages if task.kind == "multi-passage" else ():
            if await is_answered(self._judge, pair, [passage]):
                return _Draft(_Task("single", (passage,)), pair, None)
        return _Draft(task, pair, None)

    async def _vet_unanswerable(self, task: _Task, question: str) -> _Draft:
        """The model tries to answer from the likeliest passages, and the judge checks it."""
        places = self._index.closest(question)[:_PASSAGES_SEARCHED]
        closest = [self._passages[place] for place in places]
        searched = [*task.passages, *(each for each in closest if each not in task.passages)]
        attempt = Pair(question, await self._writer.answer(question, searched))
        if await is_answered(self._judge, attempt, searched):
            return _Draft(task, attempt, "answerable")
        language = guess_language(task.passages[0].text)
        answer = _NOT_KNOWN.get(language or "", _NOT_KNOWN["en"])
        return _Draft(task, Pair(question, answer), None)


def _spread(size: int, count: int | None) -> Sequence[int]:
    if count is None or count >= size:
        return range(size)
    return [(2 * part + 1) * size // (2 * count) for part in range(count)]


def _case(draft: _Draft) -> Case:
    (kind, passages), pair, _ = draft
    metadata: dict[str, Any] = {}
    names = [("source", "page"), ("secondSource", "secondPage")]
    for passage, (source, page) in zip(passages, names, strict=False):
        metadata[source] = passage.source
        if passage.page is not None:
            metadata[page] = passage.page_of(f"{pair.question} {pair.answer}")
    # No document should be retrieved for a question that none answers.
    if kind == "unanswerable":
        metadata["passage"] = passages[0].text
    else:
        metadata["referenceDocuments"] = [each.text for each in passages]
    identifier = f"q-{fingerprint(pair.question, size=6)}"
    tags = [] if kind == "single" else [kind]
    return Case(pair.question, pair.answer, identifier, tags=tags, metadata=metadata)
