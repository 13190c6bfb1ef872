"""What two sequences share: their start, and their longest common subsequence.

That is found by Hyyrö's method, in which one integer holds a whole row of the usual table.
"""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import compress, count
from operator import ne


def common_start(first: Sequence[Hashable], second: Sequence[Hashable]) -> int:
    differences = compress(count(), map(ne, first, second))
    return next(differences, min(len(first), len(second)))


def common_length(first: Sequence[Hashable], second: Sequence[Hashable]) -> int:
    [last] = deque(_rows(first, second), maxlen=1)
    return len(first) - last.bit_count()


def common_places(first: Sequence[Hashable], second: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Where each of its items is in the two. This takes a bit of memory for each pair of items."""
    rows = list(_rows(first, second))
    places = []
    across, down = len(first) - 1, len(second) - 1
    while across >= 0 and down >= 0:
        if rows[down + 1] >> across & 1:
            across -= 1
            continue
        if rows[down] >> across & 1:
            places.append((across, down))
            across -= 1
        down -= 1
    return places[::-1]


def _rows(first: Sequence[Hashable], second: Sequence[Hashable]) -> Iterator[int]:
    """For each start of `second`, a row with a 0 where an item of `first` adds to the length."""
    places = dict.fromkeys(second, 0)
    for place, item in enumerate(first):
        if item in places:
            places[item] |= 1 << place
    row = ones = (1 << len(first)) - 1
    yield row
    for item in second:
        matched = row & places[item]
        row = ((row + matched) | (row ^ matched)) & ones
        yield row
