"""One question about one text."""

import asyncio
from collections.abc import Sequence

import numpy as np

from nilai.judge.local.catalog import Model
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Numbers, Reader
from nilai.judge.local.typed.state import Text
from nilai.judge.local.typed.wording import Instructions


class Inquiry:
    def __init__(self, reader: Reader, text: Text, instructions: Instructions, options: Sequence[str]) -> None:
        self.reader = reader
        self.text = text
        self.ask = instructions.ask
        self.background = instructions.background
        self.reach = Reach.of(text.prose, " ".join([instructions.ask, *sorted(options)]))

    async def entails(self, model: Model, statements: Sequence[str], *, with_background: bool = True) -> Numbers:
        """For each statement, the log-odds from the part of the text that is most in its favour."""
        lead = f"{self.background}\n" if with_background and self.background else ""
        premises = await asyncio.gather(*(self.text.premises(self.reader, statement) for statement in statements))
        pairs = [
            (lead + piece, statement)
            for statement, pieces in zip(statements, premises, strict=True)
            for piece in pieces
        ]
        found = (await self.reader.infer(model, pairs)).entails
        return np.maximum.reduceat(found, np.cumsum([0, *map(len, premises[:-1])]))
