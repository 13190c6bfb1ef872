"""A worker that one case starts may serve all of them. Its spans then belong to no case."""

import asyncio
import queue
import random
import subprocess
import sys
import threading
import time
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


@nilai.retriever
def search_all(queries):
    return [f"about {query}" for query in queries]


def one_by_one(queries):
    return [search(query) for query in queries]


@pytest.mark.parametrize("serve_batch", [search_all, one_by_one])
@pytest.mark.parametrize("new_future", [asyncio.Future, Future])
def test_a_case_that_serves_a_batch_itself_gets_none_of_its_spans(serve_batch, new_future):
    waiting = {}

    async def ask(query):
        waiting[query.upper()] = done = new_future()
        if len(waiting) == len(QUERIES):
            await asyncio.sleep(0.01)
            for each, found in zip(waiting.values(), serve_batch(list(waiting)), strict=True):
                each.set_result(found)
        return await asyncio.wrap_future(done)

    assert contexts(ask) == [None] * 8


@pytest.mark.parametrize("serve_batch", [search_all, one_by_one])
def test_nor_does_one_that_leaves_the_results_in_a_shared_place(serve_batch):
    waiting, found, all_there, lock = [], {}, threading.Barrier(8), threading.Lock()

    def ask(query):
        waiting.append(query)
        all_there.wait()
        with lock:
            if not found:
                found.update(zip(waiting, serve_batch(waiting), strict=True))
        return found[query]

    assert contexts(ask) == [None] * 8


@pytest.mark.parametrize("serve_batch", [search_all, one_by_one])
def test_nor_does_one_that_rewrites_the_queries(serve_batch):
    waiting, found, all_there, lock = [], {}, threading.Barrier(8), threading.Lock()

    def ask(query):
        waiting.append(rewritten := f"Search for: {query.upper()}?")
        all_there.wait()
        with lock:
            if not found:
                found.update(zip(waiting, serve_batch(waiting), strict=True))
        return found[rewritten]

    assert contexts(ask) == [None] * 8


@pytest.mark.parametrize("serve_batch", [search_all, one_by_one])
@pytest.mark.parametrize("in_threads", [False, True])
def test_nor_does_one_that_wakes_the_others_whatever_it_searched_for(serve_batch, in_threads):
    waiting, served = [], threading.Event() if in_threads else asyncio.Event()

    def is_leader(query):
        waiting.append(query.encode().hex())
        return query == QUERIES[-1]

    def ask(query):
        if is_leader(query):
            time.sleep(0.1)
            serve_batch(waiting), served.set()
        return served.wait()

    async def ask_later(query):
        if is_leader(query):
            await asyncio.sleep(0.01)
            serve_batch(waiting), served.set()
        return await served.wait()

    assert contexts(ask if in_threads else ask_later) == [None] * 8


def test_several_searches_stay_with_a_case_although_others_make_none():
    slots = threading.Semaphore(2)

    def ask(query):
        with slots:
            time.sleep(0.005)
            return one_by_one([f"{query} price", "opening hours"]) if query < "q4" else "Halo"

    own = [[f"about {query} price", "about opening hours"] for query in QUERIES[:4]]
    assert contexts(ask) == [*own, *[None] * 4]


def test_a_case_may_look_up_what_happens_to_be_another_cases_input():
    async def ask(query):
        await asyncio.sleep(0.03 if query == "q0" else 0.001)
        return one_by_one([query, "q0"])

    assert contexts(ask) == [[f"about {query}", "about q0"] for query in QUERIES]


@pytest.mark.parametrize("mark", [nilai.tool, nilai.retriever])
def test_parallel_results_enter_the_context_in_the_order_in_which_they_were_asked_for(mark):
    jitter, names = random.Random(1), ["c", "a", "d", "b"]
    look_up = mark(name="look_up")(lambda name: name)

    def after_a_while(name):
        time.sleep(jitter.random() / 200)
        return look_up(name)

    def in_a_pool(query):
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(after_a_while, names))

    async def in_tasks(query):
        return await asyncio.gather(*(asyncio.to_thread(after_a_while, name) for name in names))

    for context in contexts(in_a_pool) + contexts(in_tasks):
        assert [passage[-1] for passage in context] == names


OWN_PROVIDER = """
import nilai, random
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

tracer, exporter, provider = trace.get_tracer("library"), InMemorySpanExporter(), TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))

def ask(query):
    if query == "set":
        trace.set_tracer_provider(provider)
    found = {"retrieval.documents.0.document.content": query}
    found["openinference.span.kind"] = "RETRIEVER"
    with tracer.start_as_current_span("lookup", attributes=found):
        return query

def context(query):
    return next(nilai.evaluate(ask, [query], []).results()).sample.context

before = trace.get_tracer_provider(), dict(vars(trace.ProxyTracer))
assert context("lent") == ["lent"]
assert (trace.get_tracer_provider(), dict(vars(trace.ProxyTracer))) == before
assert context("set") == ["set"] and context("own") == ["own"]
ask("outside")
assert [span.name for span in exporter.get_finished_spans()].count("lookup") == 3

seeded = nilai.evaluate(lambda query: random.seed(1), ["a", "b", "c"], [], concurrency=1)
assert len({result.sample.trace_ids[0] for result in seeded.results()}) == 3

exporter.clear()
open("privacy.py", "w").write("def hide(text): return text.replace('3174', '[masked]')")
open("nilai.toml", "w").write('mask = "privacy.py:hide"')
nilai.evaluate(str.upper, ["NIK 3174"], [])
assert exporter.get_finished_spans()[0].attributes["input.value"] == "NIK [masked]"
"""


def test_the_caller_can_set_its_own_provider_after_a_run(write):
    subprocess.run([sys.executable, write("app.py", OWN_PROVIDER)], check=True)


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
