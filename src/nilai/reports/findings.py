"""All that a command found, in the order in which it is told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nilai.reports.blocks import Block, Room
from nilai.reports.run_blocks import figure_blocks, gate_blocks, subject_of, worst_blocks
from nilai.results.breakdown import Group
from nilai.results.gates import GateResult
from nilai.results.run import Run

if TYPE_CHECKING:
    from nilai.comparison.comparison import Comparison
    from nilai.review.calibration import CalibrationReport


@dataclass
class Findings:
    run: Run | None = None
    comparison: "Comparison | None" = None
    gates: list[GateResult] = field(default_factory=list)
    breakdowns: dict[str, dict[str, Group]] = field(default_factory=dict)
    calibrations: Mapping[str, "CalibrationReport"] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return (
            subject_of(self.run) if self.run else "Comparison" if self.comparison else "Calibration"
        )

    def figures(self, room: Room) -> Iterator[Block]:
        if self.run:
            yield from figure_blocks(self.run, self.breakdowns, room)
        if self.comparison:
            from nilai.reports.comparison_blocks import verdict_blocks

            yield from verdict_blocks(self.comparison)
        for report in self.calibrations.values():
            from nilai.reports.calibration_blocks import calibration_blocks

            yield from calibration_blocks(report)

    def verdicts(self) -> Iterator[Block]:
        return gate_blocks(self.gates)

    def cases(self, room: Room) -> Iterator[Block]:
        """Against a baseline, what got worse matters more than what was bad already."""
        comparison = self.comparison
        if comparison and (comparison.counts["worse"] or not self.run):
            from nilai.reports.comparison_blocks import changed_blocks

            yield from changed_blocks(comparison, room)
        elif self.run:
            yield from worst_blocks(self.run, room)
