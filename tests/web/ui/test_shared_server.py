import json
import os
import re
import ssl
import subprocess

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import click, field, settle
from support.packages import FRAMEWORKS, python_with
from support.programs import REPOSITORY, require
from support.team import KEY, LABEL_KEY, bearer

from nilai.review.session import Review

FOR_LABELLERS = {
    "GET /api/app",
    "GET /api/runs/{run}/queue",
    "GET /api/runs/{run}/sheet",
    "GET /api/runs/{run}/labels",
    "PUT /api/runs/{run}/cases/{position}/label",
    "POST /api/labels/import",
    "GET /health",
}


@pytest.fixture
def client(team):
    trust = ssl.create_default_context(cafile=team.certificate)
    with httpx.Client(base_url=team.public, verify=trust, trust_env=False, timeout=60) as opened:
        yield opened


@pytest.fixture
def signed_in(browser, team):
    """Opens a page as a person with this name and key."""
    contexts = []

    def open_page(name, key):
        credentials = {"username": name, "password": key}
        options = {"base_url": team.public, "ignore_https_errors": True}
        contexts.append(browser.new_context(http_credentials=credentials, **options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


def test_through_the_proxy_only_the_health_check_needs_no_key(client):
    assert client.get("/health").status_code == 200
    for path in ("/evaluate", "/api/runs", "/static/pages.js", "/v1/models"):
        assert client.get(path).status_code == 401
        assert client.get(path, headers=bearer("wrong")).status_code == 401
        assert client.get(path, headers=bearer(KEY)).status_code == 200


def test_a_signed_in_browser_cannot_be_used_by_another_site(client):
    headers = {"Origin": "https://other.example", "Sec-Fetch-Site": "cross-site"}
    reply = client.post("/api/datasets", json={"id": "x"}, auth=("a", KEY), headers=headers)
    assert reply.json()["error"]["code"] == "foreign_origin"


def test_a_key_for_labelling_is_refused_by_every_other_route(team, client, team_run):
    paths = team.read("/openapi.json")["paths"]
    admitted = set()
    for template, method in ((path, method.upper()) for path in paths for method in paths[path]):
        path = re.sub(r"{\w+}", "0", template.replace("{run}", team_run.id))
        if client.request(method, path, headers=bearer(LABEL_KEY)).status_code != 403:
            admitted.add(f"{method} {template}")
    assert admitted == FOR_LABELLERS


def test_a_key_for_labelling_writes_under_its_own_name_only(client, team_run):
    label, upload = (
        f"/api/runs/{team_run.id}/cases/0/label",
        f"/api/labels/import?run={team_run.id}",
    )
    case = next(team_run.results()).sample.case_id
    Review(team_run, "budi").label(case, True)
    client.auth, client.cookies = ("budi", LABEL_KEY), {"nilai_labeller": "budi"}
    assert client.put(label, json={"passed": None, "labeller": "budi"}).status_code == 403
    sheet = f"id,label,labeller\n{case},fail,budi"
    assert "labels as sari" in client.post(f"{upload}&filename=a.csv", content=sheet).text
    client.put(label, json={"passed": False}).raise_for_status()
    given = [(each.labeller, each.passed) for each in Review(team_run).verdict(case).labels]
    assert given == [("budi", True), ("sari", False)]


def test_a_key_that_is_typed_as_the_name_is_not_stored(client, team_run):
    reply = client.put(
        f"/api/runs/{team_run.id}/cases/0/label", json={"passed": True}, auth=(KEY, KEY)
    )
    assert re.fullmatch("key [0-9a-f]{4}", reply.json()[0]["labeller"])


@pytest.mark.parametrize(
    ("full", "labelling", "words"),
    [("k", "secret", "NAME:KEY"), ("secret", "a:secret", "repeats"), ("", "a:secret", "full key")],
)
def test_malformed_keys_are_refused_and_not_printed(cli, monkeypatch, full, labelling, words):
    monkeypatch.setenv("NILAI_API_KEYS", full)
    monkeypatch.setenv("NILAI_LABEL_KEYS", labelling)
    message = cli("start", "--port", "0", status=2).stderr
    assert (words in message, "secret" in message) == (True, False)


def test_a_labeller_is_led_to_the_review_page_and_labels_there(signed_in, team_run):
    page = signed_in("anything", LABEL_KEY)
    page.goto("/datasets")
    expect(page.get_by_role("navigation", name="Sections")).to_have_text("Review")
    page.goto(f"/evaluate/{team_run.id}")
    page.keyboard.press("p")
    settle(page)
    assert list(Review(team_run).standing().labellers) == ["sari"]


def test_the_judge_playground_sends_the_state_as_it_was_typed(signed_in, team):
    page = signed_in("budi", KEY)
    page.goto("/playground/judge")
    page.get_by_label("Read as").select_option("json")
    field(page, "State").fill("""{"nik": 32010112345678901234, "note": "It's $5 `today`."}""")
    click(page, "Ask")
    expect(page.locator("#answers .outcome")).to_have_count(3)
    assert team.judge.states[-1]["nik"] == 32010112345678901234
    environment = {"PATH": os.path.dirname(require("curl")), "CURL_CA_BUNDLE": team.certificate}
    command = page.locator("#curl").inner_text().replace("$5", "$6")
    environment["NILAI_JUDGE_API_KEY"] = KEY
    reply = subprocess.run(command, shell=True, env=environment, capture_output=True, check=True)
    assert json.loads(reply.stdout)["answers"]["refund"]["probability"] == 0.8
    assert team.judge.states[-1] == {"nik": 32010112345678901234, "note": "It's $6 `today`."}
    field(page, "State").fill("{}")
    expect(page.locator(".outdated")).to_be_visible()


@pytest.mark.parametrize("dialect", ["openinference", "openllmetry", "genai"])
def test_a_real_exporters_trace_becomes_an_example(signed_in, team, dialect):
    settings = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": team.public,
        "OTEL_EXPORTER_OTLP_CERTIFICATE": team.certificate,
        "REQUESTS_CA_BUNDLE": team.certificate,  # If the machine sets it, it wins.
        "OTEL_EXPORTER_OTLP_HEADERS": f"Authorization=Bearer%20{KEY}",
        "LANGSMITH_TRACING": "false",
        "TRACELOOP_TELEMETRY": "false",
    }
    known = len(team.read("/api/traces"))
    app = REPOSITORY / "tests/tracing/apps/frameworks.py"
    subprocess.run([python_with(*FRAMEWORKS), app, dialect], env=os.environ | settings, check=True)
    assert len(team.read("/api/traces")) == known + 1
    team.send_json("/api/datasets", id=dialect)
    page = signed_in("budi", KEY)
    page.goto("/traces")
    page.locator("tbody tr", has_text="Cuaca di Bogor?").first.click()
    expect(page.locator("#exchange .tool")).to_contain_text("Rain in Bogor")
    page.get_by_label("Dataset to add to").select_option(dialect)
    page.get_by_label("Output as reference").check()
    click(page, "Add to dataset")
    expect(page.get_by_role("status")).to_contain_text(f"Added to {dialect}")
    [example] = team.read(f"/api/datasets/{dialect}/examples")
    assert (example["input"], example["reference"]) == ("Cuaca di Bogor?", "Hujan.")
