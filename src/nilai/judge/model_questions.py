"""A pydantic model as a set of questions, and their answers as an instance of it."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, Literal, get_args, get_origin

from nilai.errors import UsageError
from nilai.judge.protocol import Answer, Question
from nilai.values import as_text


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
    values = {name: _value(field.annotation, answers[name]) for name, field in model.model_fields.items()}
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
