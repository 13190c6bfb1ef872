"""A Genkit app's flows and models as targets."""

import asyncio
import time
from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypedDict

import msgspec

from nilai.config import load_settings
from nilai.errors import NilaiError
from nilai.genkit.host import Host
from nilai.genkit.reflection import Call
from nilai.genkit.sharing import SharedHost
from nilai.records import ABSENT, Span
from nilai.remote.network import on_network_loop
from nilai.targets.model_answer import add_docs_span, answer_of
from nilai.targets.target import Target
from nilai.tracing.capture import Capture, new_span_id
from nilai.values import fingerprint
from nilai.versions.digests import file_digest, source_files


def brief(message: str) -> str:
    """Genkit's message without its stack, or the data and schema that follow a validation error."""
    lines = message.partition("\nProvided data:")[0].splitlines()
    return " ".join(
        line.strip() for line in lines if line.strip() and not line.startswith("    at ")
    )


class GenkitFlow(Target):
    def __init__(self, host: Host | SharedHost, key: str, action: dict[str, Any]) -> None:
        self._host, self._key, self._action = host, key, action
        self.name = key[1:].partition("/")[2]

    @cached_property
    def version(self) -> str:
        files = source_files(load_settings().root)
        return fingerprint(list(map(file_digest, files)), size=6)

    def input_schema(self) -> dict[str, Any] | None:
        return self._action.get("inputSchema") or None

    def output_schema(self) -> dict[str, Any] | None:
        return self._action.get("outputSchema") or None

    def _request(self, input: Any) -> Any:
        return input

    async def run(self, input: Any, capture: Capture) -> None:
        started = time.time_ns()
        call = Call({"key": self._key, "context": capture.context or {}})
        if input is not ABSENT:
            call.request["input"] = self._request(input)
        if on_chunk := self.on_chunk:
            loop = asyncio.get_running_loop()
            call.on_chunk = lambda chunk: loop.call_soon_threadsafe(on_chunk, chunk)
        trace = await on_network_loop(self._host.run_traced(call))
        if trace is None:  # Genkit checks the input before it opens a span.
            root = Span(capture.trace_id, new_span_id(), self.name, "flow", start=started)
            root.end, root.input = time.time_ns(), input
            capture.spans.append(root)
            root.output = ABSENT if call.error else call.result
        else:
            capture.adopt(trace)
            root = trace.root
        if call.error is not None:
            root.error = root.error or brief(call.error)
        else:
            root.output = call.result  # A limit on attributes may have cut the trace's copy.


class GenkitModel(GenkitFlow):
    """Takes text or a GenerateRequest. Its trace keeps the whole response."""

    kind = "model"
    extractors = {"output": answer_of}

    def with_config(self, config: Mapping[str, Any] | None) -> "GenkitModel":
        """A copy whose settings go on top of each row's own."""
        configured = GenkitModel(self._host, self._key, self._action)
        configured.config = config or {}
        return configured

    @property
    def version(self) -> str:
        return fingerprint(self.config, size=6)

    def input_schema(self) -> None:
        return None

    def output_schema(self) -> None:
        return None

    def _request(self, input: Any) -> Any:
        request = input
        if isinstance(input, str):
            request = {"messages": [{"role": "user", "content": [{"text": input}]}]}
        if not isinstance(request, dict) or not isinstance(request.get("config") or {}, dict):
            raise NilaiError("A model's input must be text, or a request object with `messages`.")
        return {**request, "config": {**(request.get("config") or {}), **self.config}}

    async def run(self, input: Any, capture: Capture) -> None:
        await super().run(input, capture)
        root = capture.trace().root
        root.input = input
        if root.error is None:
            add_docs_span(capture, input)


class _Score(TypedDict, total=False):
    id: str | None
    score: bool | int | float | str | None
    status: str | None
    error: Any
    details: dict[str, Any] | None


class _Evaluated(msgspec.Struct):
    evaluation: _Score | list[_Score]


async def run_evaluator(
    host: Host | SharedHost, key: str, row: dict[str, Any]
) -> list[dict[str, Any]]:
    """The scores that one of the app's evaluators gives to one row."""
    call = Call(
        {
            "key": key,
            "input": {"dataset": [{"testCaseId": fingerprint(row), **row}], "evalRunId": "nilai"},
        }
    )
    await on_network_loop(host.run(call))
    if call.error is not None:
        raise NilaiError(brief(call.error))
    try:
        evaluations = [reply.evaluation for reply in msgspec.convert(call.result, list[_Evaluated])]
    except ValueError as error:
        raise NilaiError(f"The evaluator's reply cannot be read ({error}).") from None
    scores = []
    for given in evaluations:
        scores += given if isinstance(given, list) else [given]
    return [dict(score) for score in scores]
