"""Throughput and latency of `nilai serve` at 1, 8 and 64 clients.

Each request is the three questions of Jev's documented example, about a state that no other
request has. The local judge shows what a user gets; an instant stand-in behind the server shows
what the server itself costs.
"""

import asyncio
import itertools
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import aiohttp
from harness import NILAI, print_table

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.provider import Provider

CLIENTS = (1, 8, 64)
TONES = {
    "apologetic": "The agent apologises",
    "neutral": "No emotional language",
    "hostile": "The agent is rude",
}
LEVELS = ["poor", "partial", "complete"]
QUESTIONS = {
    "refunded": {"type": "boolean", "instructions": "Was a refund issued?"},
    "tone": {"type": "choice", "instructions": "Tone of the agent?", "criteria": TONES},
    "quality": {
        "type": "score",
        "instructions": "How complete was the resolution?",
        "criteria": LEVELS,
    },
}

orders = itertools.count(1000)


async def load(url: str, clients: int, seconds: float) -> list[object]:
    latencies, statuses = [], Counter()

    async def client(session: aiohttp.ClientSession) -> None:
        while (sent := time.perf_counter()) < started + seconds:
            state = (
                f"The support agent issued a full refund for order {next(orders)} "
                "and apologised for the delay."
            )
            async with session.post(
                f"{url}/v1/evaluations", json={"state": state, "questions": QUESTIONS}
            ) as response:
                await response.read()
            statuses[response.status] += 1
            if response.status == 200:
                latencies.append(1000 * (time.perf_counter() - sent))
            elif response.status == 429:
                await asyncio.sleep(float(response.headers["Retry-After"]))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        started = time.perf_counter()
        await asyncio.gather(*(client(session) for _ in range(clients)))
        elapsed = time.perf_counter() - started
    percentiles = statistics.quantiles(latencies * 2, n=100, method="inclusive")
    failures = statuses.total() - statuses[200] - statuses[429]
    return [
        clients,
        len(latencies),
        len(latencies) / elapsed,
        percentiles[49],
        percentiles[98],
        statuses[429],
        failures,
    ]


def measure(name: str, judge: str, seconds: float) -> list[list[object]]:
    with subprocess.Popen(
        [*NILAI, "serve", "--port", "0", "--judge", judge, "--json"], stdout=subprocess.PIPE
    ) as server:
        try:
            lines = itertools.takewhile(lambda line: line.strip() != b"}", server.stdout)
            url = json.loads(b"".join(lines) + b"}")["url"]
            asyncio.run(load(url, 1, 1))
            return [[name, *asyncio.run(load(url, clients, seconds))] for clients in CLIENTS]
        finally:
            server.terminate()


def main() -> None:
    rows = measure("local", "local", 8)
    with Provider() as stand_in:
        rows += measure("instant stand-in", f"jev:{stand_in.url}", 3)
    print_table(
        [
            "Judge",
            "Clients",
            "Answered",
            "Requests a second",
            "p50 ms",
            "p99 ms",
            "429",
            "Other failures",
        ],
        rows,
    )


if __name__ == "__main__":
    main()
