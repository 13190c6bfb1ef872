"""`nilai init`."""

import shlex
from importlib.resources import files
from pathlib import Path

import click

from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.errors import UsageError

_FIRST_COMMAND = "nilai eval:flow qaFlow --input cases.json"


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@options.as_json
def init(folder: Path, as_json: bool) -> None:
    """Write a small app, its cases and a config into FOLDER. No file is overwritten."""
    templates = {
        folder / each.name.removesuffix(".txt"): each
        for each in (files("nilai") / "starter").iterdir()
    }
    if taken := sorted(path.name for path in templates if path.exists()):
        raise UsageError(
            f"{folder.resolve()} already has {', '.join(taken)}. "
            "Name a new folder: nilai init starter"
        )
    folder.mkdir(parents=True, exist_ok=True)
    for path, template in templates.items():
        path.write_bytes(template.read_bytes())
    written = sorted(map(str, templates))
    if as_json:
        print_json({"files": written, "next": _FIRST_COMMAND})
        return
    say(f"Wrote {', '.join(written)}. Next:\n")
    if folder != Path():
        say(f"  cd {shlex.quote(str(folder))}")
    say(f"  {_FIRST_COMMAND}\n  nilai start")
