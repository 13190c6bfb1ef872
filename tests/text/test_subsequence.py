from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from nilai.text import subsequence
from nilai.text.subsequence import common_length, common_runs, common_start

words = st.lists(st.sampled_from("abcd"), max_size=25)


def length_by_the_table(first, second):
    row = [0] * (len(first) + 1)
    for word in second:
        above = list(row)
        for place, other in enumerate(first):
            row[place + 1] = above[place] + 1 if word == other else max(row[place], row[place + 1])
    return row[-1]


@given(words, words)
def test_the_length_is_that_of_the_usual_table(first, second):
    assert common_length(first, second) == length_by_the_table(first, second)


def test_blocks_give_the_same_length(monkeypatch):
    monkeypatch.setattr(subsequence, "_BLOCK", 3)
    first, second = "ongkos kirim ke bandung gratis", "gratis ongkir ke bogor dan bandung"
    assert common_length(first, second) == length_by_the_table(first, second)


@given(words, words)
def test_the_runs_are_a_longest_subsequence(first, second):
    runs = common_runs(first, second)
    assert sum(size for _, _, size in runs) == length_by_the_table(first, second)
    for left, right, size in runs:
        assert first[left : left + size] == second[right : right + size]
    for (left, right, size), (next_left, next_right, _) in pairwise(runs):
        assert left + size <= next_left and right + size <= next_right


def test_the_common_start_ends_at_a_difference_or_with_the_shorter():
    assert [common_start("bogor", other) for other in ("bojong", "bog", "")] == [2, 3, 0]
