"""Exact checks of the output: is it equal to the reference, or does it match a pattern?"""

import unicodedata
from collections.abc import Mapping
from typing import Any

from nilai.errors import NilaiError, Skip
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import structured
from nilai.records import Score
from nilai.text.structure import parsed
from nilai.values import as_text, clip, encode

# Milliseconds, depth, items.
_JSONATA_LIMITS = {"timeout": 10_000, "stack": 200, "sequence": 1_000_000}


def alternatives(output: Any, reference: Any) -> list[str]:
    """The reference as text. Beside an output that is no list, a list stands for each of its items."""
    listed = structured(reference)
    if isinstance(listed, list) and listed and not isinstance(structured(output), list):
        return [as_text(item) for item in listed]
    return [as_text(reference)]


def _comparable(text: str, ignore_case: bool) -> str:
    text = unicodedata.normalize("NFC", text.strip().replace("\r\n", "\n"))
    return text.casefold() if ignore_case else text


_CASE_HINT = " Only upper and lower case differ; ignore_case = true allows that."


@evaluator(version="2", pass_rule="true")
def exact_match(output: Any, reference: Any, *, ignore_case: bool = False) -> Score:
    """The output's text equals the reference, or one item of it if it is a list.

    White space at either end, the kind of line break, the Unicode form of an accent and the order of an object's keys
    do not count.
    """
    said = _comparable(as_text(output), ignore_case)
    wanted = [_comparable(text, ignore_case) for text in alternatives(output, reference)]
    if said in wanted or encode(output, sort_keys=True) == encode(reference, sort_keys=True):
        return Score(True)
    from rapidfuzz.distance.Prefix import similarity as common_start

    place, nearest = max((common_start(said, text), text) for text in wanted)
    got, expected = (text[max(0, place - 20) : place + 60] for text in (said, nearest))
    hint = _CASE_HINT if said.casefold() in map(str.casefold, wanted) else ""
    return Score(
        False, f"They differ at character {place + 1}: got {got!r}, expected {expected!r}.{hint}"
    )


@evaluator(version="1", pass_rule="true", also_needs=("reference or `text`",))
def contains(
    output: str,
    reference: Any = None,
    *,
    text: str | list[str] | None = None,
    any_of: bool = False,
    ignore_case: bool = False,
) -> Score:
    """The output contains the reference, or every item of it if it is a list.

    `text` takes the place of the reference for all cases. With `any_of`, one item is enough.
    """
    given = reference if text is None else text
    wanted = (
        [] if given in (None, []) else [item for item in alternatives("", given) if item.strip()]
    )
    if not wanted:
        raise Skip("The case has no reference to look for.")
    said = _comparable(output, ignore_case)
    missing = [item for item in wanted if _comparable(item, ignore_case) not in said]
    if len(missing) < (len(wanted) if any_of else 1):
        return Score(True)
    hint = _CASE_HINT if all(_comparable(item, True) in said.casefold() for item in missing) else ""
    return Score(False, f"The output lacks {clip(', '.join(map(repr, missing)), 300)}.{hint}")


@evaluator(version="1", pass_rule="true")
def deep_equal(output: Any, reference: Any) -> Score:
    """The output and the reference are the same JSON value. `true` is not `1`, `1.0` is, and key order is free."""
    difference = first_difference(output, reference)
    return Score(difference is None, difference)


def first_difference(got: Any, expected: Any, path: str = "$") -> str | None:
    """Where two JSON values first differ, as a sentence."""
    if isinstance(got, dict) and isinstance(expected, dict):
        if missing := sorted(expected.keys() - got.keys()):
            return f"{path} lacks the key {missing[0]!r}."
        if extra := sorted(got.keys() - expected.keys()):
            return f"{path} has the extra key {extra[0]!r}."
        inner = (first_difference(got[key], expected[key], f"{path}.{key}") for key in expected)
    elif isinstance(got, list) and isinstance(expected, list):
        if len(got) != len(expected):
            return f"{path} has {len(got)} items, expected {len(expected)}."
        inner = (
            first_difference(item, expected[index], f"{path}[{index}]")
            for index, item in enumerate(got)
        )
    elif got == expected and isinstance(got, bool) == isinstance(expected, bool):
        return None
    else:
        where = "The output" if path == "$" else path
        return f"{where} is {clip(encode(got).decode(), 120)}, expected {clip(encode(expected).decode(), 120)}."
    return next(filter(None, inner), None)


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
        cause = (
            error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        )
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
    """The pattern in the reference matches somewhere in the output.

    Matching takes linear time. The syntax is RE2's: `(?i)` ignores case, `\\pL` is a letter of any script, and there
    is no look-around or back-reference. `pattern` takes the place of the reference for all cases. An output that is
    not text is searched as JSON without spaces, as in Genkit.
    """
    source = _source(pattern, reference, "pattern")
    if found := _compile(source).search(
        output if isinstance(output, str) else encode(output).decode()
    ):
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


@evaluator(
    version="1",
    pass_rule="true",
    check=_check_expression,
    also_needs=("reference or `expression`",),
)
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
    return Score(
        bool(value),
        f"{clip(source, 200)} gives {'nothing' if value is None else clip(as_text(value), 120)}.",
    )
