"""The local judge's face. Importing it loads no model."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nilai.blocking import in_thread
from nilai.errors import UsageError
from nilai.judge.local.catalog import DECODER, EMBEDDER, Model, weights_version
from nilai.judge.local.runtime import Floats, Precision, best_precision
from nilai.judge.protocol import Answer, Judge, Question
from nilai.values import fingerprint

if TYPE_CHECKING:
    from nilai.judge.local.answering import Inquiry
    from nilai.judge.local.models import Models

# Raise it with each change to the code that can change an answer. Users' caches and baselines
# then count as another judge's.
METHOD_VERSION = 5


class LocalJudge(Judge):
    """`model` is a hub id or a folder of an entailment model, which then judges support."""

    is_local = True

    def __init__(self, model: str | None = None, *, precision: Precision | None = None) -> None:
        self.model = None if model is None else _named_model(model)
        self.precision = precision or best_precision()
        revisions = [each.version for each in self.models]
        weights = fingerprint([revisions, weights_version()], size=4)
        name = "local" if model is None else f"local:{model}"
        self.identity = f"{name}@{METHOD_VERSION}-{weights}-{self.precision}"

    @property
    def models(self) -> tuple[Model, ...]:
        """All that it may come to need."""
        return DECODER.model, EMBEDDER, *([self.model] if self.model else [])

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        # No usage is reported: that is the count of what is paid for, which budgets hold a run to.
        answers = await (await self.inquiry(state)).answers(questions)
        for answer in answers.values():
            answer.calibrated = self.model is None
        return answers

    async def inquiry(self, state: Any) -> "Inquiry":
        models = await in_thread(lambda: self._loaded)
        from nilai.judge.local.answering import Inquiry

        return Inquiry(state, models, self.model)

    def count_tokens(self, text: str) -> int:
        return len(self._loaded.decoder().vocabulary.encode(text))

    def load(self) -> None:
        for model in reversed(self.models):
            self._loaded.load(model)

    @cached_property
    def _loaded(self) -> "Models":
        from nilai.judge.local.models import Models

        return Models(self.precision)


def _named_model(name: str) -> Model:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return Model(str(folder.resolve()))
    if not name or name.startswith((".", "~")) or folder.is_absolute() or len(folder.parts) > 2:
        raise UsageError(
            f"The judge local:{name} names no folder. "
            "Give a model's folder, or a hub id (OWNER/NAME)."
        )
    return Model(name)


async def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text, in one space for about 50 languages."""
    from nilai.judge.local.models import Models

    return await Models(best_precision()).embed(texts)
