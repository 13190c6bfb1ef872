"""Turns a trace or a result into an example of a dataset."""

import re
from typing import Any, NamedTuple

from fastapi import APIRouter, Response
from pydantic import Field

from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Fault, Schemas
from nilai.errors import UsageError
from nilai.formats.genkit_rows import case_row
from nilai.records import ABSENT, Case, Trace
from nilai.store.datasets import DatasetVersion, NoSuchDataset
from nilai.targets.model_answer import answer_of
from nilai.tracing.exchange import exchange_of
from nilai.values import fingerprint
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import Body
from nilai.web.ui.state import TheUi, UiState

router = APIRouter(tags=["Datasets"])

_NAME_LENGTH = 80


class Capture(Body):
    dataset: str = Field(description="It is created if it does not exist.")
    trace_id: str | None = None
    run_id: str | None = None
    position: int = 0
    output_as_reference: bool = False


class _Source(NamedTuple):
    case: Case
    output: Any
    flow: str | None
    is_model: bool


def dataset_for(datasets: list[DatasetVersion], flow: str | None) -> str:
    """The flow's own dataset, or else a name for one. It is never another flow's."""
    if own := [each.id for each in datasets if flow and each.target == flow]:
        return own[0]
    name = "-".join(re.findall(r"\w+", flow or "", re.ASCII))[:_NAME_LENGTH].strip("_-")
    name = f"{name}-examples" if name else "examples"
    while any(each.id == name and each.target for each in datasets):
        name += "-2"
    return name


@router.post("/examples", summary="Turn a trace or a result into an example", status_code=201)
def capture(ui: TheUi, body: Capture) -> Response:
    if body.run_id is not None and body.trace_id is None:
        source = _from_result(ui, body.run_id, body.position)
    elif body.trace_id is not None and body.run_id is None:
        source = _from_trace(ui.trace(body.trace_id))
    else:
        raise UsageError("Give either traceId, or runId and position.")
    case = source.case
    if case.input is ABSENT:
        raise UsageError("It has no input to make an example from.")
    if body.output_as_reference:
        if source.output is ABSENT:
            raise UsageError("It has no output to take as the reference.")
        case.reference = source.output
    dataset = _open_or_create(ui, body.dataset, source)
    is_new = dataset.collect([case]).counts["added"] > 0
    key = fingerprint(case.input)
    example = next(each for each in dataset if fingerprint(each.input) == key)
    faults = (ui.schemas(dataset, wait=True) or Schemas()).faults(example)
    reply = {"dataset": dataset.info, "example": case_row(example), "faults": faults}
    message = _message(dataset.info, is_new, faults)
    return json_response(reply | {"added": is_new, "message": message}, 201 if is_new else 200)


def _from_result(ui: UiState, run_id: str, position: int) -> _Source:
    record = ui.record(run_id)
    sample, spec = ui.result(record, position).sample, record.spec
    return _Source(sample.as_example(), sample.output, spec.target, spec.target_kind == "model")


def _from_trace(trace: Trace) -> _Source:
    root = trace.root
    if root.kind == "model" and isinstance(root.output, dict) and "message" in root.output:
        return _Source(Case(root.input, trace_ids=[trace.id]), answer_of(trace), None, True)
    exchange = exchange_of(trace)
    case = Case(exchange.input, trace_ids=[trace.id])
    return _Source(case, exchange.output, exchange.call.name, False)


def _open_or_create(ui: UiState, name: str, source: _Source) -> Dataset:
    try:
        return ui.dataset(name)
    except NoSuchDataset:
        if source.is_model:
            return Dataset.create(name, type="model", store=ui.store)
        catalog = ui.processes.catalog
        target = source.flow if catalog and source.flow in catalog.flows else None
        return Dataset.create(name, target=target, store=ui.store)


def _message(info: DatasetVersion, is_new: bool, faults: list[Fault]) -> str:
    if not is_new:
        return f"{info.id} already has this input, so nothing was changed."
    added = f"Added to {info.id}, now at version {info.version}."
    if not faults:
        return added
    fault = faults[0]
    return f"{added} It does not fit {info.target or 'a model'}: {fault.path}: {fault.message}"
