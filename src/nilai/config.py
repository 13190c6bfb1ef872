"""Settings: a flag beats the environment, which beats config."""

import os
import re
import tomllib
from collections.abc import Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from nilai.errors import UsageError, nearest_hint
from nilai.options import MAX_CONCURRENCY, MAX_SECONDS

T = TypeVar("T")
Tables = dict[str, dict[str, Any]]

run_model: ContextVar[str | None] = ContextVar("run_model", default=None)
"""The default chat model of the run under way, which beats the configured one."""

_ROOT_MARKERS = (".nilai", "pyproject.toml", "package.json", "go.mod", "requirements.txt", ".git")
_ENVIRONMENT = {
    "app": "NILAI_APP",
    "store": "NILAI_STORE",
    "judge": "NILAI_JUDGE",
    "model": "NILAI_MODEL",
}


class Config(Struct, kw_only=True, forbid_unknown_fields=True):
    """The keys of nilai.toml and [tool.nilai]."""

    app: str | None = None
    store: Annotated[str, Meta(min_length=1)] = ".nilai"
    judge: str = "local"
    model: str | None = None
    simulator: str | None = None
    evaluators: list[str] | None = None
    encoding: str | None = None
    concurrency: Annotated[int, Meta(ge=1, le=MAX_CONCURRENCY)] | None = None
    timeout: Annotated[float, Meta(gt=0, le=MAX_SECONDS)] = 300.0
    retries: Annotated[int, Meta(ge=0)] = 0
    max_errors: Annotated[int, Meta(ge=0)] = 0
    cache: bool = True
    reasons: bool = False
    calibration: bool = True
    gates: list[str] = []
    max_skipped: Annotated[float, Meta(ge=0, le=1)] = 0.1
    mask: str | None = None
    mask_for_judge: bool = False
    evaluator: Tables = {}
    extractors: Tables = {}
    experiments: Tables = {}
    providers: Tables = {}
    http: Tables = {}


class Settings(Config, kw_only=True):
    root: Path


def load_settings(**options: object) -> Settings:
    """Settings for the working directory. An option that is None was not given."""
    root, source, table = _find_config(Path.cwd())
    fields = msgspec.structs.asdict(parse_section(table, Config, str(source)))
    _anchor_paths(fields, root)
    environment = {key: os.environ.get(name) or None for key, name in _ENVIRONMENT.items()}
    return overridden(overridden(Settings(**fields, root=root), environment), options)


def overridden(settings: Settings, options: Mapping[str, object]) -> Settings:
    """The settings with those options that are also keys of the config."""
    given: dict[str, Any] = {}
    for key, value in options.items():
        if key in Config.__struct_fields__ and value is not None:
            given[key] = os.fspath(value) if isinstance(value, os.PathLike) else value
    # Settings are plain data. A Judge or an evaluator from Python stays among the options.
    for key in ("evaluators", "extractors"):
        given.pop(key, None)
    if not isinstance(given.get("judge", ""), str):
        del given["judge"]
    parsed = parse_section(given, Config, "the arguments")
    changes = {key: getattr(parsed, key) for key in given}
    _anchor_paths(changes, Path.cwd())
    return msgspec.structs.replace(settings, **changes)


def parse_section(value: Any, shape: type[T], where: str) -> T:
    """Check settings against a struct. For an unknown key, the error offers the nearest."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        known = getattr(shape, "__struct_encode_fields__", None)
        if known and isinstance(value, Mapping) and (unknown := value.keys() - set(known)):
            key = min(map(str, unknown))
            raise UsageError(
                f"Unknown key {key!r} in {where}. {nearest_hint(key, known)}"
            ) from None
        raise UsageError(f"Wrong value in {where}: {str(error).replace('$.', '')}.") from None


def _anchor_paths(fields: dict[str, Any], base: Path) -> None:
    if "store" in fields and "://" not in fields["store"]:
        fields["store"] = str(base / os.path.expanduser(fields["store"]))
    if (app := fields.get("app")) and (app.endswith(".py") or "/" in app or os.sep in app):
        fields["app"] = str(base / os.path.expanduser(app))


def _find_config(start: Path) -> tuple[Path, Path | None, Any]:
    """The project's root, its config file and that file's table, looked for within a repository."""
    nearest_marked = None
    for folder in (start, *start.parents):
        if (source := folder / "nilai.toml").is_file():
            return folder, source, _read_toml(source)
        if (source := folder / "pyproject.toml").is_file():
            tools = _read_toml(source).get("tool", {})
            if "nilai" in tools:
                return folder, source, tools["nilai"]
        if nearest_marked is None and any((folder / marker).exists() for marker in _ROOT_MARKERS):
            nearest_marked = folder
        if (folder / ".git").exists():
            break
    return nearest_marked or start, None, {}


def _read_toml(path: Path) -> dict[str, Any]:
    from nilai.formats.disk import read_text

    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Escaped, so that a no-break space or a curly quote shows.
        number = re.search(r"at line (\d+)", str(error))
        line = f" That line is {text.split(chr(10))[int(number[1]) - 1]!a:.120}." if number else ""
        raise UsageError(f"Cannot read {path} as TOML: {error}.{line}") from None
