"""Gathers the spans that a Genkit app sends into whole traces."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from nilai.genkit.reflection import decode
from nilai.genkit.traces import SpanData, TraceData, whole_trace
from nilai.records import Trace

# Where spans may overtake each other, only a pause shows that none is still on its way.
_QUIET_SECONDS = 0.1
_PATIENCE_SECONDS = 20
_UNCLAIMED_SECONDS = 1
_ROOTLESS_SECONDS = 3600

_decode_trace = msgspec.json.Decoder(TraceData).decode


class _Arriving:
    def __init__(self) -> None:
        self.spans: dict[str, SpanData] = {}
        self.first = self.latest = time.monotonic()
        self.has_root = asyncio.Event()
        self.is_ordered = False


class Inbox:
    """Lives on the network loop."""

    def __init__(self) -> None:
        self._traces: dict[str, _Arriving] = {}
        self.has_received = False

    def add(self, body: bytes, *, is_ordered: bool) -> None:
        try:
            data = _trace_data(body)
        except ValueError:  # The call that waits for this trace will say that it never came.
            return
        if not data.spans:
            return
        self.has_received = True
        arriving = self._traces.setdefault(data.trace_id, _Arriving())
        arriving.latest, arriving.is_ordered = time.monotonic(), is_ordered
        for span in data.spans.values():
            if span.end_time or span.span_id not in arriving.spans:
                arriving.spans[span.span_id] = span
            if span.end_time and not span.parent_span_id:
                arriving.has_root.set()

    async def whole(self, trace_id: str) -> Trace | None:
        """The trace, once its root has closed. None if that never comes."""
        arriving = self._traces.setdefault(trace_id, _Arriving())
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await arriving.has_root.wait()
                while (
                    not arriving.is_ordered
                    and (wait := arriving.latest + _QUIET_SECONDS - time.monotonic()) > 0
                ):
                    await asyncio.sleep(wait)
        self._traces.pop(trace_id, None)
        if not arriving.has_root.is_set():
            return None
        return whole_trace(trace_id, arriving.spans.values())

    def unclaimed(self, before: float) -> Iterator[tuple[str, list[SpanData]]]:
        """Remove the finished traces that began before all calls in progress, so belong to none."""
        now = time.monotonic()
        for trace_id, arriving in list(self._traces.items()):
            patience = _UNCLAIMED_SECONDS if arriving.has_root.is_set() else _ROOTLESS_SECONDS
            if arriving.first < before and now - arriving.latest > patience:
                del self._traces[trace_id]
                if arriving.has_root.is_set():
                    yield trace_id, list(arriving.spans.values())


def _trace_data(body: bytes) -> TraceData:
    try:
        return _decode_trace(body)
    except (ValueError, RecursionError):
        return msgspec.convert(decode(body), TraceData)
