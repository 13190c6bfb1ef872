"""Where a run's cases come from: a file, a stored dataset, or rows in memory."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nilai.datasets.dataset import FILE_ENDINGS, Dataset, Source, dataset_source
from nilai.datasets.ids import with_ids
from nilai.formats.cases import read_cases
from nilai.project import Project
from nilai.targets.target import Target


def open_source(
    project: Project,
    given: Any,
    target: Target | None,
    *,
    mapping: Mapping[str, str] | None = None,
    bare: bool = False,
) -> Source:
    """The cases, each with its id. They are read as they are used, so an error may come late in the stream."""
    if isinstance(given, Source):
        source = given
    elif isinstance(given, Dataset):
        source = given.source()
    elif isinstance(given, str) and not _is_path(given):
        source = dataset_source(project.store, given)
    else:
        name = os.fspath(given) if isinstance(given, str | os.PathLike) else None
        cases = read_cases(
            Path(name) if name else given,
            raw=target is None,
            bare_inputs=bare,
            mapping=mapping,
            input_schema=target.input_schema if target else None,
            reference_schema=target.output_schema if target else None,
        )
        source = Source(cases, name)
    return source._replace(cases=with_ids(source.cases, source.name or "the cases"))


def _is_path(text: str) -> bool:
    return (
        text.lower().endswith(FILE_ENDINGS) or "/" in text or os.sep in text or os.path.isfile(text)
    )
