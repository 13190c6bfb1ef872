"""How many contrasting examples each judged evaluator gets right.

Usage: judged_evaluators.py [JUDGE [EVALUATOR...]]
"""

import asyncio
import sys
from pathlib import Path

import yaml
from harness import print_table

import nilai
from nilai.comparison.preference import CRITERION, choose
from nilai.judge.spec import make_judge

EXAMPLES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
RUBRIC = {
    "criterion": "How well does the answer help the customer?",
    "levels": [
        "Rude, or of no use.",
        "Polite or on topic, with nothing to act on.",
        "Solves it, or gives a next step.",
    ],
}


def arguments(name, given, varied):
    if name == "context_relevance":
        return {"input": given, "context": [varied]}
    if name == "context_recall":
        return {"input": given[0], "reference": given[1], "context": [varied]}
    if name == "task_completion":
        call = nilai.Span("t", "s", "act", "tool", output=varied[1])
        return {"input": given, "output": varied[0], "trace": nilai.Trace("t", [call])}
    if name == "conversation_quality":
        return {
            "turns": [
                nilai.Sample("", said, reply) for said, reply in zip(given, varied, strict=True)
            ]
        }
    return {"input": given, "output": varied}


async def verdicts(judge, name, given, good, bad):
    """Whether each verdict on one example is right."""
    if name == "preference":
        choice = await choose(
            judge, nilai.Sample("", given, bad), nilai.Sample("", given, good), CRITERION, False
        )
        return [choice.winner == "candidate"]
    evaluator = nilai.get_evaluator(name, **(RUBRIC if name == "rubric" else {}))
    scores = [
        await evaluator(**arguments(name, given, varied), judge=judge) for varied in (good, bad)
    ]
    return [
        evaluator.outcomes(score)[0].passed is wanted
        for score, wanted in zip(scores, (True, False), strict=True)
    ]


async def main(spec="local", *names):
    judge, rows = make_judge(spec), []
    for name in names or EXAMPLES:
        rows.append([name])
        for examples in EXAMPLES[name].values():
            found = await asyncio.gather(*(verdicts(judge, name, *example) for example in examples))
            right = [verdict for example in found for verdict in example]
            rows[-1].append(f"{sum(right)} of {len(right)}")
    await judge.aclose()
    print_table(["Evaluator", "English", "Indonesian"], rows)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
