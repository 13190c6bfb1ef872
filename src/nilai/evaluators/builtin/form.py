"""Is the output in the expected format and language?"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec

from nilai.errors import NilaiError, Skip
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import column
from nilai.formats.json_schema import schema_validator
from nilai.records import ABSENT, Score
from nilai.text.language import guess_language, known_languages
from nilai.text.structure import fields, parsed
from nilai.values import as_text, clip, encode

_CODE = re.compile(r"```.*?```|`[^`\n]*`|https?://\S+", re.DOTALL)
_FAULTS_SHOWN = 5


@lru_cache(maxsize=32)
def _validator(schema_json: bytes) -> Any:
    return schema_validator(msgspec.json.decode(schema_json), "schema")


def _check_schema(settings: Mapping[str, Any]) -> None:
    if settings["schema"] is not None:
        _validator(encode(settings["schema"]))


@evaluator(version="1", pass_rule="true", check=_check_schema)
def valid_json(output: Any, *, schema: dict[str, Any] | None = None) -> Score:
    """The output is strict JSON, and fits the JSON Schema in `schema` if that is set.

    A Markdown fence, a trailing comma or NaN fails.
    """
    try:
        value = msgspec.json.decode(output) if isinstance(output, str) else output
    except (ValueError, RecursionError) as error:
        fence = " It is inside a Markdown fence." if output.lstrip().startswith("```") else ""
        return Score(
            False,
            f"The output is not JSON: {str(error).removeprefix('JSON is malformed: ')}.{fence}",
        )
    if schema is None:
        return Score(True)
    faults = islice(_validator(encode(schema)).iter_errors(value), _FAULTS_SHOWN)
    lines = [f"{fault.json_path}: {clip(fault.message, 200)}" for fault in faults]
    return Score(not lines, "\n".join(lines) or None)


def _code_of(given: Any) -> str:
    code = re.split("[-_]", as_text(given).strip().lower())[0]
    if code not in known_languages():
        raise NilaiError(
            f"The language {given!r} is none of the codes known: {', '.join(known_languages())}."
        )
    return code


def _check_language(settings: Mapping[str, Any]) -> None:
    if settings["language"] is not None:
        _code_of(settings["language"])


def _language_of(value: Any) -> str | None:
    """Keys, code and links are in English whatever the language around them."""
    value = parsed(value) if isinstance(value, str) else value
    prose = (field.value for field in fields(value) if isinstance(field.value, str))
    return guess_language(_CODE.sub(" ", " ".join(prose)))


@evaluator(version="2", pass_rule="true", check=_check_language)
def expected_language(
    output: Any, metadata: Any, input: Any = None, *, language: str | None = None
) -> Score:
    """The output is in the language of the `language` column or setting, or else of the input.

    Give a code such as `id` or `en`. Malay counts as Indonesian. A very short output is skipped.
    """
    named = language if (own := column(metadata, ("language", "lang"))) is ABSENT else own
    expected = _language_of(input) if named is None else _code_of(named)
    if expected is None:
        raise Skip("The language of the input cannot be told. Give a language column or setting.")
    if (found := _language_of(output)) is None:
        raise Skip("The output has too few words to tell its language.")
    return Score(found == expected, f"The output is in {found}, and {expected} is expected.")
