"""Evaluate LLM applications: flows, traces, datasets and a typed judge that needs no key."""

import ast
import os
from importlib import import_module

# The public names are those of __init__.pyi. Each is imported on first use.
with open(os.path.join(os.path.dirname(__file__), "__init__.pyi"), encoding="utf-8") as _stub:
    _imports = [line for line in ast.parse(_stub.read()).body if isinstance(line, ast.ImportFrom)]
_MODULES = {alias.name: f".{line.module}" for line in _imports for alias in line.names}

__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'nilai' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_MODULES[name], __name__), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
