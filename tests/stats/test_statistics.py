"""Seeded simulations. benchmarks/intervals.py runs the same questions with more trials."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import linear_model, metrics

from nilai.stats.agreement import auc, balanced_accuracy, calibration_error, group_bootstrap
from nilai.stats.calibration import corrected_rate, cross_validated, fewest_escalations, fit_scaling
from nilai.stats.intervals import mean_interval, share_interval
from nilai.stats.paired import cases_needed, detectable_change, paired_difference, significant


@pytest.fixture
def random():
    return np.random.default_rng(7)


def piled(random, rate, size):
    return np.where(random.random(size) < rate, random.beta(30, 1, size), random.beta(1, 30, size))


def coverage(intervals, truth):
    return np.mean([low <= truth <= high for low, high in intervals])


@pytest.mark.parametrize("cases", [20, 30, 50, 100, 300, 1000])
def test_a_pass_rate_is_covered_at_least_93_times_in_100(cases):
    ends = np.array([share_interval(hits, cases) for hits in range(cases + 1)])
    rates = np.arange(1, 100) / 100
    chances = stats.binom.pmf(np.arange(cases + 1)[:, None], cases, rates)
    covered = (chances * ((ends[:, :1] <= rates) & (rates <= ends[:, 1:]))).sum(axis=0)
    assert covered.min() >= 0.93
    assert covered[19:80].mean() <= 0.97


SHAPES = {
    "piled at both ends": (
        lambda random, size: piled(random, 0.7, size),
        0.7 * 30 / 31 + 0.3 / 31,
        0.975,
    ),
    "piled, with rare failures": (
        lambda random, size: piled(random, 0.95, size),
        0.95 * 30 / 31 + 0.05 / 31,
        1,
    ),
    "in the middle": (lambda random, size: random.beta(5, 5, size), 0.5, 0.97),
    "normal": (lambda random, size: random.normal(-3, 2, size), -3, 0.97),
    "long-tailed": (lambda random, size: random.lognormal(0, 1, size), np.exp(0.5), 0.975),
}


@pytest.mark.parametrize("cases", [20, 100])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_mean_is_covered(random, shape, cases):
    draw, truth, most = SHAPES[shape]
    assert 0.93 <= coverage(map(mean_interval, draw(random, (2000, cases)).tolist()), truth) <= most


def test_all_passes_leave_room_for_failures():
    assert mean_interval([1.0] * 20) == (pytest.approx(0.81, abs=0.01), 1)
    assert mean_interval([0.99, 0.98] * 10)[0] < 0.85
    assert mean_interval([0.0] * 20) == (0, pytest.approx(0.19, abs=0.01))


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False) | st.floats(0, 1), min_size=1))
def test_an_interval_is_finite_and_ordered_whatever_the_scores(values):
    interval = mean_interval(values)
    assert interval is None or (np.isfinite(interval).all() and interval[0] <= interval[1])


@pytest.mark.parametrize("cases", [20, 200])
@pytest.mark.parametrize("metric_count", [1, 5])
def test_equal_systems_are_called_worse_at_most_5_times_in_100(random, cases, metric_count):
    def is_called_worse():
        difficulty = random.beta(2, 1, cases)
        draws = [
            lambda: (random.random(cases) < difficulty) * 1.0,
            lambda: piled(random, difficulty, cases),
        ]
        tests = [paired_difference(draws[n % 2](), draws[n % 2]()) for n in range(metric_count)]
        found = significant([test.p_value for test in tests])
        return any(is_clear and test.mean < 0 for test, is_clear in zip(tests, found, strict=True))

    assert np.mean([is_called_worse() for _ in range(600)]) <= 0.05


@pytest.mark.parametrize("cases", [20, 200])
def test_a_difference_is_covered_when_few_cases_flip(random, cases):
    before = random.random((1500, cases)) < 0.9
    after = before & (random.random(before.shape) > 0.06)
    pairs = zip(
        piled(random, before, before.shape), piled(random, after, before.shape), strict=True
    )
    assert (
        coverage((paired_difference(*pair).interval for pair in pairs), -0.9 * 0.06 * 29 / 31)
        >= 0.93
    )


def test_the_change_called_detectable_is_found_about_four_times_in_five(random):
    pilot = paired_difference(random.normal(5, 1, 400), random.normal(5, 1, 400))
    whole = detectable_change(pilot, 1)
    for change, cases in ((whole, 400), (whole / 2, cases_needed(pilot, 1, whole / 2))):
        trials = (
            paired_difference(random.normal(5, 1, cases), random.normal(5 + change, 1, cases))
            for _ in range(400)
        )
        assert 0.72 <= np.mean([trial.p_value < 0.05 for trial in trials]) <= 0.88


def test_holm_stops_at_the_first_test_that_misses():
    assert significant([0.04, 0.01, 0.03]) == [False, True, False]
    assert significant([0.04, 0.01, 0.02]) == [True, True, True]


def test_agreement_figures_match_scikit_learn(random):
    truths = random.random(300) < 0.3
    scores = np.round(np.clip(random.normal(0.4 + 0.2 * truths, 0.2), 0, 1), 1)
    assert auc(scores, truths) == pytest.approx(metrics.roc_auc_score(truths, scores))
    assert balanced_accuracy(scores > 0.5, truths) == pytest.approx(
        metrics.balanced_accuracy_score(truths, scores > 0.5)
    )
    assert auc(scores, np.ones(300)) is None
    assert calibration_error([0.95] * 4 + [0.25] * 4, [1, 1, 1, 0, 1, 0, 0, 0]) == pytest.approx(
        0.1
    )


def test_the_bootstrap_draws_a_group_as_one(random):
    values = np.repeat(random.normal(size=20), 10)
    low, high = group_bootstrap(
        lambda rows: values[rows].mean(), np.repeat(np.arange(20), 10).tolist()
    )
    assert high - low == pytest.approx(2 * 1.96 * values.std() / np.sqrt(20), rel=0.15)


def test_scaling_matches_scikit_learn_and_survives_perfect_labels(random):
    log_odds = random.normal(0, 2, 5000)
    truths = random.random(5000) < stats.logistic.cdf(0.4 * log_odds - 1)
    theirs = linear_model.LogisticRegression(C=1e6).fit(log_odds[:, None], truths)
    ours = fit_scaling(stats.logistic.cdf(log_odds), truths)
    assert ours == pytest.approx((theirs.coef_[0, 0], theirs.intercept_[0]), abs=0.01)
    sure = np.array([0.0, 1.0] * 20)
    assert np.abs(fit_scaling(sure, sure > 0.5)(sure) - sure).max() < 0.01


def test_a_cross_validated_score_never_saw_its_own_label(random):
    scores, truths = random.random(30), random.random(30) < 0.5
    changed = truths.copy()
    changed[4] = not changed[4]
    first, second = cross_validated(scores, truths), cross_validated(scores, changed)
    assert first[4] == second[4]
    assert not np.allclose(first, second)


def test_the_cascade_threshold_is_the_lowest_that_is_enough():
    scores, errors = np.array([0.55, 0.35, 0.75, 0.9, 0.02]), np.array([1, 0, 1, 0, 0.0])
    assert fewest_escalations(scores, errors, np.zeros(5), 0.8) == (0.56, 0.2, 0.8)
    assert fewest_escalations(scores, errors, np.zeros(5), 1.0) == (0.76, 0.6, 1.0)
    assert fewest_escalations(scores, errors, np.full(5, 0.3), 0.95) is None


@pytest.mark.parametrize(
    ("rate", "skill", "least_worth"), [(0.6, 3.5, 2), (0.9, 3.5, 1.3), (0.6, 0, 0.9)]
)
def test_the_corrected_rate_is_covered_and_saves_labels_if_the_judge_is_good(
    random, rate, skill, least_worth
):
    found = []
    for _ in range(1000):
        truths = (random.random(1000) < rate) * 1.0
        lenient = stats.logistic.cdf(2 * random.normal(skill * (truths - 0.5) + 0.7))
        found.append(corrected_rate(truths[:50], lenient[:50], lenient, 1000))
    assert coverage((each.interval for each in found), rate) >= 0.93
    assert np.median([each.worth for each in found]) >= 50 * least_worth
