"""The run options that a request may set. The API's bodies and the forms are made from them."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from nilai.options import (
    EvaluateOptions,
    ExperimentOptions,
    Form,
    Option,
    Options,
    ResumeOptions,
    RunOptions,
    checked,
    described,
)
from nilai.web.ui.api.bodies import Body, JsonObject, Names

_FIELD_TYPES: dict[Form, Any] = {
    "switch": bool,
    "whole": int,
    "number": float,
    "text": Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")],
    "texts": list[str],
    "names": Names,
    "pairs": dict[str, str],
    "object": JsonObject,
    "factors": dict[str, list[Any] | dict[str, Any]],
}


def offered(group: type, *more: str) -> dict[str, Option]:
    """The options of a group and `more`, without those that name code, files or machines."""
    options = described(group) | {name: described()[name] for name in more}
    return {name: option for name, option in options.items() if not option.is_local}


def _body(group: type, *more: str) -> type[Body]:
    fields: dict[str, Any] = {
        name: (_FIELD_TYPES[option.form] | None, Field(None, description=option.help))
        for name, option in offered(group, *more).items()
    }
    return create_model(group.__name__, __base__=Body, **fields)


def options_of(body: Body) -> Options:
    """A form sends an empty text for a field that was left out."""
    return checked({name: value for name, value in body if name in described() and value != ""})


if TYPE_CHECKING:
    _NewRunOptions = Body
    _NewExperimentOptions = Body
    Rerun = Body
    Resumption = Body
    Rescoring = Body
else:
    _NewRunOptions = _body(EvaluateOptions, "criteria", "dry_run")
    _NewExperimentOptions = _body(ExperimentOptions, "criteria", "dry_run")
    Rerun = _body(EvaluateOptions, "evaluators")
    Resumption = _body(ResumeOptions)
    Rescoring = _body(RunOptions, "evaluators")


class _Start(Body):
    flow: str | None = Field(None, description="Without one, `model` answers the cases itself.")
    dataset: str = Field(description="ID or ID@VERSION.")
    evaluators: Names = Field([], description="With none, the app is run and nothing is scored.")


class NewRun(_Start, _NewRunOptions):
    config: JsonObject = None


class NewExperiment(_Start, _NewExperimentOptions):
    pass
