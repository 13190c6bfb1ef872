"""When a run's results may take the place of a file that exists."""

import os
from pathlib import Path

from nilai.errors import UsageError
from nilai.formats.disk import PathLike
from nilai.formats.result_rows import read_result_rows
from nilai.results.summary import Summary


class FileKept(UsageError):
    """The file holds more than the run would write, so it stays as it is."""


def is_same_file(first: object, second: object) -> bool:
    """Also under another name. Anything but a path is no file."""
    if not isinstance(first, str | os.PathLike) or not isinstance(second, str | os.PathLike):
        return False
    one, other = Path(first).expanduser(), Path(second).expanduser()
    if os.path.exists(one) and os.path.exists(other):
        return one.is_file() and one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def check_apart(written: PathLike, read: object) -> None:
    if is_same_file(written, read):
        raise UsageError(
            f"{os.fspath(written)} is also the input, and writing would replace it. "
            "Name another file."
        )


def holds_results(path: PathLike) -> bool:
    """Whether the file is one that --output wrote."""
    try:
        return any("metrics" in row for _, row in read_result_rows(path))
    except UsageError:
        return False


def check_no_loss(path: PathLike, summary: Summary) -> None:
    """Refuse to replace a file that has more finished results without an error than the run."""
    run_id, complete = summary.run_id, summary.cases - summary.unfinished - summary.errored_cases
    if not os.path.isfile(path) or not os.path.getsize(path):
        return
    try:
        held = sum(not (each.pending or each.errored) for each, _ in read_result_rows(path))
        if held <= complete:
            return
    except UsageError:
        pass  # It is another kind of file, so we cannot tell that nothing would be lost.
    raise FileKept(
        f"{os.fspath(path)} is left as it was, because run {run_id} has only {complete:,} complete "
        f"results. To see those: nilai eval:show {run_id} --output ANOTHER_FILE"
    )
