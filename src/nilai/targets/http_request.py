"""The request that `[http.NAME]` in config describes, filled in for one case."""

import json
import os
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from msgspec import Struct

from nilai.errors import NilaiError, UsageError, nearest_hint
from nilai.records import ABSENT
from nilai.tracing.credentials import is_credential, names_credential
from nilai.tracing.masking import SHORTEST_SECRET, secrets_of_context
from nilai.values import as_text, encode

Escape = Callable[[str], str]

_SLOT = re.compile(r"\{\{\s*(.*?)\s*\}\}")
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SLOT_OR_VARIABLE = re.compile(f"{_SLOT.pattern}|{_VARIABLE.pattern}")
_SOURCES = ("input", "context")


class HttpSettings(Struct, forbid_unknown_fields=True):
    url: str
    method: Literal["GET", "POST", "PUT", "PATCH"] = "POST"
    headers: dict[str, str] = {}
    body: Any = ABSENT
    output: str | None = None
    context: str | None = None


class RequestTemplate:
    def __init__(self, settings: HttpSettings, where: str) -> None:
        self._settings, self._where = settings, where
        if settings.body is ABSENT and settings.method != "GET":
            settings.body = {"input": "{{input}}"}
        if _is_json_text(settings.body):
            from nilai.formats.json_text import parse_json

            # Parsed first and filled after, so that a case's text can never add to the JSON.
            quoted = re.sub(
                r"""([:\[,]\s*)(\{\{[\w. ]+\}\})(?=\s*[,\]}])""", r'\1"\2"', settings.body
            )
            settings.body = parse_json(quoted, f"the body of {self._where}")
        slots = _SLOT.findall(as_text([settings.url, settings.headers, self._body_template]))
        parts = (slot.split(".")[1] for slot in slots if slot.startswith("input."))
        self.input_fields = tuple(dict.fromkeys(parts))
        for slot in slots:
            if (source := slot.partition(".")[0]) not in _SOURCES:
                hint = nearest_hint(source, _SOURCES)
                raise UsageError(f"Unknown slot {{{{{slot}}}}} in {self._where}. {hint}")

    @property
    def _body_template(self) -> Any:
        return None if self._settings.body is ABSENT else self._settings.body

    @cached_property
    def _variables(self) -> dict[str, str]:
        names = _VARIABLE.findall(
            as_text([self._settings.url, self._settings.headers, self._body_template])
        )
        if unset := [name for name in names if not os.environ.get(name, "").strip()]:
            raise UsageError(f"{self._where} needs the environment variable {unset[0]}. Set it.")
        return {name: os.environ[name].strip() for name in names}

    @cached_property
    def origin(self) -> str:
        try:
            parts = urlsplit(self._with_variables(self._settings.url))
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or "{{" in parts.netloc:
            raise UsageError(
                f"The url of {self._where} must start with http://HOST or https://HOST, "
                "with no slot in HOST."
            )
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"

    def filled(self, values: dict[str, Any]) -> tuple[str, dict[str, str], bytes | None]:
        """The URL, headers and body for one case."""
        settings = self._settings
        address, mark, query = settings.url.partition("?")
        url = self._fill(address, values, _url_text) + mark
        url += self._fill(query, values, _url_text, _url_text)
        headers = {
            name: self._fill(value, values, _header_text)
            for name, value in settings.headers.items()
        }
        body = None if settings.body is ABSENT else encode(self._fill_body(settings.body, values))
        return url, headers, body

    def _fill(
        self, template: str, values: dict[str, Any], escape: Escape, escape_variable: Escape = str
    ) -> str:
        """In one pass, so that a case's text is never itself read as a slot or a variable."""

        def filling(match: re.Match[str]) -> str:
            slot, variable = match.groups()
            if variable:
                return escape_variable(self._variables[variable])
            return escape(as_text(_look_up(slot, values)))

        return _SLOT_OR_VARIABLE.sub(filling, template)

    def _fill_body(self, template: Any, values: dict[str, Any]) -> Any:
        if isinstance(template, dict):
            return {key: self._fill_body(item, values) for key, item in template.items()}
        if isinstance(template, list):
            return [self._fill_body(item, values) for item in template]
        if not isinstance(template, str):
            return template
        if (whole := _SLOT.match(template)) and whole.end() == len(template):
            return _look_up(whole[1], values)
        return self._fill(template, values, str)

    @cached_property
    def secrets(self) -> list[str]:
        """The credentials of the request, from variables or written out. An app may echo them."""
        address, _, query = self._settings.url.partition("?")
        password = urlsplit(self._with_variables(address)).password or ""
        parameters = dict(parse_qsl(self._with_variables(query, _url_text)))
        headers = {key: self._with_variables(text) for key, text in self._settings.headers.items()}
        body = self._with_variables(encode(self._body_template).decode(), _json_text)
        fields = [headers, parameters, json.loads(body)]
        found = {unquote(password), *secrets_of_context(fields)}
        for name, value in self._variables.items():
            if names_credential(name) or is_credential("token", value):
                found.add(value)
        return [text for text in found if len(text) >= SHORTEST_SECRET and not _SLOT.search(text)]

    def _with_variables(self, template: str, escape: Escape = str) -> str:
        return _VARIABLE.sub(lambda match: escape(self._variables[match[1]]), template)


def _is_json_text(body: Any) -> bool:
    return isinstance(body, str) and body.lstrip()[:1] in ("{", "[") and not _SLOT.match(body)


def _json_text(text: str) -> str:
    return json.dumps(text)[1:-1]


def _url_text(text: str) -> str:
    return quote(text, safe="")


def _header_text(text: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise NilaiError("The value for a header holds a line break or a control character.")
    return text


def _look_up(path: str, values: dict[str, Any]) -> Any:
    value: Any = values
    for key in path.split("."):
        if not isinstance(value, dict) or value.get(key, ABSENT) is ABSENT:
            raise NilaiError(f"The request needs {{{{{path}}}}}, but there is no {key!r}.")
        value = value[key]
    return value
