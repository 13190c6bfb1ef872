"""`ask` and `aask`: typed questions to a judge, outside any run."""

from collections.abc import Mapping
from typing import Any, TypeVar, overload

from nilai.blocking import run_blocking
from nilai.config import load_settings
from nilai.errors import UsageError
from nilai.judge.factory import make_judge
from nilai.judge.model_questions import filled, questions_of
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.questions import typed_question
from nilai.values import plain

Model = TypeVar("Model")
Named = Mapping[str, str | Question | Mapping[str, Any]]
Who = str | Judge | None


@overload
async def aask(state: Any, questions: str | Question, *, judge: Who = None, reasons: bool | None = None) -> Answer: ...
@overload
async def aask(state: Any, questions: type[Model], *, judge: Who = None, reasons: bool | None = None) -> Model: ...
@overload
async def aask(
    state: Any, questions: Named, *, judge: Who = None, reasons: bool | None = None
) -> dict[str, Answer]: ...
async def aask(state: Any, questions: Any, *, judge: Who = None, reasons: bool | None = None) -> Any:
    """`ask` for async code."""
    asked = _checked(questions)
    if isinstance(judge, Judge):
        return _shaped(questions, await judge.ask(plain(state), asked))
    settings = load_settings(judge=judge, reasons=reasons)
    made = make_judge(settings.judge, timeout=settings.timeout, reasons=settings.reasons, providers=settings.providers)
    try:
        return _shaped(questions, await made.ask(plain(state), asked))
    finally:
        await made.aclose()


@overload
def ask(state: Any, questions: str | Question, *, judge: Who = None, reasons: bool | None = None) -> Answer: ...
@overload
def ask(state: Any, questions: type[Model], *, judge: Who = None, reasons: bool | None = None) -> Model: ...
@overload
def ask(state: Any, questions: Named, *, judge: Who = None, reasons: bool | None = None) -> dict[str, Answer]: ...
def ask(state: Any, questions: Any, *, judge: Any = None, reasons: bool | None = None) -> Any:
    """Ask `judge`, or the configured one, about a state, which is text or any JSON value.

    One question gets an Answer, and a mapping of them gets the answers by name. Bare text is a yes-or-no question.
    A pydantic model gets an instance of it: its bool, float, Literal and Enum fields are the questions.
    """
    if hasattr(judge, "ask") and not isinstance(judge, Judge):  # The blocking judge that an evaluator is given.
        return _shaped(questions, judge.ask(plain(state), _checked(questions)))
    return run_blocking(aask(state, questions, judge=judge, reasons=reasons))


def _checked(questions: Any) -> dict[str, Question]:
    if isinstance(questions, str | Question):
        return {"answer": typed_question(questions, ("question",))}
    named = questions_of(questions) if isinstance(questions, type) and hasattr(questions, "model_fields") else questions
    if not isinstance(named, Mapping) or not named:
        raise UsageError("Ask a question, a mapping from names to questions, or a pydantic model with a field or more.")
    return {str(name): typed_question(question, ("questions", name)) for name, question in named.items()}


def _shaped(questions: Any, answers: dict[str, Answer]) -> Any:
    if isinstance(questions, str | Question):
        return answers["answer"]
    return filled(questions, answers) if isinstance(questions, type) else answers
