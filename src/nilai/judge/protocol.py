"""Typed questions, their answers, and what every judge provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal

from msgspec import Struct

from nilai.records import Record, Usage
from nilai.remote.tokens import estimate_tokens

QuestionType = Literal["boolean", "choice", "score"]


class Question(Struct, frozen=True):
    """What to decide about a state. `instructions` and each description may be any JSON value."""

    type: QuestionType
    instructions: Any
    criteria: Any = None
    # The local judge's readout for this question, as refitted to a project's own labels.
    readout: bytes | None = None

    @classmethod
    def boolean(cls, instructions: Any, *, true: Any = None, false: Any = None) -> "Question":
        sides = {
            side: text for side, text in (("true", true), ("false", false)) if text is not None
        }
        return cls("boolean", instructions, sides or None)

    @classmethod
    def choice(cls, instructions: Any, options: Mapping[str, Any] | Sequence[str]) -> "Question":
        return cls(
            "choice",
            instructions,
            dict(options) if isinstance(options, Mapping) else dict.fromkeys(options),
        )

    @classmethod
    def score(cls, instructions: Any, levels: Sequence[Any]) -> "Question":
        return cls("score", instructions, list(levels))

    @property
    def options(self) -> dict[str, Any]:
        """Each key of the answer's `probabilities`, with its description or None."""
        if self.type == "boolean":
            return {side: (self.criteria or {}).get(side) for side in ("true", "false")}
        if self.type == "score":
            return {str(index): level for index, level in enumerate(self.criteria)}
        return dict(self.criteria)


class Answer(Record):
    """A distribution over a question's options."""

    type: QuestionType
    probabilities: dict[str, float]
    uncertain: bool = False  # A close call, or the judge is out of its depth.
    calibrated: bool = True
    escalated: bool = False
    reason: str | None = None
    # The part of the state that the answer rests on, where the judge knows it.
    evidence: str | None = None

    @classmethod
    def boolean(cls, probability: float, **fields: Any) -> "Answer":
        return cls("boolean", {"true": probability, "false": 1 - probability}, **fields)

    @classmethod
    def of(cls, type: QuestionType, probabilities: dict[str, float], **fields: Any) -> "Answer":
        """An answer that is marked uncertain if it is a close call."""
        answer = cls(type, probabilities, **fields)
        answer.uncertain = answer.uncertain or answer.is_close_call
        return answer

    @property
    def is_close_call(self) -> bool:
        """The two likeliest options are under 0.4 apart, or a score is widely spread."""
        if len(self.probabilities) < 2:
            return False
        if self.type == "score":
            return self.spread > 0.2 * (len(self.probabilities) - 1)
        first, second, *_ = sorted(self.probabilities.values(), reverse=True)
        return round(first - second, 9) < 0.4

    @property
    def spread(self) -> float:
        """Of a score question: the expected distance from the likeliest level."""
        likeliest = int(self.choice)
        return sum(
            abs(int(level) - likeliest) * probability
            for level, probability in self.probabilities.items()
        )

    @property
    def probability(self) -> float:
        """Of a boolean question: the probability of true."""
        return self.probabilities["true"]

    @property
    def choice(self) -> str:
        """The likeliest option. A tie goes by name, so the order of options changes nothing."""
        return min(self.probabilities, key=lambda option: (-self.probabilities[option], option))

    @property
    def score(self) -> float:
        """Of a score question: the expected level, counted from 0."""
        return sum(int(level) * probability for level, probability in self.probabilities.items())


def normalised(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {option: weight / total for option, weight in weights.items()}


class Judge(ABC):
    """Answers typed questions about a state. One instance serves many concurrent callers."""

    identity: str
    """Names all that can change an answer, such as the model and the method. It holds no key."""

    is_local: bool = False
    """True if the in-process models have the last word."""

    @property
    def states_at_once(self) -> int:
        """How many to keep it busy with. Local models take turns, so many would end in a burst."""
        return 1 if self.is_local else 512

    @abstractmethod
    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        """Give exactly one answer per question, or raise JudgeError, RemoteError or StopRun.

        What a provider bills goes to `report_usage`.
        """

    def estimate(self, state: Any, questions: Mapping[str, Question]) -> Usage:
        """The remote calls and tokens that `ask` would spend."""
        return Usage()

    def count_tokens(self, text: str) -> int:
        """By the judge's own tokenizer, where it has one. It may block, on any thread."""
        return estimate_tokens(text)

    def load(self) -> None:  # noqa: B027
        """Do now, blocking, what would slow the first question: a server does before it listens."""

    async def aclose(self) -> None:  # noqa: B027
        """Release connections. The judge may be asked again later, from another event loop."""


_meters: ContextVar[tuple[Usage, ...]] = ContextVar("nilai_judge_meters", default=())


@contextmanager
def metered(usage: Usage | None = None) -> Iterator[Usage]:
    """Add up what judges spend for the code inside, and for the tasks that it starts."""
    usage = Usage() if usage is None else usage
    token = _meters.set((*_meters.get(), usage))
    try:
        yield usage
    finally:
        _meters.reset(token)


def report_usage(spent: Usage) -> None:
    for meter in _meters.get():
        meter.add(spent)
