"""Which traces a command looks at."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from nilai.errors import UsageError
from nilai.records import Trace
from nilai.values import as_text

SENT_NAME = "nilai.span_name"
"""Keeps a span's own name, such as "invoke_agent qa", where its dialect names the flow."""

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


@dataclass(frozen=True)
class TraceFilter:
    """Times are epoch nanoseconds, and bound the start of a trace."""

    label: str | None = None
    since: int | None = None
    until: int | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)

    def has_attributes(self, trace: Trace) -> bool:
        """Whether each wanted attribute is on some span."""
        for key, wanted in self.attributes.items():
            values = [span.attributes[key] for span in trace.spans if key in span.attributes]
            if not any(_matches(value, wanted) for value in values):
                return False
        return True


def _matches(value: object, wanted: str) -> bool:
    return as_text(value) == wanted or (isinstance(value, list) and wanted in map(as_text, value))


def parse_moment(text: str, where: str) -> int:
    """An age such as "90m" or "7d", or an ISO time, which is local unless it names its zone."""
    if age := re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([smhdw])|0", text.strip()):
        seconds = float(age[1]) * _SECONDS[age[2]] if age[1] else 0
        return max(0, time.time_ns() - int(seconds * 1e9))
    try:
        microseconds = round(datetime.fromisoformat(text.strip()).timestamp() * 1e6)
        return min(max(0, microseconds * 1000), 2**63 - 1)
    except (ValueError, OverflowError, OSError):
        raise UsageError(
            f"{where} takes an age, such as 90m, 12h or 7d, or a time, "
            f"such as 2026-03-01 or 2026-03-01T09:30Z; not {text!r}."
        ) from None
