"""The child process that loads the user's app, describes it, and does one task at a time."""

import asyncio
import os
import signal
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from msgspec import Struct

from nilai.blocking import in_thread, run_blocking
from nilai.datasets.validation import Schemas
from nilai.errors import NilaiError, describe
from nilai.evaluators.catalog import Entry, list_evaluators
from nilai.options import Options
from nilai.project import Project
from nilai.records import Trace
from nilai.store.traces import add_traces
from nilai.targets.target import Target
from nilai.versions.digests import source_files
from nilai.versions.files import files_read_so_far
from nilai.versions.sources import library_folders

EXIT_SECONDS = 3
"""How long a process may take to save its run and stop its app."""

_NICENESS = 5
_RECHECK_SECONDS = 2


class FlowEntry(Struct, rename="camel"):
    input_schema: dict[str, Any] | None
    output_schema: dict[str, Any] | None


class Catalog(Struct, rename="camel"):
    flows: dict[str, FlowEntry] = {}
    models: list[str] = []
    evaluators: list[Entry] = []
    configured: list[str] | None = None  # The evaluators that the config chooses.
    experiments: list[str] = []  # Those that the config names.
    is_python: bool = True
    judge: str = ""
    timeout: float = 0
    error: str | None = None
    stack: str | None = None
    files: list[str] = []  # A change to any of them calls for a reload.

    def usual_evaluators(self, of_dataset: list[str]) -> list[str]:
        """Those that a command would use if it named none."""
        if self.configured is not None:
            return [name for name in self.configured if name != "none"]
        return of_dataset or [entry.name for entry in self.evaluators if entry.is_default]

    def schemas(self, flow: str | None) -> Schemas | None:
        entry = self.flows.get(flow or "")
        return None if entry is None else Schemas(entry.input_schema, entry.output_schema)


def catalog_of(project: Project) -> Catalog:
    app, settings = project.app, project.settings
    flows = {name: _flow_entry(target) for name, target in app.flows.items()}
    models = [*app.models, *filter(None, [settings.model])]
    files = [*_imported_files(), *(source_files(settings.root) if project.command else ())]
    data = [*project.files_of_app, *files_read_so_far()]
    files += [str(settings.root / name) for name in data]
    evaluators = list_evaluators(app.evaluators, settings.evaluator)
    return Catalog(
        flows=flows,
        models=models,
        evaluators=evaluators,
        configured=settings.evaluators,
        experiments=list(settings.experiments),
        is_python=not project.command,
        judge=settings.judge,
        timeout=settings.timeout,
        files=sorted(set(files)),
    )


def _flow_entry(target: Target) -> FlowEntry:
    return FlowEntry(target.input_schema(), target.output_schema())


def broken_catalog(error: Exception, command: list[str]) -> Catalog:
    """The error with the user's part of its stack, and every file whose change could mend it."""
    cause, libraries = error.__cause__ or error, library_folders()
    frames = [
        frame
        for frame in traceback.extract_tb(cause.__traceback__)
        if not frame.filename.startswith(libraries)
    ]
    files = {
        *_imported_files(),
        *(frame.filename for frame in frames),
        *(source_files(Path.cwd()) if command else ()),
    }
    if isinstance(cause, SyntaxError) and cause.filename:
        files.add(cause.filename)
    # The missing name may be added to a module, or the module to a folder.
    if isinstance(cause, ImportError):
        files |= {*filter(None, [cause.path]), *map(os.path.dirname, files)}
    place = traceback.format_exception_only(cause)[:-1] if isinstance(cause, SyntaxError) else []
    stack = "".join([*traceback.format_list(frames), *place]) or None
    return Catalog(error=describe(error), stack=stack, files=sorted(files))


def _imported_files() -> Iterator[str]:
    libraries = library_folders()
    for name, module in sys.modules.copy().items():
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and not file.startswith(libraries) and not name.endswith("main__"):
            yield file


@dataclass
class Session:
    """What a task is given. It calls `reply` once, and may go on working after that."""

    project: Project
    reply: Callable[[Any], None]
    on_close: list[Callable[[], object]] = field(default_factory=list)
    """Called from another thread if the UI closes while the task is under way."""


Task = Callable[[Session], Awaitable[None]]


def serve(connection: Connection, options: Options) -> None:
    """Sends a Catalog whenever it is free. A task's reply is a 1-tuple, or a NilaiError."""
    # The UI gets Ctrl-C too, and closes its processes in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform != "win32":
        os.nice(_NICENESS)  # Pages come first.
    inbox = _Inbox(connection)
    try:
        with Project(**options) as project:
            project.on_traces = lambda traces: _save_traces(project, traces)
            catalog = catalog_of(project)
            inbox.send(catalog)
            # All tasks share a loop, since an app's async clients are tied to their first one.
            run_blocking(_work(project, inbox, catalog))
    except Exception as error:
        inbox.send(broken_catalog(error, list(options.get("command", ()))))


def _save_traces(project: Project, traces: list[Trace]) -> None:
    add_traces(project.store, traces)


class _Inbox:
    """Listens on its own thread, so that even an app which blocks ends when the UI does."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.tasks: SimpleQueue[Task | None] = SimpleQueue()
        self.session: Session | None = None
        threading.Thread(target=self._listen, name="nilai-inbox", daemon=True).start()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while task := self._connection.recv():
                self.tasks.put(task)
        self.tasks.put(None)
        for callback in self.session.on_close if self.session else ():
            callback()
        threading.Event().wait(EXIT_SECONDS)
        os._exit(0)

    def send(self, message: object) -> None:
        with suppress(OSError):
            self._connection.send(message)


async def _work(project: Project, inbox: _Inbox, catalog: Catalog) -> None:
    while True:
        try:
            # A Genkit app may define more actions at any time.
            task = await in_thread(
                inbox.tasks.get, True, _RECHECK_SECONDS if project.command else None
            )
        except Empty:
            if (current := catalog_of(project)) != catalog:
                catalog = current
                inbox.send(catalog)
            continue
        if task is None:
            return
        await _do(task, project, inbox)
        catalog = catalog_of(project)
        inbox.send(catalog)


async def _do(task: Task, project: Project, inbox: _Inbox) -> None:
    replies: list[object] = []

    def reply(value: object) -> None:
        replies.append(value)
        inbox.send((value,))

    inbox.session = Session(project, reply)
    try:
        await task(inbox.session)
    except (Exception, asyncio.CancelledError) as error:
        if replies:
            print(f"Error: {describe(error)}", file=sys.stderr, flush=True)
        else:
            inbox.send(error if isinstance(error, NilaiError) else NilaiError(describe(error)))
    finally:
        inbox.session = None
