"""Our graphs against transformers, on real weights."""

import json
from importlib.util import find_spec

import numpy as np
import pytest
from support.programs import missing

from nilai.judge.local import prompts
from nilai.judge.local.catalog import DECODER, EMBEDDER, Model, fetch
from nilai.judge.local.decoder import Decoder
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.readouts import weights_for
from nilai.judge.local.tree import Run

DEBERTA = Model("MoritzLaurer/deberta-v3-base-zeroshot-v2.0")
PAIRS = [
    ("Paket belum sampai.", "The parcel has arrived."),
    # Long enough that distances share the rows of DeBERTa's table.
    (" ".join(f"Room {n} is on floor {n // 7}." for n in range(24)), "Room 15 is on floor 2."),
]


@pytest.fixture
def torch():
    if not (find_spec("torch") and find_spec("transformers")):
        missing("transformers")
    import torch

    with torch.no_grad():
        yield torch


@pytest.mark.parametrize(("model", "tolerance"), [(DEBERTA, 0.5), (EMBEDDER, 0.05)])
def test_an_encoder_agrees_with_transformers(torch, model, tolerance):
    from transformers import AutoModel, AutoModelForSequenceClassification

    kind = AutoModel if model is EMBEDDER else AutoModelForSequenceClassification
    network = kind.from_pretrained(fetch(model)["config.json"].parent, dtype=torch.float32)
    encoder = Encoder(model, "int8")
    for first, second in PAIRS:
        texts = [first] if model is EMBEDDER else [first, second]
        (expected,) = network(torch.tensor([encoder.windows(*texts)[0].ids]))[0]
        expected = expected.mean(0) if model is EMBEDDER else expected
        np.testing.assert_allclose(encoder.read(*texts)[0], expected.numpy(), atol=tolerance)


def test_the_decoder_with_its_adapter_agrees_with_transformers(torch):
    from safetensors.torch import load_file
    from transformers import AutoConfig, AutoModel

    files, adapter = fetch(DECODER.model), weights_for("boolean").adapter
    settings = json.loads(files["config.json"].read_bytes())
    settings["layer_types"] = settings["layer_types"][: DECODER.layers]
    config = AutoConfig.for_model(**settings | {"num_hidden_layers": DECODER.layers})
    with torch.device("meta"):
        network = AutoModel.from_config(config, dtype=torch.bfloat16)
    stored = load_file(files[DECODER.model.weights])
    named = {name.removeprefix("model."): weight for name, weight in stored.items()}
    network.load_state_dict(named, strict=False, assign=True)
    network.rotary_emb = type(network.rotary_emb)(config)
    network.norm = torch.nn.Identity()

    decoder = Decoder(DECODER, "int8")
    asked = [prompts.boolean(PAIRS[1][0], text) for text in ("Is it so?", "Is there a room 7?")]
    ours = {place: state for step in decoder.read(asked, adapter) for place, state in step.items()}
    runs = decoder.vocabulary.plant(Run(), asked)[1].lineage
    is_adapted = torch.tensor([[run.is_adapted] for run in runs for _ in run.tokens])
    for name in {name.rpartition(".")[0] for name in adapter}:
        down, up = (torch.tensor(adapter[f"{name}.{part}"]).bfloat16() for part in ("down", "up"))
        network.layers.get_submodule(name).register_forward_hook(
            lambda _, rows, result, down=down, up=up: result + rows[0] @ down @ up * is_adapted
        )
    tokens = torch.tensor([[token for run in runs for token in run.tokens]])
    theirs = network(tokens).last_hidden_state[0, -1].float().numpy()
    assert np.linalg.norm(ours[1] - theirs) < 0.12 * np.linalg.norm(theirs)
    assert np.linalg.norm(ours[0] - theirs) > 0.2 * np.linalg.norm(theirs)
