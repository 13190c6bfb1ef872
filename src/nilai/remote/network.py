"""One event loop, on a thread of its own, that owns every connection.

Callers come from many threads and short-lived loops. Sharing this one lets them share connections
and limits, and keeps deadlines true while a user's code blocks its own loop.
"""

import asyncio
import atexit
import os
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urlsplit

from nilai.errors import StopRun
from nilai.remote.pacing import Pacer
from nilai.remote.providers import Endpoint

T = TypeVar("T")

_DESCRIPTORS = 2048


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Link:
    """The connections to one endpoint, and their pace."""

    def __init__(self, endpoint: Endpoint) -> None:
        import aiohttp

        self.headers = {"Content-Type": "application/json", "User-Agent": "nilai"}
        self.headers |= endpoint.headers
        self.pacer = Pacer(endpoint)
        self.proxy = _proxy_for(endpoint.base_url)
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=_trust(endpoint.base_url)),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )


def _trust(url: str) -> Any:
    """The system's authorities, certifi's (some Python builds have none) and the user's."""
    if not url.startswith("https:"):
        return True
    import ssl

    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    for variable in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "AWS_CA_BUNDLE"):
        if path := os.environ.get(variable):
            place = {"capath" if os.path.isdir(path) else "cafile": path}
            try:
                context.load_verify_locations(**place)
            except OSError:
                raise StopRun(f"{variable} names {path}, which holds no certificates.") from None
    return context


def _proxy_for(url: str) -> str | None:
    """aiohttp's own `trust_env` looks on a thread for each call, and adds .netrc passwords."""
    parts = urlsplit(url)
    if is_loopback(parts.hostname or ""):
        return None
    from urllib.request import getproxies, proxy_bypass

    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    if proxy.startswith("socks"):
        raise StopRun(
            f"The proxy for {parts.netloc} is SOCKS, which is not supported. "
            "Set HTTPS_PROXY or NO_PROXY."
        )
    return proxy if "://" in proxy else f"http://{proxy}"


def _allow_many_sockets() -> None:
    """macOS starts a process with 256 file descriptors, fewer than the calls in flight."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _DESCRIPTORS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_DESCRIPTORS, hard))


class _Network:
    def __init__(self) -> None:
        _allow_many_sockets()
        self.process = os.getpid()
        self.loop = asyncio.new_event_loop()
        self.links: dict[Endpoint, Link] = {}
        threading.Thread(target=self.loop.run_forever, name="nilai-network", daemon=True).start()
        atexit.register(self._close)

    def _close(self) -> None:
        async def close_links() -> None:
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()
            await asyncio.gather(*(link.session.close() for link in self.links.values()))

        if self.process == os.getpid():
            with suppress(TimeoutError):
                asyncio.run_coroutine_threadsafe(close_links(), self.loop).result(1)


_network: _Network | None = None
_starting = threading.Lock()


def _current() -> _Network:
    global _network
    with _starting:
        # A forked child has no such thread.
        if _network is None or _network.process != os.getpid():
            _network = _Network()
        return _network


async def on_network_loop(work: Coroutine[Any, Any, T]) -> T:
    """Await `work` there. Cancelling the caller cancels it."""
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _current().loop))


def link_to(endpoint: Endpoint) -> Link:
    """To be called on the network loop."""
    links = _current().links
    if endpoint not in links:
        links[endpoint] = Link(endpoint)
    return links[endpoint]
