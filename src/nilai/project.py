"""What a command or a run works with: a workspace, with the flows that are not Python functions."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from nilai.workspace import Workspace

if TYPE_CHECKING:
    from nilai.records import Trace
    from nilai.targets.target import App, Target


class Project(Workspace):
    """It adds a Genkit app's actions, and the flow `synthesizeQuestions`."""

    on_traces: "Callable[[list[Trace]], None] | None" = None
    """If it is set before the app is opened, it gets the traces of a Genkit app's own calls."""

    @property
    def command(self) -> list[str]:
        """What starts a Genkit app, if there is one."""
        return list(self.options.get("command", ()))

    @cached_property
    def app(self) -> "App":
        app = self._own_app()
        if genkit := self._genkit_app():
            genkit.flows = app.flows | genkit.flows
            genkit.evaluators = app.evaluators | genkit.evaluators
        return genkit or app

    def _genkit_app(self) -> "App | None":
        """The one that the command starts, or else the one that `nilai start` is running."""
        notices = self.settings.root / ".nilai" / "apps"
        if not self.command and not (self.imports_app and notices.is_dir()):
            return None
        from nilai.genkit.connect import open_genkit_app, open_shared_app

        if not self.command:
            return self._open.enter_context(open_shared_app(notices))
        shared_in = notices if self.on_traces else None  # Only `nilai start` listens for traces.
        return self._open.enter_context(open_genkit_app(self.command, self.on_traces, shared_in))

    def target(self, given: "str | Target | Callable[..., Any]") -> "Target":
        if given == "synthesizeQuestions" and given not in self.app.flows:
            from nilai.datasets.synthesis.synthesize import synthesis_flow

            given = synthesis_flow(self.settings, self.store, self.judge())
        return super().target(given)
