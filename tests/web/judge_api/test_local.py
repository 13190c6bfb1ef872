"""`nilai serve` as users start it, on the local judge, with the clients that they have."""

import json
import os
import signal
import subprocess
import sys

import httpx
import pytest
from jevcompat import runner
from typesafe_sdk import Choice, Noul, TypeSafeClient

pytestmark = [pytest.mark.xdist_group("serve"), pytest.mark.usefixtures("clean_environment")]

KEY = "a-key-for-tests"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    command = [sys.executable, "-m", "nilai", "serve", "--port", "0", "--json"]
    environment = {**os.environ, "NILAI_API_KEYS": f"another-key, {KEY}"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=environment, cwd=tmp_path_factory.mktemp("serve")
    ) as server:
        try:
            announced = b""
            while not announced.rstrip().endswith(b"}"):
                line = server.stdout.readline()
                assert line, "The server exited."
                announced += line
            yield json.loads(announced)["url"]
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0 or sys.platform == "win32"


def evaluate(url, state, questions):
    headers = {"Authorization": f"Bearer {KEY}"}
    return httpx.post(
        f"{url}/v1/evaluations",
        json={"state": state, "questions": questions},
        headers=headers,
        timeout=300,
    )


def test_the_documented_example_gets_the_documented_verdicts(url):
    tones = {
        "apologetic": "The agent apologises",
        "neutral": "No emotional language",
        "hostile": "The agent is rude",
    }
    levels = ["poor", "partial", "complete"]
    questions = {
        "refunded": {"type": "boolean", "instructions": "Was a refund issued?"},
        "tone": {"type": "choice", "instructions": "Tone of the agent?", "criteria": tones},
        "quality": {
            "type": "score",
            "instructions": "How complete was the resolution?",
            "criteria": levels,
        },
    }
    response = evaluate(
        url, "The support agent issued a full refund and apologised for the delay.", questions
    )
    answers = response.json()["answers"]
    assert answers["refunded"]["probability"] > 0.8
    assert answers["tone"]["choice"] == "apologetic"
    assert answers["quality"]["score"] > 1.5
    assert response.headers["X-Nilai-Judge"].startswith("local")


def test_jevcompat_finds_that_other_questions_do_not_change_an_answer(url):
    """Its other rules are about the server, and are checked on a judge that answers at once."""
    cases = {"choice-basic", "score-levels", "semantics-batching"}  # The last needs the others.
    report = runner.run(url, key=KEY, timeout=300, only=cases)
    statuses = {result.id: result.status for result in report.results}
    assert statuses["semantics.batching"] == "pass"
    assert "fail" not in statuses.values()


def test_the_official_sdk_works_with_a_zstd_body(url, monkeypatch):
    import httpx2

    encodings = []
    watching = httpx2.Client(
        event_hooks={
            "request": [lambda sent: encodings.append(sent.headers.get("content-encoding"))]
        }
    )
    questions = {
        "refund": Noul(instructions="Was a refund issued?"),
        "team": Choice(
            instructions="Which team is this for?",
            criteria={"billing": "Refunds", "technical": "Bugs"},
        ),
    }
    with TypeSafeClient(api_key=KEY, base_url=url, timeout=300, http_client=watching) as client:
        reply = client.system_one(
            state="The agent issued a full refund of the invoice." + " " * 1024, questions=questions
        )
        assert "jev-latest" in [model.name for model in client.models.list().models]
    assert encodings[0] == "zstd"
    assert reply.nouls["refund"].noul > 0.5 and reply.choices["team"].choice == "billing"
