"""The project's Python files: which they are, what they define and what they import.

Everything is read from syntax trees, so comments and formatting never count.
"""

import ast
import linecache
import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.machinery import PathFinder
from pathlib import Path

from nilai.values import fingerprint

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Literal = str | bytes | int | float
_CONSTRUCTORS = ("__init__", "__post_init__")
_CHANGING_METHODS = {
    *("append", "appendleft", "extend", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear"),
}


@cache
def library_folders() -> tuple[str, ...]:
    """The name of a file that is not the project's own starts with one of these."""
    folders = (
        str(Path(__file__).parents[1]),
        sysconfig.get_path("stdlib"),
        site.getusersitepackages(),
        *site.getsitepackages(),
        # An environment may lie on top of another, as with `uv run --with`.
        *(folder for folder in sys.path if Path(folder).name in ("site-packages", "dist-packages")),
    )
    return (*(os.path.join(folder, "") for folder in folders), "<frozen", "<string")


def is_own(file: object) -> bool:
    return isinstance(file, str) and not file.startswith(library_folders())


class Source:
    """One file. A file that is gone or is not valid Python defines nothing."""

    def __init__(self, text: str) -> None:
        try:
            self.tree = ast.parse(text)
        except (SyntaxError, ValueError):
            self.tree = ast.Module([ast.Expr(ast.Constant(text))], [])

    @staticmethod
    def of(file: str) -> "Source":
        linecache.checkcache(file)
        return _parsed("".join(linecache.getlines(file)))

    @cached_property
    def digest(self) -> str:
        return fingerprint(code_of(self.tree), size=6)

    @cached_property
    def definitions(self) -> dict[str, ast.stmt]:
        """Its functions, classes and constants."""
        found: dict[str, ast.stmt] = {}
        for statement in self.tree.body:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                found[statement.name] = statement
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                found |= dict.fromkeys(_names(statement, ast.Store), statement)
        return found

    @cached_property
    def imported(self) -> dict[str, tuple[ast.ImportFrom, str]]:
        """For each name that `from ... import` gives it: the statement and the original name."""
        return {
            alias.asname or alias.name: (statement, alias.name)
            for statement in self.tree.body
            if isinstance(statement, ast.ImportFrom)
            for alias in statement.names
        }

    @cached_property
    def state(self) -> set[str]:
        """The variables that its functions change as they run, such as a cache or a counter."""
        found: set[str] = set()
        for function in ast.walk(self.tree):
            if isinstance(function, _Function):
                found |= _changed_by(function)
        return found


def code_of(tree: ast.AST) -> str:
    """Text that changes when the code does."""
    try:
        return ast.unparse(tree)
    except RecursionError:  # Such as a prompt that is a sum of hundreds of strings.
        values = (value for node in ast.walk(tree) for _, value in ast.iter_fields(node))
        return repr([value if isinstance(value, _Literal) else type(value) for value in values])


@lru_cache(maxsize=256)
def _parsed(text: str) -> Source:
    return Source(text)


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, use)
    }


def _local_names(tree: ast.AST) -> set[str]:
    parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return parameters | _names(tree, ast.Store)


def outer_names(tree: ast.AST) -> set[str]:
    """The names that this code reads and does not set itself."""
    return _names(tree, ast.Load) - _local_names(tree)


def attribute_names(tree: ast.AST) -> set[str]:
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def _changed_by(function: _Function) -> set[str]:
    """Variables from outside the function, and attributes in the form `self.NAME`."""
    declared, changed = set(), set()
    for node in ast.walk(function):
        if isinstance(node, ast.Global | ast.Nonlocal):
            declared.update(node.names)
        elif isinstance(node, ast.Attribute | ast.Subscript):
            is_read = isinstance(node.ctx, ast.Load)
            if not is_read or getattr(node, "attr", "") in _CHANGING_METHODS:
                changed.add(_variable_of(node))
    if getattr(function, "name", "") in _CONSTRUCTORS:
        changed = {name for name in changed if not name.startswith("self.")}
    return declared | (changed - _local_names(function))


def _variable_of(node: ast.expr) -> str:
    """`seen` for `seen[key].append`, and `self.calls` for `self.calls.append`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
            return f"self.{node.attr}"
        node = node.value
    return getattr(node, "id", "")


def imported_files(tree: ast.AST, file: str) -> Iterator[str]:
    """The project's files that this code imports, even inside a function. None is imported."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _files_along(alias.name.split("."), None)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.split(".") if node.module else []
            folders = Path(file).parents[node.level - 1 : node.level]
            start = list(map(str, folders)) if node.level else None
            for alias in node.names:
                yield from _files_along([*module, alias.name], start)


def _files_along(names: list[str], folders: list[str] | None) -> Iterator[str]:
    """The file of each package on the way to a module, and then its own."""
    for name in names:
        loaded = sys.modules.get(name) if folders is None else None
        spec = getattr(loaded, "__spec__", None) or PathFinder.find_spec(name, folders)
        if spec is None or (spec.origin and not (spec.has_location and is_own(spec.origin))):
            return
        if spec.origin and spec.origin.endswith(".py"):
            yield spec.origin
        if not spec.submodule_search_locations:
            return
        if spec.origin or folders is None:
            folders = list(spec.submodule_search_locations)
        else:  # An inner namespace package would look for its parent among the loaded modules.
            folders = [os.path.join(folder, name) for folder in folders]


def with_imports(files: Iterable[str]) -> dict[str, str]:
    """The digest of each of these files, and of all the project's files that they import."""
    digests: dict[str, str] = {}
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in digests:
            source = Source.of(file)
            digests[file] = source.digest
            waiting += imported_files(source.tree, file)
    return digests
