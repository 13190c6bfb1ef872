"""`flow`, `step`, `retriever` and `tool`. The function stays as it was, and each call is a span."""

import inspect
import time
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Generator,
    Iterator,
    Mapping,
)
from contextlib import aclosing, closing, contextmanager, suppress
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast, overload

from nilai.records import ABSENT, SpanKind
from nilai.sdk.runnables import as_function, is_runnable
from nilai.sdk.streams import Chunk, joined, note_first_token
from nilai.signatures import is_async
from nilai.tracing.recording import Recording, is_observed

if TYPE_CHECKING:
    from nilai.tracing.extractors import ExtractorSpec

F = TypeVar("F", bound=Callable[..., Any])


class Action(NamedTuple):
    """What a decorator knows about a function. It is kept on the function as `__nilai__`."""

    name: str
    kind: SpanKind
    description: str
    extractors: "Mapping[str, ExtractorSpec]"


flows: dict[str, Callable[..., Any]] = {}
"""The flows that the user's code has decorated, by name."""


def action_of(function: object) -> Action | None:
    return getattr(function, "__nilai__", None)


class Traced:
    """A decorator that also works inline: `with nilai.step("rank") as step: step.output = ...`."""

    def __init__(
        self, kind: SpanKind, name: str | None, input: Any = ABSENT, **details: Any
    ) -> None:
        self._kind, self._name, self._input, self._details = kind, name, input, details

    def __call__(self, function: F) -> F:
        function = as_function(function)
        name = self._name or getattr(function, "__name__", type(function).__name__)
        traced = wraps(function)(_traced(function, name, self._kind))
        description = self._details.get("description") or inspect.getdoc(function) or ""
        vars(traced)["__nilai__"] = Action(
            name, self._kind, description, self._details.get("extractors") or {}
        )
        if self._details.get("register"):
            flows[name] = traced
        return cast(F, traced)

    def __enter__(self) -> Recording:
        self._recording = Recording(self._name or self._kind, self._kind, self._input)
        return self._recording.__enter__()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._recording.__exit__(kind, error, traceback)


def _traced(function: Callable[..., Any], name: str, kind: SpanKind) -> Callable[..., Any]:
    input_of = _input_reader(function, always_named=kind == "tool")

    def begun(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Recording:
        recording = Recording(name, kind, input_of(args, kwargs))
        recording.begin()
        return recording

    def call(*args: Any, **kwargs: Any) -> Any:
        if not is_observed():
            return function(*args, **kwargs)
        recording = begun(args, kwargs)
        with _running(recording):
            output = _listed(function(*args, **kwargs), recording)
        return _followed(output, recording)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        if not is_observed():
            return await function(*args, **kwargs)
        return await _awaited(partial(function, *args, **kwargs), begun(args, kwargs))

    def stream(*args: Any, **kwargs: Any) -> Generator[Any, None, Any]:
        source = function(*args, **kwargs)
        return (yield from _streamed(source, begun(args, kwargs)))

    async def stream_async(*args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        source = function(*args, **kwargs)
        async with aclosing(_streamed_async(source, begun(args, kwargs))) as chunks:
            async for chunk in chunks:
                yield chunk

    if inspect.isasyncgenfunction(function):
        return stream_async
    if inspect.isgeneratorfunction(function):
        return stream
    return call_async if is_async(function) else call


@contextmanager
def _running(recording: Recording) -> Iterator[None]:
    """The span is current only while its own code runs, and an exception ends it."""
    recording.resume()
    try:
        yield
    except BaseException as error:
        recording.suspend()
        recording.finish(error)
        raise
    recording.suspend()


def _listed(output: Any, recording: Recording) -> Any:
    """All that a retriever finds is context, however little of it the caller reads."""
    recording.output = output
    if recording.span.kind == "retriever" and isinstance(output, Iterator):
        recording.output = list(output)
        return iter(recording.output)
    return output


def _followed(output: Any, recording: Recording) -> Any:
    """A function may only hand over a coroutine or a generator. Its span ends when that does."""
    if inspect.iscoroutine(output):
        later: Any = _awaited(lambda: output, recording)
    elif inspect.isgenerator(output):
        later = _streamed(output, recording)
    elif inspect.isasyncgen(output):
        later = _streamed_async(output, recording)
    else:
        recording.finish(None)
        return output
    recording.output, recording.span.end = ABSENT, time.time_ns()  # In case it is never read.
    return later


async def _awaited(start: Callable[[], Awaitable[Any]], recording: Recording) -> Any:
    with _running(recording):
        output = _listed(await start(), recording)
    return _followed(output, recording)


def _streamed(source: Generator[Any, Any, Any], recording: Recording) -> Generator[Any, None, Any]:
    chunks: list[Chunk] = []
    with closing(source):
        while True:
            with _running(recording):
                try:
                    chunks.append(Chunk(next(source), time.time_ns()))
                except StopIteration as end:
                    returned = end.value
                    break
            with _ended_if_dropped(recording, chunks):
                yield chunks[-1].value
    _finish_stream(recording, chunks)
    return returned


async def _streamed_async(
    source: AsyncGenerator[Any, Any], recording: Recording
) -> AsyncGenerator[Any, None]:
    chunks: list[Chunk] = []
    async with aclosing(source):
        while True:
            with _running(recording):
                try:
                    chunks.append(Chunk(await anext(source), time.time_ns()))
                except StopAsyncIteration:
                    break
            with _ended_if_dropped(recording, chunks):
                yield chunks[-1].value
    _finish_stream(recording, chunks)


@contextmanager
def _ended_if_dropped(recording: Recording, chunks: list[Chunk]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        _finish_stream(recording, chunks)
        raise


def _finish_stream(recording: Recording, chunks: list[Chunk]) -> None:
    recording.output = [chunk.value for chunk in chunks]
    if recording.span.kind != "retriever":
        with suppress(Exception):  # Tracing must never break the app.
            recording.output, began = joined(chunks)
            note_first_token(recording.span, began)
    recording.finish(None)


def _input_reader(
    function: Callable[..., Any], always_named: bool
) -> Callable[[tuple[Any, ...], dict[str, Any]], Any]:
    """A lone argument is the input itself. Several, and always a tool's, are keyed by name."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # Some built-ins have no signature.
        parameters = []
    names = [
        parameter.name for parameter in parameters if parameter.kind < parameter.VAR_POSITIONAL
    ]
    skipped = 1 if names[:1] in (["self"], ["cls"]) else 0

    def input_of(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if len(args) == skipped + 1 and not kwargs and not always_named:
            return args[skipped]
        named = dict(zip(names[skipped:], args[skipped:], strict=False)) | kwargs
        if extra := args[len(names) :]:
            named["args"] = extra
        if always_named or len(named) > 1:
            return named
        return next(iter(named.values()), ABSENT)

    return input_of


def _bare_or_called(kind: SpanKind, name: Any, input: Any = ABSENT, **details: Any) -> Any:
    if callable(name) or is_runnable(name):
        return Traced(kind, None, **details)(name)
    return Traced(kind, name, input, **details)


@overload
def flow(function: F, /) -> F: ...
@overload
def flow(
    name: str | None = None, *, extractors: "Mapping[str, ExtractorSpec] | None" = None
) -> Traced: ...
def flow(name: Any = None, *, extractors: Any = None) -> Any:
    """Mark an entry point of the app. Its annotations are its input and output schemas."""
    return _bare_or_called("flow", name, extractors=extractors, register=True)


@overload
def step(function: F, /) -> F: ...
@overload
def step(name: str | None = None, *, input: Any = ...) -> Traced: ...
def step(name: Any = None, *, input: Any = ABSENT) -> Any:
    """Mark a named part of a flow, so that extractors and people can find it in the trace."""
    return _bare_or_called("step", name, input)


@overload
def retriever(function: F, /) -> F: ...
@overload
def retriever(name: str | None = None, *, input: Any = ...) -> Traced: ...
def retriever(name: Any = None, *, input: Any = ABSENT) -> Any:
    """Mark a function that returns passages. They are the case's context."""
    return _bare_or_called("retriever", name, input)


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(
    name: str | None = None, *, description: str | None = None, input: Any = ...
) -> Traced: ...
def tool(name: Any = None, *, description: str | None = None, input: Any = ABSENT) -> Any:
    """Mark a function that an agent or `generate` may call. The model reads its docstring."""
    return _bare_or_called("tool", name, input, description=description)
