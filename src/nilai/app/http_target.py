"""Any HTTP app as a flow: `[http.NAME]` in config."""

import codecs
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

import msgspec

from nilai.app.http_template import HttpSettings, RequestTemplate
from nilai.app.targets import Target
from nilai.config import parse_section
from nilai.errors import ExtractionError, NilaiError, StopRun, UsageError, describe
from nilai.tracing.capture import Capture, Recording
from nilai.values import as_text, clip, fingerprint, plain


def http_targets(tables: Mapping[str, Any]) -> dict[str, Target]:
    return {
        name: HttpTarget(name, parse_section(table, HttpSettings, f"[http.{name}]")) for name, table in tables.items()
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
        return {field: _expression(text, f"the {field} of {self._where}") for field, text in texts.items() if text}

    async def run(self, input: Any, capture: Capture) -> None:
        from nilai.remote.network import on_network_loop

        try:
            self.check()
        except UsageError as error:
            raise StopRun(str(error)) from None
        with Recording(self.name, "flow", input) as flow:
            url, headers, body = self._template.filled({"input": input, "context": capture.context or {}})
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
            raise ExtractionError(f"The {field} expression of {self._where} failed: {describe(error)}") from None
        if value is not None:
            return value
        expression = getattr(self._settings, field)
        # A path through an empty list finds nothing too, and that is a retriever with no hits.
        if field == "context" and _reaches_empty_list(reply, expression):
            return []
        raise ExtractionError(f"The {field} {expression!r} is not in the reply: {clip(as_text(reply), 300)}")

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
            raise NilaiError(f"The connection to {self._template.origin} broke ({type(error).__name__}).") from None
        text = self._template.without_variables(
            reply.body.decode(_encoding(response.charset), "replace").removeprefix("\ufeff")
        )
        if response.status >= 300:
            moved = f" It points to {response.headers['Location']}." if "Location" in response.headers else ""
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
        raise error if isinstance(error, aiohttp.ClientConnectorError) else aiohttp.ClientPayloadError() from None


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
