"""Simulated races of 6 variants on 500 cases: the calls saved, and how often the best is dropped.

Cases differ in difficulty, as real ones do, and each variant's result on a case is its own draw.
"""

import sys

import numpy as np
from harness import print_table

from nilai.experiments.race import is_behind, rounds

TRIALS = int(sys.argv[1]) if sys.argv[1:] else 1000
CASES = 500
PASS_RATES = {
    "Gaps of 5 points": [0.85, 0.80, 0.75, 0.70, 0.65, 0.60],
    "A close second": [0.85, 0.83, 0.76, 0.72, 0.66, 0.60],
    "Two models, three prompts": [0.86, 0.83, 0.78, 0.71, 0.68, 0.62],
    "Gaps of 2 points": [0.85, 0.83, 0.81, 0.79, 0.77, 0.75],
    "All equal": [0.8] * 6,
}
SPREAD = 1.5  # Of the cases' difficulty, in logits.


def chance_of_passing(skill, difficulty):
    return 1 / (1 + np.exp(difficulty - skill))


def skills_for(rates, random):
    difficulty, skills = random.normal(0, SPREAD, 20_000), np.linspace(-4, 6, 200)
    return np.interp(rates, [chance_of_passing(each, difficulty).mean() for each in skills], skills)


def race(skills, random):
    """The share of the grid's calls that were made, and whether the first variant was dropped."""
    chances = chance_of_passing(skills[:, None], random.normal(0, SPREAD, CASES))
    truth = (random.random(chances.shape) < chances).astype(float)
    seen, is_racing, done = np.full(truth.shape, np.nan), np.ones(len(skills), bool), 0
    for cases in rounds(CASES):
        now = slice(done, done + len(cases))
        done = now.stop
        seen[is_racing, now] = truth[is_racing, now]
        if (is_left := is_racing & ~is_behind(seen[:, :done])).any():
            is_racing = is_left
    return (~np.isnan(seen)).mean(), not is_racing[0]


random = np.random.default_rng(17)
rows = []
for name, rates in PASS_RATES.items():
    skills = skills_for(rates, random)
    calls, dropped = np.mean([race(skills, random) for _ in range(TRIALS)], axis=0)
    shown = ", ".join(f"{100 * rate:.0f}" for rate in rates)
    rows.append([name, shown, f"{calls:.0%}", f"{dropped:.1%}"])
print_table([f"{TRIALS:,} races", "True pass rates (%)", "Calls", "Best dropped"], rows)
