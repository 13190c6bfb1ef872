"""One question about one text."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from nilai.judge.local import prompts
from nilai.judge.local.catalog import Model
from nilai.judge.local.evidence import Evidence
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Inference, Numbers, Reader
from nilai.judge.local.typed.state import Text
from nilai.judge.local.typed.wording import Instructions
from nilai.text.bounds import meets_bound
from nilai.text.sentences import size, split_sentences
from nilai.text.statements import has_negation
from nilai.text.words import terms

_MOST_BACKGROUND = 1000


class Inquiry:
    def __init__(self, reader: Reader, text: Text, instructions: Instructions, options: Sequence[str]) -> None:
        self.reader = reader
        self._as_written = text.prose
        self.text = text.compared(" ".join([instructions.ask, instructions.background, *sorted(options)]))
        self.ask = instructions.ask
        self.background = instructions.background
        self._long_background = Evidence([self.background]) if size(self.background) > _MOST_BACKGROUND else None
        self.reach = Reach.of(text.prose, " ".join([instructions.ask, *sorted(options)]))

    async def entails(self, model: Model, statements: Sequence[str], *, with_background: bool = True) -> Numbers:
        return (await self.infer(model, statements, with_background=with_background)).entails

    async def infer(self, model: Model, statements: Sequence[str], *, with_background: bool = True) -> Inference:
        """For each statement, the log-odds from the part of the text that is most in its favour."""
        lead = f"{self._background_that_applies}\n" if with_background and self.background else ""
        premises = await asyncio.gather(*(self.text.premises(self.reader, statement) for statement in statements))
        pairs = [
            (lead + piece, statement)
            for statement, pieces in zip(statements, premises, strict=True)
            for piece in pieces
        ]
        found = await self.reader.infer(model, pairs)
        ends = np.cumsum([0, *map(len, premises)])
        best = [start + found.entails[start:end].argmax() for start, end in pairwise(ends)]
        return Inference(found.entails[best], found.contradicts[best])

    def meets_bound(self) -> bool | None:
        """Is the one bound on which the question turns met? It is in the question, or in a rule of the same words."""
        asked = set(terms(self.ask))
        sentences = [self.ask, *(sentence.text for sentence in split_sentences(self._background_that_applies))]
        if any(map(has_negation, sentences)) or size(self._as_written) > _MOST_BACKGROUND:
            return None
        about_it = [sentence for sentence in sentences if len(asked & set(terms(sentence))) * 2 > len(asked)]
        found = [met for sentence in about_it if (met := meets_bound(self._as_written, sentence)) is not None]
        return found[0] if len(found) == 1 else None

    @property
    def may_prompt(self) -> bool:
        return self.reader.may_prompt(self.reach) and bool(self.text.prose)

    async def says_yes(self, question: str) -> float:
        text = await self.text.excerpt(self.reader, question)
        return await prompts.says_yes(self.reader, f'Text: "{text}" {self._background_that_applies}', question)

    async def picks(self, options: Sequence[str]) -> Numbers:
        text = await self.text.excerpt(self.reader, " ".join([self.ask, *options]))
        return await prompts.picks(self.reader, f'{self._background_that_applies} Text: "{text}"', self.ask, options)

    @cached_property
    def _background_that_applies(self) -> str:
        """Of a long policy, the sentences that are about this question and this text."""
        if self._long_background is None:
            return self.background
        topic = f"{self.ask} {self.text.prose[:_MOST_BACKGROUND]}"
        return self._long_background.quote(self._long_background.select(topic, _MOST_BACKGROUND))
