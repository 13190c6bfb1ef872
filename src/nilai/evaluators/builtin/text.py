"""Exact checks of the output: does it equal the reference, or contain it?"""

import re
import unicodedata
from typing import Any

from nilai.errors import Skip
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import structured
from nilai.records import Score
from nilai.text.subsequence import common_start
from nilai.values import as_text, clip, encode

# A dash is a sign unless it joins two things, as in 10-18 or COVID-19.
_MINUS = re.compile(r"(?<![\w%)\]-])[-−–]((?:Rp\.?|IDR|USD|[$€£¥]) ?)?(?=\d)")
# What joins digits into one number, as in 1.5, 1e5, 1e-5 and 2^5.
_JOINT = r"[.,^eE]"
_NOT_INSIDE_NUMBER = rf"(?<![\d−])(?<!\d{_JOINT})(?<!\d[\^eE][-+])(?<!(?<!\w)\.)"
_POWER_OR_FRACTION = "[⁰¹²³⁴-⁹⁻¼-¾⅐-⅞]"
# Zero cents change nothing.
_NUMBER_ENDS = rf"(?=(?:[.,]00?)?(?!{_JOINT}?\d|[\^eE][-+−]\d|{_POWER_OR_FRACTION}))"


def with_minus(text: str, sign: str = "−") -> str:
    """Each minus as `sign`, next to its digits even if a currency stood between them."""
    return _MINUS.sub(rf"\1{sign}", text)


def alternatives(output: Any, reference: Any) -> list[str]:
    """The reference as text. A list offers its items, unless it is itself the expected value."""
    listed = structured(reference)
    is_value = not isinstance(listed, list) or all(isinstance(item, int | float) for item in listed)
    if is_value or isinstance(structured(output), list):
        return [as_text(reference)]
    return [as_text(item) for item in listed]


def _comparable(text: str, ignore_case: bool) -> str:
    text = unicodedata.normalize("NFC", text.strip().replace("\r\n", "\n"))
    return text.casefold() if ignore_case else text


_CASE_HINT = " Only upper and lower case differ; ignore_case = true allows that."


@evaluator(version="3", pass_rule="true")
def exact_match(output: Any, reference: Any, *, ignore_case: bool = False) -> Score:
    """The output equals the reference, or one item of it if it is a list.

    A list of numbers is one value. White space at either end and the order of keys do not count.
    """
    said = _comparable(as_text(output), ignore_case)
    wanted = [_comparable(text, ignore_case) for text in alternatives(output, reference)]
    value = reference if isinstance(output, str) else structured(reference)
    if said in wanted or encode(output, sort_keys=True) == encode(value, sort_keys=True):
        return Score(True)
    place, nearest = max((common_start(said, text), text) for text in wanted)
    got, expected = (text[max(0, place - 20) : place + 60] for text in (said, nearest))
    hint = _CASE_HINT if said.casefold() in map(str.casefold, wanted) else ""
    return Score(
        False, f"They differ at character {place + 1}: got {got!r}, expected {expected!r}.{hint}"
    )


@evaluator(version="2", pass_rule="true", also_needs=("reference or `text`",))
def contains(
    output: str,
    reference: Any = None,
    *,
    text: str | list[str] | None = None,
    any_of: bool = False,
    ignore_case: bool = False,
) -> Score:
    """The output contains the reference or `text`, or every item of it if it is a list.

    With `any_of`, one item is enough. A number matches only whole, with its sign.
    """
    given = reference if text is None else text
    listed = structured(given)
    items = listed if isinstance(listed, list) else [given]
    wanted = [as_text(item) for item in items if item is not None and as_text(item).strip()]
    if not wanted:
        raise Skip("The case has no reference to look for.")
    missing = [item for item in wanted if not has_text(output, item, ignore_case)]
    if not missing or (any_of and len(missing) < len(wanted)):
        return Score(True)
    hint = _CASE_HINT if all(has_text(output, item, True) for item in missing) else ""
    return Score(False, f"The output lacks {clip(', '.join(map(repr, missing)), 300)}.{hint}")


def has_text(output: str, wanted: str, ignore_case: bool) -> bool:
    """A number at either end of `wanted` must end there in the output too."""
    output, wanted = _comparable(output, ignore_case), _comparable(wanted, ignore_case)
    starts_with_number = bool(re.match(r"[-−–]?\d", wanted))
    if not starts_with_number and not wanted[-1].isdecimal():
        return wanted in output
    before = _NOT_INSIDE_NUMBER if starts_with_number else ""
    after = _NUMBER_ENDS if wanted[-1].isdecimal() else ""
    pattern = before + re.escape(with_minus(wanted)) + after
    return bool(re.search(pattern, with_minus(output)))


@evaluator(version="1", pass_rule="true")
def deep_equal(output: Any, reference: Any) -> Score:
    """The output and the reference are the same JSON value. `1.0` equals `1`; `true` does not."""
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
        got, expected = (clip(encode(value).decode(), 120) for value in (got, expected))
        return f"{where} is {got}, expected {expected}."
    return next(filter(None, inner), None)
