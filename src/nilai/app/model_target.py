"""A model as a target. Its input is text or a GenerateRequest, and its trace keeps Genkit's whole response."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from nilai.app.model_request import prepare_request, run_request
from nilai.app.targets import App, Target
from nilai.config import Settings
from nilai.records import Document, Span, Trace
from nilai.remote.chat import ChatModel, read_json
from nilai.tracing.capture import Capture, new_span_id
from nilai.values import fingerprint, plain


def model_target(name: str, config: Mapping[str, Any], app: App, settings: Settings) -> Target:
    """A Genkit app's model of this name, or else PROVIDER/MODEL. `config` goes on top of each row's own."""
    name = name.removeprefix("/model/")
    if name in app.models:
        configured: Target = app.models[name].with_config(dict(config))  # type: ignore[attr-defined]
        return configured
    return _ChatTarget(ChatModel(name, settings.providers, settings.timeout), name, config)


def _answer(trace: Trace) -> Any:
    """What there is to score: the tool requests if any, else the text, parsed if JSON was asked for."""
    request, parts = trace.root.input, trace.root.output["message"]["content"]
    if any("toolRequest" in part for part in parts):
        return parts
    text = "".join(part["text"] for part in parts)
    wanted = (request.get("output") if isinstance(request, dict) else None) or {}
    if wanted.get("schema") or wanted.get("format") == "json":
        with suppress(ValueError):  # Broken JSON is scored as the text that it is.
            return read_json(text)
    return text


class _ChatTarget(Target):
    kind = "model"
    extractors = {"output": _answer}

    def __init__(self, model: ChatModel, name: str, config: Mapping[str, Any]) -> None:
        self.name, self.config, self._model = name, config, model
        prepare_request(model, "", config)  # A wrong config is refused before any case is run.

    @property
    def version(self) -> str:
        return fingerprint([self.name, self.config], size=6)

    async def run(self, input: Any, capture: Capture) -> None:
        request = input if isinstance(input, dict) else {}
        own = request.get("config") or {}
        response = await run_request(self._model, input, {**own, **self.config} if isinstance(own, dict) else own)
        root = capture.trace().root
        if response["finishReason"] == "blocked":
            root.error = "The provider blocked the reply."
        if docs := request.get("docs"):  # As a retriever's span, so that they become the case's context.
            span = Span(root.trace_id, new_span_id(), "docs", "retriever", root.id, root.start, root.start)
            span.output = plain([Document.of(doc) for doc in docs])
            capture.spans.append(span)
