"""Turns a flow's stored traces into rows for raw evaluation."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nilai.errors import UsageError, nearest_hint
from nilai.records import Case, Sample, Span, Trace
from nilai.runs.case_ids import with_ids
from nilai.runs.project import Project
from nilai.runs.recipes import extractor_specs
from nilai.store.traces import trace_labels, traced_flow_names, traces_of_flow
from nilai.tracing.extractors import Extractors


def extract_samples(
    project: Project, flow: str, *, label: str | None = None, max_rows: int | None = None
) -> Iterator[Sample]:
    """A sample for each call of the flow, newest first. One that failed, or lacks a step, has an error."""
    target = project.app.flows.get(flow)
    specs = extractor_specs(project, target, {}) if target else project.settings.extractors.get(flow, {})
    extractors = Extractors(flow, specs)
    traces = traces_of_flow(project.store, flow, label=label)
    if (newest := next(traces, None)) is None:
        raise UsageError(_why_none(project, flow, label))
    calls = (call for trace in chain([newest], traces) for call in _calls_of(flow, trace))
    return _samples(islice(calls, max_rows), extractors)


def _samples(traces: Iterable[Trace], extractors: Extractors) -> Iterator[Sample]:
    def extracted(trace: Trace) -> Case:
        extractors.fill(sample := Sample(""), trace)
        return Case(
            sample.input, output=sample.output, context=sample.context, error=sample.error, trace_ids=[trace.id]
        )

    for case in with_ids(map(extracted, traces), "the traces"):
        yield Sample(case.id or "", case.input, case.output, case.context, error=case.error, trace_ids=case.trace_ids)


def _calls_of(flow: str, trace: Trace) -> Iterator[Trace]:
    """The part of the trace under each outermost call of the flow, which may itself run inside another."""
    children: dict[str | None, list[Span]] = {}
    for span in trace.spans:
        children.setdefault(span.parent_id, []).append(span)
    covered: set[str] = set()
    for top in trace.named(flow):
        if top is trace.root:
            yield trace
            return
        if top.kind == "flow" and top.id not in covered:
            members = [top]
            for member in members:
                covered.add(member.id)
                members += [child for child in children.get(member.id, ()) if child.id not in covered]
            yield Trace(trace.id, sorted(members, key=lambda span: span.start))


def _why_none(project: Project, flow: str, label: str | None) -> str:
    traced = traced_flow_names(project.store)
    if flow in traced and label is not None:
        return f"No trace of {flow!r} has the label {label!r}. {nearest_hint(label, trace_labels(project.store))}"
    if flow in project.app.flows or not traced:
        return f"The store {project.store.name} has no trace of {flow!r}. Make some with flow:run or flow:batchRun."
    return f"No flow {flow!r} has left a trace. {nearest_hint(flow, traced)}"
