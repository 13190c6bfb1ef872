"""What can be learnt about a user's function without calling it."""

import inspect
import typing
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

from nilai.values import fingerprint


def _body(function: Callable[..., Any]) -> Any:
    """The plain function behind decorators, partials and callable objects."""
    function = inspect.unwrap(function)
    if isinstance(function, partial):
        return _body(function.func)
    return function if inspect.isroutine(function) else type(function).__call__


def is_async(function: Callable[..., Any]) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


def type_hints(function: Callable[..., Any]) -> dict[str, Any]:
    """The annotations, leaving out any that name a type which is not importable at run time."""
    body = _body(function)
    try:
        return typing.get_type_hints(body, include_extras=True)
    except (NameError, TypeError):
        return {name: hint for name, hint in inspect.get_annotations(body).items() if not isinstance(hint, str)}


def code_version(function: Callable[..., Any]) -> str:
    """A digest of what the function does. Comments, layout and its place in the file do not count."""
    import ast
    from textwrap import dedent

    body = _body(function)
    try:
        return fingerprint(ast.unparse(ast.parse(dedent(inspect.getsource(body)))), size=6)
    except (OSError, TypeError, SyntaxError):  # Typed at a prompt, built in, or a lambda inside a longer line.
        code = getattr(body, "__code__", None)
        return fingerprint(_instructions(code) if code else getattr(body, "__qualname__", ""), size=6)


def _instructions(code: CodeType) -> list[Any]:
    constants = [_instructions(item) if isinstance(item, CodeType) else repr(item) for item in code.co_consts]
    return [code.co_code, code.co_names, constants]
