"""Stored datasets, as Python programs, the commands and the UI all use them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from nilai.config import load_settings
from nilai.datasets.ids import free_id, with_ids
from nilai.datasets.importing import checked, fit_to_store, read_examples
from nilai.datasets.marks import as_written
from nilai.datasets.validation import Fault, Schemas
from nilai.errors import UsageError
from nilai.formats.disk import FilePath
from nilai.formats.reading import Reading
from nilai.formats.rows import FORMATS
from nilai.records import ABSENT, Case
from nilai.run_records import flow_name
from nilai.store import datasets as stored
from nilai.store.database import Store
from nilai.store.dataset_edits import Changes, Edit, EditConflict, creating, delete_dataset, editing
from nilai.store.datasets import DatasetType, DatasetVersion, Details
from nilai.store.traces import load_traces
from nilai.tracing.exchange import exchange_of
from nilai.values import as_text, clip, fingerprint
from nilai.workspace import Workspace

StoreSpec = Store | FilePath | None

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")
FILE_ENDINGS = (*FORMATS, ".txt", ".xls")


class Source(NamedTuple):
    """Cases, and what a run records about where they came from."""

    cases: Iterable[Case]
    name: str | None = None
    dataset_id: str | None = None
    dataset_version: int | None = None
    reading: Reading | None = None
    has_assertions: bool = False


def dataset_source(store: Store, reference: str) -> Source:
    return Dataset.open(reference, store=store).source()


def check_id(id: str) -> None:
    if not _ID.fullmatch(id) or id.lower().endswith(FILE_ENDINGS):
        raise UsageError(
            f"{id!r:.120} cannot be a dataset's id. Use up to 100 letters, digits, '_', '.' "
            "and '-', starting with a letter or digit, and not ending like a file's name."
        )


class Dataset:
    """One version of a stored dataset. A change saves a new one, and moves this object on to it.

    An example that someone else has changed since it was opened cannot be changed, so no edit is
    lost.
    """

    def __init__(self, store: Store, info: DatasetVersion) -> None:
        self.store, self.info = store, info
        self._opened_at = info.version
        self._own_versions: list[int] = []
        self.reading: Reading | None = None
        """How `create` read its examples."""

    @classmethod
    def create(
        cls,
        id: str,
        examples: Any = None,
        *,
        type: DatasetType = "flow",
        target: str | None = None,
        mapping: Mapping[str, str] | None = None,
        encoding: str | None = None,
        sheets: Sequence[str] = (),
        schemas: Schemas | None = None,
        details: Details | None = None,
        store: StoreSpec = None,
    ) -> Self:
        """`examples` is a file, rows or a data frame. `target` is the flow that they should fit."""
        check_id(id)
        target = _checked_target(type, target)
        reading = _reading(mapping, encoding, sheets)
        cases = [] if examples is None else read_examples(examples, reading, schemas)
        store = _opened(store)
        with creating(store, id, type, target) as edit:
            edit.put(fit_to_store(cases, store))
            edit.result.details = details
        created = cls(store, edit.result)
        created.reading = reading
        return created

    @classmethod
    def open(cls, reference: str, *, store: StoreSpec = None) -> Self:
        """ID gives the latest version, and ID@VERSION that one."""
        store = _opened(store)
        return cls(store, stored.find_dataset(store, reference))

    @classmethod
    def all(cls, *, store: StoreSpec = None) -> list[Self]:
        store = _opened(store)
        return [cls(store, info) for info in stored.list_datasets(store)]

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def version(self) -> int:
        return self.info.version

    def __len__(self) -> int:
        return self.info.size

    def __iter__(self) -> Iterator[Case]:
        return stored.iter_examples(self.store, self.info)

    def __getitem__(self, example_id: str) -> Case:
        return stored.find_example(self.store, self.info, example_id)

    def __repr__(self) -> str:
        return f"<Dataset {self.id}@{self.version}: {len(self)} examples>"

    def versions(self) -> list[DatasetVersion]:
        """Newest first."""
        return stored.list_versions(self.store, self.id)

    def source(self) -> Source:
        return Source(iter(self), f"{self.id}@{self.version}", self.id, self.version)

    def add(
        self,
        input: Any,
        reference: Any = ABSENT,
        *,
        id: str | None = None,
        tags: Sequence[str] = (),
        metadata: Mapping[str, Any] | None = None,
        trace_id: str | None = None,
    ) -> Case:
        case = Case(input, reference, id or None, tags=_names(tags), metadata=dict(metadata or {}))
        case.trace_ids = [trace_id] if trace_id else []
        (case,) = with_ids([checked(as_written(case))], "the example")
        with self._editing() as edit:
            if id and edit.has(id):
                raise EditConflict(
                    f"Dataset {self.id!r} has an example {id!r} already. Edit that one."
                )
            case.id = free_id(str(case.id), edit.has)
            self._put(edit, [case])
        return case

    def input_of(self, trace_id: str) -> Any:
        """The input of a stored trace, to make an example from."""
        trace = load_traces(self.store, [trace_id]).get(trace_id)
        input = ABSENT if trace is None else exchange_of(trace).input
        if input is ABSENT:
            raise UsageError(f"The store has no trace {trace_id!r} with an input.")
        return checked(Case(input)).input

    def edit(self, example_id: str, **changes: Any) -> Case:
        """Change `input`, `reference`, `tags` or `metadata`. A reference of `ABSENT` removes it."""
        for name in changes.keys() - {"input", "reference", "tags", "metadata"}:
            raise UsageError(
                f"An example has no {name!r} to change. It has input, reference, tags and metadata."
            )
        case = replace(self[example_id], **changes)
        case.tags, case.metadata = _names(case.tags), dict(case.metadata or {})
        with self._editing() as edit:
            self._put(edit, [checked(as_written(case))])
        return case

    def check_undoes_no_edit(self, example_id: str, **changes: Any) -> None:
        """For a caller who cannot say which version they saw: they may not know of that edit."""
        history = stored.example_history(self.store, self.info, example_id)
        for name, wanted in changes.items():
            for (version, after), (_, before) in pairwise(history):
                value = getattr(after, name)
                if value == wanted:
                    break
                if value != getattr(before, name):
                    shown = "" if value is ABSENT else clip(as_text(value), 100)
                    raise EditConflict(
                        f"Version {version} changed the {name} of {example_id!r} to {shown!r}. "
                        f"Nothing was saved. To replace that, write {self.id}@{self.version} "
                        f"in place of {self.id}."
                    )

    def remove(self, *example_ids: str) -> None:
        with self._editing() as edit:
            edit.remove(example_ids)

    def merge(
        self,
        examples: Any,
        *,
        replace: bool = False,
        mapping: Mapping[str, str] | None = None,
        encoding: str | None = None,
        sheets: Sequence[str] = (),
        schemas: Schemas | None = None,
        name: str | None = None,
        dry_run: bool = False,
    ) -> Changes:
        """Add the examples of a file, rows or a data frame, and update those that are known.

        A row is known by its id, or else by its input. Columns that it lacks change nothing.
        `replace` also removes all other examples. A `dry_run` saves nothing.
        """
        reading = _reading(mapping, encoding, sheets, name)
        cases = read_examples(examples, reading, schemas, self)
        with self._editing(dry_run) as edit:
            if replace:
                edit.keep_only(case.id for case in cases)
            self._put(edit, cases)
        edit.changes.reading = reading
        return edit.changes

    def restore(self, version: int, example_id: str | None = None) -> Changes:
        """Save a new version in which all examples, or one, are as they were in `version`."""
        earlier = stored.find_dataset(self.store, f"{self.id}@{version}")
        with self._editing() as edit:
            edit.restore(version, example_id)
            if example_id is None:
                edit.configure(earlier.type, earlier.target)
        return edit.changes

    def collect(self, cases: Iterable[Case]) -> Changes:
        """Add, in one version, each case whose input the dataset does not have yet."""
        known = {fingerprint(case.input) for case in self}
        new: dict[str, Case] = {}
        with self._editing() as edit:
            for case in with_ids(map(checked, cases), "the examples"):
                if (key := fingerprint(case.input)) not in known:
                    known.add(key)
                    case.id = free_id(str(case.id), lambda id: id in new or edit.has(id))
                    new[case.id] = case
            self._put(edit, new.values())
        return edit.changes

    def configure(self, *, type: DatasetType | None = None, target: str | None = ABSENT) -> None:
        type = type or self.info.type
        kept = self.info.target if type == "flow" else None
        with self._editing() as edit:
            edit.configure(type, _checked_target(type, kept if target is ABSENT else target))

    def export(self, path: FilePath, format: str | None = None) -> None:
        """The extension picks the format."""
        from nilai.formats.export import write_cases

        write_cases(Path(path), self, format)

    def validate(
        self, flow: str | Callable[..., Any] | Schemas | None = None
    ) -> dict[str, list[Fault]]:
        """The faults of each example that does not fit `flow`, or else the dataset's target."""
        if not isinstance(flow, Schemas):
            with Workspace(imports_app=not callable(flow)) as project:
                return self.validate(self.schemas(project, flow))
        return {str(case.id): faults for case in self if (faults := flow.faults(case))}

    def describe(self, details: Details | None) -> None:
        """Save a new version with these schemas and usual evaluators."""
        with self._editing() as edit:
            edit.result.details = details

    @property
    def own_schemas(self) -> Schemas | None:
        details = self.info.details
        if details and (details.input_schema or details.reference_schema):
            return Schemas(details.input_schema, details.reference_schema)
        return None

    def schemas(self, project: Workspace, flow: str | Callable[..., Any] | None = None) -> Schemas:
        """Those of `flow`, or else the dataset's own, or else those of its target."""
        if not flow and (own := self.own_schemas):
            return own
        if flow := flow or self.info.target:
            return Schemas.of(project.target(flow))
        if self.info.type == "model":
            return Schemas.of_models()
        raise UsageError(
            f"Dataset {self.id!r} has no target flow to check against. Name one, as with --flow."
        )

    def delete(self) -> None:
        """Remove every version. Runs keep their own copy of the cases."""
        delete_dataset(self.store, self.id, self.version)

    def _put(self, edit: Edit, cases: Iterable[Case]) -> None:
        edit.put(fit_to_store(cases, self.store))

    @contextmanager
    def _editing(self, dry_run: bool = False) -> Iterator[Edit]:
        base, own = self._opened_at, self._own_versions
        with editing(self.store, self.id, base, own, dry_run=dry_run) as edit:
            yield edit
        if not dry_run:
            self.info = edit.result
        if edit.is_saved and self.version == self._opened_at + 1:
            self._opened_at = self.version
        elif edit.is_saved:
            self._own_versions.append(self.version)


def _reading(
    mapping: Mapping[str, str] | None,
    encoding: str | None,
    sheets: Sequence[str],
    name: str | None = None,
) -> Reading:
    encoding = encoding or load_settings().encoding
    return Reading(mapping or {}, encoding, _names(sheets), name or "")


def _opened(store: StoreSpec) -> Store:
    return store if isinstance(store, Store) else Workspace(store=store).store


def _checked_target(type: str, target: str | None) -> str | None:
    if type not in ("flow", "model"):
        raise UsageError(f"A dataset's type is 'flow' or 'model', not {type!r}.")
    if target and type == "model":
        raise UsageError(
            "Only a flow dataset has a target. A model is chosen when the dataset is evaluated."
        )
    return flow_name(target or "") or None


def _names(tags: Iterable[str]) -> list[str]:
    return [tags] if isinstance(tags, str) else [str(tag) for tag in tags]
