"""Writes an ONNX graph node by node, with its weights in a file beside it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import safe_open

from nilai.judge.local.runtime import Floats, Precision

Inputs = Mapping[str, tuple[type, int]]  # Each one's type of number, and its number of axes.

_CONTRIB_OPERATORS = {"FusedMatMul", "Gelu", "MatMulIntegerToFloat", "QuickGelu"}
_ROTATION_BLOCK = 32


@cache
def hadamard(size: int) -> Floats:
    """A rotation that spreads each value evenly over `size` values. It is its own inverse."""
    if size == 1:
        return np.ones((1, 1), np.float32)
    half = hadamard(size // 2)
    return np.asarray(np.block([[half, half], [half, -half]]) / np.sqrt(2), np.float32)


def _rotate(values: Floats, block: int) -> Floats:
    """Rotate each block of the last axis."""
    return (values.reshape(-1, block) @ hadamard(block)).reshape(values.shape)


def _element_type(kind: type) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(kind))


def _declare(name: str, kind: type, axes: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, _element_type(kind), [None] * axes)


def _declare_list(name: str, kind: type) -> onnx.ValueInfoProto:
    return helper.make_tensor_sequence_value_info(name, _element_type(kind), None)


class Graph:
    """Methods add nodes and name their result. An array given as an input becomes a constant."""

    def __init__(self, weights: BinaryIO, precision: Precision) -> None:
        self._weights = weights
        self._precision = precision
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._lists: set[str] = set()
        self._names = (f"v{number}" for number in count())

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [
            value if isinstance(value, str) else self._constant(np.asarray(value))
            for value in inputs
        ]
        result = next(self._names)
        domain = "com.microsoft" if kind in _CONTRIB_OPERATORS else None
        self._nodes.append(helper.make_node(kind, names, [result], domain=domain, **attributes))
        return result

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, np.array(shape, np.int64))

    def cast(self, value: str, kind: type) -> str:
        return self.op("Cast", value, to=_element_type(kind))

    def for_each(self, lists: Sequence[str], body: Callable[..., str]) -> str:
        """Apply `body` to each item of the inputs `lists`, side by side, and join the results.

        Each of those inputs is a list of arrays of indexes.
        """
        self._lists.update(lists)
        outer, self._nodes = self._nodes, []
        turn, goes_on = next(self._names), next(self._names)
        so_far = next(self._names)
        result = body(*(self.op("SequenceAt", name, turn) for name in lists))
        extended = self.op("SequenceInsert", so_far, result)
        still_goes_on = self.op("Identity", goes_on)
        inputs = [_declare(turn, np.int64, 0), _declare(goes_on, np.bool_, 0)]
        outputs = [_declare(still_goes_on, np.bool_, 0)]
        inputs.append(_declare_list(so_far, np.float32))
        outputs.append(_declare_list(extended, np.float32))
        inner = helper.make_graph(self._nodes, turn, inputs, outputs)
        self._nodes = outer
        turns = self.op("SequenceLength", lists[0])
        results = self.op("Loop", turns, np.True_, self.op("SequenceEmpty"), body=inner)
        return self.op("ConcatFromSequence", results, axis=0)

    def products(self, rows: str, *weights: Floats) -> list[str]:
        """`rows @ weight.T` for each weight.

        A few huge activations ruin plain int8, so rows are rotated first. Each row has a scale of
        its own, which also keeps its result independent of the rest of the batch.
        """
        if self._precision == "float32":
            return [self.op("MatMul", rows, weight.T) for weight in weights]
        width = weights[0].shape[1]
        if width % _ROTATION_BLOCK == 0:
            weights = tuple(_rotate(weight, _ROTATION_BLOCK) for weight in weights)
            blocks = self.op(
                "MatMul", self.reshape(rows, -1, _ROTATION_BLOCK), hadamard(_ROTATION_BLOCK)
            )
            rows = self.reshape(blocks, -1, width)

        largest, zero = self._activation_range
        peak = self.op("ReduceMax", self.op("Abs", rows), np.array([1], np.int64))
        scale = self.op("Div", self.op("Add", peak, np.float32(1e-12)), largest)
        row_scales = self.reshape(scale, -1)
        zeros = self.op("Expand", zero, self.op("Shape", row_scales))
        quantised = self.op("QuantizeLinear", rows, row_scales, zeros, axis=0)

        def times(weight: Floats) -> str:
            weight_scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / 127
            integers = np.rint(weight / weight_scale[:, None]).astype(np.int8).T
            result = self.op(
                "MatMulIntegerToFloat", quantised, integers, np.float32(1), weight_scale, zero
            )
            return self.op("Mul", result, scale)

        return list(map(times, weights))

    def save(self, path: Path, inputs: Inputs, outputs: Sequence[str]) -> None:
        declared = [_declare(name, kind, axes) for name, (kind, axes) in inputs.items()]
        declared += [_declare_list(name, np.int64) for name in sorted(self._lists)]
        results = [helper.make_empty_tensor_value_info(value) for value in outputs]
        graph = helper.make_graph(self._nodes, "model", declared, results, self._constants)
        operators = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(
            helper.make_model(graph, opset_imports=operators, ir_version=9).SerializeToString()
        )

    @cached_property
    def _activation_range(self) -> tuple[str, str]:
        """The largest quantised activation, and the byte that stands for zero.

        Without VNNI, x86 adds pairs of byte products in 16 bits, which can overflow. The graph
        tries the worst case on its CPU, and gives up one bit if the sum comes out wrong.
        """
        worst = np.full((16, 16), 255, np.uint8), np.full((16, 16), 127, np.int8)
        total = self.op("ReduceMin", self.op("MatMulInteger", *worst), keepdims=0)
        is_exact = self.op("Equal", total, np.int32(16 * 255 * 127))
        largest = self.op("Where", is_exact, np.float32(127), np.float32(63))
        return largest, self.cast(self.op("Add", largest, np.float32(1)), np.uint8)

    def _constant(self, array: NDArray[Any]) -> str:
        name = next(self._names)
        if array.nbytes < 65536:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        tensor = onnx.TensorProto(
            name=name, dims=array.shape, data_type=helper.np_dtype_to_tensor_dtype(array.dtype)
        )
        tensor.data_location = onnx.TensorProto.EXTERNAL
        # Aligned, so that it can be mapped everywhere.
        self._weights.write(bytes(-self._weights.tell() % 65536))
        place = {
            "location": Path(self._weights.name).name,
            "offset": self._weights.tell(),
            "length": array.nbytes,
        }
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._weights.write(array.tobytes())
        self._constants.append(tensor)
        return name


@contextmanager
def converting(source: Path, precision: Precision, folder: Path) -> Iterator[tuple[Graph, Any]]:
    """An empty graph whose weights go into `folder`, and the tensors of a safetensors file."""
    # The file may hold bfloat16, which numpy knows only because onnx has imported ml_dtypes.
    with safe_open(source, "np") as tensors, (folder / "weights.bin").open("wb") as weights:
        yield Graph(weights, precision), tensors
