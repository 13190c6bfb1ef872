"""Our graphs against transformers, on the real weights."""

from importlib.util import find_spec

import numpy as np
import pytest
from support.programs import missing

from nilai.judge.local.catalog import EMBEDDER, PROMPTED, RANKER, SMALL, fetch
from nilai.judge.local.encoder import Encoder

PAIRS = [
    ("The agent issued a full refund.", "A refund was issued."),
    ("Paket belum sampai.", "The parcel has arrived."),
    # Long enough that distances share the rows of DeBERTa's table.
    (
        " ".join(f"Room {number} is on floor {number // 7}." for number in range(24)),
        "Room 15 is on floor 2.",
    ),
]


@pytest.fixture(autouse=True)
def reference_libraries():
    if not (find_spec("torch") and find_spec("transformers")):
        missing("transformers")


def reference_outputs(model):
    import torch
    import transformers

    files = fetch(model)
    kind = (
        transformers.AutoModel
        if model is EMBEDDER
        else transformers.AutoModelForSequenceClassification
    )
    network = kind.from_pretrained(files["config.json"].parent, dtype=torch.float32)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(files["tokenizer.json"]))
    with torch.no_grad():
        if model is EMBEDDER:
            return np.array(
                [
                    network(**tokenizer([text], return_tensors="pt"))[0][0].mean(0).numpy()
                    for text, _ in PAIRS
                ]
            )
        return np.array(
            [
                network(**tokenizer([a], [b], return_tensors="pt")).logits[0].numpy()
                for a, b in PAIRS
            ]
        )


@pytest.mark.parametrize("model", [SMALL, RANKER, EMBEDDER], ids=["deberta", "xlm-roberta", "bert"])
def test_the_graphs_agree_with_transformers(model):
    expected = reference_outputs(model)
    for precision, tolerance in (("float32", 0.002), ("int8", 0.05 if model is EMBEDDER else 0.5)):
        encoder = Encoder(model, precision)
        batch = [
            encoder.windows(first, None if model is EMBEDDER else second)[0]
            for first, second in PAIRS
        ]
        together = encoder.run(batch)
        np.testing.assert_allclose(together, expected, atol=tolerance)
        np.testing.assert_allclose(together[0], encoder.run(batch[:1])[0], atol=1e-4)


def test_the_t5_graph_agrees_with_transformers_whatever_its_batch():
    import torch
    import transformers

    files = fetch(PROMPTED)
    network = transformers.T5ForConditionalGeneration.from_pretrained(
        files["config.json"].parent, dtype=torch.float32
    )
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(files["tokenizer.json"]))
    prompts = [(text, f"Is this true? {statement}") for text, statement in PAIRS]
    with torch.no_grad():
        logits = [
            network(
                torch.tensor([tokenizer.encode(" ".join(prompt))]),
                decoder_input_ids=torch.tensor([[0]]),
            ).logits
            for prompt in prompts
        ]
    expected = torch.cat(logits)[
        :, 0, [tokenizer.encode(reply)[0] for reply in ("yes", "no")]
    ].numpy()

    encoder = Encoder(PROMPTED, "int8")
    batch = [encoder.windows(*prompt)[0] for prompt in prompts]
    together = encoder.run(batch)
    np.testing.assert_allclose(
        together @ encoder.reply_vectors(["yes", "no"]).T, expected, atol=0.25
    )
    np.testing.assert_array_equal(together[0], encoder.run(batch[:1])[0])
