"""Many runs as a report: the verdict, the table, and what each factor contributed."""

from collections.abc import Iterator

from nilai.comparison.ranking import Factor, Ranking, Variant
from nilai.reports.blocks import Block, Cell, Gauge, Heading, Lines, Table, Tone, Verdict
from nilai.reports.run_blocks import legend, metric_cell
from nilai.results.number_format import (
    counted,
    decimals_for,
    duration,
    money,
    number,
    percent,
    signed,
    span,
)

_TONES: dict[str, Tone] = {"leader": "good", "tied": "good", "too few cases": "warning"}


def ranking_blocks(ranking: Ranking) -> Iterator[Block]:
    yield Heading(ranking.headline, tone="strong" if ranking.leader else "warning")
    lines = [Cell(ranking.on_price)] if ranking.on_price else []
    if ranking.metrics:
        lines.append(Cell(_meaning(ranking), "quiet"))
        yield Lines(lines)
    yield _table(ranking)
    if remarks := [*legend([ranking.direction]), *(Cell(n, "warning") for n in ranking.notes)]:
        yield Lines(remarks)
    if len(ranking.metrics) > 1:
        rows = [
            [Cell(each.name), *(Cell(number(each.metrics.get(name))) for name in ranking.metrics)]
            for each in ranking.ranked
        ]
        yield Table(["Mean of each metric", *ranking.metrics], rows)
    if ranking.factors:
        headers = ["Factor", "Best to worst", "Matters", "Gap", "95% interval", "Cases"]
        yield Table(headers, list(map(_factor_row, ranking.factors)), text_columns=3)


def _meaning(ranking: Ranking) -> str:
    names, cases = ", ".join(ranking.metrics), counted(ranking.paired, "case")
    if len(ranking.metrics) == 1:
        return f"Quality is {names}, on {cases}."
    return f"Quality is the mean of {names}, each from 0 (worst) to 1 (best), on {cases}."


def _table(ranking: Ranking) -> Table:
    """A column that says nothing is left out."""
    variants = ranking.ranked
    places = max(decimals_for(each.interval) for each in variants)
    columns = {
        "Variant": [Cell(each.name) for each in variants],
        "Standing": [_standing(each, ranking) for each in variants],
        metric_cell("Quality", ranking.direction).text: [
            Cell(number(each.quality, places), "strong") for each in variants
        ],
        "95% interval": [Cell(span(each.interval, places)) for each in variants],
    }
    if len({each.cases for each in variants}) > 1:
        columns["Cases"] = [Cell(f"{each.cases:,}") for each in variants]
    if any(each.cost is not None or each.p50 is not None for each in variants):
        columns["Cost a case"] = [Cell(money(each.cost)) for each in variants]
        columns["p50"] = [Cell(duration(each.p50)) for each in variants]
        columns["p95"] = [Cell(duration(each.p95)) for each in variants]
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    gauges = list(map(_gauge, variants)) if ranking.is_share else []
    return Table(list(columns), rows, 2, gauges)


def _standing(variant: Variant, ranking: Ranking) -> Cell:
    is_cheapest = variant is ranking.cheapest and len(ranking.best) > 1
    text = f"{variant.standing}, cheapest" if is_cheapest else variant.standing
    return Cell(text, _TONES.get(variant.standing, "quiet"))


def _gauge(variant: Variant) -> Gauge | None:
    if variant.quality is None or variant.interval is None:
        return None
    return Gauge(variant.quality, variant.interval, tone=_TONES.get(variant.standing, ""))


def _factor_row(factor: Factor) -> list[Cell]:
    places = decimals_for(factor.interval)
    levels = (f"{level} {number(value, places)}" for level, value in factor.quality.items())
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
    leader = ranking.leader
    if leader is None:
        return Verdict("No version can be chosen", [ranking.headline], "warning")
    chosen = ranking.cheapest or leader
    score = percent if ranking.is_share else number
    tried = f"{counted(len(ranking.variants), 'version')} on {counted(ranking.paired, 'test case')}"
    lines = [f"Of {tried}, {leader.name} scored best: {score(leader.quality)}."]
    if tied := len(ranking.best) - 1:
        lines.append(f"{counted(tied, 'other')} came so close that the gap may be chance.")
        lines += filter(None, [ranking.on_price])
    elif all(each.standing != "too few cases" for each in ranking.variants):
        lines.append("Every other version is behind by more than chance explains.")
    if chosen.p95 is not None:
        typical, slow = duration(chosen.p50), duration(chosen.p95)
        lines.append(
            f"{chosen.name} usually answers in {typical}, and 19 times in 20 within {slow}."
        )
    if chosen.cost is not None:
        lines.append(f"A thousand answers from it cost about {money(1000 * chosen.cost)}.")
    for factor in ranking.factors:
        best = next(iter(factor.quality))
        effect = f"matters, and {best} is best" if factor.is_clear else "makes no clear difference"
        lines.append(f"The choice of {factor.name} {effect}.")
    run = next(run for run in ranking.runs if run.id == chosen.run_id)
    if not run.passed or any(each.standing == "too few cases" for each in ranking.variants):
        return Verdict(
            f"{chosen.name} looks best, but check first", lines + ranking.notes, "warning"
        )
    return Verdict(f"Choose {chosen.name}", lines, "good")
