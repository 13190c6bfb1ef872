"""`nilai serve`."""

from contextlib import closing
from typing import Unpack

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.config import load_settings
from nilai.judge.spec import make_judge
from nilai.options import RunOptions
from nilai.web.judge_api.routes import judge_app
from nilai.web.judge_api.service import DEFAULT_QUEUE
from nilai.web.security import KEYS_VARIABLE, api_keys
from nilai.web.serving import Server


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=4100,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help=f"Any but loopback needs {KEYS_VARIABLE}.",
)
@click.option(
    "--queue",
    type=click.IntRange(1),
    default=DEFAULT_QUEUE,
    show_default=True,
    help="Requests in progress, beyond which callers get 429.",
)
@options.judge
@options.timeout
@options.as_json
@click.option("--store", hidden=True)  # Taken and unused, since scripts pass it to every command.
def serve(port: int, host: str, queue: int, as_json: bool, **given: Unpack[RunOptions]) -> None:
    """Serve the judge as POST /v1/evaluations (Jev's API) and POST /v1/systemone (TypeSafe's).

    It keeps nothing: no request or answer is stored.
    """
    settings, keys = load_settings(**given), api_keys()
    judge = make_judge(settings.judge, timeout=settings.timeout, providers=settings.providers)
    server = Server(host, port, keys)

    def announce() -> None:
        if as_json:
            print_json({"url": server.url, "judge": judge.identity})
        else:
            say(f"Serving the judge {judge.identity} at {server.url}")
        if keys:
            access = f"Callers need a key from {KEYS_VARIABLE}."
        else:
            access = "It answers this machine only, with no key."
        note(f"{access} Press Ctrl-C to stop.")

    with closing(server):
        judge.load()
        server.run(judge_app(judge, keys, queue=queue), announce)
