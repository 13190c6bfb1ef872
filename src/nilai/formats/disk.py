"""Opening users' files as text, and replacing them without ever leaving half a file."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from nilai.errors import InputError, UsageError

PathLike = str | os.PathLike[str]

_SAMPLE_BYTES = 16 << 20


class UnknownEncoding(InputError):
    """Naming the encoding would settle it. `cause` is for interfaces that have no --encoding."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f'{cause} Save it again as UTF-8 (in Excel, "CSV UTF-8"), or name its encoding. '
            "Windows in English or Indonesian needs --encoding cp1252. Others are cp1250 "
            "(Central European), cp1254 (Turkish) and cp932 (Japanese)."
        )
        self.cause = cause


def _check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise UsageError(
            f"There is no encoding {encoding!r:.80}. Give a name such as cp1252 or shift_jis."
        ) from None


@contextmanager
def open_bytes(path: Path, name: str) -> Iterator[BinaryIO]:
    """Open a file to read. `name` is what errors call it."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror or error}.") from None


@contextmanager
def open_text(
    path: Path, name: str, encoding: str | None = None, *, newline: str | None = None
) -> Iterator[TextIO]:
    """Open a file as text. Nothing is guessed: a file that is not Unicode needs `encoding`."""
    with open_bytes(path, name) as file:
        chosen: str = json.detect_encoding(file.read(4))
        if encoding:
            _check_encoding(encoding)
            if chosen == "utf-8" and not _has_utf8_letters(file):
                chosen = encoding
        file.seek(0)
        try:
            with io.TextIOWrapper(file, chosen, newline=newline) as text:
                yield text
        except UnicodeError:
            raise UnknownEncoding(f"{name} is not {chosen.upper()} text.") from None


def _has_utf8_letters(file: BinaryIO) -> bool:
    """A project names one encoding for all its files, and it must not spoil those in UTF-8."""
    file.seek(0)
    start = file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES)
    return not start.isascii() and start.decode(errors="ignore").encode() == start


def read_text(path: PathLike, encoding: str | None = None) -> str:
    with open_text(Path(path), str(path), encoding) as file:
        return file.read()


@contextmanager
def atomic_write(path: PathLike) -> Iterator[BinaryIO]:
    """A binary file that replaces `path` only if the block ends well. Missing folders are made."""
    try:
        # A pipe or a device cannot be replaced.
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".nilai-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror or error}.") from None
