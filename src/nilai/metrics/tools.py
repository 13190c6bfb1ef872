"""Did the agent call the right tools, and in the right order?"""

from typing import Any, Literal

from nilai.metrics.calls import ArgumentRule, Call, expected_calls, made_calls
from nilai.metrics.evaluator import evaluator
from nilai.records import Score, Trace
from nilai.values import clip

_NEEDS = ("trace", "expected tools")


class _Pairing:
    """The most expected calls that can each have a call of their own."""

    def __init__(self, expected: list[Call], made: list[Call], rule: ArgumentRule) -> None:
        self.expected, self.made, self._rule = expected, made, rule
        self.fits = [
            [place for place, call in enumerate(made) if call.name == wanted.name and not wanted.fault_of(call, rule)]
            for wanted in expected
        ]
        self.owners: dict[int, int] = {}  # The place of a call that was made -> that of the expected one.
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
        got, wanted = (clip(" > ".join(call.name for call in calls), 300) for calls in (pairing.made, pairing.expected))
        faults.append(f"The order was {got}, expected {wanted}.")
    return Score(pairing.share(matched, allow_extra), "\n".join(faults) or "The calls are as expected.")


def _most_in_order(fits: list[list[int]], places: list[int]) -> int:
    """The longest common subsequence, where an expected call equals any call that fits it."""
    lengths = [0] * (len(places) + 1)
    for fitting in map(set, fits):
        before, lengths = lengths, [0]
        for index, place in enumerate(places):
            lengths.append(max(before[index] + (place in fitting), before[index + 1], lengths[-1]))
    return lengths[-1]
