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
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
# Almost any bytes pass for Windows-1252, so these compete with it. They are too easily taken for each other to be read.
_REFUSED = ["cp932", "euc_jp", "gb18030", "big5", "cp949", "cp874", "cp1251", "cp1253", "cp1256"]


def _encoding(sample: bytes) -> str:
    import chardet

    known = ["ascii", *_ENCODINGS, *_REFUSED]
    found = chardet.detect(
        sample, max_bytes=_SAMPLE_BYTES, include_encodings=known, compat_names=False
    )["encoding"]
    return found if found in _ENCODINGS else "utf-8"


@contextmanager
def open_bytes(path: Path, name: str) -> Iterator[BinaryIO]:
    """Open a file to read. `name` is what errors call it."""
    try:
        with path.open("rb") as file:
            yield file
    except UnicodeError:
        raise InputError(
            f"{name} is not UTF-8, UTF-16 or Windows-1252 text. Save it again as UTF-8."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror or error}.") from None


@contextmanager
def open_text(path: Path, name: str, *, newline: str | None = None) -> Iterator[TextIO]:
    """Open a file as text in the encoding that it was saved in."""
    with open_bytes(path, name) as file:
        encoding = _encoding(file.read(_SAMPLE_BYTES))
        file.seek(0)
        with io.TextIOWrapper(file, encoding, newline=newline) as text:
            yield text


def read_text(path: PathLike) -> str:
    with open_text(Path(path), str(path)) as file:
        return file.read()


@contextmanager
def atomic_write(path: PathLike) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only if the block ends well. Missing folders are made."""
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
