"""Opening users' files as text, and replacing them without ever leaving half a file."""

import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from nilai.errors import InputError, UsageError

FilePath = str | os.PathLike[str]

_SAMPLE_BYTES = 16 << 20
# What Windows saves text as, in each part of the world, and what Excel on a Mac does.
_WINDOWS = (*(f"cp{page}" for page in (874, 932, 949, *range(1250, 1258))), "gb18030", "big5")
_LEGACY = (*_WINDOWS, "mac_roman")
_WEAK_GUESS = 0.25  # Below this confidence, Western text is as likely as any other.
# What Office puts into English and Indonesian text. It is too little for a detector to go by.
_EVERYDAY_WESTERN = bytes(range(128)) + "‘’“”–—…•€°©®™éà\xa0".encode("cp1252")
_WORD_BEYOND_ASCII = re.compile(rb"\w{0,30}[\x80-\xff]\S*")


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
    """Open a file as text. `encoding` is for a file that is not Unicode."""
    if encoding:
        _check_encoding(encoding)
    with open_bytes(path, name) as file:
        chosen = _encoding(file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES), encoding)
        file.seek(0)
        try:
            with io.TextIOWrapper(file, chosen, newline=newline) as text:
                yield text
        except UnicodeError:
            doubt = "" if chosen == encoding else ", and its encoding is not certain"
            raise UnknownEncoding(f"{name} is not {chosen.upper()} text{doubt}.") from None


def _encoding(sample: bytes, named: str | None) -> str:
    """Unicode is certain, so it beats `named`, which a project sets for all of its files."""
    if (marked := json.detect_encoding(sample)) != "utf-8":
        return marked
    if sample.isascii():
        return named or "utf-8"
    if _is_utf8(sample):
        return "utf-8"
    return named or _sure_guess(sample) or "utf-8"


def _is_utf8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content


def _sure_guess(sample: bytes) -> str | None:
    """A guess counts only if no close rival reads the text otherwise."""
    if not sample.translate(None, delete=_EVERYDAY_WESTERN):
        return "cp1252"
    # Given the whole text, chardet takes a Polish name among English rows for Western letters.
    words = dict.fromkeys(_WORD_BEYOND_ASCII.findall(sample))
    if any(map(_is_utf8, words)):  # Files of two encodings were joined.
        return None

    import chardet

    text = b" ".join(words)
    guesses = chardet.detect_all(
        text, ignore_threshold=True, include_encodings=_LEGACY, compat_names=False
    )
    lead = guesses[0]["confidence"]
    rivals = {guess["encoding"] or "utf-8" for guess in guesses if guess["confidence"] >= lead / 2}
    if lead < _WEAK_GUESS:
        rivals.add("cp1252")
    readings = {text.decode(rival, "replace") for rival in rivals}
    return guesses[0]["encoding"] if len(readings) == 1 else None


def read_text(path: FilePath, encoding: str | None = None) -> str:
    with open_text(Path(path), str(path), encoding) as file:
        return file.read()


@contextmanager
def atomic_write(path: FilePath) -> Iterator[BinaryIO]:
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
