import os
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.processes import wait_until
from support.scored_runs import quality, rows_of

import nilai
from nilai.records import Span, Trace
from nilai.store.datasets import page_of_examples
from nilai.store.result_lists import Filter, Metric, ScoreRange, find_positions
from nilai.store.trace_lists import find_traces, recent_trace_names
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
QUALITY = Metric("quality")


def doubt(output):
    return nilai.Score(output, uncertain=0.3 < output < 0.7) if isinstance(output, float) else 1.0


@pytest.fixture
def found(store_location):
    """The ids of the cases that a filter finds."""
    run = nilai.evaluate(None, rows_of(SCORES), [quality(), doubt])

    def find(order="dataset", by=None, **wanted):
        positions = find_positions(run.store, run.id, Filter(**wanted), order, by)
        return [list(SCORES)[position] for position in positions]

    return find


def test_cases_are_filtered(found):
    assert found(show="failed") == ["low", "near"]
    assert found(show="errored") == ["error"]
    assert found(show="skipped") == ["skip"]
    assert found(show="uncertain") == ["near", "nearly 100%"]
    assert found(show="failed", metric=Metric("doubt")) == []
    assert found(scores=ScoreRange(QUALITY, 0.48, 0.6)) == ["near", "nearly 100%"]


def test_cases_are_sorted_within_their_filter(found):
    assert found("worst")[:3] == ["error", "low", "near"]
    assert found("low", QUALITY) == ["low", "near", "nearly 100%", "high", "skip", "error"]
    assert found("high", QUALITY, search="NEAR") == ["nearly 100%", "near"]
    assert found("high", Metric("doubt"), show="failed", metric=QUALITY) == ["near", "low"]
    assert found("worst", show="uncertain", search="about") == ["near", "nearly 100%"]


def test_a_search_finds_text_and_reasons_but_not_the_names_of_fields(found):
    assert found(search="%") == ["nearly 100%"]
    assert found(search="unreadable") == ["error"]
    assert [found(search=text) for text in ("a_out", "input", "quality", "\0")] == [[]] * 4


def test_a_search_does_not_find_part_of_a_hidden_id(store_location):
    run = nilai.evaluate(str.upper, ["kopi", "teh"], [])
    sample = next(run.results()).sample
    searches = (sample.case_id[2:8], sample.trace_ids[0][2:8], sample.case_id)
    found = [find_positions(run.store, run.id, Filter(search=text)) for text in searches]
    assert found == [[], [], [0]]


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
    monkeypatch.setattr("nilai.store.trace_lists._NEWEST", 1)
    assert [find_traces(store, **search) for search in searches] == expected
    assert list(map(len, expected)) == [1, 2, 3]
