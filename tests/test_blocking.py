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
