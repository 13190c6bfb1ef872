"""Other tools wrap an input in an object or in chat messages. This gives it the target's shape.

It comes after a case has its id, so the id is the same whatever the case is run on.
"""

from typing import Any

from msgspec.structs import replace

from nilai.formats.cells import structured
from nilai.formats.columns import FIELD_NAMES, REFERENCE_NAMES, fold
from nilai.formats.layouts import Wanted
from nilai.formats.messages import Message, are_messages, text_of
from nilai.formats.peers import answer_within
from nilai.formats.reading import Reading
from nilai.records import ABSENT, Case
from nilai.targets.target import Target

_NOT_WRAPPERS = ("turns", "goal", "messages")
# A parameter of one of these names takes the question itself, and not an object around it.
_QUESTIONS = frozenset(FIELD_NAMES["input"]) - {"input", "inputs"}
# An app's own input may well have a "reference", such as that of an order.
_ANSWERS = frozenset(REFERENCE_NAMES) - {"reference", "references", "referensi"}


class Fitting:
    def __init__(
        self,
        wanted: Wanted,
        parameters: tuple[str, ...] = (),
        *,
        is_model: bool = False,
        reading: Reading | None = None,
    ) -> None:
        self._wanted, self._parameters = wanted, parameters
        self._is_model, self._reading = is_model, reading or Reading()

    @classmethod
    def to(cls, target: Target, reading: Reading | None = None) -> "Fitting":
        wanted = Wanted(target.input_schema, target.output_schema)
        return cls(wanted, target.parameters, is_model=target.kind == "model", reading=reading)

    @property
    def _takes_text(self) -> bool:
        return self._is_model or self._wanted.input_types == {"string"}

    def __call__(self, case: Case) -> Case:
        if type(case.input) is dict and case.reference is ABSENT:
            case = self._without_the_answer(case)
        input = case.input
        if self._is_model and isinstance(input, str) and are_messages(listed := structured(input)):
            input = listed  # As a table's cell holds them.
        if are_messages(input):
            return self._with_messages(case, input)
        if type(input) is not dict or len(input) != 1:
            return case
        ((key, value),) = input.items()
        if key == "messages" and are_messages(value):
            return self._with_messages(case, value)
        if not isinstance(value, str) or key in _NOT_WRAPPERS or not self._takes_within(key):
            return case
        case = replace(case, input=value)
        if isinstance(case.reference, dict) and "object" not in self._wanted.reference_types:
            case.reference, rest = answer_within(case.reference)
            case.metadata = rest | case.metadata
        return case

    def _without_the_answer(self, case: Case) -> Case:
        """An expected answer may have been written inside the input."""
        keys = [key for key in case.input if fold(key) in _ANSWERS]
        if not keys or "reference" in self._reading.mapping:
            return case
        declared = (*self._wanted.properties, *self._parameters)
        answers = {key: case.input[key] for key in keys if key not in declared}
        if not answers or len(answers) == len(case.input):
            return case
        input = {key: value for key, value in case.input.items() if key not in answers}
        first = next(iter(answers))
        self._reading.note(f"The input's {first!r} is the reference, so the app does not get it.")
        reference = answers.pop(first)
        return replace(case, input=input, reference=reference, metadata=answers | case.metadata)

    def _takes_within(self, key: str) -> bool:
        if self._parameters[:1] != (key,):
            return self._takes_text
        if len(self._parameters) > 1:  # The object names its arguments.
            return False
        return self._takes_text or (not self._wanted.input_types and fold(key) in _QUESTIONS)

    def _with_messages(self, case: Case, messages: list[Message]) -> Case:
        is_wrapped = isinstance(case.input, dict)
        takes_list = self._wanted.input_types == {"array"}
        if not self._takes_text and not (takes_list and is_wrapped):
            wants_object = "messages" in self._wanted.properties
            return replace(case, input={"messages": messages}) if wants_object else case
        # A chat that was saved for training ends with the answer, which the app must not see.
        *before, last = messages
        if before and last["role"] == "assistant" and case.reference is ABSENT:
            self._reading.note("A last message of the assistant is taken as the expected answer.")
            case, messages = replace(case, reference=text_of(last)), before
        if takes_list:
            return replace(case, input=messages)
        if self._is_model:
            return replace(case, input={"messages": messages})
        if len(messages) > 1:
            self._reading.note(
                "The flow takes text, so the messages of each case are joined into one."
            )
        return replace(case, input=_joined(messages))


def _joined(messages: list[Message]) -> Any:
    has_replies = any(message["role"] not in ("system", "user") for message in messages)
    label = "{role}: {text}" if has_replies else "{text}"
    return "\n\n".join(label.format(role=each["role"], text=text_of(each)) for each in messages)
