"""Tool calls: those that an agent made, and those that a case expects."""

from typing import Any, Literal, NamedTuple

from nilai.errors import NilaiError, Skip
from nilai.metrics.columns import EXPECTED_TOOLS, column, expectation, structured
from nilai.metrics.equality import first_difference
from nilai.records import ABSENT, Trace
from nilai.values import as_text, clip

ArgumentRule = Literal["subset", "exact", "ignore"]

MAX_EXPECTED_CALLS = 500
_MADE_COLUMNS = ("toolCalls", "toolsCalled")
_NAME_KEYS = ("name", "tool", "toolName")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "toolInput", "inputParameters")


class Call(NamedTuple):
    """Calls with the same `batch` were under way together."""

    name: str
    arguments: Any = ABSENT
    batch: int = 0

    def __str__(self) -> str:
        return self.name if self.arguments in (ABSENT, {}) else f"{self.name}({clip(as_text(self.arguments), 100)})"

    def fault_of(self, made: "Call", rule: ArgumentRule) -> str | None:
        """Of an expected call: how the arguments of a call to the same tool differ from it."""
        if rule == "ignore" or self.arguments is ABSENT:
            return None
        given = {} if made.arguments is ABSENT else made.arguments
        if rule == "subset" and isinstance(given, dict) and isinstance(self.arguments, dict):
            given = {key: value for key, value in given.items() if key in self.arguments}
        return first_difference(given, self.arguments, self.name)


def expected_calls(metadata: Any, reference: Any) -> list[Call]:
    given = expectation(metadata, reference, EXPECTED_TOOLS)
    if given is ABSENT:
        raise Skip("The case has no expectedTools column, and its reference is not a list of calls.")
    calls = _read_calls(given)
    if len(calls) > MAX_EXPECTED_CALLS:
        raise NilaiError(f"A case may expect up to {MAX_EXPECTED_CALLS} calls, and this one expects {len(calls):,}.")
    return calls


def made_calls(trace: Trace | None, metadata: Any) -> list[Call]:
    """The trace's tool spans, or with none what its model asked for. A row with no trace has them in a column."""
    if trace is None:
        if (given := column(metadata, _MADE_COLUMNS)) is ABSENT:
            raise Skip("The case has no trace and no toolCalls column.")
        return _read_calls(structured(given))
    calls, batch, busy_until = [], 0, 0
    for span in trace.of_kind("tool"):
        batch += span.start >= busy_until
        busy_until = max(busy_until, span.end)
        calls.append(Call(span.name, structured(span.input), batch))
    return calls or [
        _read_call(request, batch)
        for batch, span in enumerate(trace.of_kind("model"))
        for request in _requests(span.output)
    ]


def _requests(reply: Any) -> list[Any]:
    """In OpenAI's message or Genkit's response."""
    message = reply.get("message", reply) if isinstance(reply, dict) else None
    listed, parts = column(message, _MADE_COLUMNS), column(message, ("content",))
    if isinstance(listed, list):
        return listed
    return [part for part in parts if isinstance(part, dict) and "toolRequest" in part] if type(parts) is list else []


def _read_calls(given: Any) -> list[Call]:
    if isinstance(given, str):
        from nilai.formats.cells import as_names

        given = as_names(given)
    return [_read_call(item, place) for place, item in enumerate(given if isinstance(given, list) else [given])]


def _read_call(item: Any, batch: int) -> Call:
    if isinstance(item, str):
        return Call(item, batch=batch)
    inner = column(item, ("function", "toolRequest"))
    call = inner if isinstance(inner, dict) else item
    name, arguments = column(call, _NAME_KEYS), column(call, _ARGUMENT_KEYS)
    # Arguments under some other key would go unchecked.
    has_strays = arguments is ABSENT and isinstance(call, dict) and any(type(each) is dict for each in call.values())
    if not isinstance(name, str) or has_strays:
        raise NilaiError(f'A tool call is a name or {{"name": ..., "arguments": ...}}, not {clip(as_text(item), 120)}.')
    return Call(name, structured(arguments), batch)
