"""Holds a conversation with a target: a case's own turns, or those of a simulated user."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from nilai.config import Settings
from nilai.errors import InputError, NilaiError, StopRun, describe
from nilai.formats.columns import REFERENCE_NAMES, fold
from nilai.formats.messages import REPLY_ROLES
from nilai.records import ABSENT, Case, Sample
from nilai.targets.simulated_user import Simulator, check_simulator, has_goal, read_scenario
from nilai.targets.target import Target
from nilai.tracing.capture import Capture
from nilai.tracing.exchange import SAID_ATTRIBUTE, TURN_ATTRIBUTE
from nilai.tracing.extractors import Extractors
from nilai.tracing.history import History, Messages
from nilai.tracing.messages import last_reply, read_chat
from nilai.tracing.recording import Recording
from nilai.values import as_text, dig, plain

MAX_TURNS = 1000
_MOST_CHARACTERS = 20_000_000

_HISTORY_NAMES = {"history", "chathistory"}
_ID_NAMES = {"conversationid", "sessionid", "threadid"}


def has_turns(input: Any) -> bool:
    return type(input) is dict and len(input) == 1 and type(input.get("turns")) is list


def is_conversation(input: Any, target: Target) -> bool:
    """A flow that itself takes `turns` or a `goal` gets them as they are."""
    if has_turns(input):
        return "turns" not in _fields_of(target)
    return is_simulated(input, target)


def is_simulated(input: Any, target: Target) -> bool:
    if not has_goal(input) or "goal" in (*target.parameters, *_fields_of(target)):
        return False
    # A goal alone may be an ordinary input, unless the flow could not take it.
    takes_text = (target.input_schema() or {}).get("type") in ("string", "array")
    is_chat = target.kind == "model" or len(target.parameters) > 1
    return len(input) > 1 or takes_text or is_chat or target.parameters == ("messages",)


def with_simulator_checked(
    cases: Iterable[Case], target: Target | None, settings: Settings
) -> Iterator[Case]:
    """The same cases. A simulated user without a model is refused before anything is spent."""
    is_checked = False
    for case in cases:
        if target and is_simulated(case.input, target):
            read_scenario(case.input)
            if not is_checked:
                check_simulator(settings)
                is_checked = True
        yield case


def spoken_turns(input: Any, output: Any) -> list[tuple[Case, Any]]:
    """Each turn of a finished conversation with its reply. Empty for any other sample."""
    if not isinstance(output, list):
        return []
    if has_goal(input):
        roles = [dig(message, "role") for message in output]
        if roles != ["user", "assistant"] * (len(output) // 2):
            return []
        texts = [message.get("content") for message in output]
        return [(Case(said), reply) for said, reply in zip(texts[::2], texts[1::2], strict=True)]
    try:
        turns = read_turns(input) if has_turns(input) else []
    except InputError:  # The flow's own kind of turns.
        return []
    return list(zip(turns, output, strict=True)) if len(turns) == len(output) else []


def read_turns(input: dict[str, Any]) -> list[Case]:
    """A turn is text, `{input, reference, ...}` or a message. A reply is its turn's reference."""
    turns: list[Case] = []
    for number, turn in enumerate(input["turns"], 1):
        if isinstance(turn, dict) and "input" in turn:
            columns = {key: value for key, value in turn.items() if key != "input"}
            names = [key for key in columns if fold(key) in REFERENCE_NAMES]
            name = "reference" if "reference" in names else next(iter(names), None)
            reference = columns.pop(name, ABSENT)
            turns.append(Case(turn["input"], reference, metadata=columns))
        elif not isinstance(turn, dict):
            turns.append(Case(turn))
        elif turn.get("role") == "user" and "content" in turn:
            turns.append(Case(turn["content"]))
        elif turn.get("role") in REPLY_ROLES and "content" in turn and turns:
            turns[-1].reference = turn["content"]
        else:
            raise InputError(
                f'Item {number} of the turns must be text, {{"input": ..., "reference": ...}}, '
                'or {"role": "user", "content": ...}, perhaps followed by the expected reply '
                'of the "assistant".'
            )
    if not 1 <= len(turns) <= MAX_TURNS:
        raise InputError(
            f"A conversation needs from 1 to {MAX_TURNS:,} turns, and this one has {len(turns):,}."
        )
    return turns


async def converse(
    target: Target, input: dict[str, Any], capture: Capture, simulator: Simulator
) -> None:
    """One trace, with each turn under its root.

    The output is the list of replies or, with a simulated user, the messages of both sides.
    """
    with Recording(target.name, "flow", input) as whole:
        talk = _Talk(target, capture, whole.span.id)
        if has_turns(input):
            whole.output = [await talk.say(turn.input) for turn in read_turns(input)]
            return
        scenario = read_scenario(input)
        while (said := await simulator.next_message(scenario, talk.history)) is not None:
            await talk.say(said)
        whole.output = talk.history


class _Talk:
    def __init__(self, target: Target, capture: Capture, root_id: str) -> None:
        self._target, self._capture, self._root_id = target, capture, root_id
        self._shape = _input_shape(target)
        self._extractors = Extractors(target.name, target.extractors)
        self._history, self._characters = History(), 0
        self.history: Messages = self._history.messages

    async def say(self, said: Any) -> Any:
        """The target's reply."""
        identifier, number = self._capture.trace_id, len(self.history) // 2 + 1
        conversation = {"id": identifier, "turn": number, "history": self.history}
        turn = Capture({**(self._capture.context or {}), "conversation": conversation})
        turn.history = self._history
        try:
            input = self._shape(plain(said), self._history, identifier)
            await asyncio.create_task(self._run(input, turn))
            reply = self._reply(turn)
        except StopRun:
            raise
        except Exception as error:
            raise NilaiError(f"Turn {number}: {describe(error)}") from error
        finally:
            self._graft(turn, {TURN_ATTRIBUTE: number, SAID_ATTRIBUTE: said})
        self.history += [_message("user", said), _message("assistant", reply)]
        self._characters += sum(len(message["content"]) for message in self.history[-2:])
        if self._characters > _MOST_CHARACTERS:
            raise NilaiError(
                f"Turn {number}: the conversation has over {_MOST_CHARACTERS:,} characters. "
                "Does the flow return the history with its reply? Return only the reply."
            )
        return reply

    async def _run(self, input: Any, turn: Capture) -> None:
        turn.enter()
        await self._target.run(input, turn)

    def _reply(self, turn: Capture) -> Any:
        sample = Sample("", error="The app left no trace.")
        if turn.spans:
            self._extractors.fill(sample, turn.trace())
        if sample.error is not None:
            raise NilaiError(sample.error)
        # A flow may return the whole chat. As a reply, that would double the history each turn.
        chat = read_chat(dig(sample.output, "messages") or sample.output)
        if any(message.role == "user" for message in chat) and last_reply(chat) is not ABSENT:
            return last_reply(chat)
        return sample.output

    def _graft(self, turn: Capture, marks: dict[str, Any]) -> None:
        if not turn.spans:
            return
        trace = turn.trace()
        root = trace.root
        root.parent_id, root.attributes = self._root_id, root.attributes | marks
        for span in trace.spans:
            span.trace_id = self._capture.trace_id
            span.input = self._history.left_out_of(span.input)
            if span.kind not in ("retriever", "tool"):  # What they return is the turn's context.
                span.output = self._history.left_out_of(span.output)
            span.attributes = self._history.left_out_of(span.attributes)
            self._capture.spans.append(span)


def _message(role: str, content: Any) -> dict[str, Any]:
    return {"role": role, "content": as_text(content)}


def _fields_of(target: Target) -> list[str]:
    if len(target.parameters) > 1:
        return list(target.parameters)
    return list((target.input_schema() or {}).get("properties", ()))


def _input_shape(target: Target) -> Callable[[Any, History, str], Any]:
    """How the target takes what is said, the history before it, and the conversation's id."""
    takes_list = (target.input_schema() or {}).get("type") == "array"
    if takes_list or target.parameters == ("messages",):
        return lambda said, history, _: [*history.copy(), _message("user", said)]
    fields = ["messages"] if target.kind == "model" else _fields_of(target)
    folded = {field: field.replace("_", "").lower() for field in fields}
    others = [
        field
        for field, name in folded.items()
        if name not in {"messages", *_HISTORY_NAMES, *_ID_NAMES}
    ]

    def shaped(said: Any, history: History, identifier: str) -> Any:
        given = {field: history.copy() for field, name in folded.items() if name in _HISTORY_NAMES}
        known: dict[str, Any] = given | {
            field: identifier for field, name in folded.items() if name in _ID_NAMES
        }
        if "messages" in fields:
            return known | {"messages": [*history.copy(), _message("user", said)]}
        if isinstance(said, dict) and said.keys() <= set(fields):
            return known | said
        return known | {others[0]: said} if others else said

    return shaped
