"""Groups a run's failures by cause, with no model, in time linear in their number.

Errors are grouped by their message. Each other failure has signs: symptoms, words and columns.
One after another, the sign that explains the most failures, and is rare among the passing cases,
takes its failures away as a group.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, takewhile
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from nilai.records import Result
from nilai.results import symptoms
from nilai.results.sheet import Cause, causes_of
from nilai.results.symptoms import Sign, error_wording, reason_of, signs_of
from nilai.store.result_lists import troubled_results
from nilai.store.results import results_at
from nilai.values import clip, listed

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
_CHARACTERS_QUOTED = 120
_CHARACTERS_COMPARED = 400
_WORD_OR_QUOTE = re.compile(r'"[^"]*"\S*|\S+')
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
    messages: tuple[str, ...]  # The first line of its error, or of each metric's reason.


class _Found(NamedTuple):
    """What the description says is true of every member, unless it says otherwise."""

    description: str
    members: list[_Failure]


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
    errors: list[_Failure] = []
    failures: list[_Failure] = []
    known: dict[Sign, Sign] = {}  # So that equal signs share their memory.
    for result in troubled_results(run.store, run.id):
        if result.errored:
            errors.append(_as_error(result))
            continue
        failed = [each for each in result.outcomes if each.passed is False]
        metrics = tuple(each.metric for each in failed)
        reasons = tuple(_first_line(reason_of(each)) for each in failed)
        signs = signs_of(result, run.record.spec.evaluators)
        signs_kept = frozenset(map(known.setdefault, signs, signs))
        failures.append(_Failure(result.position, metrics, signs_kept, reasons))
    found = list(_error_groups(errors))
    if failures:
        troubled = {each.position for each in chain(failures, errors)}
        found += _cause_groups(failures, _Passes(run, troubled))
    found.sort(key=lambda each: -len(each.members))
    if len(found) > _MOST_GROUPS:
        rest = [member for each in found[_MOST_GROUPS - 1 :] for member in each.members]
        found[_MOST_GROUPS - 1 :] = [_Found("Other failures, with many rare causes", rest)]
    return [_as_cause(each, run.summary.repeats) for each in found]


def _first_line(message: str) -> str:
    return message.strip()[:_CHARACTERS_COMPARED].partition("\n")[0]


def _as_error(result: Result) -> _Failure:
    """An error of the app has no metrics."""
    errored = [each for each in result.outcomes if each.state == "errored"]
    if result.sample.error is None:
        metrics, message = tuple(each.metric for each in errored), errored[0].reason or ""
    else:
        metrics, message = (), result.sample.error
    return _Failure(result.position, metrics, frozenset(), (_first_line(message),))


def _error_groups(errors: list[_Failure]) -> Iterator[_Found]:
    """Rare messages are joined by their first word, which is the type of the exception."""
    keys = [(each.metrics, error_wording(each.messages[0])) for each in errors]
    counts, least = Counter(keys), max(2, _SMALLEST_SHARE * len(errors))
    groups: dict[tuple[tuple[str, ...], str], list[_Failure]] = defaultdict(list)
    for error, (metrics, wording) in zip(errors, keys, strict=True):
        is_common = counts[metrics, wording] >= least
        groups[metrics, wording if is_common else wording.partition(" ")[0]].append(error)
    for (metrics, _), members in groups.items():
        opening = f"Error in {listed(metrics)}" if metrics else "App error"
        message = _shared_wording([each.messages[0] for each in members], fewest_words=1)
        yield _Found(_with_quote(opening, message), members)


def _shared_wording(messages: Sequence[str], fewest_words: int) -> str:
    """How all of them begin and end, with "…" where they differ."""
    if len(distinct := set(messages)) == 1:
        return messages[0]
    split = [_WORD_OR_QUOTE.findall(message) for message in distinct]
    start = _shared_start(split)
    end = _shared_start([words[len(start) :][::-1] for words in split])[::-1]
    return " ".join([*start, "…", *end]) if len(start) + len(end) >= fewest_words else ""


def _shared_start(texts: list[list[str]]) -> list[str]:
    same = takewhile(lambda words: len(set(words)) == 1, zip(*texts, strict=False))
    return [words[0] for words in same]


def _with_quote(opening: str, quote: str) -> str:
    return f"{opening}: {clip(quote, _CHARACTERS_QUOTED)}" if quote else opening


def _failing(members: list[_Failure], where: str = "", otherwise: str = "") -> _Found:
    """Of failures of the same metrics. It quotes only what all their reasons say."""
    by_metric = zip(*(each.messages for each in members), strict=True)
    shared = dict.fromkeys(_shared_wording(reasons, _PHRASE) for reasons in by_metric)
    quote = " ".join(filter(None, shared)) or otherwise
    return _Found(_with_quote(f"Fails {listed(members[0].metrics)}{where}", quote), members)


def _split(failures: list[_Failure], sign: Sign) -> tuple[list[_Failure], list[_Failure]]:
    having = [each for each in failures if sign in each.signs]
    return having, [each for each in failures if sign not in each.signs]


def _cause_groups(failures: list[_Failure], passes: _Passes) -> Iterator[_Found]:
    least = max(_SMALLEST_GROUP, _SMALLEST_SHARE * len(failures))
    for cause in _CAUSES:
        members, rest = _split(failures, cause)
        if members and passes.is_rare(cause, len(members), len(failures)):
            yield _with_symptom(cause, members, passes)
            failures = rest
    by_metrics: dict[tuple[str, ...], list[_Failure]] = defaultdict(list)
    for failure in failures:
        by_metrics[failure.metrics].append(failure)
    for left in by_metrics.values():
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
            yield _failing(left, "" if len(left) == total else " in other cases")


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
            return _failing(members, f" when the question mentions {_quoted([seed])}")
        case "column":
            return _failing(members, f" in cases {clip(seed.text, 80)}")
        case "symptom":
            return _with_symptom(seed, members, passes)
        case "answer":
            topic = _shared_topic(members, passes)
            return _failing(members, f" when the answer has words like {alike}{topic}")
        case "reason":
            return _failing(members, otherwise=f"the reasons have words like {alike}")
        case _:
            return _failing(members, otherwise=seed.text)


def _with_symptom(symptom: Sign, members: list[_Failure], passes: _Passes) -> _Found:
    """It names the metrics, so that a harmless symptom cannot hide a grave failure."""
    topic, metrics = _shared_topic(members, passes), ", ".join(_metrics_of(members))
    return _Found(f"{symptom.text}{topic}. Failing: {metrics}", members)


def _metrics_of(members: list[_Failure]) -> list[str]:
    counts = Counter(metric for each in members for metric in each.metrics)
    return [name for name, _ in counts.most_common()]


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
    return f" (most of the questions mention {_quoted(topics)})" if topics else ""


def _as_cause(found: _Found, repeats: int) -> Cause:
    members, counts = found.members, _counts(found.members)

    def typicality(failure: _Failure) -> float:
        return sum(map(counts.__getitem__, failure.signs)) / math.sqrt(1 + len(failure.signs))

    by_case = {each.position // repeats: each for each in members}
    typical = [each.position for each in nlargest(_TYPICAL, by_case.values(), key=typicality)]
    positions = sorted(each.position for each in members)
    return Cause(found.description, _metrics_of(members), typical, positions)
