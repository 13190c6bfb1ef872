"""The tools that one call of `generate` offers to its model."""

import inspect
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from nilai.app.chat_request import tool_definition
from nilai.app.decorators import action_of, tool
from nilai.app.schemas import Signature
from nilai.blocking import in_thread
from nilai.errors import InputError, UsageError, nearest_hint
from nilai.remote.chat import FunctionCall
from nilai.signatures import is_async
from nilai.tracing.capture import Recording


class _Tool(Signature):
    def __init__(self, function: Callable[..., Any]) -> None:
        action = action_of(function)
        self.name: str = action.name if action else getattr(function, "__name__", type(function).__name__)
        description = action.description if action else inspect.getdoc(function) or ""
        super().__init__(function, self.name)
        self._takes_object = True  # A model names every argument, even a lone one.
        self.function = function if action and action.kind == "tool" else tool(self.name)(function)
        self.definition = tool_definition(self.name, description, self.input_schema())


_prepared = lru_cache(maxsize=256)(_Tool)


class Toolbox:
    def __init__(self, functions: Iterable[Callable[..., Any]]) -> None:
        self._tools: dict[str, _Tool] = {}
        for function in functions:
            if not callable(function):
                raise UsageError(f"A tool must be a function, not {function!r:.80}.")
            prepared = _prepared(function)
            if self._tools.setdefault(prepared.name, prepared) is not prepared:
                raise UsageError(f"Two tools are named {prepared.name!r}. Rename one with @nilai.tool(name=...).")
        self.definitions = [prepared.definition for prepared in self._tools.values()]

    async def call(self, call: FunctionCall) -> Any:
        """The model's own mistake is traced and told to it, so that it can try again. A tool's exception is raised."""
        input = call.arguments
        try:
            input = call.input()
            if call.name not in self._tools:
                raise InputError(f"There is no tool {call.name!r}. {nearest_hint(call.name, self._tools)}")
            _, arguments = self._tools[call.name].arguments(input)
        except (InputError, ValueError) as mistake:
            with Recording(call.name, "tool", input) as recording:
                recording.span.error = str(mistake)
            return {"error": str(mistake)}
        function = self._tools[call.name].function
        return await (function(**arguments) if is_async(function) else in_thread(partial(function, **arguments)))
