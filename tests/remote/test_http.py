import asyncio
import gzip
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
from aiohttp import web
from support.provider import failure

from nilai.errors import RemoteError, StopRun
from nilai.remote import pacing
from nilai.remote.http import post_json
from nilai.remote.providers import Endpoint
from nilai.remote.replies import Reply
from nilai.remote.waiting import awaited


@pytest.fixture
def endpoint(provider, request):
    # Named after the test, so that a port used again does not bring another test's pace.
    return lambda **limits: Endpoint(request.node.name, f"{provider.url}/v1", **limits)


def post(endpoint, number=0, **options):
    return post_json(endpoint, "/chat/completions", {"messages": [{"content": number}]}, **options)


def post_many(endpoint, count, **options):
    async def all_at_once():
        return await asyncio.gather(
            *(post(endpoint, n, **options) for n in range(count)), return_exceptions=True
        )

    return asyncio.run(all_at_once())


def test_concurrency_adapts_to_a_provider_that_allows_four_calls(provider, endpoint):
    provider.most_at_once, provider.delay = 4, 0.01
    assert all(b"You said" in reply for reply in post_many(endpoint(), 400))
    # At worst one burst at the open limit. Without adapting there are thousands.
    assert provider.throttled < 500


@pytest.mark.parametrize(("is_self_hosted", "least", "most"), [(True, 21, 30), (False, 192, 200)])
def test_concurrency_grows_while_a_provider_keeps_up(endpoint, is_self_hosted, least, most):
    pacer = pacing.Pacer(endpoint(is_self_hosted=is_self_hosted))

    async def keep_it_busy():
        calls = [asyncio.ensure_future(pacer.enter()) for _ in range(300)]
        await asyncio.sleep(0)
        for _ in range(10):
            pacer.succeeded(0.05, 300)
            pacer.leave()
        for call in calls:
            call.cancel()

    asyncio.run(keep_it_busy())
    assert least <= pacer.limit <= most


def test_workers_share_a_configured_limit(provider, endpoint, monkeypatch):
    monkeypatch.setattr(pacing, "_processes", 1)
    pacing.share_limits(3)
    provider.delay = 0.02
    post_many(endpoint(concurrency=6), 20)
    assert provider.peak <= 2


def test_threads_with_loops_of_their_own_share_one_limit(provider, endpoint):
    provider.delay = 0.02
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: asyncio.run(post(endpoint(concurrency=2))), range(16)))
    assert provider.peak <= 2


def held_back(provider, endpoint):
    """How many calls have reached the provider once three have had ample time to."""

    async def watch():
        calls = [asyncio.ensure_future(post(endpoint, number)) for number in range(3)]
        while not provider.calls:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.2)
        waits = awaited(at_least=0)
        for call in calls:
            call.cancel()
        return len(provider.calls), waits

    return asyncio.run(watch())


def test_requests_per_minute_spaces_calls(provider, endpoint):
    assert held_back(provider, endpoint(requests_per_minute=1))[0] == 1


def test_retry_after_holds_back_every_caller_and_the_display_says_why(provider, endpoint):
    provider.respond = lambda call: failure(429, headers={"Retry-After": "100"})
    calls, [wait] = held_back(provider, endpoint(concurrency=1))
    assert calls == 1
    assert "3 calls" in wait and "retrying after HTTP 429" in wait


def test_retry_after_is_read_in_each_form():
    assert Reply(429, {"retry-after": "2", "retry-after-ms": "250"}, b"").retry_after == 0.25
    assert (
        3000
        < Reply(429, {"retry-after": formatdate(time.time() + 3600, usegmt=True)}, b"").retry_after
        <= 3600
    )
    assert Reply(429, {}, b"Quota exceeded. Please retry in 33.5s.").retry_after == 33.5
    assert Reply(429, {}, b'[{"error": {"details": [{"retryDelay": "7s"}]}}]').retry_after == 7
    assert Reply(429, {"retry-after": "-1"}, b"").retry_after == 0
    for text in ("soon", "nan", "1 Jan 10000 1:1 GMT", "1 Jan 99999999999 1:1 GMT"):
        assert Reply(429, {"retry-after": text}, b"").retry_after is None


def test_a_passing_failure_is_retried(provider, endpoint):
    provider.respond = lambda call: failure(503) if len(provider.calls) < 3 else None
    assert b"You said" in asyncio.run(post(endpoint()))


@pytest.mark.parametrize(("status", "attempts"), [(500, 4), (408, 4), (400, 1), (422, 1)])
def test_retries_are_bounded_and_only_for_what_may_pass(provider, endpoint, status, attempts):
    provider.respond = lambda call: failure(status, "The cause")
    with pytest.raises(RemoteError, match=f"HTTP {status}: The cause"):
        asyncio.run(post(endpoint()))
    assert len(provider.calls) == attempts


@pytest.mark.parametrize(
    ("status", "body", "headers", "message"),
    [
        (401, {}, None, "wants a key"),
        (400, {"message": "API key not valid. Please pass a valid API key."}, None, "wants a key"),
        (402, {}, None, "no credit"),
        (429, {"code": "insufficient_quota"}, None, "no credit"),
        (400, {"message": "Your credit balance is too low"}, None, "no credit"),
        (404, {"message": "model 'x' not found"}, None, "model's name"),
        (400, {"code": "model_decommissioned"}, None, "model's name"),
        (400, {"details": [{"reason": "API_KEY_INVALID"}]}, None, "wants a key"),
        (429, {}, {"Retry-After": "86400"}, "wait of 86400 s"),
        (429, {}, None, "lets no call through"),
    ],
)
def test_a_failure_that_every_call_would_meet_stops_the_run(
    provider, endpoint, status, body, headers, message
):
    provider.respond = lambda call: failure(status, headers=headers, **body)
    first, *_ = errors = post_many(endpoint(concurrency=1), 200)
    assert isinstance(first, StopRun) and message in str(first)
    assert all(isinstance(error, StopRun) for error in errors)
    assert len(provider.calls) < 100


def test_a_redirect_is_not_followed_with_the_key(provider, endpoint):
    provider.respond = lambda call: web.Response(
        status=307, headers={"Location": f"{provider.url}/elsewhere"}
    )
    with pytest.raises(StopRun, match="redirects"):
        asyncio.run(post(endpoint(key="secret")))
    assert len(provider.calls) == 1


def test_a_server_that_is_down_stops_the_run(provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(StopRun, match="Cannot reach lab at 127"):
            asyncio.run(post(Endpoint("lab", f"http://127.0.0.1:{closed.getsockname()[1]}")))


def test_a_server_that_never_answers_meets_the_deadline_once(provider, endpoint):
    provider.delay = 3600
    with pytest.raises(RemoteError, match=r"no answer in 0.3 s"):
        asyncio.run(post(endpoint(), timeout=0.3))
    assert len(provider.calls) <= 1


def test_cancelled_calls_give_their_places_back(provider, endpoint):
    provider.delay = 3600
    held_back(provider, endpoint(concurrency=1))
    provider.delay = 0
    assert b"You said" in asyncio.run(post(endpoint(concurrency=1)))
    assert awaited(at_least=0) == []


def test_a_server_that_answers_none_of_many_calls_stops_the_run(provider, endpoint):
    provider.delay = 3600
    assert isinstance(post_many(endpoint(), 1000, timeout=0.1)[-1], StopRun)
    assert len(provider.calls) < 100


@pytest.mark.parametrize(
    "refusal",
    [
        lambda: failure(422, "Bad input: 'My credit balance is low'"),
        lambda: failure(400, "Bad JSON", failed_generation="Insufficient funds, model_not_found"),
        lambda: failure(403, metadata={"flagged_input": "Insufficient funds"}),
    ],
)
def test_an_error_that_quotes_the_users_text_does_not_stop_the_run(provider, endpoint, refusal):
    provider.respond = lambda call: refusal()
    with pytest.raises(RemoteError):
        asyncio.run(post(endpoint()))


@pytest.mark.parametrize(("seconds", "grows"), [([6] * 8, True), ([1, 2, 3, 6, 7, 8, 9, 9], False)])
def test_the_limit_falls_near_the_deadline_only_if_calls_are_queueing(seconds, grows):
    async def limit_after():
        pacer = pacing.Pacer(Endpoint("lab", "http://lab"))
        waiting = [asyncio.ensure_future(pacer.enter()) for _ in range(100)]
        await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
        for taken in seconds:
            pacer.succeeded(taken, deadline=10)
            pacer.leave()
        return pacer.limit

    assert (asyncio.run(limit_after()) > 16) == grows


def test_a_call_gives_up_after_twenty_refusals_while_others_get_through(
    provider, endpoint, monkeypatch
):
    # The successes of others would keep resetting these.
    monkeypatch.setattr("nilai.remote.http._MOST_PAUSES", 100)
    provider.respond = lambda call: failure(429)
    with pytest.raises(RemoteError, match="HTTP 429"):
        asyncio.run(post(endpoint()))
    assert len(provider.calls) == 20


def test_a_rate_limit_that_never_lifts_stops_the_run_after_eight_waits(provider, endpoint):
    provider.respond = lambda call: failure(429)
    with pytest.raises(StopRun, match="lets no call through"):
        asyncio.run(post(endpoint()))
    assert len(provider.calls) == 1 + 8


def test_a_wait_of_over_two_minutes_is_not_sat_out(provider, endpoint):
    provider.respond = lambda call: failure(503, headers={"Retry-After": "121"})
    with pytest.raises(StopRun, match="wait of 121 s"):
        asyncio.run(post(endpoint()))


def test_the_run_stops_after_thirty_two_timeouts_with_no_answer_between(provider, endpoint):
    provider.delay = 3600
    errors = post_many(endpoint(concurrency=1), 34, timeout=0.005)
    assert list(map(type, errors)) == [RemoteError] * 32 + [StopRun] * 2


@pytest.mark.parametrize(("concurrency", "most"), [(None, 512), (300, 300), (600, 512)])
def test_calls_at_once_grow_to_their_limit_and_no_further(concurrency, most):
    async def peak():
        pacer = pacing.Pacer(Endpoint("lab", "http://lab", concurrency=concurrency))
        calls = [asyncio.ensure_future(pacer.enter()) for _ in range(1400)]
        await asyncio.sleep(0)
        for _ in range(700):
            pacer.succeeded(0.05, 300)
            pacer.leave()
        await asyncio.sleep(0)
        return sum(call.done() for call in calls) - 700

    assert asyncio.run(peak()) == most


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_reply_over_the_limit_is_an_error_however_small_it_is_packed(
    provider, endpoint, encoding
):
    body = b" " * ((32 << 20) + 1)
    body = gzip.compress(body, 1) if encoding == "gzip" else body
    provider.respond = lambda call: web.Response(body=body, headers={"Content-Encoding": encoding})
    with pytest.raises(RemoteError, match="over 32 MiB"):
        asyncio.run(post(endpoint()))
    assert len(provider.calls) == 1
