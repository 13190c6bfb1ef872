"""200 cases, whole process, against a stand-in judge that takes 200 ms a call.

nilai runs its three default metrics on default settings, and saves its results. pydantic-evals
runs two one-line rubrics at its best settings (one shared model object, and the best of several
concurrencies), and saves nothing.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from harness import NILAI, Timing, peer_python, print_table, side_by_side, timed

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.provider import Provider, tool_calls

CASES = 200
DELAY = 0.2
PEER_CONCURRENCIES = (50, 100)
WORDS = [
    "river",
    "town",
    "harbour",
    "bridge",
    "market",
    "school",
    "railway",
    "museum",
    "island",
    "forest",
    "temple",
]

PEER = """
import json, sys
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import LLMJudge

url, concurrency = sys.argv[1:]
rows = json.load(open("rows.json"))
answers = {row["input"]: row["output"] for row in rows}
model = OpenAIChatModel("stand-in", provider=OpenAIProvider(base_url=url + "/v1", api_key="none"))
rubrics = [
    "Every claim of the output is supported by the context.",
    "The output addresses the question.",
]
dataset = Dataset(
    name="rows",
    cases=[Case(inputs={"question": row["input"], "context": row["context"]}) for row in rows],
    evaluators=[LLMJudge(rubric=rubric, model=model, include_input=True) for rubric in rubrics],
)

async def answer(inputs):
    return answers[inputs["question"]]

report = dataset.evaluate_sync(answer, max_concurrency=int(concurrency), progress=False)
print(sum(len(case.assertions) == 2 for case in report.cases))
"""


def make_rows() -> list[dict[str, object]]:
    """About 850 characters of context and 380 of answer a case, no two alike."""
    chance = random.Random(0)

    def sentence() -> str:
        first, second, third = chance.sample(WORDS, 3)
        year = chance.randint(1700, 2020)
        return (
            f"The old {first} beside the {second} was opened in {year} "
            f"and is still the best way to the {third}."
        )

    rows = []
    for number in range(CASES):
        facts = [sentence() for _ in range(9)]
        context = [" ".join(facts[start : start + 3]) for start in (0, 3, 6)]
        rows.append(
            {
                "input": f"What is there to see in district {number}?",
                "output": " ".join(facts[:4]),
                "context": context,
            }
        )
    return rows


def text_length(body: dict) -> int:
    """What the model reads: a chat call's messages, or a Jev call's state and instructions."""
    if "messages" in body:
        return sum(len(message["content"]) for message in body["messages"])
    return json_length(
        [body["state"], *(question["instructions"] for question in body["questions"].values())]
    )


def json_length(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def main() -> None:
    python = peer_python("pydantic-evals==2.85.0", "pydantic-ai-slim[openai]")
    verdict = tool_calls(("final_result", {"reason": "It does.", "pass": True, "score": 1.0}))
    verdict |= {"id": "1", "object": "chat.completion", "created": 1, "model": "stand-in"}
    verdict["choices"][0]["index"], verdict["usage"]["total_tokens"] = 0, 110
    rows, traffic = json.dumps(make_rows()), {}

    def run(name: str, command: list[str], count_scored) -> Timing:
        with (
            tempfile.TemporaryDirectory() as folder,
            Provider(delay=DELAY, chat=lambda body: verdict) as judge,
        ):
            Path(folder, "rows.json").write_text(rows)
            Path(folder, "nilai.toml").touch()
            timing = timed([part.replace("JUDGE_URL", judge.url) for part in command], cwd=folder)
        assert count_scored(timing.stdout) == CASES, timing.stdout
        sent = (
            sum(length(call.body) for call in judge.calls) // CASES
            for length in (text_length, json_length)
        )
        traffic[name] = [len(judge.calls) / CASES, *sent]
        return timing

    def scored_by_nilai(stdout: str) -> int:
        metrics = json.loads(stdout)["metrics"]
        return min(
            metrics[name]["scored"]
            for name in ("faithfulness", "answer_relevancy", "maliciousness")
        )

    commands = {
        "nilai": (
            [*NILAI, "eval:run", "rows.json", "--judge", "jev:JUDGE_URL", "--json"],
            scored_by_nilai,
        )
    }
    for concurrency in PEER_CONCURRENCIES:
        commands[f"pydantic-evals, {concurrency} at once"] = (
            [python, "-c", PEER, "JUDGE_URL", str(concurrency)],
            int,
        )
    timings = side_by_side(
        {name: lambda name=name: run(name, *commands[name]) for name in commands}
    )
    ours = timings["nilai"].seconds
    print_table(
        [
            "Tool",
            "Seconds",
            "Times nilai's",
            "CPU seconds",
            "Calls a case",
            "Prompt characters",
            "Request characters",
        ],
        [
            [name, each.seconds, each.seconds / ours, each.cpu_seconds, *traffic[name]]
            for name, each in timings.items()
        ],
    )


if __name__ == "__main__":
    main()
