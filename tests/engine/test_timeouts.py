"""Time limits hold for apps and evaluators, and cost no other case."""

import asyncio
import json
import threading
import time
from collections import Counter

import pytest
from support.processes import run_nilai

import nilai


def test_an_app_that_times_out_is_not_called_again_unless_asked():
    calls = Counter()

    async def slow_at_first(query):
        calls[query] += 1
        await asyncio.sleep(60 if calls[query] == 1 else 0)

    [result] = nilai.evaluate(slow_at_first, ["a"], [], timeout=0.1).results()
    assert result.sample.error.startswith("Timed out after 0.1 s")
    assert (
        nilai.evaluate(slow_at_first, ["b"], [], timeout=0.3, retries=2).summary.inference_errors
        == 0
    )
    assert calls == {"a": 1, "b": 2}


STUCK = {
    "blocks its thread": "def f(n):\n    if n == 7: time.sleep(999)",
    "blocks the loop": "async def f(n):\n  await asyncio.sleep(0.01)\n  if n == 7: time.sleep(999)",
    "blocks a pool": "def f(n): n == 7 and ThreadPoolExecutor().submit(time.sleep, 999).result()",
    "ignores cancellation": (
        "async def f(n):\n    while n == 7:\n"
        "        try: await asyncio.sleep(999)\n        except BaseException: pass"
    ),
    "exits": "async def f(n):\n    if n == 7: raise SystemExit(1)",
}


@pytest.mark.parametrize("way", STUCK)
def test_one_stuck_case_of_100_leaves_99_saved_and_the_process_exits(write, way):
    imports = "import asyncio, time, nilai\nfrom concurrent.futures import ThreadPoolExecutor\n"
    write("app.py", f"{imports}@nilai.flow\n{STUCK[way]}")
    write("cases.json", [{"input": n} for n in range(100)])
    finished = run_nilai(
        "eval:flow",
        "f",
        "--app",
        "app.py",
        "--input",
        "cases.json",
        "-e",
        "none",
        "--timeout",
        2,
        "--json",
    )
    summary = json.loads(finished.stdout)
    assert (finished.returncode, summary["inferenceErrors"], summary["unfinished"]) == (3, 1, 0)
    assert "Traceback" not in finished.stderr


def test_a_stuck_or_broken_evaluator_costs_only_its_own_outcome():
    release = threading.Event()

    def before(output):
        return True

    def stuck(output):
        return release.wait()

    def not_a_number(output):
        return float("nan")

    async def broken(output):
        return {}["absent"]

    def after(output):
        return True

    [result] = nilai.evaluate(
        str, ["a"], [before, stuck, not_a_number, broken, after], timeout=0.5
    ).results()
    release.set()
    assert [outcome.state for outcome in result.outcomes] == [
        "scored",
        "errored",
        "errored",
        "errored",
        "scored",
    ]
    assert result.outcomes[3].reason.startswith("KeyError: 'absent' (test_timeouts.py, line")


def test_a_judged_evaluator_is_timed_on_its_own_work_and_not_on_the_judges():
    class Slow(nilai.Judge):
        identity = "slow"

        async def ask(self, state, questions):
            await asyncio.sleep(1)
            return {name: nilai.Answer.boolean(0.9) for name in questions}

    async def stuck(judge):
        await asyncio.sleep(999)

    run = nilai.evaluate(
        str, ["Dogs bark."], ["answer_relevancy", stuck], judge=Slow(), timeout=0.4
    )
    assert (run["answer_relevancy"].scored, run["stuck"].errored) == (1, 1)


def test_a_flow_that_blocks_the_loop_does_not_time_out_its_neighbours():
    async def app(n):
        await asyncio.sleep(0)
        time.sleep(0.3)

    assert (
        nilai.evaluate(
            app, [{"input": n} for n in range(6)], [], timeout=1.2
        ).summary.inference_errors
        == 0
    )
