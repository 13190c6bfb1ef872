"""`nilai start`."""

import gc
import sys
import webbrowser
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any

import click

from nilai.blocking import in_thread
from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.cli.watching import watch_options, watching
from nilai.runs.project import Project
from nilai.web.links import DEFAULT_PORT, advertised
from nilai.web.ui.worker import Session

_SWITCH_SECONDS = 0.0005


@dataclass
class _Watch:
    """Scores live traces in a worker, since the evaluators may be the user's code."""

    flows: Sequence[str]
    sample: float | None
    evaluators: list[str] | None

    async def __call__(self, session: Session) -> None:
        closed = Event()
        session.on_close.append(closed.set)
        with watching(session.project, self.flows, self.sample, self.evaluators) as run_ids:
            session.reply(run_ids)
            await in_thread(closed.wait)


@click.command(cls=options.WithAppCommand)
@click.option(
    "-p",
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs NILAI_API_KEYS.")
@click.option("-o", "--open", "opens", is_flag=True, help="Open the UI in a browser.")
@watch_options
@options.judge
@options.concurrency
@options.timeout
@options.project
@options.ignored("-n", "--noui")
def start(
    port: int,
    host: str,
    opens: bool,
    watch: tuple[str, ...],
    sample: float | None,
    evaluators: list[str] | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Serve the developer UI, its JSON API, the judge API and an OTLP receiver.

    The app is loaded in a process of its own, and again whenever its code changes.
    """
    from nilai.web.security import api_keys
    from nilai.web.serving import Server
    from nilai.web.ui.workers import Workers

    keys = api_keys()
    with Project(**flags) as project:
        server, store = Server(host, port, keys), project.store
        url = server.url.replace("//127.0.0.1:", "//localhost:")
        with Workers(project) as workers, advertised(store.name, url):
            from nilai.web.ui.app import ui_app  # Imported while the app loads.

            app = ui_app(project, workers, keys)
            watches = workers.call(_Watch(watch, sample, evaluators)) if watch or sample or evaluators else {}

            def announce() -> None:
                if as_json:
                    print_json({"url": server.url, "watches": watches})
                else:
                    say(f"UI:      {url}\nTraces:  OTEL_EXPORTER_OTLP_ENDPOINT={server.url}")
                    for flow, run_id in watches.items():
                        say(f"Watch:   {url}/evaluate/{run_id} ({flow})")
                access = "Sign in with any name, and a key as the password. " if keys else ""
                note(f"{access}Press Ctrl-C to stop.")
                if opens:
                    webbrowser.open(url)

            # A page takes the interpreter back after each row that it reads, from whatever is being added up.
            sys.setswitchinterval(_SWITCH_SECONDS)
            gc.freeze()
            server.run(app, announce)
