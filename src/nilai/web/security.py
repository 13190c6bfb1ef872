"""Who may call a nilai server, and how much they may send."""

import asyncio
import hmac
import io
import os
import re
import sys
import time
import zlib
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nilai.errors import UsageError
from nilai.remote.network import is_loopback
from nilai.values import encode, fingerprint

KEYS_VARIABLE = "NILAI_API_KEYS"
LABEL_KEYS_VARIABLE = "NILAI_LABEL_KEYS"
HEALTH_PATH = "/health"
STALL_SECONDS = 20

_LEAST_BYTES_A_SECOND = 1000
_CALLER = "nilai.caller"
# All that a key for labelling may ask. A route that is added later is closed to it.
_LABELLING = re.compile(
    r"GET /(review|static/[^/]+|evaluate/[^/]+/review|api/app)"
    r"|GET /api/runs/[^/]+/(queue|sheet|labels)"
    r"|PUT /api/runs/[^/]+/cases/\d+/label"
    r"|POST /api/labels/import"
)

_TYPESAFE_PATHS = ("/v1/systemone", "/v1/models")
_ERROR_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class Refusal(HTTPException):
    """A request that is not served. `field` is the path to the faulty part of its body."""

    def __init__(
        self,
        status: int,
        code: str | int,
        message: str,
        *,
        field: Sequence[str | int] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(status, message, headers)
        self.code = code
        self.field = field

    def response(self, path: str) -> Response:
        """In the error format that clients of `path` expect."""
        status = self.status_code
        kind = _ERROR_TYPES.get(
            status, "server_error" if status >= 500 else "invalid_request_error"
        )
        body: dict[str, object]
        if path not in _TYPESAFE_PATHS:
            param = {"param": ".".join(map(str, self.field))} if self.field else {}
            body = {"error": {"message": self.detail, "type": kind, "code": self.code, **param}}
        elif self.code == "invalid_request":
            place = ["body", *(self.field or ())]
            body = {"detail": [{"loc": place, "msg": self.detail, "type": "value_error"}]}
            status = 422
        else:
            code = "max_tokens_exceeded" if self.code == "context_length_exceeded" else self.code
            body = {
                "detail": {"error_type": _ERROR_TYPES.get(status, code), "message": self.detail}
            }
        return json_response(body, status, self.headers)


def json_response(
    body: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(encode(body), status, headers, "application/json")


def api_keys() -> list[str]:
    """The keys in NILAI_API_KEYS, which commas or spaces divide."""
    return _entries(KEYS_VARIABLE)


def label_keys(full_keys: Sequence[str]) -> dict[str, str]:
    """The keys in NILAI_LABEL_KEYS, each with the name of the one labeller who holds it."""
    names: dict[str, str] = {}
    for number, entry in enumerate(_entries(LABEL_KEYS_VARIABLE), 1):
        name, _, key = entry.partition(":")
        where = f"Entry {number} of {LABEL_KEYS_VARIABLE}"
        if not name or not key:
            raise UsageError(f"{where} is not NAME:KEY. Write it like sari:KEY,budi:OTHER_KEY.")
        if key in names or key in full_keys:
            raise UsageError(f"{where} repeats a key. Give each labeller a key of their own.")
        names[key] = name
    if names and not full_keys:
        raise UsageError(f"{LABEL_KEYS_VARIABLE} needs a full key in {KEYS_VARIABLE} as well.")
    return names


def _entries(variable: str) -> list[str]:
    return os.environ.get(variable, "").replace(",", " ").split()


class Caller(NamedTuple):
    """Who sent a request. The name is empty on a server without keys."""

    name: str = ""
    only_labels: bool = False


def caller_of(request: Request) -> Caller:
    caller: Caller = request.scope.get(_CALLER, Caller())
    return caller


class Guard:
    """Middleware. With keys, a request needs one. Without, it must use a name of this machine.

    A browser can give a key as the password of HTTP Basic. It then sends it unasked, so its Origin
    is checked too.
    """

    def __init__(
        self,
        app: ASGIApp,
        keys: Sequence[str],
        labellers: Mapping[str, str],
        body_limit: Callable[[str], int],
    ) -> None:
        self._app = app
        self._keys = [*keys, *labellers]
        self._labellers = labellers
        self._body_limit = body_limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        limit = self._body_limit(scope["path"])
        try:
            scope[_CALLER] = self._admit(scope, Headers(scope=scope), limit)
        except Refusal as refusal:
            await refusal.response(scope["path"])(scope, receive, send)
            return
        with suppress(ClientDisconnect):
            await self._app(scope, _Body(receive, limit).receive, send)

    def _admit(self, scope: Scope, headers: Headers, limit: int) -> Caller:
        path, caller = scope["path"], Caller()
        scheme, _, credentials = headers.get("authorization", "").partition(" ")
        if not self._keys and not is_loopback(_hostname(headers.get("host", ""))):
            advice = f"Set {KEYS_VARIABLE} to serve other host names."
            raise Refusal(403, "foreign_host", f"This server answers only to localhost. {advice}")
        if self._keys and path != HEALTH_PATH:
            if not (known := self._identify(scheme.lower(), credentials.strip())):
                raise _unknown_key(path, headers)
            caller = known
        if not (self._keys and scheme.lower() == "bearer") and self._is_foreign(headers):
            message = "This server does not answer pages of another origin."
            raise Refusal(403, "foreign_origin", message)
        if caller.only_labels and not _LABELLING.fullmatch(f"{scope['method']} {path}"):
            raise _not_for_labellers(scope["method"], path, headers)
        if (length := headers.get("content-length", "")).isdecimal():
            _check_size(int(length), limit)
        return caller

    def _identify(self, scheme: str, credentials: str) -> Caller | None:
        user = b""
        given = credentials.encode("latin-1") if scheme == "bearer" else b""
        if scheme == "basic":
            with suppress(ValueError):
                user, _, given = b64decode(credentials).partition(b":")
        matches = [key for key in self._keys if hmac.compare_digest(given, key.encode())]
        if not matches:
            return None
        if matches[0] in self._labellers:
            return Caller(self._labellers[matches[0]], only_labels=True)
        name = user.decode(errors="replace").strip()
        if name and not any(key in name for key in self._keys):  # A name is stored, and shown.
            return Caller(name)
        return Caller(f"key {fingerprint(matches[0], size=2)}")

    def _is_foreign(self, headers: Headers) -> bool:
        # Behind a proxy that rewrites Host, only the browser knows that the page is ours.
        is_vouched_for = self._keys and headers.get("sec-fetch-site") == "same-origin"
        if "origin" not in headers or is_vouched_for:
            return False
        return headers["origin"].partition("://")[2].lower() != headers.get("host", "").lower()


def _unknown_key(path: str, headers: Headers) -> Refusal:
    """A browser answers only a Basic challenge, and the judge playground calls /v1/ too."""
    challenge = 'Basic realm="nilai", charset="UTF-8"'
    if path.startswith("/v1/") and "origin" not in headers:
        challenge = "Bearer"
    message = "Send an API key as 'Authorization: Bearer KEY'."
    if "authorization" in headers:
        message = "The API key is wrong."
    return Refusal(401, "invalid_api_key", message, headers={"WWW-Authenticate": challenge})


def _not_for_labellers(method: str, path: str, headers: Headers) -> Refusal:
    """A browser is led to the review pages."""
    message = "This key is for labelling only."
    if method != "GET" or "text/html" not in headers.get("accept", ""):
        return Refusal(403, "labelling_only", message)
    is_run_page = re.fullmatch(r"/evaluate/\d[\w-]*", path, re.ASCII)
    place = f"{path}/review" if is_run_page else "/review"
    return Refusal(303, "labelling_only", message, headers={"Location": place})


class _Body:
    """Holds a request's body to a size and to a pace, so that no caller can tie up the server."""

    def __init__(self, receive: Receive, limit: int) -> None:
        self._receive, self._limit = receive, limit
        self._size, self._is_whole = 0, False
        self._patience: float = STALL_SECONDS

    async def receive(self) -> Message:
        if self._is_whole:  # Now it waits only to hear of a disconnection.
            return await self._receive()
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._patience):
                message = await self._receive()
        except TimeoutError:
            text = "The body stopped arriving, or came too slowly. Send the request again."
            raise Refusal(408, "request_timeout", text, headers={"Connection": "close"}) from None
        size = len(message.get("body", b""))
        earned = size / _LEAST_BYTES_A_SECOND - (time.monotonic() - started)
        self._patience = min(STALL_SECONDS, self._patience + earned)
        self._size += size
        self._is_whole = not message.get("more_body", False)
        _check_size(self._size, self._limit)
        return message


def _hostname(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(
            413, "body_too_large", f"The body is over the limit of {limit / (1 << 20):g} MB."
        )


async def read_body(request: Request, limit: int) -> bytes:
    """The body, unpacked if it is gzip, deflate or zstd. `limit` holds both before and after."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body), limit)
    encoding = request.headers.get("content-encoding", "").strip().lower() or "identity"
    unpacked = bytes(body) if encoding == "identity" else _unpack(bytes(body), encoding, limit + 1)
    _check_size(len(unpacked), limit)
    return unpacked


def _unpack(packed: bytes, encoding: str, most: int) -> bytes:
    import gzip

    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        if encoding == "zstd":
            return zstd.ZstdFile(io.BytesIO(packed)).read(most)
        if encoding == "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
        if encoding == "deflate":
            return zlib.decompressobj().decompress(packed, most)
    except (OSError, EOFError, zlib.error, zstd.ZstdError):
        raise Refusal(400, "invalid_request", f"The body is not valid {encoding}.") from None
    raise Refusal(415, "unsupported_encoding", "Content-Encoding must be gzip, deflate or zstd.")
