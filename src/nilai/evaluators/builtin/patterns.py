"""Checks that the user writes as a regular expression or in JSONata, in bounded time and memory."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

from nilai.errors import NilaiError, Skip
from nilai.evaluators.evaluator import evaluator
from nilai.records import Score
from nilai.text.expressions import jsonata_library
from nilai.text.structure import parsed
from nilai.values import as_text, clip, encode

# Milliseconds, depth, items.
_JSONATA_LIMITS = {"timeout": 10_000, "stack": 200, "sequence": 1_000_000}
_MOST_CHARACTERS = 5_000_000
_CHARACTERS_A_CONTAINER = 50  # An array or an object takes that much memory, even when empty.
# These parts of an expression give what exists already.
_BUILDS_NOTHING = ("name", "string", "number", "value", "regex", "lambda")


def _source(setting: str | None, reference: Any, what: str) -> str:
    given = reference if setting is None else setting
    if given is None or given == "":
        raise Skip(f"The case has no reference to use as the {what}.")
    if not isinstance(given, str):
        raise NilaiError(
            f"The reference must be text to serve as the {what}, not {clip(as_text(given), 80)}."
        )
    return given


def _compile(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        said = error.args[0]
        cause = said.decode(errors="replace") if isinstance(said, bytes) else error
        raise NilaiError(
            f"The pattern {clip(pattern, 80)!r} is not valid ({cause}). "
            "Patterns are RE2's, which has no look-around and no back-references."
        ) from None


def _check_pattern(settings: Mapping[str, Any]) -> None:
    if settings["pattern"] is not None:
        _compile(settings["pattern"])


@evaluator(
    version="2", pass_rule="true", check=_check_pattern, also_needs=("reference or `pattern`",)
)
def regex(output: Any, reference: Any = None, *, pattern: str | None = None) -> Score:
    """The pattern in the reference, or in `pattern`, matches somewhere in the output.

    The syntax is RE2's: `(?i)` ignores case, and there is no look-around or back-reference. An
    output that is not text is searched as JSON without spaces.
    """
    source = _source(pattern, reference, "pattern")
    text = output if isinstance(output, str) else encode(output).decode()
    if found := _compile(source).search(text):
        return Score(True, f"Matched {clip(found.group(), 120)!r}.")
    return Score(False, f"Nothing in the output matches /{clip(source, 200)}/.")


def _parse(expression: str) -> Any:
    library = jsonata_library()

    def linear_regex(pattern: str, flags: Any) -> Any:
        return _compile(f"{'(?i)' * flags.case_insensitive}{'(?m)' * flags.multiline}{pattern}")

    try:
        return library.Jsonata(expression, linear_regex, **_JSONATA_LIMITS)
    except (library.JException, RecursionError) as error:
        raise NilaiError(f"{clip(expression, 80)!r} is not a JSONata expression: {error}") from None


class _TooLarge(Exception):
    pass


class _SizeLimit:
    """Stops an expression that builds a value, or many texts, beyond a number of characters."""

    def __init__(self, most: int) -> None:
        self._most, self._left = most, 10 * most

    def watch(self, environment: Any) -> None:
        keep_time = environment.lookup("__evaluate_exit")

        def after_each_part(part: Any, given: Any, frame: Any, result: Any) -> None:
            keep_time(part, given, frame, result)
            if part.type in _BUILDS_NOTHING:
                return
            if isinstance(result, str) and part.type != "path":
                self._left -= len(result)
            self._check(self._size(result))

        environment.set_evaluate_exit_callback(after_each_part)
        # These can build a vast text in one step, so they are checked before it.
        for name, size in (("pad", _padded), ("join", _joined), ("replace", _replaced)):
            environment.bind(name, self._checked(environment.lookup(name), size))

    def _checked(self, function: Any, size_of_result: Callable[..., float]) -> Any:
        def call(given: Any, arguments: list[Any]) -> Any:
            self._check(size_of_result(*arguments))
            return function.call(given, arguments)

        checked = copy(function)
        checked.call = call
        return checked

    def _size(self, value: Any) -> int:
        """As JSON, roughly. Counting ends at the limit, since parts may be shared many times."""
        size, waiting = 0, [value]
        while waiting and size <= self._most:
            item = waiting.pop()
            if isinstance(item, str | list | dict):
                size += len(item)
            if isinstance(item, list | dict):
                size += _CHARACTERS_A_CONTAINER
                waiting += [*item, *item.values()] if isinstance(item, dict) else item
        return size

    def _check(self, size: float) -> None:
        if size > self._most or self._left < 0:
            raise _TooLarge(f"it builds more than {self._most:,} characters")


def _padded(text: Any = None, width: Any = None, filler: Any = None, *_: Any) -> float:
    return abs(width) if isinstance(width, int | float) else 0


def _joined(texts: Any = None, separator: Any = None, *_: Any) -> float:
    return len(texts) * len(separator) if isinstance(separator, str) and texts else 0


def _replaced(text: Any = None, pattern: Any = None, replacement: Any = None, *_: Any) -> float:
    if not isinstance(text, str) or not isinstance(replacement, str):
        return 0
    if isinstance(pattern, str):
        return text.count(pattern) * len(replacement)
    matches = sum(1 for _ in pattern.finditer(text)) if hasattr(pattern, "finditer") else 0
    return matches * len(replacement) + replacement.count("$") * len(text)


def _check_expression(settings: Mapping[str, Any]) -> None:
    if settings["expression"] is not None:
        _parse(settings["expression"])


@evaluator(
    version="1",
    pass_rule="true",
    check=_check_expression,
    also_needs=("reference or `expression`",),
)
def jsonata(output: Any, reference: Any = None, *, expression: str | None = None) -> Score:
    """The JSONata expression in the reference, or in `expression`, is true of the output.

    Any result that is not false or empty counts as true. Text that holds JSON is parsed first.
    """
    source = _source(expression, reference, "expression")
    given = parsed(output) if isinstance(output, str) else output
    compiled = _parse(source)
    _SizeLimit(_MOST_CHARACTERS + 8 * len(encode(given))).watch(compiled.environment)
    try:
        value = compiled.evaluate(given)
    except (jsonata_library().JException, RecursionError, _TooLarge) as error:
        raise NilaiError(f"The expression {clip(source, 80)!r} failed: {error}") from None
    shown = "nothing" if value is None else clip(as_text(value), 120)
    return Score(bool(value), f"{clip(source, 200)} gives {shown}.")
