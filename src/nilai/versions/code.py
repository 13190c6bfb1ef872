"""The version of an evaluator or an app: all the project's code and values that it can reach."""

import ast
import inspect
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum
from functools import partial
from hashlib import blake2b
from importlib.util import resolve_name
from io import IOBase
from itertools import chain
from numbers import Number
from pathlib import Path, PurePath
from textwrap import dedent
from types import CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

import msgspec

from nilai.signatures import body_of
from nilai.values import fingerprint
from nilai.versions.digests import file_digest, is_binary
from nilai.versions.graphs import files_naming, functions_in, is_graph
from nilai.versions.paths import paths_spelled
from nilai.versions.sources import (
    Source,
    attribute_names,
    code_of,
    imported_files,
    is_own,
    outer_names,
    with_imports,
)

Namespace = Mapping[str, Any]
_Assignment = ast.Assign | ast.AnnAssign

# A constant that one of these makes can change while the code stays the same.
_OF_A_FILE = {"open", "read", "read_text", "read_bytes", "load", "safe_load", "loadtxt", "read_csv"}
_OF_A_FILE |= {"read_json", "read_excel", "read_parquet", "get_template", "from_file"}
_OF_A_FILE |= {"scan_csv", "read_ndjson", "scan_ndjson"}
_WRITERS = {"write", "write_text", "write_bytes", "writerow", "dump", "save", "to_csv", "to_json"}
_OF_THE_ENVIRONMENT = {"environ", "getenv"}
# A key differs between machines and changes no result.
_CREDENTIAL = re.compile(r"(?i)api_?key|(?:^|_)(?:token|secret|password)$")
# These say where and how fast the code runs, and mending one is a usual reason to resume a run.
_OF_A_MACHINE = re.compile(
    r"(?i)(?:^|_)(?:(?:api)?keys?|token|secret|password|passwd|pass|pwd|pin|pat|auth|credentials?"
    r"|url|uri|dsn|endpoint|api_base|connection_string|host|hostname|port|proxy|user|username|home"
    r"|timeout|retries|log_level|debug)$|^(?:_|ci|path)$"
)
# All that is read from another library's object. The rest may be connections, keys or counters.
_TELLING_ATTRIBUTES = ("pattern", "flags", "model", "model_name", "temperature", "template")


def code_version(function: Callable[..., Any]) -> str:
    """A digest of the function, its closure, and each helper and constant that it uses.

    Other code in the same files does not count, so an edit to the app leaves its evaluators alone.
    """
    return _ReachableCode(_OF_A_FILE | _OF_THE_ENVIRONMENT).version(function)


def app_version(function: Callable[..., Any]) -> str:
    """As `code_version`, and also every project file that the function's file imports."""
    reach = _ReachableCode(_OF_A_FILE)
    own = reach.version(function)
    for graph in reach.graphs():
        own += "".join(reach.version(inner) for inner in functions_in(graph))
        reach.files.update(files_naming(graph))
    # A notebook's cell has no file, and a new name in each session.
    files = with_imports(filter(os.path.isfile, reach.files))
    return fingerprint([own, sorted(files.values())], size=6)


def paths_named(function: Callable[..., Any]) -> set[Path]:
    """The files and folders that the code in its reach may read without Python's knowledge."""
    if str(getattr(function, "__module__", "")).startswith("nilai."):
        return set()
    reach = _ReachableCode(set())
    reach.version(function)
    for graph in reach.graphs():
        for inner in functions_in(graph):
            reach.version(inner)
    return reach.paths()


def _source_of(function: FunctionType) -> str:
    """Given code, `inspect` searches every module. Given a wrapper, it reads what is wrapped."""
    code, namespace = function.__code__, function.__globals__
    is_in_module = namespace.get("__file__") == code.co_filename
    bare = FunctionType(code, namespace if is_in_module else {}, closure=function.__closure__)
    return inspect.getsource(bare)


class _ReachableCode:
    """Collects, as text, what a function can reach. Order and file names do not count."""

    def __init__(self, readers: set[str]) -> None:
        self.files: set[str] = set()
        self._readers = readers
        self._parts: set[str] = set()
        self._trees: list[tuple[ast.AST, Namespace]] = []
        self._texts: list[object] = []  # Those that closures and objects hold.
        self._settings: dict[str, Any] = {}  # Objects that the environment has filled.
        self._names: set[tuple[int, str]] = set()
        self._objects: dict[int, Any] = {}  # Holding each keeps its id from being used again.

    def version(self, function: Callable[..., Any]) -> str:
        body = body_of(function)
        own = self._function(body) if isinstance(body, FunctionType) else body.__qualname__
        described = self._describe(function)
        if described is not None:
            self._parts.add(fingerprint(described))
        self._add_variables()
        self._add_settings()
        return fingerprint("\n".join([own, *sorted(self._parts - {own})]), size=6)

    def _add_variables(self) -> None:
        """Those that the code names anywhere, since a helper may do the reading."""
        trees = [tree for tree, _ in self._trees]
        if any(_names_used(tree, []) & _OF_THE_ENVIRONMENT for tree in trees):
            for name in os.environ.keys() & chain.from_iterable(map(_texts_read, trees)):
                value = os.environ[name]
                if not _OF_A_MACHINE.search(name) and "://" not in value:
                    self._parts.add(f"${name} = {_portable(value)}")

    def _add_settings(self) -> None:
        """Only the fields that the code reads, since the others may be the app's."""
        used = set().union(*(attribute_names(tree) for tree, _ in self._trees))
        for name, settings in list(self._settings.items()):
            if _is_own_class(type(settings)):
                fields = _without_state(getattr(settings, "__dict__", {}), type(settings))
                for field in sorted(used & fields.keys()):
                    if not _OF_A_MACHINE.search(field):
                        self._value(f"{name}.{field}", fields[field], set())

    def graphs(self) -> list[object]:
        return list(filter(is_graph, self._objects.values()))

    def paths(self) -> set[Path]:
        """A text file counts only where code reads a file, since it may as well be a log."""
        named, read = paths_spelled(self._texts, ""), set()
        for tree, namespace in self._trees:
            is_constant = isinstance(tree, _Assignment)
            helpers = _helpers_of(tree, namespace) if is_constant else []
            used = _names_used(tree, helpers)
            values = _values_in(tree, helpers, namespace)
            paths = paths_spelled(values, namespace.get("__file__") or "")
            named |= paths
            if used & (_OF_A_FILE - {"open"}) and (is_constant or not used & _WRITERS):
                read |= paths
        return read | {path for path in named if path.is_dir() or is_binary(path)}

    def _function(self, function: FunctionType) -> str:
        """Follow what the function uses, and return its source."""
        code, namespace = function.__code__, function.__globals__
        self._objects[id(function)] = function
        if is_own(code.co_filename):
            self.files.add(code.co_filename)
        try:
            tree = ast.parse(dedent(_source_of(function)))
        except (OSError, SyntaxError):  # Typed at a prompt, or a lambda inside a longer line.
            tree = None
        # A lambda's source is its whole statement, which names much that it does not use.
        if tree is None or code.co_name == "<lambda>":
            attributes = _compiled_names(code)
            self._follow(attributes, attributes, namespace)
        else:
            attributes = attribute_names(tree)
            self._code(tree, namespace, but=set(code.co_freevars))
        state = Source.of(code.co_filename).state
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            if name not in state:
                with suppress(ValueError):  # The cell is still empty.
                    self._value(name, cell.cell_contents, attributes)
        return fingerprint(_instructions(code)) if tree is None else code_of(tree)

    def _code(self, tree: ast.AST, namespace: Namespace, but: set[str]) -> None:
        self._trees.append((tree, namespace))
        self._follow(outer_names(tree) - but, attribute_names(tree), namespace)
        # A module that a function imports may not be loaded yet, so it counts as a whole.
        lazy = with_imports(imported_files(tree, namespace.get("__file__") or ""))
        self._parts.update(lazy.values())

    def _follow(self, names: set[str], attributes: set[str], namespace: Namespace) -> None:
        for name in sorted(names & namespace.keys()):
            value = namespace[name]
            if type(value) is ModuleType:
                self._module(value, attributes)
            elif not name.startswith("__") and (id(namespace), name) not in self._names:
                self._names.add((id(namespace), name))
                self._global(name, namespace, attributes)

    def _module(self, module: ModuleType, attributes: set[str]) -> None:
        """`attributes` are all that the calling code reads from any object."""
        namespace = vars(module)
        file = namespace.get("__file__")
        if not is_own(file) and (file or "__path__" not in namespace):
            return
        if used := attributes & namespace.keys():
            inner = {name for name in used if type(namespace[name]) is ModuleType}
            self._follow(used - inner, attributes, namespace)
            for name in inner:
                self._module(namespace[name], attributes - {name})
        elif file:  # It is used as a whole, as by getattr.
            self._parts.update(with_imports([file]).values())

    def _global(self, name: str, namespace: Namespace, attributes: set[str]) -> None:
        source = Source.of(namespace.get("__file__") or "")
        if statement := source.definitions.get(name):
            self._parts.add(code_of(statement))
            self._code(statement, namespace, but=set())
            if name not in source.state and isinstance(statement, _Assignment):
                self._unseen(name, statement, namespace, attributes)
        elif name in source.imported:
            origin, original = source.imported[name]
            relative = "." * origin.level + (origin.module or "")
            module = sys.modules.get(resolve_name(relative, namespace.get("__package__")))
            if module and is_own(vars(module).get("__file__")):
                self._follow({original}, attributes, vars(module))
        elif name not in source.state and name not in self._state_of_cells():
            self._value(name, namespace[name], attributes)

    def _state_of_cells(self) -> set[str]:
        """In a notebook, the code that shares a variable has no file in common."""
        return set().union(*(Source.of(file).state for file in self.files))

    def _unseen(
        self, name: str, statement: _Assignment, namespace: Namespace, attributes: set[str]
    ) -> None:
        """Add data that the statement does not show, such as the text of a file.

        Other computed values are left out, since the time or a machine's name changes no result.
        """
        value, helpers = namespace[name], _helpers_of(statement, namespace)
        used, file = _names_used(statement, helpers), namespace.get("__file__") or ""
        read: list[Path] = []
        if used & _OF_A_FILE and not isinstance(value, IOBase):
            spelled = paths_spelled(_values_in(statement, helpers, namespace), file)
            read += filter(os.path.isfile, spelled)
        # It may be a cache. A run records the file, and leaves it out if the app writes it.
        if read and _WRITERS & (used | attribute_names(Source.of(file).tree)):
            return
        try:
            msgspec.json.encode(value)
        except (TypeError, ValueError, RecursionError):  # Such as a data frame or a template.
            self._parts.update(map(file_digest, read))
            kinds = {kind.__name__ for kind in type(value).__mro__}
            if used & _OF_THE_ENVIRONMENT or "BaseSettings" in kinds:
                self._settings[name] = value
            return
        try:  # A later line may have added to a literal.
            is_unseen = ast.literal_eval(statement.value or "") != value
        except (TypeError, ValueError, SyntaxError):
            is_unseen = self._readers & used
        if is_unseen:
            self._value(name, value, attributes)

    def _value(self, name: str, value: Any, attributes: set[str]) -> None:
        if type(value) is ModuleType:
            self._module(value, attributes)
        elif not _CREDENTIAL.search(name) and (described := self._describe(value)) is not None:
            self._parts.add(f"{name} = {fingerprint(described)}")

    def _describe(self, value: Any) -> Any:
        """The value as JSON. Code in it is followed, and is None here."""
        try:
            return self._contents(value)
        except Exception:  # Such as a proxy that works only inside a request.
            return type(value).__qualname__

    def _contents(self, value: Any) -> Any:
        if isinstance(value, str | PurePath):
            self._texts.append(value)
            return _portable(os.fspath(value))
        if type(value) is int:
            return hex(value)  # Decimal text has a limit of length.
        if isinstance(value, Number | bytes | date | timedelta | Enum | range | None):
            return repr(value)
        if id(value) in self._objects:
            return None
        self._objects[id(value)] = value
        if isinstance(value, FunctionType | type):
            return self._describe_code(value)
        if isinstance(value, MethodType):
            return self._describe([value.__func__, value.__self__])
        if isinstance(value, partial):
            return self._describe([value.func, value.args, value.keywords])
        if isinstance(value, dict):
            return [[self._describe(key), self._item(key, item)] for key, item in value.items()]
        if isinstance(value, list | tuple):
            return [self._item("", item) for item in value]
        if isinstance(value, set | frozenset):
            return sorted(fingerprint(self._describe(item)) for item in value)
        return self._describe_object(value)

    def _item(self, key: Any, item: Any) -> Any:
        if isinstance(key, str) and _CREDENTIAL.search(key):
            return None
        return [getattr(item, "__name__", "") if callable(item) else "", self._describe(item)]

    def _describe_code(self, code: FunctionType | type) -> Any:
        if isinstance(code, FunctionType):
            if is_own(code.__code__.co_filename):
                self._parts.add(self._function(code))
                if "<locals>" in code.__qualname__:  # Its defaults can hold what a closure would.
                    self._value("defaults", [code.__defaults__, code.__kwdefaults__], set())
                return None
            wrapped = getattr(code, "__wrapped__", None)
            return self._describe(wrapped) if wrapped else code.__qualname__
        if not _is_own_class(code):
            return code.__qualname__
        if file := vars(sys.modules[code.__module__]).get("__file__"):
            self.files.add(file)
        members = {
            name: getattr(member, "__func__", None) or getattr(member, "fget", member)
            for name, member in vars(code).items()
            if isinstance(member, FunctionType) or not name.startswith("__")
        }
        self._value(code.__name__, [_without_state(members, code), code.__bases__], set())
        return None

    def _describe_object(self, value: Any) -> Any:
        kind = type(value)
        fields = dict(getattr(value, "__dict__", {}))
        if "__wrapped__" in fields:  # Such as a cached function.
            return self._describe(fields["__wrapped__"])
        if _is_own_class(kind) or kind is SimpleNamespace:
            slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
            fields |= {name: getattr(value, name) for name in slots}
            return [self._describe(kind), self._describe(_without_state(fields, kind))]
        if hasattr(kind, "tobytes") and hasattr(kind, "dtype"):  # An array, which may be large.
            if value.dtype.hasobject:
                return self._describe(value.tolist())
            return blake2b(value.tobytes()).hexdigest()
        if hasattr(kind, "to_numpy"):
            return self._describe(value.to_numpy())
        found = (getattr(value, name, None) for name in _TELLING_ATTRIBUTES)
        name = value.__name__ if inspect.isroutine(value) else kind.__qualname__
        return [name, *(item for item in found if isinstance(item, str | int | float))]


def _names_used(tree: ast.AST, helpers: list[CodeType]) -> set[str]:
    return (outer_names(tree) | attribute_names(tree)).union(*map(_compiled_names, helpers))


def _helpers_of(statement: ast.AST, namespace: Namespace) -> list[CodeType]:
    """The project's functions that it names, and the methods of its classes."""
    named = [namespace.get(name) for name in sorted(outer_names(statement))]
    for kind in [each for each in named if isinstance(each, type)]:
        named += [getattr(member, "__func__", member) for member in vars(kind).values()]
    functions = (each for each in named if type(each) is FunctionType)
    return [each.__code__ for each in functions if is_own(each.__code__.co_filename)]


def _values_in(tree: ast.AST, helpers: list[CodeType], namespace: Namespace) -> list[object]:
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    values += map(namespace.get, sorted(outer_names(tree)))
    for code in helpers:
        values += [*code.co_consts, *map(namespace.get, code.co_names)]
    return list(values)


def _texts_read(tree: ast.AST) -> list[str]:
    """Without those that name a variable in order to set it, as a run would then change that."""
    nodes, written = list(ast.walk(tree)), set()
    for node in nodes:
        match node:
            case ast.Subscript(ctx=ast.Store(), slice=name):
                written.add(name)
            case ast.Call(func=ast.Attribute(attr="setdefault"), args=[name, *_]):
                written.add(name)
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in written)
    return [node.value for node in constants if isinstance(node.value, str)]


def _portable(text: str) -> str:
    """A path without the place where the project lies, which differs between machines."""
    folder, name = os.path.split(text)
    # Text such as "/help" is no path.
    if not os.path.isabs(text) or folder == os.sep or not os.path.isdir(folder):
        return text
    return "" if os.path.isdir(text) else name


def _is_own_class(kind: type) -> bool:
    module = sys.modules.get(kind.__module__)
    if module is None:
        return False
    return kind.__module__ == "__main__" or is_own(vars(module).get("__file__"))


def _without_state(fields: dict[str, Any], kind: type) -> dict[str, Any]:
    """An object's fields, less those that its methods change."""
    files = {
        member.__code__.co_filename
        for ancestor in kind.__mro__
        for member in vars(ancestor).values()
        if isinstance(member, FunctionType) and is_own(member.__code__.co_filename)
    }
    state = set().union(*(Source.of(file).state for file in files))
    return {name: item for name, item in fields.items() if f"self.{name}" not in state}


def _compiled_names(code: CodeType) -> set[str]:
    inner = (_compiled_names(item) for item in code.co_consts if isinstance(item, CodeType))
    return set(code.co_names).union(*inner)


def _instructions(code: CodeType) -> list[Any]:
    constants = [
        _instructions(item) if isinstance(item, CodeType) else repr(item) for item in code.co_consts
    ]
    return [code.co_code, code.co_names, constants]
