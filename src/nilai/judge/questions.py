"""Questions as people and clients write them, checked against the API's rules."""

from collections.abc import Mapping
from typing import Any

from nilai.errors import InputError, nearest_hint
from nilai.judge.dialects import JEV, Dialect
from nilai.judge.protocol import Question
from nilai.values import plain

MOST_QUESTIONS = 512
MOST_OPTIONS = 255
FIELDS = ("type", "instructions", "criteria")

Path = tuple[str | int, ...]


class FieldError(InputError):
    """Names the field that breaks a rule."""

    def __init__(self, path: Path, problem: str) -> None:
        self.path = path
        self.field = ".".join(map(str, path))
        self.problem = problem
        super().__init__(f"{self.field or 'The body'} {problem}")


def check_text(written: Mapping[str, Any], key: str, path: Path) -> Any:
    """A required field that is text, an object or an array."""
    if key not in written:
        raise FieldError((*path, key), "is required.")
    if not isinstance(written[key], str | dict | list):
        raise FieldError((*path, key), "must be a string, an object or an array.")
    return written[key]


def read_questions(written: Any, dialect: Dialect) -> dict[str, Question]:
    """The `questions` of a request. Unknown fields are ignored, as the APIs do."""
    if not isinstance(written, dict) or not written:
        raise FieldError(
            ("questions",), "must be an object that maps at least one name to a question."
        )
    if len(written) > MOST_QUESTIONS:
        raise FieldError(
            ("questions",), f"has {len(written)} entries, and the limit is {MOST_QUESTIONS}."
        )
    return {
        name: _read_question(question, dialect, ("questions", name))
        for name, question in written.items()
    }


def typed_question(written: Any, path: Path) -> Question:
    """From Python, config or a file. Bare text is a boolean question. Options may be a list."""
    if isinstance(written, Question):
        written = {field: getattr(written, field) for field in FIELDS}
    written = {"instructions": written} if isinstance(written, str) else plain(written)
    if isinstance(written, dict):
        if unknown := [key for key in written if key not in FIELDS]:
            raise FieldError(
                (*path, unknown[0]),
                f"is not a field of a question. {nearest_hint(unknown[0], FIELDS)}",
            )
        criteria = written.get("criteria")
        has_two_sides = isinstance(criteria, dict) and criteria.keys() <= {"true", "false"}
        if criteria is None or has_two_sides:
            written.setdefault("type", "boolean")
        if written.get("type") == "choice" and isinstance(criteria, list):
            if not all(isinstance(option, str) for option in criteria):
                raise FieldError((*path, "criteria"), "must list its options as text.")
            written["criteria"] = dict.fromkeys(criteria)
    return _read_question(written, JEV, path)


def _read_question(written: Any, dialect: Dialect, path: Path) -> Question:
    if not isinstance(written, dict):
        raise FieldError(path, "must be an object with type and instructions.")
    type, criteria = written.get("type"), written.get("criteria")
    if type not in (dialect.boolean_type, "choice", "score"):
        raise FieldError((*path, "type"), f"must be {dialect.boolean_type!r}, 'choice' or 'score'.")
    if dialect is not JEV and criteria and written.get("instructions") in (None, ""):
        instructions = ""  # TypeSafe lets the criteria speak for themselves.
    elif not (instructions := check_text(written, "instructions", path)):
        raise FieldError((*path, "instructions"), "is empty. Say what to decide.")

    path = (*path, "criteria")
    if type == dialect.boolean_type:
        if not isinstance(criteria, dict | None):
            raise FieldError(
                path, "must be an object with the keys 'true' and 'false', or be left out."
            )
        if unknown := [key for key in criteria or () if key not in ("true", "false")]:
            raise FieldError(
                (*path, unknown[0]), "is not allowed. The only keys are 'true' and 'false'."
            )
        return Question.boolean(instructions, **criteria or {})
    if type == "choice":
        if not isinstance(criteria, dict) or not 1 <= len(criteria) <= MOST_OPTIONS:
            raise FieldError(
                path,
                f"must be an object that maps 1 to {MOST_OPTIONS} options to their descriptions.",
            )
        return Question.choice(instructions, criteria)
    fewest = 2 if dialect is JEV else 1
    if not isinstance(criteria, list) or not fewest <= len(criteria) <= MOST_OPTIONS:
        raise FieldError(
            path, f"must be an array of {fewest} to {MOST_OPTIONS} levels, from lowest to highest."
        )
    if None in criteria:
        raise FieldError(
            (*path, criteria.index(None)), "must describe the level, and cannot be null."
        )
    return Question.score(instructions, criteria)
