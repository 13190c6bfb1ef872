"""What can be evaluated, and the app that offers it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nilai.errors import UsageError, nearest_hint
from nilai.run_records import flow_name
from nilai.tracing.capture import Capture
from nilai.tracing.extractors import ExtractorSpec


class Target(ABC):
    """Takes an input and leaves a trace: a flow, a model, an HTTP app or a Genkit action."""

    name: str
    kind: str = "flow"
    config: Mapping[str, Any] = {}
    """A model's settings, which a run records."""
    has_own_deadlines: bool = False
    """Each of its calls has a time limit, so the whole needs none."""
    parameters: tuple[str, ...] = ()
    """A function's parameter names."""
    extractors: Mapping[str, ExtractorSpec] = {}
    on_chunk: Callable[[Any], None] | None = None
    """Told of each piece of a streamed output, where the target streams."""

    @property
    def version(self) -> str:
        """Changes when the target's code or settings do. Empty where that cannot be known."""
        return ""

    @property
    def paths_named(self) -> set[Path]:
        """The data files and folders that its code names."""
        return set()

    @property
    def secrets(self) -> list[str]:
        """Credentials that it sends, and that are masked wherever they come back."""
        return []

    def input_schema(self) -> dict[str, Any] | None:
        return None

    def output_schema(self) -> dict[str, Any] | None:
        return None

    def input_faults(self, input: Any) -> list[tuple[tuple[int | str, ...], str]] | None:
        """Where and why a call would refuse the input. None if only the schema can tell."""
        return None

    def check(self) -> None:  # noqa: B027
        """Raise UsageError now for what would fail every case."""

    def load(self) -> None:  # noqa: B027
        """Do now what would otherwise count toward the latency of the first cases."""

    @abstractmethod
    async def run(self, input: Any, capture: Capture) -> None:
        """Answer one input, leaving spans in `capture`, which is current.

        The root span holds the output. A failure is an exception or an error on the root span.
        StopRun ends the whole run, so that it can resume.
        """

    async def aclose(self) -> None:  # noqa: B027
        """Release what belongs to the running event loop. The target may be run again later."""


@dataclass
class App:
    """What the user's code offers. `evaluators` holds `Evaluator` objects."""

    flows: dict[str, Target] = field(default_factory=dict)
    models: dict[str, Target] = field(default_factory=dict)
    evaluators: dict[str, Any] = field(default_factory=dict)

    def flow(self, name: str) -> Target:
        name = flow_name(name)
        if name in self.flows:
            return self.flows[name]
        if not self.flows:
            raise UsageError(
                f"No flow {name!r}: no app with flows is loaded. "
                "Name the file that has your @nilai.flow functions with --app FILE, "
                'or with app = "FILE" in nilai.toml.'
            )
        raise UsageError(f"No flow {name!r}. {nearest_hint(name, self.flows)}")
