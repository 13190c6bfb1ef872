"""Closeness in meaning, by the local embedding model."""

from typing import Any

from nilai.judge.local import embed
from nilai.metrics.equality import alternatives
from nilai.metrics.evaluator import evaluator
from nilai.records import Score
from nilai.values import as_text, clip


@evaluator(threshold=0.7, version="1")
async def semantic_similarity(output: Any, reference: Any) -> Score:
    """The cosine between the embeddings of the output and the reference, from 0 to 1, across languages.

    It uses the local embedding model, whatever the judge. It measures the topic: a wrong number or a "not" lowers it
    little, so use answer_accuracy for correctness.
    """
    said, wanted = as_text(output), alternatives(output, reference)
    if not said.strip():
        return Score(float(not all(map(str.strip, wanted))), "The output is empty.")
    vectors = await embed([said, *wanted])
    cosine, nearest = max(zip((vectors[1:] @ vectors[0]).tolist(), wanted, strict=True))
    return Score(min(1.0, max(0.0, cosine)), f'Cosine {cosine:.2f} with "{clip(nearest, 160)}".')
