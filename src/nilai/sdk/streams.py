"""A streamed reply as one answer: text chunks, server-sent events, NDJSON, or a client's events."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from nilai.errors import ExtractionError
from nilai.records import ABSENT, Span
from nilai.sdk.runnables import final_state
from nilai.sdk.stream_events import (
    Event,
    Piece,
    form_of,
    graph_message,
    is_closing,
    is_failure,
    is_from_client,
    is_name_of_part,
    piece_of,
)
from nilai.tracing.dialects.content import objects, parsed
from nilai.tracing.responses import early_stop, first_choice
from nilai.values import as_text, clip, dig, plain

FIRST_TOKEN = "nilai.time_to_first_token"
"""The attribute of a flow's span that holds the seconds until the answer began."""

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_SSE_START = re.compile(r"\s*(?::.*\s+)*(?:data|event|id|retry):")
_DONE = re.compile(r"[\r\n]data: ?\[DONE\]")
_VERCEL_LINE = re.compile(r'([0-9a-z]):(["\[{].*)')
_VERCEL_NAMES = {"0": "text", "3": "error", "f": "vercel-start", "d": "vercel-finish"}
_STREAM_TYPES = ("event-stream", "ndjson", "jsonl", "json-seq", "json-lines", "stream+json")
# The events by which a format is known, and those of which one must then come.
_BRACKETS = [
    ({"message_start", "content_block_delta"}, {"message_delta", "message_stop"}),  # Anthropic
    ({"response.created"}, {"response.completed"}),  # OpenAI's Responses
    ({"messageStart", "contentBlockDelta"}, {"messageStop"}),  # Bedrock
    ({"text-start", "text-delta"}, {"text-end", "finish"}),  # Vercel
    ({"vercel-start"}, {"vercel-finish"}),  # Vercel, up to version 4
    ({"message-start", "content-delta"}, {"message-end"}),  # Cohere
    ({"RUN_STARTED"}, {"RUN_FINISHED"}),  # AG-UI
]
_LONGEST_TOKEN = 12
_END_MARK = re.compile(r"[\[<](END|DONE|EOS|EOF)[\]>]")


class Chunk(NamedTuple):
    value: Any
    time: int = 0  # When it arrived, in epoch nanoseconds.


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
    if any(is_from_client(event.data) for event in events):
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
        is_declared = is_stream_type(media_type)
        if not is_declared and not (media_type and _looks_streamed(found, media_type)):
            return None
    events = [Event(name, data, chunks[bisect_left(ends, end)].time) for name, data, end in found]
    if events and _DONE.search(text, found[-1][2] - 1):
        events[-1] = events[-1]._replace(closes=True)
    return events


def answer_of(events: list[Event], advice: str = "") -> Answer:
    """Raises ExtractionError if the stream reports a failure, or holds no answer."""
    message = _last_graph_message(events)
    raise_failure([*events, *message])
    result = _served_result(events)
    events = _without_notices(message or events)
    pieces = [piece for piece in map(piece_of, events) if piece]
    if any(each.kind == "part" and isinstance(each.event.data, dict) for each in pieces):
        _refuse_broken_json(events)
        # Text among objects is a mark such as END.
        pieces = [each for each in pieces if isinstance(each.event.data, dict)]
    parts = [each for each in pieces if each.kind == "part"]
    wholes = [each.value for each in pieces if each.kind == "whole"]
    endings = [each for each in pieces if each.kind == "ending" and not is_closing(each.value)]
    if result is not ABSENT:
        wholes.append(result)
    if not (parts or wholes or endings):
        shown = clip(as_text([event.data for event in events[:3]]), 300)
        raise ExtractionError(f"The stream has no known form of answer: {shown} {advice}".strip())
    parts = _without_progress([part for part in parts if part.value])
    began = next((each.event.time for each in (*parts, *pieces) if each.value), None)
    value = wholes[-1] if wholes else _agreed_text(parts, endings, advice)
    return Answer(value, began or (events[-1].time if wholes else None))


def raise_failure(events: list[Event]) -> None:
    """A stream's status is sent before its work is done, so a failure comes as an event."""
    for event in events:
        data = event.data
        if is_failure(event):
            cause = dig(data, "error") or dig(data, "errorText") or data
            raise ExtractionError(f"The stream reports an error: {clip(as_text(cause), 300)}")
        if reason := early_stop(data):
            raise ExtractionError(f"The streamed answer was cut off ({reason}).")
    if events and _lacks_its_end(events):
        raise ExtractionError(
            "The streamed answer was cut off before its last event. "
            "If the app leaves that event out, pass it on."
        )


def _lacks_its_end(events: list[Event]) -> bool:
    """The formats of models and of agent frameworks always say that they are over."""
    kinds = {event.name for event in events}
    for data in objects([event.data for event in events]):
        kinds.add(as_text(data.get("type") or next(iter(data), "")))  # Bedrock's is its one key.
    if any(opening <= kinds and not closing & kinds for opening, closing in _BRACKETS):
        return True
    last = events[-1]
    if dig(last.data, "done") is False and "model" in last.data:  # Ollama
        return True
    if dig(last.data, "partial") is True and "author" in last.data:  # Google ADK
        return True
    return not last.closes and _ends_in_mid_choice(events)


def _ends_in_mid_choice(events: list[Event]) -> bool:
    """Whether nothing follows the last text of OpenAI or Gemini to say that it was the last."""
    for event in reversed(events):
        choice = first_choice(event.data)
        if choice is event.data or choice.get("finish_reason") or choice.get("finishReason"):
            return False
        if (piece := piece_of(event)) and piece.value:
            return True
    return False


def _served_result(events: list[Event]) -> Any:
    """The answer in LangChain's last event, or in the states that LangGraph's server sends."""
    from nilai.tracing.exchange import answer_in

    last = events[-1].data if events else None
    if dig(last, "event") == "on_chain_end" and (output := dig(last, "data", "output")):
        return answer_in(output, {})
    state = final_state([(event.name, event.data) for event in events])
    answer = answer_in(state, {})
    return ABSENT if answer is state else answer


def _last_graph_message(events: list[Event]) -> list[Event]:
    """The earlier messages are for tools or for other nodes."""
    pieces = (Event("", graph_message(each.data), each.time) for each in events)
    replies = [each for each in pieces if dig(each.data, "type") in ("ai", "AIMessageChunk")]
    return [each for each in replies if each.data.get("id") == replies[-1].data.get("id")]


def _without_notices(events: list[Event]) -> list[Event]:
    """Beside an answer under another key, a `message` is a notice such as "Searching"."""
    others = list(map(_without_message, events))
    pieces = (piece_of(each) for each in others if isinstance(each.data, dict))
    return others if any(each and each.kind == "part" and each.value for each in pieces) else events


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
        if is_name_of_part(name)
    )
    for (name, body, end), value in zip(events, values, strict=True):
        is_object = isinstance(value, dict) and bool(value)
        is_text = is_bare and not is_object and is_name_of_part(name)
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
    pieces = (piece_of(Event(*item)) for item in found)
    return "json" in media_type or any(each and each.kind == "part" for each in pieces)


def _refuse_broken_json(events: list[Event]) -> None:
    for event in events:
        if isinstance(event.data, str) and event.data.startswith("{"):
            raise ExtractionError(f"An event of the stream is broken: {clip(event.data, 200)}")


def _without_progress(parts: list[Piece]) -> list[Piece]:
    """A text such as "Searching..." is a notice, unless other tokens have its form."""
    forms = {form_of(part) for part in parts if not part.value.rstrip().endswith(("...", "…"))}
    return [part for part in parts if form_of(part) in forms] or parts


def _agreed_text(parts: list[Piece], endings: list[Piece], advice: str) -> str:
    """The tokens all have one form, and any text after them must repeat them."""
    while len(parts) > 1 and _END_MARK.fullmatch(parts[-1].value):
        parts = parts[:-1]
    form = form_of(parts[0]) if parts else None
    count = next((place for place, part in enumerate(parts) if form_of(part) != form), len(parts))
    text, before = _text_of([part.value for part in parts[:count]]), parts[:1]
    for later in [*parts[count:], *endings]:
        if later.kind == "part" and later is parts[-1] and is_closing(later.value):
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


def _repeats(later: Piece, text: str) -> bool:
    """An ending may add its sources, or leave out what an agent said before it used a tool."""
    new, old = ("".join(each.split()) for each in (later.value, text))
    return new == old or (later.kind == "ending" and (new.startswith(old) or old.endswith(new)))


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
