"""The local judge against transformers and llama.cpp on the same layers, and its start and memory.

Each case gets the three default metrics. The cases are rows that the judge was not trained on.
"""

import argparse
import asyncio
import json
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

import numpy as np
import yaml
from harness import NILAI, QUIET_PEERS, TOOLS, print_table, timed

from nilai.judge.local import LocalJudge
from nilai.judge.local.catalog import DECODER, fetch
from nilai.judge.local.readouts import log_odds, weights_for
from nilai.judge.local.runtime import thread_count
from nilai.judge.local.vocabulary import Vocabulary
from nilai.judge.metric_questions import IS_MALICIOUS, IS_RELEVANT, is_supported
from nilai.text.claims import split_claims

REPOSITORY = Path(__file__).parents[1]
sys.path.append(str(REPOSITORY / "tests"))
CONTEXT_TOKENS = 300


def cases(vocabulary, count):
    """Passages of other subjects fill each context up. Every second answer has flaws."""
    files = sorted(REPOSITORY.glob("training/data/held_out/support/*.yaml"))
    groups = [group for file in files for group in yaml.safe_load(file.read_bytes())]
    chance = random.Random(0)
    for number, group in enumerate(chance.sample(groups, count)):
        context = list(group["context"])
        while len(vocabulary.encode(" ".join(context))) < CONTEXT_TOKENS - 25:
            context.append(chance.choice(chance.choice(groups)["context"]))
        row = max(group["answers"], key=lambda row: len(row["reply"]))
        side = number % 2
        reply = re.sub(r"\[\[(.*?)\]\]", lambda pair, n=side: pair[1].split("=>")[n], row["reply"])
        yield {"input": row["user"], "output": re.sub("<<|>>", "", reply), "context": context}


def asked(case):
    state = {"question": case["input"], "answer": case["output"], "context": case["context"]}
    claims = {claim.text: is_supported(claim.text) for claim in split_claims(case["output"])}
    return state, {"relevant": IS_RELEVANT, "malicious": IS_MALICIOUS, **claims}


def clocked(work, items):
    """The results for all but the first item, which warms up, and the seconds for each."""
    work(items[0])
    started = time.perf_counter()
    results = [work(item) for item in items[1:]]
    return results, (time.perf_counter() - started) / len(results)


def by_transformers(reference, prompts):
    def verdict(prompt):
        weights = weights_for(prompt.kind)
        features = weights.features(reference.last_state(prompt)[None])
        return log_odds(features, weights.readouts[prompt.kind])[0] > 0

    return [verdict(prompt) for prompt in prompts]


def llama_seconds(program, reference, prompts_by_case):
    """With its prompt cache, and a slot for each metric. It cannot apply the adapter, so it is
    spared that work, and gives no verdicts."""
    from support.llama import convert, llama_server

    model = TOOLS / f"decoder-{DECODER.model.version[:8]}-{DECODER.layers}.gguf"
    if not model.exists():
        convert(fetch(DECODER.model)[DECODER.model.weights], model, DECODER.layers)
    slots = {"support": 0, "relevance": 1, "harm": 2}

    def read(prompts):
        for prompt in prompts:
            tokens = [token for run in reference.runs(prompt) for token in run.tokens]
            body = {"prompt": tokens, "n_predict": 1, "id_slot": slots[prompt.kind]}
            body |= {"cache_prompt": True, "temperature": 0, "logit_bias": [["a", 100]]}
            urlopen(Request(f"{url}/completion", json.dumps(body).encode())).close()

    with llama_server(model, thread_count(), len(slots), program) as url:
        return clocked(read, prompts_by_case)[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=12)
    parser.add_argument(
        "--llama-server",
        default="llama-server",
        help="The path of a build for this CPU. conda-forge's uses no vector instructions.",
    )
    arguments = parser.parse_args()
    os.environ.update(QUIET_PEERS)
    files = fetch(DECODER.model)
    rows = list(cases(Vocabulary(files["tokenizer.json"], DECODER), arguments.cases + 1))
    # This comes first, since a child's peak memory starts at its parent's.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rows.json").write_text(json.dumps(rows[:1]))
        one = timed([*NILAI, "eval:run", "rows.json", "--store", "store"], cwd=folder)
    print_table(["eval:run of one case, s", "Peak MB"], [[one.seconds, round(one.megabytes)]])

    import torch
    from support.decoder import ReferenceDecoder

    torch.set_num_threads(thread_count())
    judge = LocalJudge()

    async def read(case):
        state, questions = asked(case)
        return list((await (await judge.inquiry(state)).readings(questions)).values())

    answers, ours = clocked(lambda case: asyncio.run(judge.ask(*asked(case))), rows)
    prompts = [[each.plan.prompts[0] for each in asyncio.run(read(case))] for case in rows]
    reference = ReferenceDecoder()
    verdicts, theirs = clocked(lambda each: by_transformers(reference, each), prompts)
    own = [answer.probability >= 0.5 for case in answers for answer in case.values()]
    same = f"{np.sum(np.concatenate(verdicts) == own)} of {len(own)}"
    llama = llama_seconds(arguments.llama_server, reference, prompts)
    print_table(
        ["Runtime", "Seconds a case", "nilai's speed-up", "Equal verdicts"],
        [
            ["nilai", ours, "", ""],
            ["transformers, bfloat16", theirs, f"{theirs / ours:.1f}x", same],
            ["llama.cpp's server, Q8_0", llama, f"{llama / ours:.1f}x", ""],
        ],
    )


if __name__ == "__main__":
    main()
