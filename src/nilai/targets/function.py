"""A Python function as a target."""

import asyncio
import inspect
import linecache
import re
import sys
from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from types import MethodType
from typing import Any

from nilai.blocking import in_thread
from nilai.errors import NilaiError, describe
from nilai.sdk.decorators import action_of
from nilai.sdk.runnables import as_function
from nilai.sdk.schemas import Faults, Misfit, Signature
from nilai.sdk.streams import note_first_token
from nilai.signatures import is_async
from nilai.targets.results import value_of
from nilai.targets.target import Target
from nilai.tracing.batches import Peer
from nilai.tracing.capture import Capture
from nilai.tracing.recording import Recording
from nilai.versions.code import app_version, paths_named
from nilai.versions.files import APP, reader
from nilai.versions.sources import is_own, with_imports

# A task that produces a stream may end just after its last chunk is read.
_GRACE_SECONDS = 0.02
_USES_GENERATE = re.compile(r"nilai\.generate|from nilai import .*generate")
_OTHER_LOOP = re.compile(r"a different (event )?loop|Event loop is closed")


class FunctionTarget(Target):
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function = as_function(function)
        action = action_of(function)
        own_name = getattr(function, "__name__", type(function).__name__)
        self.name = action.name if action else own_name
        self.extractors = action.extractors if action else {}
        self.module = getattr(function, "__module__", None)
        self._undecorated = _without_flow_decorator(function)
        self._signature = Signature(function, self.name)
        self.parameters = self._signature.names
        self._blocks = not is_async(function) and not inspect.isasyncgenfunction(function)
        self._peers: set[Peer] = set()

    @cached_property
    def version(self) -> str:
        return app_version(self.function)

    @property
    def paths_named(self) -> set[Path]:
        return paths_named(self.function)

    def input_schema(self) -> dict[str, Any] | None:
        return self._signature.input_schema()

    def output_schema(self) -> dict[str, Any] | None:
        return self._signature.output_schema()

    def input_faults(self, input: Any) -> Faults:
        try:
            self._signature.arguments(input)
        except Misfit as misfit:
            return misfit.faults
        except Exception as error:  # A validator of the app's may raise anything.
            return [((), describe(error))]
        return []

    def load(self) -> None:
        """`generate` imports its library at the first call, which takes most of a second."""
        file = getattr(sys.modules.get(self.module or ""), "__file__", None)
        files = with_imports([str(file)]) if is_own(file) else ()
        if any(_USES_GENERATE.search("".join(linecache.getlines(each))) for each in files):
            import_module("nilai.remote.chat_apis")

    async def run(self, input: Any, capture: Capture) -> None:
        reader.set((APP, ""))
        args, kwargs = self._signature.arguments(input, is_copy=capture.history is not None)
        call = partial(self._undecorated, *args, **kwargs)
        peer = capture.peer = Peer(self._peers, input, capture.spans)
        try:
            with Recording(self.name, "flow", input) as recording, peer:
                returned = await in_thread(_call_blocking, call) if self._blocks else call()
                recording.output, began = await value_of(returned, self.on_chunk)
                note_first_token(recording.span, began)
            if peer.suspects:
                await peer.confirm_suspects()
            if capture.strays():
                await asyncio.sleep(_GRACE_SECONDS)
        finally:
            capture.close()


def _call_blocking(call: Callable[[], Any]) -> Any:
    """`asyncio.run` makes a loop for each call, but a client's connections stay in their first."""
    try:
        return call()
    except RuntimeError as error:
        if not _OTHER_LOOP.search(str(error)):
            raise
        raise NilaiError(
            "The flow shares an async client between event loops, as `asyncio.run` makes a new "
            "one for each case. Make the flow `async def`, and `await` the call."
        ) from error


def _without_flow_decorator(function: Any) -> Callable[..., Any]:
    """The target makes the flow's span itself, so that it lasts until a stream has been read.

    Another decorator around a flow may retry it or change its answer, and then both have a span.
    """
    action, inner = action_of(function), getattr(function, "__wrapped__", None)
    if action is None or action.kind != "flow" or inner is None or action_of(inner):
        return function  # type: ignore[no-any-return]
    return MethodType(inner, function.__self__) if inspect.ismethod(function) else inner
