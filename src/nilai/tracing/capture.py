"""The capture that ties each span to its own case."""

import os
import random
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from nilai.records import HANDED_OFF, Span, Trace
from nilai.tracing.batches import Peer
from nilai.tracing.history import History
from nilai.values import plain

_LONGEST_LINEAGE = 32

# Our own generator, because an app that seeds the global one would repeat ids.
_random = random.Random()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_random.seed)


def export_is_set() -> bool:
    return any(os.environ.get(f"OTEL_EXPORTER_OTLP_{part}ENDPOINT") for part in ("", "TRACES_"))


def new_trace_id() -> str:
    # Leading with the time keeps the store's index growing at one end.
    return f"{time.time_ns() // 1000:014x}{_random.getrandbits(72):018x}"


def new_span_id() -> str:
    return f"{_random.getrandbits(64) or 1:016x}"


class Branch:
    """A thread, a task or a pool's job that a case started."""

    __slots__ = ("has_ended", "has_woken_others", "is_awaited", "is_shared", "lineage", "parent")

    def __init__(self) -> None:
        self.parent = current_branch.get()
        # When it was started, after the times of all that led to it.
        self.lineage: list[int] = [*(self.parent.lineage if self.parent else ()), time.time_ns()]
        del self.lineage[_LONGEST_LINEAGE:]
        self.has_ended: Callable[[], object] = bool
        self.is_awaited = False  # By its own case.
        self.has_woken_others = False  # Which it also does by giving back a pooled connection.
        self.is_shared = False  # It handed a result to another case.

    def is_own_work(self) -> bool:
        """It is over, and served no other case. So did all that led to it."""
        branch: Branch | None = self
        while branch and branch.has_ended() and not branch._served_others():
            branch = branch.parent
        return branch is None

    def _served_others(self) -> bool:
        return self.is_shared or (self.has_woken_others and not self.is_awaited)


current_branch: ContextVar[Branch | None] = ContextVar("nilai_branch", default=None)


class Capture:
    """Collects the spans of one request. `context` is what the caller passed with --context."""

    __slots__ = ("_branches", "context", "history", "peer", "spans", "trace_id")

    def __init__(self, context: Any = None) -> None:
        self.context = context
        self.trace_id = new_trace_id()
        self.spans: list[Span] = []
        self.history: History | None = None  # If this is a turn of a conversation.
        self.peer: Peer | None = None
        self._branches: dict[str, Branch] | None = {}

    @property
    def short_context(self) -> Any:
        """Without the history of a conversation."""
        if self.history is None:
            return self.context
        return self.context | {"conversation": self.context["conversation"] | {"history": []}}

    def enter(self) -> None:
        """Collect what runs from here on in this task, and in the tasks and threads it starts."""
        place.set((self, None))
        current_branch.set(None)

    def leave(self) -> None:
        place.set((None, None))

    def add(self, span: Span, branch: Branch | None) -> None:
        branches = self._branches
        if self.peer and span.kind in ("retriever", "tool"):
            self.peer.note_call(span)
            if branch:
                span.attributes[HANDED_OFF] = branch.lineage
        if branch is None:
            self.spans.append(span)
        elif branches is not None:
            branches[span.id] = branch
            self.spans.append(span)

    def strays(self) -> set[str]:
        """The spans of work that is shared or still running, which may be for any case."""
        branches = list((self._branches or {}).items())
        return {span_id for span_id, branch in branches if not branch.is_own_work()}

    def close(self) -> None:
        """The case has its answer. Forget the strays, and take no more."""
        strays, self._branches = self.strays(), None
        if self.peer:
            strays |= self.peer.shared_spans()
            self.peer = None
        if strays:
            self.spans = [span for span in self.spans if span.id not in strays]

    def adopt(self, trace: Trace) -> None:
        """Use a trace that another process recorded."""
        self.trace_id, self.spans = trace.id, trace.spans

    def trace(self) -> Trace:
        return Trace(self.trace_id, sorted(self.spans, key=lambda span: span.start))


place: ContextVar[tuple[Capture | None, str | None]] = ContextVar(
    "nilai_place", default=(None, None)
)
"""The capture and the id of the open span that the running code belongs to."""


masking_functions: list[Callable[[str], str]] = []
"""Those of the projects that are open. They also apply to the spans that go to a collector."""


def context() -> dict[str, Any]:
    """What the caller passed with `--context` or `context=`. Empty outside a run."""
    capture, _ = place.get()
    if capture is None or not capture.context:
        return {}
    given: dict[str, Any] = plain(capture.short_context)
    if capture.history:
        given["conversation"]["history"] = capture.history.copy()
    return given
