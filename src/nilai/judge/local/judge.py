"""The local judge's face. Importing it loads neither a model nor a numeric library."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from nilai.blocking import in_thread
from nilai.errors import UsageError
from nilai.judge.local.catalog import EMBEDDER, LARGE, MODELS, PROMPTED, RANKER, SMALL, Model
from nilai.judge.local.runtime import Precision, best_precision
from nilai.judge.protocol import Answer, Judge, Question
from nilai.values import fingerprint

if TYPE_CHECKING:
    from nilai.judge.local.reader import Numbers, Reader
    from nilai.judge.local.worker import Worker

Value = TypeVar("Value")


class LocalJudge(Judge):
    """`model` is a hub id or a folder of an entailment model, to use in place of the judge's own."""

    is_local = True

    def __init__(self, model: str | None = None, *, precision: Precision | None = None) -> None:
        self.model = None if model is None else _named_model(model)
        self._precision = precision
        # Any change to the method or its coefficients must miss the cache of answers.
        package = Path(__file__).parent
        sources = sorted([*package.rglob("*.py"), *package.glob("*.json"), *package.parents[1].glob("text/*.py")])
        method = [path.read_text(encoding="utf-8") for path in sources]
        version = fingerprint([method, MODELS, precision, self.model and self.model.version], size=6)
        self.identity = f"local{'' if model is None else f':{model}'}@{version}"

    @property
    def models(self) -> tuple[Model, ...]:
        """All that it may come to need."""
        return MODELS if self.model is None else (self.model, RANKER, EMBEDDER)

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        async def answer_on(reader: "Reader") -> dict[str, Answer]:
            from nilai.judge.local.methods import answer_all

            return await answer_all(reader, state, questions)

        # No usage is reported: it is the count of what is paid for, and --max-tokens stops a run by it.
        answers = await self.read(answer_on)
        for answer in answers.values():
            answer.calibrated = self.model is None  # The coefficients were fitted to the judge's own models.
        return answers

    def count_tokens(self, text: str) -> int:
        encoder = _start_worker().encoder(self.model or SMALL, self._precision or best_precision())
        return encoder.count_tokens(text)

    def load(self) -> None:
        for model in (SMALL, LARGE, PROMPTED) if self.model is None else (self.model,):
            _start_worker().encoder(model, self._precision or best_precision())

    async def read(self, method: Callable[["Reader"], Awaitable[Value]]) -> Value:
        """Run `method` on the models' thread."""
        worker = await in_thread(_start_worker)

        async def work() -> Value:
            from nilai.judge.local.heads import fitted_heads
            from nilai.judge.local.reader import Reader

            reader = Reader(worker, self._precision or best_precision(), fitted_heads(), self.model)
            return await method(reader)

        return await worker.submit(work())


def _start_worker() -> "Worker":
    from nilai.judge.local.worker import shared_worker

    return shared_worker()


def _named_model(name: str) -> Model:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return Model(str(folder.resolve()))
    if not name or name.startswith((".", "~")) or folder.is_absolute() or len(folder.parts) > 2:
        raise UsageError(f"The judge local:{name} names no folder. Give a model's folder, or a hub id (OWNER/NAME).")
    return Model(name)


async def embed(texts: Sequence[str]) -> "Numbers":
    """A unit vector for each text, in one space for about 50 languages. A long text is read whole, in pieces."""
    return await LocalJudge().read(lambda reader: reader.embed(texts))
