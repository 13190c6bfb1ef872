"""The models that the local judge uses, and how their files are fetched."""

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from nilai.errors import StopRun, describe
from nilai.judge.local.runtime import Precision, best_precision
from nilai.values import clip, fingerprint

FILES = ("config.json", "tokenizer.json", "model.safetensors")
_GRAPH_VERSION = 3  # Raise it whenever the built files change.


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
PROMPTED = Model("google/flan-t5-large", "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a", "English, close calls")
RANKER = Model("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825", "relevance")
EMBEDDER = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "similarity",
)
MODELS = (SMALL, LARGE, PROMPTED, MULTILINGUAL, RANKER, EMBEDDER)


def built_folder(model: Model, precision: Precision) -> Path:
    """Beside the hub's own cache, so that copying or caching that one folder takes both."""
    hub_home = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    root = Path(os.environ.get("NILAI_MODEL_CACHE") or Path(hub_home, "nilai")).expanduser()
    key = fingerprint([model.source, model.version, _GRAPH_VERSION], size=6)
    return root / f"{Path(model.source).name}-{precision}-{key}"


def is_downloaded(model: Model) -> bool:
    """Would it load with no connection?"""
    return built_folder(model, best_precision()).is_dir() or len(_cached_files(model)) == len(FILES)


def _hub() -> Any:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub.constants

    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True  # The user's app may have imported it already.
    return huggingface_hub


def _cached_files(model: Model) -> dict[str, Path]:
    found = {name: _hub().try_to_load_from_cache(model.source, name, revision=model.revision) for name in FILES}
    return {name: Path(path) for name, path in found.items() if isinstance(path, str)}


def fetch(model: Model, *, afresh: bool = False) -> dict[str, Path]:
    """Each of the model's files. The hub is contacted only for one that is not in its cache."""
    if model.is_folder:
        paths = {name: Path(model.source, name) for name in FILES}
        if missing := [name for name, path in paths.items() if not path.is_file()]:
            raise StopRun(f"The model folder {model.source} has no {missing[0]}. It needs {', '.join(FILES)}.")
        return paths

    try:
        paths = {} if afresh else _cached_files(model)
        if len(paths) < len(FILES):
            print(f"Downloading {model.source} ({model.purpose}), once.", file=sys.stderr)
        for name in FILES:
            if name not in paths:
                paths[name] = Path(
                    _hub().hf_hub_download(model.source, name, revision=model.revision, force_download=afresh)
                )
    except Exception as error:  # The client raises its own errors, its HTTP library's and the system's.
        raise StopRun(
            f"Cannot download the model {model.source} ({clip(describe(error), 200)}). Check the name and the "
            "connection, or run `nilai judge:pull` on a connected machine and copy its model cache."
        ) from error
    return paths
