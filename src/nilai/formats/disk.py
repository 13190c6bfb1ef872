"""Opening users' files as text, and replacing them without ever leaving half a file."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from nilai.errors import InputError, UsageError

PathLike = str | os.PathLike[str]

_SAMPLE_BYTES = 16 << 20
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# What Windows saves text as, in each part of the world.
_LEGACY = (*(f"cp{page}" for page in (874, 932, 949, *range(1250, 1258))), "gb18030", "big5")
_WEAK_GUESS = 0.2  # Below this confidence, Western text is as likely as any other.


class UnknownEncoding(InputError):
    """Naming the encoding would settle it. `cause` is for interfaces that have no --encoding."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause} Save it again as UTF-8, or name its encoding with --encoding, such as "
            "cp1252 (Western), cp1250 (Central European), cp1254 (Turkish) or cp932 (Japanese)."
        )
        self.cause = cause


def _encoding(sample: bytes, named: str | None) -> str:
    """Unicode is certain, so it beats `named`. A guess counts only if no rival reads otherwise."""
    import chardet

    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=_SAMPLE_BYTES,
        include_encodings=["ascii", *_UNICODE, *_LEGACY],
        compat_names=False,
    )
    best = guesses[0]["encoding"] or "utf-8"
    if best in _UNICODE:
        return best
    lead = guesses[0]["confidence"]
    rivals = [each["encoding"] or best for each in guesses if each["confidence"] >= lead / 2]
    rivals += ["cp1252"] if lead < _WEAK_GUESS else []
    is_sure = len({sample.decode(rival, "replace") for rival in rivals}) == 1
    return named or (best if is_sure and not sample.isascii() else "utf-8")


def check_encoding(encoding: str) -> None:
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
    """Open a file as text. `encoding` is for a file that is not Unicode."""
    if encoding:
        check_encoding(encoding)
    with open_bytes(path, name) as file:
        chosen = _encoding(file.read(_SAMPLE_BYTES), encoding)
        file.seek(0)
        try:
            with io.TextIOWrapper(file, chosen, newline=newline) as text:
                yield text
        except UnicodeError:
            doubt = "" if chosen == encoding else ", and its encoding is not certain"
            raise UnknownEncoding(f"{name} is not {chosen.upper()} text{doubt}.") from None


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
