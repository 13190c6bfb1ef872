"""Typed questions to a judge outside any run: one state, many, or a pydantic model to fill."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin, overload

from nilai.blocking import run_blocking
from nilai.config import load_settings
from nilai.errors import JudgeError, RemoteError, UsageError
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.questions import typed_question
from nilai.judge.spec import make_judge
from nilai.values import as_text, plain

Model = TypeVar("Model")
Named = Mapping[str, str | Question | Mapping[str, Any]]
Who = str | Judge | None


@overload
async def aask(
    state: Any, questions: str | Question, *, judge: Who = None, reasons: bool | None = None
) -> Answer: ...
@overload
async def aask(
    state: Any, questions: type[Model], *, judge: Who = None, reasons: bool | None = None
) -> Model: ...
@overload
async def aask(
    state: Any, questions: Named, *, judge: Who = None, reasons: bool | None = None
) -> dict[str, Answer]: ...
async def aask(
    state: Any, questions: Any, *, judge: Who = None, reasons: bool | None = None
) -> Any:
    """`ask` for async code."""
    asked = _checked(questions)
    if isinstance(judge, Judge):
        return _shaped(questions, await judge.ask(plain(state), asked))
    settings = load_settings(judge=judge, reasons=reasons)
    made = make_judge(
        settings.judge,
        timeout=settings.timeout,
        reasons=settings.reasons,
        providers=settings.providers,
    )
    try:
        return _shaped(questions, await made.ask(plain(state), asked))
    finally:
        await made.aclose()


@overload
def ask(
    state: Any, questions: str | Question, *, judge: Who = None, reasons: bool | None = None
) -> Answer: ...
@overload
def ask(
    state: Any, questions: type[Model], *, judge: Who = None, reasons: bool | None = None
) -> Model: ...
@overload
def ask(
    state: Any, questions: Named, *, judge: Who = None, reasons: bool | None = None
) -> dict[str, Answer]: ...
def ask(state: Any, questions: Any, *, judge: Any = None, reasons: bool | None = None) -> Any:
    """Ask `judge`, or the configured one, about a state, which is text or any JSON value.

    One question gets an Answer, and a mapping of them gets the answers by name. Bare text is a
    yes-or-no question. A pydantic model gets an instance of it: its bool, float, Literal and Enum
    fields are the questions.
    """
    # The blocking judge that an evaluator is given.
    if hasattr(judge, "ask") and not isinstance(judge, Judge):
        return _shaped(questions, judge.ask(plain(state), _checked(questions)))
    return run_blocking(aask(state, questions, judge=judge, reasons=reasons))


def _checked(questions: Any) -> dict[str, Question]:
    if isinstance(questions, str | Question):
        return {"answer": typed_question(questions, ("question",))}
    if isinstance(questions, type) and hasattr(questions, "model_fields"):
        named = questions_of(questions)
    else:
        named = questions
    if not isinstance(named, Mapping) or not named:
        raise UsageError(
            "Ask a question, a mapping from names to questions, "
            "or a pydantic model with a field or more."
        )
    return {
        str(name): typed_question(question, ("questions", name)) for name, question in named.items()
    }


def _shaped(questions: Any, answers: dict[str, Answer]) -> Any:
    if isinstance(questions, str | Question):
        return answers["answer"]
    return filled(questions, answers) if isinstance(questions, type) else answers


def questions_of(model: Any) -> dict[str, Question]:
    """A field's description is its question. Without one, its name has to say it."""
    questions = {}
    for name, field in model.model_fields.items():
        asked = field.description or field.title or f"{name.replace('_', ' ').capitalize()}?"
        if field.annotation in (bool, float):
            questions[name] = Question.boolean(asked)
        elif options := _options(field.annotation):
            questions[name] = Question.choice(asked, list(options))
        else:
            raise UsageError(
                f"A judge cannot fill {model.__name__}.{name}, since it picks and does not write. "
                "Make the field a bool, a float (the probability of yes), a Literal or an Enum."
            )
    return questions


def filled(model: Any, answers: Mapping[str, Answer]) -> Any:
    values = {
        name: _value(field.annotation, answers[name]) for name, field in model.model_fields.items()
    }
    return model.model_validate(values, by_alias=False, by_name=True)


def _value(annotation: Any, answer: Answer) -> Any:
    if answer.type == "choice":
        return _options(annotation)[answer.choice]
    return answer.probability >= 0.5 if annotation is bool else answer.probability


def _options(annotation: Any) -> dict[str, Any]:
    """Each value that the field can take, by the name that the judge sees."""
    if get_origin(annotation) is Literal:
        return {_name(value): value for value in get_args(annotation)}
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return {_name(member): member for member in annotation}
    return {}


def _name(value: Any) -> str:
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.replace("_", " ").lower()
    return as_text(value)


class Asked(NamedTuple):
    state: Any
    answers: dict[str, Answer]
    error: str | None = None


def ask_each(
    judge: Judge, states: Iterable[Any], questions: Mapping[str, Question]
) -> Iterator[Asked]:
    """In the order of `states`. One state's failure does not stop the rest, but StopRun does."""

    async def ask_one(state: Any) -> Asked:
        try:
            return Asked(state, await judge.ask(state, questions))
        except (JudgeError, RemoteError) as error:
            return Asked(state, {}, str(error))

    async def ask_page(page: list[Any]) -> list[Asked]:
        return await asyncio.gather(*map(ask_one, page))

    remaining = iter(states)
    try:
        while page := list(islice(remaining, judge.states_at_once)):
            yield from run_blocking(ask_page(page))
    finally:
        run_blocking(judge.aclose())
