"""The local judge against transformers on the same weights, and its start-up time and memory.

With no arguments it uses the questions in judge-sets. --choices and --claims take labelled files instead.
"""

import argparse
import asyncio
import json
import os
import random
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import Request, urlopen

from harness import NILAI, QUIET_PEERS, print_table, timed

from nilai.judge.local import LocalJudge
from nilai.judge.local.catalog import SMALL, fetch
from nilai.judge.local.runtime import thread_count
from nilai.judge.protocol import Question
from nilai.review.judge_accuracy import ask_rows, predicted, read_labelled
from nilai.stats.agreement import balanced_accuracy
from nilai.text.sentences import split_sentences
from nilai.values import as_text

SETS = Path(__file__).with_name("judge-sets")
CLIENTS = 8


def sample(rows, count):
    return random.Random(0).sample(rows, min(count, len(rows)))


def own_choices():
    files = [
        SETS / "typed" / f"{name}.jsonl" for name in ("plain", "routing", "intent", "extraction")
    ]
    return [row for file in files for row in read_labelled(file)]


def own_claims():
    """Cases of a usual size: four true sentences or three and a false one, and the passages of four topics."""
    topics = {}
    for row in read_labelled(SETS / "faithfulness" / "apps-en.jsonl"):
        if 30 < len(row.given["output"]) < 150 and "\n" not in row.given["output"]:
            topics.setdefault(" ".join(row.given["context"]), []).append(row)
    topics = {
        passage: rows
        for passage, rows in topics.items()
        if len({row.expected for row in rows}) == 2
    }
    chance, cases = random.Random(0), []
    for number in range(40):
        passages, label = chance.sample(sorted(topics), 4), ("true", "false")[number % 2]
        wanted = zip(passages, ["true", "true", "true", label], strict=True)
        parts = [
            chance.choice([row for row in topics[passage] if row.expected == side])
            for passage, side in wanted
        ]
        output = " ".join(part.given["output"] for part in parts)
        cases.append(
            parts[0]._replace(
                given=parts[0].given | {"output": output, "context": passages}, expected=label
            )
        )
    return cases


def clocked(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def our_choices(rows):
    with subprocess.Popen(
        [*NILAI, "serve", "--port", "0", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            url = json.loads(b"".join(iter(server.stdout.readline, b"}\n")) + b"}")["url"]

            def post(state, question):
                asked = {
                    "type": "choice",
                    "instructions": question.instructions,
                    "criteria": question.criteria,
                }
                body = json.dumps({"state": state, "questions": {"q": asked}}).encode()
                with urlopen(
                    Request(f"{url}/v1/evaluations", body, {"Content-Type": "application/json"})
                ) as reply:
                    return json.load(reply)["answers"]["q"]["choice"]

            post("Warm up.", Question.choice("Which?", list("abcdefghijkl")))
            with ThreadPoolExecutor(CLIENTS) as clients:
                return clocked(
                    lambda: list(clients.map(lambda row: post(row.given, row.task), rows))
                )
        finally:
            server.terminate()


def their_choices(pipeline, rows):
    """All the states of one question go through the pipeline together."""
    by_question, chosen = {}, {}
    for row in rows:
        by_question.setdefault(as_text(row.task.criteria), []).append(row)
    for group in by_question.values():
        names = {as_text(text or name): name for name, text in group[0].task.options.items()}
        results = pipeline(
            [as_text(row.given) for row in group],
            list(names),
            hypothesis_template="{}",
            batch_size=32,
        )
        chosen |= {
            row.id: names[result["labels"][0]] for row, result in zip(group, results, strict=True)
        }
    return [chosen[row.id] for row in rows]


def their_faithfulness(pipeline, row):
    """Every sentence against every passage. The weakest sentence's best passage decides."""
    import torch

    sentences, passages = (
        [each.text for each in split_sentences(row.given["output"])],
        row.given["context"],
    )
    best = torch.full([len(sentences)], -1e9)
    for passage in passages:  # A batch for each passage needs the least padding.
        batch = pipeline.tokenizer(
            [passage] * len(sentences),
            sentences,
            padding=True,
            truncation="only_first",
            max_length=512,
            return_tensors="pt",
        )
        with torch.inference_mode():
            logits = pipeline.model(**batch).logits
        best = torch.maximum(best, logits[:, 0] - logits[:, 1])
    return "true" if best.min() > 0 else "false"


def whole_runs(rows):
    """`nilai eval:run` with the three default metrics, on one case (the median of three turns) and then on all."""
    with tempfile.TemporaryDirectory() as folder:
        for count, turns in ((1, 3), (len(rows), 1)):
            Path(folder, "rows.json").write_text(json.dumps([row.given for row in rows[:count]]))
            command = [*NILAI, "eval:run", "rows.json", "--store", "store", "--no-cache"]
            yield sorted(
                (timed(command, cwd=folder) for _ in range(turns)), key=lambda run: run.seconds
            )[turns // 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=Path)
    parser.add_argument("--claims", type=Path)
    parser.add_argument(
        "--rows", type=int, default=40, help="RAG cases; there are four times as many questions"
    )
    arguments = parser.parse_args()
    choices = read_labelled(arguments.choices) if arguments.choices else own_choices()
    choices = sample([row for row in choices if row.task.type == "choice"], 4 * arguments.rows)
    claims = sample(
        read_labelled(arguments.claims, "faithfulness") if arguments.claims else own_claims(),
        arguments.rows,
    )

    os.environ.update(QUIET_PEERS)
    timed([*NILAI, "judge:pull"])
    one, many = whole_runs(claims)
    import torch
    import transformers

    torch.set_num_threads(thread_count())
    folder = fetch(SMALL)["config.json"].parent
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "tokenizer.json"), pad_token="[PAD]"
    )
    pipeline = transformers.pipeline(
        "zero-shot-classification", str(folder), tokenizer=tokenizer, dtype=torch.float32
    )
    pipeline("Warm up.", ["a", "b"])
    judge = LocalJudge()
    judge.load()

    contests = {
        "Choice questions, through HTTP": (
            choices,
            our_choices(choices),
            clocked(lambda: their_choices(pipeline, choices)),
        ),
        "Faithfulness": (
            claims,
            clocked(
                lambda: list(map(predicted, asyncio.run(ask_rows(judge, claims, lambda: None))))
            ),
            clocked(lambda: [their_faithfulness(pipeline, row) for row in claims]),
        ),
    }
    table = []
    for name, (rows, (ours, our_seconds), (theirs, their_seconds)) in contests.items():
        accuracies = [
            balanced_accuracy(answers, [row.expected for row in rows]) for answers in (ours, theirs)
        ]
        speeds = [
            our_seconds / len(rows),
            their_seconds / len(rows),
            f"{their_seconds / our_seconds:.1f}x",
        ]
        table.append([name, len(rows), *speeds, *accuracies])
    print_table(
        [
            "Task",
            "Rows",
            "nilai s/row",
            "transformers s/row",
            "Speed-up",
            "nilai accuracy",
            "transformers accuracy",
        ],
        table,
    )
    print_table(
        ["Three default metrics: warm start and one case, s", "Each further case, s", "Peak MB"],
        [[one.seconds, (many.seconds - one.seconds) / (len(claims) - 1), round(many.megabytes)]],
    )


if __name__ == "__main__":
    main()
