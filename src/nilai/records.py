"""The records that pass between packages. Their JSON form is also what the store keeps."""

from typing import Any, Literal

from msgspec import UNSET, Struct

from nilai.values import as_text

ABSENT: Any = UNSET
"""Marks a field that was never given, since `None`, `""`, `0` and `False` are ordinary values."""

HANDED_OFF = "nilai.handed_off"
"""A span's attribute: when the app started the tasks or threads that led to it."""

SpanKind = Literal["flow", "step", "retriever", "tool", "model", "other"]
Status = Literal["PASS", "FAIL", "UNKNOWN"]


class Record(Struct, omit_defaults=True, rename="camel"):
    pass


class Document(Record):
    """A retrieved passage."""

    text: str
    id: str | None = None
    score: float | None = None
    metadata: dict[str, Any] = {}

    @classmethod
    def of(cls, item: Any) -> "Document":
        """From text, or our passage, Genkit's or LangChain's. Any other value becomes JSON text."""
        if isinstance(item, Document):
            return item
        if isinstance(item, dict) and item.keys() <= _DOCUMENT_KEYS:
            body = item.get("text", item.get("page_content", item.get("content")))
            if isinstance(body, list):
                body = "\n".join(
                    as_text(part["text"])
                    for part in body
                    if isinstance(part, dict) and "text" in part
                )
            if isinstance(body, str):
                metadata = item["metadata"] if isinstance(item.get("metadata"), dict) else {}
                identifier = item.get("id", metadata.get("id"))
                return cls(
                    body,
                    None if identifier is None else as_text(identifier),
                    item.get("score"),
                    metadata,
                )
        return cls(as_text(item))


# An object with any other key may hold facts there, so it is kept whole as JSON text.
_DOCUMENT_KEYS = {"text", "page_content", "content", "id", "score", "metadata", "type"}


class Case(Record):
    """One row of a dataset. `output`, `context`, `error` and `trace_ids` are for raw evaluation."""

    input: Any = ABSENT
    reference: Any = ABSENT
    id: str | None = None
    output: Any = ABSENT
    context: list[Any] | None = None
    error: str | None = None
    trace_ids: list[str] = []
    tags: list[str] = []
    metadata: dict[str, Any] = {}
    is_intact: bool = False  # It has the text "[masked]", but as its author's own words.


class Span(Record):
    """One call. Times are epoch nanoseconds, ids are hex, and `input` and `output` are JSON."""

    trace_id: str
    id: str
    name: str
    kind: SpanKind = "other"
    parent_id: str | None = None
    start: int = 0
    end: int = 0
    input: Any = ABSENT
    output: Any = ABSENT
    error: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    attributes: dict[str, Any] = {}

    @property
    def seconds(self) -> float:
        return max(0, self.end - self.start) / 1e9

    @property
    def place(self) -> list[int]:
        """Sorts calls as the app asked for them, however their tasks or threads then raced."""
        times = self.attributes.get(HANDED_OFF)
        is_known = type(times) is list and all(type(time) is int for time in times)
        return [*times, self.start] if times and is_known else [self.start]


class Trace(Record):
    """The spans of one request, in order of their start."""

    id: str
    spans: list[Span]

    @property
    def root(self) -> Span:
        """The topmost span, even if its own parent was never exported."""
        if len(self.spans) == 1:
            return self.spans[0]
        known = {span.id for span in self.spans}
        tops = [span for span in self.spans if span.parent_id not in known] or self.spans
        return min(tops, key=lambda span: (span.parent_id is not None, span.start))

    def named(self, name: str) -> list[Span]:
        return [span for span in self.spans if span.name == name]

    def of_kind(self, kind: SpanKind) -> list[Span]:
        return [span for span in self.spans if span.kind == kind]

    @property
    def documents(self) -> list[Document] | None:
        """What the retrievers returned, or None if unknown. One that wraps another counts alone."""
        retrievers = self.of_kind("retriever")
        returned = {span.id: span for span in retrievers if span.output is not ABSENT}
        if not returned:
            return [] if any(span.error for span in retrievers) else None
        parents = {span.id: span.parent_id for span in self.spans}

        def is_wrapped(span: Span) -> bool:
            ancestor = span.parent_id
            for _ in parents:  # Bounded, because imported spans may form a cycle.
                if ancestor is None or ancestor in returned:
                    break
                ancestor = parents.get(ancestor)
            return ancestor in returned

        documents: list[Document] = []
        for span in sorted(returned.values(), key=lambda span: span.place):
            if span.output is not None and not is_wrapped(span):
                items = span.output if type(span.output) is list else [span.output]
                documents += map(Document.of, items)
        return documents


class Sample(Record):
    """What evaluators see of one case. Inference and scoring meet only here."""

    case_id: str
    input: Any = ABSENT
    output: Any = ABSENT
    context: list[Any] | None = None
    reference: Any = ABSENT
    error: str | None = None
    trace_ids: list[str] = []
    tags: list[str] = []
    metadata: dict[str, Any] = {}
    repeat: int = 0
    # Of one turn of a conversation: the latest messages before it, each a role and a text.
    history: list[tuple[str, str]] = []
    is_intact: bool = False  # As in a case.

    @classmethod
    def of(cls, case: Case, repeat: int = 0) -> "Sample":
        """The case as it stands, with any answer that it brings."""
        return cls(
            case.id or "",
            case.input,
            case.output,
            case.context,
            case.reference,
            case.error,
            case.trace_ids,
            case.tags,
            case.metadata,
            repeat,
            is_intact=case.is_intact,
        )

    def as_example(self) -> Case:
        """A new case for a dataset: without the answer, and without this one's id."""
        return Case(
            self.input,
            self.reference,
            trace_ids=self.trace_ids[:1],
            tags=self.tags,
            metadata=self.metadata,
            is_intact=self.is_intact,
        )


class Score(Record):
    """What an evaluator returns when a bare value is not enough."""

    value: bool | float | str
    reason: str | None = None
    passed: bool | None = None
    uncertain: bool = False
    details: dict[str, Any] = {}


class Outcome(Record):
    """One metric on one case. Only a scored outcome has a value, and the others have a reason."""

    evaluator: str
    state: Literal["scored", "skipped", "errored"]
    value: bool | int | float | str | None = None
    passed: bool | None = None
    reason: str | None = None
    score_id: str | None = None
    uncertain: bool = False
    escalated: bool = False
    details: dict[str, Any] = {}

    @property
    def metric(self) -> str:
        return self.evaluator if self.score_id is None else f"{self.evaluator}/{self.score_id}"

    @property
    def status(self) -> Status:
        if self.passed is None:
            return "UNKNOWN"
        return "PASS" if self.passed else "FAIL"


class Result(Record):
    """A sample and its outcomes. `position` is its place in the run, counted from 0."""

    position: int
    sample: Sample
    outcomes: list[Outcome] = []
    pending: bool = False  # The app has answered, but some evaluators have yet to.
    seconds: float | None = None  # How long the app took.
    app_cost: float | None = None  # In US dollars. None is unknown.
    judge_cost: float | None = None

    @property
    def errored(self) -> bool:
        states = [outcome.state for outcome in self.outcomes]
        return self.sample.error is not None or "errored" in states

    @property
    def failed(self) -> bool:
        return False in [outcome.passed for outcome in self.outcomes]


class Usage(Record):
    """What a judge or a model has spent."""

    calls: int = 0
    input_tokens: int = 0  # With those that the provider's prompt cache read or wrote.
    output_tokens: int = 0  # With the model's reasoning.
    cached: int = 0  # Questions answered from the cache.
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    priced_calls: int = 0
    known_cost: float = 0.0  # Of the priced calls, in US dollars.
    # For each remote judge's identity, the models that its replies named.
    models: dict[str, list[str]] = {}

    @classmethod
    def of_call(
        cls,
        read: int,
        written: int,
        *,
        total: int = 0,
        cache_read: int = 0,
        cache_write: int = 0,
        cost: float | None = None,
    ) -> "Usage":
        """Some providers leave the cache out of `read`, or reasoning out of `written`."""
        cache = cache_read + cache_write
        if cache > read or (cache and total == read + written + cache):
            read += cache
        written = max(written, total - read)
        is_priced = cost is not None
        return cls(1, read, written, 0, cache_read, cache_write, int(is_priced), cost or 0.0)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def cost(self) -> float | None:
        """In US dollars. None if the price of any call is unknown."""
        return self.known_cost if self.priced_calls == self.calls else None

    def add(self, other: "Usage") -> None:
        for name in _AMOUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for judge, names in other.models.items():
            self.models = self.models | {judge: sorted({*self.models.get(judge, ()), *names})}

    def since(self, earlier: "Usage") -> "Usage":
        """What was added after `earlier` was copied from it."""
        amounts = {name: getattr(self, name) - getattr(earlier, name) for name in _AMOUNTS}
        return Usage(**amounts, models=self.models)


_AMOUNTS = [name for name in Usage.__struct_fields__ if name != "models"]
