"""The decoder, ready to read prompts. It generates nothing."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.building import built, explaining_damage, read_config
from nilai.judge.local.catalog import DecoderModel
from nilai.judge.local.llama import DecoderConfig, build
from nilai.judge.local.prompts import Prompt
from nilai.judge.local.runtime import Floats, Precision, open_session
from nilai.judge.local.tree import Run, Tokens, batches, lay_out
from nilai.judge.local.vocabulary import Vocabulary


class Decoder:
    def __init__(self, entry: DecoderModel, precision: Precision) -> None:
        def write(weights: Path, folder: Path) -> None:
            build(
                weights, read_config(folder, entry.model, DecoderConfig), entry, precision, folder
            )

        folder = built(entry.model, precision, write)
        with explaining_damage(entry.model):
            self._config = read_config(folder, entry.model, DecoderConfig)
            self.vocabulary = Vocabulary(folder / "tokenizer.json", entry)
            self._words = np.load(folder / "words.npy", mmap_mode="r")
            self._session = open_session(folder / "graph.onnx", precision)
        heads = self._config.num_key_value_heads, 0, self._config.head_size
        self._no_memory = np.zeros((entry.layers, 2, *heads), np.float16)
        # Each kind of question opens with the same words, which a process reads only once.
        self._openings: dict[Tokens, NDArray[np.float16]] = {}

    def read(
        self, prompts: Sequence[Prompt], adapter: Mapping[str, Floats]
    ) -> Iterator[dict[int, Floats]]:
        """Each step reads one batch, and gives the last state of each prompt that ends in it."""
        root = Run()
        places: dict[Run, list[int]] = {}
        for place, end in enumerate(self.vocabulary.plant(root, prompts)):
            places.setdefault(end, []).append(place)
        for opening in root.children.values():
            opening.memory = self._openings.get(opening.tokens)
        for batch in batches(root):
            states = zip(batch, self._run(batch, adapter), strict=True)
            yield {place: state for run, state in states for place in places.get(run, ())}

    def _run(self, batch: Sequence[Run], adapter: Mapping[str, Floats]) -> Floats:
        """The last state of each run. The runs that others follow keep their memory."""
        earlier, feeds = lay_out(batch)
        past = np.concatenate([self._no_memory, *(run.memory for run in earlier)], axis=3)
        feeds |= {f"past.{layer}": memory for layer, memory in enumerate(past)}
        feeds["picks"] = np.array([rows[-1] for rows in feeds["rows"]])
        states, memory = self._session.run(None, {**feeds, **self._token_feeds(batch), **adapter})
        for run, rows in zip(batch, feeds["rows"], strict=True):
            if run.children:
                run.memory = memory.take(rows, axis=3)
                if run.start == 0:
                    self._openings[run.tokens] = run.memory
        return np.asarray(states)

    def _token_feeds(self, batch: Sequence[Run]) -> dict[str, NDArray[Any]]:
        tokens = np.concatenate([run.tokens for run in batch])
        positions = np.concatenate([run.start + np.arange(len(run.tokens)) for run in batch])
        cosines, sines = self._config.rotations(positions)
        is_adapted = [[run.is_adapted] for run in batch for _ in run.tokens]
        return {
            "words": self._words[tokens].astype(np.float32),
            "cosines": cosines,
            "sines": sines,
            "is_adapted": np.array(is_adapted, np.float32),
        }
