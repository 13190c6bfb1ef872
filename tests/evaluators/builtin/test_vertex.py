"""The stand-in takes the shapes of google/cloud/aiplatform/v1beta1/evaluation_service.proto."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from support.provider import Provider, failure

PLACE = "projects/shop/locations/us-central1"
ROW = {"input": "Sum up.", "output": "Short.", "context": ["One", "Two"], "reference": "Brief."}
PAIR = [{"prediction": "Short.", "reference": "Brief."}]
SUMMARY = {
    "metricSpec": {},
    "instance": {"prediction": "Short.", "context": "One. Two", "instruction": "Sum up."},
}
REQUESTS = {
    "bleu": {"bleuInput": {"metricSpec": {"useEffectiveOrder": True}, "instances": PAIR}},
    "rouge": {"rougeInput": {"metricSpec": {"rougeType": "rougeL"}, "instances": PAIR}},
    "fluency": {"fluencyInput": {"metricSpec": {}, "instance": {"prediction": "Short."}}},
    "safety": {"safetyInput": {"metricSpec": {}, "instance": {"prediction": "Short."}}},
    "groundedness": {
        "groundednessInput": {
            "metricSpec": {},
            "instance": {"prediction": "Short.", "context": "One. Two"},
        }
    },
    "summarization_quality": {"summarizationQualityInput": SUMMARY},
    "summarization_helpfulness": {"summarizationHelpfulnessInput": SUMMARY},
    "summarization_verbosity": {"summarizationVerbosityInput": SUMMARY},
}


def answer(call):
    [key] = [name.removesuffix("Input") for name in call.body if name != "location"]
    if key in ("bleu", "rouge"):
        return {f"{key}Results": {f"{key}MetricValues": [{"score": 0.25}]}}
    return {f"{key}Result": {"score": 0.25, "explanation": "Because.", "confidence": 0.5}}


class Tokens(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"access_token": "token-123", "expires_in": 3600}')

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def key_file(tmp_path_factory):
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Tokens) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        account = {
            "type": "service_account",
            "project_id": "shop",
            "client_email": "tests@example.com",
        }
        account |= {
            "private_key": key.decode(),
            "token_uri": f"http://127.0.0.1:{server.server_port}/token",
        }
        path = tmp_path_factory.mktemp("google") / "key.json"
        path.write_text(json.dumps(account))
        yield path
        server.shutdown()


@pytest.fixture(autouse=True)
def vertex(key_file, monkeypatch, write, project):
    write("rows.json", [ROW])
    with Provider(respond=answer, key="token-123") as provider:
        monkeypatch.setenv("VERTEXAI_BASE_URL", provider.url)
        monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(key_file))
        monkeypatch.setenv("CLOUDSDK_CONFIG", str(project))
        for variable in ("GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"):
            monkeypatch.delenv(variable, raising=False)
        yield provider


@pytest.mark.parametrize("name", REQUESTS)
def test_each_metric_sends_googles_request_and_reads_its_score(cli, vertex, project, name):
    cli("eval:run", "rows.json", "-e", f"vertexai/{name}", "-o", "out.json", status=0)
    [call] = vertex.calls
    assert (call.path, call.body) == (
        f"/v1beta1/{PLACE}:evaluateInstances",
        {"location": PLACE, **REQUESTS[name]},
    )
    [metric] = json.loads((project / "out.json").read_text())[0]["metrics"]
    assert (metric["score"], metric.get("rationale")) == (
        0.25,
        None if name in ("bleu", "rouge") else "Because.",
    )


def test_a_reply_without_a_score_is_an_error_and_a_case_without_context_is_skipped(
    cli, vertex, write
):
    vertex.respond = lambda call: {"groundednessResult": {"explanation": "None."}}
    write("rows.json", [ROW, {"input": "a", "output": "b"}])
    found = cli("eval:run", "rows.json", "-e", "vertexai/groundedness", "--json", status=3).json[
        "metrics"
    ]
    assert [found["vertexai/groundedness"][key] for key in ("scored", "skipped", "errored")] == [
        0,
        1,
        1,
    ]


def test_a_refused_token_stops_the_run_and_is_not_shown(cli, vertex):
    vertex.respond = lambda call: failure(403, "Denied for token-123.")
    refused = cli("eval:run", "rows.json", "-e", "vertexai/safety", status=3)
    assert "Denied for [key]" in refused.stdout + refused.stderr


def test_missing_credentials_are_named_before_the_run(cli, monkeypatch):
    monkeypatch.delenv("GOOGLE_APPLICATION_CREDENTIALS")
    assert (
        "GOOGLE_APPLICATION_CREDENTIALS"
        in cli("eval:run", "rows.json", "-e", "vertexai/safety", status=2).stderr
    )


def test_a_location_must_be_a_plain_name(cli, write, vertex):
    write("nilai.toml", '[evaluator."vertexai/safety"]\nlocation = "localhost/"')
    assert (
        "a location such as"
        in cli("eval:run", "rows.json", "-e", "vertexai/safety", status=2).stderr
    )
    assert not vertex.calls


def test_an_external_account_is_used_with_its_quota_project(
    cli, write, vertex, key_file, monkeypatch
):
    account = {
        "type": "external_account",
        "audience": "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p",
        "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
        "token_url": json.loads(key_file.read_text())["token_uri"],
        "credential_source": {"file": str(write("identity.txt", "a-token"))},
        "quota_project_id": "billing",
    }
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(write("external.json", account)))
    cli("eval:run", "rows.json", "-e", "vertexai/safety", status=0)
    assert vertex.calls[0].headers["x-goog-user-project"] == "billing"
