"""Reads the JSON in what a model wrote."""

import json
import re
from typing import Any

from nilai.text.thinking import split_thinking

CUT_OFF = "it was cut off by the limit on output tokens. Raise maxOutputTokens in its config."

_START_OF_JSON = re.compile(r"[{\[]")
_START_OF_OBJECT = re.compile(r'\{\s*("|\Z)')
_BACKSLASH = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
_MOST_BRACKETS = 200
_DOUBT = re.compile(
    r"(?i)\d|\b(?:wait|actually|wrong|incorrect|mistake|correct(?:ion|ed)|however|but|instead"
    r"|rather|sorry|oops|revis\w+|reconsider\w*|reflection|second thought\w*|disregard|ignore"
    r"|retract|opposite|reverse\w*|should|no|not(?! hesitate)|maaf|tunggu|sebenarnya|salah|keliru"
    r"|ralat|koreksi|namun|(?:te)?tapi|seharusnya|sebaliknya|abaikan|tidak|bukan)\b"
)


def read_json(text: str) -> Any:
    """The JSON value in a reply, which may stand among prose or in a code fence. Raises ValueError.

    Of several different values, the last counts, and only if the reply ends with it.
    """
    (*drafts, last), rest = _values_and_rest(text)
    if rest and any(draft != last for draft in drafts):
        raise ValueError("it holds several different JSON values")
    return last


def read_verdict(text: str) -> tuple[Any, bool]:
    """As `read_json`, and whether words follow the value. The reply may not contradict it."""
    (*drafts, last), rest = _values_and_rest(text)
    if any(draft != last for draft in drafts):
        raise ValueError("it holds several different verdicts")
    if _DOUBT.search(rest):
        raise ValueError("it goes on after its verdict, and may take that back")
    return last, any(map(str.isalnum, rest))


def _values_and_rest(text: str) -> tuple[list[Any], str]:
    """At least one value, and then the text after the last."""
    # Models write LaTeX such as \(x\) in strings, without doubling the backslash.
    text = _BACKSLASH.sub(lambda found: found[1] or "\\\\", split_thinking(text)[1]).strip()
    try:
        return [_decoder.decode(text)], ""
    except (ValueError, RecursionError):
        found = _values_in(text)
    # Beside an object, a list of plain values is a citation such as [1].
    found = [(value, end) for value, end in found if _has_object(value)] or found
    if not found:
        raise ValueError("it holds no JSON object or list")
    return [value for value, _ in found], text[found[-1][1] :].strip("` \r\n")


def _values_in(text: str) -> list[tuple[Any, int]]:
    """Each outermost object or list, with the place where it ends."""
    found: list[tuple[Any, int]] = []
    place = 0
    for _ in range(_MOST_BRACKETS):
        if not (start := _START_OF_JSON.search(text, place)):
            return found
        try:
            value, place = _decoder.raw_decode(text, start.start())
            found.append((value, place))
        except (ValueError, RecursionError):
            # Neither a part of a broken value nor a draft before it is the answer.
            if _START_OF_OBJECT.match(text[start.start() :].lstrip("[ \r\n")):
                raise ValueError("its JSON is broken") from None
            place = start.end()
    raise ValueError("it holds too many brackets to tell which is the answer")


def _has_object(value: Any) -> bool:
    return isinstance(value, dict) or any(isinstance(item, dict) for item in value)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    if any(made[key] != value for key, value in pairs):
        raise ValueError("a key has two different values")
    return made


_decoder = json.JSONDecoder(strict=False, parse_constant=_refuse, object_pairs_hook=_object)
