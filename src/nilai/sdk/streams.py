"""A streamed reply as one answer: text chunks, server-sent events, NDJSON, or a client's events."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any, Literal, NamedTuple

from nilai.errors import ExtractionError
from nilai.records import ABSENT, Span
from nilai.sdk.runnables import final_state
from nilai.tracing.dialects.content import objects, parsed
from nilai.tracing.responses import early_stop, first_choice
from nilai.values import as_text, clip, dig, plain

FIRST_TOKEN = "nilai.time_to_first_token"
"""The attribute of a flow's span that holds the seconds until the answer began."""

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_SSE_START = re.compile(r"\s*(?::.*\s+)*(?:data|event|id|retry):")
_VERCEL_LINE = re.compile(r'([0-9a-z]):(["\[{].*)')
_VERCEL_NAMES = {"0": "text", "3": "error"}
_STREAM_TYPES = ("event-stream", "ndjson", "jsonl", "json-seq", "json-lines", "stream+json")
_LONGEST_TOKEN = 12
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
_END_MARK = re.compile(r"[\[<](END|DONE|EOS|EOF)[\]>]")


class Chunk(NamedTuple):
    value: Any
    time: int = 0  # When it arrived, in epoch nanoseconds.


class Event(NamedTuple):
    name: str
    data: Any
    time: int


class _Reading(NamedTuple):
    """The text of a last event is an "ending". It may be the whole answer, or only a notice."""

    kind: Literal["part", "whole", "ending"]
    value: Any
    event: Event


class Answer(NamedTuple):
    value: Any
    began: int | None  # When its first part arrived.


def joined(chunks: list[Chunk], media_type: str = "") -> Answer:
    """Chunks that are neither text nor a model client's events stay a list."""
    values = [chunk.value for chunk in chunks]
    if all(isinstance(value, str) for value in values):
        if (events := events_in(chunks, media_type)) is not None:
            return answer_of(events)
        began = next((chunk.time for chunk in chunks if chunk.value), None)
        return Answer(values[-1] if _is_growing(values) else "".join(values), began)
    events = [Event("", plain(chunk.value), chunk.time) for chunk in chunks]
    if any(_is_from_client(event.data) for event in events):
        return answer_of(events)
    return Answer(values, chunks[0].time)


def note_first_token(span: Span, began: int | None) -> None:
    if began:
        span.attributes[FIRST_TOKEN] = max(0, began - span.start) / 1e9


def is_stream_type(media_type: str) -> bool:
    return any(name in media_type for name in _STREAM_TYPES)


def events_in(chunks: list[Chunk], media_type: str) -> list[Event] | None:
    """The events that these chunks of text spell. None if the text is no stream of events."""
    text = "".join(chunk.value for chunk in chunks)
    ends = list(accumulate(len(chunk.value) for chunk in chunks))
    # Many servers stream under the wrong media type.
    if "event-stream" in media_type or (_SSE_START.match(text) and _has_only_fields(text)):
        found = list(_server_sent(text)) or _json_lines(text)
    else:
        found = _json_lines(text)
        if not is_stream_type(media_type) and not (
            media_type and _looks_streamed(found, media_type)
        ):
            return None
    return [Event(name, data, chunks[bisect_left(ends, end)].time) for name, data, end in found]


def answer_of(events: list[Event], advice: str = "") -> Answer:
    """Raises ExtractionError if the stream reports a failure, or holds no answer."""
    message = _last_graph_message(events)
    raise_failure([*events, *message])
    result = _served_result(events)
    events = _without_notices(message or events)
    readings = [reading for reading in map(_read, events) if reading]
    if any(each.kind == "part" and isinstance(each.event.data, dict) for each in readings):
        _refuse_broken_json(events)
        # Text among objects is a mark such as END.
        readings = [each for each in readings if isinstance(each.event.data, dict)]
    parts = [each for each in readings if each.kind == "part"]
    wholes = [each.value for each in readings if each.kind == "whole"]
    endings = [each for each in readings if each.kind == "ending" and not _is_closing(each.value)]
    if result is not ABSENT:
        wholes.append(result)
    if not (parts or wholes or endings):
        shown = clip(as_text([event.data for event in events[:3]]), 300)
        raise ExtractionError(f"The stream has no known form of answer: {shown} {advice}".strip())
    parts = _without_progress([part for part in parts if part.value])
    began = next((each.event.time for each in (*parts, *readings) if each.value), None)
    value = wholes[-1] if wholes else _agreed_text(parts, endings, advice)
    return Answer(value, began or (events[-1].time if wholes else None))


def raise_failure(events: list[Event]) -> None:
    """A stream's status is sent before its work is done, so a failure comes as an event."""
    for event in events:
        data, words = event.data, _words(event)
        if (words & _FAILURE or dig(data, "error")) and not words & _ASIDE:
            cause = dig(data, "error") or dig(data, "errorText") or data
            raise ExtractionError(f"The stream reports an error: {clip(as_text(cause), 300)}")
        if reason := early_stop(data):
            raise ExtractionError(f"The streamed answer was cut off ({reason}).")
    if events and _lacks_its_end(events):
        raise ExtractionError("The streamed answer was cut off before its last event.")


def _lacks_its_end(events: list[Event]) -> bool:
    """The formats of Anthropic, OpenAI Responses and Ollama always say that they are over."""
    types = [dig(event.data, "type") for event in events]
    if "message_start" in types and "content_block_delta" in types:
        return "message_delta" not in types and "message_stop" not in types
    if "response.created" in types:
        return "response.completed" not in types
    return dig(events[-1].data, "done") is False and "model" in events[-1].data


def _served_result(events: list[Event]) -> Any:
    """The answer in LangChain's last event, or in the states that LangGraph's server sends."""
    from nilai.tracing.exchange import answer_in

    last = events[-1].data if events else None
    if dig(last, "event") == "on_chain_end" and (output := dig(last, "data", "output")):
        return answer_in(output, {})
    state = final_state([(event.name, event.data) for event in events])
    answer = answer_in(state, {})
    return ABSENT if answer is state else answer


def _graph_piece(data: Any) -> Any:
    """LangGraph streams each piece of a message in a pair with the node that wrote it.

    The pair may follow the names of its subgraph and mode, or be the `data` of a stream part.
    """
    inner = data[-1] if isinstance(data, list) and data else dig(data, "data")
    for pair in (data, inner):
        if isinstance(pair, list) and len(pair) == 2 and dig(pair[1], "langgraph_node"):
            return pair[0]
    return None


def _last_graph_message(events: list[Event]) -> list[Event]:
    """The earlier messages are for tools or for other nodes."""
    pieces = (Event("", _graph_piece(each.data), each.time) for each in events)
    replies = [each for each in pieces if dig(each.data, "type") in ("ai", "AIMessageChunk")]
    return [each for each in replies if each.data.get("id") == replies[-1].data.get("id")]


def _without_notices(events: list[Event]) -> list[Event]:
    """Beside an answer under another key, a `message` is a notice such as "Searching"."""
    others = list(map(_without_message, events))
    readings = (_read(each) for each in others if isinstance(each.data, dict))
    return (
        others if any(each and each.kind == "part" and each.value for each in readings) else events
    )


def _without_message(event: Event) -> Event:
    if not isinstance(dig(event.data, "message"), str):
        return event
    return event._replace(data=event.data | {"message": None})


def _lines(text: str) -> Iterator[tuple[str, int]]:
    """Unlike str.splitlines, this does not break at characters that JSON text may hold."""
    return ((match[1], match.end()) for match in _LINE.finditer(text))


def _has_only_fields(text: str) -> bool:
    fields = (":", "data:", "event:", "id:", "retry:")
    is_ended = text.endswith(("\n\n", "\r\n\r\n"))
    return is_ended and all(not line or line.startswith(fields) for line, _ in _lines(text))


def _server_sent(text: str) -> Iterator[tuple[str, Any, int]]:
    events: list[tuple[str, str, int]] = []
    name, end = "", 0
    data: list[str] = []
    for line, line_end in [*_lines(text), ("", 0)]:
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
            end = line_end
        elif field == "event":
            name = value.strip()
        elif field == "error":  # Genkit's flows
            events.append(("error", value.strip(), line_end))
        elif not line:
            if data and data != ["[DONE]"]:
                events.append((name, "\n".join(data), end))
            name, data = "", []
        elif field not in ("", "id", "retry") and data:
            # A server that writes f"data: {token}" leaves a token's line breaks unescaped.
            data.append(line)
        elif field not in ("", "id", "retry") and events:
            last_name, body, last_end = events[-1]
            events[-1] = (last_name, f"{body}\n\n{line}", last_end)
    # In a stream of bare text, a token such as 12 or "a" is that text and not JSON.
    values = [parsed(body) for _, body, _ in events]
    is_bare = any(
        value is body or not isinstance(value, dict | list | str)
        for (name, body, _), value in zip(events, values, strict=True)
        if _is_part(_split(name))
    )
    for (name, body, end), value in zip(events, values, strict=True):
        is_object = isinstance(value, dict) and bool(value)
        is_text = is_bare and not is_object and _is_part(_split(name))
        yield name, body if is_text else value, end


def _json_lines(text: str) -> list[tuple[str, Any, int]]:
    events = []
    for line, end in _lines(text):
        if vercel := _VERCEL_LINE.fullmatch(line):  # Its data stream, up to version 4
            events.append((_VERCEL_NAMES.get(vercel[1], "other"), parsed(vercel[2]), end))
        elif line := line.strip("\x1e \t"):
            events.append(("", parsed(line), end))
    return events


def _looks_streamed(found: list[tuple[str, Any, int]], media_type: str) -> bool:
    """Several JSON values are no JSON document. As plain text they could be the answer itself."""
    if len(found) < 2 or not all(name or isinstance(data, dict) for name, data, _ in found):
        return False
    readings = (_read(Event(*item)) for item in found)
    return "json" in media_type or any(each and each.kind == "part" for each in readings)


def _refuse_broken_json(events: list[Event]) -> None:
    for event in events:
        if isinstance(event.data, str) and event.data.startswith("{"):
            raise ExtractionError(f"An event of the stream is broken: {clip(event.data, 200)}")


def _without_progress(parts: list[_Reading]) -> list[_Reading]:
    """A text such as "Searching..." is a notice, unless other tokens have its form."""
    forms = {_form_of(part) for part in parts if not part.value.rstrip().endswith(("...", "…"))}
    return [part for part in parts if _form_of(part) in forms] or parts


def _agreed_text(parts: list[_Reading], endings: list[_Reading], advice: str) -> str:
    """The tokens all have one form, and any text after them must repeat them."""
    while len(parts) > 1 and _END_MARK.fullmatch(parts[-1].value):
        parts = parts[:-1]
    form = _form_of(parts[0]) if parts else None
    count = next((place for place, part in enumerate(parts) if _form_of(part) != form), len(parts))
    text, before = _text_of([part.value for part in parts[:count]]), parts[:1]
    for later in [*parts[count:], *endings]:
        if later.kind == "part" and later is parts[-1] and _is_closing(later.value):
            continue
        if later.kind == "ending" and later.value[0].isspace() and not _repeats(later, text):
            text += later.value  # The last token
            continue
        if text and not _repeats(later, text):
            shown = (clip(as_text(each.event.data), 120) for each in (*before, later))
            cause = "The stream has two kinds of text, and either may be the answer"
            raise ExtractionError(f"{cause}: {' and '.join(shown)}. {advice}".strip())
        text, before = later.value, [later]
    return text


def _repeats(later: _Reading, text: str) -> bool:
    """An ending may add its sources, or leave out what an agent said before it used a tool."""
    new, old = ("".join(each.split()) for each in (later.value, text))
    return new == old or (later.kind == "ending" and (new.startswith(old) or old.endswith(new)))


def _is_closing(text: str) -> bool:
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


def _form_of(part: _Reading) -> tuple[Any, ...]:
    """What is the same in all the tokens of an answer: their name, their key and their labels."""
    name, data, _ = part.event
    name = "" if name == "message" else name
    if not isinstance(data, dict) or _is_from_client(data) or first_choice(data) is not data:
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


def _text_of(parts: list[str]) -> str:
    """Some apps send the whole text so far in each event, or once more at the end."""
    parts = [part for part in parts if part]
    is_repeated = len(set(parts)) > 2 and "".join(parts[:-1]).strip() == parts[-1].strip()
    return parts[-1] if is_repeated or _is_growing(parts) else "".join(parts)


def _is_growing(parts: list[str]) -> bool:
    """Whether each part is the whole text so far. Two short tokens may look so by chance."""
    if not all(later.startswith(earlier) for earlier, later in pairwise(parts)):
        return False
    lengths = sorted({len(part.strip()) for part in parts} - {0})
    return len(lengths) > 2 or (len(lengths) == 2 and lengths[0] > _LONGEST_TOKEN)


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


def _is_from_client(data: Any) -> bool:
    """Whether it is an event of a model's client, of LangChain or of Google ADK."""
    if _graph_piece(data):
        return True
    if not isinstance(data, dict):
        return False
    types = ("response.output_text.delta", "content_block_delta", "AIMessageChunk")
    keys = [{"choices", "object"}, {"candidates", "usageMetadata"}, {"model", "done"}]
    keys += [{"author", "invocation_id"}, {"author", "invocationId"}, {"contentBlockDelta"}]
    return data.get("type") in types or any(each <= data.keys() for each in keys)


def _read(event: Event) -> _Reading | None:
    data, words = event.data, _words(event)
    if not isinstance(data, dict):
        return _Reading("part", data, event) if isinstance(data, str) and _is_part(words) else None
    is_notice = words & _FINAL and isinstance(data.get("result"), str)
    if data.keys() == {"result"} and not is_notice:  # Genkit's flows
        return _Reading("whole", data["result"], event)
    stage = _stage_of(event) - _STAGES.intersection(data)
    # A stage such as "search_done" does not end the answer.
    is_final = words & _FINAL or (stage and stage <= _FINAL)
    if is_final and not words & _ASIDE and "item_id" not in data:
        key = next((key for key in _WHOLE_KEYS if isinstance(data.get(key), str) and data[key]), "")
        if key == "answer":
            return _Reading("whole", data[key], event)
        if key or words & _FINAL:
            return _Reading("ending", data[key], event) if key else None
    # Anthropic's client reports each delta once more, with a snapshot.
    is_work = (stage & _WORK) or (_flags_of(data) & _NOTICE_FLAGS)
    if not _is_part(words) or is_work or "snapshot" in data:
        return None
    text = _text_in(first_choice(data))
    if text is ABSENT:
        return None
    # Google ADK marks the parts, and then sends their sum.
    is_sum = "author" in data and not data.get("partial")
    return _Reading("whole" if is_sum else "part", text, event)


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
