"""A worker that one case starts may serve all of them. Its spans then belong to no case."""

import asyncio
import queue
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial

import pytest

import nilai

QUERIES = [f"q{number}" for number in range(8)]


@nilai.retriever
def search(query):
    return [f"about {query}"]


def contexts(flow):
    samples = [result.sample for result in nilai.evaluate(flow, QUERIES, []).results()]
    assert [sample.error for sample in samples] == [None] * len(QUERIES)
    return [sample.context for sample in samples]


def serve(jobs):
    for work, done in iter(jobs.get, None):
        done.set_result(work())


def with_worker(start, wrap=partial):
    jobs, first = queue.SimpleQueue(), threading.Lock()

    def ask(query):
        if first.acquire(blocking=False):
            start(jobs)
        jobs.put((wrap(search, query), done := Future()))
        return done.result()

    try:
        return contexts(ask)
    finally:
        jobs.put(None)


def in_a_thread(jobs):
    threading.Thread(target=serve, args=[jobs], daemon=True).start()


def test_a_lazily_started_thread_gives_its_spans_to_no_case():
    assert with_worker(in_a_thread) == [None] * 8


def test_nor_does_a_worker_in_a_pool():
    with ThreadPoolExecutor(1) as pool:
        assert with_worker(partial(pool.submit, serve)) == [None] * 8


def test_nor_does_a_thread_that_serves_one_batch_and_ends():
    waiting, all_there, served = [], threading.Barrier(8), threading.Event()

    def serve_batch():
        for query in waiting:
            search(query)
        served.set()

    def ask(query):
        waiting.append(query)
        if all_there.wait() == 0:
            threading.Thread(target=serve_batch).start()
        return served.wait()

    assert contexts(ask) == [None] * 8


def test_a_job_that_carries_its_context_stays_with_its_case():
    def carried(*call):
        return partial(copy_context().run, *call)

    assert with_worker(in_a_thread, carried) == [[f"about {query}"] for query in QUERIES]


@pytest.mark.parametrize("uses_thread", [False, True])
def test_a_lazily_started_task_gives_its_spans_to_no_case(uses_thread):
    jobs, workers = asyncio.Queue(), []

    async def work():
        while True:
            query, done = await jobs.get()
            done.set_result(
                await asyncio.to_thread(search, query) if uses_thread else search(query)
            )

    async def ask(query):
        if not workers:
            workers.append(asyncio.create_task(work()))
        jobs.put_nowait((query, done := asyncio.Future()))
        return await done

    assert contexts(ask) == [None] * 8


@pytest.mark.parametrize("delivery", ["futures", "awaited futures", "event", "task"])
def test_a_task_that_serves_one_batch_and_ends_gives_its_spans_to_no_case(delivery):
    waiting, tasks, all_there, served = {}, [], asyncio.Event(), asyncio.Event()

    async def serve_batch():
        await all_there.wait()
        for query, done in waiting.items():
            done.set_result(search(query))
        served.set()

    async def ask(query):
        waiting[query] = done = asyncio.Future()
        if len(waiting) == len(QUERIES):
            all_there.set()
        if is_first := not tasks:
            tasks.append(asyncio.create_task(serve_batch()))
        if delivery == "task" or (delivery == "awaited futures" and is_first):
            await tasks[0]
        elif delivery == "event":
            await served.wait()
        return await done

    assert contexts(ask) == [None] * 8


def test_nor_does_a_task_on_a_loop_of_the_apps_own():
    loop, jobs, workers = asyncio.new_event_loop(), asyncio.Queue(), []
    thread = threading.Thread(target=loop.run_forever)

    async def work():
        for _ in QUERIES:
            query, done = await jobs.get()
            done.set_result(search(query))

    async def ask(query):
        if not workers:
            workers.append(asyncio.create_task(work()))
        jobs.put_nowait((query, done := asyncio.Future()))
        return await done

    thread.start()
    try:
        found = contexts(lambda query: asyncio.run_coroutine_threadsafe(ask(query), loop).result())
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
    assert found == [None] * 8


def test_tasks_that_only_share_a_pool_keep_their_spans():
    connections = asyncio.Queue()
    connections.put_nowait("connection")

    async def look_up(query):
        connection = await connections.get()
        await asyncio.sleep(0.002)
        connections.put_nowait(connection)
        return search(query)

    async def ask(query):
        return await asyncio.gather(look_up(query))

    assert contexts(ask) == [[f"about {query}"] for query in QUERIES]


@pytest.mark.parametrize("kind", [asyncio.Lock, asyncio.Semaphore])
def test_a_streams_producer_that_only_shares_a_lock_keeps_its_spans(kind):
    limit, producers = kind(), []

    async def produce(query, chunks):
        async with limit:
            await asyncio.sleep(0.002)
            chunks.put_nowait(search(query))

    async def ask(query):
        producers.append(asyncio.create_task(produce(query, chunks := asyncio.Queue())))
        return await chunks.get()

    assert contexts(ask) == [[f"about {query}"] for query in QUERIES]


def test_a_run_leaves_threads_pools_and_the_loop_as_they_were():
    def state():
        methods = (threading.Thread.start, threading.Thread.join, ThreadPoolExecutor.submit)
        loop = asyncio.get_running_loop()
        return *methods, loop.create_task, loop.call_soon, asyncio.Lock.release

    async def program():
        before = state()
        await asyncio.gather(*(nilai.aevaluate(search, QUERIES, []) for _ in range(2)))
        return before, state()

    before, after = asyncio.run(program())
    assert before == after
    assert not hasattr(threading.Thread.start, "__wrapped__")
