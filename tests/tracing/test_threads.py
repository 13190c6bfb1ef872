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


def test_a_run_leaves_threads_pools_and_the_loop_as_they_were():
    def state():
        methods = (threading.Thread.start, threading.Thread.join, ThreadPoolExecutor.submit)
        return *methods, asyncio.get_running_loop().get_task_factory()

    async def program():
        before = state()
        await asyncio.gather(*(nilai.aevaluate(search, QUERIES, []) for _ in range(2)))
        return before, state()

    before, after = asyncio.run(program())
    assert before == after
    assert not hasattr(threading.Thread.start, "__wrapped__")
