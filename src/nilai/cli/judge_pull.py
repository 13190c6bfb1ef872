"""`nilai judge:pull`."""

import click

from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.config import load_settings
from nilai.judge.local import LocalJudge
from nilai.judge.local.encoder import Encoder, prepare
from nilai.judge.local.runtime import best_precision


@click.command()
@options.judge
@click.option("--force", is_flag=True, help="Download and build again, to replace a damaged model.")
@options.as_json
def judge_pull(judge: str | None, force: bool, as_json: bool) -> None:
    """Download and build the local judge's models now, so that later runs need no connection."""
    stages = [stage.strip().partition(":") for stage in load_settings(judge=judge).judge.split(">")]
    named = [argument or None for kind, _, argument in stages if kind == "local"] or [None]
    pulled = []
    for model in dict.fromkeys(model for name in named for model in LocalJudge(name).models):
        folder = prepare(model, best_precision(), afresh=force)
        Encoder(model, best_precision())  # Only loading it shows that it is whole.
        megabytes = round(sum(file.stat().st_size for file in folder.iterdir()) / 1e6)
        pulled.append(
            {"model": model.source, "revision": model.revision, "folder": str(folder), "megabytes": megabytes}
        )
        if not as_json:
            say(f"{model.source} ({model.purpose}) is ready: {megabytes:,} MB in {folder}")
    if as_json:
        print_json({"models": pulled})
