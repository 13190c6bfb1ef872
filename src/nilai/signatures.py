"""What can be learnt about a user's function without calling it."""

import inspect
import typing
from collections.abc import Callable
from functools import partial
from typing import Any


def body_of(function: Callable[..., Any]) -> Any:
    """The plain function behind decorators, partials and callable objects."""
    function = inspect.unwrap(function)
    if isinstance(function, partial):
        return body_of(function.func)
    return function if inspect.isroutine(function) else type(function).__call__


def is_async(function: Callable[..., Any]) -> bool:
    return any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))


def type_hints(function: Callable[..., Any]) -> dict[str, Any]:
    """The annotations, leaving out any that name a type which is not importable at run time."""
    body = body_of(function)
    try:
        return typing.get_type_hints(body, include_extras=True)
    except (NameError, TypeError):
        return {
            name: hint
            for name, hint in inspect.get_annotations(body).items()
            if not isinstance(hint, str)
        }
