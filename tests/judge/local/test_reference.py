"""Our graphs against transformers, on real weights."""

import asyncio
from importlib.util import find_spec

import numpy as np
import pytest
from support.programs import missing

from nilai.judge.local import prompts
from nilai.judge.local.catalog import EMBEDDER, Model, fetch
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.models import Models
from nilai.judge.local.readouts import weights_for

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
    from support.decoder import ReferenceDecoder

    asked = [prompts.boolean(PAIRS[0][0], text) for text in ("Is it late?", "Has it arrived?")]
    ours = asyncio.run(Models("int8").last_states(asked, weights_for("boolean").adapter))
    theirs = ReferenceDecoder().last_state(asked[1])
    assert np.linalg.norm(ours[1] - theirs) < 0.12 * np.linalg.norm(theirs)
    assert np.linalg.norm(ours[0] - theirs) > 0.2 * np.linalg.norm(theirs)
