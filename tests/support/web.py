"""Runs a web app on a real socket, in this process."""

import threading
from contextlib import contextmanager

from nilai.web.serving import Server


@contextmanager
def serving(app):
    """Gives the app's URL."""
    server, ready = Server("127.0.0.1", 0, keys=()), threading.Event()
    thread = threading.Thread(target=server.run, args=(app, ready.set), daemon=True)
    thread.start()
    ready.wait()
    try:
        yield server.url
    finally:
        server.stop()
        thread.join()
