import os
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.processes import wait_until
from support.scored_runs import quality, rows_of

import nilai
from nilai.records import Span, Trace
from nilai.store.browsing import Metric, find_positions, find_traces, recent_trace_names
from nilai.store.datasets import page_of_examples
from nilai.web.ui.charts import trend
from nilai.web.ui.marking import Claim, mark_unsupported
from nilai.web.ui.pages.traces import in_tree_order
from nilai.web.ui.process_pool import Snapshot
from nilai.web.ui.state import Background

SCORES = {
    "high": 0.9,
    "skip": "skip",
    "low": 0.1,
    "error": "error",
    "near": 0.48,
    "nearly 100%": 0.6,
}


def doubt(output):
    return nilai.Score(output, uncertain=0.3 < output < 0.7) if isinstance(output, float) else 1.0


def test_cases_are_filtered_sorted_and_searched(store_location):
    run = nilai.evaluate(None, rows_of(SCORES), [quality(), doubt])

    def found(show="all", order="dataset", metric=None, search="", offset=0):
        wanted = {
            "metric": metric and Metric(metric),
            "search": search,
            "offset": offset,
            "limit": 10,
        }
        return [
            list(SCORES)[at]
            for at in find_positions(run.store, run.id, show=show, order=order, **wanted)
        ]

    assert [found(show) for show in ("failed", "errored", "skipped")] == [
        ["low", "near"],
        ["error"],
        ["skip"],
    ]
    assert found("uncertain") == ["near", "nearly 100%"]
    assert found(order="worst")[:3] == ["error", "low", "near"]
    assert found(order="low", metric="quality") == [
        "low",
        "near",
        "nearly 100%",
        "high",
        "skip",
        "error",
    ]
    assert found(order="high", metric="quality", search="NEAR", offset=1) == ["near"]
    assert (found("failed", "worst", "quality"), found("failed", metric="doubt")) == (
        ["low", "near"],
        [],
    )
    assert found("uncertain", "worst", search="about") == ["near", "nearly 100%"]
    assert [found(search=text) for text in ("%", "_", "input", "\0")] == [
        ["nearly 100%"],
        [],
        [],
        [],
    ]


def test_examples_and_traces_are_searched_by_their_text(store_location):
    dataset = nilai.Dataset.create("texts", ['say "kopi"', "咖啡", "1"])
    dataset.edit(next(iter(dataset)).id, reference="an input")
    for text in ('"KOPI"', "input"):
        assert (
            len(page_of_examples(dataset.store, dataset.info, search=text, offset=0, limit=9)) == 1
        )

    store = nilai.evaluate(
        nilai.flow(name="parse")(lambda text: int(text)), dataset, [], label="nightly"
    ).store
    filters = [
        {},
        {"status": "failed"},
        {"status": "ok"},
        {"search": "咖啡"},
        {"origin": "other"},
        {"label": "x"},
    ]
    assert [len(find_traces(store, limit=9, **each)) for each in filters] == [3, 2, 1, 1, 0, 0]
    assert recent_trace_names(store) == (["parse"], ["nightly"])


def test_a_trend_marks_steps_that_are_not_like_for_like():
    runs = [nilai.evaluate(None, rows_of([0.5]), [quality(version=version)]) for version in "112"]
    runs.append(nilai.evaluate(None, rows_of([0.5, "error"]), [quality(version="2")]))
    dots = trend(runs, "quality").dots
    assert [(dot.is_unlike_last, dot.has_errors) for dot in dots] == [(False, False)] * 2 + [
        (True, False),
        (True, True),
    ]


@given(st.lists(st.integers(-1, 8), min_size=1, max_size=8))
def test_a_tree_shows_each_span_once_whatever_their_parents(parents):
    spans = [
        Span("t", str(at), "s", parent_id=None if parent < 0 else str(parent))
        for at, parent in enumerate(parents)
    ]
    assert sorted(node.span.id for node in in_tree_order(Trace("t", spans))) == [
        span.id for span in spans
    ]


@given(
    st.text(max_size=20), st.lists(st.tuples(st.integers(-5, 30), st.integers(-5, 30)), max_size=4)
)
def test_marking_claims_never_changes_the_answer(answer, ranges):
    claims = [Claim("", 0.1, start, end) for start, end in ranges]
    assert "".join(stretch.text for stretch in mark_unsupported(answer, claims)) == answer


def test_slow_work_never_holds_a_page_and_old_results_are_marked():
    background, finished = Background(9), threading.Event()
    assert background.get("key", 1, lambda: "first", cases=1) == ("first", True)
    assert background.get("key", 1, pytest.fail, cases=1) == ("first", True)
    assert background.get("key", 2, lambda: finished.wait() and "second", cases=10**6) == (
        "first",
        False,
    )
    finished.set()
    wait_until(lambda: background.get("key", 2, pytest.fail, cases=1) == ("second", True))


def test_only_a_change_of_content_calls_for_a_reload(write):
    path = write("built.js", "same")
    snapshot = Snapshot([str(path)])
    for second, text in enumerate(("same", "edit")):
        path.write_text(text)
        os.utime(path, (second, second))
        assert snapshot.has_changed == (text == "edit")


def test_a_search_finds_old_traces_as_it_does_new_ones(store_location, monkeypatch):
    store = nilai.evaluate(
        str.upper, ["kopi tua", "teh", "kopi", "kopi baru"], [], concurrency=1
    ).store
    searches = [
        {"search": "kopi", "limit": limit, "offset": offset}
        for limit, offset in ((1, 0), (2, 1), (9, 0))
    ]
    expected = [find_traces(store, **search) for search in searches]
    monkeypatch.setattr("nilai.store.browsing._NEWEST", 1)
    assert [find_traces(store, **search) for search in searches] == expected
    assert list(map(len, expected)) == [1, 2, 3]
