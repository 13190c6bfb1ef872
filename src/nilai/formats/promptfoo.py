"""promptfoo's tests as rows. The app gets the vars, and the `assertions` evaluator the rest."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from math import prod
from typing import Any

from nilai.formats.columns import Ambiguous
from nilai.values import as_text, clip, dig

ASSERTIONS = "assert"
"""The key of a case's metadata that lists its assertions, each a `type` and perhaps a `value`."""

_LISTS = ("contains-any", "contains-all", "icontains-any", "icontains-all")
_JSON = ("is-json", "contains-json")
CHECKED = ("equals", "contains", "icontains", *_LISTS, "starts-with", "regex", *_JSON)

# In a table, a cell that starts with none of these is the text to be equal to.
_OTHER_TYPES = (
    r"javascript|python|ruby|fn|eval|file|grade|webhook|similar|levenshtein|factuality|moderation"
    r"|classifier|cost|latency|bleu|gleu|meteor|guardrails|pi|human|perplexity(?:-score)?"
    r"|(?:llm|search|agent)-rubric|g-eval|rouge-\w|select-best|max-score|word-count|finish-reason"
    r"|(?:answer|conversation)-relevance|context-(?:faithfulness|recall|relevance)|skill-used"
    r"|(?:is|contains)-(?:xml|html|sql|refusal)|(?:is-valid|model-graded|trace|tool-call)-[\w-]+"
    r"|trajectory"
)
_IN_A_CELL = re.compile(
    rf"((?:not-)?(?:{'|'.join(CHECKED)}|{_OTHER_TYPES}))(?:\([\d.]+\))?(?::(.*))?", re.DOTALL
)
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MOST_COMBINATIONS = 10_000
_HARMLESS_OPTIONS = {"provider", "rubricPrompt", "runSerially", "disableVarExpansion"}


def with_defaults(tests: list[Any], config: Mapping[Any, Any]) -> Iterable[Any]:
    """A config's `defaultTest` is a part of each of its tests."""
    if config.keys() & {"prompts", "providers"}:
        for path in (test for test in tests if isinstance(test, str)):
            raise in_other_files(path)
    if not (default := config.get("defaultTest")):
        return tests
    return ({"defaultTest": default} | test if isinstance(test, dict) else test for test in tests)


def in_other_files(path: str) -> Ambiguous:
    return _refusal(f"reference to {clip(path, 60)!r}", "Give that file of tests itself.")


def from_test(
    test: dict[str, Any], lists_wanted: Collection[str], declared: Collection[str]
) -> Iterator[dict[str, Any]]:
    """A row for each combination of the vars that are lists, as promptfoo runs them.

    A var that the output must equal is no input, unless it is among those `declared` by the app.
    """
    default = _part(test, "defaultTest", dict)
    variables = _part(default, "vars", dict) | _part(test, "vars", dict)
    options = _part(default, "options", dict) | _part(test, "options", dict)
    assertions = _part(default, "assert", list) + _part(test, "assert", list)
    own = ("defaultTest", "vars", "options", "assert")
    rest = {key: value for key, value in (default | test).items() if key not in own}
    for name in (*(options.keys() - _HARMLESS_OPTIONS), *(rest.keys() & {"threshold"})):
        raise _refusal(f"option {name!r}")
    if "providerOutput" in rest:
        rest["output"] = rest.pop("providerOutput")
    choices = []
    for name, value in variables.items():
        is_texts = isinstance(value, list) and value and isinstance(value[0], str)
        expands = is_texts and name not in lists_wanted and not options.get("disableVarExpansion")
        choices.append(value if expands else [value])
    if prod(map(len, choices)) > _MOST_COMBINATIONS:
        raise Ambiguous(f"its vars make more than {_MOST_COMBINATIONS:,} cases. Use shorter lists.")
    for values in product(*choices):
        chosen = dict(zip(variables, map(_inline, values), strict=True))
        answers = _equalled(assertions) - set(declared)
        inputs = {name: value for name, value in chosen.items() if name not in answers}
        yield rest | {"vars": inputs or chosen} | _expectations(assertions, chosen)


def _equalled(assertions: list[Any]) -> set[str]:
    values = [dig(each, "value") for each in assertions if dig(each, "type") == "equals"]
    return {name[1] for value in values if (name := _PLACEHOLDER.fullmatch(as_text(value)))}


def from_cells(cells: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row of a table as its vars, and its other columns."""
    variables = {key: _inline(cell) for key, cell in cells.items() if not key.startswith("__")}
    assertions, rest = [], {}
    for key, cell in cells.items():
        if key.startswith("__expected"):
            assertions.append(_from_text(as_text(cell)))
        elif key.startswith(("__prefix", "__suffix", "__threshold", "__config")):
            raise _refusal(f"column {key!r}")
        elif key.startswith("__"):
            name = key[2:].removeprefix("metadata:").removesuffix("[]")
            if key.endswith("[]"):  # A list, in which a backslash keeps a comma.
                cell = [item.replace("\\,", ",").strip() for item in re.split(r"(?<!\\),", cell)]
            rest["output" if key == "__providerOutput" else name] = cell
    return variables, rest | _expectations(assertions, variables)


def _part(test: dict[str, Any], key: str, kind: type) -> Any:
    value = test.get(key) or kind()
    if not isinstance(value, kind):
        raise _refusal(f"{key} from {clip(as_text(value), 60)!r}", "Write it out in this file.")
    return value


def _inline(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(("file://", "package:")):
        raise _refusal(f"reference to {clip(value, 60)!r}", "Put the text itself in its place.")
    return value


def _from_text(cell: str) -> dict[str, Any]:
    if (written := _IN_A_CELL.fullmatch(cell)) is None:
        return {"type": "equals", "value": cell}
    return {"type": written[1], "value": (written[2] or "").strip() or None}


def _expectations(assertions: list[Any], variables: dict[str, Any]) -> dict[str, Any]:
    plain = [_plain(assertion, variables) for assertion in assertions]
    equals = [assertion["value"] for assertion in plain if assertion["type"] == "equals"]
    return {ASSERTIONS: plain} | ({"reference": equals[0]} if len(equals) == 1 else {})


def _plain(assertion: Any, variables: dict[str, Any]) -> dict[str, Any]:
    name = as_text(assertion.get("type", assertion) if isinstance(assertion, dict) else assertion)
    kind = name.removeprefix("not-")
    if kind not in CHECKED or not isinstance(assertion, dict):
        advice = f"Remove it, and use an evaluator. These are checked: {', '.join(CHECKED)}."
        raise _refusal(f"assertion {clip(name, 60)!r}", advice)
    for key in assertion.keys() - {"type", "value", "metric", "weight"}:
        raise _refusal(f"{key!r} on an assertion")
    if assertion.get("weight") == 0:
        raise _refusal("weight of 0")
    value = _filled(assertion.get("value"), variables)
    if value is None and kind in _JSON:
        return {"type": name}
    if value is None or value == []:
        raise Ambiguous(f"the assertion {name!r} has no value. Give it one.")
    if kind in _LISTS and not isinstance(value, list):
        value = [item.strip() for item in as_text(value).split(",")]
    if kind in _JSON and not isinstance(value, dict):
        raise _refusal("schema as text", "Write it as an object.")
    return {"type": name, "value": value}


def _filled(value: Any, variables: dict[str, Any]) -> Any:
    if isinstance(value, list):
        return [_filled(item, variables) for item in value]
    if not isinstance(_inline(value), str):
        return value
    rest = _PLACEHOLDER.sub(lambda name: "" if name[1] in variables else name[0], value)
    if "{{" in rest or "{%" in rest:
        raise _refusal(f"template {clip(value, 60)!r}", "Use only {{name}} for a var.")
    return _PLACEHOLDER.sub(lambda name: as_text(variables[name[1]]), value)


def _refusal(what: str, advice: str = "Remove it.") -> Ambiguous:
    return Ambiguous(f"promptfoo's {what} is not supported. {advice}")
