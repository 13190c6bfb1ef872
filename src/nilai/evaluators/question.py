"""A typed question in config as an evaluator."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from nilai.config import parse_section
from nilai.errors import UsageError, nearest_hint
from nilai.evaluators.builtin.judged import Exchange, passages_of
from nilai.evaluators.evaluator import Direction, Evaluator
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.questions import FIELDS, typed_question
from nilai.records import ABSENT, Score
from nilai.text.dialogue import Message
from nilai.values import as_text, fingerprint

_Field = Literal["input", "output", "context", "reference", "metadata"]
_MENTIONS_REFERENCE = re.compile(
    r"\b(reference|referensi|rujukan|acuan|ground.truth|expected answer)\b", re.IGNORECASE
)


class _Table(Struct, forbid_unknown_fields=True):
    instructions: Any
    type: Any = None
    criteria: Any = None
    fields: Annotated[list[_Field], Meta(min_length=1)] | None = None
    passing: list[str] | None = None
    threshold: float | None = None
    direction: Direction = "higher"
    judge: str | None = None


def question_evaluator(name: str, table: Mapping[str, Any]) -> Evaluator:
    """It scores the probability of true, the expected level, or the likeliest option."""
    where = f"[evaluator.{name}]"
    config = parse_section(table, _Table, where)
    question = typed_question(
        {key: table[key] for key in FIELDS if key in table}, ("evaluator", name)
    )
    _check(config, question, where)

    async def ask(
        output: Any,
        judge: Judge,
        input: Any = ABSENT,
        context: Any = ABSENT,
        reference: Any = ABSENT,
        metadata: Any = ABSENT,
        history: Sequence[Message] = (),
    ) -> Score:
        exchange = Exchange(None if input is ABSENT else input, output, history)
        case = {
            "input": input,
            "output": output,
            "context": context,
            "reference": reference,
            "metadata": metadata,
        }
        answers = await judge.ask(_state(exchange, case, config.fields), {name: question})
        return _score(answers[name], question, config.passing)

    threshold = config.threshold
    if threshold is None and question.type == "boolean":
        threshold = 0.5
    made = Evaluator(
        ask,
        name=name,
        definition=as_text(question.instructions),
        direction=config.direction,
        threshold=threshold,
        version=fingerprint([question, config.fields, config.passing], size=6),
    )
    made.needs += tuple(field for field in config.fields or () if field not in made.needs)
    made.judge = config.judge
    return made


def _check(config: _Table, question: Question, where: str) -> None:
    wording = as_text([question.instructions, question.criteria])
    if config.fields is None and _MENTIONS_REFERENCE.search(wording):
        raise UsageError(
            f"{where} speaks of a reference, which the judge sees only if you ask. "
            "Say what it may read: "
            'fields = ["input", "output", "reference"], or the same without "reference".'
        )
    if question.type != "choice" and config.passing is not None:
        raise UsageError(
            f"{where}: passing is for a choice. A {question.type} question passes by its threshold."
        )
    if question.type == "choice" and config.threshold is not None:
        raise UsageError(
            f"{where}: a choice has no threshold. List the options that pass, as passing = [...]."
        )
    highest = len(question.options) - 1
    if config.threshold is not None and not 0 <= config.threshold <= highest:
        raise UsageError(f"{where}: threshold must be from 0 to {highest}, as the score is.")
    for option in config.passing or ():
        if option not in question.options:
            hint = nearest_hint(option, question.options)
            raise UsageError(f"{where}: passing lists {option!r}, which is not an option. {hint}")


def _state(
    exchange: Exchange, case: dict[str, Any], fields: Sequence[str] | None
) -> dict[str, Any]:
    """By default it equals the state of the built-in metrics, so that they share one call."""
    shown: Sequence[str] = fields or [
        "input",
        "output",
        *(["context"] if case["context"] not in (ABSENT, []) else []),
    ]
    state = exchange.state()
    if "input" not in shown:
        del state["question"]
    if "output" not in shown:
        del state["answer"]
    if "context" in shown:
        state["context"] = passages_of(case["context"])
    return state | {field: case[field] for field in ("reference", "metadata") if field in shown}


def _score(answer: Answer, question: Question, passing: list[str] | None) -> Score:
    details = {"probabilities": answer.probabilities}
    reason = answer.reason or _reason(answer, question)
    score = Score(answer.choice, reason, uncertain=answer.uncertain, details=details)
    if question.type != "choice":
        score.value = answer.score if question.type == "score" else answer.probability
    elif passing is not None:
        score.passed = answer.choice in passing
    return score


def _reason(answer: Answer, question: Question) -> str:
    """A boolean has no figure here: that of "no" would look like a good score."""
    if question.type == "boolean":
        return f"The judge says {'yes' if answer.probability >= 0.5 else 'no'}."
    choice = answer.choice
    likeliest = as_text(question.options[choice]) if question.type == "score" else choice
    return f"The likeliest answer is {likeliest!r} ({answer.probabilities[choice]:.0%} likely)."
