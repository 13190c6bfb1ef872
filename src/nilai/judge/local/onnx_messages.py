"""The few protobuf messages of an ONNX file, as bytes. The numbers are the fields of onnx.proto."""

import struct
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ELEMENT_TYPES = {
    "float32": 1,
    "uint8": 2,
    "int8": 3,
    "int32": 6,
    "int64": 7,
    "bool": 9,
    "float16": 10,
}
# For each type of attribute, the field that holds its value and the code of the type.
_ATTRIBUTES = {float: (2, 1), int: (3, 2), bytes: (6, 5), list: (8, 7)}
_IR_VERSION = 9
_EXTERNAL = 1


def element_type(kind: Any) -> int:
    return _ELEMENT_TYPES[np.dtype(kind).name]


def tensor(name: str, array: NDArray[Any]) -> bytes:
    return _message({1: array.shape, 2: element_type(array.dtype), 8: name, 9: array.tobytes()})


def external_tensor(name: str, array: NDArray[Any], file_name: str, offset: int) -> bytes:
    place = {"location": file_name, "offset": offset, "length": array.nbytes}
    entries = [_message({1: key, 2: str(value)}) for key, value in place.items()]
    kind = element_type(array.dtype)
    return _message({1: array.shape, 2: kind, 8: name, 13: entries, 14: _EXTERNAL})


def untyped_value(name: str) -> bytes:
    return _message({1: name})


def tensor_value(name: str, kind: type, axes: int) -> bytes:
    """A tensor with this many axes, each of any size."""
    shape = _message({1: [b""] * axes})
    tensor_type = _message({1: element_type(kind), 2: shape})
    return _message({1: name, 2: _message({1: tensor_type})})


def list_value(name: str, kind: type) -> bytes:
    """A list of tensors of any shape."""
    item_type = _message({1: _message({1: element_type(kind)})})
    return _message({1: name, 2: _message({4: _message({1: item_type})})})


def node(
    kind: str, inputs: list[str], output: str, attributes: Mapping[str, Any], domain: str | None
) -> bytes:
    """An attribute is a number, a list of whole numbers, or a graph."""
    written = []
    for name, value in sorted(attributes.items()):
        field, code = _ATTRIBUTES[type(value)]
        written.append(_message({1: name, field: value, 20: code}))
    return _message({1: inputs, 2: output, 4: kind, 5: written, 7: domain or []})


def graph(
    name: str,
    nodes: list[bytes],
    inputs: list[bytes],
    outputs: list[bytes],
    constants: Sequence[bytes] = (),
) -> bytes:
    return _message({1: nodes, 2: name, 5: constants, 11: inputs, 12: outputs})


def model(graph: bytes, operator_versions: Mapping[str, int]) -> bytes:
    sets = [_message({1: domain, 2: version}) for domain, version in operator_versions.items()]
    return _message({1: _IR_VERSION, 7: graph, 8: sets})


def _message(fields: Mapping[int, Any]) -> bytes:
    return b"".join(_field(number, value) for number, value in fields.items())


def _field(number: int, value: Any) -> bytes:
    """The lowest three bits of a field's tag say how its value is written."""
    if isinstance(value, list | tuple):
        return b"".join(_field(number, item) for item in value)
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    if isinstance(value, float):
        return _varint(number << 3 | 5) + struct.pack("<f", value)
    data: bytes = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(data)) + data


def _varint(value: int) -> bytes:
    written = bytearray()
    while value > 0x7F:
        written.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*written, value])
