"""Our spans go where OpenTelemetry's variables say."""

import os
import subprocess
import sys

import pytest
from fastapi import FastAPI, Request, Response
from opentelemetry.sdk.trace.export import SpanExportResult
from support.web import serving

from nilai.tracing.exporter import Exporter

APP = "import nilai\nnilai.flow('shout')(lambda text: text.upper())('halo')"


@pytest.fixture
def collector(monkeypatch):
    """Answers with each of its `statuses` in turn, and keeps the headers that it was sent."""
    app = FastAPI()
    app.statuses, app.headers = [], []

    @app.post("/spans")
    def receive(request: Request):
        app.headers.append(request.headers)
        return Response(status_code=app.statuses.pop(0))

    with serving(app) as url:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", f"{url}/spans")
        yield app


@pytest.mark.parametrize("compression", ["none", "gzip"])
def test_a_flow_outside_a_run_reaches_the_receiver(receiver, cli, compression):
    settings = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": receiver,
        "OTEL_EXPORTER_OTLP_COMPRESSION": compression,
    }
    subprocess.run([sys.executable, "-c", APP], env=os.environ | settings, check=True)
    [row] = cli("eval:extractData", "shout", status=0).json
    assert (row["input"], row["output"]) == ("halo", "HALO")


def test_a_batch_is_sent_again_with_its_key_after_a_passing_failure(collector, monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "Authorization=Bearer%20kopi")
    collector.statuses += [503, 200]
    assert Exporter().export([]) is SpanExportResult.SUCCESS
    assert [headers["Authorization"] for headers in collector.headers] == ["Bearer kopi"] * 2


def test_a_refused_batch_is_reported_and_not_sent_again(collector, caplog):
    collector.statuses.append(401)
    assert Exporter().export([]) is SpanExportResult.FAILURE
    assert len(collector.headers) == 1 and "401" in caplog.text
