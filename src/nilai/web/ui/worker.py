"""The child process that loads the user's app and does one task at a time with it."""

import asyncio
import copy
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from typing import Any

from nilai.blocking import in_thread, run_blocking
from nilai.errors import NilaiError, describe
from nilai.records import Trace
from nilai.runs.project import Project
from nilai.store.traces import add_traces
from nilai.web.ui.catalog import Catalog, broken_catalog, catalog_of

EXIT_SECONDS = 3
"""How long a worker may take to save its run and stop its app."""

_NICENESS = 5
_RECHECK_SECONDS = 2


@dataclass
class Session:
    """What a task is given. It calls `reply` once, and may go on working after that."""

    project: Project
    reply: Callable[[Any], None]
    on_close: list[Callable[[], object]] = field(default_factory=list)
    """Called from another thread if the UI closes while the task is under way."""


Task = Callable[[Session], Awaitable[None]]


def serve(connection: Connection, flags: dict[str, Any], command: Sequence[str]) -> None:
    """Sends a Catalog whenever it is free, and for each task a 1-tuple with its reply, or a NilaiError."""
    signal.signal(signal.SIGINT, lambda *_: None)  # The UI gets Ctrl-C too, and closes its workers in good order.
    if sys.platform != "win32":
        os.nice(_NICENESS)  # Pages come first.
    inbox = _Inbox(connection)
    try:
        with Project(command=command, **flags) as project:
            project.on_traces = lambda traces: _save_traces(project, traces)
            inbox.send(catalog := catalog_of(project))
            # One loop for all tasks, since an app's async clients are tied to the loop that first used them.
            run_blocking(_work(project, inbox, catalog))
    except Exception as error:
        inbox.send(broken_catalog(error, list(command)))


def _save_traces(project: Project, traces: list[Trace]) -> None:
    add_traces(project.store, traces)


class _Inbox:
    """Listens on a thread of its own, so that even an app which blocks for ever ends when the UI does."""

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
            task = await in_thread(inbox.tasks.get, True, _RECHECK_SECONDS if project.command else None)
        except Empty:
            if (current := catalog_of(project)) != catalog:
                inbox.send(catalog := current)
            continue
        if task is None:
            return
        await _do(task, project, inbox)
        inbox.send(catalog := catalog_of(project))


async def _do(task: Task, project: Project, inbox: _Inbox) -> None:
    replies: list[object] = []

    def reply(value: object) -> None:
        replies.append(value)
        inbox.send((value,))

    own = copy.copy(project)  # A resumed run brings its own settings, which must not outlast it.
    own.settings, own.flags, own.store = copy.copy(project.settings), dict(project.flags), project.store
    inbox.session = Session(own, reply)
    try:
        await task(inbox.session)
    except (Exception, asyncio.CancelledError) as error:
        if replies:
            print(f"Error: {describe(error)}", file=sys.stderr, flush=True)
        else:
            inbox.send(error if isinstance(error, NilaiError) else NilaiError(describe(error)))
    finally:
        inbox.session = None
