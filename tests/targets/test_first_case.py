"""The first case's latency and time to the first token are the app's, not those of an import."""

import subprocess
import sys

import pytest

SCRIPT = """
import sys, nilai
from nilai.targets import http, model, target

async def run(self, input, capture):
    print("aiohttp" in sys.modules)

for kind in target.Target.__subclasses__():
    kind.run = run
nilai.evaluate({})
"""


@pytest.mark.parametrize(
    "arguments", ["'shop', ['?'], []", "None, ['?'], [], model='ollama/m'"], ids=["http", "model"]
)
def test_the_http_client_is_loaded_before_the_clock_starts(arguments, write):
    write("nilai.toml", '[http.shop]\nurl = "http://127.0.0.1:9/never-called"')
    command = [sys.executable, "-c", SCRIPT.format(arguments)]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "True\n"
