"""What one event of a stream is: a part of the answer, the whole of it, or something else."""

import re
from typing import Any, Literal, NamedTuple

from nilai.records import ABSENT
from nilai.tracing.dialects.content import objects
from nilai.tracing.responses import first_choice
from nilai.values import dig

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")

# An event's name or type tells whether it is a part of the answer. These are the words that do.
_ASIDE = {"thinking", "thought", "reasoning", "tool", "function", "status", "progress", "user"}
_ASIDE |= {"source", "sources", "context", "metadata", "citation", "debug", "log", "human", "start"}
_FAILURE = {"error", "failed", "incomplete"}
_FINAL = {"done", "end", "final", "complete", "completed", "result", "finish", "finished"}
_PART = {"message", "token", "delta", "text", "chunk", "content", "data", "answer", "stream"}
_PART |= {"response", "output", "assistant", "ai", "completion", "item"}
_TEXT_KEYS = ["token", "delta", "textDelta", "text", "content", "chunk", "answer", "response"]
_TEXT_KEYS += ["message", "output", "data", "parts", "payload", "contentBlockDelta"]
_WHOLE_KEYS = ("answer", "result", "output", "response", "text", "content")

# Some apps have no types, and tell with other keys which stage of their work an event is from.
_STAGES = {"step", "stage", "phase", "status", "state", "action", "progress", "percent", "tool"}
_WORK = {"search", "searching", "retrieve", "retrieving", "retrieval", "plan", "planning"}
_WORK |= {"think", "thinking", "thought", "reasoning", "tool"}
_NOTICE_FLAGS = {"thinking", "thought", "reasoning", "status", "progress"}
_INCIDENTAL = {"id", "ids", "uuid", "role", "model", "reason", "session", "object", "obfuscation"}
_INCIDENTAL |= {"text", "content", "answer", "response", "full", "accumulated"}  # The text so far
_LABEL = re.compile(r"[A-Za-z][A-Za-z_. -]*")
_CLOSING = _FINAL | {"ok", "success", "successfully", "stop", "selesai", "eos", "eof", "ended"}
_CLOSING |= {"of", "all", "stream", "streaming", "response", "generation", "processing"}


class Event(NamedTuple):
    name: str
    data: Any
    time: int
    closes: bool = False  # Whether [DONE] follows it.


class Piece(NamedTuple):
    """The text of a last event is an "ending". It may be the whole answer, or only a notice."""

    kind: Literal["part", "whole", "ending"]
    value: Any
    event: Event


def piece_of(event: Event) -> Piece | None:
    data, words = event.data, _words(event)
    if not isinstance(data, dict):
        return Piece("part", data, event) if isinstance(data, str) and _is_part(words) else None
    is_notice = words & _FINAL and isinstance(data.get("result"), str)
    if data.keys() == {"result"} and not is_notice:  # Genkit's flows
        return Piece("whole", data["result"], event)
    stage = _stage_of(event) - _STAGES.intersection(data)
    # A stage such as "search_done" does not end the answer.
    is_final = words & _FINAL or (stage and stage <= _FINAL)
    if is_final and not words & _ASIDE and "item_id" not in data:
        key = next((key for key in _WHOLE_KEYS if isinstance(data.get(key), str) and data[key]), "")
        if key == "answer":
            return Piece("whole", data[key], event)
        if key or words & _FINAL:
            return Piece("ending", data[key], event) if key else None
    # Anthropic's client reports each delta once more, with a snapshot.
    is_work = (stage & _WORK) or (_flags_of(data) & _NOTICE_FLAGS)
    if not _is_part(words) or is_work or "snapshot" in data:
        return None
    text = _text_in(first_choice(data))
    if text is ABSENT:
        return None
    # Google ADK marks the parts, and then sends their sum.
    is_sum = "author" in data and not data.get("partial")
    return Piece("whole" if is_sum else "part", text, event)


def graph_message(data: Any) -> Any:
    """LangGraph streams each piece of a message in a pair with the node that wrote it.

    The pair may follow the names of its subgraph and mode, or be the `data` of a stream part.
    """
    inner = data[-1] if isinstance(data, list) and data else dig(data, "data")
    for pair in (data, inner):
        if isinstance(pair, list) and len(pair) == 2 and dig(pair[1], "langgraph_node"):
            return pair[0]
    return None


def is_closing(text: str) -> bool:
    """Whether it only says that the stream is over, as "Finished" does."""
    words = set(re.findall(r"\w+", text.lower()))
    return not text.strip() or (bool(words) and words <= _CLOSING)


def _stage_of(event: Event) -> set[str]:
    """The words of such keys as `step` and of their values."""
    data = event.data if isinstance(event.data, dict) else {}
    keys = [key for key in _STAGES.intersection(data) if data[key] is not None]
    return set(keys).union(*(_split(data[key]) for key in keys))


def _flags_of(data: dict[str, Any]) -> set[str]:
    """The words of the keys that are true, such as `is_final`."""
    return {word for key, value in data.items() if value is True for word in _split(key)}


def form_of(part: Piece) -> tuple[Any, ...]:
    """What is the same in all the tokens of an answer: their name, their key and their labels."""
    name, data = part.event.name, part.event.data
    name = "" if name == "message" else name
    if not isinstance(data, dict) or is_from_client(data) or first_choice(data) is not data:
        return (name,)
    holder = next((key for key in _TEXT_KEYS if data.get(key)), None)
    labels = frozenset(pair for pair in data.items() if _is_label(*pair))
    # The last token may be marked as done too, but it seldom begins a sentence.
    is_last = bool(_flags_of(data) & _FINAL)
    is_notice = is_last and (part.value[0].isupper() or part.value in _CLOSING)
    return name, holder, labels, frozenset(_stage_of(part.event)), is_notice


def _is_label(key: str, value: Any) -> bool:
    is_word = isinstance(value, str) and _LABEL.fullmatch(value) is not None
    return is_word and key not in _TEXT_KEYS and not _split(key) & _INCIDENTAL


def _split(name: Any) -> set[str]:
    return {word.lower() for word in _WORD.findall(name)} if isinstance(name, str) else set()


def _words(event: Event) -> set[str]:
    """A type inside the data says more than the name of the event."""
    labels = (dig(event.data, "type"), dig(event.data, "event"), event.name)
    words = next(filter(None, map(_split, labels)), set())
    for label in (event.name, dig(event.data, "kind"), dig(event.data, "event_type")):
        words |= _split(label) & (_ASIDE | _FAILURE)
    return words | _split(dig(event.data, "status")) & _FAILURE


def _is_part(words: set[str]) -> bool:
    return not words or bool(words & _PART and not words & (_ASIDE | _FINAL | _FAILURE))


def is_from_client(data: Any) -> bool:
    """Whether it is an event of a model's client, of LangChain or of Google ADK."""
    if graph_message(data):
        return True
    if not isinstance(data, dict):
        return False
    types = ("response.output_text.delta", "content_block_delta", "AIMessageChunk")
    keys = [{"choices", "object"}, {"candidates", "usageMetadata"}, {"model", "done"}]
    keys += [{"author", "invocation_id"}, {"author", "invocationId"}, {"contentBlockDelta"}]
    return data.get("type") in types or any(each <= data.keys() for each in keys)


def _text_in(data: Any) -> Any:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        texts = [part["text"] for part in objects(data) if _is_text_part(part)]
        return "".join(texts) if texts else ABSENT
    if not isinstance(data, dict) or data.get("special") is True:
        return ABSENT
    if _split(data.get("type")) & _ASIDE or data.get("role") in ("user", "tool"):
        return ABSENT
    found = (_text_in(data[key]) for key in _TEXT_KEYS if key in data)
    return next((text for text in found if text is not ABSENT), ABSENT)


def _is_text_part(part: dict[str, Any]) -> bool:
    is_answer = not part.get("thought") and part.get("type", "text") == "text"
    return is_answer and isinstance(part.get("text"), str)


def is_failure(event: Event) -> bool:
    words = _words(event)
    return bool(words & _FAILURE or dig(event.data, "error")) and not words & _ASIDE


def is_name_of_part(name: str) -> bool:
    return _is_part(_split(name))
