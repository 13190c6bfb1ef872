"""Opens the Genkit app that follows `--`, with its own evaluators as ours."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nilai.config import load_settings
from nilai.errors import NilaiError, Skip
from nilai.evaluators.evaluator import Evaluator
from nilai.genkit.launch import launched
from nilai.records import ABSENT, Score, Trace
from nilai.targets.target import App
from nilai.values import dig

if TYPE_CHECKING:
    from nilai.genkit.app import GenkitApp, RunEvaluator
    from nilai.genkit.host import Host
    from nilai.genkit.sharing import SharedHost
    from nilai.genkit.versions import AppSource

_SAYS_MISSING = (
    r"\b{field}\W* (?:\w+ )?(?:not provided|required|missing|must be provided)"
    r"|\b(?:no|missing|needs|requires|without) (?:an? |the )?\W?{field}\b"
)


@contextmanager
def open_genkit_app(
    command: Sequence[str],
    on_traces: Callable[[list[Trace]], None] | None = None,
    shared_in: Path | None = None,
) -> Iterator[App]:
    """Start the app, wait until it can be called, and stop it afterwards.

    `on_traces` is given the traces of requests that reach the app by other ways than through nilai.
    Other commands can find the app through the folder `shared_in`.
    """
    with ExitStack() as stack:
        launch = stack.enter_context(launched(command))
        # Imported only now, while the app boots.
        from nilai.genkit.host import Host
        from nilai.genkit.sharing import shared

        if shared_in:
            stack.enter_context(shared(shared_in, launch.telemetry_url + launch.relay_path))
        app = _app(Host(launch, on_traces), stack)
        # Before our server goes, or the app would complain of its absence.
        stack.callback(launch.process.stop)
        app.connect()
        yield app


@contextmanager
def open_shared_app(folder: Path) -> Iterator[App | None]:
    """The app that `nilai start` is running in another terminal, if there is one."""
    from nilai.genkit.sharing import SharedHost, shared_url

    with ExitStack() as stack:
        url = shared_url(folder)
        app = _app(SharedHost(url), stack) if url else None
        if app:
            app.connect()
        yield app


def _app(host: "Host | SharedHost", stack: ExitStack) -> "GenkitApp":
    from nilai.genkit.app import GenkitApp
    from nilai.genkit.tools_config import genkit_extractors
    from nilai.genkit.versions import AppSource

    extractors = stack.enter_context(genkit_extractors(Path.cwd()))
    app = GenkitApp(host, extractors, partial(_evaluator, AppSource(load_settings().root)))
    stack.callback(app.close)
    return app


def _evaluator(
    source: "AppSource", name: str, action: dict[str, Any], run: "RunEvaluator"
) -> Evaluator:
    async def score(
        output: Any,
        input: Any = ABSENT,
        context: list[Any] | None = None,
        reference: Any = ABSENT,
        trace: Trace | None = None,
    ) -> Any:
        fields = {
            "input": None if input is ABSENT else input,
            "output": output,
            "reference": reference,
        }
        row = {key: value for key, value in fields.items() if value is not ABSENT}
        row |= {"context": context or [], "traceIds": [trace.id] if trace else []}
        has = {"reference": reference is not ABSENT, "context": context is not None}
        return _scores(await run(row), lacks=[field for field in has if not has[field]])

    definition = dig(action, "metadata", "evaluator", "evaluatorDefinition")
    definition = definition or action.get("description")
    return Evaluator(
        score,
        name=name,
        definition=definition or "One of the Genkit app's own evaluators.",
        direction=genkit_direction(name),
        version=source.version_of(name),
    )


def genkit_direction(name: str) -> Any:
    """Genkit does not say which way is better. Of its own metrics, only this one counts down."""
    return "lower" if name.endswith("maliciousness") else "higher"


def _scores(given: list[dict[str, Any]], lacks: list[str]) -> Score | dict[str, Score]:
    scores = {}
    for place, score in enumerate(given, 1):
        if error := score.get("error"):
            raise _typed(str(error), lacks)
        passed = {"PASS": True, "FAIL": False}.get(score.get("status", ""))
        if (value := passed if score.get("score") is None else score["score"]) is None:
            raise NilaiError("The evaluator gave no score.")
        details = dict(score.get("details") or {})
        scores[score.get("id") or str(place)] = Score(
            value, details.pop("reasoning", None), passed, details=details
        )
    return scores["1"] if list(scores) == ["1"] else scores


def _typed(error: str, lacks: list[str]) -> NilaiError:
    """Genkit's evaluators declare no needs and have no error codes, so only their words tell."""
    from nilai.genkit.actions import brief

    cause = brief(error).partition(" failed: ")[2].strip() or brief(error)
    for field in lacks:
        if re.search(_SAYS_MISSING.format(field=field), cause, re.IGNORECASE):
            return Skip(f"The case has no {field}.")
    return NilaiError(cause)
