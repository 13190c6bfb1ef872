"""An answer as the claims that it makes."""

from typing import NamedTuple

from nilai.metrics.exchange import Exchange
from nilai.text.sentences import split_sentences


class Claim(NamedTuple):
    """`text` stands on its own. `start` and `end` are its place in the output's text."""

    text: str
    start: int
    end: int


def split_claims(exchange: Exchange) -> list[Claim]:
    return [Claim(*sentence) for sentence in split_sentences(exchange.aligned_answer)]
