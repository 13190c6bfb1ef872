import mimetypes
import socket
import time

import httpx
import pytest
from fastapi import Request
from fastapi.staticfiles import StaticFiles
from support.web import serving

from nilai.web import security
from nilai.web import serving as server_module
from nilai.web.ui.rendering import STATIC

HEAD = b"POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n"


@pytest.fixture
def url(monkeypatch):
    monkeypatch.setattr(security, "STALL_SECONDS", 0.3)
    monkeypatch.setattr(server_module, "IDLE_SECONDS", 0.5)
    app = server_module.guarded_app((), body_limit=1 << 20)

    @app.post("/echo")
    async def echo(request: Request):
        return len(await request.body())

    @app.post("/slow")
    def slow(body: list[int]):
        time.sleep(1.2)
        return body

    with serving(app) as address:
        yield address


def reply_to(url, sent):
    """All that the server sends before it closes the connection."""
    with socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=20) as connection:
        connection.sendall(sent)
        return b"".join(iter(lambda: connection.recv(4096), b""))


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (HEAD + b"{", b"408"),
        (HEAD.replace(b"echo", b"slow") + b"[", b"408"),
        (HEAD.replace(b"echo", b"none") + b"{", b"404"),
        (HEAD[:30], b""),
        (b"", b""),
    ],
)
def test_a_request_that_stalls_is_closed(url, sent, status):
    assert reply_to(url, sent)[9:12] == status


def test_a_body_that_trickles_is_timed_out(url):
    with socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=0.05) as connection:
        connection.sendall(HEAD)
        for _ in range(400):
            try:
                assert connection.recv(12).endswith(b"408")
                return
            except TimeoutError:
                connection.sendall(b" ")
    pytest.fail("The server kept reading.")


def test_a_slow_answer_is_not_cut_off(url):
    assert httpx.post(f"{url}/slow", json=[1], trust_env=False, timeout=30).json() == [1]


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them():
    mimetypes.add_type("text/plain", ".js")  # As Python does with the Windows registry's word.
    app = server_module.guarded_app((), body_limit=1)
    app.mount("/static", StaticFiles(directory=STATIC))
    with serving(app) as url:
        reply = httpx.get(f"{url}/static/pages.js", trust_env=False)
    assert reply.headers["content-type"].startswith("text/javascript")
