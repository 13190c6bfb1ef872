"""All that a command found, in the order in which it is told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nilai.errors import UsageError
from nilai.reports.blocks import Block, Room, Verdict
from nilai.reports.run_blocks import figure_blocks, gate_blocks, subject_of, worst_blocks
from nilai.results.breakdown import Group
from nilai.results.gates import GateResult
from nilai.results.run import Run

if TYPE_CHECKING:  # These load numpy, which a run does not need.
    from nilai.comparison.comparison import Comparison
    from nilai.comparison.ranking import Ranking
    from nilai.review.calibration import CalibrationReport


@dataclass
class Findings:
    run: Run | None = None
    comparison: "Comparison | None" = None
    gates: list[GateResult] = field(default_factory=list)
    breakdowns: dict[str, dict[str, Group]] = field(default_factory=dict)
    calibrations: Mapping[str, "CalibrationReport"] = field(default_factory=dict)
    ranking: "Ranking | None" = None

    @classmethod
    def of(cls, subject: object) -> "Findings":
        """Of a run, a comparison, a ranking or calibrations."""
        if isinstance(subject, Findings):
            return subject
        if isinstance(subject, Run):
            return cls(subject, subject.comparison, subject.gates)
        if isinstance(subject, Mapping):
            return cls(calibrations=subject)
        from nilai.comparison.comparison import Comparison
        from nilai.comparison.ranking import Ranking

        if isinstance(subject, Comparison):
            return cls(comparison=subject)
        if isinstance(subject, Ranking):
            return cls(ranking=subject)
        raise UsageError(
            f"A report is of a run, a comparison or an experiment, not {subject!r:.60}."
        )

    @property
    def title(self) -> str:
        if self.run:
            return subject_of(self.run)
        return "Calibration" if self.calibrations else "Comparison"

    def plain_verdict(self) -> Iterator[Verdict]:
        if self.ranking:
            from nilai.reports.ranking_blocks import ranking_verdict

            yield ranking_verdict(self.ranking)
        elif self.comparison:
            from nilai.reports.comparison_blocks import comparison_verdict

            yield comparison_verdict(self.comparison, self.gates)

    def figures(self, room: Room) -> Iterator[Block]:
        if self.run:
            yield from figure_blocks(self.run, self.breakdowns, room)
        if self.ranking:
            from nilai.reports.ranking_blocks import ranking_blocks

            yield from ranking_blocks(self.ranking)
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
