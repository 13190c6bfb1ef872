"""The longest common subsequence of two lists of words, by the bit-parallel method.

A row of the usual table is one integer. It has a bit for each word of the first list, which is 0
where the subsequence grows by one.
"""

from collections.abc import Hashable, Sequence

Words = Sequence[Hashable]

_BLOCK = 8192  # Longer lists are read a block at a time, so that memory stays small.


def common_length(first: Words, second: Words) -> int:
    length, carries = 0, [0] * len(second)
    for start in range(0, len(first), _BLOCK):
        block = first[start : start + _BLOCK]
        places, width = _places_of(block), len(block)
        row = ones = (1 << width) - 1
        for index, word in enumerate(second):
            matches = row & places.get(word, 0)
            total = row + matches + carries[index]
            carries[index] = total >> width
            row = (total | row ^ matches) & ones
        length += width - row.bit_count()
    return length


def common_runs(first: Words, second: Words) -> list[tuple[int, int, int]]:
    """Where each run of it starts in the two lists, and its length. Each pair takes one bit."""
    places, ones = _places_of(first), (1 << len(first)) - 1
    rows = [ones]
    for word in second:
        row = rows[-1]
        matches = row & places.get(word, 0)
        rows.append((row + matches | row ^ matches) & ones)
    runs: list[tuple[int, int, int]] = []
    left, right = len(first), len(second)
    while left and right:
        bit = 1 << left - 1
        if rows[right] & bit:
            left -= 1
        elif not rows[right - 1] & bit:
            right -= 1
        else:
            joins_next = runs and runs[-1][:2] == (left, right)
            size = runs.pop()[2] if joins_next else 0
            left, right = left - 1, right - 1
            runs.append((left, right, size + 1))
    return runs[::-1]


def common_start(first: Words, second: Words) -> int:
    """How many items are the same before the first that differs."""
    pairs = enumerate(zip(first, second, strict=False))
    differing = (place for place, (one, other) in pairs if one != other)
    return next(differing, min(len(first), len(second)))


def _places_of(words: Words) -> dict[Hashable, int]:
    places: dict[Hashable, int] = {}
    for place, word in enumerate(words):
        places[word] = places.get(word, 0) | 1 << place
    return places
