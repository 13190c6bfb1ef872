"""Templates and their helpers. Everything that a template prints is escaped."""

from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic.alias_generators import to_camel

from nilai.formats.json_text import readable
from nilai.records import ABSENT, Document
from nilai.reports import label_blocks
from nilai.reports.html import Breakable
from nilai.results import chats, grades, number_format
from nilai.results.diagnosis import blame
from nilai.review.standing import LEAST_SAMPLE
from nilai.run_records import RunSpec
from nilai.values import as_text, fingerprint, probability_text
from nilai.web.ui import charts, marking, standing
from nilai.web.ui.api.capture import dataset_for
from nilai.web.ui.api.traces import app_status, visible_catalog
from nilai.web.ui.reviewing import reviewer_of
from nilai.web.ui.state import PAGE_SIZE
from nilai.web.ui.typed import editable

STATIC = Path(__file__).with_name("static")


class Paging(NamedTuple):
    offset: int
    shown: int
    has_more: bool
    total: int | None = None
    size: int = PAGE_SIZE

    @classmethod
    def of(cls, offset: int, total: int, size: int = PAGE_SIZE) -> "Paging":
        return cls(offset, max(0, min(size, total - offset)), offset + size < total, total, size)


def _title(spec: RunSpec) -> str:
    return spec.target or Path(spec.source or "").name or "Raw evaluation"


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters.update(
    {
        helper.__name__: helper
        for helper in (
            number_format.number,
            number_format.signed,
            number_format.span,
            number_format.percent,
            number_format.money,
            number_format.duration,
            grades.grade,
            grades.mean_text,
            grades.missed_threshold,
            grades.scorer_of,
            chats.preview,
            chats.answer_preview,
            probability_text,
            readable,
        )
    },
    counted=number_format.counted,
    mean=number_format.mean,
    decimals=number_format.decimals_for,
    thousands="{:,}".format,
    breakable=Breakable,
    camel=to_camel,
    text=as_text,
    editable=editable,
    tone=standing.tone,
    unscored=standing.unscored,
    has_verdicts=standing.has_verdicts,
    moment=charts.moment,
    subject=_title,
    document=Document.of,
    segment=lambda text: quote(text, safe="@"),
)
_environment.tests["given"] = lambda value: value is not ABSENT
_environment.globals.update(
    Scale=charts.Scale,
    marking=marking,
    chats=chats,
    blame=blame,
    dataset_for=dataset_for,
    label_blocks=label_blocks,
    LEAST_SAMPLE=LEAST_SAMPLE,
    ABSENT=ABSENT,
    asset_version=fingerprint([path.read_bytes() for path in sorted(STATIC.iterdir())], size=4),
)


def compile_templates() -> None:
    for name in _environment.list_templates():
        _environment.get_template(name)


def fragment(template: str, **values: Any) -> str:
    """Part of a page, which a script puts in its place."""
    return _environment.get_template(template).render(values)


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    def link(**changes: Any) -> str:
        """This page with other parameters. None drops one, and a list repeats it."""
        given = request.query_params
        query = {name: given.getlist(name) for name in given} | changes
        kept = {name: value for name, value in query.items() if value not in (None, "", [])}
        path = quote(request.scope["path"], safe="/@")
        return f"{path}?{urlencode(kept, doseq=True)}" if kept else path

    me = reviewer_of(request)
    catalog = visible_catalog(request.app.state.ui, me)
    shared = {
        "me": me,
        "link": link,
        "params": request.query_params,
        "catalog": catalog,
        "app": app_status(catalog),
    }
    return HTMLResponse(_environment.get_template(template).render(shared | values), status)
