"""A watch scores a sample of traces as they arrive, once each."""

import threading
import time
from contextlib import contextmanager

import pytest
from support.otlp import chain, request, span

import nilai
from nilai.blocking import run_blocking
from nilai.engine.watch import is_sampled, plan_watch
from nilai.errors import UsageError
from nilai.evaluators.evaluator import Evaluator
from nilai.project import Project
from nilai.store.results import iter_results
from nilai.store.traces import add_spans
from nilai.store.watches import watch_series
from nilai.tracing.otlp import from_json
from nilai.values import encode

MINUTE = 60 * 10**9


@contextmanager
def watching(project, seen, share=1.0):
    def polite(input, output):
        seen.append(input)
        return "please" in output

    with plan_watch(
        project.with_options(evaluators=[Evaluator(polite)]), "qa", share=share, quiet=0
    ) as job:
        thread = threading.Thread(target=lambda: run_blocking(job.execute()))
        thread.start()
        try:
            yield job.record
        finally:
            job.stop("Done.")
            thread.join()


def arrive(project, *spans, **options):
    add_spans(project.store, from_json(encode(request(*spans))).spans, **options)


def wait_for(record, done):
    deadline = time.monotonic() + 60
    while record.done < done and time.monotonic() < deadline:
        time.sleep(0.02)


def test_each_trace_is_scored_once_across_resends_and_restarts_and_is_charted(store_location):
    seen = []
    with Project(store=store_location) as project:
        arrive(project, chain(9, "before the watch", "no"))
        with watching(project, seen) as first:
            arrive(
                project, chain(1, "a", "please", start=MINUTE), chain(2, "b", "no", start=MINUTE)
            )
            arrive(
                project,
                span(3, 1, "another flow", {}),
                chain(4, "hidden", "__REDACTED__", start=MINUTE),
            )
            arrive(project, chain(8, "imported", "no"), is_live=False)
            wait_for(first, 3)
        arrive(
            project,
            chain(1, "a", "please", start=MINUTE),
            chain(5, "meanwhile", "please", start=21 * MINUTE),
        )
        with watching(project, seen) as second:
            wait_for(second, 4)

        assert (second.id, second.total, sorted(seen)) == (first.id, 4, ["a", "b", "meanwhile"])
        assert [result.errored for result in iter_results(project.store, first.id)].count(True) == 1
        assert watch_series(project.store, first.id) == {
            "polite": [(60, 0.5, 2, 0, 1), (1260, 1.0, 1, 0, 0)]
        }


def test_a_sample_is_a_steady_share_of_the_traces():
    seen = []
    chosen = [str(number) for number in range(1, 301) if is_sampled(f"{number:032x}", 0.2)]
    with Project() as project:
        with watching(project, seen, 0.2) as record:
            arrive(project, *(chain(number, str(number), "no") for number in range(1, 301)))
            wait_for(record, len(chosen))
        with pytest.raises(UsageError, match="--sample is a share"), watching(project, seen, 20):
            pass
    assert 40 < len(chosen) < 80
    assert sorted(seen) == sorted(chosen)


def test_scoring_a_watch_again_leaves_the_original_as_the_one_that_goes_on():
    with Project(evaluators=["valid_json"]) as project:
        with plan_watch(project, "qa") as first:
            copy = nilai.rescore(first.record.id)
        with plan_watch(project, "qa") as second:
            assert second.record.id == first.record.id != copy.id
