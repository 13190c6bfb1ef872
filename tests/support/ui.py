"""The real `nilai start`, in a folder."""

import json
import os
import subprocess
from contextlib import contextmanager
from itertools import takewhile

import httpx
from support.processes import NILAI, wait_until


class Ui(httpx.Client):
    def read(self, path, **params):
        return self.get(path, params=params or None).raise_for_status().json()

    def send_json(self, path, method="POST", **body):
        response = self.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json()

    def app_when(self, condition):
        return wait_until(lambda: condition(app := self.read("/api/app")) and app, self.process)

    def run_when(self, run_id, condition=lambda run: run["status"] != "running"):
        return wait_until(
            lambda: condition(run := self.read(f"/api/runs/{run_id}")) and run, self.process
        )


@contextmanager
def started(folder, *arguments, env=(), headers=None):
    """Gives a client of it. It must stop cleanly, and never print a traceback."""
    log = folder / "ui.log"
    command = [*NILAI, "start", "--port", "0", "--json", *map(str, arguments)]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | dict(env),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            announced = "".join(takewhile("}\n".__ne__, process.stdout))
            assert "url" in announced, log.read_text()
            about = json.loads(announced + "}")
            with Ui(base_url=about["url"], timeout=240, trust_env=False, headers=headers) as client:
                client.process, client.folder, client.url, client.watches = (
                    process,
                    folder,
                    about["url"],
                    about["watches"],
                )
                client.app_when(lambda app: app["state"] != "loading")
                yield client
        finally:
            process.terminate()
    assert (process.returncode, "Traceback" in log.read_text()) == (0, False), log.read_text()
