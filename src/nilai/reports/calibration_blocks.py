"""What judge:calibrate found, as a report."""

from collections.abc import Iterator

from nilai.reports.blocks import Block, Cell, Heading, Lines, Reliability, Table
from nilai.reports.label_blocks import pass_rate_blocks, percents
from nilai.results.number_format import counted, number, percent
from nilai.review.calibration import Agreement, CalibrationReport, Cascade

_HEADERS = ["", "Agreement", "95% interval", "Balanced", "Brier", "Calibration error"]


def calibration_blocks(report: CalibrationReport) -> Iterator[Block]:
    fails = report.labels - report.passes
    labels = f"{counted(report.labels, 'label')} ({report.passes:,} pass, {fails:,} fail)"
    auc = "" if report.auc is None else f", AUC {number(report.auc)}"
    yield Heading(report.metric, labels + auc)
    versions, lines = {"As judged": report.raw}, []
    if report.calibrated:
        versions["Calibrated"] = report.calibrated
        lines.append(Cell("Calibrated figures are cross-validated.", "quiet"))
    yield Table(_HEADERS, [[Cell(name), *_figures(each)] for name, each in versions.items()])
    yield Lines([*lines, Cell(report.decision, "good" if report.helps and report.version else "")])
    yield from (_confusion(name, agreement) for name, agreement in versions.items())
    event = "Labelled pass" if report.direction == "higher" else "Labelled fail"
    yield Reliability(event, {name: agreement.reliability for name, agreement in versions.items()})
    if report.pass_rate:
        yield from pass_rate_blocks(report.pass_rate)
    if report.cascade:
        yield Heading("Cascade", f"for {report.cascade.wanted:.1%} accuracy".replace(".0%", "%"))
        yield Lines(list(_cascade_lines(report.cascade, report.judge)))
    if report.notes:
        yield Lines([Cell(note, "warning") for note in report.notes])


def _figures(agreement: Agreement) -> list[Cell]:
    return [
        Cell(percent(agreement.agreement), "strong"),
        Cell(percents(agreement.interval)),
        Cell(percent(agreement.balanced_accuracy)),
        Cell(number(agreement.brier, 3)),
        Cell(number(agreement.calibration_error, 3)),
    ]


def _confusion(name: str, agreement: Agreement) -> Table:
    counts = agreement.confusion
    passes = [Cell(f"{counts.both_pass:,}"), _mistakes(counts.only_judge_passes)]
    fails = [_mistakes(counts.only_label_passes), Cell(f"{counts.both_fail:,}")]
    rows = [[Cell("Judge passes"), *passes], [Cell("Judge fails"), *fails]]
    return Table([name, "Labelled pass", "Labelled fail"], rows)


def _mistakes(count: int) -> Cell:
    return Cell(f"{count:,}", "bad" if count else "")


def _cascade_lines(cascade: Cascade, judge: str | None) -> Iterator[Cell]:
    unaided = percent(cascade.unaided)
    yield Cell(f"Alone and with no calibration, the judge is right on about {unaided} of this run.")
    if cascade.threshold is None:
        yield Cell("No threshold reaches the wanted accuracy.", "warning")
    elif not cascade.escalated:
        yield Cell("It needs no second judge.")
        return
    else:
        share, accuracy = percent(cascade.escalated), percent(cascade.accuracy)
        yield Cell(f"Escalating {share} of the cases gives about {accuracy}:")
        yield Cell(f"--judge '{judge}>{cascade.threshold:g}>SECOND_JUDGE'", "strong")
    second = "This takes the second judge to be always right. To measure it, pass --second RUN."
    if cascade.second_accuracy is not None:
        second = f"The second judge agrees with {percent(cascade.second_accuracy)} of the labels."
    yield Cell(second, "quiet")
