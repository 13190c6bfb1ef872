"""The project's code behind a LangGraph graph or a LangChain chain, which is a library's object."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from types import FunctionType, MethodType, ModuleType
from typing import Any

from nilai.versions.sources import is_own

_MOST_OBJECTS = 50_000


def is_graph(value: object) -> bool:
    return hasattr(type(value), "ainvoke") and hasattr(type(value), "with_config")


def functions_in(graph: object) -> list[FunctionType]:
    """Its nodes and tools, wherever the library has put them."""
    return [
        value
        for value in islice(_reachable(graph), _MOST_OBJECTS)
        if isinstance(value, FunctionType) and is_own(value.__code__.co_filename)
    ]


def files_naming(graph: object) -> Iterator[str]:
    """The file that builds it has its prompts and its edges."""
    for module in sys.modules.copy().values():
        names = getattr(module, "__dict__", {})
        if is_own(names.get("__file__")) and any(value is graph for value in names.values()):
            yield names["__file__"]


def _reachable(top: object) -> Iterator[object]:
    waiting, seen = [top], {id(top)}
    for value in waiting:
        yield value
        for inner in _parts(value):
            if id(inner) not in seen:
                seen.add(id(inner))
                waiting.append(inner)


def _parts(value: Any) -> Iterable[object]:
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, MethodType):
        return [value.__func__]
    # Other libraries' objects, such as a client's connections, change while the app runs.
    is_of_graph = type(value).__module__.startswith(("langchain", "langgraph"))
    if is_of_graph and not isinstance(value, type | ModuleType):
        with suppress(TypeError):
            return list(vars(value).values())
    return []
