"""One model, ready to run: fetched, turned into a graph once, and loaded."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.processors import TemplateProcessing

from nilai.errors import NilaiError, StopRun, describe
from nilai.judge.local.catalog import PROMPTED, Model, built_folder, fetch
from nilai.judge.local.layout import ModelConfig, T5Config, Tokens, feeds
from nilai.judge.local.runtime import Precision, open_session
from nilai.values import clip

_WINDOW_OVERLAP = 48
_MOST_REMEMBERED = 8192
_CONTROL_TOKEN = re.compile(r"(\[(?=(?:CLS|SEP|PAD|UNK|MASK)\])|<(?=(?:/?s|pad|unk|mask|extra_id_\d+)>))")

_tokenizers: dict[bytes, Tokenizer] = {}


def prepare(model: Model, precision: Precision, *, afresh: bool = False) -> Path:
    """The folder of the built model. Once it exists, neither the hub nor its cache is needed."""
    folder = built_folder(model, precision)
    if folder.is_dir() and not afresh:
        return folder
    files = fetch(model, afresh=afresh)
    from nilai.judge.local import bert, t5

    try:
        config = _read_config(files["config.json"], model)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix="building-") as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            if isinstance(config, T5Config):
                t5.build(files["model.safetensors"], config, precision, draft)
            else:
                bert.build(files["model.safetensors"], config, precision, draft)
            shutil.copyfile(files["config.json"], draft / "config.json")
            _save_tokenizer(files["tokenizer.json"], config, draft / "tokenizer.json")
            if afresh:
                shutil.rmtree(folder, ignore_errors=True)
            _publish(draft, folder)
    except NilaiError:
        raise
    except OSError as error:
        raise StopRun(f"Cannot write the model to {folder.parent} ({error}). NILAI_MODEL_CACHE moves it.") from error
    except Exception as error:
        raise _damaged(model, error) from error
    return folder


def _publish(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # Otherwise another process has just built the same.
            raise


def _read_config(path: Path, model: Model) -> ModelConfig | T5Config:
    try:
        if model == PROMPTED:
            return msgspec.json.decode(path.read_bytes(), type=T5Config)
        return msgspec.json.decode(path.read_bytes(), type=ModelConfig)
    except msgspec.ValidationError as error:
        raise StopRun(
            f"The local judge cannot run {model.source}: {error}. It runs BERT, RoBERTa, XLM-R and DeBERTa-v3 encoders."
        ) from None


def _damaged(model: Model, error: Exception) -> StopRun:
    command = "nilai judge:pull --force" + ("" if model.revision else f" --judge local:{model.source}")
    remedy = f"Check its files and run `{command}`." if model.is_folder else f"Run `{command}` to fetch it again."
    return StopRun(f"The model {model.source} is damaged or incomplete ({clip(describe(error), 160)}). {remedy}")


def _save_tokenizer(source: Path, config: ModelConfig | T5Config, path: Path) -> None:
    tokenizer = Tokenizer.from_file(str(source))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    if isinstance(config, T5Config):  # A text and its question make one prompt.
        tokenizer.post_processor = TemplateProcessing(
            "$A </s>", "$A $B </s>", [("</s>", tokenizer.token_to_id("</s>"))]
        )
    tokenizer.save(str(path), pretty=False)


def _load_tokenizer(path: Path) -> Tokenizer:
    """Models of one family share a tokenizer, which takes hundreds of megabytes."""
    definition = path.read_bytes()
    key = blake2b(definition).digest()
    if key not in _tokenizers:
        _tokenizers[key] = Tokenizer.from_buffer(definition)
    return _tokenizers[key]


class Encoder:
    def __init__(self, model: Model, precision: Precision) -> None:
        self.remembered: dict[tuple[str, str | None], NDArray[Any]] = {}
        folder = prepare(model, precision)
        try:
            self.config = _read_config(folder / "config.json", model)
            self._tokenizer = _load_tokenizer(folder / "tokenizer.json")
            self._words = np.load(folder / "words.npy", mmap_mode="r")
            if isinstance(self.config, T5Config):
                self._replies = np.load(folder / "replies.npy", mmap_mode="r")
            self._session = open_session(folder / "graph.onnx", precision)
        except NilaiError:
            raise
        except Exception as error:
            raise _damaged(model, error) from error

    def windows(self, first: str, second: str | None = None) -> list[Tokens]:
        """The tokens of a text or a pair: in one piece if they fit the model's window, else in overlapping ones."""
        room = self.config.window - self._tokenizer.num_special_tokens_to_add(second is not None)
        left = self._encode(first)
        right = None if second is None else self._encode(second)
        if right is not None:
            right.truncate(max(room // 2, room - len(left)), _WINDOW_OVERLAP)
            room -= len(right)
        left.truncate(room, min(_WINDOW_OVERLAP, room // 2))
        joined = self._tokenizer.post_process(left, right)
        return [Tokens(piece.ids, piece.type_ids) for piece in (joined, *joined.overflowing)]

    def run(self, batch: Sequence[Tokens]) -> NDArray[Any]:
        """A row for each sequence: a classifier's logits, T5's state before it replies, or the tokens' mean state."""
        (output,) = self._session.run(None, feeds(batch, self.config, self._words))
        if isinstance(self.config, T5Config) or self.config.is_classifier:
            return np.asarray(output)
        ends = np.cumsum([len(tokens.ids) for tokens in batch])
        return np.stack([states.mean(axis=0) for states in np.split(output, ends[:-1])])

    def reply_vectors(self, replies: Sequence[str]) -> NDArray[np.float64]:
        """Times T5's state, each gives the logit of opening its reply with that word."""
        return np.asarray(self._replies[[self._encode(reply).ids[0] for reply in replies]], np.float64)

    def count_tokens(self, text: str) -> int:
        # The batch call releases the interpreter's lock, so a long text stalls no other thread.
        return len(self._tokenizer.encode_batch_fast([_as_plain_text(text)], add_special_tokens=False)[0])

    def remember(self, texts: tuple[str, str | None], rows: NDArray[Any]) -> None:
        """Options and retrieved passages come again and again, so the latest short inputs are not read twice."""
        if len(rows) == 1:
            self.remembered[texts] = rows.copy()
            if len(self.remembered) > _MOST_REMEMBERED:
                del self.remembered[next(iter(self.remembered))]

    def _encode(self, text: str) -> Any:
        return self._tokenizer.encode(_as_plain_text(text), add_special_tokens=False)


def _as_plain_text(text: str) -> str:
    """A space breaks up "[SEP]" and its kin, and half a surrogate pair, which the tokenizer refuses, is replaced."""
    return _CONTROL_TOKEN.sub(r"\1 ", text).encode(errors="replace").decode()
