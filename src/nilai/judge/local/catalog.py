"""The models that the local judge uses, and how their files are fetched."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from nilai.errors import StopRun, describe
from nilai.values import clip, fingerprint

FILES = ("config.json", "tokenizer.json", "model.safetensors")


class Model(NamedTuple):
    """A hub id with its revision, or a folder."""

    source: str
    revision: str | None = None
    purpose: str = "entailment"

    @property
    def is_folder(self) -> bool:
        return self.revision is None and Path(self.source).is_dir()

    @property
    def version(self) -> str:
        """Changes when the weights do. A hub model with no pin stays at the revision that was first downloaded."""
        if not self.is_folder:
            return self.revision or "main"
        stats = [path.stat() for name in FILES if (path := Path(self.source, name)).exists()]
        return fingerprint([(stat.st_size, stat.st_mtime_ns) for stat in stats])


SMALL = Model("MoritzLaurer/deberta-v3-base-zeroshot-v2.0", "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8", "English")
LARGE = Model(
    "MoritzLaurer/deberta-v3-large-zeroshot-v2.0", "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2", "English, close calls"
)
MULTILINGUAL = Model(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    "other languages",
)
RANKER = Model("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825", "relevance")
EMBEDDER = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "similarity",
)
MODELS = (SMALL, LARGE, MULTILINGUAL, RANKER, EMBEDDER)


def fetch(model: Model, *, afresh: bool = False) -> dict[str, Path]:
    """Each of the model's files. The hub is contacted only for one that is not in its cache."""
    if model.is_folder:
        paths = {name: Path(model.source, name) for name in FILES}
        if missing := [name for name, path in paths.items() if not path.is_file()]:
            raise StopRun(f"The model folder {model.source} has no {missing[0]}. It needs {', '.join(FILES)}.")
        return paths

    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    constants.HF_HUB_DISABLE_TELEMETRY = True  # The user's app may have imported the client already.
    try:
        cached = {name: try_to_load_from_cache(model.source, name, revision=model.revision) for name in FILES}
        paths = {name: Path(path) for name, path in cached.items() if isinstance(path, str) and not afresh}
        if len(paths) < len(FILES):
            print(f"Downloading {model.source} ({model.purpose}), once.", file=sys.stderr)
        for name in FILES:
            if name not in paths:
                paths[name] = Path(hf_hub_download(model.source, name, revision=model.revision, force_download=afresh))
    except Exception as error:  # The client raises its own errors, its HTTP library's and the system's.
        raise StopRun(
            f"Cannot download the model {model.source} ({clip(describe(error), 200)}). Check the name and the "
            "connection, or run `nilai judge:pull` on a connected machine and copy its model cache."
        ) from error
    return paths
