"""Fills an evaluator's parameters from a sample, in the types that its annotations ask for."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from nilai.errors import Skip
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.turns import split_turns
from nilai.records import ABSENT, Document, Sample, Trace
from nilai.sdk.schemas import Shape
from nilai.tracing.exchange import exchange_of
from nilai.values import as_text, plain

_Reader = Callable[[Sample, Trace | None], Any]

_WHY_ABSENT = {"trace": "The case has no trace.", "turns": "The case is not a conversation."}
_MEDIA_KEYS = {"media", "image", "image_url", "inline_data", "inlineData", "input_audio"}
_MEDIA_TYPES = ("image", "image_url", "input_image", "audio", "video")

FROM_TOOL = "nilai.fromTool"
"""Marks, in its metadata, a passage that no retriever ranked."""


class Arguments:
    def __init__(self, evaluator: Evaluator) -> None:
        self._settings = evaluator.settings
        wanted = _without_none(evaluator.annotations.get("context"))
        reads_text = "judge" in evaluator.reads or wanted in (str, list[str])
        self._reads_passages = "context" in evaluator.needs and reads_text
        self._readers: list[tuple[str, _Reader, bool]] = []
        for name in evaluator.reads:
            if name != "judge":
                annotation = _without_none(evaluator.annotations.get(name, Any))
                self._readers.append((name, _reader(name, annotation), name in evaluator.needs))

    def of(self, sample: Sample, trace: Trace | None) -> dict[str, Any]:
        """Raises Skip if the case lacks something that the evaluator needs."""
        arguments = dict(self._settings)
        absent = []
        for name, read, is_needed in self._readers:
            value = read(sample, trace)
            if value is not ABSENT:
                arguments[name] = value
            elif is_needed:
                absent.append(name)
        if absent:
            raise Skip(" ".join(_why_absent(name, trace) for name in absent))
        if self._reads_passages and _has_only_media(sample.context, trace):
            raise Skip("The context holds only images or other media, and no text to read.")
        return arguments


def _why_absent(name: str, trace: Trace | None) -> str:
    if name != "context":
        return _WHY_ABSENT.get(name, f"The case has no {name}.")
    if trace is None:
        return "The case has no context: the row has no such column."
    return (
        "The case has no context: no retriever ran, no tool gave a result, and no extractor "
        "gives one. A dataset's own context is used only by eval:run."
    )


def _has_only_media(context: list[Any] | None, trace: Trace | None) -> bool:
    if context == [] and trace:  # It holds only what has text.
        outputs = [span.output for span in trace.of_kind("retriever")]
        return any(map(_is_media, outputs))
    return bool(context) and _is_media(context)


def _is_media(item: Any) -> bool:
    """An image, a sound or a video with no text beside it, or a list of such."""
    if isinstance(item, str):
        return item.startswith(("data:image/", "data:audio/", "data:video/"))
    if isinstance(item, list):
        return bool(item) and all(map(_is_media, item))
    if not isinstance(item, dict) or item.get("text") or item.get("page_content"):
        return False
    if item.get("type") in _MEDIA_TYPES:
        return not item.keys() & {"caption", "description", "content"}
    fields = item.keys() - {"id", "score", "metadata"}
    return (bool(fields) and fields <= _MEDIA_KEYS) or _is_media(item.get("content"))


def _without_none(annotation: Any) -> Any:
    members = [member for member in get_args(annotation) if member is not NoneType]
    is_optional = get_origin(annotation) in (Union, UnionType) and len(members) == 1
    return members[0] if is_optional else annotation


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
        return _documents(context, trace)
    if item_type is str:
        return [item if type(item) is str else Document.of(item).text for item in context]
    if item_type is None:
        return [
            text if (text := Document.of(item).text) != as_text(item) else plain(item)
            for item in context
        ]
    return plain(context)


def _documents(context: list[Any], trace: Trace | None) -> list[Document]:
    """A context holds text alone. The trace still has the ids and scores."""
    if trace is None or context != exchange_of(trace).context:
        return [Document.of(item) for item in context]
    retrieved = [document for document in trace.documents or () if document.text.strip()]
    results = [Document(text, metadata={FROM_TOOL: True}) for text in context[len(retrieved) :]]
    return retrieved + results
