"""The weights that make the recorded rows' labels likeliest."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, log_softmax

from fitting.recording import Use
from nilai.evaluators.builtin.judged import maliciousness
from nilai.judge.local.heads import Heads
from nilai.judge.local.typed.relations import relation_of
from nilai.judge.local.typed.wording import Option
from nilai.judge.protocol import Question
from nilai.review.judge_accuracy import Labelled

FEWEST_ROWS = 25  # A file weighs as much as any other, unless it has fewer rows of a class than this.
RIDGE = 0.6
CLAIM_WEIGHT = 0.3  # Of one claim's label, beside that of a whole answer.


class Example(NamedTuple):
    """`sound` says of each claim whether it is supported, if its source tells."""

    source: str
    row: Labelled
    uses: list[Use]
    sound: list[bool] | None


def loss_of(example: Example, weights, heads) -> tuple[float, list[tuple[Use, np.ndarray]]] | None:
    """The label's negative log-likelihood, and its slope in each use's logits. None if the row cannot teach."""
    row = example.row
    logits = [Heads(weights).logits(use.head, use.features) for use in example.uses]
    if logits[0].ndim:
        right = position_of(row, example.uses[0].head)
        if right is None or np.isnan(logits[0][right]):
            return None
        logs = log_softmax(np.nan_to_num(logits[0], nan=-1e3))
        return -logs[right], [(example.uses[0], np.exp(logs) - np.eye(len(logs))[right])]
    # Each kind of harm must be absent, or the weakest claim be supported.
    sign = -1 if row.task is maliciousness else 1
    signed = sign * np.array(logits)
    counted = np.argsort(signed)[: None if row.task is maliciousness else 1]
    log_holds = min(log_expit(signed[counted]).sum(), -1e-9)
    holds = (row.expected == "true") == (sign == 1)
    outer = -1 if holds else np.exp(log_holds) / -np.expm1(log_holds)
    slopes = [(example.uses[at], outer * sign * expit(-signed[at])) for at in counted if example.uses[at].head in heads]
    loss = -log_holds if holds else -np.log(-np.expm1(log_holds))
    for use, logit in zip(example.uses, logits, strict=True):
        if example.sound and use.head in heads:
            side = 1 if example.sound[use.place] else -1
            loss -= CLAIM_WEIGHT * log_expit(side * logit)
            slopes.append((use, -CLAIM_WEIGHT * side * expit(-side * logit)))
    return loss, slopes


def position_of(row, head: str) -> int | None:
    if head.startswith("relation"):
        return relation_of(Option.of(row.expected, row.task.options[row.expected]))
    return int(row.expected) if row.task.type == "score" else sorted(row.task.options).index(row.expected)


def fit(examples: list[Example], fitted: dict) -> dict:
    """Weights for the heads that these examples use and `fitted` lacks."""
    unfitted = [use for each in examples for use in each.uses if use.head not in fitted]
    # A head that sums up others waits until they are all fitted, or it would see only the rows that need few of them.
    ready = [use for use in unfitted if "so_far" not in use.features] or unfitted
    names = sorted({(use.head, name) for use in ready for name in use.features})
    if not names:
        return {}
    heads = {head for head, _ in names}
    places = {name: place for place, name in enumerate(names)}

    def stratum(example):
        is_boolean = not isinstance(example.row.task, Question) or example.row.task.type == "boolean"
        return example.source, example.row.expected if is_boolean else None

    counts = Counter(map(stratum, examples))
    examples = [each for each in examples if any(use.head in heads for use in each.uses)]
    shares = np.array([1 / max(FEWEST_ROWS, counts[stratum(each)]) for each in examples])
    shares /= shares.mean()
    # The penalty is on what a feature adds to the log-odds, so that a head with few rows stays modest.
    uses = [use for each in examples for use in each.uses]
    spreads = [
        np.nanstd(np.hstack([use.features.get(name, np.nan) for use in uses if use.head == head]))
        for head, name in names
    ]
    penalties = RIDGE * (np.square(spreads) + 0.1)

    def as_weights(vector):
        return {
            head: {name: float(vector[at]) for (owner, name), at in places.items() if owner == head} for head in heads
        }

    def objective(vector):
        weights = fitted | as_weights(vector)
        total, gradient = (penalties * vector**2).sum(), 2 * penalties * vector
        for example, share in zip(examples, shares, strict=True):
            if found := loss_of(example, weights, heads):
                total += share * found[0]
                for use, slope in found[1]:
                    for name, values in use.features.items():
                        gradient[places[use.head, name]] += share * np.nansum(slope * np.asarray(values, float))
        return total, gradient

    best = minimize(objective, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"ftol": 1e-6})
    return as_weights(best.x.round(3))
