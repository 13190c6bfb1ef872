"""A server's port, its queue and its shutdown."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from support.judge_api import REQUEST, Even
from support.web import serving

from nilai.web.judge_api.routes import judge_app

pytestmark = pytest.mark.usefixtures("clean_environment")


class Held(Even):
    """Answers only when it is released."""

    def __init__(self):
        self.entered, self.cancelled, self.release = (
            threading.Semaphore(0),
            threading.Event(),
            threading.Event(),
        )

    async def ask(self, state, questions):
        self.entered.release()
        try:
            while not self.release.is_set():
                await asyncio.sleep(0.005)
        except asyncio.CancelledError:
            self.cancelled.set()
            raise
        return await super().ask(state, questions)


def test_a_taken_port_exits_2(cli, provider):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = cli(
            "serve", "--port", taken.getsockname()[1], "--judge", f"jev:{provider.url}", status=2
        )
    assert "--port" in finished.stderr


def test_a_full_queue_gets_429_and_a_departed_client_frees_its_place():
    judge = Held()
    with serving(judge_app(judge, (), queue=1)) as url:
        body = json.dumps(REQUEST).encode()
        with socket.create_connection(("127.0.0.1", httpx.URL(url).port)) as leaving:
            leaving.sendall(
                b"POST /v1/evaluations HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
                % (len(body), body)
            )
            assert judge.entered.acquire(timeout=60)
            refused = httpx.post(f"{url}/v1/evaluations", json=REQUEST, timeout=60)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert judge.cancelled.wait(60)
        judge.release.set()
        assert httpx.post(f"{url}/v1/evaluations", json=REQUEST, timeout=60).status_code == 200


def test_a_request_in_progress_is_finished_on_shutdown():
    judge = Held()
    with ThreadPoolExecutor() as threads:
        with serving(judge_app(judge, ())) as url:
            pending = threads.submit(httpx.post, f"{url}/v1/evaluations", json=REQUEST, timeout=60)
            assert judge.entered.acquire(timeout=60)
            threading.Timer(0.4, judge.release.set).start()
        assert pending.result().status_code == 200
