"""Did the agent call the right tools and get the task done, and what did that cost?"""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from nilai.errors import NilaiError, Skip
from nilai.evaluators.builtin.conversation import transcript
from nilai.evaluators.builtin.judged import Exchange, verdict
from nilai.evaluators.builtin.text import first_difference
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import EXPECTED_TOOLS, column, expectation, structured
from nilai.judge.protocol import Judge, Question
from nilai.records import ABSENT, Sample, Score, Span, Trace
from nilai.values import as_text, clip

ArgumentRule = Literal["subset", "exact", "ignore"]

MAX_EXPECTED_CALLS = 500
_MADE_COLUMNS = ("toolCalls", "toolsCalled")
_NAME_KEYS = ("name", "tool", "toolName")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "toolInput", "inputParameters")

_NEEDS = ("trace", "expected tools")

_ASK = (
    "Has the assistant done all that the user asked? An action counts as done only if a tool call shows that it "
    "succeeded, not if the assistant merely says so."
)
_ASK_WITHOUT_TRACE = "Has the assistant done all that the user asked?"

Budget = Annotated[float, Meta(gt=0)] | None

_RULE = "within `budget`, if set"


class Call(NamedTuple):
    """Calls with the same `batch` were under way together."""

    name: str
    arguments: Any = ABSENT
    batch: int = 0

    def __str__(self) -> str:
        return (
            self.name
            if self.arguments in (ABSENT, {})
            else f"{self.name}({clip(as_text(self.arguments), 100)})"
        )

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
        raise Skip(
            "The case has no expectedTools column, and its reference is not a list of calls."
        )
    calls = _read_calls(given)
    if len(calls) > MAX_EXPECTED_CALLS:
        raise NilaiError(
            f"A case may expect up to {MAX_EXPECTED_CALLS} calls, and this one expects {len(calls):,}."
        )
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
    return (
        [part for part in parts if isinstance(part, dict) and "toolRequest" in part]
        if type(parts) is list
        else []
    )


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
            f'A tool call is a name or {{"name": ..., "arguments": ...}}, not {clip(as_text(item), 120)}.'
        )
    return Call(name, structured(arguments), batch)


class _Pairing:
    """The most expected calls that can each have a call of their own."""

    def __init__(self, expected: list[Call], made: list[Call], rule: ArgumentRule) -> None:
        self.expected, self.made, self._rule = expected, made, rule
        self.fits = [
            [
                place
                for place, call in enumerate(made)
                if call.name == wanted.name and not wanted.fault_of(call, rule)
            ]
            for wanted in expected
        ]
        # The place of a call that was made -> that of the expected one.
        self.owners: dict[int, int] = {}
        for wanted in range(len(expected)):
            self._assign(wanted, set())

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


@evaluator(threshold=1.0, version="1", also_needs=_NEEDS)
def tool_correctness(
    metadata: Any,
    reference: Any = None,
    trace: Trace | None = None,
    *,
    arguments: ArgumentRule = "subset",
    allow_extra: bool = False,
) -> Score:
    """The share of tool calls that are right, in any order: matches divided by the calls expected or made, if more.

    The column `expectedTools`, or else the reference, lists names or `{"name": ..., "arguments": {...}}`; an empty
    list expects no call. The calls made come from the trace, or from a `toolCalls` column. `arguments` is subset (the
    expected ones are equal, others are free), exact or ignore. With `allow_extra`, further calls cost nothing.
    """
    pairing = _Pairing(expected_calls(metadata, reference), made_calls(trace, metadata), arguments)
    reason = "\n".join(pairing.faults(allow_extra)[:10]) or "The calls are as expected."
    return Score(pairing.share(len(pairing.owners), allow_extra), reason)


@evaluator(threshold=1.0, version="1", also_needs=_NEEDS)
def trajectory_match(
    metadata: Any,
    reference: Any = None,
    trace: Trace | None = None,
    *,
    order: Literal["parallel", "strict", "any"] = "parallel",
    arguments: ArgumentRule = "subset",
    allow_extra: bool = False,
) -> Score:
    """As tool_correctness, but only the calls that keep the expected order count.

    With `order` parallel, calls that ran at the same time may stand in any order. Strict goes by when each started,
    and any ignores the order.
    """
    pairing = _Pairing(expected_calls(metadata, reference), made_calls(trace, metadata), arguments)
    places = list(range(len(pairing.made)))
    matched = len(pairing.owners) if order == "any" else _most_in_order(pairing.fits, places)
    if order == "parallel":
        places.sort(key=lambda place: (pairing.made[place].batch, pairing.owners.get(place, 0)))
        matched = max(matched, _most_in_order(pairing.fits, places))
    faults = pairing.faults(allow_extra)[:10]
    if matched < len(pairing.owners):
        got, wanted = (
            clip(" > ".join(call.name for call in calls), 300)
            for calls in (pairing.made, pairing.expected)
        )
        faults.append(f"The order was {got}, expected {wanted}.")
    return Score(
        pairing.share(matched, allow_extra), "\n".join(faults) or "The calls are as expected."
    )


def _most_in_order(fits: list[list[int]], places: list[int]) -> int:
    """The longest common subsequence, where an expected call equals any call that fits it."""
    lengths = [0] * (len(places) + 1)
    for fitting in map(set, fits):
        before, lengths = lengths, [0]
        for index, place in enumerate(places):
            lengths.append(max(before[index] + (place in fitting), before[index + 1], lengths[-1]))
    return lengths[-1]


@evaluator(threshold=0.5, version="2")
async def task_completion(
    input: Any,
    output: Any,
    judge: Judge,
    trace: Trace | None = None,
    turns: list[Sample] | None = None,
) -> Score:
    """The probability that the agent did all that was asked, given its answer and its tool calls with their results.

    A conversation is judged as a whole. Without a trace, the judge has only the agent's word.
    """
    exchange = Exchange(input, output)
    state: dict[str, Any] = {"conversation": transcript(turns)} if turns else exchange.state()
    calls = trace.of_kind("tool") if trace else []
    if trace:
        state["tool calls"] = [_described(call) for call in calls]
    answers = await judge.ask(
        state, {"done": Question.boolean(_ASK if trace else _ASK_WITHOUT_TRACE)}
    )
    failures = "".join(
        f" {call.name} failed: {clip(call.error, 160)}" for call in calls[-10:] if call.error
    )
    made = (
        f" Tools called: {clip(', '.join(call.name for call in calls), 200) or 'none'}."
        if trace
        else ""
    )
    return verdict(
        answers["done"],
        if_true="The task is done.",
        if_false=f"The task is not done.{made}{failures}",
    )


def _described(call: Span) -> dict[str, Any]:
    fields = {
        "tool": call.name,
        "arguments": call.input,
        "result": call.output,
        "error": call.error or ABSENT,
    }
    return {key: value for key, value in fields.items() if value is not ABSENT}


def _spent(amount: float, budget: float | None, reason: str) -> Score:
    if budget is None:
        return Score(amount, reason)
    return Score(
        amount,
        f"{'Within' if amount <= budget else 'Over'} the budget of {budget:,g}. {reason}",
        amount <= budget,
    )


@evaluator(direction="lower", version="1", pass_rule=_RULE)
def latency(trace: Trace, *, budget: Budget = None) -> Score:
    """The seconds that the app took.

    Cases run side by side, so use `--concurrency 1` if they slow each other down.
    """
    root, parents = trace.root, {span.parent_id for span in trace.spans}
    if not root.end:
        raise Skip("The trace has no times.")
    slowest = max(
        (span for span in trace.spans if span.id not in parents),
        key=lambda span: span.seconds,
        default=root,
    )
    detail = (
        ""
        if slowest is root
        else f" The slowest step is {slowest.name}, at {slowest.seconds:.3f} s."
    )
    return _spent(root.seconds, budget, f"It took {root.seconds:.3f} s.{detail}")


@evaluator(direction="lower", version="1", pass_rule=_RULE)
def tokens(trace: Trace, *, budget: Budget = None) -> Score:
    """The input and output tokens of the app's model calls."""
    counted = [span for span in trace.of_kind("model") if span.input_tokens or span.output_tokens]
    # An instrumented client reports the same call once more.
    wrappers = {span.parent_id for span in counted}
    calls = [span for span in counted if span.id not in wrappers]
    if not calls:
        raise Skip("No model call in the trace reports its tokens.")
    sent, received = (
        sum(span.input_tokens for span in calls),
        sum(span.output_tokens for span in calls),
    )
    return _spent(
        sent + received,
        budget,
        f"{sent:,} tokens in and {received:,} out. Model calls: {len(calls)}.",
    )
