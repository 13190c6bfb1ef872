"""What a command does with a finished run: write files, show it, and choose the exit status."""

from dataclasses import dataclass
from pathlib import Path

from nilai.cli import options
from nilai.cli.executing import FromFlags
from nilai.cli.output import note, print_json
from nilai.formats.export import check_output
from nilai.runs.project import Project
from nilai.runs.run import Run

finishing_options = options.stacked(options.output, options.output_format)


@dataclass
class Finishing(FromFlags):
    as_json: bool = False
    output: Path | None = None
    output_format: str | None = None

    def check(self, project: Project) -> None:
        """Refuse now what would otherwise fail after the run was paid for."""
        if self.output:
            check_output(self.output, self.output_format)

    def finish(self, run: Run) -> int:
        """Returns the exit status."""
        if self.as_json:
            print_json(run.summary)
        else:
            from nilai.cli.run_view import show_run

            show_run(run)
        if run.record.stop_reason:
            note(f"The run stopped: {run.record.stop_reason}")
        if not run.is_sound:
            note(f"To finish it and retry its errors: nilai eval:resume {run.id}")
        if self.output:
            run.export(self.output, self.output_format)
            note(f"Wrote {self.output}")
        return 0 if run.is_sound else 3
