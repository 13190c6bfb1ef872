"""Who may call a nilai server, and how much they may send."""

import hmac
import io
import os
import zlib
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nilai.remote.network import is_loopback
from nilai.values import encode

KEYS_VARIABLE = "NILAI_API_KEYS"
HEALTH_PATH = "/health"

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
            status, fault = (
                422,
                {"loc": ["body", *(self.field or ())], "msg": self.detail, "type": "value_error"},
            )
            body = {"detail": [fault]}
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
    return os.environ.get(KEYS_VARIABLE, "").replace(",", " ").split()


class Guard:
    """Middleware. With keys, each request needs one. With none, it must come from this machine, by a local name.

    A browser can give a key as the password of HTTP Basic. It then sends it unasked, so its Origin is checked too.
    """

    def __init__(self, app: ASGIApp, keys: Sequence[str], body_limit: Callable[[str], int]) -> None:
        self._app = app
        self._keys = [key.encode() for key in keys]
        self._body_limit = body_limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            self._admit(scope, Headers(scope=scope))
        except Refusal as refusal:
            await refusal.response(scope["path"])(scope, receive, send)
            return
        received, limit = 0, self._body_limit(scope["path"])

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, limit)
            return message

        with suppress(ClientDisconnect):
            await self._app(scope, receive_within_limit, send)

    def _admit(self, scope: Scope, headers: Headers) -> None:
        scheme, _, credentials = headers.get("authorization", "").partition(" ")
        if not self._keys and not is_loopback(_hostname(headers.get("host", ""))):
            message = f"This server answers only to localhost. Set {KEYS_VARIABLE} to serve other host names."
            raise Refusal(403, "foreign_host", message)
        if (
            self._keys
            and scope["path"] != HEALTH_PATH
            and not self._is_key(scheme.lower(), credentials.strip())
        ):
            challenge = (
                "Bearer"
                if scope["path"].startswith("/v1/")
                else 'Basic realm="nilai", charset="UTF-8"'
            )
            message = (
                "The API key is wrong."
                if credentials
                else "Send an API key as 'Authorization: Bearer KEY'."
            )
            raise Refusal(401, "invalid_api_key", message, headers={"WWW-Authenticate": challenge})
        if not (self._keys and scheme.lower() == "bearer") and self._is_foreign(headers):
            raise Refusal(
                403, "foreign_origin", "This server does not answer pages of another origin."
            )
        if (length := headers.get("content-length", "")).isdecimal():
            _check_size(int(length), self._body_limit(scope["path"]))

    def _is_key(self, scheme: str, credentials: str) -> bool:
        given = credentials.encode("latin-1") if scheme == "bearer" else b""
        if scheme == "basic":
            with suppress(ValueError):
                given = b64decode(credentials).partition(b":")[2]
        return any(hmac.compare_digest(given, key) for key in self._keys)

    def _is_foreign(self, headers: Headers) -> bool:
        # Behind a proxy that rewrites Host, only the browser knows that the page is ours.
        if self._keys and headers.get("sec-fetch-site") == "same-origin":
            return False
        return (
            "origin" in headers
            and headers["origin"].partition("://")[2].lower() != headers.get("host", "").lower()
        )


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
    """The body, unpacked if it is gzip, deflate or zstd. It may be no more than `limit` bytes, before or after."""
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

    import zstandard

    try:
        if encoding == "zstd":
            return (
                zstandard.ZstdDecompressor()
                .stream_reader(packed, read_across_frames=True)
                .read(most)
            )
        if encoding == "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
        if encoding == "deflate":
            return zlib.decompressobj().decompress(packed, most)
    except (OSError, EOFError, zlib.error, zstandard.ZstdError):
        raise Refusal(400, "invalid_request", f"The body is not valid {encoding}.") from None
    raise Refusal(415, "unsupported_encoding", "Content-Encoding must be gzip, deflate or zstd.")
