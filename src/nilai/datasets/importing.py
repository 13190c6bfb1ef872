"""The rows of a file as examples of a dataset: what may be stored, and what each row changes."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from nilai.datasets.ids import identified
from nilai.datasets.marks import Marks, as_written
from nilai.datasets.validation import Schemas
from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.cells import as_names
from nilai.formats.reading import Reading
from nilai.records import ABSENT, Case
from nilai.store.database import Store
from nilai.tracing.masking import MASK, is_masked
from nilai.values import as_text, clip

_LONGEST_ID = 500


def checked(case: Case) -> Case:
    if case.input is ABSENT:
        raise InputError("An example needs an input.")
    for field in ("input", "reference"):
        if is_masked(getattr(case, field)) and not case.is_intact:
            raise InputError(
                f"The {field} {clip(as_text(getattr(case, field)), 80)!r} has {MASK} in place of "
                "a secret, so it is not the original. Write a test value there, and add it again."
            )
    if case.id is not None and (not isinstance(case.id, str) or len(case.id) > _LONGEST_ID):
        raise InputError(
            f"An example's id is text of up to {_LONGEST_ID} characters, not {case.id!r:.60}."
        )
    return case


def fit_to_store(cases: Iterable[Case], store: Store) -> Iterator[Case]:
    """An example is stored whole, because runs are made from it.

    So it may hold nothing that a run would mask, and nothing that was masked.
    """
    marks = Marks(store)
    for case in cases:
        if marks.checked(case) is not case:
            checked(replace(case, is_intact=False))
        masked = store.masker.case(case)
        for field in ("id", "input", "reference", "output", "context", "tags", "metadata"):
            if (value := getattr(masked, field)) is not getattr(case, field):
                raise InputError(
                    f"The {field} {clip(as_text(value), 80)!r} has a secret where {MASK} stands, "
                    "and a dataset would store it. Write a placeholder there, such as <password>. "
                    "Or run these cases from a file, and nilai masks all that it keeps."
                )
        yield case


def read_examples(
    source: Any, reading: Reading, schemas: Schemas | None, existing: Iterable[Case] = ()
) -> list[Case]:
    """Each row with its id, and with what `existing` has for it in columns that the source lacks.

    All is read first, so a fault in the last row changes nothing and the store is held briefly.
    """
    is_file = isinstance(source, str | PathLike)
    rows = read_cases(
        Path(source) if is_file else source,
        reading,
        input_schema=lambda: schemas.input if schemas else None,
        reference_schema=lambda: schemas.reference if schemas else None,
        keep_misfits=True,  # Validation shows them, and never blocks saving.
    )
    written = (case if reading.has_scores else as_written(case) for case in rows)
    given = [_with_its_trace(checked(case)) for case in written]
    if is_file and not given:
        raise InputError(f"There are no examples in {reading.name}. Add one with an input.")
    known = {str(case.id): case for case in existing}
    cases = identified(given, known, reading.name)
    if reading.has_whole_cases:
        return cases
    return [_updated(known[case.id], case, reading) if case.id in known else case for case in cases]


def _with_its_trace(case: Case) -> Case:
    """An export names the trace that an example was made from."""
    if "traceIds" not in case.metadata:
        return case
    metadata = dict(case.metadata)
    return replace(case, trace_ids=as_names(metadata.pop("traceIds")), metadata=metadata)


def _updated(old: Case, new: Case, reading: Reading) -> Case:
    """An empty cell clears a value, but a column that is absent changes nothing."""
    fields = reading.fields
    kept = {key: value for key, value in old.metadata.items() if key not in reading.columns}
    return replace(
        new,
        reference=new.reference if "reference" in fields else old.reference,
        tags=new.tags if "tags" in fields else old.tags,
        metadata=new.metadata if "metadata" in fields else _in_order(kept | new.metadata, old),
        trace_ids=new.trace_ids or old.trace_ids,
    )


def _in_order(metadata: dict[str, Any], old: Case) -> dict[str, Any]:
    """Keys in another order would count as a change."""
    return {key: metadata[key] for key in (*old.metadata, *metadata) if key in metadata}
