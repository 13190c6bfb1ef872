import os

import psutil
import pytest
from support import otlp
from support.packages import GENKIT_JS, node_modules
from support.processes import wait_until
from support.programs import require
from support.provider import Provider
from support.ui import started

import nilai

APP = """
    import asyncio, pathlib, nilai, words

    @nilai.flow
    async def greet(name: str) -> str:
        while pathlib.Path("hold").exists() and name == "slow":
            await asyncio.sleep(0.02)
        return f"{words.GREETING} {name}"
"""


def start_run(ui, flow, dataset, **more):
    return ui.send_json("/api/runs", flow=flow, dataset=dataset, **more)["runId"]


def test_a_broken_app_shows_its_error_and_each_edit_is_picked_up(project, write):
    write("app.py", APP)
    nilai.Dataset.create("names", ["quick", "slow"])
    with started(project, "--app", "app.py") as ui:
        page = ui.get("/datasets/names").text
        assert ("No module named &#39;words&#39;" in page, "quick" in page) == (True, True)
        assert ui.post("/api/flows/run", json={"flow": "greet"}).status_code == 409

        write("words.py", "GREETING = 'Halo'")
        ui.app_when(lambda app: "greet" in app["flows"])
        write("hold", "")
        run_id = start_run(ui, "greet", "names")
        ui.run_when(run_id, lambda run: run["done"] == 1)
        write("words.py", "GREETING = 'Selamat pagi'")
        assert (
            ui.send_json("/api/flows/run", flow="greet", input="Budi")["result"]
            == "Selamat pagi Budi"
        )
        os.remove("hold")
        ui.run_when(run_id)
        assert [case["output"] for case in ui.read(f"/api/runs/{run_id}/cases")] == [
            "Halo quick",
            "Halo slow",
        ]

        write("hold", "")
        unfinished = start_run(ui, "greet", "names")
        ui.run_when(unfinished, lambda run: run["done"] == 1)
        family = psutil.Process(ui.process.pid).children(recursive=True)
    record = nilai.load_run(unfinished).record
    assert (record.status, record.done, record.stop_reason) == ("stopped", 1, "The UI was closed.")
    wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_an_app_that_crashes_takes_nothing_with_it(ui):
    response = ui.post("/api/flows/run", json={"flow": "probe", "input": "crash"})
    assert (response.status_code, "status 7" in response.text) == (502, True)
    assert "no such thing" in ui.send_json("/api/flows/run", flow="probe", input="raise")["error"]


def test_a_run_whose_app_blocks_can_still_be_cancelled_and_resumed(ui, hold):
    nilai.Dataset.create("blocking", ["block"])
    run_id = start_run(ui, "probe", "blocking")
    wait_until((ui.folder / "blocked").exists)
    assert "Running: 0 of 1" in ui.get(f"/evaluate/{run_id}").text
    ui.send_json(f"/api/runs/{run_id}/cancel")
    assert ui.run_when(run_id)["status"] == "stopped"
    hold.unlink()
    assert ui.run_when(ui.send_json(f"/api/runs/{run_id}/resume")["runId"])["status"] == "finished"


@pytest.fixture
def provider():
    with Provider(chat=lambda body: f"at {body['temperature']}") as served:
        yield served


def test_with_keys_nothing_is_served_without_one(project, provider, store_location):
    """Also covers each kind of store, a model run and a judge with no key, on the same server."""
    nilai.Dataset.create("prompts", [{"input": "Hi", "reference": "at 0.5"}], type="model")
    env = {"NILAI_API_KEYS": "open-sesame", "OLLAMA_HOST": provider.url, "BAZAARLINK_API_KEY": ""}
    with started(
        project, "--judge", "jev", env=env, headers={"Authorization": "Bearer open-sesame"}
    ) as ui:
        for path in ("/evaluate", "/api/runs", "/static/base.css", "/openapi.json"):
            assert ui.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401
            assert ui.get(path, auth=("anyone", "open-sesame")).status_code == 200
        assert "BAZAARLINK_API_KEY" in ui.get("/playground/judge").text

        asked = {"model": "ollama/m", "config": {"temperature": 0.5}, "evaluators": ["exact_match"]}
        run = ui.run_when(ui.send_json("/api/runs", dataset="prompts", **asked)["runId"])
        assert run["summary"]["metrics"]["exact_match"]["mean"] == 1
        for path in (
            "/evaluate",
            "/evaluate/latest?case=0",
            "/evaluate/latest/review",
            "/traces",
            "/datasets/prompts",
        ):
            assert ui.get(path).status_code == 200


def test_a_watch_charts_the_scores_of_traces_that_arrive(project, write):
    write(
        "app.py",
        "import nilai\n\n@nilai.evaluator\ndef polite(output):\n    return 'please' in output\n",
    )
    with started(project, "--app", "app.py", "--watch", "qa", "-e", "polite") as ui:
        sent = otlp.request(otlp.chain(1, "Tea?", "Yes please"), otlp.chain(2, "Coffee?", "No"))
        ui.post("/v1/traces", json=sent).raise_for_status()
        assert "Coffee?" in ui.get("/traces").text
        ui.run_when(ui.watches["qa"], lambda run: run["done"] == 2)
        page = ui.get(f"/evaluate/{ui.watches['qa']}").text
        assert ("Watching live traces: 2 cases" in page, "0.50, 2 scored, 0 errors" in page) == (
            True,
            True,
        )


def test_a_genkit_app_is_driven_and_restarted_when_edited(project, write):
    def app(word):
        about = f"{{ name: '{word}', inputSchema: z.string() }}"
        flow = f"ai.defineFlow({about}, async (name) => `{word} ${{name}}`);"
        write(
            "app.cjs", f"const {{ genkit, z }} = require('genkit'); const ai = genkit({{}}); {flow}"
        )

    app("hello")
    nilai.Dataset.create("names", [{"input": "Ayu", "reference": "hello Ayu"}], target="hello")
    with started(
        project, "--", require("node"), "app.cjs", env={"NODE_PATH": str(node_modules(*GENKIT_JS))}
    ) as ui:
        assert ui.read("/api/datasets/names/validation")["valid"]
        run = ui.run_when(start_run(ui, "hello", "names", evaluators=["exact_match"]))
        assert run["summary"]["metrics"]["exact_match"]["mean"] == 1
        app("halo")
        assert ui.send_json("/api/flows/run", flow="halo", input="Budi")["result"] == "halo Budi"
        family = psutil.Process(ui.process.pid).children(recursive=True)
    wait_until(lambda: not any(map(is_alive, family)))
