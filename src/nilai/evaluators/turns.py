"""A conversation as a sample for each turn, and the turns' outcomes as one."""

from collections.abc import Sequence

from msgspec.structs import replace

from nilai.evaluators.expectations import EXPECTED_TOOLS, REFERENCE_DOCUMENTS, is_named
from nilai.records import ABSENT, Outcome, Sample, Trace
from nilai.targets.conversation import spoken_turns
from nilai.tracing.exchange import exchange_of, turn_traces
from nilai.values import as_text

_EXPECTATIONS = EXPECTED_TOOLS + REFERENCE_DOCUMENTS
# With all of them, the work on a conversation would grow with the square of its length.
_REMEMBERED_MESSAGES = 8


def split_turns(sample: Sample, trace: Trace | None) -> list[tuple[Sample, Trace | None]]:
    """Empty unless the sample has turns and a reply to each.

    The case's own reference and documents are for its last turn.
    """
    if not (turns := spoken_turns(sample.input, sample.output)):
        return []
    traces = turn_traces(trace) if trace else {}
    # Else an extractor or a column gave it, for all turns.
    is_retrieved = sample.context == _retrieved(trace)
    shared = {
        key: value for key, value in sample.metadata.items() if not is_named(key, _EXPECTATIONS)
    }
    split = []
    messages: list[tuple[str, str]] = []
    for number, (turn, reply) in enumerate(turns, 1):
        is_last, own = number == len(turns), traces.get(number)
        given = turn.metadata.get("context", sample.context)
        made = replace(
            sample,
            input=turn.input,
            output=reply,
            context=_retrieved(own) if own and is_retrieved else given,
            reference=sample.reference if is_last and turn.reference is ABSENT else turn.reference,
            metadata=(sample.metadata if is_last else shared) | turn.metadata,
            history=messages[-_REMEMBERED_MESSAGES:],
        )
        split.append((made, own))
        messages += [("user", as_text(turn.input)), ("assistant", as_text(reply))]
    return split


def _retrieved(trace: Trace | None) -> list[str] | None:
    return exchange_of(trace).context if trace else None


def worst_turn(by_turn: Sequence[Sequence[Outcome]], direction: str) -> list[Outcome]:
    """One evaluator's outcomes for the conversation: the worst turn's, or the first error."""
    numbered = [
        (number, outcome) for number, outcomes in enumerate(by_turn, 1) for outcome in outcomes
    ]
    for number, outcome in numbered:
        if outcome.state == "errored":
            return [replace(outcome, reason=f"Turn {number}: {outcome.reason}")]
    by_score: dict[str | None, list[tuple[int, Outcome]]] = {}
    for number, outcome in numbered:
        if outcome.state == "scored":
            by_score.setdefault(outcome.score_id, []).append((number, outcome))
    if not by_score:
        return [numbered[-1][1]]
    return [_worst(scored, len(by_turn), direction) for scored in by_score.values()]


def _worst(scored: list[tuple[int, Outcome]], turn_count: int, direction: str) -> Outcome:
    def merit(item: tuple[int, Outcome]) -> tuple[bool, float]:
        number, outcome = item
        if not isinstance(outcome.value, int | float):
            return outcome.passed is not False, -number
        sign = 1 if direction == "higher" else -1
        return outcome.passed is not False, sign * outcome.value

    number, worst = min(scored, key=merit)
    failed = sum(outcome.passed is False for _, outcome in scored)
    tally = f", the worst of {failed} that fail" if failed > 1 else ""
    turns = [
        {"turn": n, "score": each.value, "status": each.status, "reason": each.reason}
        for n, each in scored
    ]
    return replace(
        worst,
        reason=f"Turn {number} of {turn_count}{tally}: {worst.reason or worst.value}",
        escalated=any(outcome.escalated for _, outcome in scored),
        details={"turns": turns}
        | {key: worst.details[key] for key in worst.details.keys() & {"calibrated"}},
    )
