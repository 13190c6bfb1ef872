"""Each evaluator's time on a short and a 100 kB text, with BLEU and ROUGE beside the peers'.

Judged evaluators get a judge that answers at once, so their figure is their own work. `--local`
uses the local judge, and takes over ten minutes.
"""

import asyncio
import inspect
import json
import random
import re
import sys
import time
from pathlib import Path

import sacrebleu
from harness import print_table
from rouge_score.rouge_scorer import RougeScorer

import nilai
from nilai.evaluators.arguments import Arguments
from nilai.evaluators.registry import BUILT_IN
from nilai.judge.local import LocalJudge

SETTINGS = {
    "rubric": {"criterion": "Is it clear?", "levels": ["Unclear.", "Clear."]},
    "regex": {"pattern": r"\bRp \d+"},
    "jsonata": {"expression": "$count(lines) > 1"},
    "contains": {"text": "not in the text"},
}
WORDS = re.findall("[a-z]+", (Path(__file__).parents[1] / "LICENSE").read_text().lower())


class Instant(nilai.Judge):
    identity = "instant"

    async def ask(self, state, questions):
        return {
            name: nilai.Answer(each.type, dict.fromkeys(each.options, 1 / len(each.options)))
            for name, each in questions.items()
        }


def prose(size, seed):
    draw, sentences = random.Random(seed), []
    while size > 0:
        sentences.append(f"The {' '.join(draw.choices(WORDS, k=10))} item{draw.randrange(3000)}.")
        size -= len(sentences[-1]) + 1
    return " ".join(sentences)


def case(name, size, seed):
    output, reference = prose(size, seed), prose(size, seed + 500)
    context = [prose(size // 5, seed + 1000 * part) for part in range(1, 6)]
    calls = [{"name": "search", "arguments": {"query": text}} for text in context]
    metadata = {"referenceDocuments": context[3:], "expectedTools": calls}
    sample = nilai.Sample(
        "case", "When is the shop open?", output, context, reference, metadata=metadata
    )
    if name in ("valid_json", "jsonata", "deep_equal"):
        sample.output = sample.reference = json.dumps({"lines": output.split(". ")})
    if name == "conversation_quality":
        sample.input, sample.output = {"turns": [sample.input] * len(context)}, context
    spans = [nilai.Span("t", "root", "flow", "model", end=1, input_tokens=9)]
    spans += [
        nilai.Span("t", str(n), "search", "tool", "root", n, n, call["arguments"])
        for n, call in enumerate(calls)
    ]
    return sample, nilai.Trace("t", spans)


async def milliseconds(prepare):
    """The mean CPU time over fresh texts, after one call that loads what it needs."""
    taken = []
    for seed in range(1, 200):
        call = prepare(seed)
        started = time.process_time()
        if inspect.isawaitable(returned := call()):
            await returned
        taken.append(time.process_time() - started)
        if sum(taken[1:]) > 0.1 or (seed > 10 and sum(taken) > 0.005):
            break
    return 1000 * sum(taken[1:]) / len(taken[1:])


def ours(name, size, judge=None):
    evaluator = nilai.get_evaluator(name, **SETTINGS.get(name, {}))
    arguments, more = Arguments(evaluator), {"judge": judge} if "judge" in evaluator.reads else {}

    def prepare(seed):
        sample, trace = case(name, size if seed > 1 else 200, seed)
        return lambda: evaluator.function(**arguments.of(sample, trace), **more)

    return milliseconds(prepare)


def theirs(score, size):
    def prepare(seed):
        output, reference = (prose(size if seed > 1 else 200, each) for each in (seed, seed + 500))
        return lambda: score(output, reference)

    return milliseconds(prepare)


async def main():
    judge = LocalJudge() if "--local" in sys.argv else Instant()
    evaluators = [
        nilai.get_evaluator(name) for name in BUILT_IN if not name.startswith("vertexai/")
    ]
    if judge.is_local:
        evaluators = [each for each in evaluators if "judge" in each.reads]
    rows = [
        [each.name, *[await ours(each.name, size, judge) for size in (200, 100_000)]]
        for each in evaluators
    ]
    print_table(["Evaluator", "200 bytes, CPU ms", "100 kB, CPU ms"], rows)

    bleu = sacrebleu.BLEU(effective_order=True)
    peers = [
        (
            "bleu",
            "sacrebleu",
            lambda output, reference: bleu.sentence_score(output, [reference]),
            (200, 100_000),
        ),
        ("rouge", "rouge-score", RougeScorer(["rougeL"]).score, (200, 10_000)),
    ]
    rows = []
    for name, peer, score, sizes in peers:
        for size in sizes:
            own, other = await ours(name, size), await theirs(score, size)
            rows.append([f"{name}, {size:,} bytes", own, f"{other:,.2f} ({peer})", other / own])
    print_table(["Metric", "nilai, CPU ms", "Peer, CPU ms", "Times faster"], rows)


if __name__ == "__main__":
    asyncio.run(main())
