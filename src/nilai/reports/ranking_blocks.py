"""Many runs as a report: the verdict, the table, and what each factor contributed."""

from collections.abc import Iterator

from nilai.comparison.ranking import Factor, Ranking, Variant
from nilai.reports.blocks import Block, Cell, Gauge, Heading, Lines, Table, Tone, Verdict, cells
from nilai.reports.run_blocks import legend, metric_title
from nilai.results.number_format import (
    counted,
    decimals_for,
    duration,
    mean,
    money,
    number,
    percent,
    signed,
    span,
)
from nilai.stats.intervals import Interval

_TONES: dict[str, Tone] = {"leader": "good", "tied": "good", "too few cases": "warning"}


def ranking_blocks(ranking: Ranking) -> Iterator[Block]:
    yield Heading(ranking.headline, tone="strong" if ranking.leader else "warning")
    lines = [Cell(ranking.on_price)] if ranking.on_price else []
    if ranking.metrics:
        lines.append(Cell(_meaning(ranking), "quiet"))
        yield Lines(lines)
    yield _table(ranking)
    if remarks := [*legend([ranking.direction]), *cells(*ranking.notes, tone="warning")]:
        yield Lines(remarks)
    if len(ranking.metrics) > 1:
        rows = []
        for variant in ranking.ranked:
            means = (mean(variant.metrics.get(name)) for name in ranking.metrics)
            rows.append(cells(variant.name, *means))
        yield Table(["Mean of each metric", *ranking.metrics], rows)
    if ranking.factors:
        headers = ["Factor", "Best to worst", "Matters", "Gap", "95% interval", "Cases"]
        yield Table(headers, list(map(_factor_row, ranking.factors)), text_columns=3)


def _meaning(ranking: Ranking) -> str:
    names, cases = ", ".join(ranking.metrics), counted(ranking.paired, "case")
    if len(ranking.metrics) == 1:
        return f"Quality is measured by {names}, on {cases}."
    return f"Quality is the mean of {names}, each from 0 (worst) to 1 (best), on {cases}."


def _table(ranking: Ranking) -> Table:
    """A column that says nothing is left out."""
    variants = ranking.ranked
    places = max(decimals_for(each.interval) for each in variants)
    quality = metric_title("Quality", ranking.direction)
    columns = {
        "Variant": [Cell(each.name) for each in variants],
        "Standing": [_standing(each, ranking) for each in variants],
        quality: [Cell(mean(each.quality, places), "strong") for each in variants],
        "95% interval": [Cell(span(each.interval, places)) for each in variants],
    }
    if len({each.cases for each in variants}) > 1:
        columns["Cases"] = [Cell(f"{each.cases:,}") for each in variants]
    if any(each.cost is not None for each in variants):
        columns["Cost a case"] = [Cell(money(each.cost)) for each in variants]
    if any(each.p50 is not None for each in variants):
        columns["p50"] = [Cell(duration(each.p50)) for each in variants]
        columns["p95"] = [Cell(duration(each.p95)) for each in variants]
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    ends = [
        end for each in variants if each.interval for end in (*each.interval, each.quality or 0)
    ]
    scale = min(ends, default=0), max(ends, default=1)
    gauges = [_gauge(each, scale) for each in variants]
    return Table(list(columns), rows, 2, gauges, (number(scale[0]), number(scale[1])))


def _standing(variant: Variant, ranking: Ranking) -> Cell:
    is_cheapest = variant is ranking.cheapest and len(ranking.best) > 1
    text = f"{variant.standing}, cheapest" if is_cheapest else variant.standing
    return Cell(text, _TONES.get(variant.standing, "quiet"))


def _gauge(variant: Variant, scale: Interval) -> Gauge | None:
    if variant.quality is None or variant.interval is None:
        return None
    low, at, high = (
        (each - scale[0]) / ((scale[1] - scale[0]) or 1)
        for each in (variant.interval[0], variant.quality, variant.interval[1])
    )
    return Gauge(at, (low, high), tone=_TONES.get(variant.standing, "quiet"))


def _factor_row(factor: Factor) -> list[Cell]:
    places = decimals_for(factor.interval)
    levels = (f"{level} {mean(value, places)}" for level, value in factor.quality.items())
    return [
        Cell(factor.name),
        Cell(", ".join(levels)),
        Cell("yes", "strong") if factor.is_clear else Cell("not clear", "quiet"),
        Cell(signed(factor.effect, places)),
        Cell(span(factor.interval, places, sign=True)),
        Cell(f"{factor.cases:,}"),
    ]


def ranking_verdict(ranking: Ranking) -> Verdict:
    """For a reader who will not look at the table."""
    if ranking.leader is None:
        return Verdict("No version can be chosen", [ranking.headline], "warning")
    chosen = ranking.cheapest or ranking.leader
    sentences = [
        " ".join(_on_quality(ranking, ranking.leader, chosen)),
        " ".join(_on_spending(chosen)),
        " ".join(map(_on_factor, ranking.factors)),
    ]
    sentences = [*filter(None, sentences), *ranking.notes]
    run = next(run for run in ranking.runs if run.id == chosen.run_id)
    if not run.passed or any(each.standing == "too few cases" for each in ranking.variants):
        return Verdict(f"{chosen.name} looks best, but check first", sentences, "warning")
    if len(ranking.best) > 1 and ranking.cheapest is None:
        return Verdict(f"{chosen.name} leads, but not clearly", sentences, "")
    return Verdict(f"Choose {chosen.name}", sentences, "good")


def _on_quality(ranking: Ranking, leader: Variant, chosen: Variant) -> Iterator[str]:
    score = percent if ranking.is_share else number
    tried = f"{counted(len(ranking.variants), 'version')} on {counted(ranking.paired, 'test case')}"
    yield f"Of {tried}, {leader.name} scored best: {score(leader.quality)}."
    if tied := len(ranking.best) - 1:
        yield f"{counted(tied, 'other')} came so close that the gap may be chance."
        yield from filter(None, [ranking.on_price])
    elif all(each.standing != "too few cases" for each in ranking.variants):
        yield "Every other version is behind by more than chance explains."
    if chosen is not leader and chosen.difference_interval:
        low, high = chosen.difference_interval
        gap = -low if ranking.direction == "higher" else high
        most = f"{100 * gap:.1f} points" if ranking.is_share else number(gap)
        yield f"It scored {score(chosen.quality)}, and could be up to {most} worse than the leader."


def _on_spending(chosen: Variant) -> Iterator[str]:
    if chosen.cost is not None:
        yield f"A thousand answers from {chosen.name} cost about {money(1000 * chosen.cost)}."
    if chosen.p95 is not None:
        usual, slow = duration(chosen.p50), duration(chosen.p95)
        yield f"An answer usually takes {usual}, and 19 in 20 come within {slow}."


def _on_factor(factor: Factor) -> str:
    best, *_, worst = factor.quality
    if factor.is_clear:
        return f"The choice of {factor.name} matters: {best} is clearly better than {worst}."
    return f"The choice of {factor.name} makes no clear difference."
