"""Where a run's cases come from: a file, a stored dataset, or rows in memory."""

import os
from itertools import chain, islice
from pathlib import Path
from typing import Any

from nilai.datasets.dataset import FILE_ENDINGS, Dataset, Source, dataset_source
from nilai.datasets.fitting import Fitting
from nilai.datasets.ids import with_ids
from nilai.datasets.marks import Marks, as_written
from nilai.formats.cases import read_cases
from nilai.formats.promptfoo import ASSERTIONS
from nilai.formats.reading import Reading
from nilai.targets.target import Target
from nilai.workspace import Workspace

_CASES_CHECKED = 20


def reading_of(project: Workspace) -> Reading:
    """How the project's options and config say that a file is to be read."""
    options = project.options
    mapping, sheets = options.get("mapping") or {}, options.get("sheets", ())
    return Reading(mapping, project.settings.encoding, sheets)


def open_source(
    project: Workspace, given: Any, target: Target | None, *, bare: bool = False
) -> Source:
    """The cases, each with its id. They are read as they are used, so an error may come late."""
    reading = reading_of(project)
    if isinstance(given, Source):
        source = given
    elif isinstance(given, Dataset):
        source = given.source()
    elif isinstance(given, str) and not _is_path(given):
        source = dataset_source(project.store, given)
    else:
        name = os.fspath(given) if isinstance(given, str | os.PathLike) else None
        read = read_cases(
            Path(name) if name else given,
            reading,
            raw=target is None,
            bare_inputs=bare,
            input_schema=target.input_schema if target else None,
            reference_schema=target.output_schema if target else None,
        )
        source = Source(read, name)
    cases = source.cases
    if not isinstance(given, Source):  # That is a run's own copy, which may have been masked.
        cases = (case if reading.has_scores else as_written(case) for case in cases)
        if source.dataset_id is None:  # A dataset has refused its copies already.
            cases = map(Marks(project.store).checked, cases)
    cases = map(project.masker().with_safe_id, with_ids(cases, source.name or "the cases"))
    fitting = Fitting.to(target, reading, asks=not bare) if target else None
    if fitting:
        cases = map(fitting, cases)
    first = list(islice(cases, _CASES_CHECKED))
    if fitting:
        fitting.withholding.check_copies(first)
    has_assertions = any(isinstance(case.metadata.get(ASSERTIONS), list) for case in first)
    return source._replace(
        cases=chain(first, cases), reading=reading, has_assertions=has_assertions
    )


def _is_path(text: str) -> bool:
    has_folder = "/" in text or os.sep in text
    return text.lower().endswith(FILE_ENDINGS) or has_folder or os.path.isfile(text)
