"""A run's totals, worked out once and then kept with the run."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

import msgspec
from msgspec import Struct

from nilai.errors import StoreError
from nilai.metrics.diagnosis import RagVerdict, rag_verdict, scores_answers
from nilai.run_records import EvaluatorInfo, RunRecord, RunStatus, Spending
from nilai.runs.metric_summary import MetricSummary, ScoredRow, metric_name, named_scores, summarise_metric
from nilai.store.database import Store
from nilai.store.results import tally
from nilai.store.runs import keep_summary, kept_summaries
from nilai.store.scores import Counts, commonest_labels, failures_with_context, score_counts, scored_rows
from nilai.values import encode

_MOST_LABELS = 20
_MOST_SKIP_REASONS = 3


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
    rag: RagVerdict | None


def summaries(store: Store, records: Sequence[RunRecord]) -> list[Summary]:
    kept = kept_summaries(store, [record.id for record in records])
    return [_decoded(kept.get(record.id), record) or _summarise_and_keep(store, record) for record in records]


def _decoded(kept: str | None, record: RunRecord) -> Summary | None:
    with suppress(msgspec.DecodeError):  # Another release kept it.
        if kept and (summary := msgspec.json.decode(kept, type=Summary)).status == record.status:
            return summary
    return None


def _summarise_and_keep(store: Store, record: RunRecord) -> Summary:
    counts, metrics = tally(store, record.id), dict(_metrics(store, record))
    evaluators = record.spec.evaluators
    has_failed_answers = counts.failed and scores_answers(evaluators)
    summary = Summary(
        run_id=record.id,
        cases=record.total // record.spec.repeats,
        inference_errors=counts.inference_errors,
        metrics=metrics,
        status=record.status,
        repeats=record.spec.repeats,
        unfinished=max(0, record.total - counts.done),
        errored_cases=counts.errored,
        failed_cases=counts.failed,
        uncertain_cases=counts.uncertain,
        usage=record.spending,
        rag=rag_verdict(failures_with_context(store, record.id), evaluators) if has_failed_answers else None,
    )
    if record.status != "running":
        with suppress(StoreError):  # A store that is read-only can still be shown.
            keep_summary(store, record.id, encode(summary).decode())
    return summary


def _metrics(store: Store, record: RunRecord) -> Iterator[tuple[str, MetricSummary]]:
    for evaluator, counts in evaluator_counts(store, record).items():
        labels = partial(commonest_labels, store, record.id, evaluator)
        for score_id in named_scores(counts):
            rows = partial(metric_rows, store, record.id, evaluator, score_id)
            metric = summarise_metric(counts, score_id, rows, record.spec.repeats, evaluator_info(record, evaluator))
            if metric.skipped:
                metric.skip_reasons = labels("", "skipped", _MOST_SKIP_REASONS)
            if metric.scored and metric.scored > counts[score_id].numbers:
                metric.labels = labels(score_id, "scored", _MOST_LABELS)
            yield metric_name(evaluator, score_id), metric


def evaluator_counts(store: Store, record: RunRecord) -> dict[str, dict[str, Counts]]:
    """Every evaluator of the run in its order, even one with no outcome yet."""
    return {info.name: {} for info in record.spec.evaluators} | score_counts(store, record.id)


def evaluator_info(record: RunRecord, name: str) -> EvaluatorInfo:
    return next((info for info in record.spec.evaluators if info.name == name), EvaluatorInfo(name, ""))


def metric_rows(store: Store, run_id: str, evaluator: str, score_id: str) -> Iterator[ScoredRow]:
    return chain.from_iterable(scored_rows(store, run_id, evaluator, score_id))
