"""OTLP ingest through `nilai start`.

It gives spans a second, from the first request until the last is saved, and spans lost.
"""

import os
import re
import sqlite3
import subprocess
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
from harness import NILAI, print_table
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

TRACES = 10_000
BATCH = 512  # The exporter's default.
CLIENTS = 4
PASSAGE = "Dogs were domesticated from wolves, long before farming began. " * 4


def requests() -> list[bytes]:
    """OpenInference traces: a chain, a retriever with three passages, a tool and a model."""
    provider, recorded = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(recorded))
    tracer = provider.get_tracer("benchmark")
    children = {
        "RETRIEVER": {
            f"retrieval.documents.{place}.document.content": PASSAGE for place in range(3)
        },
        "TOOL": {"tool.name": "weather", "output.value": "Rain"},
        "LLM": {
            "llm.input_messages.0.message.role": "user",
            "llm.input_messages.0.message.content": PASSAGE * 3,
            "llm.output_messages.0.message.role": "assistant",
            "llm.output_messages.0.message.content": PASSAGE,
            "llm.token_count.prompt": 200,
            "llm.token_count.completion": 60,
        },
    }
    for number in range(TRACES):
        asked = {"input.value": f"Question {number}?"}
        chain = {"openinference.span.kind": "CHAIN", "output.value": PASSAGE, **asked}
        with tracer.start_as_current_span("qa", attributes=chain):
            for kind, attributes in children.items():
                tracer.start_span(
                    kind.lower(),
                    attributes={"openinference.span.kind": kind, **asked, **attributes},
                ).end()
    spans = recorded.get_finished_spans()
    return [
        encode_spans(spans[start : start + BATCH]).SerializeToString()
        for start in range(0, len(spans), BATCH)
    ]


def main() -> None:
    bodies, sent = requests(), TRACES * 4
    with tempfile.TemporaryDirectory() as folder:
        command = [*NILAI, "start", "--port", "0", "--store", folder]
        environment = os.environ | {"NILAI_API_KEYS": ""}
        with subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as server:
            try:
                url = next(
                    found[0]
                    for line in server.stdout
                    if (found := re.search(r"http://[\w.]+:\d+", line))
                )

                def post(body: bytes) -> None:
                    request = urllib.request.Request(
                        f"{url}/v1/traces", body, {"Content-Type": "application/x-protobuf"}
                    )
                    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                        request
                    ).close()

                post(b"")
                process = psutil.Process(server.pid)
                cpu, started = sum(process.cpu_times()[:2]), time.perf_counter()
                with ThreadPoolExecutor(CLIENTS) as pool:
                    list(pool.map(post, bodies))
                seconds, cpu = time.perf_counter() - started, sum(process.cpu_times()[:2]) - cpu
            finally:
                server.kill()  # What was acknowledged must be there even so.
        with closing(sqlite3.connect(Path(folder) / "nilai.db")) as database:
            [(saved,)] = database.execute("SELECT count(*) FROM spans")
    print_table(
        ["Spans", "MB of protobuf", "Seconds", "Server CPU seconds", "Spans a second", "Lost"],
        [
            [
                f"{sent:,}",
                sum(map(len, bodies)) / 1e6,
                seconds,
                cpu,
                f"{sent / seconds:,.0f}",
                sent - saved,
            ]
        ],
    )


if __name__ == "__main__":
    main()
