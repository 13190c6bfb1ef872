"""Fills an evaluator's parameters from a sample, in the types that its annotations ask for."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from nilai.errors import Skip
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.turns import split_turns
from nilai.records import ABSENT, Document, Sample, Trace
from nilai.sdk.schemas import Shape
from nilai.values import as_text, plain

_Reader = Callable[[Sample, Trace | None], Any]

_WHY_ABSENT = {
    "context": "The case has no context: no retriever ran, and no extractor or column gives one.",
    "trace": "The case has no trace.",
    "turns": "The case is not a conversation.",
}


class Arguments:
    def __init__(self, evaluator: Evaluator) -> None:
        self._settings = evaluator.settings
        self._readers = [
            (
                name,
                _reader(name, _without_none(evaluator.annotations.get(name, Any))),
                name in evaluator.needs,
            )
            for name in evaluator.reads
            if name != "judge"
        ]

    def of(self, sample: Sample, trace: Trace | None) -> dict[str, Any]:
        """Raises Skip if the case lacks something that the evaluator needs."""
        arguments = dict(self._settings)
        for name, read, is_needed in self._readers:
            value = read(sample, trace)
            if value is not ABSENT:
                arguments[name] = value
            elif is_needed:
                raise Skip(_WHY_ABSENT.get(name, f"The case has no {name}."))
        return arguments


def _without_none(annotation: Any) -> Any:
    members = [member for member in get_args(annotation) if member is not NoneType]
    return (
        members[0]
        if get_origin(annotation) in (Union, UnionType) and len(members) == 1
        else annotation
    )


def _reader(name: str, annotation: Any) -> _Reader:
    if name == "trace":
        return lambda sample, trace: ABSENT if trace is None else trace
    if name == "turns":
        return lambda sample, trace: [turn for turn, _ in split_turns(sample, trace)] or ABSENT
    if name == "history":
        return lambda sample, trace: list(sample.history)
    if name == "context":
        return lambda sample, trace: (
            ABSENT if sample.context is None else _passages(sample.context, trace, annotation)
        )
    # Each evaluator gets its own copy, so none can change what another sees or what is stored.
    convert: Callable[[Any], Any] = plain
    if annotation is str:
        convert = as_text
    elif hasattr(annotation, "model_fields") or hasattr(annotation, "__dataclass_fields__"):
        shape = Shape(annotation)

        def convert(value: Any) -> Any:
            return shape.parse(value, f"The {name}")

    return lambda sample, trace: (
        ABSENT if (value := getattr(sample, name)) is ABSENT else convert(value)
    )


def _passages(context: list[Any], trace: Trace | None, annotation: Any) -> Any:
    item_type = next(iter(get_args(annotation)), None)
    if annotation is str:
        return "\n\n".join(Document.of(item).text for item in context)
    if item_type is Document:
        # Context holds text alone; the trace still has the ids and scores.
        retrieved = [
            document for document in (trace and trace.documents) or [] if document.text.strip()
        ]
        is_retrieved = [document.text for document in retrieved] == context
        return retrieved if is_retrieved else [Document.of(item) for item in context]
    if item_type is str:
        return [item if type(item) is str else Document.of(item).text for item in context]
    if item_type is None:
        return [
            text if (text := Document.of(item).text) != as_text(item) else plain(item)
            for item in context
        ]
    return plain(context)
