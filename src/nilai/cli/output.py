"""Results go to stdout, and all else to stderr. Users' text is never markup or control codes."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from rich.console import Console

    from nilai.reports.blocks import Block

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

_stdout: TextIO = sys.stdout
_has_printed_json = False


def claim_stdout() -> None:
    """Remember the real stdout, since it is redirected while the user's code runs."""
    global _stdout, _has_printed_json
    _stdout, _has_printed_json = sys.stdout, False


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str = "") -> None:
    """A line of the result."""
    print(printable(text), file=_stdout, flush=True)


def note(text: str) -> None:
    """A line about the work, which is no part of the result."""
    with suppress(BrokenPipeError):  # The work goes on, although nobody reads about it.
        print(printable(text), file=sys.stderr, flush=True)


def report_error(message: str, *, as_json: bool) -> None:
    from nilai.tracing.masking import Masker

    message = Masker().text(message)  # It may quote an exception of the user's code.
    note(f"Error: {message}")
    if as_json and not _has_printed_json:
        print_json({"error": message})


def print_json(value: Any) -> None:
    from nilai.values import indented

    print_json_chunks([indented(value), b"\n"])


def print_json_chunks(chunks: Iterable[bytes]) -> None:
    """One JSON document, from pieces that each end on a whole character."""
    import json

    global _has_printed_json
    _has_printed_json = True
    is_unicode = (_stdout.encoding or "utf-8").lower().startswith("utf")
    unsafe = re.compile(r"[\x7f-\x9f]+" if is_unicode else r"[^\x00-\x7e]+")
    for chunk in chunks:
        _stdout.write(unsafe.sub(lambda found: json.dumps(found[0])[1:-1], chunk.decode()))
    _stdout.flush()


def console(*, stderr: bool = False) -> "Console":
    """Strings are printed as they are. Pass users' text through `printable`."""
    from rich.console import Console

    stream = sys.stderr if stderr else _stdout
    # A pipe has no width, and a table squeezed into 80 columns would lose its figures.
    return Console(
        file=stream,
        markup=False,
        emoji=False,
        highlight=False,
        width=None if stream.isatty() else 160,
    )


def show(*blocks: "Block") -> None:
    from nilai.reports.terminal import Terminal

    Terminal(console()).show(blocks)
