"""Does the output equal the reference?"""

from typing import Any

from nilai.metrics.evaluator import evaluator
from nilai.records import Score
from nilai.values import clip, encode


@evaluator(version="1")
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
