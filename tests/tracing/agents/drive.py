"""drive.py MODULE: evaluate the module's `ask`, then call it and export its spans."""

import asyncio
import importlib
import inspect
import json
import os
import sys
from pathlib import Path

from bank import QUESTIONS
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace.export import BatchSpanProcessor

import nilai
from nilai.tracing.exchange import exchange_of

app = importlib.import_module(sys.argv[1])
rows = {}


def note(input, output, context=None, trace=None):
    calls = [[call.name, call.input] for call in exchange_of(trace).tools]
    rows[input] = {"output": output, "context": context, "calls": calls}
    return True


async def main():
    target = getattr(app, "target", app.ask)
    cases = [{"input": question} for question in QUESTIONS]
    run = await nilai.aevaluate(target, cases, [note])
    errors = [result.sample.error for result in run.results()]
    Path("evaluated.json").write_text(
        json.dumps(list(map(rows.get, QUESTIONS, errors)), default=str)
    )

    provider = trace.get_tracer_provider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(os.environ["TRACES_URL"])))
    for question in QUESTIONS:
        if inspect.isawaitable(reply := app.ask(question)):
            await reply
    provider.force_flush()


asyncio.run(main())
