"""Does the output equal, or contain, the reference?"""

import unicodedata
from typing import Any

from nilai.errors import Skip
from nilai.metrics.columns import structured
from nilai.metrics.evaluator import evaluator
from nilai.records import Score
from nilai.values import as_text, clip, encode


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
    return Score(False, f"They differ at character {place + 1}: got {got!r}, expected {expected!r}.{hint}")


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
    wanted = [] if given in (None, []) else [item for item in alternatives("", given) if item.strip()]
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
        inner = (first_difference(item, expected[index], f"{path}[{index}]") for index, item in enumerate(got))
    elif got == expected and isinstance(got, bool) == isinstance(expected, bool):
        return None
    else:
        where = "The output" if path == "$" else path
        return f"{where} is {clip(encode(got).decode(), 120)}, expected {clip(encode(expected).decode(), 120)}."
    return next(filter(None, inner), None)
