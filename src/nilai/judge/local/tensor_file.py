"""Reads a safetensors file: the length of a JSON header, that header, and then the numbers."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
import numpy as np

from nilai.judge.local.runtime import Floats

_STORED_AS = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_LONGEST_HEADER = 100_000_000


class _Entry(msgspec.Struct):
    dtype: str
    shape: list[int]
    data_offsets: tuple[int, int]


class TensorFile(Mapping[str, Floats]):
    """Each tensor is read as float32 when it is asked for. A damaged file raises ValueError."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            header = msgspec.json.decode(file.read(min(length, _LONGEST_HEADER)))
        header.pop("__metadata__", None)
        self._entries = msgspec.convert(header, dict[str, _Entry])
        self._start = 8 + length
        end = max(entry.data_offsets[1] for entry in self._entries.values())
        if path.stat().st_size != self._start + end:
            raise ValueError(f"{path.name} does not have the size that its header gives")

    def __getitem__(self, name: str) -> Floats:
        entry = self._entries[name]
        begin, end = entry.data_offsets
        data = np.fromfile(self._path, np.uint8, end - begin, offset=self._start + begin)
        values = data.view(_STORED_AS[entry.dtype]).reshape(entry.shape)
        if entry.dtype == "BF16":  # The upper half of a float32, which numpy has no type for.
            values = np.left_shift(values, 16, dtype=np.uint32).view(np.float32)
        return np.asarray(values, np.float32)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
