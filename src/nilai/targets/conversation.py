"""A case whose input is `{"turns": [...]}` is replayed against its target, one turn after another."""

import asyncio
from collections.abc import Callable
from typing import Any

from nilai.errors import InputError, NilaiError, StopRun, describe
from nilai.records import ABSENT, Case, Sample, Trace
from nilai.targets.target import Target
from nilai.tracing.capture import Capture
from nilai.tracing.extractors import TURN_ATTRIBUTE, Extractors
from nilai.tracing.recording import Recording
from nilai.values import as_text, plain

MAX_TURNS = 1000

_HISTORY_NAMES = {"history", "chathistory"}
_ID_NAMES = {"conversationid", "sessionid", "threadid"}
_REPLY_ROLES = ("assistant", "model")

Messages = list[dict[str, Any]]


def has_turns(input: Any) -> bool:
    return type(input) is dict and len(input) == 1 and type(input.get("turns")) is list


def is_conversation(input: Any, target: Target) -> bool:
    """A flow that itself takes `turns` gets them as they are."""
    return has_turns(input) and "turns" not in _fields_of(target)


def read_turns(input: dict[str, Any]) -> list[Case]:
    """A turn is what the user says, `{input, reference, ...}`, or a message. A reply is its turn's reference."""
    turns: list[Case] = []
    for number, turn in enumerate(input["turns"], 1):
        if isinstance(turn, dict) and "input" in turn:
            columns = {
                key: value for key, value in turn.items() if key not in ("input", "reference")
            }
            turns.append(Case(turn["input"], turn.get("reference", ABSENT), metadata=columns))
        elif not isinstance(turn, dict):
            turns.append(Case(turn))
        elif turn.get("role") == "user" and "content" in turn:
            turns.append(Case(turn["content"]))
        elif turn.get("role") in _REPLY_ROLES and "content" in turn and turns:
            turns[-1].reference = turn["content"]
        else:
            raise InputError(
                f'Item {number} of the turns must be text, {{"input": ..., "reference": ...}}, '
                'or {"role": "user", "content": ...}, perhaps followed by the expected reply of the "assistant".'
            )
    if not 1 <= len(turns) <= MAX_TURNS:
        raise InputError(
            f"A conversation needs from 1 to {MAX_TURNS:,} turns, and this one has {len(turns):,}."
        )
    return turns


async def replay(target: Target, input: dict[str, Any], capture: Capture) -> None:
    """One trace, with each turn under its root. The output is the list of replies."""
    turns, shape = read_turns(input), _input_shape(target)
    extractors = Extractors(target.name, target.extractors)
    history: Messages = []
    with Recording(target.name, "flow", input) as whole:
        replies = []
        for number, turn in enumerate(turns, 1):
            conversation = {"id": capture.trace_id, "turn": number, "history": history}
            inner = Capture({**(capture.context or {}), "conversation": conversation})
            try:
                await asyncio.create_task(
                    _run(target, shape(turn.input, plain(history), capture.trace_id), inner)
                )
                reply = _reply(inner, extractors)
            except StopRun:
                raise
            except Exception as error:
                raise NilaiError(f"Turn {number}: {describe(error)}") from error
            finally:
                _graft(inner.trace(), number, whole.span.id, capture)
            replies.append(inner.trace().root.output)
            history = [*history, _message("user", turn.input), _message("assistant", reply)]
        whole.output = replies


async def _run(target: Target, input: Any, capture: Capture) -> None:
    capture.enter()
    await target.run(input, capture)


def _reply(capture: Capture, extractors: Extractors) -> Any:
    """What the history holds, such as the text of a model's whole response."""
    sample = Sample("", error="The app left no trace.")
    if capture.spans:
        extractors.fill(sample, capture.trace())
    if sample.error is not None:
        raise NilaiError(sample.error)
    return sample.output


def _graft(turn: Trace, number: int, parent_id: str, capture: Capture) -> None:
    if turn.spans:
        root = turn.root
        root.parent_id, root.attributes = parent_id, {**root.attributes, TURN_ATTRIBUTE: number}
    for span in turn.spans:
        span.trace_id = capture.trace_id
        capture.spans.append(span)


def _message(role: str, content: Any) -> dict[str, Any]:
    return {"role": role, "content": as_text(content)}


def _fields_of(target: Target) -> list[str]:
    if len(target.parameters) > 1:
        return list(target.parameters)
    return list((target.input_schema() or {}).get("properties", ()))


def _input_shape(target: Target) -> Callable[[Any, Messages, str], Any]:
    """How the target takes what is said, the history before it, and the conversation's id."""
    takes_list = (target.input_schema() or {}).get("type") == "array"
    if takes_list or target.parameters == ("messages",):
        return lambda said, history, _: [*history, _message("user", said)]
    fields = ["messages"] if target.kind == "model" else _fields_of(target)
    folded = {field: field.replace("_", "").lower() for field in fields}
    others = [
        field
        for field, name in folded.items()
        if name not in {"messages", *_HISTORY_NAMES, *_ID_NAMES}
    ]

    def shaped(said: Any, history: Messages, identifier: str) -> Any:
        given = {field: history for field, name in folded.items() if name in _HISTORY_NAMES}
        known: dict[str, Any] = given | {
            field: identifier for field, name in folded.items() if name in _ID_NAMES
        }
        if "messages" in fields:
            return known | {"messages": [*history, _message("user", said)]}
        if isinstance(said, dict) and said.keys() <= set(fields):
            return known | said
        return known | {others[0]: said} if others else said

    return shaped
