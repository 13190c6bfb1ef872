"""What passes between a run and its workers, including the project for a worker that lacks it."""

import io
import os
import re
import sys
import zipfile
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from nilai.config import Settings
from nilai.errors import StopRun
from nilai.judge.budget import Limits
from nilai.records import Result, Trace, Usage
from nilai.run_records import RunSpec
from nilai.tracing.credentials import is_distinctive, names_credential, places_in
from nilai.versions.sources import with_imports

Saved = tuple[Result, list[Trace], Usage | None]

MAX_BYTES = 200 * 1024 * 1024
_LEFT_OUT = ("node_modules", "__pycache__")
_KEY_STORES = (".key", ".p12", ".pfx", ".p8", ".jks", ".keystore", ".ppk", ".kdbx", ".keytab")
_SETTINGS = (
    *("", ".env", ".json", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".conf", ".xml"),
    *(".properties", ".tfvars", ".tfstate", ".sh"),
)
_CODE = (".py", ".ipynb", ".js", ".mjs", ".cjs", ".ts", ".mts", ".go")
_MOST_KEY_FILE_BYTES = 1 << 16


class Briefing(NamedTuple):
    """All that a worker needs to build the same recipe as the run has."""

    session: str
    settings: Settings
    spec: RunSpec
    context: dict[str, Any] | None
    host: str
    working_folder: Path
    bundle_folder: Path
    code_digest: str
    objects: bytes | None  # What a Python caller gave that has no name.
    limits: Limits = Limits()  # This worker's share.


class Report(Struct):
    """What a worker has done since it was last asked."""

    saved: list[Saved]
    usage: Usage
    fatal_error: str | None = None
    files_read: list[tuple[str, str, str]] = []  # The reader, the file and its digest.
    files_written: list[str] = []


class Bundle:
    """The project's folder, or the app's if it is outside. Hidden files and keys stay here."""

    def __init__(self, settings: Settings) -> None:
        app = Path(settings.app or "")
        if app.is_absolute() and not app.is_relative_to(settings.root):
            self.folder = app.parent
        else:
            self.folder = settings.root
        self._store = Path(settings.store)

    def _files(self) -> Iterator[Path]:
        for parent, folders, names in os.walk(self.folder):
            folders[:] = sorted(name for name in folders if self._travels(Path(parent, name)))
            yield from (
                path
                for name in sorted(names)
                if self._travels(path := Path(parent, name)) and path.is_file()
            )

    def _travels(self, path: Path) -> bool:
        is_environment = (path / "pyvenv.cfg").exists() or (path / "conda-meta").exists()
        return not (
            path.name.startswith(".")
            or path.name in _LEFT_OUT
            or is_environment
            or path == self._store
        )

    @cached_property
    def code_digest(self) -> str:
        digest = blake2b(digest_size=16)
        for file in self._files():
            if file.suffix == ".py":
                digest.update(file.read_bytes())
        return digest.hexdigest()

    @cached_property
    def key_files(self) -> list[Path]:
        """By their paths inside the folder."""
        names = (file.relative_to(self.folder) for file in self._files())
        return [name for name in names if _holds_keys(self.folder / name, name)]

    @cached_property
    def archive(self) -> bytes:
        kept = {self.folder / name for name in self.key_files}
        loaded = {getattr(each, "__dict__", {}).get("__file__") for each in [*sys.modules.values()]}
        needed = with_imports(file for file in map(str, self._files()) if file in loaded)
        if with_key := sorted(kept.intersection(map(Path, needed))):
            raise StopRun(
                f"{with_key[0]} has a key in its code, so it is not sent to the workers. "
                "Read the key from an environment variable, and set that on each worker."
            )
        files = [file for file in self._files() if file not in kept]
        if sum(file.stat().st_size for file in files) > MAX_BYTES:
            raise StopRun(
                f"{self.folder} holds over {MAX_BYTES >> 20} MB, too much to send to the workers. "
                "Put it at the same path on each of them, or move its data elsewhere."
            )
        buffer = io.BytesIO()
        with zipfile.ZipFile(
            buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for file in files:
                archive.write(file, file.relative_to(self.folder))
        return buffer.getvalue()


def _holds_keys(file: Path, name: Path) -> bool:
    """Documents do not count, since the app would answer otherwise without them."""
    kind = name.suffix.lower()
    if kind in _KEY_STORES:
        return True
    if kind in _CODE:
        return has_key(file.read_text("utf-8", errors="replace"))
    if file.stat().st_size > _MOST_KEY_FILE_BYTES:
        return False
    text = file.read_text("utf-8", errors="replace")
    is_named = any(map(names_credential, [name.stem, name.parent.name]))
    is_one_word = len(text.split()) == 1
    if is_named and (is_one_word or "\0" in text):
        return True
    is_settings = kind in _SETTINGS or name.stem == "env"
    may_hold = is_settings or is_named or is_one_word or "PRIVATE KEY-----" in text
    return may_hold and any(places_in(text, by_name_alone=is_named and is_settings))


def has_key(code: str) -> bool:
    """A stand-in such as "not-needed" is no key, nor is a variable such as `keys.openai_v2`."""
    for start, end in places_in(code):
        value = code[start:end]
        is_quoted = code[start - 1] in "\"'" or code[end : end + 1] in "\"'@&"
        is_variable = not is_quoted and re.fullmatch(r"[A-Za-z_][\w.]*", value)
        if is_distinctive(value) and any(map(str.isdigit, value)) and not is_variable:
            return True
    return False


def unpack(archive: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
