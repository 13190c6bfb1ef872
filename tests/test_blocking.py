import asyncio
import multiprocessing
import random
import threading

import pytest

import nilai
from nilai.blocking import in_thread, run_blocking


def test_no_call_waits_for_a_thread_whatever_blocks_before_it():
    async def mixed(seed):
        blocks = random.Random(seed).choices([True, False], k=60)
        together = threading.Barrier(sum(blocks), timeout=60)
        calls = [in_thread(together.wait if each else int) for each in blocks]
        return len(await asyncio.gather(*calls))

    assert [run_blocking(mixed(seed)) for seed in range(20)] == [60] * 20


def test_a_result_does_not_wait_for_the_calls_that_block_after_it():
    async def mixed(seed):
        blocks = random.Random(seed).choices([True, False], k=30)
        release = threading.Event()
        futures = [in_thread(release.wait if each else int) for each in blocks]
        quick = [future for future, each in zip(futures, blocks, strict=True) if not each]
        _, late = await asyncio.wait(quick, timeout=60)
        release.set()
        await asyncio.gather(*futures)
        return len(late)

    assert [run_blocking(mixed(seed)) for seed in range(20)] == [0] * 20


def test_an_apps_call_begins_although_the_app_then_blocks_the_loop():
    async def app():
        has_begun = threading.Event()
        call = asyncio.get_running_loop().run_in_executor(None, has_begun.set)
        was_in_time = has_begun.wait(60)
        await call
        return was_in_time

    assert run_blocking(app())


class Client:
    """As an HTTP client's connections do, its event belongs to the loop that first waits on it."""

    def __init__(self):
        self._replied = asyncio.Event()

    async def ask(self, question):
        self._replied.clear()
        asyncio.get_running_loop().call_soon(self._replied.set)
        await self._replied.wait()
        return run_blocking(asyncio.sleep(0, question))  # As generate_sync would


def outcomes(flow, questions):
    run = nilai.evaluate(flow, questions, [], concurrency=1)
    return [result.sample.error or result.sample.output for result in run.results()]


@pytest.mark.parametrize("is_notebook", [False, True])
def test_an_apps_async_client_works_in_one_run_after_another(is_notebook):
    client = Client()

    def twice():
        return [outcomes(client.ask, [question]) for question in "ab"]

    async def cell():
        return twice()

    assert (asyncio.run(cell()) if is_notebook else twice()) == [["a"], ["b"]]


def test_a_blocking_flow_that_shares_an_async_client_is_told_what_to_write():
    client = Client()
    first, second = outcomes(lambda question: asyncio.run(client.ask(question)), ["a", "b"])
    assert first == "a"
    assert "Make the flow `async def`" in second


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_has_a_loop_of_its_own():
    async def running_loop():
        return asyncio.get_running_loop()

    def in_child():
        assert run_blocking(running_loop()) is not parents

    parents = run_blocking(running_loop())
    child = multiprocessing.get_context("fork").Process(target=in_child)
    child.start()
    child.join()
    assert (child.exitcode, run_blocking(running_loop())) == (0, parents)
