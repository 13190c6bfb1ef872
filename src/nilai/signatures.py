"""What can be learnt about a user's function without calling it."""

import ast
import inspect
import linecache
import typing
from collections.abc import Callable
from functools import lru_cache, partial
from textwrap import dedent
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
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(
        type(function).__call__
    )


def type_hints(function: Callable[..., Any]) -> dict[str, Any]:
    """The annotations, leaving out any that name a type which is not importable at run time."""
    body = _body(function)
    try:
        return typing.get_type_hints(body, include_extras=True)
    except (NameError, TypeError):
        return {
            name: hint
            for name, hint in inspect.get_annotations(body).items()
            if not isinstance(hint, str)
        }


def code_version(function: Callable[..., Any]) -> str:
    """A digest of the function, and of what it uses from its file. Comments, layout and order do not count."""
    body = _body(function)
    try:
        own = ast.parse(dedent(inspect.getsource(body)))
        # A lambda's source is its whole statement, which names much that the lambda does not use.
        lines = [] if body.__name__ == "<lambda>" else linecache.getlines(body.__code__.co_filename)
        return fingerprint(
            "\n".join([ast.unparse(own), *_used(own, _definitions("".join(lines)))]), size=6
        )
    except (
        OSError,
        TypeError,
        SyntaxError,
    ):  # Typed at a prompt, built in, or a lambda inside a longer line.
        code = getattr(body, "__code__", None)
        return fingerprint(
            _instructions(code) if code else getattr(body, "__qualname__", ""), size=6
        )


@lru_cache(maxsize=8)
def _definitions(source: str) -> dict[str, ast.stmt]:
    """A file's functions, classes and constants."""
    found: dict[str, ast.stmt] = {}
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            found[statement.name] = statement
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            found |= dict.fromkeys(_names(statement, ast.Store), statement)
    return found


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, use)
    }


def _used(tree: ast.AST, definitions: dict[str, ast.stmt]) -> list[str]:
    """As they are written, since a value that changes while the program runs is no new version."""
    reached = [tree]
    for user in reached:
        own = _names(user, ast.Store) | {
            node.arg for node in ast.walk(user) if isinstance(node, ast.arg)
        }
        reached += {
            definitions[name] for name in (_names(user, ast.Load) - own) & definitions.keys()
        } - set(reached)
    return sorted(map(ast.unparse, reached[1:]))


def _instructions(code: CodeType) -> list[Any]:
    constants = [
        _instructions(item) if isinstance(item, CodeType) else repr(item) for item in code.co_consts
    ]
    return [code.co_code, code.co_names, constants]
