"""A comparison as a report: the verdict, each metric's difference, then the cases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress

from nilai.comparison.changes import MetricChange
from nilai.comparison.comparison import Comparison
from nilai.reports.blocks import (
    Block,
    Cell,
    Gauge,
    Heading,
    Lines,
    Room,
    Table,
    Tone,
    Verdict,
    cells,
)
from nilai.reports.cards import change_card
from nilai.reports.run_blocks import legend, metric_title, subject_of
from nilai.results.gates import GateResult
from nilai.results.number_format import (
    counted,
    decimals_for,
    duration,
    mean,
    money,
    percent,
    signed,
    span,
)
from nilai.results.run import Run

_TONES: dict[str, Tone] = {
    "better": "good",
    "worse": "bad",
    "mixed": "bad",
    "not comparable": "warning",
}
_TITLES = {
    "worse": "Cases that got worse",
    "unscored": "Cases that a run did not score",
    "better": "Cases that got better",
}
_PLAIN_LOSSES = {
    "worse": "The new version is worse",
    "mixed": "The new version is better in some ways and worse in others",
}
_HEADERS = ["Metric", "Verdict", "Before", "After", "Change", "95% interval"]


def verdict_blocks(comparison: Comparison) -> Iterator[Block]:
    changes = comparison.metrics
    tone = _TONES.get(comparison.verdict, "strong")
    if tone != "bad" and (comparison.doubts or comparison.over_budget):
        tone = "warning"
    yield Heading(comparison.headline, tone=tone)
    counts = comparison.counts
    moves = f"{counted(comparison.paired, 'paired case')}: {_moves(**counts)}."
    yield Lines(
        [
            # Too few cases for a verdict may still have broken.
            Cell(moves, "warning" if counts["worse"] > counts["better"] else ""),
            Cell(f"Baseline:  {_described(comparison.baseline)}", "quiet"),
            Cell(f"Candidate: {_described(comparison.candidate)}", "quiet"),
            *cells(*_spending(comparison), tone="quiet"),
        ]
    )
    if changes:
        rows = [_row(name, change) for name, change in changes.items()]
        yield Table(_HEADERS, rows, 2, _gauges(list(changes.values())), ("lower", "higher"))
    remarks = legend([change.direction for change in changes.values()])
    remarks += cells(*comparison.notes, tone="warning")
    if remarks := [*remarks, *_remarks_on_metrics(changes)]:
        yield Lines(remarks)


def _moves(worse: int, better: int, same: int, unscored: int) -> str:
    moves = f"{worse:,} worse, {better:,} better, {same:,} about the same"
    return f"{moves}, {unscored:,} not scored by both runs" if unscored else moves


def _spending(comparison: Comparison) -> Iterator[str]:
    then, now = comparison.baseline.summary, comparison.candidate.summary
    if then.cost or now.cost:
        old, new = (money(each.mean if each else None) for each in (then.cost, now.cost))
        yield f"The cost of a case {_went(old, new)}."
    if then.latency and now.latency:
        usual = _went(duration(then.latency.p50), duration(now.latency.p50))
        slow = _went(duration(then.latency.p95), duration(now.latency.p95))
        yield f"The time of a usual answer {usual}, and that of a slow one (p95) {slow}."


def _went(old: str, new: str) -> str:
    return f"stayed at {new}" if old == new else f"went from {old} to {new}"


def _remarks_on_metrics(changes: dict[str, MetricChange]) -> Iterator[Cell]:
    names_by_remark: dict[Cell, list[str]] = defaultdict(list)
    for name, change in changes.items():
        lost = [(change.newly_errored, "errored"), (change.newly_skipped, "skipped")]
        if phrases := [f"{count:,} newly {state}" for count, state in lost if count]:
            names_by_remark[Cell(f"{' and '.join(phrases)}.", "warning")].append(name)
    for name, change in changes.items():
        if change.advice:
            names_by_remark[Cell(change.advice)].append(name)
    for (text, tone), names in names_by_remark.items():
        subject = "Every metric" if len(names) == len(changes) > 1 else ", ".join(names)
        yield Cell(f"{subject}: {text}", tone)


def comparison_verdict(comparison: Comparison, gates: Sequence[GateResult]) -> Verdict:
    """For a reader who will not look at the table."""
    gate, sentences = comparison.gate, list(_plain_sentences(comparison))
    if comparison.verdict in _PLAIN_LOSSES:
        return Verdict(_PLAIN_LOSSES[comparison.verdict], sentences, "bad")
    if not gate.passed:
        sentences.insert(0, f"{gate.reason[0].upper()}{gate.reason[1:]}.")
        if comparison.over_budget:
            return Verdict("The new version goes over its budget", sentences, "bad")
        return Verdict("This test cannot tell which version is better", sentences, "warning")
    is_better = comparison.verdict == "better"
    title = f"The new version is {'better' if is_better else 'not clearly better or worse'}"
    if failed := [f"It misses {each.gate}: {each.reason}." for each in gates if not each.passed]:
        return Verdict(f"{title}, but misses a target", [*failed, *sentences], "bad")
    if is_better:
        return Verdict(title, sentences, "good")
    has_losses = comparison.counts["worse"] > comparison.counts["better"]
    return Verdict(title, sentences, "warning" if has_losses else "")


def _plain_sentences(comparison: Comparison) -> Iterator[str]:
    for name, change in comparison.metrics.items():
        if change.verdict in ("worse", "better", "more", "less"):
            yield _plain_change(name, change)
    if comparison.paired:
        cases, counts = counted(comparison.paired, "test case"), comparison.counts
        yield f"Of {cases}, {counts['better']:,} got better and {counts['worse']:,} got worse."
    if subset := comparison.candidate.record.spec.subset:
        yield f"Only some of the cases were tried ({subset})."
    yield from _spending(comparison)


def _plain_change(name: str, change: MetricChange) -> str:
    ends = (change.baseline or 0, change.candidate or 0)
    is_share = not change.is_spending and all(0 <= end <= 1 for end in ends)
    old, new = map(percent, ends)
    if old == new or not is_share:
        old, new = (mean(end, decimals_for(change.interval)) for end in ends)
    moved = f"The measure “{name}” {'rose' if ends[1] > ends[0] else 'fell'} from {old} to {new}"
    return f"{moved}." if change.is_spending else f"{moved}, which is clearly {change.verdict}."


def _described(run: Run) -> str:
    return run.id if run.id == run.record.spec.source else f"{run.id}, {subject_of(run)}"


def _row(name: str, change: MetricChange) -> list[Cell]:
    places, tone = decimals_for(change.interval), _TONES.get(change.verdict, "")
    return [
        Cell(metric_title(name, change.direction)),
        Cell(change.verdict, tone),
        Cell(mean(change.baseline, places)),
        Cell(mean(change.candidate, places)),
        Cell(signed(change.difference, places), tone),
        Cell(span(change.interval, places, sign=True)),
    ]


def _gauges(changes: list[MetricChange]) -> list[Gauge | None]:
    """No change is in the middle. Metrics from 0 to 1 share a scale, and others have their own."""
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
    """Those that got worse come first, and the others fill what room is left."""
    cases = comparison.cases(limit=min(room.cases, comparison.paired - comparison.counts["same"]))
    for kind, title in _TITLES.items():
        if chosen := [case for case in cases if case.kind == kind]:
            yield Heading(title, f"{len(chosen):,} of {comparison.counts[kind]:,}")
            yield from (change_card(case, comparison, room) for case in chosen)
