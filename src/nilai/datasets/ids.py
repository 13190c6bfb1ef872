"""Gives each case an id that is the same in every run, so that runs can be paired."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

import msgspec

from nilai.errors import InputError
from nilai.records import ABSENT, Case
from nilai.values import encode


def with_ids(cases: Iterable[Case], source: str) -> Iterator[Case]:
    """A missing id comes from the input and its occurrence number. A repeated id is refused."""
    # Digests as numbers, since a million ids as text would outweigh the rest of a run.
    occurrences: dict[int, int] = {}
    for number, case in enumerate(cases, 1):
        if case.id is None:
            digest = _digest(b"" if case.input is ABSENT else encode(case.input, sort_keys=True))
            occurrence = occurrences[digest] = occurrences.get(digest, 0) + 1
            yield msgspec.structs.replace(
                case, id=f"{digest:015x}" + (f"-{occurrence}" if occurrence > 1 else "")
            )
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
