"""From the values to try, as flags, config or Python give them, to their combinations."""

import glob
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from nilai.errors import UsageError, nearest_hint
from nilai.formats.disk import read_text
from nilai.formats.json_text import parse_json
from nilai.options import Factors
from nilai.project import Project
from nilai.values import as_text, clip, plain

MAX_VARIANTS = 200

_NAME_WIDTH = 40


class Combination(NamedTuple):
    """One value of each factor, and a short name for each of those values."""

    values: dict[str, Any]
    names: dict[str, str]

    @property
    def label(self) -> str:
        return " ".join(f"{factor}={name}" for factor, name in self.names.items())


def variants_of(project: Project) -> list[Combination]:
    """Every combination. The option `vary` beats a configured experiment, factor by factor."""
    factors = {**_configured(project), **(project.options.get("vary") or {})}
    if not factors:
        raise UsageError("There is nothing to vary. Write, for example, --vary prompt=v1,v2")
    levels = {name: _levels(name, given) for name, given in factors.items()}
    count = math.prod(map(len, levels.values()))
    if not 2 <= count <= MAX_VARIANTS:
        raise UsageError(f"An experiment has 2 to {MAX_VARIANTS} variants, not {count:,}.")
    variants = []
    for combination in product(*levels.values()):
        names, values = zip(*combination, strict=True)
        variants.append(
            Combination(
                dict(zip(levels, values, strict=True)), dict(zip(levels, names, strict=True))
            )
        )
    return variants


def _configured(project: Project) -> Factors:
    name, settings = project.options.get("experiment"), project.settings
    if name is None:
        return {}
    if name not in settings.experiments:
        hint = nearest_hint(name, settings.experiments)
        raise UsageError(f"The config has no [experiments.{name}]. {hint}")
    factors: dict[str, Any] = {}
    for factor, given in settings.experiments[name].items():
        if isinstance(given, dict):
            factors[factor] = {key: _as_file(value, settings.root) for key, value in given.items()}
        else:
            factors[factor] = _with_files(_listed(given), settings.root)
    return factors


def parse_factors(texts: Iterable[str]) -> Factors:
    """Read flags such as `k=3,5`, `prompt=@prompts/*.txt` and `tone=["kind, brief", "dry"]`."""
    factors: dict[str, list[Any]] = {}
    for text in texts:
        name, equals, listing = (part.strip() for part in text.partition("="))
        if not (name and equals):
            raise UsageError(f"Write --vary NAME=A,B, not {text!r}.")
        if listing.startswith(("[", "{")):
            values = _listed(parse_json(listing, f"--vary {name}"))
        else:
            values = [part.strip() for part in listing.split(",")]
            if not all(values):
                raise UsageError(f"--vary {text} has an empty value.")
            values = values if name == "model" else _typed(values)
        factors.setdefault(name, []).extend(_with_files(values, Path()))
    return factors


def _typed(texts: list[str]) -> list[Any]:
    """Numbers, booleans and null, if each reads back as it was typed. So 3.9,3.10 stays text."""
    try:
        values = [msgspec.json.decode(text) for text in texts]
    except ValueError:
        return texts
    return values if [as_text(value) for value in values] == texts else texts


def _listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _as_file(value: Any, folder: Path) -> Any:
    """@NAME is a file, and @@ is how other text starts with @."""
    if not isinstance(value, str) or not value.startswith("@"):
        return value
    return value[1:] if value.startswith("@@") else folder / Path(value[1:]).expanduser()


def _with_files(values: list[Any], folder: Path) -> list[Any]:
    found: list[Any] = []
    for value in (_as_file(value, folder) for value in values):
        is_pattern = isinstance(value, Path) and not value.exists()
        matches = sorted(glob.glob(str(value))) if is_pattern else []
        found += map(Path, matches) if matches else [value]
    return found


def _levels(factor: str, given: Any) -> list[tuple[str, Any]]:
    """The name and the value of each thing to try."""
    if isinstance(given, Mapping):
        names, values = list(map(str, given)), list(given.values())
    elif isinstance(given, Iterable) and not isinstance(given, str):
        values = list(given)
        names = _names(values)
    else:
        raise UsageError(f"Give the values of {factor!r} as a list, not {given!r:.80}.")
    if not 1 <= len(values) <= MAX_VARIANTS:
        raise UsageError(f"Give {factor!r} 1 to {MAX_VARIANTS} values, not {len(values):,}.")
    for name, value in zip(names, values, strict=True):
        if names.count(name) > 1:
            raise UsageError(f"{factor} has the value {name!r} twice. To repeat, use --repeats.")
        if factor == "model" and not isinstance(value, str):
            raise UsageError(f"A model is a name such as 'ollama/llama3.2', not {value!r:.80}.")
    return [(name, _value(factor, value)) for name, value in zip(names, values, strict=True)]


def _value(factor: str, given: Any) -> Any:
    if isinstance(given, PathLike):
        return read_text(given)
    try:
        return plain(msgspec.to_builtins(given))
    except TypeError:
        raise UsageError(
            f"The values of {factor!r} reach the app as JSON, which cannot hold {given!r:.80}. "
            "Vary a name, and look the object up by it."
        ) from None


def _names(values: list[Any]) -> list[str]:
    """A file goes by its stem and a long value by its start, unless two would then be alike."""
    short = [_short_name(value) for value in values]
    uses = Counter(short)
    names = []
    for number, (name, value) in enumerate(zip(short, values, strict=True), 1):
        if uses[name] == 1 or name == as_text(value):
            names.append(name)
        else:
            names.append(str(value) if isinstance(value, PathLike) else f"{name} ({number})")
    return names


def _short_name(value: Any) -> str:
    if isinstance(value, PathLike):
        return Path(value).stem
    text = as_text(value) if isinstance(value, str | int | dict | list | None) else repr(value)
    is_one_word = len(text.split()) == 1 and len(text) <= 2 * _NAME_WIDTH
    return text if is_one_word else clip(text, _NAME_WIDTH) or '""'
