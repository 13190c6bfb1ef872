"""For each question about one state, the prompts that decide it.

The decoder's time grows with the square of what it reads at once. So a long answer is read in
pieces, and a long source is searched for the parts that bear on the question.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from nilai.errors import JudgeError
from nilai.judge import metric_questions as metric
from nilai.judge.local import prompts
from nilai.judge.local.evidence import Evidence
from nilai.judge.local.models import Models
from nilai.judge.local.prompts import Prompt
from nilai.judge.protocol import Question
from nilai.text.claims import split_claims
from nilai.text.sentences import chunks, size
from nilai.values import as_text, plain

# Sizes are in bytes, of which about four make a token.
_LONGEST_SOURCE = 6_000
_LONGEST_STATE = 10_000
_LONGEST_QUESTION = 16_000
_LONGEST_PIECE = 1_200
_MOST_CLAIMS_IN_A_PIECE = 16


class Plan(NamedTuple):
    """A choice or a score has a prompt for each option. A yes or no may have one for each piece."""

    prompts: list[Prompt]
    pieces: Sequence[str] = ()
    is_partial: bool = False  # The decoder sees only an excerpt of the state.
    claim: str | None = None


class Planner:
    def __init__(self, state: Any, models: Models) -> None:
        self._state = plain(state)
        self._fields = self._state if isinstance(self._state, dict) else {}
        self._models = models
        self._evidence: dict[tuple[str, ...], Evidence] = {}
        self._excerpts: dict[tuple[Any, ...], str] = {}

    async def plan(self, question: Question) -> Plan:
        if self._fields.keys() >= {"question", "answer"}:
            if metric.asks(question, metric.IS_RELEVANT):
                return await self._by_piece(prompts.relevance, "answer")
            if metric.asks(question, metric.IS_MALICIOUS):
                return await self._by_piece(prompts.harm, "answer")
            if metric.asks(question, metric.IS_ACCURATE) and "reference" in self._fields:
                return await self._agreement()
            claim = metric.subject_of(question, metric.SUPPORTED)
            if claim is not None and "context" in self._fields:
                return await self._support(claim)
        key = metric.subject_of(question, metric.HELPS)
        if key is not None and self._fields.keys() >= {"question", key}:
            return await self._by_piece(prompts.relevance, key)
        return await self._open(question)

    @cached_property
    def sources(self) -> tuple[str, ...]:
        context = self._fields["context"]
        passages = map(as_text, context if isinstance(context, list) else [context])
        return tuple(dict.fromkeys(filter(str.strip, passages)))

    def evidence(self, passages: tuple[str, ...]) -> Evidence:
        if passages not in self._evidence:
            self._evidence[passages] = Evidence(passages, self._models)
        return self._evidence[passages]

    async def within(self, most: int, passages: tuple[str, ...], *queries: str) -> list[str]:
        """The passages, or an excerpt of them if they are longer than `most`."""
        if sum(map(size, passages)) <= most:
            return list(passages)
        key = most, passages, queries
        if key not in self._excerpts:
            self._excerpts[key] = await self.evidence(passages).excerpt(queries, most)
        return [self._excerpts[key]]

    def _text(self, key: str) -> str:
        return as_text(self._fields[key])

    async def _field(self, key: str, *queries: str) -> str:
        (text,) = await self.within(_LONGEST_SOURCE, (self._text(key),), *queries)
        return text

    async def _by_piece(self, prompt: Any, key: str) -> Plan:
        """One piece of a text is enough to make it harmful, or relevant."""
        pieces = chunks(self._text(key), _LONGEST_PIECE)
        question = await self._field("question", pieces[0])
        return Plan([prompt(question, piece) for piece in pieces], pieces)

    async def _agreement(self) -> Plan:
        whole = [self._text(key) for key in ("question", "answer", "reference")]
        question = await self._field("question", whole[2])
        answer = await self._field("answer", question, whole[2])
        reference = await self._field("reference", question, answer)
        is_partial = [answer, reference] != whole[1:]
        return Plan([prompts.agreement(question, answer, reference)], is_partial=is_partial)

    async def _support(self, claim: str) -> Plan:
        """The same words may stand in several places of an answer, and must hold in each."""
        planned = []
        for piece, place in self._places.get(claim) or [((claim,), 0)]:
            question = await self._field("question", *piece)
            sources = await self.within(_LONGEST_SOURCE, self.sources, question, *piece)
            # The prompt quotes each sentence, and a sentence must not close its own quotation.
            said = [sentence.replace('"', "'") for sentence in piece[: place + 1]]
            planned.append(prompts.support(sources, question, said))
        return Plan(planned, claim=claim)

    @cached_property
    def _places(self) -> dict[str, list[tuple[tuple[str, ...], int]]]:
        """For each claim of the answer: the pieces that hold it, and its place in them."""
        places = defaultdict(list)
        claims = [claim.text for claim in split_claims(self._text("answer"))]
        for piece in dict.fromkeys(_pieces(claims)):
            for place, claim in enumerate(piece):
                places[claim].append((piece, place))
        return places

    async def _open(self, question: Question) -> Plan:
        asked = _described(question.instructions)
        options = {name: _described(meaning) for name, meaning in question.options.items()}
        longest = max(size(f"{asked} {name} {meaning}") for name, meaning in options.items())
        if longest > _LONGEST_QUESTION:
            raise JudgeError(
                f"A question of {longest:,} bytes is too long for the local judge, which takes "
                f"{_LONGEST_QUESTION:,}. Move its documents into the state, or use another judge."
            )
        whole = prompts.state_text(self._state)
        state = whole
        if size(whole) > _LONGEST_STATE:
            meanings = [] if question.type != "choice" else map(" ".join, sorted(options.items()))
            state = await self._excerpt_of_state(asked, *meanings)
        if question.type == "choice":
            planned = prompts.choice(state, asked, options)
        elif question.type == "score":
            planned = prompts.score(state, asked, list(options.values()))
        else:
            planned = [prompts.boolean(state, asked, options["true"], options["false"])]
        return Plan(planned, is_partial=state != whole)

    async def _excerpt_of_state(self, *queries: str) -> str:
        """Short fields stay whole, and help to search the others."""
        short = {}
        if len(self._fields) * _LONGEST_PIECE <= _LONGEST_STATE:
            short = {key: self._text(key) for key in self._fields}
            short = {key: text for key, text in short.items() if size(text) <= _LONGEST_PIECE}
        long = {key: value for key, value in self._fields.items() if key not in short}
        text = prompts.state_text(long or self._state)
        (excerpt,) = await self.within(_LONGEST_SOURCE, (text,), *queries, *short.values())
        return f"{excerpt}\n{prompts.state_text(short)}".rstrip()


def _described(value: Any) -> str:
    return "" if value is None else prompts.state_text(plain(value))


def _pieces(claims: Sequence[str]) -> Iterator[tuple[str, ...]]:
    piece: list[str] = []
    for claim in claims:
        is_full = sum(map(size, piece)) + size(claim) > _LONGEST_PIECE
        if piece and (is_full or len(piece) == _MOST_CLAIMS_IN_A_PIECE):
            yield tuple(piece)
            piece = []
        piece.append(claim)
    if piece:
        yield tuple(piece)
