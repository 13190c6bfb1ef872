"""A comparison as a report: the verdict, each metric's difference, then the cases that got worse."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress

from nilai.comparison.comparison import CaseChange, Comparison
from nilai.comparison.diff import Piece, diff_outputs, shown_output
from nilai.comparison.pairing import MetricChange
from nilai.records import ABSENT
from nilai.reports.blocks import Block, Card, Cell, Gauge, Heading, Lines, Room, Table, Tone
from nilai.reports.run_blocks import explained, grade, legend, metric_cell, shown, subject_of
from nilai.results.number_format import counted, decimals_for, number, signed, span
from nilai.results.run import Run
from nilai.values import clip

_TONES: dict[str, Tone] = {
    "better": "good",
    "worse": "bad",
    "mixed": "bad",
    "not comparable": "warning",
}
_HEADERS = ["Metric", "Verdict", "Before", "After", "Change", "95% interval"]


def verdict_blocks(comparison: Comparison) -> Iterator[Block]:
    changes, counts = comparison.metrics, comparison.counts
    yield Heading(comparison.headline, tone=_TONES.get(comparison.verdict, "strong"))
    yield Lines(
        [
            Cell(f"Baseline:  {_described(comparison.baseline)}", "quiet"),
            Cell(f"Candidate: {_described(comparison.candidate)}", "quiet"),
            Cell(
                f"{counted(comparison.paired, 'paired case')}: {counts['worse']:,} worse, {counts['better']:,} better, "
                f"{counts['same']:,} about the same."
            ),
        ]
    )
    if changes:
        rows = [
            [metric_cell(name, change.direction), *_figures(change)]
            for name, change in changes.items()
        ]
        yield Table(_HEADERS, rows, 2, _gauges(list(changes.values())), ("lower", "higher"))
    remarks = legend([change.direction for change in changes.values()])
    remarks += [Cell(note, "warning") for note in comparison.notes]
    metrics_by_remark = defaultdict(list)
    for name, change in changes.items():
        lost = [(change.newly_errored, "errored"), (change.newly_skipped, "skipped")]
        if phrases := [f"{count:,} newly {state}" for count, state in lost if count]:
            metrics_by_remark[
                Cell(f"{' and '.join(phrases)}, counted against the candidate.", "bad")
            ].append(name)
    for name, change in changes.items():
        if change.advice:
            metrics_by_remark[Cell(change.advice)].append(name)
    for (text, tone), names in metrics_by_remark.items():
        remarks.append(
            Cell(
                f"{'Every metric' if len(names) == len(changes) > 1 else ', '.join(names)}: {text}",
                tone,
            )
        )
    if remarks:
        yield Lines(remarks)


def _described(run: Run) -> str:
    return run.id if run.id == run.record.spec.source else f"{run.id}, {subject_of(run)}"


def _figures(change: MetricChange) -> list[Cell]:
    places, tone = decimals_for(change.interval), _TONES.get(change.verdict, "")
    return [
        Cell(change.verdict, tone),
        Cell(number(change.baseline, places)),
        Cell(number(change.candidate, places)),
        Cell(signed(change.difference, places), tone),
        Cell(span(change.interval, places, sign=True)),
    ]


def _gauges(changes: list[MetricChange]) -> list[Gauge | None]:
    """No change is in the middle. Metrics from 0 to 1 share one scale, and any other has its own."""
    reaches = [max(map(abs, change.interval or (0,))) for change in changes]
    are_shares = [
        0 <= (change.baseline or 0) <= 1 and reach <= 1
        for change, reach in zip(changes, reaches, strict=True)
    ]
    shared = max(compress(reaches, are_shares), default=0)
    return [
        _gauge(change, 2.2 * (shared if is_share else reach) or 1)
        for change, reach, is_share in zip(changes, reaches, are_shares, strict=True)
    ]


def _gauge(change: MetricChange, width: float) -> Gauge | None:
    if change.difference is None or change.interval is None:
        return None
    low, at, high = (
        0.5 + each / width for each in (change.interval[0], change.difference, change.interval[1])
    )
    return Gauge(at, (low, high), 0.5, _TONES.get(change.verdict, ""))


def changed_blocks(comparison: Comparison, room: Room) -> Iterator[Block]:
    """Cases that got better fill what room is left."""
    cases = comparison.cases(
        limit=min(room.cases, comparison.counts["worse"] + comparison.counts["better"])
    )
    for kind in ("worse", "better"):
        if chosen := [case for case in cases if case.kind == kind]:
            yield Heading(
                f"Cases that got {kind}", f"{len(chosen):,} of {comparison.counts[kind]:,}"
            )
            yield from (_card(case, room) for case in chosen)


def _card(case: CaseChange, room: Room) -> Card:
    old, new = case.baseline, case.candidate
    fields = (
        []
        if new.sample.input is ABSENT
        else [(Cell("input", "quiet"), shown(new.sample.input, room))]
    )
    if old.sample.input not in (ABSENT, new.sample.input):
        fields.append((Cell("input before", "warning"), shown(old.sample.input, room)))
    for name in case.metrics if new.sample.error is None else ():
        before, after = (
            next(
                (
                    o
                    for o in result.outcomes
                    if name == o.metric
                    or (o.state != "scored" and name.startswith(f"{o.evaluator}/"))
                ),
                None,
            )
            for result in (old, new)
        )
        is_trouble = after is not None and (after.passed is False or after.state != "scored")
        now = explained(after, room) if after and is_trouble else grade(after)
        fields.append((Cell(name, "bad" if is_trouble else ""), f"{grade(before)} → {now}"))
    if new.sample.error is not None or old.sample.error is not None:
        for side, sample in (("before", old.sample), ("after", new.sample)):
            fields.append(
                (
                    Cell(side, "quiet" if sample.error is None else "bad"),
                    shown(shown_output(sample), room),
                )
            )
        return Card(clip(case.case_id, 200), fields)
    left, right = diff_outputs(old.sample, new.sample)
    if not any(piece.changed for piece in (*left, *right)):
        fields.append((Cell("same output", "quiet"), shown(shown_output(new.sample), room)))
        return Card(clip(case.case_id, 200), fields)
    return Card(
        clip(case.case_id, 200),
        fields,
        (_excerpt(left, room.characters), _excerpt(right, room.characters)),
    )


def _excerpt(pieces: list[Piece], most: int) -> list[Piece]:
    """About `most` characters. Long stretches that did not change are the first to go."""
    is_long, margin = sum(len(piece.text) for piece in pieces) > most, most // 6
    kept: list[Piece] = []
    left = most
    for text, changed in pieces:
        if is_long and not changed and len(text) > 2 * margin + 3:
            text = f"{text[:margin]} … {text[-margin:]}"
        if len(text) > left:
            return [*kept, Piece(text[:left], changed), Piece("…", False)]
        kept.append(Piece(text, changed))
        left -= len(text)
    return kept
