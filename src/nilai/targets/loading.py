"""Imports the user's code, and tells where in it an error arose."""

import importlib
import importlib.util
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from nilai.errors import AppError, UsageError, describe, nearest_hint
from nilai.versions.sources import library_folders


def import_app(app: str, root: Path) -> ModuleType:
    """Import a file, a package's folder or a module name, so that its decorators run."""
    path = Path(app)
    if path.is_absolute() and not path.exists():
        neighbours = (file.name for file in path.parent.glob("*.py"))
        raise AppError(
            f"The app {app} does not exist. "
            f"Python files beside it: {nearest_hint(path.name, neighbours)}"
        )
    try:
        for folder in (root, Path.cwd()):
            _make_importable(folder)
        return _import_path(path) if path.is_absolute() else importlib.import_module(app)
    except (Exception, SystemExit) as error:
        raise AppError(
            f"Cannot load the app {app}: {describe(error)}{where_raised(error)}"
        ) from error


def import_function(place: str, root: Path, setting: str) -> Any:
    """`place` is FILE.py:NAME or MODULE:NAME, and `setting` is its key in the config."""
    where, _, name = place.rpartition(":")
    if not where or not name.isidentifier():
        raise UsageError(f'Write {setting} = "FILE.py:FUNCTION" in the config, not {place!r}.')
    module = import_app(str(root / where) if where.endswith(".py") else where, root)
    if not callable(function := getattr(module, name, None)):
        hint = nearest_hint(name, [key for key, value in vars(module).items() if callable(value)])
        raise UsageError(f"{where} has no function {name!r} for the setting {setting}. {hint}")
    return function


def _make_importable(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _import_path(path: Path) -> ModuleType:
    file = path / "__init__.py" if path.is_dir() else path
    top = path.with_suffix("")
    # Inside a package, relative imports need the full name.
    while (top.parent / "__init__.py").is_file():
        top = top.parent
    for folder in (file.parent, top.parent):
        _make_importable(folder)
    name = ".".join(path.with_suffix("").relative_to(top.parent).parts)
    if loaded := sys.modules.get(name):
        if getattr(loaded, "__file__", None) == str(file):
            return loaded
        name = f"{name}_app"  # The file is named like a module that is in use, such as email.py.
    spec = importlib.util.spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise ImportError(
            "it is not a Python file. For an app in another language, put its command after --."
        )
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # Compiled afresh, because cached bytecode misses an edit of the same size within a second.
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module


def where_raised(error: BaseException) -> str:
    """The last line of the user's code that an exception passed, as the end of a message."""
    libraries = library_folders()
    own = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    own = [(file, line) for file, line in own if not file.startswith(libraries)]
    return f" ({Path(own[-1][0]).name}, line {own[-1][1]})" if own else ""
