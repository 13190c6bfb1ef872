"""The OpenAPI description of the two question routes, which read their bodies themselves."""

from typing import Any

from nilai.judge.dialects import JEV, Dialect
from nilai.judge.questions import MOST_OPTIONS, MOST_QUESTIONS
from nilai.web.judge_api.service import TYPESAFE_MODELS

Schema = dict[str, Any]

_STRING: Schema = {"type": "string"}
_TEXT: Schema = {"type": ["string", "object", "array"]}
_FILLED_TEXT: Schema = {**_TEXT, "minLength": 1, "minProperties": 1, "minItems": 1}
_COUNT: Schema = {"type": "integer", "minimum": 0}
_PROBABILITY: Schema = {"type": "number", "minimum": 0, "maximum": 1}
_ERRORS = {
    "400": "A faulty field, an unknown model or too many tokens",
    "401": "A missing or wrong key",
    "403": "A foreign Host or Origin",
    "413": "The body is too large",
    "415": "An unknown Content-Encoding",
    "429": "The queue is full; see Retry-After",
    "502": "The back end failed",
}


def operation(dialect: Dialect) -> Schema:
    if dialect is JEV:
        fault = _object(
            message=_STRING, type=_STRING, code=_STRING, param=_STRING, optional=("param",)
        )
        errors, error = _ERRORS, _object(error=fault)
    else:
        errors = {**_ERRORS, "422": "A faulty field"}
        error = _object(detail={"type": ["object", "array"]})
    responses = {
        status: {"description": meaning, **_json(error)} for status, meaning in errors.items()
    }
    return {
        "requestBody": {"required": True, **_json(_request(dialect))},
        "responses": {
            "200": {"description": "One answer for each question", **_json(_response(dialect))},
            **responses,
        },
    }


def _request(dialect: Dialect) -> Schema:
    sides = {
        "type": ["object", "null"],
        "properties": {"true": {}, "false": {}},
        "additionalProperties": False,
    }
    options = {"type": "object", "minProperties": 1, "maxProperties": MOST_OPTIONS}
    fewest = 2 if dialect is JEV else 1
    levels = {
        "type": "array",
        "items": {"not": {"type": "null"}},
        "minItems": fewest,
        "maxItems": MOST_OPTIONS,
    }
    unstated = () if dialect is JEV else ("instructions",)
    kinds = [
        _question(dialect.boolean_type, sides, optional=("criteria", *unstated)),
        _question("choice", options, optional=unstated),
        _question("score", levels, optional=unstated),
    ]
    request = _object(
        model={"enum": [JEV.model] if dialect is JEV else list(TYPESAFE_MODELS)},
        state=_TEXT,
        questions={
            **_map_of({"oneOf": kinds}),
            "minProperties": 1,
            "maxProperties": MOST_QUESTIONS,
        },
        optional=("model",) if dialect is JEV else (),
    )
    question = {"type": dialect.boolean_type, "instructions": "Has the parcel arrived?"}
    example = {
        "model": dialect.model,
        "state": "The parcel came today.",
        "questions": {"arrived": question},
    }
    return {**request, "examples": [example]}


def _response(dialect: Dialect) -> Schema:
    spread: Schema = {"probabilities": _map_of(_PROBABILITY)} | (
        {} if dialect is JEV else {"confidence": _PROBABILITY}
    )
    legend: Schema = {} if dialect is JEV else {"legend": {"type": "object"}}
    boolean: Schema = {dialect.boolean_field: _PROBABILITY}
    kinds = [
        _object(type={"const": dialect.boolean_type}, **boolean),
        _object(type={"const": "choice"}, choice=_STRING, **spread),
        _object(
            type={"const": "score"}, score={"type": "number", "minimum": 0}, **spread, **legend
        ),
    ]
    answers = _map_of({"oneOf": kinds})
    if dialect is not JEV:
        return _object(
            model=_STRING, answers=answers, usage=_object(input_tokens=_COUNT, output_tokens=_COUNT)
        )
    return _object(
        id=_STRING,
        object={"const": "evaluation"},
        model={"const": JEV.model},
        answers=answers,
        usage=_object(input_tokens=_COUNT, output_tokens=_COUNT, total_tokens=_COUNT),
        rounding=_object(probabilityDecimals=_COUNT, scoreDecimals=_COUNT),
        warnings={"type": "array", "items": _object(type=_STRING, message=_STRING)},
    )


def _question(name: str, criteria: Schema, optional: tuple[str, ...]) -> Schema:
    return _object(
        type={"const": name}, instructions=_FILLED_TEXT, criteria=criteria, optional=optional
    )


def _object(*, optional: tuple[str, ...] = (), **properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [key for key in properties if key not in optional],
    }


def _map_of(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}
