"""Other tools wrap an input in an object or in chat messages. This gives it the target's shape.

It comes after a case has its id, so the id is the same whatever the case is run on.
"""

import re
from typing import Any

from msgspec.structs import replace

from nilai.datasets.withholding import Withholding
from nilai.formats.cells import structured
from nilai.formats.columns import INPUT_NAMES, fold, looks_like_a_reference
from nilai.formats.json_schema import Wanted
from nilai.formats.messages import Message, are_messages, text_of
from nilai.formats.peers import answer_within
from nilai.formats.promptfoo import ASSERTIONS
from nilai.formats.reading import Reading
from nilai.records import ABSENT, Case
from nilai.targets.target import Target
from nilai.tracing.messages import last_reply, read_chat

_NOT_WRAPPERS = ("turns", "goal", "messages")
_KEYS_OF_CHAT = {"messages", "tools", "functions", "parallel_tool_calls"}
# A parameter of one of these names takes the question itself, and not an object around it.
_QUESTIONS = INPUT_NAMES - {"input", "inputs"}
# The last word of a key whose text is the question. Under "order_id", it may be no question at all.
_WRAPPERS = INPUT_NAMES.union(
    ("q", "text", "message", "content", "instruction", "request", "task", "problem"),
    ("teks", "pesan", "soal"),
)
_BEFORE_LAST_WORD = re.compile(r"^.*(?:[\W_]|[a-z](?=[A-Z]))")


class Fitting:
    def __init__(
        self,
        wanted: Wanted,
        parameters: tuple[str, ...] = (),
        *,
        is_model: bool = False,
        reading: Reading | None = None,
        asks: bool = False,
    ) -> None:
        self._wanted, self._parameters = wanted, parameters
        self._is_model, self._reading = is_model, reading or Reading()
        self.withholding = Withholding(wanted, parameters, self._reading, asks=asks)

    @classmethod
    def to(cls, target: Target, reading: Reading | None = None, *, asks: bool = False) -> "Fitting":
        wanted = Wanted(target.input_schema, target.output_schema)
        is_model = target.kind == "model"
        return cls(wanted, target.parameters, is_model=is_model, reading=reading, asks=asks)

    @property
    def _takes_text(self) -> bool:
        return self._is_model or self._wanted.input_types == {"string"}

    def __call__(self, case: Case) -> Case:
        case = self.withholding(case)
        if type(case.input) is dict and len(case.input) == 1:
            case = self._from_saved_chat(case)
        if case.metadata and len(self._parameters) > 1 and isinstance(case.input, str):
            case = self._with_options(case)
        input = case.input
        if self._is_model and isinstance(input, str) and are_messages(listed := structured(input)):
            input = listed  # As a table's cell holds them.
        if are_messages(input):
            return self._with_messages(self._without_the_reply(replace(case, input=input)))
        if type(input) is dict and are_messages(input.get("messages")):
            case = self._without_the_reply(case)
            return self._with_messages(case) if len(input) == 1 else case
        if type(input) is not dict or len(input) != 1:
            return case
        ((key, value),) = input.items()
        if not isinstance(value, str) or key in _NOT_WRAPPERS or not self._takes_within(key):
            return case
        case = replace(case, input=value)
        if isinstance(case.reference, dict) and "object" not in self._wanted.reference_types:
            case.reference, rest = answer_within(case.reference)
            case.metadata = rest | case.metadata
        return case

    def _from_saved_chat(self, case: Case) -> Case:
        """LangSmith keeps a chat in LangChain's messages, and the expected reply in one too."""
        ((key, listed),) = case.input.items()
        if key not in ("messages", "input") or not isinstance(listed, list):
            return case
        if not (chat := read_chat(listed)):
            return case
        if "object" not in self._wanted.reference_types:
            wrapped = answer_within(case.reference)[0] if type(case.reference) is dict else None
            reply = last_reply(read_chat(case.reference) or read_chat(wrapped))
            case = case if reply is ABSENT else replace(case, reference=reply)
        takes_chat = self._takes_text or self._wanted.input_types == {"array"}
        if not takes_chat:
            return case
        if not are_messages(listed) and all(isinstance(each.content, str) for each in chat):
            listed = [{"role": each.role, "content": each.content} for each in chat]
        return replace(case, input={"messages": listed}) if are_messages(listed) else case

    def _with_options(self, case: Case) -> Case:
        """A column may be named like a parameter that has a default. promptfoo's are its vars."""
        first, *others = self._parameters
        names = [name for name in others if name in case.metadata]
        if ASSERTIONS not in case.metadata:
            for name in names:
                self._reading.note(
                    f"The column {name!r} is only metadata, so the flow's {name} keeps its "
                    "default. To pass it, take the default away."
                )
            return case
        options = {name: case.metadata[name] for name in names if not looks_like_a_reference(name)}
        return replace(case, input={first: case.input, **options}) if options else case

    def _takes_within(self, key: str) -> bool:
        if self._parameters[:1] != (key,):
            return self._takes_text and fold(_BEFORE_LAST_WORD.sub("", str(key))) in _WRAPPERS
        if len(self._parameters) > 1:  # The object names its arguments.
            return False
        return self._takes_text or (not self._wanted.input_types and fold(key) in _QUESTIONS)

    def _without_the_reply(self, case: Case) -> Case:
        """A chat that was saved for training ends with the answer, which the app must not see."""
        *before, last = _messages_in(case.input)
        has_reply = before and last["role"] == "assistant"
        if not has_reply or self._reading.mapping.get("reference") == "":
            return case
        if case.reference is ABSENT and self._continues(case.input):
            case = replace(case, reference=text_of(last))
        if case.reference != text_of(last):
            return case
        self._reading.note(
            "A last message of the assistant is taken as the expected answer.",
            "To send it to the app, add --map reference=.",
        )
        is_wrapped = isinstance(case.input, dict)
        return replace(case, input=case.input | {"messages": before} if is_wrapped else before)

    def _continues(self, chat: Any) -> bool:
        """A flow that declares its own kind of input may be there to read a finished chat."""
        if isinstance(chat, dict):
            return chat.keys() <= _KEYS_OF_CHAT
        takes_messages = "messages" in (*self._parameters, *self._wanted.properties)
        return self._takes_text or takes_messages or not self._wanted.input_types

    def _with_messages(self, case: Case) -> Case:
        messages, is_wrapped = _messages_in(case.input), isinstance(case.input, dict)
        takes_list = self._wanted.input_types == {"array"}
        if not self._takes_text and not (takes_list and is_wrapped):
            wants_object = "messages" in self._wanted.properties
            return replace(case, input={"messages": messages}) if wants_object else case
        if takes_list:
            return replace(case, input=messages)
        if self._is_model:
            return replace(case, input={"messages": messages})
        if len(messages) > 1:
            self._reading.note(
                "The flow takes text, so the messages of each case are joined into one."
            )
        return replace(case, input=_joined(messages))


def _messages_in(chat: Any) -> list[Message]:
    return list(chat["messages"] if isinstance(chat, dict) else chat)


def _joined(messages: list[Message]) -> Any:
    has_replies = any(message["role"] not in ("system", "user") for message in messages)
    label = "{role}: {text}" if has_replies else "{text}"
    return "\n\n".join(label.format(role=each["role"], text=text_of(each)) for each in messages)
