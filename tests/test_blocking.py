import asyncio
import random
import threading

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
