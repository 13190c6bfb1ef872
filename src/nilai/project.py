"""The settings, store and app that a command works with. Each is opened when it is first needed."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from nilai.config import Settings, load_settings
from nilai.errors import UsageError

if TYPE_CHECKING:
    from nilai.judge.protocol import Judge
    from nilai.records import Trace
    from nilai.run_records import RunSpec
    from nilai.store.database import Store
    from nilai.targets.target import App, Target


class Project:
    """`command` starts a Genkit app. `imports_app` is false where the caller's own process is the app."""

    def __init__(
        self,
        *,
        command: Sequence[str] = (),
        imports_app: bool = True,
        settings: Settings | None = None,
        on_traces: "Callable[[list[Trace]], None] | None" = None,
        **flags: Any,
    ) -> None:
        self.flags = {key: value for key, value in flags.items() if value is not None}
        self.settings = settings or load_settings(**self.flags)
        self.command = list(command)
        self.imports_app = imports_app
        self.on_traces = on_traces
        self.checks: list[Callable[[RunSpec], None]] = []
        """Each may refuse a new run before anything is saved or spent."""
        self._open = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    @cached_property
    def store(self) -> "Store":
        from nilai.store.database import Store

        return self._open.enter_context(Store(self.settings.store))

    @cached_property
    def app(self) -> "App":
        from nilai.evaluators.evaluator import declared
        from nilai.sdk import decorators
        from nilai.targets.function import FunctionTarget
        from nilai.targets.loading import import_app
        from nilai.targets.target import App

        if self.settings.app and self.imports_app:
            import_app(self.settings.app, self.settings.root)
        app = App(
            {name: FunctionTarget(function) for name, function in decorators.flows.items()},
            {},
            dict(declared),
        )
        if self.settings.http:
            from nilai.targets.http import http_targets

            app.flows |= http_targets(self.settings.http)
        if self.command:
            from nilai.genkit.connect import open_genkit_app

            genkit = self._open.enter_context(open_genkit_app(self.command, self.on_traces))
            genkit.flows, genkit.evaluators = (
                app.flows | genkit.flows,
                app.evaluators | genkit.evaluators,
            )
            return genkit
        return app

    def target(self, given: "str | Target | Callable[..., Any]") -> "Target":
        """A flow by its name, or any function."""
        from nilai.targets.function import FunctionTarget
        from nilai.targets.target import Target

        if given == "synthesizeQuestions" and given not in self.app.flows:
            from nilai.datasets.synthesis.flow import synthesis_flow

            given = synthesis_flow(self.settings, self.store, self.judge())
        elif isinstance(given, str):
            given = self.app.flow(given)
        elif not isinstance(given, Target):
            if not callable(given):
                raise UsageError(
                    f"A target is a function, a flow's name or None, not {given!r:.80}."
                )
            given = FunctionTarget(given)
        given.check()
        return given

    def model(self, name: str, config: Mapping[str, Any]) -> "Target":
        from nilai.targets.model import model_target

        return model_target(name, config, self.app, self.settings)

    def judge(
        self, spec: "str | Judge | None" = None, *, context: Any = None, dry_run: bool = False
    ) -> "Judge":
        from nilai.judge.spec import make_judge
        from nilai.store.answers import StoredAnswers
        from nilai.tracing.masking import Masker

        settings = self.settings
        return make_judge(
            spec or settings.judge,
            timeout=settings.timeout,
            cache=StoredAnswers(self.store, Masker(context)) if settings.cache else None,
            reasons=settings.reasons,
            providers=settings.providers,
            dry_run=dry_run,
        )
