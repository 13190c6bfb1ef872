"""Checks written as a pattern or an expression, in the reference or in a setting."""

from collections.abc import Mapping
from typing import Any

from nilai.errors import NilaiError, Skip
from nilai.metrics.evaluator import evaluator
from nilai.records import Score
from nilai.text.structure import parsed
from nilai.values import as_text, clip, encode

_JSONATA_LIMITS = {"timeout": 10_000, "stack": 200, "sequence": 1_000_000}  # Milliseconds, depth, items.


def _source(setting: str | None, reference: Any, what: str) -> str:
    given = reference if setting is None else setting
    if given is None or given == "":
        raise Skip(f"The case has no reference to use as the {what}.")
    if not isinstance(given, str):
        raise NilaiError(f"The reference must be text to serve as the {what}, not {clip(as_text(given), 80)}.")
    return given


def _compile(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        raise NilaiError(
            f"The pattern {clip(pattern, 80)!r} is not valid ({cause}). "
            "Patterns are RE2's, which has no look-around and no back-references."
        ) from None


def _check_pattern(settings: Mapping[str, Any]) -> None:
    if settings["pattern"] is not None:
        _compile(settings["pattern"])


@evaluator(version="2", pass_rule="true", check=_check_pattern, also_needs=("reference or `pattern`",))
def regex(output: Any, reference: Any = None, *, pattern: str | None = None) -> Score:
    """The pattern in the reference matches somewhere in the output.

    Matching takes linear time. The syntax is RE2's: `(?i)` ignores case, `\\pL` is a letter of any script, and there
    is no look-around or back-reference. `pattern` takes the place of the reference for all cases. An output that is
    not text is searched as JSON without spaces, as in Genkit.
    """
    source = _source(pattern, reference, "pattern")
    if found := _compile(source).search(output if isinstance(output, str) else encode(output).decode()):
        return Score(True, f"Matched {clip(found.group(), 120)!r}.")
    return Score(False, f"Nothing in the output matches /{clip(source, 200)}/.")


def _parse(expression: str) -> Any:
    from jsonata import JException, Jsonata

    def linear_regex(pattern: str, flags: Any) -> Any:
        return _compile(f"{'(?i)' * flags.case_insensitive}{'(?m)' * flags.multiline}{pattern}")

    try:
        return Jsonata(expression, linear_regex, **_JSONATA_LIMITS)
    except (JException, RecursionError) as error:
        raise NilaiError(f"{clip(expression, 80)!r} is not a JSONata expression: {error}") from None


def _check_expression(settings: Mapping[str, Any]) -> None:
    if settings["expression"] is not None:
        _parse(settings["expression"])


@evaluator(version="1", pass_rule="true", check=_check_expression, also_needs=("reference or `expression`",))
def jsonata(output: Any, reference: Any = None, *, expression: str | None = None) -> Score:
    """The JSONata expression in the reference, applied to the output, gives something that is not false or empty.

    Text that holds a JSON object or array is parsed first. An expression gets 10 seconds. `expression` takes the place
    of the reference for all cases.
    """
    from jsonata import JException

    source = _source(expression, reference, "expression")
    try:
        value = _parse(source).evaluate(parsed(output) if isinstance(output, str) else output)
    except (JException, RecursionError) as error:
        raise NilaiError(f"The expression {clip(source, 80)!r} failed: {error}") from None
    return Score(bool(value), f"{clip(source, 200)} gives {'nothing' if value is None else clip(as_text(value), 120)}.")
