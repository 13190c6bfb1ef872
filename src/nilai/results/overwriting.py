"""A file that exists is replaced only if nothing in it would be lost."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec

from nilai.errors import UsageError
from nilai.formats.disk import FilePath
from nilai.formats.genkit_rows import read_result_rows
from nilai.formats.rows import read_rows
from nilai.results.summary import Summary

_ROWS_CHECKED = 1000
_OF_AN_ANSWER = {"output", "error", "metrics", "traceIds"}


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


def check_apart(written: FilePath, read: object) -> None:
    if is_same_file(written, read):
        raise UsageError(
            f"{os.fspath(written)} is also the input, and writing would replace it. "
            "Name another file."
        )


def holds_results(path: FilePath) -> bool:
    """Whether the file is one that --output wrote."""
    try:
        return any("metrics" in row for _, row in read_result_rows(path))
    except UsageError:
        return False


def check_holds_one_answer(path: FilePath) -> None:
    """A single answer, which is written as JSON, replaces no code, table, cases or results."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return
    with suppress(ValueError, RecursionError, OSError):
        held = msgspec.json.decode(Path(path).read_bytes())
        rows = held if isinstance(held, list) else []
        if not any(isinstance(row, dict) and "input" in row for row in rows):
            return
    raise UsageError(
        f"{os.fspath(path)} holds more than an earlier answer. "
        "Name another file, or delete it first."
    )


def check_not_cases(path: FilePath) -> None:
    """Rows with none of the keys that we write are someone's cases, and may be the only copy."""
    if not os.path.isfile(path):
        return
    try:
        rows = [row for _, row in islice(read_rows(path), _ROWS_CHECKED) if row]
    except UsageError:
        return
    if rows and not any(isinstance(row, Mapping) and _OF_AN_ANSWER & set(row) for row in rows):
        raise UsageError(
            f"{os.fspath(path)} holds cases, not results, and writing would replace them. "
            "Name another file, or delete it first."
        )


def check_subset_fits(path: FilePath, results: int) -> None:
    """A run of some cases is no update of a file with more."""
    if not os.path.isfile(path) or not holds_results(path):
        return
    held = sum(1 for _ in read_result_rows(path))
    if held > results:
        raise UsageError(
            f"{os.fspath(path)} holds {held:,} results, and this subset has only {results:,}. "
            "Name another file, or delete it first."
        )


def check_no_loss(path: FilePath, summary: Summary) -> None:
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
