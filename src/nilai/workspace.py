"""A project's settings, store, judge and Python app. Each is opened when it is first needed."""

import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, Unpack

from nilai.config import Settings, load_settings, overridden
from nilai.errors import UsageError
from nilai.options import Options, checked

if TYPE_CHECKING:
    from nilai.judge.protocol import Judge
    from nilai.records import Case
    from nilai.store.database import Store
    from nilai.targets.target import App, Target
    from nilai.tracing.masking import Masker


class Workspace:
    """`options` are what the caller gave, and `settings` are the config with those applied.

    `imports_app` is false where the caller's own process is the app.
    """

    def __init__(
        self,
        *,
        imports_app: bool = True,
        settings: Settings | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.options = checked(options)
        self.settings = settings or load_settings(**self.options)
        self.imports_app = imports_app
        self.originals: dict[str, Case] = {}
        """The cases that the store holds only masked, by the digest of that copy."""
        self.files_of_app: dict[str, str] = {}
        """The digest of each data file that importing the app read."""
        self._open = ExitStack()

    def with_options(self, **options: Unpack[Options]) -> Self:
        """The same store and app under other options. It is closed when this one is."""
        given = checked(options)
        other = copy(self)
        other.options = self.options | given
        other.settings = overridden(self.settings, given)
        other.store = self.store
        return other

    @property
    def default_judge(self) -> "str | Judge":
        return self.options.get("judge") or self.settings.judge

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    @cached_property
    def store(self) -> "Store":
        from nilai.store.database import Store

        return self._open.enter_context(Store(self.settings.store, self._masker))

    def masker(self, context: Any = None, target: "Target | None" = None) -> "Masker":
        """It also knows the credentials of one call or run."""
        return self._masker.with_context(context).with_secrets(target.secrets if target else ())

    @cached_property
    def _masker(self) -> "Masker":
        from nilai.tracing.masking import Masker

        if self.settings.mask is None:
            return Masker()
        from nilai.targets.loading import import_function
        from nilai.tracing.capture import masking_functions

        earlier = list(sys.path)
        try:
            own = import_function(self.settings.mask, self.settings.root, "mask")
        finally:
            _restore_import_path(earlier)
        masking_functions.append(own)
        self._open.callback(masking_functions.remove, own)
        return Masker(own=own)

    @cached_property
    def app(self) -> "App":
        return self._own_app()

    def _own_app(self) -> "App":
        from nilai.evaluators.evaluator import declared
        from nilai.sdk import decorators
        from nilai.targets.function import FunctionTarget
        from nilai.targets.loading import import_app
        from nilai.targets.target import App
        from nilai.versions.files import read_while_loading

        name, root = self.settings.app, self.settings.root
        if name and self.imports_app:
            self._open.callback(_restore_import_path, list(sys.path))
            self.files_of_app |= read_while_loading(lambda: import_app(name, root), root, name)
        app = App(
            {name: FunctionTarget(function) for name, function in decorators.flows.items()},
            {},
            dict(declared),
        )
        if self.settings.http:
            from nilai.targets.http import http_targets

            app.flows |= http_targets(self.settings.http)
        return app

    def target(self, given: "str | Target | Callable[..., Any]") -> "Target":
        """A flow by its name, or any function."""
        from nilai.sdk.runnables import is_runnable
        from nilai.targets.function import FunctionTarget
        from nilai.targets.target import Target

        if isinstance(given, str):
            given = self.app.flow(given)
        elif not isinstance(given, Target):
            if not (callable(given) or is_runnable(given)):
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

        settings, masker = self.settings, self.masker(context)
        return make_judge(
            spec or self.default_judge,
            timeout=settings.timeout,
            cache=StoredAnswers(self.store, masker) if settings.cache else None,
            reasons=settings.reasons,
            providers=settings.providers,
            dry_run=dry_run,
            masker=masker if settings.mask_for_judge else None,
        )


def _restore_import_path(earlier: list[str]) -> None:
    sys.path[:] = [folder for folder in sys.path if folder in earlier]
