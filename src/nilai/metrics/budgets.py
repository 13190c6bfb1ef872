"""What an answer cost, from its trace."""

from typing import Annotated

from msgspec import Meta

from nilai.errors import Skip
from nilai.metrics.evaluator import evaluator
from nilai.records import Score, Trace

Budget = Annotated[float, Meta(gt=0)] | None

_RULE = "within `budget`, if set"


def _spent(amount: float, budget: float | None, reason: str) -> Score:
    if budget is None:
        return Score(amount, reason)
    return Score(
        amount, f"{'Within' if amount <= budget else 'Over'} the budget of {budget:,g}. {reason}", amount <= budget
    )


@evaluator(direction="lower", version="1", pass_rule=_RULE)
def latency(trace: Trace, *, budget: Budget = None) -> Score:
    """The seconds that the app took.

    Cases run side by side, so use `--concurrency 1` if they slow each other down.
    """
    root, parents = trace.root, {span.parent_id for span in trace.spans}
    if not root.end:
        raise Skip("The trace has no times.")
    slowest = max((span for span in trace.spans if span.id not in parents), key=lambda span: span.seconds, default=root)
    detail = "" if slowest is root else f" The slowest step is {slowest.name}, at {slowest.seconds:.3f} s."
    return _spent(root.seconds, budget, f"It took {root.seconds:.3f} s.{detail}")


@evaluator(direction="lower", version="1", pass_rule=_RULE)
def tokens(trace: Trace, *, budget: Budget = None) -> Score:
    """The input and output tokens of the app's model calls."""
    counted = [span for span in trace.of_kind("model") if span.input_tokens or span.output_tokens]
    wrappers = {span.parent_id for span in counted}  # An instrumented client reports the same call once more.
    calls = [span for span in counted if span.id not in wrappers]
    if not calls:
        raise Skip("No model call in the trace reports its tokens.")
    sent, received = sum(span.input_tokens for span in calls), sum(span.output_tokens for span in calls)
    return _spent(sent + received, budget, f"{sent:,} tokens in and {received:,} out. Model calls: {len(calls)}.")
