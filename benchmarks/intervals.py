"""Seeded simulations of the intervals' coverage, and of false regressions between equal systems."""

import numpy as np
from harness import print_table
from scipy.stats import binom

from nilai.stats.intervals import mean_interval, share_interval
from nilai.stats.paired import paired_difference, significant

CASES = (20, 50, 100, 300, 1000)
TRIALS = 2000
random = np.random.default_rng(0)


def piled(rate, size):
    """A judge's probabilities: near 1 for a pass, near 0 for a failure."""
    return np.where(random.random(size) < rate, random.beta(30, 1, size), random.beta(1, 30, size))


def flipped(size, down, up):
    before, chance = random.random(size) < 0.8, random.random(size)
    return before * 1.0, np.where(before, chance > down, chance < up) * 1.0


SCORES = {
    "Probabilities piled at 0 and 1, 70% pass": lambda size: piled(0.7, size),
    "The same, 95% pass": lambda size: piled(0.95, size),
    "Scores around 0.8": lambda size: random.beta(8, 2, size),
    "Scores spread over 0 to 1": lambda size: random.random(size),
    "Pass or fail, 5 repeats of each case": lambda size: (
        random.binomial(5, random.beta(1.5, 0.5, size)) / 5
    ),
    "Ratings from 1 to 5": lambda size: random.choice(
        [1.0, 2, 3, 4, 5], size, p=[0.05, 0.05, 0.15, 0.35, 0.4]
    ),
    "Normal numbers": lambda size: random.normal(5, 2, size),
    "Log-normal numbers, such as latency": lambda size: random.lognormal(0, 1, size),
}
PAIRS = {
    "Difference: pass or fail, 18% of cases flip": lambda size: flipped(size, 0.2, 0.1),
    "Difference: piled probabilities": lambda size: [
        piled(each, size) for each in flipped(size, 0.2, 0.1)
    ],
    "Difference: normal numbers": lambda size: (
        random.normal(5, 1, size),
        random.normal(5.5, 1, size),
    ),
}


def covered(intervals, truth):
    return f"{np.mean([low <= truth <= high for low, high in intervals]):.1%}"


def exactly_covered(rate, cases):
    ends = np.array([share_interval(hits, cases) for hits in range(cases + 1)])
    is_covered = (ends[:, 0] <= rate) & (rate <= ends[:, 1])
    return f"{binom.pmf(np.arange(cases + 1), cases, rate)[is_covered].sum():.1%}"


def false_regressions(metrics, cases):
    def is_called_worse():
        difficulty = random.beta(2, 1, cases)
        draws = [
            lambda: (random.random(cases) < difficulty) * 1.0,
            lambda: piled(difficulty, cases),
        ]
        tests = [paired_difference(draws[n % 2](), draws[n % 2]()) for n in range(metrics)]
        return any(
            np.array(significant([test.p_value for test in tests]))
            & [test.mean < 0 for test in tests]
        )

    return f"{np.mean([is_called_worse() for _ in range(TRIALS)]):.1%}"


rows = [
    [f"Pass or fail, {rate:.0%} pass", *(exactly_covered(rate, n) for n in CASES)]
    for rate in (0.5, 0.8, 0.95)
]
for name, draw in SCORES.items():
    truth = draw(2_000_000).mean()
    rows.append(
        [
            name,
            *(
                covered((mean_interval(row.tolist()) for row in draw((TRIALS, n))), truth)
                for n in CASES
            ),
        ]
    )
for name, draw in PAIRS.items():
    truth = -np.subtract(*draw(2_000_000)).mean()
    trials = (
        (paired_difference(*pair).interval for pair in zip(*draw((TRIALS, n)), strict=True))
        for n in CASES
    )
    rows.append([name, *(covered(intervals, truth) for intervals in trials)])
print_table(["Coverage, by number of cases", *map(str, CASES)], rows)
print_table(
    ["False regressions", *map(str, CASES)],
    [[f"{metrics} tested", *(false_regressions(metrics, n) for n in CASES)] for metrics in (1, 5)],
)
