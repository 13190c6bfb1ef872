"""A Python function as a target."""

import inspect
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

from nilai.blocking import in_thread
from nilai.sdk.decorators import action_of, joined
from nilai.sdk.schemas import Signature
from nilai.signatures import is_async
from nilai.targets.target import Target
from nilai.tracing.capture import Capture
from nilai.tracing.recording import Recording, recordable
from nilai.tracing.threads import follow_threads
from nilai.versions.code import app_version


class FunctionTarget(Target):
    def __init__(self, function: Callable[..., Any]) -> None:
        action = action_of(function)
        self.name = (
            action.name if action else getattr(function, "__name__", type(function).__name__)
        )
        self.extractors = action.extractors if action else {}
        self.module = getattr(function, "__module__", None)
        self._function = function
        self._signature = Signature(function, self.name)
        self.parameters = self._signature.names
        # Another decorator around a flow may retry it or change its answer, and then needs a span of its own.
        is_outermost = not action_of(getattr(function, "__wrapped__", None))
        self._records_itself = action is not None and action.kind == "flow" and is_outermost
        self._blocks = not is_async(function) and not inspect.isasyncgenfunction(function)
        follow_threads()

    @cached_property
    def version(self) -> str:
        return app_version(self._function)

    def input_schema(self) -> dict[str, Any] | None:
        return self._signature.input_schema()

    def output_schema(self) -> dict[str, Any] | None:
        return self._signature.output_schema()

    async def run(self, input: Any, capture: Capture) -> None:
        args, kwargs = self._signature.arguments(input)
        if self._records_itself:
            output = await self._call(args, kwargs)
            if self._blocks:  # It may have returned a stream, which only now has been read.
                capture.spans[0].output = recordable(output)
            return
        with Recording(self.name, "flow", input) as recording:
            recording.output = await self._call(args, kwargs)

    async def _call(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        call = partial(self._function, *args, **kwargs)
        output = await in_thread(call) if self._blocks else call()
        if inspect.isawaitable(output):
            output = await output
        if inspect.isasyncgen(output):
            return joined([self._passed_on(chunk) async for chunk in output])
        if isinstance(output, Iterator):
            return joined(await in_thread(list, map(self._passed_on, output)))
        return output

    def _passed_on(self, chunk: Any) -> Any:
        if self.on_chunk:
            self.on_chunk(chunk)
        return chunk
