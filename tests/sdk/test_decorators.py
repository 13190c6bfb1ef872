import asyncio
import contextlib
import functools
import inspect
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nilai
from nilai.store.traces import load_traces
from nilai.values import as_text, encode, plain


def samples(run):
    return [result.sample for result in run.results()]


def trace_of(run, position=0):
    [trace_id] = samples(run)[position].trace_ids
    return load_traces(run.store, [trace_id])[trace_id]


def test_decorated_functions_work_in_production_with_no_store(project, write):
    write(
        "app.py",
        """
        import sys, nilai

        @nilai.retriever
        def facts(query): return [nilai.Document("wolves")]

        @nilai.flow(name="qaFlow")
        def qa(query: str) -> str:
            with nilai.step("inline", input=query) as step:
                step.output = facts(query)[0].text
            return step.output + str(nilai.context())

        heavy = ("sqlalchemy", "pydantic", "opentelemetry")
        print(qa("dogs"), [name for name in heavy if name in sys.modules])
        """,
    )
    assert subprocess.check_output([sys.executable, "app.py"], text=True) == "wolves{} []\n"
    assert not (project / ".nilai").exists()


def test_decorators_keep_the_name_signature_and_kind_of_function():
    async def original(query: str, k: int = 3) -> str:
        """Says why."""
        return query * k

    for decorator in (nilai.flow, nilai.step(name="other"), nilai.retriever(), nilai.tool("named")):
        decorated = decorator(original)
        assert (decorated.__name__, decorated.__doc__) == ("original", "Says why.")
        assert inspect.signature(decorated) == inspect.signature(original)
        assert asyncio.run(decorated("a", k=2)) == "aa"


def test_each_call_is_a_span_with_its_input_and_output():
    class Shop:
        @nilai.tool
        def price(self, item):
            return 3

    @nilai.step
    def add(a, b):
        return a + b

    @nilai.flow
    def total(item):
        with nilai.step("round", input=[1.2]) as step:
            step.output = add(Shop().price(item), b=1)
        return step.output

    spans = trace_of(nilai.evaluate(total, ["tea"], [])).spans
    names = {span.id: span.name for span in spans}
    assert [
        (span.name, span.kind, names.get(span.parent_id), span.input, span.output) for span in spans
    ] == [
        ("total", "flow", None, "tea", 4),
        ("round", "step", "total", [1.2], 4),
        ("price", "tool", "round", {"item": "tea"}, 3),
        ("add", "step", "round", {"a": 3, "b": 1}, 4),
    ]


@pytest.mark.parametrize(
    "way", ["tasks", "to_thread", "executor", "shared pool", "thread", "sync flow"]
)
def test_spans_stay_with_their_own_case(way):
    pool, jitter = ThreadPoolExecutor(3), random.Random(1)

    @nilai.retriever
    def search(query):
        time.sleep(jitter.random() / 500)
        return [f"about {query}"]

    async def in_task(query):
        await asyncio.sleep(jitter.random() / 500)
        search(query)

    async def ask(query):
        if way == "thread":
            thread = threading.Thread(target=search, args=[query])
            thread.start()
            await asyncio.to_thread(thread.join)
        elif way == "tasks":
            await asyncio.gather(in_task(query))
        elif way == "to_thread":
            await asyncio.to_thread(search, query)
        else:
            await asyncio.get_running_loop().run_in_executor(
                pool if way == "shared pool" else None, search, query
            )
        return query

    target = (
        (lambda query: pool.submit(search, query).result() and query) if way == "sync flow" else ask
    )
    with pool:
        run = nilai.evaluate(target, [f"q{n}" for n in range(60)], [])
    assert [sample.context for sample in samples(run)] == [[f"about q{n}"] for n in range(60)]


def test_other_libraries_spans_join_the_trace_and_ours_reach_the_apps_exporter(write):
    write(
        "app.py",
        """
        import nilai
        from opentelemetry import trace
        from opentelemetry.sdk.trace import SpanLimits, TracerProvider
        from opentelemetry.sdk.trace.export import SimpleSpanProcessor
        from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

        exporter = InMemorySpanExporter()
        provider = TracerProvider(span_limits=SpanLimits(max_attribute_length=30))
        provider.add_span_processor(SimpleSpanProcessor(exporter))
        trace.set_tracer_provider(provider)

        @nilai.flow
        def qa(query):
            attributes = {"openinference.span.kind": "RETRIEVER"}
            attributes["retrieval.documents.0.document.content"] = query
            with trace.get_tracer("library").start_as_current_span("lookup", attributes=attributes):
                return query * 50

        qa("outside")
        [result] = nilai.evaluate(qa, ["ab"], []).results()
        assert (result.sample.context, result.sample.output) == (["ab"], "ab" * 50), result
        _, outside, lookup, flow = exporter.get_finished_spans()
        assert outside.attributes["input.value"] == "outside"
        assert lookup.parent.span_id == flow.context.span_id
        assert result.sample.trace_ids == [format(flow.context.trace_id, "032x")]
        """,
    )
    subprocess.run([sys.executable, "app.py"], check=True)


def test_a_streaming_flow_is_scored_on_its_whole_answer():
    @nilai.retriever
    def search(query):
        yield from ["one", "two"]

    @nilai.flow
    async def stream(query: str):
        for passage in search(query):
            yield passage.upper()

    def undecorated(query):
        yield from query

    [sample] = samples(nilai.evaluate(stream, ["q"], []))
    assert (sample.output, sample.context) == ("ONETWO", ["one", "two"])
    assert samples(nilai.evaluate(undecorated, ["abc"], []))[0].output == "abc"


def test_a_value_that_is_handed_over_lazily_is_recorded_as_itself():
    async def lookup(query):
        return {"a": "awaited"}.values()

    wrapped = nilai.retriever(lambda query: lookup(query))
    mapped = nilai.retriever(lambda query: map(str.upper, ["mapped"]))

    async def answer(query):
        return [*await wrapped(query), *mapped(query)]

    [sample] = samples(nilai.evaluate(nilai.flow(lambda query: answer(query)), ["q"], []))
    assert sample.output == sample.context == ["awaited", "MAPPED"]
    assert (
        samples(nilai.evaluate(nilai.flow(lambda query: iter(query)), ["abc"], []))[0].output
        == "abc"
    )


def test_an_output_that_json_cannot_hold_is_an_error_and_not_a_grade():
    endless = []
    endless.append(endless)
    assert (
        nilai.evaluate(lambda query: endless, ["q"], [lambda output: True])["<lambda>"].errored == 1
    )


def test_a_retriever_whose_failure_the_flow_hides_leaves_an_empty_context():
    search = nilai.retriever(lambda query: 1 / 0)

    def qa(query):
        with contextlib.suppress(ZeroDivisionError):
            search(query)
        return "a guess"

    assert samples(nilai.evaluate(qa, ["q"], []))[0].context == []


def test_a_decorator_around_a_flow_has_the_last_word():
    def with_fallback(function):
        @functools.wraps(function)
        def guarded(query):
            try:
                return function(query)
            except ValueError:
                return "sorry"

        return guarded

    @with_fallback
    @nilai.flow
    def qa(query):
        raise ValueError

    [sample] = samples(nilai.evaluate(qa, ["q"], []))
    assert (sample.output, sample.error) == ("sorry", None)


def test_annotations_are_the_schema():
    class Order(pydantic.BaseModel):
        item: str
        due: date

    def by_model(order: Order):
        return order.due.year

    def by_names(item: str, count: int, note: str = "none"):
        return f"{count} {item}, {note}"

    good, bad = samples(
        nilai.evaluate(by_model, [{"item": "tea", "due": "2027-01-02"}, {"item": "tea"}], [])
    )
    assert good.output == 2027
    assert "due: Field required" in bad.error
    assert (
        samples(nilai.evaluate(by_names, [{"input": {"item": "tea", "count": 2}}], []))[0].output
        == "2 tea, none"
    )


def test_odd_outputs_are_stored_as_valid_json_and_read_back_by_another_process(project):
    @dataclass
    class Point:
        x: float

    class Model(pydantic.BaseModel):
        day: date

    outputs = [
        Point(float("nan")),
        Model(day=date(2027, 1, 2)),
        b"\xff",
        {(1, 2): {3}},
        "half \ud83d\0",
        "",
        0,
        False,
    ]
    run = nilai.evaluate(
        lambda n: outputs[n], [{"input": n} for n in range(8)], [lambda output: output is not None]
    )
    expected = [
        {"x": None},
        {"day": "2027-01-02"},
        "/w==",
        {"(1, 2)": [3]},
        "half \ufffd\0",
        "",
        0,
        False,
    ]
    assert [sample.output for sample in samples(run)] == expected
    code = "import nilai; print(nilai.load_run()['<lambda>'].scored)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "8\n"


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@given(json_values)
def test_a_json_value_survives_recording(value):
    assert encode(plain(value)) == encode(value)
    assert as_text([value]).startswith("[")


def test_neither_the_app_nor_an_evaluator_can_change_what_the_others_see():
    def meddling_flow(items):
        items.append("flow")
        return items

    def meddle(output):
        output.clear()
        return True

    def intact(input, output):
        return (input, output) == (["a"], ["a", "flow"])

    assert nilai.evaluate(meddling_flow, [{"input": ["a"]}], [meddle, intact])["intact"].mean == 1


def test_the_sync_api_works_inside_a_running_loop_and_the_async_one_beside_other_work():
    async def notebook():
        first = nilai.evaluate(str.upper, [{"input": "a", "reference": "A"}], ["deep_equal"])
        runs = await asyncio.gather(*(nilai.aevaluate(str.upper, [letter], []) for letter in "xy"))
        return first["deep_equal"].mean, [samples(run)[0].output for run in runs]

    run_before = asyncio.run
    assert asyncio.run(notebook()) == (1, ["X", "Y"])
    assert asyncio.run is run_before


def test_a_misspelt_option_is_refused():
    with pytest.raises(nilai.UsageError, match="Did you mean 'concurrency'"):
        nilai.evaluate(str.upper, ["a"], [], concurency=2)
