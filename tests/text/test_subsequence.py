from functools import cache
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from nilai.text.subsequence import common_length, common_places, common_start

texts = st.text("abcd", max_size=70)


@cache
def by_definition(first, second):
    if not first or not second:
        return 0
    if first[0] == second[0]:
        return 1 + by_definition(first[1:], second[1:])
    return max(by_definition(first[1:], second), by_definition(first, second[1:]))


@given(texts, texts)
def test_the_common_subsequence_is_the_longest(first, second):
    places = common_places(first, second)
    assert len(places) == common_length(first, second) == by_definition(first, second)
    assert all(first[a] == second[b] for a, b in places)
    assert all(a < c and b < d for (a, b), (c, d) in pairwise(places))


@given(texts, texts)
def test_the_common_start_ends_at_the_first_difference(first, second):
    shared = [size for size in range(len(first) + 1) if second.startswith(first[:size])]
    assert common_start(first, second) == max(shared)
