"""Gives each case an id that is the same in every run, so that runs can be paired."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from itertools import count

import msgspec

from nilai.errors import InputError
from nilai.records import ABSENT, Case
from nilai.values import encode, fingerprint


def with_ids(cases: Iterable[Case], source: str) -> Iterator[Case]:
    """A missing id comes from the input and its occurrence number. A repeated id is refused."""
    # Digests as numbers, since a million ids as text would outweigh the rest of a run.
    occurrences: dict[int, int] = {}
    for number, case in enumerate(cases, 1):
        if case.id is None:
            digest = _digest(b"" if case.input is ABSENT else encode(case.input, sort_keys=True))
            occurrence = occurrences[digest] = occurrences.get(digest, 0) + 1
            ending = f"-{occurrence}" if occurrence > 1 else ""
            yield msgspec.structs.replace(case, id=f"{digest:015x}{ending}")
            continue
        first = occurrences.setdefault(~_digest(encode(case.id)), number)
        if first != number:
            raise InputError(
                f"Duplicate testCaseId {case.id!r} in {source}: cases {first} and {number} both "
                "have it. Give each case its own id, or leave ids out."
            )
        yield case


def _digest(data: bytes) -> int:
    return int.from_bytes(blake2b(data, digest_size=8).digest()) >> 4


def free_id(wanted: str, is_taken: Callable[[str], bool]) -> str:
    candidates = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
    return next(candidate for candidate in candidates if not is_taken(candidate))


def identified(given: list[Case], known: dict[str, Case], name: str) -> list[Case]:
    """A row with no id is the next example that has its input, or else gets an id from it."""
    cases = list(with_ids(given, name))
    taken = {case.id for case in given if case.id is not None}
    by_input: dict[str, deque[str]] = defaultdict(deque)
    if len(taken) < len(given):
        for case_id, example in known.items():
            if case_id not in taken:
                by_input[fingerprint(example.input)].append(case_id)
    unmatched = []
    for row, case in zip(given, cases, strict=True):
        if row.id is None and by_input and (same := by_input.get(fingerprint(case.input))):
            case_id = same.popleft()
            taken.add(case_id)
            case.id = case_id
        elif row.id is None:
            unmatched.append(case)
    # Such an id may belong to an example whose input has been edited since, which must stay.
    taken.update(known)
    for case in unmatched:
        case.id = free_id(str(case.id), taken.__contains__)
        taken.add(case.id)
    return cases
