"""The one path of every call to a provider: a deadline, bounded retries and a shared pace."""

import asyncio
import random
import time
from dataclasses import dataclass
from typing import Any

from nilai.config import Config
from nilai.errors import NilaiError, RemoteError, StopRun
from nilai.remote.network import Link, link_to, on_network_loop
from nilai.remote.providers import Endpoint
from nilai.remote.replies import Rejected, Reply
from nilai.remote.waiting import waiting_for
from nilai.values import dig, encode

_MOST_FAILURES = 4
_MOST_THROTTLES = 20
# With no Retry-After, they add up to over a minute: the usual window of a rate limit.
_MOST_PAUSES = 8
_MOST_SILENCES = 32
_LONGEST_RETRY_AFTER = 120.0


async def post_json(
    endpoint: Endpoint, path: str, body: Any, *, timeout: float | None = None
) -> bytes:
    """The body of a successful reply. `timeout` is the deadline of each attempt, in seconds.

    Raises RemoteError when this call has failed for good, and StopRun when no other call would
    fare better.
    """
    url = endpoint.url_of(path, dig(body, "model") or "")
    return (await post(endpoint, url, encode(body), {}, timeout)).body


async def post(
    endpoint: Endpoint, url: str, payload: bytes, headers: dict[str, str], timeout: float | None
) -> Reply:
    """`post_json` for a request that is already written, with the whole reply."""
    call = _Call(endpoint, url, payload, headers, timeout or Config().timeout)
    return await on_network_loop(call.run())


def _backoff(setbacks: int) -> float:
    return min(30.0, 0.25 * 2.0**setbacks) * random.SystemRandom().uniform(0.75, 1)


def _why_unreachable(error: Exception) -> str:
    """The error's own text is not quoted, since it can hold a proxy's password."""
    if fault := getattr(error, "certificate_error", None):
        said = getattr(fault, "verify_message", fault)
        return f"{said}. To trust a private authority, set SSL_CERT_FILE."
    if cause := getattr(error, "os_error", None):
        is_refused = isinstance(cause, ConnectionRefusedError)
        said = "the connection was refused" if is_refused else cause.strerror or cause
        return f"{said}. Check the address, and that the server is running."
    if status := getattr(error, "status", None):
        return f"the proxy answered HTTP {status}."
    return "the address is not valid."


class _Setback(Exception):
    """An attempt failed, and another may follow after `delay` seconds."""

    def __init__(self, cause: str, delay: float) -> None:
        self.cause = cause
        self.delay = delay


@dataclass
class _Call:
    endpoint: Endpoint
    url: str
    payload: bytes
    headers: dict[str, str]
    timeout: float
    failures: int = 0
    throttles: int = 0

    async def run(self) -> Reply:
        link = link_to(self.endpoint)
        with waiting_for(str(self.endpoint)) as wait:
            while True:
                await link.pacer.enter()
                try:
                    return await self._attempt(link)
                except _Setback as setback:
                    wait.setback, delay = setback.cause, setback.delay
                except StopRun as stop:
                    link.pacer.turn_away(stop)
                    raise
                finally:
                    link.pacer.leave()
                await asyncio.sleep(delay)

    async def _attempt(self, link: Link) -> Reply:
        import aiohttp

        started, successes = time.monotonic(), link.pacer.successes
        try:
            async with asyncio.timeout(self.timeout):
                reply = await self._exchange(link)
        except TimeoutError:
            raise self._timed_out(link, others_answered=link.pacer.successes > successes) from None
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError, ValueError) as error:
            route = " through the proxy" if link.proxy else ""
            down = StopRun(f"Cannot reach {self.endpoint}{route}: {_why_unreachable(error)}")
            raise self._failed("a failed connection", down) from None
        except (aiohttp.ClientError, OSError) as error:
            broken = RemoteError(
                f"The connection to {self.endpoint} broke ({type(error).__name__})."
            )
            raise self._failed("a broken connection", broken) from None
        if reply.status >= 300:
            raise self._refused(link, reply)
        link.pacer.succeeded(time.monotonic() - started, self.timeout)
        return reply

    async def _exchange(self, link: Link) -> Reply:
        from yarl import URL

        async with link.session.post(
            URL(self.url, encoded=bool(self.headers)),  # A signed address is sent as it was signed.
            data=self.payload,
            headers=link.headers | self.headers,
            proxy=link.proxy,
            allow_redirects=False,
        ) as response:
            return (await Reply.read(response, str(self.endpoint))).with_stated_status()

    def _timed_out(self, link: Link, *, others_answered: bool) -> Exception:
        message = (
            f"{self.endpoint} gave no answer in {self.timeout:g} s. "
            "Raise --timeout if it is only slow."
        )
        if others_answered:  # So this call may have sat in its queue.
            link.pacer.back_off()
            return self._failed("a timeout", RemoteError(message))
        link.pacer.silences += 1
        return StopRun(message) if link.pacer.silences > _MOST_SILENCES else RemoteError(message)

    def _refused(self, link: Link, reply: Reply) -> Exception:
        error = reply.error(self.endpoint)
        if isinstance(error, StopRun | Rejected) or not reply.is_transient:
            return error
        asked = reply.retry_after
        if asked is not None and asked > _LONGEST_RETRY_AFTER:
            return StopRun(f"{error} It asks for a wait of {asked:.0f} s. Try again after that.")
        if reply.status != 429:
            if reply.status in (503, 529):
                link.pacer.back_off()
            return self._failed(f"HTTP {reply.status}", error, asked)
        if link.pacer.pauses >= _MOST_PAUSES:
            return StopRun(f"{error} Its rate limit lets no call through. Try again later.")
        self.throttles += 1
        # A wait that is asked for again and again has proved too short, so it grows too.
        pauses = link.pacer.pauses
        setbacks = max(self.throttles, pauses + 1) if asked is None else pauses - 1
        delay = max(asked or 0, _backoff(setbacks))
        link.pacer.throttled(delay)
        return _Setback("HTTP 429", delay) if self.throttles < _MOST_THROTTLES else error

    def _failed(self, cause: str, final: NilaiError, asked: float | None = None) -> Exception:
        self.failures += 1
        if self.failures >= _MOST_FAILURES:
            return final
        return _Setback(cause, _backoff(self.failures - 1) if asked is None else asked)
