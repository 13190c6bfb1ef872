"""nilai prune."""

import time

from sqlalchemy import select
from support.otlp import chain, request

from nilai.datasets.dataset import Dataset
from nilai.store.answers import answers
from nilai.store.database import Store, upsert
from nilai.store.traces import traces

DAY = 86_400 * 10**9


def test_prune_removes_what_is_old_unless_a_run_or_a_dataset_refers_to_it(
    cli, write, store_location
):
    now = time.time_ns()
    ages = {1: 40, 2: 40, 3: 40, 4: 1}
    cli(
        "import",
        write(
            "t.json",
            request(*(chain(key, "Q", "A", start=now - age * DAY) for key, age in ages.items())),
        ),
    )
    in_run, in_dataset, loose, recent = (f"{key:032x}" for key in ages)
    cli(
        "eval:run",
        write("rows.json", [{"input": "Q", "output": "A", "traceIds": [in_run]}]),
        "-e",
        "deep_equal",
    )
    write("app.py", "import nilai\n\n@nilai.flow\ndef echo(text):\n    return text")
    cli(
        "eval:flow",
        "echo",
        '["evaluated"]',
        "--app",
        "app.py",
        "-e",
        "none",
        "--label",
        "evaluated",
        status=0,
    )
    cli(
        "flow:batchRun",
        "echo",
        write("in.json", ["batch"]),
        "--app",
        "app.py",
        "--label",
        "batch",
        status=0,
    )

    with Store(store_location) as store:

        def left():
            with store.reading() as connection:
                kept = {row.label or row.id for row in connection.execute(select(traces))}
                return kept, set(connection.scalars(select(answers.c.key)))

        dataset = Dataset.create("kept", store=store)
        # Its earlier version still refers to the trace.
        dataset.remove(dataset.add("Q", trace_id=in_dataset).id)
        with store.writing() as connection:
            upsert(connection, answers, [("old", now - 40 * DAY, "{}"), ("new", now, "{}")])
        everything = left()

        planned = cli("prune", "--dry-run", "--json", status=0).json
        assert planned == {"traces": 1, "keptTraces": 2, "cachedAnswers": 1, "dryRun": True}
        assert left() == everything
        cli("prune", status=0)
        assert left() == (everything[0] - {loose}, {"new"})
        cli("prune", "--older-than", "0", status=0)
        assert left() == (everything[0] - {loose, recent, "batch"}, set())
