"""Any HTTP app as a flow: the request that `[http.NAME]` in config describes, and its reply."""

import codecs
import os
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Struct

from nilai.config import parse_section
from nilai.errors import ExtractionError, NilaiError, StopRun, UsageError, describe, nearest_hint
from nilai.records import ABSENT
from nilai.targets.target import Target
from nilai.tracing.capture import Capture
from nilai.tracing.masking import MASK
from nilai.tracing.recording import Recording
from nilai.values import as_text, clip, encode, fingerprint, plain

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
        if (
            isinstance(settings.body, str)
            and settings.body.lstrip()[:1] in ("{", "[")
            and not _SLOT.match(settings.body)
        ):
            from nilai.formats.json_text import parse_json

            # Parsed first and filled after, so that a case's text can never add to the JSON.
            quoted = re.sub(
                r"""([:\[,]\s*)(\{\{[\w. ]+\}\})(?=\s*[,\]}])""", r'\1"\2"', settings.body
            )
            settings.body = parse_json(quoted, f"the body of {self._where}")
        for slot in _SLOT.findall(as_text([settings.url, settings.headers, self._body_template])):
            if (source := slot.partition(".")[0]) not in _SOURCES:
                raise UsageError(
                    f"Unknown slot {{{{{slot}}}}} in {self._where}. {nearest_hint(source, _SOURCES)}"
                )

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
        variables = self._variables
        try:
            parts = urlsplit(_VARIABLE.sub(lambda match: variables[match[1]], self._settings.url))
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or "{{" in parts.netloc:
            raise UsageError(
                f"The url of {self._where} must start with http://HOST or https://HOST, with no slot in HOST."
            )
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"

    def filled(self, values: dict[str, Any]) -> tuple[str, dict[str, str], bytes | None]:
        """The URL, headers and body for one case."""
        settings = self._settings
        address, mark, query = settings.url.partition("?")
        url = (
            self._fill(address, values, _url_text)
            + mark
            + self._fill(query, values, _url_text, _url_text)
        )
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
            return (
                escape_variable(self._variables[variable])
                if variable
                else escape(as_text(_look_up(slot, values)))
            )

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

    def without_variables(self, text: str) -> str:
        """An app may echo what it was sent. Only those variables that stand where credentials do are hidden."""
        for secret in self._secrets:
            text = secret.sub(MASK, text)
        return text

    @cached_property
    def _secrets(self) -> list[re.Pattern[str]]:
        places = as_text(
            [self._settings.headers, self._settings.url.partition("?")[2], self._body_template]
        )
        values = (self._variables[name] for name in _VARIABLE.findall(places))
        return [re.compile("".join(map(_spellings, value))) for value in values if len(value) >= 8]


def _spellings(character: str) -> str:
    """A pattern for the character as it is, or escaped for a URL or for JSON."""
    if character.isascii() and character.isalnum():
        return character
    return rf"(?:\\?{re.escape(character)}|(?i:%{character.encode().hex('%')}|\\u{ord(character):04x}))"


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


def http_targets(tables: Mapping[str, Any]) -> dict[str, Target]:
    return {
        name: HttpTarget(name, parse_section(table, HttpSettings, f"[http.{name}]"))
        for name, table in tables.items()
    }


class HttpTarget(Target):
    """Sends each case once. Only --retries sends one again, since a request may have effects."""

    def __init__(self, name: str, settings: HttpSettings) -> None:
        self.name, self._settings, self._where = name, settings, f"[http.{name}]"
        self._template = RequestTemplate(settings, self._where)
        self._has_answered = False

    @property
    def version(self) -> str:
        return fingerprint(self._settings, size=6)

    def check(self) -> None:
        """Raise UsageError now for what would fail every case."""
        _ = self._template.origin, self._expressions

    @cached_property
    def _expressions(self) -> dict[str, Callable[[Any], Any]]:
        texts = {"output": self._settings.output, "context": self._settings.context}
        return {
            field: _expression(text, f"the {field} of {self._where}")
            for field, text in texts.items()
            if text
        }

    async def run(self, input: Any, capture: Capture) -> None:
        from nilai.remote.network import on_network_loop

        try:
            self.check()
        except UsageError as error:
            raise StopRun(str(error)) from None
        with Recording(self.name, "flow", input) as flow:
            url, headers, body = self._template.filled(
                {"input": input, "context": capture.context or {}}
            )
            # A traced app's own spans can then be found under this case's trace id.
            headers.setdefault("traceparent", f"00-{capture.trace_id}-{flow.span.id}-01")
            with Recording("request", "step", input) as request:
                request.output = reply = await on_network_loop(self._exchange(url, headers, body))
            if "context" in self._expressions:
                with Recording("context", "retriever") as retrieval:
                    retrieval.output = self._pick("context", reply)
            flow.output = self._pick("output", reply) if "output" in self._expressions else reply

    def _pick(self, field: str, reply: Any) -> Any:
        try:
            value = self._expressions[field](reply)
        except Exception as error:
            raise ExtractionError(
                f"The {field} expression of {self._where} failed: {describe(error)}"
            ) from None
        if value is not None:
            return value
        expression = getattr(self._settings, field)
        # A path through an empty list finds nothing too, and that is a retriever with no hits.
        if field == "context" and _reaches_empty_list(reply, expression):
            return []
        raise ExtractionError(
            f"The {field} {expression!r} is not in the reply: {clip(as_text(reply), 300)}"
        )

    async def _exchange(self, url: str, headers: dict[str, str], body: bytes | None) -> Any:
        import aiohttp
        from multidict import CIMultiDict
        from yarl import URL

        from nilai.remote.network import link_to
        from nilai.remote.providers import Endpoint
        from nilai.remote.replies import Reply

        link = link_to(Endpoint(self.name, self._template.origin))
        sent = CIMultiDict(link.headers)
        sent.update(headers)
        try:
            async with link.session.request(
                self._settings.method,
                URL(quote(url, safe="%/:?#[]@!$&'()*+,;="), encoded=True),
                data=body,
                headers=sent,
                proxy=link.proxy,
                allow_redirects=False,
                middlewares=(_only_once,),
            ) as response:
                reply = await Reply.read(response, "The app")
        except aiohttp.ClientConnectorError as error:
            raise StopRun(
                f"Cannot reach {self._template.origin} ({error.os_error}). Check that the app is running."
            ) from None
        except (aiohttp.ClientError, OSError) as error:
            raise NilaiError(
                f"The connection to {self._template.origin} broke ({type(error).__name__})."
            ) from None
        text = self._template.without_variables(
            reply.body.decode(_encoding(response.charset), "replace").removeprefix("\ufeff")
        )
        if response.status >= 300:
            moved = (
                f" It points to {response.headers['Location']}."
                if "Location" in response.headers
                else ""
            )
            cause = self._template.without_variables(
                f"The app answered HTTP {response.status}.{moved} {clip(text, 500)}".strip()
            )
            is_refused = response.status in (401, 402, 405, 301, 308) and not self._has_answered
            raise StopRun(f"{cause} Check {self._where}.") if is_refused else NilaiError(cause)
        self._has_answered = True
        if "json" not in response.content_type and not self._expressions:
            return text
        try:
            return msgspec.json.decode(text)
        except (ValueError, RecursionError):
            raise ExtractionError(f"The app's reply is not JSON: {clip(text, 300)}") from None


def _encoding(charset: str | None) -> str:
    """Some servers name a charset that is none, such as MySQL's utf8mb4."""
    try:
        return codecs.lookup(charset or "utf-8").name
    except LookupError:
        return "utf-8"


async def _only_once(request: Any, send: Any) -> Any:
    """aiohttp would send a GET or a PUT again by itself if the connection broke."""
    import aiohttp

    try:
        return await send(request)
    except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError) as error:
        raise (
            error
            if isinstance(error, aiohttp.ClientConnectorError)
            else aiohttp.ClientPayloadError()
        ) from None


def _reaches_empty_list(reply: Any, expression: str) -> bool:
    for key in re.findall(r"\w+", expression):
        reply = reply.get(key) if isinstance(reply, dict) else None
        if reply == []:
            return True
    return False


def _expression(text: str, where: str) -> Callable[[Any], Any]:
    import jsonata

    try:
        compiled = jsonata.Jsonata(text)
    except Exception as error:
        raise UsageError(f"Cannot read {where} as JSONata: {error}") from None
    return lambda reply: plain(compiled.evaluate(reply))
