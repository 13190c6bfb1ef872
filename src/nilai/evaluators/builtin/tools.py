"""Did the agent call the right tools, with the right arguments and in the right order?"""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from nilai.errors import InputError, NilaiError, Skip
from nilai.evaluators.builtin.text import first_difference
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import EXPECTED_TOOLS, column, expectation, structured
from nilai.records import ABSENT, Case, Score, Trace
from nilai.targets.conversation import has_turns, read_turns
from nilai.tracing.exchange import exchange_of, turn_traces
from nilai.values import as_text, clip

ArgumentRule = Literal["subset", "exact", "ignore"]

MAX_EXPECTED_CALLS = 500
_MADE_COLUMNS = ("toolCalls", "toolsCalled")
_NAME_KEYS = ("name", "tool", "toolName")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "toolInput", "inputParameters")

_NEEDS = ("trace", "expected tools")


class Call(NamedTuple):
    """Calls with the same `batch` were under way together."""

    name: str
    arguments: Any = ABSENT
    batch: int = 0

    def __str__(self) -> str:
        if self.arguments in (ABSENT, {}):
            return self.name
        return f"{self.name}({clip(as_text(self.arguments), 100)})"

    def fault_of(self, made: "Call", rule: ArgumentRule) -> str | None:
        """Of an expected call: how the arguments of a call to the same tool differ from it."""
        if rule == "ignore" or self.arguments is ABSENT:
            return None
        given = {} if made.arguments is ABSENT else made.arguments
        if rule == "subset" and self.arguments == {}:
            return None
        # A tool with one argument is often traced, or expected, with the bare value.
        if isinstance(given, dict) != isinstance(self.arguments, dict):
            return first_difference(_lone_value(given), _lone_value(self.arguments), self.name)
        if rule == "subset" and isinstance(given, dict) and isinstance(self.arguments, dict):
            given = {key: value for key, value in given.items() if key in self.arguments}
        return first_difference(given, self.arguments, self.name)


def _lone_value(arguments: Any) -> Any:
    is_lone = isinstance(arguments, dict) and len(arguments) == 1
    return next(iter(arguments.values())) if is_lone else arguments


def _expected_calls(given: Any) -> list[Call]:
    calls = _read_calls(given)
    if len(calls) > MAX_EXPECTED_CALLS:
        raise NilaiError(
            f"A case may expect up to {MAX_EXPECTED_CALLS} calls, "
            f"and this one expects {len(calls):,}."
        )
    return calls


def _made_calls(trace: Trace | None, rows: list[Any]) -> list[Call]:
    """The tools that ran, or with none those that a model asked for. With no trace, `rows` say."""
    if trace is None:
        cells = [cell for row in rows if (cell := column(row, _MADE_COLUMNS)) is not ABSENT]
        if not cells:
            raise Skip("The case has no trace and no toolCalls column.")
        made = [call for cell in cells for call in _read_calls(structured(cell))]
        return [call._replace(batch=place) for place, call in enumerate(made)]
    calls, batch, busy_until = [], 0, 0
    for span in exchange_of(trace).tools:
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
    if not isinstance(parts, list):
        return []
    return [part for part in parts if isinstance(part, dict) and "toolRequest" in part]


def _read_calls(given: Any) -> list[Call]:
    if isinstance(given, str):
        from nilai.formats.cells import as_names

        given = as_names(given)
    return [
        _read_call(item, place)
        for place, item in enumerate(given if isinstance(given, list) else [given])
    ]


def _read_call(item: Any, batch: int) -> Call:
    if isinstance(item, str):
        return Call(item, batch=batch)
    inner = column(item, ("function", "toolRequest"))
    call = inner if isinstance(inner, dict) else item
    name, arguments = column(call, _NAME_KEYS), column(call, _ARGUMENT_KEYS)
    # Arguments under some other key would go unchecked.
    has_strays = (
        arguments is ABSENT
        and isinstance(call, dict)
        and any(type(each) is dict for each in call.values())
    )
    if not isinstance(name, str) or has_strays:
        raise NilaiError(
            'A tool call is a name or {"name": ..., "arguments": ...}, '
            f"not {clip(as_text(item), 120)}."
        )
    return Call(name, structured(arguments), batch)


class _Pairing:
    """The most expected calls that can each have a call of their own."""

    def __init__(self, expected: list[Call], made: list[Call], rule: ArgumentRule) -> None:
        self.expected, self.made, self._rule = expected, made, rule
        self.fits = [self._places_for(wanted) for wanted in expected]
        # The place of a call that was made -> that of the expected one.
        self.owners: dict[int, int] = {}
        for wanted in range(len(expected)):
            self._assign(wanted, set())

    def _places_for(self, wanted: Call) -> list[int]:
        return [
            place
            for place, call in enumerate(self.made)
            if call.name == wanted.name and not wanted.fault_of(call, self._rule)
        ]

    def _assign(self, wanted: int, tried: set[int]) -> bool:
        """A call that is taken is freed if its owner can do with another."""
        for place in sorted(self.fits[wanted], key=self.owners.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in self.owners or self._assign(self.owners[place], tried):
                    self.owners[place] = wanted
                    return True
        return False

    def share(self, matched: int, allow_extra: bool) -> float:
        most = max(len(self.expected), 0 if allow_extra and self.expected else len(self.made))
        return matched / most if most else 1.0

    def faults(self, allow_extra: bool) -> list[str]:
        extra = [call for place, call in enumerate(self.made) if place not in self.owners]
        faults, met = [], set(self.owners.values())
        for wanted in (call for place, call in enumerate(self.expected) if place not in met):
            if namesake := next((call for call in extra if call.name == wanted.name), None):
                extra.remove(namesake)
                faults.append(f"Wrong arguments: {wanted.fault_of(namesake, self._rule)}")
            else:
                faults.append(f"Not called: {wanted}.")
        if extra and not (allow_extra and self.expected):
            faults.append(f"Not expected: {clip(', '.join(map(str, extra)), 300)}.")
        return faults


class _Part(NamedTuple):
    """A case, or one turn of it, that expects some calls."""

    title: str
    expected: list[Call]
    made: list[Call]


def _parts(input: Any, metadata: Any, reference: Any, trace: Trace | None) -> Iterator[_Part]:
    """What a case expects is for its whole conversation, and what a turn expects for that turn."""
    turns = _turns_of(input)
    if (given := expectation(metadata, reference, EXPECTED_TOOLS)) is not ABSENT:
        has_own = column(metadata, _MADE_COLUMNS) is not ABSENT
        rows = [metadata] if has_own else [turn.metadata for turn in turns]
        yield _Part("", _expected_calls(given), _made_calls(trace, rows))
    traces = turn_traces(trace) if trace and turns else {}
    for number, turn in enumerate(turns, 1):
        if (given := expectation(turn.metadata, turn.reference, EXPECTED_TOOLS)) is not ABSENT:
            made = _made_calls(traces.get(number), [turn.metadata])
            yield _Part(f"Turn {number} of {len(turns)}: ", _expected_calls(given), made)


def _turns_of(input: Any) -> list[Case]:
    try:
        return read_turns(input) if has_turns(input) else []
    except InputError:  # The flow's own kind of turns.
        return []


def _worst(
    parts: Iterator[_Part], grade: Callable[[list[Call], list[Call]], tuple[float, list[str]]]
) -> Score:
    graded = [(*grade(part.expected, part.made), part.title) for part in parts]
    if not graded:
        raise Skip(
            "The case has no expectedTools column, and its reference is not a list of calls."
        )
    share, faults, title = min(graded, key=lambda each: each[0])
    return Score(share, title + "\n".join(faults) if faults else "The calls are as expected.")


@evaluator(threshold=1.0, version="2", also_needs=_NEEDS, scores_whole=True)
def tool_correctness(
    metadata: Any,
    reference: Any = None,
    trace: Trace | None = None,
    input: Any = None,
    *,
    arguments: ArgumentRule = "subset",
    allow_extra: bool = False,
) -> Score:
    """The share of tool calls that are right, in any order.

    The column `expectedTools`, or else the reference, lists names or `{"name": ..., "arguments":
    {...}}`. An empty list expects no call. The calls made come from the trace or a `toolCalls`
    column. `arguments` is subset, exact or ignore. Extra calls lower the score unless
    `allow_extra` is set.
    """

    def grade(expected: list[Call], made: list[Call]) -> tuple[float, list[str]]:
        pairing = _Pairing(expected, made, arguments)
        return pairing.share(len(pairing.owners), allow_extra), pairing.faults(allow_extra)[:10]

    return _worst(_parts(input, metadata, reference, trace), grade)


@evaluator(threshold=1.0, version="2", also_needs=_NEEDS, scores_whole=True)
def trajectory_match(
    metadata: Any,
    reference: Any = None,
    trace: Trace | None = None,
    input: Any = None,
    *,
    order: Literal["parallel", "strict", "any"] = "parallel",
    arguments: ArgumentRule = "subset",
    allow_extra: bool = False,
) -> Score:
    """As tool_correctness, but only the calls that keep the expected order count.

    `order` is parallel (calls that ran together may swap), strict or any.
    """

    def grade(expected: list[Call], made: list[Call]) -> tuple[float, list[str]]:
        pairing = _Pairing(expected, made, arguments)
        places = list(range(len(made)))
        matched = len(pairing.owners) if order == "any" else _most_in_order(pairing.fits, places)
        if order == "parallel":
            places.sort(key=lambda place: (made[place].batch, pairing.owners.get(place, 0)))
            matched = max(matched, _most_in_order(pairing.fits, places))
        faults = pairing.faults(allow_extra)[:10]
        if matched < len(pairing.owners):
            faults.append(f"The order was {_in_order(made)}, expected {_in_order(expected)}.")
        return pairing.share(matched, allow_extra), faults

    return _worst(_parts(input, metadata, reference, trace), grade)


def _in_order(calls: list[Call]) -> str:
    return clip(" > ".join(call.name for call in calls), 300)


def _most_in_order(fits: list[list[int]], places: list[int]) -> int:
    """The longest common subsequence, where an expected call equals any call that fits it."""
    lengths = [0] * (len(places) + 1)
    for fitting in map(set, fits):
        before, lengths = lengths, [0]
        for index, place in enumerate(places):
            lengths.append(max(before[index] + (place in fitting), before[index + 1], lengths[-1]))
    return lengths[-1]
