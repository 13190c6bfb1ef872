"""Picks a case's input, output and context out of its trace, by the user's own rules."""

import pkgutil
from collections.abc import Callable, Mapping
from typing import Any, Literal

from nilai.errors import ExtractionError, UsageError, describe, nearest, nearest_hint
from nilai.records import ABSENT, Sample, Trace
from nilai.text.thinking import without_thinking
from nilai.tracing.exchange import exchange_of, turn_traces
from nilai.values import plain

Extractor = Callable[[Trace], Any]
ExtractorSpec = str | Mapping[str, str] | Extractor

_FIELDS = ("input", "output", "context")
_FORMS = ("inputOf", "outputOf", "function")


def extract_by_turn(rule: Callable[[Trace], Any], field: str, trace: Trace) -> Any:
    """A rule is for one call. A conversation has each turn's output, and all their context."""
    if not (turns := turn_traces(trace)):
        return rule(trace)
    if field == "input":
        return trace.root.input
    values = [rule(turn) for turn in turns.values()]
    if field == "output":
        return values
    return [passage for value in values for passage in _as_passages(value)]


class Extractors:
    """The rules for one flow. A field with no rule is what `exchange_of` finds."""

    def __init__(self, flow: str, specs: Mapping[str, ExtractorSpec]) -> None:
        self.specs = specs
        self._rules = {field: _parse(flow, field, spec) for field, spec in specs.items()}

    def fill(self, sample: Sample, trace: Trace) -> None:
        """Set the sample's fields, or its error if the trace failed or lacks what is asked for."""
        exchange = exchange_of(trace)
        if sample.input is ABSENT:
            sample.input = exchange.input
        sample.trace_ids = [trace.id]
        sample.output, sample.error = exchange.output, exchange.error
        if sample.error is not None:
            return
        if "output" not in self._rules:
            try:
                sample.output = without_thinking(sample.output)
            except ExtractionError as error:
                sample.output, sample.error = ABSENT, str(error)
                return
        if "context" not in self._rules and (context := exchange.context) is not None:
            sample.context = context
        for field, rule in self._rules.items():
            try:
                value = plain(extract_by_turn(rule, field, trace))
            except Exception as error:
                sample.error = f"Cannot extract the {field}: {describe(error)}"
                return
            setattr(sample, field, _as_passages(value) if field == "context" else value)
        if sample.output is ABSENT:
            sample.error = (
                f"Cannot extract the output: span {exchange.call.name!r} has none that JSON can "
                "hold, or it was not captured."
            )


def _as_passages(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _parse(flow: str, field: str, spec: ExtractorSpec) -> Extractor:
    where = f"the extractors of {flow!r}"
    if field not in _FIELDS:
        raise UsageError(f"Unknown field {field!r} in {where}. {nearest_hint(field, _FIELDS)}")
    if callable(spec):
        return spec
    if isinstance(spec, str):
        spec = {"outputOf": spec}
    if (
        not isinstance(spec, Mapping)
        or len(spec) != 1
        or not all(isinstance(name, str) for name in spec.values())
    ):
        raise UsageError(
            f"In {where}, {field} must be a step's name, "
            f"or a table with one of {', '.join(_FORMS)}."
        )
    [(form, name)] = spec.items()
    if form not in _FORMS:
        raise UsageError(
            f"Unknown key {form!r} for {field} in {where}. {nearest_hint(form, _FORMS)}"
        )
    if form == "function":
        try:
            function: Extractor = pkgutil.resolve_name(name)
        except Exception as error:
            raise UsageError(
                f"In {where}, cannot load {name!r} ({describe(error)}). Write module:function."
            ) from None
        return function
    return lambda trace: _step_value(
        trace, name, "input" if form == "inputOf" else "output", field == "context"
    )


def _step_value(trace: Trace, name: str, side: Literal["input", "output"], as_context: bool) -> Any:
    steps = trace.named(name)
    if not steps:
        found = list(dict.fromkeys(span.name for span in trace.spans))
        suggestion = f" {nearest_hint(name, found)}" if nearest(name, found) else ""
        raise ExtractionError(
            f"the trace has no step {name!r}. Steps found: {', '.join(found)}.{suggestion}"
        )
    values = [value for step in steps if (value := getattr(step, side)) is not ABSENT]
    if not values:
        raise ExtractionError(f"step {name!r} recorded no {side}.")
    if as_context:
        return [passage for value in values for passage in _as_passages(value)]
    return values[0] if len(values) == 1 else values
