"""The catalog in words: for one evaluator, and as the reference page."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import fill

from nilai.metrics.catalog import Entry
from nilai.values import encode


def by_family(entries: list[Entry]) -> Iterator[tuple[str, Iterator[Entry]]]:
    return groupby((entry for entry in entries if not entry.error), key=lambda entry: entry.family)


def facts(entry: Entry) -> list[str]:
    defaults = [
        f"`{key}`" if value in (None, [], {}) else f"`{key} = {encode(value).decode()}`"
        for key, value in entry.settings.items()
    ]
    settings = ", ".join([*(f"`{key}` (required)" for key in entry.unset), *defaults])
    return [
        f"Needs: {entry.all_needs}.",
        f"Better: {entry.direction}.",
        f"Passes: {entry.pass_rule}.",
        *([f"Settings: {settings}."] if settings else []),
    ]


def markdown(entries: list[Entry]) -> str:
    parts = []
    for family, members in by_family(entries):
        parts.append(f"## {family}")
        for entry in members:
            paragraphs = filter(None, [f"{entry.definition} {entry.notes}".strip(), " ".join(facts(entry))])
            parts += [f"### `{entry.name}`", *(fill(text, 120, break_on_hyphens=False) for text in paragraphs)]
    return "\n\n".join(parts)
