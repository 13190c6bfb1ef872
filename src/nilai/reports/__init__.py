"""Runs, comparisons and calibrations as text: for a terminal, a pull request, a page or CI."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from nilai.errors import UsageError
from nilai.formats.disk import FilePath, atomic_write
from nilai.formats.export import check_writable
from nilai.reports.findings import Findings
from nilai.results.run import Displayed, Run

if TYPE_CHECKING:
    from nilai.comparison.comparison import Comparison
    from nilai.comparison.ranking import Ranking
    from nilai.review.calibration import CalibrationReport

_WRITERS = {
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
    ".xml": "junit",
}


def check_report(path: FilePath, *, has_tests: bool = True) -> str:
    """Fail now if the report could not be written later. Gives its format."""
    if (suffix := Path(path).suffix.lower()) not in _WRITERS:
        raise UsageError(
            f"Cannot tell the format of the report {path}. "
            "End its name in .html, .md, or .xml for JUnit."
        )
    if _WRITERS[suffix] == "junit" and not has_tests:
        raise UsageError(
            "A calibration has no tests for JUnit. End the report's name in .html or .md."
        )
    check_writable(path)
    return _WRITERS[suffix]


def write_report(
    path: FilePath,
    subject: "Run | Comparison | Ranking | Mapping[str, CalibrationReport] | Findings",
) -> None:
    """Write one self-contained page (.html), Markdown (.md) or JUnit XML (.xml)."""
    subject = Findings.of(subject)
    format = check_report(path, has_tests=not subject.calibrations)
    writer = import_module(f"nilai.reports.{format}")
    with atomic_write(path) as file:
        file.writelines(chunk.encode(errors="replace") for chunk in writer.render(subject))


def tables_of(subject: object, format: str) -> str:
    """A report's figures without its cases. `format` is "html" or "terminal"."""
    writer = import_module(f"nilai.reports.{format}")
    return str(writer.fragment(Findings.of(subject)))


Displayed._tables_of = tables_of
