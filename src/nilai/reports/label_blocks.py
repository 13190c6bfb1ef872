"""What a run's labels say, as a report."""

from collections.abc import Iterator

from nilai.reports.blocks import Block, Cell, Gauge, Heading, Lines, Table, cells
from nilai.results.number_format import counted, number, percent
from nilai.review.importing import Imported
from nilai.review.standing import WANTED_MARGIN, Match, PassRate, Standing
from nilai.stats.intervals import Interval
from nilai.values import listed


def percents(interval: Interval) -> str:
    return " to ".join(map(percent, interval))


def import_summary(imported: Imported) -> str:
    sentences = [f"Saved {counted(imported.saved, 'label')}."]
    if people := [name for name in imported.labellers if name != imported.file_labeller]:
        sentences.append(f"Labelled by {listed(people)}.")
    if name := imported.file_labeller:
        subject = "The other rows name" if people else "The file names"
        sentences.append(f'{subject} no labeller, so nilai calls that person "{name}".')
    if imported.blank:
        sentences.append(f"Left out {counted(imported.blank, 'row')} with no label.")
    if imported.unmatched:
        rows = counted(len(imported.unmatched), "row")
        sentences.append(f"Left out {rows} that fit no output, or that a newer label replaced.")
    if imported.disputed:
        sentences.append(f"The labellers disagree on {counted(imported.disputed, 'output')}.")
    return " ".join(sentences)


def labels_needed(standing: Standing) -> str:
    """A sentence on how many more labels the pass rate needs."""
    if standing.pass_rate:
        return _to_narrow(standing.pass_rate)
    if not standing.more_labels:
        return "This metric gave no verdicts, so there is no pass rate to correct."
    more = counted(standing.more_labels, "more label")
    return f"A corrected pass rate needs {more} from the random queue."


def _to_narrow(rate: PassRate) -> str:
    margin = f"±{rate.margin * 100:.0f} points"
    if rate.more_labels and rate.margin <= WANTED_MARGIN:
        more = counted(rate.more_labels, "more random label")
        return f"About {more} would narrow it to {margin}."
    low, high = rate.interval
    if rate.more_labels and round(rate.margin, 2) < round((high - low) / 2, 2):
        return f"Labelling the other {rate.more_labels:,} would narrow it to about {margin}."
    if rate.margin <= WANTED_MARGIN:
        return f"It is within {margin}, and needs no more labels."
    return "More labels cannot narrow it. Only more cases can."


def pass_rate_blocks(rate: PassRate) -> Iterator[Block]:
    worth = f"with the judge's scores, they are as good as {rate.worth_labels:,}"
    yield Heading("Pass rate", f"from {rate.labels:,} random labels; {worth}")
    rows = [
        cells("The judge alone", percent(rate.judged), "-"),
        cells("The labels alone", percent(rate.labels_alone), percents(rate.labels_alone_interval)),
        cells("Corrected", percent(rate.corrected), percents(rate.interval), tone="strong"),
    ]
    alone = Gauge(rate.labels_alone, rate.labels_alone_interval)
    gauges = [None, alone, Gauge(rate.corrected, rate.interval)]
    yield Table(["", "Pass rate", "95% interval"], rows, gauges=gauges)
    yield Lines([Cell(_to_narrow(rate))])


def standing_blocks(metric: str, standing: Standing) -> Iterator[Block]:
    labelled = counted(standing.labelled, "output")
    counts = f"{labelled} labelled, {standing.disputed:,} disputed, {standing.settled:,} settled"
    yield Heading(metric or "Whole answers", counts)
    labellers = standing.labellers.items()
    rows = [cells(name, f"{each.labels:,}", f"{each.passes:,}") for name, each in labellers]
    yield Table(["Labeller", "Labels", "Passes"], rows)
    if matches := list(named_matches(standing)):
        headers = ["Between", "Outputs", "Agreement", "95% interval", "Kappa"]
        yield Table(headers, [_match_row(*each) for each in matches])
    if standing.pass_rate:
        yield from pass_rate_blocks(standing.pass_rate)
    else:
        yield Lines([Cell(labels_needed(standing))])
    if standing.disputed:
        command = "nilai labels:export disputes.xlsx --queue disputed"
        advice = f"Settle the disagreements on the review page, or in a sheet: {command}"
        yield Lines([Cell(advice + (f" --metric {metric}" if metric else ""), "warning")])


def named_matches(standing: Standing) -> Iterator[tuple[str, Match]]:
    """Each pair of labellers once, and then each of them with the judge."""
    for name, labeller in standing.labellers.items():
        for other, match in labeller.with_others.items():
            if name < other:
                yield f"{name} and {other}", match
    for name, labeller in standing.labellers.items():
        if labeller.with_judge:
            yield f"{name} and the judge", labeller.with_judge
    if standing.with_judge and len(standing.labellers) > 1:
        yield "The team and the judge", standing.with_judge


def _match_row(name: str, match: Match) -> list[Cell]:
    figures = (percent(match.agreement), percents(match.interval), number(match.kappa))
    return cells(name, f"{match.outputs:,}", *figures)
