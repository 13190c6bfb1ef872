"""Which claims of an answer are the unsupported ones, where that is known."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from nilai.evaluators.builtin.claims import split_claims
from nilai.evaluators.builtin.judged import Exchange, faithfulness
from nilai.formats.rows import read_rows
from nilai.review.judge_accuracy import Labelled

Span = tuple[int, int]

_NEGATABLE = r"(?<=[a-z] )(is|are|was|were|can|will|should) (?!not)"
_SWAPPABLE = (r"(?<=[a-z] )\d{2,}\b(?![.,:]\d)", r"(?<=[a-z] )(?!Passage)[A-Z][a-z]{3,}(?: [A-Z][a-z]+)*")


def marked_spans(path: Path) -> dict[str, list[Span]]:
    """By id, for each row that has `unsupportedSpans`. An empty list vouches for every claim."""
    return {
        row["testCaseId"]: [(start, start + len(text)) for text in texts if (start := row["output"].find(text)) >= 0]
        for _, row in read_rows(path, columns=())
        if (texts := row.get("unsupportedSpans")) is not None
    }


def sound_claims(row: Labelled, flaws: list[Span]) -> list[bool]:
    claims = split_claims(Exchange(row.given.get("input"), row.given["output"]))
    return [not any(start < claim.end and claim.start < end for start, end in flaws) for claim in claims]


def with_one_edit(rows: Iterable[Labelled]) -> Iterator[tuple[Labelled, Span]]:
    """Faithful answers with a verb negated, or a number or name swapped for another from the context.

    Public sets have few such slips, and a fit on them alone would forgive whatever adds no new words.
    """
    for row in rows:
        chance = random.Random(row.id)
        if row.task is not faithfulness or row.expected != "true" or len(row.given["output"]) < 250:
            continue
        text, context, edits = row.given["output"], " ".join(row.given["context"]), []
        if verbs := list(re.finditer(_NEGATABLE, text)):
            end = chance.choice(verbs).end()
            edits.append((end, end, "not "))
        for pattern in _SWAPPABLE:
            if found := list(re.finditer(pattern, text)):
                old = chance.choice(found)
                others = {new for new in re.findall(pattern, context) if new not in old[0] and old[0] not in new}
                if others:
                    edits.append((*old.span(), chance.choice(sorted(others))))
        if edits and not context.startswith("{"):
            start, end, new = chance.choice(edits)
            given = row.given | {"output": text[:start] + new + text[end:]}
            yield row._replace(id=f"{row.id}-edited", given=given, expected="false"), (start, start + len(new))
