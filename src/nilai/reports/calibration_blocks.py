"""What judge:calibrate found, as a report."""

from collections.abc import Iterator

from nilai.reports.blocks import Block, Cell, Heading, Lines, Reliability, Table
from nilai.reports.label_blocks import pass_rate_blocks, percents
from nilai.results.number_format import counted, number, percent
from nilai.review.calibration import Agreement, CalibrationReport, Cascade


def calibration_blocks(report: CalibrationReport) -> Iterator[Block]:
    fails = report.labels - report.passes
    labels = f"{counted(report.labels, 'label')} ({report.passes:,} pass, {fails:,} fail)"
    yield Heading(
        report.metric, labels + ("" if report.auc is None else f", AUC {number(report.auc)}")
    )
    versions = {"As judged": report.raw} | (
        {"Calibrated": report.calibrated} if report.calibrated else {}
    )
    yield Table(
        ["", "Agreement", "95% interval", "Balanced", "Brier", "Calibration error"],
        [[Cell(name), *_figures(agreement)] for name, agreement in versions.items()],
    )
    lines = [Cell("Calibrated figures are cross-validated.", "quiet")] if report.calibrated else []
    yield Lines([*lines, Cell(report.decision, "good" if report.helps and report.version else "")])
    for name, agreement in versions.items():
        cells = agreement.confusion
        yield Table(
            [name, "Labelled pass", "Labelled fail"],
            [
                [
                    Cell("Judge passes"),
                    Cell(f"{cells.both_pass:,}"),
                    _mistakes(cells.only_judge_passes),
                ],
                [
                    Cell("Judge fails"),
                    _mistakes(cells.only_label_passes),
                    Cell(f"{cells.both_fail:,}"),
                ],
            ],
        )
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


def _mistakes(count: int) -> Cell:
    return Cell(f"{count:,}", "bad" if count else "")


def _cascade_lines(cascade: Cascade, judge: str | None) -> Iterator[Cell]:
    yield Cell(f"Alone, the judge is right on about {percent(cascade.unaided)} of this run.")
    if cascade.threshold is None:
        yield Cell("No threshold reaches the wanted accuracy.", "warning")
    elif not cascade.escalated:
        yield Cell("It needs no second judge.")
        return
    else:
        yield Cell(
            f"Escalating {percent(cascade.escalated)} of the cases "
            f"gives about {percent(cascade.accuracy)}:"
        )
        yield Cell(f"--judge '{judge}>{cascade.threshold:g}>SECOND_JUDGE'", "strong")
    if cascade.second_accuracy is None:
        yield Cell(
            "This takes the second judge to be always right. To measure it, pass --second RUN.",
            "quiet",
        )
    else:
        yield Cell(
            f"The second judge agrees with {percent(cascade.second_accuracy)} of the labels.",
            "quiet",
        )
