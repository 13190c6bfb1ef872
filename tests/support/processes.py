"""The real `nilai` process, for what shows only outside: signals, exits, streams and limits."""

import os
import subprocess
import sys
import time

NILAI = [sys.executable, "-m", "nilai"]


def run_nilai(*args, env=(), **options):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 240} | options
    return subprocess.run([*NILAI, *map(str, args)], env=os.environ | dict(env), **options)


def start_nilai(*args):
    return subprocess.Popen(
        [*NILAI, *map(str, args)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    )


def wait_until(condition, process=None, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert process is None or process.poll() is None, process.communicate()
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value


def lines_of(path):
    return path.read_text().splitlines() if path.exists() else []
