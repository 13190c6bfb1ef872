"""What the app spent on a case. The turns of a conversation add up."""

from typing import Annotated

from msgspec import Meta

from nilai.errors import Skip
from nilai.evaluators.evaluator import Options, evaluator
from nilai.records import Score, Trace
from nilai.sdk.streams import FIRST_TOKEN
from nilai.tracing.exchange import turn_traces
from nilai.tracing.usage import model_calls
from nilai.values import decimals_keeping

Budget = Annotated[float, Meta(gt=0)] | None

_SPENDING = Options(
    direction="lower", pass_rule="within `budget`, if set", is_spending=True, scores_whole=True
)


def _calls(trace: Trace) -> list[Trace]:
    """The app's part of each turn, without the work of a simulated user between them."""
    return list(turn_traces(trace).values()) or [trace]


def _seconds(amount: float, budget: float | None) -> str:
    places = decimals_keeping(lambda shown: budget is None or shown <= budget, amount, 3)
    return f"{amount:.{places}f} s"


def _spent(amount: float, budget: float | None, reason: str) -> Score:
    if budget is None:
        return Score(amount, reason)
    is_within = amount <= budget
    verdict = f"{'Within' if is_within else 'Over'} the budget of {budget:,g}."
    return Score(amount, f"{verdict} {reason}", is_within)


@evaluator(**_SPENDING | {"version": "2"})
def latency(trace: Trace, *, budget: Budget = None) -> Score:
    """The seconds that the app took. Use `--concurrency 1` if cases slow each other down."""
    calls = _calls(trace)
    if not all(call.root.end for call in calls):
        raise Skip("The trace has no times.")
    seconds = sum(call.root.seconds for call in calls)
    reason = f"It took {_seconds(seconds, budget)}."
    spans = [span for call in calls for span in call.spans]
    parents = {span.parent_id for span in spans}
    steps = [span for span in spans if span.id not in parents]
    if steps and len(spans) > 1:
        slowest = max(steps, key=lambda span: span.seconds)
        reason += f" The slowest step is {slowest.name}, at {slowest.seconds:.3f} s."
    return _spent(seconds, budget, reason)


@evaluator(**_SPENDING | {"version": "1"})
def time_to_first_token(trace: Trace, *, budget: Budget = None) -> Score:
    """The seconds until the first piece of a streamed answer, in the slowest turn."""
    waits = [call.root.attributes.get(FIRST_TOKEN) for call in _calls(trace)]
    known = [wait for wait in waits if isinstance(wait, int | float)]
    if not known:
        raise Skip("The app did not stream its answer.")
    return _spent(max(known), budget, f"The first piece came after {_seconds(max(known), budget)}.")


@evaluator(**_SPENDING | {"version": "2"})
def tokens(trace: Trace, *, budget: Budget = None) -> Score:
    """The input and output tokens of the app's model calls."""
    usages = [each.usage for call in _calls(trace) for each in model_calls(call)]
    counted = [usage for usage in usages if usage.tokens]
    if not counted:
        raise Skip("No model call in the trace reports its tokens.")
    sent = sum(usage.input_tokens for usage in counted)
    received = sum(usage.output_tokens for usage in counted)
    reason = f"{sent:,} tokens in and {received:,} out. Model calls: {len(counted)}."
    return _spent(sent + received, budget, reason)
