"""Sends our spans over OTLP/HTTP, as the standard OTEL_EXPORTER_OTLP_* variables ask."""

import gzip
import logging
import os
import time
from collections.abc import Sequence
from functools import cached_property
from http.client import HTTPException
from ssl import SSLContext
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult
from opentelemetry.util.re import parse_env_headers

from nilai.tls import trust

_TRANSIENT = (408, 429, 500, 502, 503, 504)


def _setting(name: str) -> str:
    for_traces = os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}")
    return for_traces or os.environ.get(f"OTEL_EXPORTER_OTLP_{name}", "")


class Exporter(SpanExporter):
    def __init__(self) -> None:
        self._url = _setting("ENDPOINT")
        if not os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"):
            self._url = f"{self._url.rstrip('/')}/v1/traces"
        self._headers = {"Content-Type": "application/x-protobuf", "User-Agent": "nilai"}
        self._headers |= parse_env_headers(_setting("HEADERS"), liberal=True)
        self._is_packed = _setting("COMPRESSION") in ("gzip", "deflate")
        if self._is_packed:
            self._headers["Content-Encoding"] = "gzip"
        self._seconds = float(_setting("TIMEOUT") or 10)

    @cached_property
    def _trust(self) -> SSLContext:
        context = trust()
        if authority := _setting("CERTIFICATE"):
            context.load_verify_locations(authority)
        if certificate := _setting("CLIENT_CERTIFICATE"):
            context.load_cert_chain(certificate, _setting("CLIENT_KEY") or None)
        return context

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        """A batch is sent again after a passing failure, for as long as the timeout allows."""
        body = encode_spans(spans).SerializeToString()
        deadline, pause = time.monotonic() + self._seconds, 1
        while True:
            try:
                self._send(gzip.compress(body) if self._is_packed else body)
                return SpanExportResult.SUCCESS
            except (OSError, HTTPException) as error:
                is_refused = isinstance(error, HTTPError) and error.code not in _TRANSIENT
                if is_refused or time.monotonic() + pause > deadline:
                    logging.getLogger("nilai").warning("Spans were not exported: %s", error)
                    return SpanExportResult.FAILURE
            time.sleep(pause)
            pause *= 2

    def _send(self, body: bytes) -> None:
        request = Request(self._url, body)
        for name, value in self._headers.items():
            request.add_unredirected_header(name, value)  # It may hold a key.
        try:
            urlopen(request, timeout=self._seconds, context=self._trust).close()
        except HTTPError as refusal:
            refusal.close()
            raise
