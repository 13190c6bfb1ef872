"""Fills a run's sheet, in one pass over its stored results."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import filterfalse
from typing import Any

import msgspec
from msgspec import Raw, Struct

from nilai.records import Sample
from nilai.results.sheet import (
    ERRORED,
    FAILED,
    LACKING,
    OTHER_GROUPS,
    PASSED,
    SCORED,
    SKIPPED,
    Digests,
    Integers,
    Scores,
    Sheet,
    identifying,
    stored_sheet,
)
from nilai.run_records import EvaluatorInfo, RunRecord
from nilai.store.database import Store
from nilai.store.result_lists import finished_pages
from nilai.tracing.masking import Masker
from nilai.values import as_text, clip, encode, fingerprint

_MOST_GROUPS = 1000
_LONGEST_NAME = 300
_MOST_LABELS = 20
_MOST_SKIP_REASONS = 3
# The end of an id that was made from an input and its occurrence number.
_OCCURRENCE = re.compile(r"(?<=[0-9a-f]{15})-\d+$")


class _Sample(Struct, rename="camel", gc=False):
    """Only as much of a stored sample is decoded as the sheet needs."""

    case_id: str
    input: Raw = Raw()
    reference: Raw = Raw()
    context: Raw = Raw()
    output: Raw = Raw()
    error: Raw = Raw()
    tags: list[str] = []
    metadata: dict[str, Any] = {}


class _Outcome(Struct, rename="camel", gc=False):
    evaluator: str
    state: str
    value: bool | float | str | None = None
    passed: bool | None = None
    reason: Raw = Raw(b'""')
    score_id: str = ""
    uncertain: bool = False
    escalated: bool = False


_decode_sample = msgspec.json.Decoder(_Sample).decode
_decode_outcomes = msgspec.json.Decoder(list[_Outcome]).decode
_VERDICTS = {None: SCORED, False: FAILED, True: PASSED}


def sheet_of(store: Store, record: RunRecord) -> Sheet:
    return stored_sheet(store, record) or read_sheet(store, record)


def read_sheet(store: Store, record: RunRecord) -> Sheet:
    """One pass over the stored results."""
    latency, cost = (Scores(_spending_info(name), is_quantity=True) for name in ("latency", "cost"))
    sheet = Sheet(array("q"), bytearray(), bytearray(), Digests(), {}, {}, latency, cost)
    metrics = _Metrics(record.spec.evaluators)
    for page in finished_pages(store, record.id):
        positions, errored, seconds, costs, outcomes, texts = zip(*page, strict=True)
        samples = list(map(_decode_sample, _as_stored_today(texts, store.masker.built_in)))
        unanswered = [bool(sample.error) for sample in samples]
        metrics.add(list(map(_decode_outcomes, outcomes)))
        _add_digests(sheet.digests, samples)
        _add_groups(sheet.groups, samples, len(sheet))
        _add_amounts(latency, seconds, unanswered)
        _add_amounts(cost, costs, unanswered)
        sheet.positions.extend(positions)
        sheet.errored.extend(errored)
        sheet.unanswered.extend(unanswered)
    sheet.metrics = dict(metrics.finished(sheet.errored))
    _find_copies(sheet, record)
    return sheet


def _as_stored_today(texts: Sequence[str], masker: Masker) -> Sequence[str]:
    """The first release left secrets in cases, which must pair with their masked copies."""
    if masker.is_clean("".join(texts).encode()):
        return texts
    samples = (msgspec.json.decode(text, type=Sample) for text in texts)
    return [encode(masker.case(sample)).decode() for sample in samples]


def _spending_info(name: str) -> EvaluatorInfo:
    return EvaluatorInfo(name, "", direction="lower")


def _add_amounts(
    scores: Scores, amounts: Sequence[float | None], unanswered: Sequence[bool]
) -> None:
    for amount, has_error in zip(amounts, unanswered, strict=True):
        if amount is None:
            scores.states.append(ERRORED if has_error else LACKING)
            scores.values.append(math.nan)
        else:
            scores.states.append(SCORED)
            scores.values.append(amount)
    scores.uncertain = scores.escalated = bytearray(len(scores.states))


def _digests(values: Sequence[Any]) -> bytes:
    absent = bytes(8)
    return b"".join([blake2b(each, digest_size=8).digest() if each else absent for each in values])


def _in_any_order(value: Raw) -> bytes:
    """The same for objects whose keys differ only in order."""
    text = bytes(value)
    return encode(msgspec.json.decode(text), sort_keys=True) if text[-1:] in (b"}", b"]") else text


def _add_digests(digests: Digests, samples: Sequence[_Sample]) -> None:
    ids = [sample.case_id for sample in samples]
    names = [_OCCURRENCE.sub("", each) if "-" in each else each for each in ids]
    of_ids = _digests([each.encode() for each in ids])
    digests.id += of_ids
    digests.name += of_ids if names == ids else _digests([each.encode() for each in names])
    digests.input += _digests([_in_any_order(sample.input) for sample in samples])
    digests.reference += _digests([_in_any_order(sample.reference) for sample in samples])
    digests.context += _digests([sample.context for sample in samples])
    digests.output += _digests([sample.output for sample in samples])
    metadata = [sample.metadata for sample in samples]
    digests.metadata += _digests([each and encode(each, sort_keys=True) for each in metadata])


def positions_like(sheet: Sheet, samples: Iterable[str]) -> list[int]:
    """Those whose case has the id or the input of one of these samples, given as JSON."""
    import numpy as np

    wanted = Digests()
    for text in samples:
        _add_digests(wanted, [_decode_sample(text)])
    is_like = np.zeros(len(sheet), bool)
    for own, theirs in ((sheet.digests.id, wanted.id), (sheet.digests.input, wanted.input)):
        is_like |= np.isin(np.frombuffer(own, np.uint64), np.frombuffer(theirs, np.uint64))
    positions: list[int] = np.asarray(sheet.positions)[is_like].tolist()
    return positions


def _add_groups(
    groups: dict[str, dict[str, Integers]], samples: Sequence[_Sample], start: int
) -> None:
    for row, sample in enumerate(samples, start):
        for key, value in _columns(sample).items():
            for name in group_names(value):
                members = groups.setdefault(key, {})
                has_room = name in members or len(members) < _MOST_GROUPS
                rows = members.setdefault(name if has_room else OTHER_GROUPS, array("I"))
                if not rows or rows[-1] != row:
                    rows.append(row)


def _columns(sample: _Sample) -> dict[str, Any]:
    return sample.metadata | {"tag": sample.tags} if sample.tags else sample.metadata


def find_value(store: Store, run_id: str, key: str, name: str) -> Iterator[int]:
    """The positions with a value that is too rare to have a group of its own in the sheet."""
    for page in finished_pages(store, run_id):
        for position, *_, text in page:
            if name in group_names(_columns(_decode_sample(text)).get(key)):
                yield position


def group_names(value: Any) -> list[str]:
    """A case with a list of values is in the group of each."""
    items = value if isinstance(value, list) else [value]
    return [_short(as_text(item)) for item in items if item not in (None, "")]


def _short(text: str) -> str:
    if len(text) <= _LONGEST_NAME:
        return text
    return f"{clip(text, _LONGEST_NAME)} ({fingerprint(text, size=3)})"


def _find_copies(sheet: Sheet, record: RunRecord) -> None:
    digests = sheet.digests
    ids = array("Q", digests.id)
    sheet.cases = ids if record.spec.repeats > 1 else None
    columns = [array("Q", each) for each in identifying(digests, record.spec.calls_app)]
    keys = array("q", map(hash, zip(*columns, strict=True)))
    if sheet.cases:  # The first repeat speaks for its case.
        firsts: dict[int, int] = {}
        keys = array("q", map(firsts.setdefault, ids, keys))
    if len(set(keys)) < len(set(ids) if sheet.cases else keys):
        sheet.originals = keys


class _Metrics:
    """Collects each named score of each evaluator. Skips and errors are under the empty name."""

    def __init__(self, evaluators: Sequence[EvaluatorInfo]) -> None:
        self._infos = {info.name: info for info in evaluators}
        self._columns = {(name, ""): Scores(info) for name, info in self._infos.items()}
        self._labels: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._boolean_rows: dict[tuple[str, str], Integers] = defaultdict(lambda: array("I"))
        self._skip_reasons: dict[str, Counter[str]] = defaultdict(Counter)
        self._rows = 0

    def add(self, page: Sequence[list[_Outcome]]) -> None:
        start = self._rows
        self._rows += len(page)
        for scores in self._columns.values():
            scores.grow(self._rows)
        for row, outcomes in enumerate(page, start):
            for outcome in outcomes:
                self._add(row, outcome)

    def _add(self, row: int, outcome: _Outcome) -> None:
        evaluator, value = outcome.evaluator, outcome.value
        if outcome.state != "scored":
            is_skipped = outcome.state == "skipped"
            self._column(evaluator, "").states[row] = SKIPPED if is_skipped else ERRORED
            if is_skipped and (reason := msgspec.json.decode(outcome.reason)):
                self._skip_reasons[evaluator][_short(reason)] += 1
            return
        key = (evaluator, outcome.score_id)
        scores = self._columns.get(key) or self._column(*key)
        scores.states[row] = _VERDICTS[outcome.passed]
        if outcome.uncertain or outcome.escalated:
            scores.uncertain[row], scores.escalated[row] = outcome.uncertain, outcome.escalated
        if isinstance(value, str):
            self._labels[key][_short(value)] += 1
        elif value is not None:
            scores.values[row] = value
            if isinstance(value, bool):
                self._boolean_rows[key].append(row)

    def _column(self, evaluator: str, score_id: str) -> Scores:
        if (evaluator, score_id) not in self._columns:
            info = self._infos.setdefault(evaluator, EvaluatorInfo(evaluator, ""))
            self._columns[evaluator, score_id] = Scores(info)
            self._columns[evaluator, score_id].grow(self._rows)
        return self._columns[evaluator, score_id]

    def finished(self, errored: bytearray) -> Iterator[tuple[str, Scores]]:
        """An evaluator that scored nothing is one metric. Rows of mixed kinds join `errored`."""
        for evaluator in list(self._infos):
            unnamed = bytes(self._column(evaluator, "").states)
            keys = sorted(key for key in self._columns if key[0] == evaluator)
            scored = [key for key in keys if max(self._columns[key].states, default=0) >= SCORED]
            for key in scored or [(evaluator, "")]:
                scores = self._columns[key]
                if key[1]:
                    _add_unscored(scores, unnamed)
                scores.labels = _commonest(self._labels[key], _MOST_LABELS)
                scores.skip_reasons = _commonest(self._skip_reasons[evaluator], _MOST_SKIP_REASONS)
                _settle_kind(scores, self._boolean_rows[key], errored)
                yield f"{evaluator}/{key[1]}" if key[1] else evaluator, scores


def _add_unscored(scores: Scores, unnamed: bytes) -> None:
    """An evaluator's skips and errors count against each of its named scores."""
    for row, state in enumerate(unnamed):
        if state in (SKIPPED, ERRORED) and not scores.states[row]:
            scores.states[row] = state


def _commonest(counts: Counter[str], most: int) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:most])


def _settle_kind(scores: Scores, boolean_rows: Integers, errored: bytearray) -> None:
    """Text is no number, and True and False are numbers only on a scale from 0 to 1."""
    info, states = scores.info, scores.states
    numbers = set(filterfalse(math.isnan, scores.values))
    has_other_scale = bool(boolean_rows) and not all(0 <= number <= 1 for number in numbers)
    if has_other_scale:
        for row in boolean_rows:
            scores.values[row] = math.nan
    if has_other_scale or (numbers and scores.labels):
        scores.labels = {}
        for row, value in enumerate(scores.values):
            if states[row] >= SCORED and math.isnan(value):
                states[row], errored[row] = ERRORED, True
                scores.mixed += 1
    if info.is_spending or numbers <= {0, 1}:
        scores.is_quantity = info.is_spending
    elif info.threshold is None:
        scores.is_quantity = info.direction == "lower" and max(states) < FAILED
    else:
        scores.is_quantity = info.threshold > 1
