"""Turns a downloaded model, once, into the files that the judge runs."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from nilai.errors import NilaiError, StopRun, describe
from nilai.judge.local.catalog import Model, built_folder, fetch
from nilai.judge.local.runtime import Precision
from nilai.values import clip

Config = TypeVar("Config")


def built(model: Model, precision: Precision, build: Callable[[Path, Path], None]) -> Path:
    """The folder of the built model. Once it exists, neither the hub nor its cache is needed.

    `build` reads the file of weights, and writes into a folder that holds the model's config.
    """
    folder = built_folder(model, precision)
    if folder.is_dir():
        return folder
    files = fetch(model)
    with explaining_damage(model):
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix="building-") as scratch:
                draft = Path(scratch, "model")
                draft.mkdir()
                for name in ("config.json", "tokenizer.json"):
                    shutil.copyfile(files[name], draft / name)
                build(files[model.weights], draft)
                _publish(draft, folder)
        except OSError as error:
            raise StopRun(
                f"Cannot write the model to {folder.parent} ({error}). NILAI_MODEL_CACHE moves it."
            ) from error
    return folder


def _publish(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # Otherwise another process has just built the same.
            raise


def discard(model: Model, precision: Precision) -> None:
    """Download the model again, and remove what was built from the old copy."""
    fetch(model, afresh=True)
    shutil.rmtree(built_folder(model, precision), ignore_errors=True)


def read_config(folder: Path, model: Model, kind: type[Config]) -> Config:
    try:
        return msgspec.json.decode((folder / "config.json").read_bytes(), type=kind)
    except msgspec.ValidationError as error:
        raise StopRun(
            f"The local judge cannot run {model.source}: {error}. "
            "It takes BERT, RoBERTa, XLM-R and DeBERTa-v3 entailment models."
        ) from None


@contextmanager
def explaining_damage(model: Model) -> Iterator[None]:
    try:
        yield
    except NilaiError:
        raise
    except Exception as error:  # Each library that reads a model's files has errors of its own.
        judge = "" if model.revision else f" --judge local:{model.source}"
        first = "Check its files and run" if model.is_folder else "To fetch it again, run"
        raise StopRun(
            f"The model {model.source} is damaged or incomplete ({clip(describe(error), 160)}). "
            f"{first} `nilai judge:pull --force{judge}`."
        ) from error
