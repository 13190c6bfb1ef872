"""The files whose paths code spells out. Nothing else shows what a native library reads."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePath

from nilai.versions.digests import CODE, is_binary, names_in

_LONGEST_PATH = 1000
_MOST_TEXTS = 500
_MOST_IN_A_STORE = 100


def paths_spelled(values: Iterable[object], file: str) -> set[Path]:
    """What exists at the texts among these values, each taken whole or as a folder and a name.

    `file` has the code. A hidden file holds keys, and code counts in its own way.
    """
    texts = {"", *islice(filter(_may_be_path, values), _MOST_TEXTS)}
    here = Path(file).parent
    folders = {start / str(text) for start in (Path(), here, here.parent) for text in texts}
    paths = {folder / str(text) for folder in filter(os.path.isdir, folders) for text in texts}
    found = (Path(os.path.abspath(path)) for path in paths if os.path.exists(path))
    return {path for path in found if os.path.isdir(path) or _is_data(path)}


def _may_be_path(value: object) -> bool:
    if isinstance(value, str):
        return len(value) < _LONGEST_PATH and value.isprintable()
    return isinstance(value, PurePath)


def _is_data(path: Path) -> bool:
    return path.is_file() and not path.name.startswith(".") and not path.name.endswith(CODE)


def files_of_store(folder: Path) -> list[Path]:
    """Empty unless a library keeps the folder, as a vector store does. People keep text there."""
    try:
        files = [path for name in names_in(folder) if (path := folder / name).is_file()]
        if not files or not all(is_binary(path) or not path.stat().st_size for path in files):
            return []
        return list(islice(_files_under(folder), _MOST_IN_A_STORE))
    except OSError:
        return []


def _files_under(folder: Path) -> Iterator[Path]:
    for name in names_in(folder):
        path = folder / name
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files_under(path)
