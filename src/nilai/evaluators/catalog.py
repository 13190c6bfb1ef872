"""Every evaluator that can be named, described for the commands, the UI and the docs."""

from collections.abc import Iterator, Mapping
from itertools import chain, groupby
from typing import Any

from msgspec import Struct

from nilai.errors import UsageError
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.registry import (
    BUILT_IN,
    DEFAULTS,
    FAMILIES,
    EvaluatorFinder,
    Tables,
    defined_in,
    packages_of,
    plugin_offers,
)
from nilai.tracing.masking import Masker
from nilai.values import encode, plain


class Entry(Struct, rename="camel"):
    """An entry with an `error` cannot be used, and has only its name and family."""

    name: str
    family: str
    definition: str = ""  # The first paragraph.
    notes: str = ""
    needs: list[str] = []
    direction: str = "higher"
    pass_rule: str = ""
    settings: dict[str, Any] = {}
    unset: list[str] = []  # Settings that must be given before it can run.
    judged: bool = False
    needs_strong_judge: bool = False
    is_default: bool = False
    error: str | None = None

    @property
    def all_needs(self) -> str:
        judge = "a strong judge" if self.needs_strong_judge else "a judge"
        return ", ".join([*self.needs, *[judge] * self.judged]) or "nothing"


def list_evaluators(own: Mapping[str, Evaluator], tables: Tables) -> list[Entry]:
    """The project's own, the built-in ones and the plugins'. A broken one hides no other."""
    finder = EvaluatorFinder(own, tables)
    families = dict.fromkeys([*own, *defined_in(tables)], "This project")
    defaults = {*DEFAULTS, *families}
    for family, modules in FAMILIES.items():
        for name in chain.from_iterable(modules.values()):
            families.setdefault(name, family)
    hidden = []
    for name, points in plugin_offers().items():
        family = f"Plugin {packages_of(points)}"
        if families.setdefault(name, family) != family:
            owner = "a built-in evaluator" if name in BUILT_IN else "this project"
            hidden.append(Entry(name, family, error=f"The name {name!r} is taken by {owner}."))
    entries = []
    for name, family in families.items():
        try:
            entries.append(entry_of(finder.find(name), family, name in defaults))
        except UsageError as error:
            entries.append(Entry(name, family, error=str(error)))
    return entries + hidden


def entry_of(evaluator: Evaluator, family: str = "", is_default: bool = False) -> Entry:
    definition, *notes = (
        " ".join(paragraph.split()) for paragraph in evaluator.definition.split("\n\n")
    )
    needs = [need for need in evaluator.needs if need not in ("judge", "metadata")]
    return Entry(
        name=evaluator.name,
        family=family,
        definition=definition,
        notes="\n\n".join(notes),
        needs=[*needs, *evaluator.also_needs],
        direction=evaluator.direction,
        pass_rule=_pass_rule(evaluator),
        settings=Masker().value(plain(evaluator.settings)),
        unset=[name for name in evaluator.setting_names if name not in evaluator.settings],
        judged="judge" in evaluator.reads,
        needs_strong_judge=evaluator.needs_strong_judge,
        is_default=is_default,
    )


def _pass_rule(evaluator: Evaluator) -> str:
    is_higher = evaluator.direction == "higher"
    if evaluator.threshold is not None:
        return f"{'at least' if is_higher else 'below'} {evaluator.threshold:g}"
    if evaluator.pass_rule:
        return evaluator.pass_rule
    return str(is_higher).lower() if evaluator.annotations.get("return") is bool else "not set"


def by_family(entries: list[Entry]) -> Iterator[tuple[str, Iterator[Entry]]]:
    return groupby((entry for entry in entries if not entry.error), key=lambda entry: entry.family)


def facts(entry: Entry) -> list[str]:
    found = [f"Needs: {entry.all_needs}.", f"Better: {entry.direction}."]
    found.append(f"Passes: {entry.pass_rule}.")
    if settings := _settings(entry):
        found.append(f"Settings: {settings}.")
    return found


def _settings(entry: Entry) -> str:
    listed = [f"`{key}` (required)" for key in entry.unset]
    for key, value in entry.settings.items():
        is_empty = value in (None, [], {})
        listed.append(f"`{key}`" if is_empty else f"`{key}={encode(value).decode()}`")
    return ", ".join(listed)


def markdown(entries: list[Entry]) -> str:
    """A table for each family."""
    parts = []
    for family, members in by_family(entries):
        lines = ["| Evaluator | Score | Needs | Passes | Settings |", "|---|---|---|---|---|"]
        for entry in members:
            score = " ".join(f"{entry.definition} {entry.notes}".split())
            cells = [f"`{entry.name}`", score, entry.all_needs, entry.pass_rule, _settings(entry)]
            lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
        parts += [f"### {family}", "\n".join(lines)]
    return "\n\n".join(parts)
