"""nilai prune."""

import time

import pytest
from sqlalchemy import select
from support.otlp import chain, request

from nilai.datasets.dataset import Dataset
from nilai.store.answers import answers
from nilai.store.database import Store, upsert
from nilai.store.traces import traces

DAY = 86_400 * 10**9


IN_RUN, IN_DATASET, LOOSE, RECENT = (f"{key:032x}" for key in (1, 2, 3, 4))
ECHO = "import nilai\n\n@nilai.flow\ndef echo(text):\n    return text"


@pytest.fixture
def left(cli, write, store_location):
    """Fills a store. left() then gives its traces, by label or id, and its cached answers."""
    now = time.time_ns()
    ages = {1: 40, 2: 40, 3: 40, 4: 1}
    sent = [chain(key, "Q", "A", start=now - days * DAY) for key, days in ages.items()]
    cli("import", write("t.json", request(*sent)))
    rows = write("rows.json", [{"input": "Q", "output": "A", "traceIds": [IN_RUN]}])
    cli("eval:run", rows, "-e", "deep_equal")
    app = ("--app", write("app.py", ECHO))
    cli("eval:flow", "echo", '["evaluated"]', *app, "-e", "none", "--label", "evaluated", status=0)
    cli("flow:batchRun", "echo", write("in.json", ["batch"]), *app, "--label", "batch", status=0)
    with Store(store_location) as store:
        dataset = Dataset.create("kept", store=store)
        # Its earlier version still refers to the trace.
        dataset.remove(dataset.add("Q", trace_id=IN_DATASET).id)
        with store.writing() as connection:
            upsert(connection, answers, [("old", now - 40 * DAY, "{}"), ("new", now, "{}")])

        def read():
            with store.reading() as connection:
                kept = {row.label or row.id for row in connection.execute(select(traces))}
                return kept, set(connection.scalars(select(answers.c.key)))

        yield read


def test_a_dry_run_counts_and_removes_nothing(cli, left):
    everything = left()
    planned = cli("prune", "--dry-run", "--json", status=0).json
    assert planned == {"traces": 1, "keptTraces": 2, "cachedAnswers": 1, "dryRun": True}
    assert left() == everything


def test_what_is_old_goes_unless_a_run_or_a_dataset_refers_to_it(cli, left):
    all_traces, _ = left()
    cli("prune", status=0)
    assert left() == (all_traces - {LOOSE}, {"new"})


def test_a_finished_batch_does_not_keep_its_traces(cli, left):
    all_traces, _ = left()
    cli("prune", "--older-than", "0", status=0)
    assert left() == (all_traces - {LOOSE, RECENT, "batch"}, set())
