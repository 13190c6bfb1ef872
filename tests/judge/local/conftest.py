import asyncio
import json

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from nilai.judge.local import LocalJudge


@pytest.fixture(scope="session")
def judge():
    return LocalJudge()


@pytest.fixture(scope="session")
def ask(judge):
    return lambda state, question: asyncio.run(judge.ask(state, {"q": question}))["q"]


@pytest.fixture
def tiny_model(project, monkeypatch):
    """A folder with a BERT entailment model of random weights, and an empty model cache."""
    monkeypatch.setenv("NILAI_MODEL_CACHE", str(project / "built"))
    folder, width, random = project / "tiny", 128, np.random.default_rng(0)
    folder.mkdir()
    layer = "encoder.layer.0"
    square = [
        "attention.self.query",
        "attention.self.key",
        "attention.self.value",
        "attention.output.dense",
    ]
    shapes = {
        f"{layer}.{name}": (width, width)
        for name in [*square, "intermediate.dense", "output.dense"]
    }
    shapes |= {
        f"{name}.LayerNorm": (width,)
        for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output")
    }
    shapes |= {
        f"embeddings.{name}_embeddings": (512, width) for name in ("word", "position", "token_type")
    }
    shapes |= {"pooler.dense": (width, width), "classifier": (2, width)}
    tensors = {
        f"{name}.weight": random.normal(0, 0.1, shape).astype(np.float32)
        for name, shape in shapes.items()
    }
    save_file(
        tensors
        | {f"{name}.bias": np.zeros(shape[0], np.float32) for name, shape in shapes.items()},
        folder / "model.safetensors",
    )

    tokenizer = Tokenizer(models.WordLevel({"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "yes": 3}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {
        "model_type": "bert",
        "architectures": ["BertForSequenceClassification"],
        "id2label": {"0": "entailment", "1": "neutral"},
        "hidden_size": width,
        "num_attention_heads": 2,
        "num_hidden_layers": 1,
        "max_position_embeddings": 512,
        "type_vocab_size": 2,
        "layer_norm_eps": 1e-12,
    }
    (folder / "config.json").write_text(json.dumps(config))
    return folder
