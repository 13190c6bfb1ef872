"""What the user's app offers, in a form that can leave the process that loaded it."""

import os
import sys
import traceback
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct

from nilai.app.loading import library_folders
from nilai.app.targets import Target
from nilai.errors import describe
from nilai.metrics.catalog import Entry, list_evaluators
from nilai.runs.project import Project
from nilai.runs.validation import Schemas

_SOURCE_ENDINGS = (".js", ".mjs", ".cjs", ".ts", ".mts", ".py", ".go", ".prompt")
_MOST_SOURCES = 2000


class FlowEntry(Struct, rename="camel"):
    input_schema: dict[str, Any] | None
    output_schema: dict[str, Any] | None


class Catalog(Struct, rename="camel"):
    flows: dict[str, FlowEntry] = {}
    models: list[str] = []
    evaluators: list[Entry] = []
    judge: str = ""
    timeout: float = 0
    error: str | None = None
    stack: str | None = None
    files: list[str] = []  # A change to any of them calls for a reload.

    def schemas(self, flow: str | None) -> Schemas | None:
        entry = self.flows.get(flow or "")
        return None if entry is None else Schemas(entry.input_schema, entry.output_schema)


def catalog_of(project: Project) -> Catalog:
    app, settings = project.app, project.settings
    flows = {name: _flow_entry(target) for name, target in app.flows.items()}
    models = [*app.models, *filter(None, [settings.model])]
    files = [*_imported_files(), *(_sources(settings.root) if project.command else ())]
    evaluators = list_evaluators(app.evaluators, settings.evaluator)
    return Catalog(flows, models, evaluators, settings.judge, settings.timeout, files=sorted(set(files)))


def _flow_entry(target: Target) -> FlowEntry:
    return FlowEntry(target.input_schema(), target.output_schema())


def broken_catalog(error: Exception, command: list[str]) -> Catalog:
    """The error with the user's part of its stack, and every file whose change could mend it."""
    cause, libraries = error.__cause__ or error, library_folders()
    frames = [frame for frame in traceback.extract_tb(cause.__traceback__) if not frame.filename.startswith(libraries)]
    files = {*_imported_files(), *(frame.filename for frame in frames), *(_sources(Path.cwd()) if command else ())}
    if isinstance(cause, SyntaxError) and cause.filename:
        files.add(cause.filename)
    if isinstance(cause, ImportError):  # The missing name may be added to a module, or the module to a folder.
        files |= {*filter(None, [cause.path]), *map(os.path.dirname, files)}
    place = traceback.format_exception_only(cause)[:-1] if isinstance(cause, SyntaxError) else []
    stack = "".join([*traceback.format_list(frames), *place]) or None
    return Catalog(error=describe(error), stack=stack, files=sorted(files))


def _imported_files() -> Iterator[str]:
    libraries = library_folders()
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and not file.startswith(libraries) and not name.endswith("main__"):
            yield file


def _sources(root: Path) -> Iterator[str]:
    """An app in another process does not say what it has read."""

    def walk() -> Iterator[str]:
        for folder, inner, names in os.walk(root):
            inner[:] = [name for name in inner if name[0] != "." and name not in ("node_modules", "venv", "vendor")]
            yield from (os.path.join(folder, name) for name in names if name.endswith(_SOURCE_ENDINGS))

    return islice(walk(), _MOST_SOURCES)
