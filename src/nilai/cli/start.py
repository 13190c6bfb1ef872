"""`nilai start`, with its watch options."""

import gc
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

import click

from nilai.blocking import in_thread, run_blocking
from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.errors import NilaiError, UsageError
from nilai.options import RunOptions
from nilai.project import Project
from nilai.web.links import DEFAULT_PORT, advertised
from nilai.web.ui.app_process import Session

if TYPE_CHECKING:
    from nilai.engine.job import Job


_watch_options = options.stacked(
    click.option(
        "--watch", metavar="FLOW", multiple=True, help="Score this flow's traces as they arrive."
    ),
    click.option(
        "--sample",
        type=float,
        metavar="SHARE",
        help="The share of them to score, such as 0.1.  [default: 1]",
    ),
    options.flags("evaluators"),
)

_SWITCH_SECONDS = 0.0005


def _watch(job: "Job", closed: threading.Event) -> None:
    try:
        run_blocking(job.execute())
        cause = None if closed.is_set() else job.record.stop_reason
    except NilaiError as error:
        cause = str(error)
    if cause:
        note(f"The watch of {job.record.spec.target!r} has ended: {cause}")


@dataclass
class _Watch:
    """Scores live traces in a process, since the evaluators may be the user's code."""

    flows: Sequence[str]
    share: float
    evaluators: list[str] | None

    async def __call__(self, session: Session) -> None:
        from nilai.engine.watch import plan_watch

        closed = threading.Event()
        session.on_close.append(closed.set)
        project = session.project.with_options(evaluators=self.evaluators)
        with ExitStack() as stack:
            jobs = {
                flow: stack.enter_context(plan_watch(project, flow, share=self.share))
                for flow in self.flows
            }
            for job in jobs.values():
                thread = threading.Thread(
                    target=_watch, args=[job, closed], name="nilai-watch", daemon=True
                )
                thread.start()
                stack.callback(thread.join)
                stack.callback(job.stop, "The watch was stopped.")
            session.reply({flow: job.record.id for flow, job in jobs.items()})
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
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any but loopback needs NILAI_API_KEYS."
)
@click.option("-o", "--open", "opens", is_flag=True, help="Open the UI in a browser.")
@_watch_options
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
    **given: Unpack[RunOptions],
) -> None:
    """Serve the developer UI, its JSON API, the judge API and an OTLP receiver.

    The app is loaded in a process of its own, and again whenever its code changes.
    """
    from nilai.web.security import api_keys
    from nilai.web.serving import Server
    from nilai.web.ui.process_pool import ProcessPool

    if not watch and (sample is not None or evaluators):
        raise UsageError("--sample and --evaluators are settings of a watch. Add --watch FLOW.")
    keys = api_keys()
    with Project(**given) as project, closing(Server(host, port, keys)) as server:
        store = project.store
        url = server.url.replace("//127.0.0.1:", "//localhost:")
        with ProcessPool(project) as processes, advertised(store.name, url):
            from nilai.web.ui.app import ui_app  # Imported while the app loads.

            app = ui_app(project, processes, keys)
            share = 1 if sample is None else sample
            watches = processes.call(_Watch(watch, share, evaluators)) if watch else {}

            def announce() -> None:
                if as_json:
                    print_json({"url": server.url, "watches": watches})
                else:
                    say(f"UI:      {url}\nTraces:  OTEL_EXPORTER_OTLP_ENDPOINT={server.url}")
                    for flow, run_id in watches.items():
                        say(f"Watch:   {url}/evaluate/{run_id} ({flow})")
                access = "Sign in with your name, and a key as the password. " if keys else ""
                note(f"{access}Press Ctrl-C to stop.")
                if opens:
                    webbrowser.open(url)

            # So that a page gets the interpreter back quickly from work in the background.
            sys.setswitchinterval(_SWITCH_SECONDS)
            gc.freeze()
            try:
                server.run(app, announce, on_stop=processes.cancel)
            finally:
                gc.unfreeze()  # Else a file that the masking function left open loses its end.
