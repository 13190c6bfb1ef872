"""`flow`, `step`, `retriever` and `tool`: the function stays as it was, and each call becomes a span."""

import inspect
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast, overload

from nilai.errors import describe
from nilai.records import ABSENT, SpanKind
from nilai.signatures import is_async
from nilai.tracing.capture import place
from nilai.tracing.recording import Recording, is_observed, recordable
from nilai.values import plain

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
    """A decorator that also works inline: `with nilai.step("rerank", input=docs) as step: step.output = ...`."""

    def __init__(
        self, kind: SpanKind, name: str | None, input: Any = ABSENT, **details: Any
    ) -> None:
        self._kind, self._name, self._input, self._details = kind, name, input, details

    def __call__(self, function: F) -> F:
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

    def call(*args: Any, **kwargs: Any) -> Any:
        if not is_observed():
            return function(*args, **kwargs)
        with Recording(name, kind, input_of(args, kwargs)) as recording:
            output = recording.output = function(*args, **kwargs)
            if kind == "retriever" and isinstance(output, Iterator):
                recording.output = list(output)
                return iter(recording.output)
        return _finish_later(recording, output) if inspect.iscoroutine(output) else output

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        if not is_observed():
            return await function(*args, **kwargs)
        with Recording(name, kind, input_of(args, kwargs)) as recording:
            recording.output = await function(*args, **kwargs)
            return recording.output

    def stream(*args: Any, **kwargs: Any) -> Iterator[Any]:
        with _Stream(Recording(name, kind, input_of(args, kwargs))) as chunks:
            source = function(*args, **kwargs)
            try:
                while True:
                    with chunks.producing():
                        chunks.append(next(source))
                    yield chunks[-1]
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            finally:
                source.close()

    async def stream_async(*args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        with _Stream(Recording(name, kind, input_of(args, kwargs))) as chunks:
            source = function(*args, **kwargs)
            try:
                while True:
                    with chunks.producing():
                        chunks.append(await anext(source))
                    yield chunks[-1]
            except StopAsyncIteration:
                return
            finally:
                await source.aclose()

    if inspect.isasyncgenfunction(function):
        return stream_async
    if inspect.isgeneratorfunction(function):
        return stream
    return call_async if is_async(function) else call


async def _finish_later(recording: Recording, coroutine: Awaitable[Any]) -> Any:
    """A plain function may only hand over a coroutine, as a wrapper around an async one does."""
    span = recording.span
    span.output = ABSENT
    token = place.set((place.get()[0], span.id))
    try:
        output = await coroutine
        span.output = recordable(output)
        return output
    except BaseException as error:
        span.error = plain(describe(error))
        raise
    finally:
        span.end = time.time_ns()
        place.reset(token)


class _Stream(list[Any]):
    """The chunks of a generator. Its span is current only while the generator runs, not while its consumer does."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    def __enter__(self) -> "_Stream":
        self._recording.begin()
        return self

    @contextmanager
    def producing(self) -> Iterator[None]:
        self._recording.resume()
        try:
            yield
        finally:
            self._recording.suspend()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._recording.output = (
            list(self) if self._recording.span.kind == "retriever" else joined(list(self))
        )
        self._recording.finish(None if isinstance(error, GeneratorExit) else error)


def joined(chunks: list[Any]) -> Any:
    """A streamed output as one value."""
    return "".join(chunks) if all(isinstance(chunk, str) for chunk in chunks) else chunks


def _input_reader(
    function: Callable[..., Any], always_named: bool
) -> Callable[[tuple[Any, ...], dict[str, Any]], Any]:
    """A lone argument is the input itself. Several, and always a tool's, are an object keyed by parameter."""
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
    return (
        Traced(kind, None, **details)(name)
        if callable(name)
        else Traced(kind, name, input, **details)
    )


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
    """Mark a function that an agent or `generate` may call. Its docstring describes it to the model."""
    return _bare_or_called("tool", name, input, description=description)
