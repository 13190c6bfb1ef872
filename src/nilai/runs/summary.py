"""A run's totals. Skipped and errored cases stand beside every mean, and never enter it."""

import math
from array import array
from collections import Counter
from itertools import groupby

from msgspec import Struct

from nilai.run_records import EvaluatorInfo, RunRecord, RunStatus, Spending
from nilai.stats.intervals import mean_interval
from nilai.store.database import Store
from nilai.store.results import score_rows, tally


class MetricSummary(Struct, rename="camel", kw_only=True):
    scored: int = 0
    skipped: int = 0
    errored: int = 0
    mean: float | None = None
    interval: tuple[float, float] | None = None
    pass_rate: float | None = None
    direction: str = "higher"
    uncertain: int = 0
    escalated: int = 0
    labels: dict[str, int] = {}
    skip_reasons: dict[str, int] = {}


class Summary(Struct, rename="camel", kw_only=True):
    run_id: str
    cases: int
    inference_errors: int
    metrics: dict[str, MetricSummary]
    status: RunStatus
    repeats: int
    unfinished: int
    errored_cases: int
    failed_cases: int
    uncertain_cases: int
    usage: Spending


def summarise(store: Store, record: RunRecord) -> Summary:
    counts = tally(store, record.id)
    infos = {info.name: info for info in record.spec.evaluators}
    by_evaluator = {
        name: _metrics_of(infos.get(name) or EvaluatorInfo(name, ""), rows)
        for name, rows in groupby(score_rows(store, record.id), key=lambda row: row[0])
    }
    metrics: dict[str, MetricSummary] = {}
    for name in {**infos, **by_evaluator}:
        metrics |= by_evaluator.get(name) or {name: MetricSummary(direction=infos[name].direction)}
    return Summary(
        run_id=record.id,
        cases=record.total // record.spec.repeats,
        inference_errors=counts.inference_errors,
        metrics=metrics,
        status=record.status,
        repeats=record.spec.repeats,
        unfinished=record.total - counts.done,
        errored_cases=counts.errored,
        failed_cases=counts.failed,
        uncertain_cases=counts.uncertain,
        usage=record.spending,
    )


def _metrics_of(info: EvaluatorInfo, rows) -> dict[str, MetricSummary]:  # type: ignore[no-untyped-def]
    """One metric per named score. An evaluator's skips and errors count against each of them."""
    skips: Counter[str] = Counter()
    errored = 0
    metrics = {}
    for score_id, group in groupby(rows, key=lambda row: row[1]):
        metric, values, labels, verdicts = MetricSummary(direction=info.direction), array("d"), Counter[str](), [0, 0]
        for _, _, _, state, value, label, passed, uncertain, escalated in group:
            if state == "skipped":
                skips[label] += 1
            elif state == "errored":
                errored += 1
            else:
                metric.scored += 1
                metric.uncertain += uncertain
                metric.escalated += escalated
                if value is None:
                    labels[label] += 1
                else:
                    values.append(value)
                if passed is not None:
                    verdicts[passed] += 1
        if values:
            metric.mean, metric.interval = math.fsum(values) / len(values), mean_interval(values)
        metric.pass_rate = verdicts[True] / sum(verdicts) if any(verdicts) else None
        metric.labels = dict(labels.most_common(20))
        if metric.scored:
            metrics[f"{info.name}/{score_id}" if score_id else info.name] = metric
    metrics = metrics or {info.name: MetricSummary(direction=info.direction)}
    for metric in metrics.values():
        metric.skipped, metric.errored, metric.skip_reasons = skips.total(), errored, dict(skips.most_common(3))
    return metrics
