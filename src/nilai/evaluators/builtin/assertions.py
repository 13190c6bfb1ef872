"""The plain assertions of promptfoo's tests, which each case brings for itself."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from nilai.errors import NilaiError, Skip
from nilai.evaluators.builtin.form import valid_json
from nilai.evaluators.builtin.patterns import regex
from nilai.evaluators.evaluator import evaluator
from nilai.formats.promptfoo import ASSERTIONS, CHECKED
from nilai.records import Score
from nilai.text.structure import parsed
from nilai.values import as_text, clip, dig

_JSON_START = re.compile(r'\{\s*["}]')
_MOST_JSON_STARTS = 1000


@evaluator(version="1", pass_rule="true")
def assertions(output: Any, metadata: Any) -> Score:
    """Every assertion of a promptfoo test holds.

    It is added by itself when the cases have assertions.
    """
    if not (listed := metadata.get(ASSERTIONS)):
        raise Skip("The case has no assertions.")
    faults = []
    for assertion in listed:
        name, value = as_text(dig(assertion, "type")), dig(assertion, "value")
        kind = name.removeprefix("not-")
        if _holds(kind, value, output) == (kind != name):
            wanted = "" if value is None else f" {clip(as_text(value), 120)!r}"
            faults.append(f"Not met: {name}{wanted}.")
    return Score(not faults, "\n".join(faults) or None)


def _holds(kind: str, value: Any, output: Any) -> bool:
    text = as_text(output)
    if kind not in CHECKED:
        raise NilaiError(f"The assertion {kind!r} is none of these: {', '.join(CHECKED)}.")
    if kind == "equals":
        is_text = not isinstance(value, dict | list)
        return text == as_text(value) if is_text else bool(parsed(text) == value)
    if kind == "starts-with":
        return text.startswith(as_text(value))
    if kind == "regex":
        return bool(regex(text, pattern=as_text(value)).value)
    if kind == "is-json":
        return bool(valid_json(text, schema=value).value)
    if kind == "contains-json":
        return any(valid_json(found, schema=value).value for found in _json_within(text))
    wanted = [as_text(item) for item in (value if isinstance(value, list) else [value])]
    if kind.startswith("i"):
        text, wanted = text.casefold(), [item.casefold() for item in wanted]
    return (any if kind.endswith("-any") else all)(item in text for item in wanted)


def _json_within(text: str) -> Iterator[Any]:
    """The objects in a text. Lists do not count, or a citation such as [1] would be one."""
    decode = json.JSONDecoder().raw_decode
    for start in islice(_JSON_START.finditer(text), _MOST_JSON_STARTS):
        with suppress(ValueError, RecursionError):
            yield decode(text, start.start())[0]
