"""What the judge API answers, and how it refuses a wrong request."""

import pytest
from support.judge_api import BOOLEAN, REQUEST, Even, client_of
from support.provider import Provider, failure

import nilai

pytestmark = pytest.mark.usefixtures("clean_environment")
TYPESAFE_REQUEST = {
    "model": "jev-latest",
    "state": "x",
    "questions": {"q": {**BOOLEAN, "type": "noul"}},
}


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


def test_another_model_gets_the_documented_error(client):
    other = client.post("/v1/evaluations", json={**REQUEST, "model": "jev-latest"})
    assert (other.status_code, other.json()["error"]["code"]) == (400, "model_not_available")


def test_the_chat_route_gets_the_documented_error(client):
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


def test_the_version_header_follows_the_model_behind_the_servers_judge(provider):
    client = client_of(nilai.make_judge(f"jev:{provider.url}"))
    versions = []
    for model in ("old", "old", "new"):
        provider.respond = lambda call, model=model: provider.usual_reply(call) | {"model": model}
        response = client.post("/v1/evaluations", json=REQUEST)
        versions.append(response.headers["X-Nilai-Judge-Version"])
    assert versions[0] == versions[1] != versions[2]
