"""Groups a run's failures by cause, with no model, in time linear in their number.

Errors are grouped by their message. Each other failure has signs: symptoms, words and columns.
One after another, the sign that explains the most failures, and is rare among the passing cases,
takes its failures away as a group.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from nilai.records import Result
from nilai.results import symptoms
from nilai.results.sheet import Cause, causes_of
from nilai.results.symptoms import Sign, error_wording, signs_of
from nilai.store.results import results_at
from nilai.store.scores import troubled_results
from nilai.values import clip

if TYPE_CHECKING:
    from nilai.results.run import Run

_MOST_GROUPS = 20
_TYPICAL = 3
_PASSES_READ = 500
_FEWEST_PASSES = 5
_SMALLEST_GROUP = 3
_SMALLEST_SHARE = 0.02
_RARER = 3  # How many times rarer a sign must be among the passes.
_NEARLY_ALL = 0.9
_SHARED = 0.7
_SEEDS = 60
_PHRASE = 3  # So many words that go together are a set phrase, and no accident.
_WIDEST = 6
# These explain a failure whatever metric it failed. The first that fits is its cause.
_CAUSES = (
    symptoms.BLANK,
    symptoms.NOTHING_FOUND,
    symptoms.MISSED,
    symptoms.REFUSAL,
    symptoms.OTHER_LANGUAGE,
)


class FailureGroup(Struct, rename="camel"):
    """`positions` are those of all its results, and `typical` those of the most typical."""

    description: str
    size: int
    metrics: list[str]
    typical: list[int]
    positions: list[int]
    examples: list[Result]  # The most typical results.


class _Failure(NamedTuple):
    position: int
    metrics: tuple[str, ...]
    signs: frozenset[Sign]


class _Found(NamedTuple):
    """`opening` is followed by the most typical case's "error" or "reason", if that is `quoted`."""

    opening: str
    members: list[_Failure]
    quoted: str = ""


class _Passes:
    """How common each sign is in a sample of the cases that pass."""

    def __init__(self, run: "Run", troubled: set[int]) -> None:
        positions = [each for each in run.sheet.positions if each not in troubled]
        step = max(1, len(positions) / _PASSES_READ)
        # The golden ratio spreads them evenly, and falls into step with no pattern of the file.
        places = (int(n * 0.6180339887 % 1 * len(positions)) for n in range(_PASSES_READ))
        chosen = positions if step == 1 else sorted({positions[place] for place in places})
        results = results_at(run.store, run.id, chosen)
        self.count = len(results) if len(results) >= _FEWEST_PASSES else 0
        evaluators = run.record.spec.evaluators
        self._seen = Counter(chain.from_iterable(signs_of(each, evaluators) for each in results))

    def is_rare(self, sign: Sign, count: int, total: int) -> bool:
        return not self.count or self._seen[sign] / self.count * _RARER <= count / total

    def surprise(self, sign: Sign, count: int, total: int) -> float:
        """The log-likelihood ratio that the sign is not as common here as among the failures."""
        seen = self._seen[sign] if self.count else 0
        apart = _likelihood(count, total) + _likelihood(seen, self.count)
        return apart - _likelihood(count + seen, total + self.count)


def _likelihood(hits: int, total: int) -> float:
    return sum(part * math.log(part / total) for part in (hits, total - hits) if part)


def failure_groups(run: "Run") -> list[FailureGroup]:
    """The largest first. Each failed or errored result is in exactly one."""
    if not (run.summary.failed_cases or run.summary.errored_cases):
        return []
    causes = causes_of(run.store, run.record, lambda: _causes(run))
    return [_with_examples(run, cause) for cause in causes]


def _with_examples(run: "Run", cause: Cause) -> FailureGroup:
    examples = results_at(run.store, run.id, cause.typical)
    return FailureGroup(size=len(cause.positions), examples=examples, **asdict(cause))


def _causes(run: "Run") -> list[Cause]:
    errors: dict[tuple[bool, str], list[_Failure]] = defaultdict(list)
    failures: list[_Failure] = []
    known: dict[Sign, Sign] = {}  # So that equal signs share their memory.
    for result in troubled_results(run.store, run.id):
        if message := _error_of(result):
            errored = tuple(each.metric for each in result.outcomes if each.state == "errored")
            is_app = result.sample.error is not None
            failure = _Failure(result.position, () if is_app else errored, frozenset())
            errors[is_app, error_wording(message)].append(failure)
            continue
        failed = tuple(each.metric for each in result.outcomes if each.passed is False)
        signs = signs_of(result, run.record.spec.evaluators)
        failures.append(
            _Failure(result.position, failed, frozenset(map(known.setdefault, signs, signs)))
        )
    found = list(_error_groups(errors))
    if failures:
        troubled = {each.position for each in chain(failures, *errors.values())}
        found += _cause_groups(failures, _Passes(run, troubled))
    found.sort(key=lambda each: -len(each.members))
    if len(found) > _MOST_GROUPS:
        rest = [member for each in found[_MOST_GROUPS - 1 :] for member in each.members]
        found[_MOST_GROUPS - 1 :] = [_Found("Other failures, with many rare causes", rest)]
    return [_described(run, each) for each in found]


def _error_of(result: Result) -> str | None:
    if result.sample.error is not None:
        return result.sample.error or "No message."
    errors = (each for each in result.outcomes if each.state == "errored")
    return next((each.reason or "No message." for each in errors), None)


def _error_groups(errors: dict[tuple[bool, str], list[_Failure]]) -> Iterator[_Found]:
    """Rare messages are joined by their first word, which is the type of the exception."""
    joined: dict[tuple[bool, str], list[_Failure]] = defaultdict(list)
    least = max(2, _SMALLEST_SHARE * sum(map(len, errors.values())))
    for (is_app, wording), members in errors.items():
        joined[is_app, wording if len(members) >= least else wording.partition(" ")[0]] += members
    for (is_app, _), members in joined.items():
        yield _Found("App error" if is_app else "Evaluator error", members, "error")


def _split(failures: list[_Failure], sign: Sign) -> tuple[list[_Failure], list[_Failure]]:
    having = [each for each in failures if sign in each.signs]
    return having, [each for each in failures if sign not in each.signs]


def _cause_groups(failures: list[_Failure], passes: _Passes) -> Iterator[_Found]:
    least = max(_SMALLEST_GROUP, _SMALLEST_SHARE * len(failures))
    for cause in _CAUSES:
        members, rest = _split(failures, cause)
        if members and passes.is_rare(cause, len(members), len(failures)):
            yield _Found(cause.text + _shared_topic(members, passes), members)
            failures = rest
    by_metrics: dict[tuple[str, ...], list[_Failure]] = defaultdict(list)
    for failure in failures:
        by_metrics[failure.metrics].append(failure)
    for metrics, left in by_metrics.items():
        total, counts = len(left), _counts(left)
        # Every reason of an evaluator may have these, so they tell no cause from another.
        stock = {
            sign
            for sign, count in counts.items()
            if sign.kind in ("reason", "wording") and count >= _NEARLY_ALL * total
        }
        while shared := _best_signs(left, passes, stock, least):
            members, left = _split(left, shared[0])
            yield _named(shared, members, passes)
        if left:
            is_alike = any(sign.kind == "wording" for sign in stock)
            which = "Fails" if len(left) == total else "No shared sign, but fails"
            yield _Found(f"{which} {', '.join(metrics)}", left, "reason" if is_alike else "")


def _counts(failures: Sequence[_Failure]) -> Counter[Sign]:
    return Counter(chain.from_iterable(each.signs for each in failures))


def _best_signs(
    failures: list[_Failure], passes: _Passes, stock: set[Sign], least: float
) -> list[Sign]:
    """The sign that makes the best group, then those that go with it. Empty if none does."""
    total, counts = len(failures), _counts(failures)
    telling = [
        sign
        for sign, count in counts.items()
        if count >= least and sign not in stock and passes.is_rare(sign, count, total)
    ]
    # Among many signs, some stand out by chance.
    by_chance = math.log(max(1, sum(count >= least for count in counts.values()))) + 2
    clear = {sign for sign in telling if passes.surprise(sign, counts[sign], total) > by_chance}
    usable = [sign for sign in telling if sign in clear or sign.kind not in ("question", "column")]
    seeds = nlargest(_SEEDS, usable, key=lambda sign: (counts[sign], sign))
    having = _bitsets(failures, seeds)
    best: tuple[float, list[Sign]] = (0, [])
    for seed in seeds:
        overlaps = ((sign, (having[seed] & having[sign]).bit_count()) for sign in seeds)
        shared = [
            sign for sign, both in overlaps if both >= _SHARED * counts[seed] and sign != seed
        ]
        is_clear = seed in clear or (seed.kind == "symptom" and counts[seed] < _NEARLY_ALL * total)
        score = counts[seed] * _weight(seed, shared, is_clear)
        if score > best[0]:
            best = score, [seed, *shared]
    return best[1]


def _bitsets(failures: list[_Failure], signs: list[Sign]) -> dict[Sign, int]:
    """For each sign, a bit for each failure that has it."""
    bits = {sign: bytearray(len(failures) // 8 + 1) for sign in signs}
    wanted = frozenset(signs)
    for number, failure in enumerate(failures):
        for sign in failure.signs & wanted:
            bits[sign][number // 8] |= 1 << number % 8
    return {sign: int.from_bytes(each) for sign, each in bits.items()}


def _weight(seed: Sign, shared: list[Sign], is_clear: bool) -> float:
    """How much a sign says of each case that has it. A lone word needs evidence."""
    width = 1 + sum(sign.kind == seed.kind for sign in shared)
    if seed.kind == "wording":
        return _WIDEST**2
    if seed.kind in ("answer", "reason") and width >= _PHRASE:
        return min(width, _WIDEST) ** 2
    if not is_clear or seed.kind == "reason":
        return 0
    return {"symptom": 6, "column": 5, "question": 4}.get(seed.kind, 1)


def _named(shared: list[Sign], members: list[_Failure], passes: _Passes) -> _Found:
    seed = shared[0]
    alike = _quoted([sign for sign in shared if sign.kind == seed.kind])
    match seed.kind:
        case "question":
            return _Found(f"The question mentions {alike}", members)
        case "column":
            return _Found(f"The case has {clip(seed.text, 80)}", members)
        case "symptom":
            return _Found(seed.text + _shared_topic(members, passes), members)
        case "answer":
            return _Found(f"The answer says {alike}{_shared_topic(members, passes)}", members)
        case _:
            return _Found(f"Fails {', '.join(members[0].metrics)}", members, "reason")


def _quoted(signs: Sequence[Sign]) -> str:
    return ", ".join(f'"{sign.text}"' for sign in signs[:3])


def _shared_topic(members: list[_Failure], passes: _Passes) -> str:
    """What most of a group's questions have in common, and the passing ones do not."""
    if not passes.count:
        return ""
    total = len(members)
    least = max(_SMALLEST_GROUP, _SHARED * total)
    topics = []
    for sign, count in sorted(_counts(members).items()):
        if sign.kind == "question" and count >= least and passes.is_rare(sign, count, total):
            topics.append(sign)
    return f", mostly when the question mentions {_quoted(topics)}" if topics else ""


def _described(run: "Run", found: _Found) -> Cause:
    members, counts = found.members, _counts(found.members)

    def typicality(failure: _Failure) -> float:
        return sum(map(counts.__getitem__, failure.signs)) / math.sqrt(1 + len(failure.signs))

    by_case = {each.position // run.summary.repeats: each for each in members}
    typical = [each.position for each in nlargest(_TYPICAL, by_case.values(), key=typicality)]
    (example,) = results_at(run.store, run.id, typical[:1])
    description = found.opening
    if quote := _quote(example, found.quoted):
        description += f": {clip(quote, 100)}"
    metrics = Counter(metric for each in members for metric in each.metrics)
    names = [name for name, _ in metrics.most_common()]
    positions = sorted(each.position for each in members)
    return Cause(description, names, typical, positions)


def _quote(result: Result, part: str) -> str | None:
    if part == "error":
        return _error_of(result)
    reasons = (each.reason for each in result.outcomes if each.passed is False)
    return next(filter(None, reasons), None) if part == "reason" else None
