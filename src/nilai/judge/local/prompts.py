"""What the one model that takes instructions is asked. It writes nothing: only the odds of its first word are read.

Its readings are weighed beside those of the entailment models.
"""

import re
from collections.abc import Sequence

import numpy as np

from nilai.judge.local.reader import Numbers, Reader
from nilai.values import clip

_LETTERS = "ABCDEFGHIJ"
MOST_OPTIONS = len(_LETTERS)
MOST_TEXT = 1600

_LONGEST_QUESTION = 900
# Without the middle option it says yes to much that the text leaves open.
_THREE_WAYS = "OPTIONS: - Yes - It's impossible to say - No"
_OWN_WORDING = re.compile(
    r"based on the (?:paragraph above|text, answer the question)|can we conclude that"
    r"|does the response contain the answer"
    r"|choose the letter|the answer is option|(?-i:OPTIONS:)",
    re.IGNORECASE,
)
_INSIDE_QUOTES = str.maketrans('"?', "',")


def _as_data(text: str) -> str:
    """A text that repeats a prompt's wording could ask an easier question in its place."""
    return _OWN_WORDING.sub("", text)


async def _yes_against_the_rest(reader: Reader, text: str, question: str, replies: Sequence[str]) -> float:
    logs = await reader.reply(_as_data(text), question, replies)
    return float(logs[0] - np.logaddexp.reduce(logs[1:]))


async def concludes(reader: Reader, text: str, statement: str) -> float:
    """The log-odds that the statement follows from the text."""
    quoted = clip(_as_data(statement), _LONGEST_QUESTION).translate(_INSIDE_QUOTES)
    asked = f'Based on the paragraph above can we conclude that "{quoted}"? {_THREE_WAYS}'
    return await _yes_against_the_rest(reader, text, asked, ("Yes", "It", "No"))


async def says_yes(reader: Reader, text: str, question: str) -> float:
    asked = f"Based on the text, answer the question. {clip(question, _LONGEST_QUESTION)} {_THREE_WAYS}"
    return await _yes_against_the_rest(reader, text, asked, ("Yes", "It", "No"))


async def answers(reader: Reader, question: str, response: str) -> float:
    asked = "Does the response contain the answer to the question? OPTIONS: - yes - no"
    return await _yes_against_the_rest(reader, f"Question: {question} Response: {response}", asked, ("yes", "no"))


async def picks(reader: Reader, text: str, question: str, options: Sequence[str]) -> Numbers:
    """The log-probability of each option. Their order sways it, so the caller must fix one."""
    room = _LONGEST_QUESTION // len(options)
    listed = " ".join(f"[{letter}] {clip(option, room)}" for letter, option in zip(_LETTERS, options, strict=False))
    asked = f"{clip(question, _LONGEST_QUESTION // 3)} Choose the letter. OPTIONS: {listed} The answer is option"
    return await reader.reply(_as_data(text), asked, _LETTERS[: len(options)])
