"""A function's annotations as schemas: JSON in, checked Python values out."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from nilai.errors import InputError
from nilai.records import ABSENT
from nilai.signatures import type_hints
from nilai.values import clip, encode, plain

Faults = list[tuple[tuple[int | str, ...], str]]
"""Where in a value each fault is, and what it is."""

# Only the answer inside their types is scored, so the types say nothing of the reference.
_WRAPPING_PACKAGES = (
    *("openai.", "anthropic.", "google.genai.", "groq.", "mistralai.", "litellm.", "ollama."),
    *("langchain_core.messages.", "langgraph.", "llama_index.", "pydantic_ai.", "strands."),
    "agents.result",
)


class Misfit(InputError):
    def __init__(self, what: str, value: Any, faults: Faults) -> None:
        told = (f"{'.'.join(map(str, path)) or '(root)'}: {message}" for path, message in faults)
        shown = clip(encode(value).decode(), 80)
        super().__init__(f"{what} does not fit its schema. {'; '.join(told)}. Got {shown}")
        self.faults = faults


class Shape:
    """One annotation. pydantic is loaded only when a value is not plainly right already."""

    def __init__(self, annotation: Any) -> None:
        self._annotation = annotation

    @cached_property
    def _adapter(self) -> Any:
        from pydantic import PydanticUserError, TypeAdapter

        try:
            return TypeAdapter(self._annotation)
        except PydanticUserError:  # A class that pydantic does not know is left unchecked.
            return TypeAdapter(Any)

    def parse(self, value: Any, what: str, *, is_copy: bool = False) -> Any:
        """If the value `is_copy`, the result may share its parts."""
        if self._annotation is Any or type(value) is self._annotation:
            return value
        from pydantic import ValidationError

        if is_copy:
            with suppress(ValidationError):  # A strict type takes a date only from JSON text.
                return self._adapter.validate_python(value)
        try:
            return self._adapter.validate_json(encode(value))
        except ValidationError as error:
            faults = [(fault["loc"], fault["msg"]) for fault in error.errors()]
            raise Misfit(what, value, faults) from None

    def json_schema(self) -> dict[str, Any] | None:
        if self._annotation is str:
            return {"type": "string"}
        from pydantic import PydanticUserError

        try:
            return self._adapter.json_schema() or None
        except PydanticUserError:
            return None


class Signature:
    """How one JSON input becomes a function's arguments: alone, or as an object of them."""

    def __init__(self, function: Callable[..., Any], name: str) -> None:
        self._name = name
        self._hints = type_hints(function)
        is_generator = inspect.isgeneratorfunction(function)
        self._streams = is_generator or inspect.isasyncgenfunction(function)
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except ValueError:  # Some built-ins have no signature.
            parameters = [inspect.Parameter("input", inspect.Parameter.POSITIONAL_ONLY)]
        self._parameters = {p.name: p for p in parameters if p.kind is not p.VAR_KEYWORD}
        self.names = tuple(self._parameters)
        self._first = next(iter(self._parameters.values()), None)
        self._takes_object = any(map(self._must_be_named, self._parameters.values()))
        self._lone = Shape(self._hints.get(self._first.name, Any) if self._first else Any)

    def _must_be_named(self, parameter: inspect.Parameter) -> bool:
        if parameter is self._first:
            return parameter.kind is parameter.KEYWORD_ONLY
        has_default = parameter.default is not parameter.empty
        return not has_default and parameter.kind is not parameter.VAR_POSITIONAL

    @cached_property
    def _object(self) -> Shape:
        from pydantic import ConfigDict, Field, create_model

        # Aliases let a parameter have any name, even one that pydantic reserves.
        fields: dict[str, Any] = {}
        for index, (name, parameter) in enumerate(self._parameters.items()):
            default: Any = ... if parameter.default is parameter.empty else parameter.default
            fields[f"field_{index}"] = self._hints.get(name, Any), Field(default, alias=name)
        config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)
        return Shape(create_model(self._name, __config__=config, **fields))

    def arguments(
        self, input: Any, *, is_copy: bool = False
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """If the input `is_copy`, it was made for this call alone and is not copied again."""
        if self._first is None:
            return (), {}
        what = f"The input of {self._name!r}"
        if self._takes_object or self._names_parameters(input):
            parsed = self._object.parse({} if input is ABSENT else input, what, is_copy=is_copy)
            return (), {
                name: value for name, (_, value) in zip(self._parameters, parsed, strict=True)
            }
        if input is ABSENT and self._first.default is not self._first.empty:
            return (), {}
        # A copy, so that a flow which changes its argument does not change the case.
        if not is_copy:
            input = None if input is ABSENT else plain(input)
        return (self._lone.parse(input, what, is_copy=is_copy),), {}

    def _names_parameters(self, input: Any) -> bool:
        """An object such as {"query": ..., "k": 3} that is not just for the first parameter."""
        first = next(iter(self._parameters))
        if not isinstance(input, dict) or first not in input or len(self._parameters) == 1:
            return False
        if first in self._hints:
            return self._hints[first] in (str, int, float, bool) or self._first_is_no_object
        return len(input) > 1 and input.keys() <= self._parameters.keys()

    @cached_property
    def _first_is_no_object(self) -> bool:
        schema = self._lone.json_schema() or {}
        choices = schema.get("anyOf", [schema])
        return all(choice.get("type", "object") != "object" for choice in choices)

    def input_schema(self) -> dict[str, Any] | None:
        return (self._object if self._takes_object else self._lone).json_schema()

    def output_schema(self) -> dict[str, Any] | None:
        returned = self._hints.get("return", Any)
        is_wrapper = getattr(returned, "__module__", "").startswith(_WRAPPING_PACKAGES)
        return None if self._streams or is_wrapper else Shape(returned).json_schema()
