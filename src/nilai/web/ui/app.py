"""Puts the UI together behind one guard: pages, the JSON API, the judge API and the receiver."""

from collections.abc import Sequence

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nilai.comparison.baseline import Mismatch
from nilai.errors import AppError, NilaiError, StoreError, UsageError
from nilai.judge.spec import make_judge
from nilai.project import Project
from nilai.store.dataset_edits import EditConflict
from nilai.store.datasets import NoSuchDataset
from nilai.web.judge_api.routes import judge_router
from nilai.web.otlp import otlp_router
from nilai.web.security import Refusal, label_keys
from nilai.web.serving import guarded_app
from nilai.web.ui.api import capture as capture_api
from nilai.web.ui.api import datasets as datasets_api
from nilai.web.ui.api import experiments as experiments_api
from nilai.web.ui.api import labels as labels_api
from nilai.web.ui.api import runs as runs_api
from nilai.web.ui.api import traces as traces_api
from nilai.web.ui.pages import compare, datasets, experiments, review, run, runs, traces
from nilai.web.ui.process_pool import ProcessPool
from nilai.web.ui.rendering import STATIC, compile_templates, render
from nilai.web.ui.state import UiState

_UPLOAD_BYTES = 128 << 20
_JSON_BYTES = 16 << 20  # Once parsed, it may take fifty times as much memory.

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
]
_ANSWERS = (
    (NoSuchDataset, 404, "not_found"),
    (EditConflict, 409, "conflict"),
    (Mismatch, 409, "mismatch"),
    (AppError, 409, "app_error"),
    (UsageError, 400, "invalid_request"),
    (StoreError, 503, "store_error"),
    (NilaiError, 502, "task_failed"),
)


def ui_app(project: Project, processes: ProcessPool, keys: Sequence[str]) -> FastAPI:
    settings = project.settings
    app = guarded_app(keys, body_limit=_body_limit, labellers=label_keys(keys))
    ui = app.state.ui = UiState(project.store, processes, settings.judge, needs_key=bool(keys))
    app.add_middleware(_Hardened)
    for error in (NilaiError, HTTPException, Refusal, RequestValidationError):
        app.add_exception_handler(error, _answer_error)
    apis = (datasets_api, capture_api, runs_api, experiments_api, labels_api, traces_api)
    for api in apis:
        app.include_router(api.router, prefix="/api")
    for pages in (datasets, runs, run, compare, experiments, review, traces):
        app.include_router(pages.router, include_in_schema=False)
    app.include_router(otlp_router(project.store))
    app.mount("/static", StaticFiles(directory=STATIC))
    try:
        judge = make_judge(settings.judge, timeout=settings.timeout, providers=settings.providers)
        app.include_router(judge_router(judge))
    except UsageError as error:  # Such as a missing key. That is no reason to hide the store.
        ui.judge_error = str(error)
    compile_templates()
    return app


def _body_limit(path: str) -> int:
    takes_json = path.startswith("/api/") and not path.endswith("/import")
    return _JSON_BYTES if takes_json else _UPLOAD_BYTES


class _Hardened:
    """Adds the headers that keep a browser from running, framing or caching what it should not."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                if scope["path"].startswith("/static/"):
                    caching = b"private, max-age=86400"
                else:
                    caching = b"no-store"
                message["headers"] = [
                    *message.get("headers", ()),
                    *_HEADERS,
                    (b"cache-control", caching),
                ]
            await send(message)

        await self._app(scope, receive, send_hardened)


def _answer_error(request: Request, error: Exception) -> Response:
    refusal, path = _refusal(error), request.scope["path"]
    if path.startswith(("/api/", "/v1/")) or request.method != "GET":
        return refusal.response(path)
    return render(request, "error.html", refusal.status_code, refusal=refusal)


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, RecursionError):
            return Refusal(400, "invalid_request", "The body is nested too deeply.")
        code = "not_found" if error.status_code == 404 else "invalid_request"
        return Refusal(error.status_code, code, f"{error.detail}.", headers=error.headers)
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        field = [part for part in fault["loc"][1:] if fault["type"] != "json_invalid"]
        where = ".".join(map(str, field)) or f"The {fault['loc'][0]}"
        return Refusal(
            400,
            "invalid_request",
            f"{where}: {fault['msg'].removeprefix('Value error, ')}.",
            field=field,
        )
    status, code = next(
        (status, code) for kind, status, code in _ANSWERS if isinstance(error, kind)
    )
    return Refusal(status, code, str(error))
