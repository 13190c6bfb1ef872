"""Turns a flow's stored traces into rows for raw evaluation."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from nilai.datasets.ids import with_ids
from nilai.engine.plan import extractor_specs
from nilai.errors import UsageError, nearest_hint
from nilai.genkit.tools_config import genkit_extractors
from nilai.project import Project
from nilai.records import Case, Sample, Trace
from nilai.run_records import flow_name
from nilai.store.traces import trace_labels, traced_flow_names, traces_of_flow
from nilai.tracing.exchange import children_of, take_subtree
from nilai.tracing.extractors import Extractors
from nilai.tracing.filters import SENT_NAME, TraceFilter


@contextmanager
def extractors_of(project: Project, flow: str) -> Iterator[Extractors]:
    """The rules for a flow, which need not be loaded: its traces may have come from elsewhere."""
    if target := project.app.flows.get(flow):
        yield Extractors(flow, extractor_specs(project, target, {}))
        return
    with genkit_extractors(Path.cwd()) as by_flow:
        yield Extractors(
            flow, {**by_flow.get(flow, {}), **project.settings.extractors.get(flow, {})}
        )


def extract_samples(
    project: Project, flow: str, wanted: TraceFilter, max_rows: int | None = None
) -> Iterator[Sample]:
    """A sample for each call of the flow, newest first. One that cannot be read has an error."""
    flow = flow_name(flow)
    with extractors_of(project, flow) as extractors:
        traces = traces_of_flow(project.store, flow, wanted)
        calls = (call for trace in traces for call in calls_of(flow, trace))
        if (newest := next(calls, None)) is None:
            raise UsageError(_why_none(project, flow, wanted))
        cases = (extracted_case(call, extractors) for call in chain([newest], calls))
        yield from map(Sample.of, with_ids(islice(cases, max_rows), "the traces"))


def extracted_case(call: Trace, extractors: Extractors) -> Case:
    sample = Sample("")
    extractors.fill(sample, call)
    return Case(
        sample.input,
        output=sample.output,
        context=sample.context,
        error=sample.error,
        trace_ids=[call.id],
    )


def calls_of(flow: str, trace: Trace) -> Iterator[Trace]:
    """The part of the trace under each outermost call of the flow, which may be inside another."""
    named = [span for span in trace.spans if flow in (span.name, span.attributes.get(SENT_NAME))]
    # Other tracers do not always mark a flow as one, such as a chain inside a web request.
    tops = [span for span in named if span.kind == "flow"] or named
    root = trace.root
    if any(top is root for top in tops):
        yield trace
        return
    children = children_of(trace)
    covered: set[str] = set()
    for top in sorted(tops, key=lambda span: (span.start, -span.end)):
        if top.id not in covered:
            call = take_subtree(top, children)
            covered.update(span.id for span in call.spans)
            yield call


def _why_none(project: Project, flow: str, wanted: TraceFilter) -> str:
    store = project.store
    if next(traces_of_flow(store, flow, TraceFilter()), None):
        labelled = traces_of_flow(store, flow, TraceFilter(wanted.label))
        if wanted.label is not None and not next(labelled, None):
            hint = nearest_hint(wanted.label, trace_labels(store))
            return f"No trace of {flow!r} has the label {wanted.label!r}. {hint}"
        return f"No trace of {flow!r} fits --since, --until and --attribute. Widen them."
    traced = traced_flow_names(store)
    if flow in project.app.flows or not traced:
        return f"{store.name} has no trace of {flow!r}. Make some with flow:run or flow:batchRun."
    return f"No flow {flow!r} has left a trace. {nearest_hint(flow, traced)}"
