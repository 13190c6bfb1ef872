"""A model as a target. Its input is text or a GenerateRequest, and its trace keeps Genkit's whole response."""

from collections.abc import Mapping
from typing import Any

from nilai.app.model_answer import add_docs_span, answer_of
from nilai.app.model_request import prepare_request, run_request
from nilai.app.targets import App, Target
from nilai.config import Settings
from nilai.errors import UsageError, nearest_hint
from nilai.remote.chat import ChatModel
from nilai.tracing.capture import Capture
from nilai.values import fingerprint


def model_target(name: str, config: Mapping[str, Any], app: App, settings: Settings) -> Target:
    """A Genkit app's model of this name, or else PROVIDER/MODEL. `config` goes on top of each row's own."""
    name = name.removeprefix("/model/")
    if name in app.models:
        configured: Target = app.models[name].with_config(dict(config))  # type: ignore[attr-defined]
        return configured
    try:
        model = ChatModel(name, settings.providers, settings.timeout)
    except UsageError as error:
        if not app.models:
            raise
        raise UsageError(f"The app has no model {name!r}. {nearest_hint(name, app.models)}\n{error}") from None
    return _ChatTarget(model, name, config)


class _ChatTarget(Target):
    kind = "model"
    extractors = {"output": answer_of}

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
        if response["finishReason"] == "blocked":
            capture.trace().root.error = "The provider blocked the reply."
        add_docs_span(capture, input)
