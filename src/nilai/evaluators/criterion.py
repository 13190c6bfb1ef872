"""A sentence as an evaluator."""

import re
from collections.abc import Sequence
from typing import Any

from nilai.errors import UsageError
from nilai.evaluators.evaluator import Evaluator

_WORDS_IN_A_NAME = 10


def criterion(
    text: str,
    *,
    name: str | None = None,
    threshold: float = 0.5,
    fields: Sequence[str] | None = None,
) -> Evaluator:
    """An evaluator whose score is the judge's probability that `text` is true of an answer.

    The judge reads the input, the output and any context, or else the `fields` that you list.
    The name is made from the text's first words unless you give one.
    """
    from nilai.evaluators.question import question_evaluator

    words = re.findall(r"\w+", text.casefold()) if isinstance(text, str) else []
    if not words:
        raise UsageError(f"A criterion is a sentence about the answer, not {text!r:.80}.")
    table: dict[str, Any] = {
        "type": "boolean",
        "instructions": text.strip(),
        "threshold": threshold,
    }
    if fields is not None:
        table["fields"] = list(fields)
    made = question_evaluator(name or "_".join(words[:_WORDS_IN_A_NAME]), table)
    made.criterion = {"text": text, "fields": fields}
    return made
