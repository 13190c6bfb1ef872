import asyncio
import gzip
import json
import socket
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import zstandard
from jevcompat import runner
from starlette.testclient import TestClient
from support.provider import Provider, failure
from support.web import serving

import nilai
from nilai.errors import UsageError
from nilai.web.judge_api.routes import judge_app
from nilai.web.serving import Server

pytestmark = pytest.mark.usefixtures("clean_environment")

BOOLEAN = {"type": "boolean", "instructions": "Was a refund issued?"}
REQUEST = {"state": "A refund was issued.", "questions": {"q": BOOLEAN}}
TYPESAFE_REQUEST = {
    "model": "jev-latest",
    "state": "x",
    "questions": {"q": {**BOOLEAN, "type": "noul"}},
}


class Even(nilai.Judge):
    identity = "even ü"

    async def ask(self, state, questions):
        return {
            name: nilai.Answer(
                question.type, dict.fromkeys(question.options, 1 / len(question.options))
            )
            for name, question in questions.items()
        }


class Held(Even):
    """Answers only when it is released."""

    def __init__(self):
        self.entered, self.cancelled, self.release = (
            threading.Semaphore(0),
            threading.Event(),
            threading.Event(),
        )

    async def ask(self, state, questions):
        self.entered.release()
        try:
            while not self.release.is_set():
                await asyncio.sleep(0.005)
        except asyncio.CancelledError:
            self.cancelled.set()
            raise
        return await super().ask(state, questions)


def client_of(judge, keys=()):
    return TestClient(judge_app(judge, keys), base_url="http://localhost")


@pytest.fixture(scope="module")
def client():
    with client_of(Even()) as started:
        yield started


def asking(**question):
    return {**REQUEST, "questions": {"q": {"instructions": "?", **question}}}


def test_the_response_has_the_seven_fields_rounded_as_it_says(client):
    questions = {
        "a": BOOLEAN,
        "b": {
            "type": "choice",
            "instructions": ["Pick"],
            "criteria": {"z": None, "y": {"k": 1}, "x": "text"},
        },
        "c": {
            "type": "score",
            "instructions": {"rate": "it"},
            "criteria": ["poor", "partial", "complete"],
        },
    }
    response = client.post("/v1/evaluations", json={"state": {"k": [1]}, "questions": questions})
    body = response.json()
    usage = body.pop("usage")
    assert body.pop("id").startswith("eval-")
    assert body == {
        "object": "evaluation",
        "model": "typesafe-ai/jev",
        "answers": {
            "a": {"type": "boolean", "probability": 0.5},
            "b": {
                "type": "choice",
                "choice": "x",
                "probabilities": {"z": 0.33, "y": 0.33, "x": 0.34},
            },
            "c": {
                "type": "score",
                "score": 0.99,
                "probabilities": {"0": 0.34, "1": 0.33, "2": 0.33},
            },
        },
        "rounding": {"probabilityDecimals": 2, "scoreDecimals": 2},
        "warnings": [],
    }
    assert (
        usage["total_tokens"]
        == usage["input_tokens"] + usage["output_tokens"]
        > usage["input_tokens"]
        > 0
    )
    assert response.headers["X-Nilai-Judge"] == "even %C3%BC"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"questions": REQUEST["questions"]}, "state"),
        *[({**REQUEST, "state": state}, "state") for state in (None, 7, True)],
        *[
            ({**REQUEST, "questions": questions}, "questions")
            for questions in (None, {}, [BOOLEAN])
        ],
        ({**REQUEST, "questions": dict.fromkeys(range(513), BOOLEAN)}, "questions"),
        ({**REQUEST, "questions": {"q": "Is it?"}}, "questions.q"),
        ({**REQUEST, "model": 7}, "model"),
        *[(asking(type=kind), "questions.q.type") for kind in (None, "noul", ["boolean"])],
        ({**REQUEST, "questions": {"q": {"type": "boolean"}}}, "questions.q.instructions"),
        (asking(type="boolean", instructions=7), "questions.q.instructions"),
        (asking(type="boolean", criteria={"maybe": "?"}), "questions.q.criteria.maybe"),
        (asking(type="boolean", criteria=["true"]), "questions.q.criteria"),
        *[
            (asking(type="choice", criteria=criteria), "questions.q.criteria")
            for criteria in (None, {}, ["a", "b"])
        ],
        (asking(type="choice", criteria=dict.fromkeys(range(256))), "questions.q.criteria"),
        *[
            (asking(type="score", criteria=levels), "questions.q.criteria")
            for levels in (None, ["a"], {"0": "a"})
        ],
        (asking(type="score", criteria=["a", None]), "questions.q.criteria.1"),
    ],
)
def test_a_broken_rule_gets_400_and_names_the_field(client, body, field):
    response = client.post("/v1/evaluations", json=body)
    error = response.json()["error"]
    assert (response.status_code, error["type"], error["param"]) == (
        400,
        "invalid_request_error",
        field,
    )
    assert error["message"].startswith(field)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b'{"state": NaN}',
        b'{"state": "\\ud800"}',
        b"[" * 200 + b"]" * 200,
        b"[" * 500_000,
    ],
    ids=lambda content: repr(content[:20]),
)
def test_a_body_that_is_no_request_gets_400(client, content):
    assert client.post("/v1/evaluations", content=content).status_code == 400


def test_another_model_and_the_chat_route_get_the_documented_errors(client):
    other = client.post("/v1/evaluations", json={**REQUEST, "model": "jev-latest"})
    assert (other.status_code, other.json()["error"]["code"]) == (400, "model_not_available")
    chat = client.post("/v1/chat/completions", json={"model": "typesafe-ai/jev", "messages": []})
    assert chat.status_code == 400
    assert chat.json()["error"] | {"message": ""} == {
        "message": "",
        "type": "invalid_request_error",
        "code": 400,
    }


def test_the_token_limit_is_32000_in_both_dialects(client):
    assert (
        client.post("/v1/evaluations", json={**REQUEST, "state": "word " * 31_900}).status_code
        == 200
    )
    over = client.post("/v1/evaluations", json={**REQUEST, "state": "word " * 32_000})
    assert (over.status_code, over.json()["error"]["code"]) == (400, "context_length_exceeded")
    over = client.post("/v1/systemone", json={**TYPESAFE_REQUEST, "state": "word " * 300_000})
    assert (over.status_code, over.json()["detail"]["error_type"]) == (400, "max_tokens_exceeded")


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("zstd", zstandard.compress), ("gzip", gzip.compress), ("deflate", zlib.compress)],
)
def test_a_packed_body_is_read_and_its_unpacked_size_is_limited(client, encoding, pack):
    def status(content):
        return client.post(
            "/v1/evaluations", content=content, headers={"Content-Encoding": encoding}
        ).status_code

    assert status(pack(json.dumps(REQUEST).encode())) == 200
    assert status(pack(b" " * (5 << 20))) == 413
    assert status(b"not packed") == 400


def test_a_large_body_is_refused_with_or_without_its_length(client):
    assert client.post("/v1/evaluations", content=b" " * (5 << 20)).status_code == 413
    assert client.post("/v1/evaluations", content=iter([b" " * (1 << 20)] * 5)).status_code == 413


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (
            {
                "Host": "127.0.0.1:4100",
                "Origin": "http://127.0.0.1:4100",
                "Authorization": "Bearer any",
            },
            200,
        ),
        ({"Host": "[::1]:4100"}, 200),
        *[
            ({"Host": host}, 403)
            for host in ("example.com", "localhost.example.com", "example.com@localhost", "[")
        ],
        *[
            ({"Origin": origin}, 403)
            for origin in ("https://example.com", "null", "http://localhost:3000")
        ],
    ],
)
def test_without_keys_only_local_names_and_origins_are_served(client, headers, status):
    assert client.post("/v1/evaluations", json=REQUEST, headers=headers).status_code == status


def test_without_keys_it_will_not_listen_beyond_loopback():
    with pytest.raises(UsageError, match="NILAI_API_KEYS"):
        Server("0.0.0.0", 0, keys=())


def test_with_keys_every_route_but_health_needs_one():
    client = client_of(Even(), keys=["first", "second"])

    def status(**options):
        return client.post("/v1/evaluations", json=REQUEST, **options).status_code

    assert status(headers={"Authorization": "Bearer second", "Host": "judge.example.com"}) == 200
    wrong = ("Bearer third", "Bearer ", "second", "Basic !", "Bearer é".encode())
    assert {status(), *(status(headers={"Authorization": value}) for value in wrong)} == {401}
    assert status(auth=("anyone", "first")) == 200
    assert status(auth=("anyone", "first"), headers={"Origin": "https://example.com"}) == 403
    assert [
        client.get(path).status_code for path in ("/health", "/v1/models", "/openapi.json")
    ] == [200, 401, 401]


def test_a_taken_port_exits_2(cli, provider):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = cli(
            "serve", "--port", taken.getsockname()[1], "--judge", f"jev:{provider.url}", status=2
        )
    assert "--port" in finished.stderr


def test_the_header_names_the_back_end_that_answered_and_usage_is_its_own(provider):
    provider.judge = lambda state, question: float(state)
    with Provider() as strong:
        client = client_of(nilai.make_judge(f"jev:{provider.url}>systemone:{strong.url}"))
        sure, unsure = (
            client.post("/v1/evaluations", json={**REQUEST, "state": state})
            for state in ("0.9", "0.5")
        )
    assert sure.headers["X-Nilai-Judge"].startswith(f"jev:{provider.url}")
    assert unsure.headers["X-Nilai-Judge"].startswith(f"systemone:{strong.url}")
    assert [each.json()["usage"]["total_tokens"] for each in (sure, unsure)] == [110, 220]


@pytest.mark.parametrize("fault", [lambda call: failure(401), lambda call: {"answers": {}}])
def test_a_failing_back_end_is_a_502_and_no_answer(provider, fault):
    provider.respond = fault
    response = client_of(nilai.make_judge(f"jev:{provider.url}")).post(
        "/v1/evaluations", json=REQUEST
    )
    assert (response.status_code, response.json()["error"]["code"]) == (502, "judge_failed")


def test_written_probabilities_come_with_a_warning(provider):
    provider.chat = lambda body: '{"q1": {"percent": {"true": 100, "false": 0}}}'
    [warning] = (
        client_of(nilai.make_judge("ollama/m"))
        .post("/v1/evaluations", json=REQUEST)
        .json()["warnings"]
    )
    assert "uncalibrated" in warning["message"]


def test_a_full_queue_gets_429_and_a_departed_client_frees_its_place():
    judge = Held()
    with serving(judge_app(judge, (), queue=1)) as url:
        body = json.dumps(REQUEST).encode()
        with socket.create_connection(("127.0.0.1", httpx.URL(url).port)) as leaving:
            leaving.sendall(
                b"POST /v1/evaluations HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
                % (len(body), body)
            )
            assert judge.entered.acquire(timeout=60)
            refused = httpx.post(f"{url}/v1/evaluations", json=REQUEST, timeout=60)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert judge.cancelled.wait(60)
        judge.release.set()
        assert httpx.post(f"{url}/v1/evaluations", json=REQUEST, timeout=60).status_code == 200


def test_a_request_in_progress_is_finished_on_shutdown():
    judge = Held()
    with ThreadPoolExecutor() as threads:
        with serving(judge_app(judge, ())) as url:
            pending = threads.submit(httpx.post, f"{url}/v1/evaluations", json=REQUEST, timeout=60)
            assert judge.entered.acquire(timeout=60)
            threading.Timer(0.4, judge.release.set).start()
        assert pending.result().status_code == 200


@pytest.mark.parametrize("dialect", ["jev", "systemone"])
def test_one_nilai_can_be_the_judge_of_another(dialect):
    with serving(judge_app(Even(), ())) as url:
        answers = nilai.ask(
            7,
            {"a": "Is it?", "b": nilai.Question.score("How?", list("abcde"))},
            judge=f"{dialect}:{url}",
        )
    assert (answers["a"].probability, answers["b"].score) == (0.5, pytest.approx(2))


def test_jevcompat_passes_every_must_and_should():
    with serving(judge_app(Even(), ["a-key"])) as url:
        report = runner.run(url, key="a-key")
    statuses = {
        result.id: result.status for result in report.results if result.level in ("MUST", "SHOULD")
    }
    # That rule is about a server with no keys, and has a test of its own.
    assert {rule for rule, status in statuses.items() if status != "pass"} == {
        "auth.ignored-when-off"
    }
    assert report.conformant


def test_schemathesis_finds_no_server_error_and_no_response_outside_the_schema():
    import hypothesis
    import schemathesis
    from schemathesis.specs.openapi.checks import (
        response_schema_conformance,
        status_code_conformance,
    )

    checks = [
        schemathesis.checks.not_a_server_error,
        response_schema_conformance,
        status_code_conformance,
    ]
    seen = set()
    with serving(judge_app(Even(), ())) as url:
        schema = schemathesis.openapi.from_url(f"{url}/openapi.json")
        for path in ("/v1/evaluations", "/v1/systemone"):
            for mode in schemathesis.GenerationMode:

                @hypothesis.settings(
                    max_examples=15, suppress_health_check=list(hypothesis.HealthCheck)
                )
                @hypothesis.given(schema[path]["POST"].as_strategy(generation_mode=mode))
                def send(case):
                    seen.add(case.call_and_validate(checks=checks).status_code)

                send()
    assert {200, 400, 422} <= seen


def test_the_version_header_follows_the_model_behind_the_servers_judge(provider):
    client = client_of(nilai.make_judge(f"jev:{provider.url}"))
    versions = []
    for model in ("old", "old", "new"):
        provider.respond = lambda call, model=model: provider.usual_reply(call) | {"model": model}
        response = client.post("/v1/evaluations", json=REQUEST)
        versions.append(response.headers["X-Nilai-Judge-Version"])
    assert versions[0] == versions[1] != versions[2]
