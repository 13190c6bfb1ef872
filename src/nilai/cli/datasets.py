"""The dataset:* commands."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from typing import Any, Unpack

import click
from msgspec.structs import asdict

from nilai.cli import options
from nilai.cli.output import note, print_json, print_json_chunks, say, show
from nilai.datasets.dataset import Dataset
from nilai.datasets.sources import reading_of
from nilai.datasets.validation import Schemas
from nilai.errors import UsageError
from nilai.formats.export import json_array
from nilai.formats.genkit_rows import case_row
from nilai.formats.json_text import parse_typed
from nilai.formats.reading import Reading
from nilai.options import ProjectOptions
from nilai.project import Project
from nilai.records import ABSENT, Case
from nilai.reports.blocks import Table, cells
from nilai.results.chats import preview
from nilai.results.number_format import counted
from nilai.store.dataset_edits import Changes
from nilai.values import encode

_dataset = click.argument("reference", metavar="ID")
_type = click.option(
    "--type", type=click.Choice(["flow", "model"], case_sensitive=False), help="What it is run on."
)
_target = click.option(
    "--target", metavar="FLOW", help="The flow whose schemas the examples should fit."
)
_expected = click.option("--reference", "expected", metavar="JSON", help="The expected answer.")
_tags = click.option("--tag", "tags", multiple=True, help="A tag. Repeat for more.")
_VERSIONS_SHOWN = 10


@contextmanager
def _opened(reference: str, flags: ProjectOptions) -> Iterator[tuple[Project, Dataset]]:
    with Project(**flags) as project:
        yield project, Dataset.open(reference, store=project.store)


def _target_schemas(project: Project, target: str | None) -> Schemas:
    """Saving never depends on the app, so one that cannot be loaded only means no schemas."""
    try:
        return Schemas.of(project.target(target)) if target else Schemas()
    except UsageError as error:
        note(f"Not checked against {target}: {error}")
        return Schemas()


def _saved(dataset: Dataset, before: int, as_json: bool, **more: Any) -> None:
    info = dataset.info
    if as_json:
        print_json({**asdict(dataset.info), **more})
    else:
        change = info.change if info.version != before else "Nothing changed"
        say(f"{change}. {info.id}@{info.version} has {counted(info.size, 'example')}.")


def _file_options(project: Project) -> dict[str, Any]:
    reading = reading_of(project)
    return {"mapping": reading.mapping, "encoding": reading.encoding, "sheets": reading.sheets}


def _told(reading: Reading | None) -> dict[str, Any]:
    """Say which column became what, and give the same for --json."""
    if reading is None or not reading.columns:
        return {}
    for line in (str(reading), *reading.notes):
        note(line)
    return {"columns": reading.columns, "sheets": reading.sheets_read}


def _when(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def _shown(case: Case) -> tuple[str, str]:
    return preview(case.input, 100), preview(case.reference, 100)


@click.command(cls=options.WithAppCommand)
@click.argument("id")
@click.argument("file", type=options.FILE, required=False)
@_type
@_target
@options.reading
@options.project
def dataset_create(
    id: str,
    file: Path | None,
    type: Any,
    target: str | None,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Create the dataset ID, empty or with the examples in FILE."""
    with Project(**flags) as project:
        dataset = Dataset.create(
            id,
            file,
            type=type or "flow",
            target=target,
            schemas=_target_schemas(project, target),
            store=project.store,
            **_file_options(project),
        )
        _saved(dataset, 0, as_json, **_told(dataset.reading))


@click.command()
@options.project
def dataset_list(as_json: bool, **flags: Unpack[ProjectOptions]) -> None:
    """List the datasets, last changed first."""
    with Project(**flags) as project:
        found = [dataset.info for dataset in Dataset.all(store=project.store)]
    if as_json:
        print_json(found)
    elif not found:
        say("No datasets yet. Create one with: nilai dataset:create ID [FILE]")
    else:
        rows = []
        for info in found:
            about = (info.id, info.type, info.target or "", _when(info.updated))
            rows.append(cells(*about, f"{info.size:,}", str(info.version)))
        show(Table(["Dataset", "Type", "Target", "Changed", "Examples", "Version"], rows, 4))


@click.command()
@click.argument("reference", metavar="ID[@VERSION]")
@click.option(
    "--limit",
    type=options.count(0),
    metavar="N",
    help="The first N examples.  [default: 50; --json: all]",
)
@options.project
def dataset_show(
    reference: str, limit: int | None, as_json: bool, **flags: Unpack[ProjectOptions]
) -> None:
    """Show a dataset's examples and versions."""
    with _opened(reference, flags) as (_, dataset):
        if as_json:
            about = encode({**asdict(dataset.info), "versions": dataset.versions()})
            rows = json_array(map(case_row, islice(dataset, limit)))
            print_json_chunks(chain([about[:-1], b',"examples":'], rows, [b"}\n"]))
            return
        info = dataset.info
        limit = 50 if limit is None else limit
        purpose = info.target or f"a {info.type}"
        say(f"{info.id}@{info.version}: {counted(info.size, 'example')} for {purpose}\n")
        examples = [cells(preview(case.id, 100), *_shown(case)) for case in islice(dataset, limit)]
        versions = dataset.versions()[:_VERSIONS_SHOWN]
    if examples:
        show(Table(["Id", "Input", "Reference"], examples, text_columns=3))
        say(f"... and {info.size - limit:,} more.\n" if info.size > limit else "")
    history = [cells(str(each.version), _when(each.updated), each.change) for each in versions]
    show(Table(["Version", "Changed", "Change"], history, text_columns=3))


@click.command(cls=options.WithAppCommand)
@_dataset
@click.argument("input", metavar="[JSON]", required=False)
@_expected
@click.option("--id", "example_id", help="The example's id.  [default: made from the input]")
@_tags
@click.option("--trace", metavar="TRACE_ID", help="Take the input from a stored trace.")
@options.project
def dataset_add(
    reference: str,
    input: str | None,
    expected: str | None,
    example_id: str | None,
    tags: tuple[str, ...],
    trace: str | None,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Add an example with the input JSON. Text that is not JSON is taken as a string."""
    if (input is None) == (trace is None):
        raise UsageError("Give either the example's input or --trace TRACE_ID.")
    with _opened(reference, flags) as (project, dataset):
        value = dataset.input_of(trace or "") if input is None else parse_typed(input, "the input")
        wanted = ABSENT if expected is None else parse_typed(expected, "--reference")
        before = dataset.version
        case = dataset.add(value, wanted, id=example_id, tags=tags, trace_id=trace)
        _report_example(project, dataset, before, case, as_json)


def _report_example(
    project: Project, dataset: Dataset, before: int, case: Any, as_json: bool
) -> None:
    if dataset.info.type == "model":
        schemas = Schemas.of_models()
    else:
        schemas = dataset.own_schemas or _target_schemas(project, dataset.info.target)
    faults = schemas.faults(case)
    _saved(dataset, before, as_json, example=case_row(case), faults=faults)
    note(f"Example {case.id}")
    for fault in faults:
        note(f"  Does not fit at {fault.path}: {fault.message}")


@click.command(cls=options.WithAppCommand)
@_dataset
@click.argument("example", required=False)
@click.option("--input", metavar="JSON", help="The example's new input.")
@_expected
@click.option("--no-reference", is_flag=True, help="Remove the example's reference.")
@_tags
@_type
@_target
@options.project
def dataset_edit(
    reference: str,
    example: str | None,
    input: str | None,
    expected: str | None,
    no_reference: bool,
    tags: tuple[str, ...],
    type: Any,
    target: str | None,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Change the example EXAMPLE, or else the dataset's --type or --target ('' for none).

    To replace what an earlier edit has set, give the version that you saw, as ID@VERSION. The
    change is refused if someone has changed the same thing since then.
    """
    typed = {"input": input, "reference": expected}
    changes = {
        name: parse_typed(text, f"--{name}") for name, text in typed.items() if text is not None
    }
    if no_reference:
        changes["reference"] = ABSENT
    if tags:
        changes["tags"] = list(tags)
    configures = type is not None or target is not None
    edits = example is not None
    if edits != bool(changes) or edits == configures:
        raise UsageError(
            "Give an example's id with --input, --reference or --tag, "
            "or no id with --type or --target."
        )
    with _opened(reference, flags) as (project, dataset):
        before = dataset.version
        if example is not None:
            if "@" not in reference:
                dataset.check_undoes_no_edit(example, **changes)
            _report_example(project, dataset, before, dataset.edit(example, **changes), as_json)
        else:
            dataset.configure(type=type, target=ABSENT if target is None else target)
            _saved(dataset, before, as_json)


@click.command()
@_dataset
@click.argument("examples", nargs=-1, required=True)
@options.project
def dataset_remove(
    reference: str, examples: tuple[str, ...], as_json: bool, **flags: Unpack[ProjectOptions]
) -> None:
    """Remove the examples with these ids. Earlier versions keep them."""
    with _opened(reference, flags) as (_, dataset):
        dataset.remove(*examples)
        _saved(dataset, 0, as_json)


@click.command(cls=options.WithAppCommand)
@_dataset
@click.argument("file", type=options.FILE)
@click.option("--replace", is_flag=True, help="Also remove the examples that are not in the file.")
@click.option("--dry-run", "is_preview", is_flag=True, help="Show what would change. Save nothing.")
@options.reading
@options.project
def dataset_import(
    reference: str,
    file: Path,
    replace: bool,
    is_preview: bool,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Add the examples in FILE, and update those with a known id or input.

    Columns that the file lacks change nothing.
    """
    with _opened(reference, flags) as (project, dataset):
        before = dataset.version
        schemas = dataset.own_schemas or _target_schemas(project, dataset.info.target)
        changes = dataset.merge(
            file, replace=replace, schemas=schemas, dry_run=is_preview, **_file_options(project)
        )
        told = _told(changes.reading) | {str(verb): n for verb, n in changes.counts.items()}
        if is_preview and not as_json:
            _show_preview(changes)
        else:
            _saved(dataset, before, as_json, **told)


def _show_preview(changes: Changes) -> None:
    rows = []
    for verb, firsts in changes.first.items():
        for case in filter(None, (change.after or change.before for change in firsts)):
            rows.append(cells(verb, *_shown(case)))
    if rows:
        show(Table(["Change", "Input", "Reference"], rows, text_columns=3))
    say(f"Nothing was saved. Without --dry-run: {str(changes).lower()}.")


@click.command()
@click.argument("reference", metavar="ID@VERSION")
@click.argument("example", required=False)
@options.project
def dataset_restore(
    reference: str, example: str | None, as_json: bool, **flags: Unpack[ProjectOptions]
) -> None:
    """Save a new version in which all examples, or the one named, are as they were in VERSION."""
    if "@" not in reference:
        raise UsageError(f"Say which version to restore, such as {reference}@1.")
    with _opened(reference, flags) as (project, earlier):
        dataset = Dataset.open(earlier.id, store=project.store)
        before = dataset.version
        dataset.restore(earlier.version, example)
        _saved(dataset, before, as_json)


@click.command()
@click.argument("reference", metavar="ID[@VERSION]")
@click.argument("file", type=options.FILE, required=False)
@options.output
@options.output_format
@options.project
def dataset_export(
    reference: str,
    file: Path | None,
    output: Path | None,
    output_format: str | None,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Write the examples to FILE, or print them as JSON."""
    with _opened(reference, flags) as (_, dataset):
        if not (file := file or output):
            print_json_chunks(json_array(map(case_row, dataset)))
            return
        if not len(dataset) and file.is_file() and file.stat().st_size:
            raise UsageError(f"{reference} has no examples, so {file} is left as it was.")
        dataset.export(file, output_format)
    if as_json:
        print_json({**asdict(dataset.info), "file": str(file)})
    else:
        say(f"Wrote {counted(len(dataset), 'example')} to {file}")


@click.command(cls=options.WithAppCommand)
@click.argument("reference", metavar="ID[@VERSION]")
@click.option("--flow", help="The flow to check against.  [default: the dataset's target]")
@options.project
def dataset_validate(
    reference: str, flow: str | None, as_json: bool, **flags: Unpack[ProjectOptions]
) -> None:
    """Check each input and reference as the flow would. The exit status is 1 for any fault."""
    with _opened(reference, flags) as (project, dataset):
        faulty = dataset.validate(dataset.schemas(project, flow))
    if as_json:
        print_json({"valid": not faulty, "errors": faulty})
    else:
        for case_id, faults in faulty.items():
            say("\n".join([case_id, *(f"  {fault.path}: {fault.message}" for fault in faults)]))
        say(f"{len(dataset) - len(faulty):,} of {counted(len(dataset), 'example')} fit.")
    sys.exit(1 if faulty else 0)


@click.command()
@_dataset
@options.ignored("-f", "--force")
@options.project
def dataset_delete(reference: str, as_json: bool, **flags: Unpack[ProjectOptions]) -> None:
    """Delete a dataset with all its versions. Runs keep their own copy of the cases."""
    if "@" in reference:
        raise UsageError(
            "A single version cannot be deleted. Give the id alone to delete the whole dataset."
        )
    with _opened(reference, flags) as (_, dataset):
        dataset.delete()
    if as_json:
        print_json({"deleted": dataset.id})
    else:
        say(f"Deleted {dataset.id}.")
