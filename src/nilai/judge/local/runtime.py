"""onnxruntime, with its telemetry off, and what this machine can run."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from nilai.errors import UsageError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Precision = Literal["int8", "float32"]
Floats: TypeAlias = "NDArray[np.float32]"

_GPU_PROVIDERS = (
    "CUDAExecutionProvider",
    "MIGraphXExecutionProvider",
    "ROCMExecutionProvider",
    "DmlExecutionProvider",
)
_MOST_THREADS = 8  # Batches are small, so further threads would only wait for each other.


@cache
def _onnxruntime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def gpu_providers() -> list[str]:
    available = _onnxruntime().get_available_providers()
    return [provider for provider in _GPU_PROVIDERS if provider in available]


def best_precision() -> Precision:
    """The integer kernels exist for CPUs only."""
    return "float32" if gpu_providers() else "int8"


def thread_count() -> int:
    if setting := os.environ.get("NILAI_JUDGE_THREADS"):
        if not setting.isdecimal() or int(setting) < 1:
            raise UsageError(
                f"NILAI_JUDGE_THREADS must be a whole number of 1 or more, not {setting!r}."
            )
        return int(setting)
    usable = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    return min(usable, _MOST_THREADS)


def open_session(graph: Path, precision: Precision) -> Any:
    runtime = _onnxruntime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    options.log_severity_level = 4  # Failures still arrive as exceptions.
    options.enable_mem_pattern = False  # Hardly two batches have the same shape.
    # The graph is in its final form, and searching it for fusions would only slow the start.
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # Idle threads must not spin: the user's app and the other models need the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    providers = [*(gpu_providers() if precision == "float32" else []), "CPUExecutionProvider"]
    return runtime.InferenceSession(str(graph), options, providers=providers)
