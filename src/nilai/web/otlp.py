"""The OTLP/HTTP receiver."""

import asyncio

from fastapi import APIRouter, Request, Response

from nilai.blocking import in_thread
from nilai.errors import InputError, StoreError
from nilai.store.database import Store
from nilai.store.traces import add_spans
from nilai.tracing.otlp import from_json, from_protobuf
from nilai.web.security import Refusal, json_response, read_body

MAX_BODY_BYTES = 64 << 20

_PROTOBUF, _JSON = "application/x-protobuf", "application/json"
_INVALID_ARGUMENT, _UNAVAILABLE = 3, 14
# One request is decoded while another is written. More would only hold more in memory.
_AT_ONCE = 2


def otlp_router(store: Store) -> APIRouter:
    """A request is answered only once its spans are saved, so an exporter resends the rest."""
    router = APIRouter()
    turns = asyncio.Semaphore(_AT_ONCE)

    def save(body: bytes, content_type: str) -> int:
        batch = from_protobuf(body) if content_type == _PROTOBUF else from_json(body or b"{}")
        add_spans(store, batch.spans)
        return batch.rejected

    @router.post("/v1/traces", include_in_schema=False)
    async def receive_traces(request: Request) -> Response:
        content_type = _content_type(request)
        if content_type not in (_PROTOBUF, _JSON):
            return _failure(415, f"Content-Type must be {_PROTOBUF} or {_JSON}.", _JSON)
        try:
            body = await read_body(request, MAX_BODY_BYTES)
            async with turns:
                return _success(await in_thread(save, body, content_type), content_type)
        except Refusal as refusal:
            return _failure(refusal.status_code, refusal.detail, content_type)
        except InputError as error:
            return _failure(400, str(error), content_type)
        except StoreError as error:
            return _failure(503, str(error), content_type)

    @router.post("/v1/metrics", include_in_schema=False)
    @router.post("/v1/logs", include_in_schema=False)
    async def ignore(request: Request) -> Response:
        """One setting covers all three signals, and an app would log each refusal."""
        async for _ in request.stream():
            pass
        return _success(0, _content_type(request))

    return router


def _content_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def _success(rejected: int, content_type: str) -> Response:
    cause = (
        "A span needs a trace id of 16 bytes and an id of 8, neither all zero. "
        "In JSON they are hex."
    )
    if content_type != _PROTOBUF:
        refused = {"rejectedSpans": str(rejected), "errorMessage": cause}
        return json_response({"partialSuccess": refused} if rejected else {})
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

    reply = ExportTraceServiceResponse()
    if rejected:
        reply.partial_success.rejected_spans, reply.partial_success.error_message = rejected, cause
    return Response(reply.SerializeToString(), media_type=_PROTOBUF)


def _failure(status: int, message: str, content_type: str) -> Response:
    code = _UNAVAILABLE if status == 503 else _INVALID_ARGUMENT
    headers = {"Retry-After": "1"} if status == 503 else None
    if content_type != _PROTOBUF:
        return json_response({"code": code, "message": message}, status, headers)
    from google.rpc.status_pb2 import Status

    return Response(
        Status(code=code, message=message).SerializeToString(), status, headers, _PROTOBUF
    )
