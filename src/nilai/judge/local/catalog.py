"""The models that the local judge uses, and how their files are fetched."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from nilai.errors import StopRun, describe
from nilai.judge.local.runtime import Precision, best_precision
from nilai.values import clip, fingerprint

WEIGHTS = Path(__file__).parent / "weights"
_GRAPH_VERSION = 4  # Raise it whenever the built files change.


class Model(NamedTuple):
    """A hub id with its revision, or a folder."""

    source: str
    revision: str | None = None
    purpose: str = "entailment"
    weights: str = "model.safetensors"

    @property
    def files(self) -> tuple[str, ...]:
        return "config.json", "tokenizer.json", self.weights

    @property
    def is_folder(self) -> bool:
        return self.revision is None and Path(self.source).is_dir()

    @property
    def version(self) -> str:
        """Changes when the weights do. A hub model with no pin stays as it was first downloaded."""
        if not self.is_folder:
            return self.revision or "main"
        paths = [Path(self.source, name) for name in self.files]
        stats = [path.stat() for path in paths if path.exists()]
        return fingerprint([(stat.st_size, stat.st_mtime_ns) for stat in stats])


class DecoderModel(NamedTuple):
    """A chat model, of which only the lower `layers` are run."""

    model: Model
    layers: int
    adapted_from: int  # The first layer that the adapters change.
    system_opening: str  # Its chat template, before and after the system message.
    user_opening: str


DECODER = DecoderModel(
    Model(
        "HuggingFaceTB/SmolLM3-3B",
        "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
        "judging",
        "model-00001-of-00002.safetensors",
    ),
    layers=20,
    adapted_from=10,
    system_opening="<|im_start|>system\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n",
    user_opening="\n\n<|im_start|>user\n",
)
EMBEDDER = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "similarity",
)


@cache
def weights_version() -> str:
    """A digest of the trained weights that ship with nilai."""
    return fingerprint([crc32(path.read_bytes()) for path in sorted(WEIGHTS.glob("*.safetensors"))])


def built_folder(model: Model, precision: Precision) -> Path:
    """Beside the hub's own cache, so that copying or caching that one folder takes both."""
    hub_home = os.environ.get("HF_HOME") or Path(
        os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface"
    )
    root = Path(os.environ.get("NILAI_MODEL_CACHE") or Path(hub_home, "nilai")).expanduser()
    key = fingerprint([model.source, model.version, _GRAPH_VERSION], size=6)
    return root / f"{Path(model.source).name}-{precision}-{key}"


def is_downloaded(model: Model) -> bool:
    """Would it load with no connection?"""
    return built_folder(model, best_precision()).is_dir() or len(_cached_files(model)) == len(
        model.files
    )


def _hub() -> Any:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub.constants

    # The user's app may have imported it already.
    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    return huggingface_hub


def _cached_files(model: Model) -> dict[str, Path]:
    found = {
        name: _hub().try_to_load_from_cache(model.source, name, revision=model.revision)
        for name in model.files
    }
    return {name: Path(path) for name, path in found.items() if isinstance(path, str)}


def fetch(model: Model, *, afresh: bool = False) -> dict[str, Path]:
    """Each of the model's files. The hub is contacted only for one that is not in its cache."""
    if model.is_folder:
        paths = {name: Path(model.source, name) for name in model.files}
        if missing := [name for name, path in paths.items() if not path.is_file()]:
            needed = ", ".join(model.files)
            raise StopRun(f"The folder {model.source} has no {missing[0]}. A model needs {needed}.")
        return paths

    try:
        paths = {} if afresh else _cached_files(model)
        if len(paths) < len(model.files):
            print(f"Downloading {model.source} ({model.purpose}), once.", file=sys.stderr)
        for name in model.files:
            if name not in paths:
                paths[name] = Path(
                    _hub().hf_hub_download(
                        model.source, name, revision=model.revision, force_download=afresh
                    )
                )
    # The client raises its own errors, its HTTP library's and the system's.
    except Exception as error:
        raise StopRun(
            f"Cannot download the model {model.source} ({clip(describe(error), 200)}). "
            "Check the name and the connection, or run `nilai judge:pull` on a connected machine "
            "and copy its model cache."
        ) from error
    return paths
