"""Runs an agent of tests/tracing/agents against a scripted model, and collects what it exports."""

import json
import os
import subprocess
import threading
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from support.programs import REPOSITORY

AGENTS = REPOSITORY / "tests" / "tracing" / "agents"

_BALANCE = ("saldo", {"rekening": "123"}, "Saldo Anda Rp750.000.")
_BLOCKING = ("blokir", {"kartu": "456", "alasan": "hilang"}, "Sudah diblokir.")
_USAGE = {"prompt_tokens": 6, "completion_tokens": 3, "total_tokens": 9}
_NO_CALLING_HOME = {
    "DO_NOT_TRACK": "1",
    "NO_GCE_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "AWS_EC2_METADATA_DISABLED": "true",
    "PYDANTIC_AI_NO_BANNER": "1",
}


def _reply(request):
    """A tool call, and then an answer that the tool's result does not support."""
    messages = request["messages"]
    name, arguments, answer = _BLOCKING if "kartu 456" in json.dumps(messages) else _BALANCE
    if messages[-1]["role"] == "tool" or not request.get("tools"):
        return {"role": "assistant", "content": answer}, "stop"
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"index": 0, "id": "call_1", "type": "function", "function": function}
    return {"role": "assistant", "content": "Saya cek dulu.", "tool_calls": [call]}, "tool_calls"


def _completion(request):
    message, reason = _reply(request)
    head = {"id": "c", "created": 1, "model": "scripted", "object": "chat.completion"}
    if not request.get("stream"):
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return "application/json", json.dumps(head | {"choices": [choice], "usage": _USAGE})
    chunks = [
        {"choices": [{"index": 0, "delta": message}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}]},
        {"choices": [], "usage": _USAGE},
    ]
    events = [*(json.dumps(head | chunk) for chunk in chunks), "[DONE]"]
    return "text/event-stream", "".join(f"data: {event}\n\n" for event in events)


def _spans_in(body, content_type):
    """As OTLP JSON, without the stack traces, which name this machine's folders."""
    is_json = "json" in content_type
    decode = ExportTraceServiceRequest.FromString
    request = json.loads(body) if is_json else MessageToDict(decode(body))
    scopes = [scope for group in request["resourceSpans"] for scope in group["scopeSpans"]]
    for span in (span for scope in scopes for span in scope["spans"]):
        for key in () if is_json else span.keys() & {"traceId", "spanId", "parentSpanId"}:
            span[key] = b64decode(span[key]).hex()
        if message := span.get("status", {}).get("message"):
            span["status"]["message"] = message.partition("Traceback")[0]
        for event in span.get("events", ()):
            pairs = event.get("attributes", ())
            event["attributes"] = [pair for pair in pairs if "stacktrace" not in pair["key"]]
        yield span


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        kind, text = "application/json", "{}"
        if self.path == "/traces":
            self.server.spans += _spans_in(self._body(), self.headers["Content-Type"])
        elif self.path.endswith("/chat/completions"):
            kind, text = _completion(json.loads(self._body()))
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def _body(self):
        if length := self.headers["Content-Length"]:
            return self.rfile.read(int(length))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def log_message(self, *_):
        pass


def exported_by(command, **variables):
    """The OTLP request that holds every span which the command exports."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.spans = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        places = dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE", "MLFLOW_TRACKING_URI"), url)
        places |= {"TRACES_URL": f"{url}/traces", "PYTHONPATH": str(REPOSITORY / "src")}
        environment = os.environ | _NO_CALLING_HOME | places | {"OPENAI_API_KEY": "unused"}
        try:
            subprocess.run(list(map(str, command)), env=environment | variables, check=True)
        finally:
            server.shutdown()
    return {"resourceSpans": [{"scopeSpans": [{"spans": server.spans}]}]}
