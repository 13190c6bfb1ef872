import io
import re
import zipfile

import pytest
from support.processes import wait_until
from support.programs import REPOSITORY
from support.provider import Provider
from support.scored_runs import quality, scored_run

import nilai


def refusal(response):
    return response.status_code, response.json()["error"]["message"]


@pytest.fixture
def scripted(ui, request):
    """The path of a new dataset. Its one example, added in version 2, does not fit its flow."""
    name = request.node.name[-40:].strip("_")
    assert ui.send_json("/api/datasets", id=name, target="double")["version"] == 1
    path = f"/api/datasets/{name}"
    added = ui.send_json(f"{path}/examples", input={"count": "x"}, reference=None, testCaseId="one")
    assert [fault["path"] for fault in added["faults"]] == ["input.count", "reference"]
    return path


def test_validation_names_the_example_that_does_not_fit(ui, scripted):
    assert list(ui.read(f"{scripted}/validation")["errors"]) == ["one"]


def test_an_edit_must_name_the_newest_version(ui, scripted):
    example = f"{scripted}/examples?id=one"
    ui.send_json(f"{example}&version=2", "PUT", input={"count": 1})
    assert ui.put(f"{example}&version=2", json={"input": 1}).status_code == 409
    assert ui.put(example, json={"input": 1}).status_code == 400


def test_an_uploaded_table_is_added_unless_it_is_ambiguous(ui, scripted):
    def upload(content):
        params = {"filename": "../Soal.CSV", "version": 2}
        return ui.post(f"{scripted}/import", params=params, content=content)

    assert upload("count\r\n7\r\n".encode("utf-16")).json()["change"] == "Added 1"
    status, message = refusal(upload(b"count\n1.200\n"))
    assert (status, message.startswith("../Soal.CSV, row 2")) == (400, True)
    assert [row["input"] for row in ui.read(f"{scripted}/examples", q="7")] == [{"count": 7}]


def test_each_change_is_a_version_that_can_still_be_exported(ui, scripted):
    ui.send_json(f"{scripted}/examples", input={"count": 7})
    assert ui.send_json(f"{scripted}/examples?id=one&version=3", "DELETE")["size"] == 1
    assert ui.send_json(f"{scripted}?version=4", "PUT", type="model")["target"] is None
    assert len(ui.read(f"{scripted}/versions")) == 5
    first = {"testCaseId": "one", "input": {"count": "x"}, "reference": None}
    assert ui.read(f"{scripted}@2/export") == [first]


def test_a_dataset_is_deleted_only_at_its_newest_version(ui, scripted):
    assert ui.delete(f"{scripted}?version=1").status_code == 409
    ui.send_json(f"{scripted}?version=2", "DELETE")
    assert ui.get(scripted).status_code == 404


def test_a_run_from_the_api_is_the_run_that_the_commands_see(ui, cli):
    nilai.Dataset.create("probes", [{"input": "hi", "reference": "hi for Ayu"}, "raise"])
    asked = {
        "flow": "probe",
        "dataset": "probes",
        "evaluators": ["exact_match"],
        "context": {"who": "Ayu"},
    }
    run = ui.run_when(ui.send_json("/api/runs", **asked, repeats=2)["runId"])
    shown = cli("eval:show", run["id"], "--json", status=3).json
    assert run["summary"].items() <= shown.items()
    assert (
        run["summary"]["metrics"]["exact_match"]["mean"],
        run["summary"]["inferenceErrors"],
    ) == (1, 2)
    assert "2 of 4 results ended in an error" in ui.get(f"/evaluate/{run['id']}").text

    again = ui.run_when(
        ui.send_json(f"/api/runs/{run['id']}/rescore", evaluators=["short"])["runId"]
    )
    assert list(again["summary"]["metrics"]) == ["short"]
    ui.send_json(
        "/api/examples", dataset="kept", runId=run["id"], position=0, outputAsReference=True
    )
    assert [(case.input, case.reference) for case in nilai.Dataset.open("kept")] == [
        ("hi", "hi for Ayu")
    ]


def test_a_run_from_a_command_links_to_its_page_which_holds_the_first_cases(ui, cli, write):
    write(
        "rows.json",
        [{"input": f"question {n}", "output": "y" * 100_000, "reference": "y"} for n in range(60)],
    )
    finished = cli("eval:run", "rows.json", "-e", "contains", status=0)
    (link,) = re.findall(r"http://localhost:\d+/evaluate/\S+", finished.stdout + finished.stderr)
    page = ui.get(link).text
    assert ("question 49" in page, "question 50" in page, len(page) < 200_000) == (
        True,
        False,
        True,
    )
    assert "y" * 100_000 in ui.get(f"{link}?case=59").text


def test_runs_are_compared_unless_they_were_scored_differently(ui):
    before, after = scored_run([0.9] * 30), scored_run([0.1] * 30)
    pair = {"baseline": before.id, "candidate": after.id}
    assert ui.read("/api/compare", **pair)["verdict"] == "worse"
    wait_until(lambda: "The candidate is worse on quality." in ui.get("/compare", params=pair).text)

    pair["candidate"] = scored_run([0.1] * 30, rule={"version": "2"}).id
    assert ui.get("/api/compare", params=pair).status_code == 409
    wait_until(lambda: "Score the baseline again" in ui.get("/compare", params=pair).text)
    assert ui.read("/api/compare", **pair, allowMismatch=True)["verdict"] == "worse"


def test_labels_go_out_and_come_back_and_measure_the_judge(ui):
    run = scored_run({f"labelled{n}": n / 30 for n in range(30)})
    sheet = "testCaseId,label\n" + "".join(
        f"labelled{n},{'pass' if n > 14 else 'fail'}\n" for n in range(29)
    )
    upload = {"filename": "labels.csv", "run": run.id}
    assert ui.post("/api/labels/import", params=upload, content=sheet).json()["saved"] == 29
    assert [case["testCaseId"] for case in ui.read(f"/api/runs/{run.id}/queue")] == ["labelled29"]
    assert ui.read(f"/api/runs/{run.id}/calibration")["quality"]["raw"]["agreement"] == 1

    exported = ui.get("/api/labels/export").content
    removal = {"passed": None, "labeller": "labels.csv"}
    assert ui.send_json(f"/api/runs/{run.id}/cases/0/label", "PUT", **removal) == []
    ui.post("/api/labels/import", params=upload, content=exported)
    assert len(ui.read(f"/api/runs/{run.id}/queue")) == 1


def test_labels_are_read_in_the_encoding_that_is_named(ui):
    upload = {"filename": "turkish.csv", "run": scored_run({"Başkent": 0.77}).id}
    sheet = "testCaseId,label\nBaşkent,pass\n".encode("cp1254")
    refused = ui.post("/api/labels/import", params=upload, content=sheet).json()
    assert "name its encoding, such as" in refused["error"]["message"]
    named = upload | {"encoding": "cp1254"}
    assert ui.post("/api/labels/import", params=named, content=sheet).json()["saved"] == 1


def test_an_imports_preview_names_no_flag(ui):
    ui.send_json("/api/datasets", id="flagless")
    sheet = "question,expected_city\nCapital?,Jakarta\n"
    preview = ui.post("/datasets/flagless/import?version=1&filename=a.csv", content=sheet).text
    assert "looks like an expected answer" in preview
    assert "--map" not in preview


def test_only_an_object_that_the_flow_cannot_take_is_a_schema_fault(ui):
    ui.send_json("/api/datasets", id="wrapped", target="probe")
    for input in ({"word": "Sari"}, {"question": "Halo?"}, {"order": "A-12"}):
        ui.send_json("/api/datasets/wrapped/examples", input=input)
    page = ui.get("/datasets/wrapped?misfits=1").text
    assert [word in page for word in ("Sari", "Halo?", "A-12")] == [False, False, True]


def test_a_list_shows_a_conversation_by_its_turns(ui):
    ui.send_json("/api/datasets", id="talks")
    turns = ["I am Sari.", {"input": "Who am I?", "reference": "Sari"}]
    ui.send_json("/api/datasets/talks/examples", input={"turns": turns})
    assert "I am Sari. → Who am I?" in ui.get("/datasets/talks").text


def test_old_answers_that_are_scored_again_are_no_regression(ui):
    def stepped(question):
        return scores.pop(0)

    scores = [0.2, 0.9]
    old = nilai.evaluate(stepped, ["Better?"], [quality()])
    nilai.evaluate(stepped, ["Better?"], [quality()])
    nilai.rescore(old, [quality()])
    page = ui.get("/evaluate?target=stepped").text
    assert ("+0.70" in page, "-0.70" in page) == (True, False)


def test_a_runs_page_gives_the_interval_of_a_pass_rate(ui):
    assert "(48%–86%)" in ui.get(f"/evaluate/{scored_run([0.9] * 14 + [0.1] * 6).id}").text


def test_results_download_in_each_format(ui):
    path = f"/api/runs/{scored_run([0.1]).id}/export"
    assert ui.read(path)[0]["metrics"][0]["score"] == 0.1
    assert zipfile.is_zipfile(io.BytesIO(ui.get(path, params={"format": "xlsx"}).content))
    for format in ("csv", "html", "md", "xml"):
        response = ui.get(path, params={"format": format})
        assert ("quality" in response.text, response.headers["content-disposition"][:10]) == (
            True,
            "attachment",
        )


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/api/datasets", b'{"id": "a b"}', 400, "cannot be a dataset's id"),
        ("/api/datasets", b'{"id": "a", "tpye": "flow"}', 400, "tpye"),
        ("/api/datasets", b'{"id": ', 400, "JSON"),
        ("/api/datasets", b"\xff\xfe{", 400, "body"),
        (
            "/api/datasets/known/examples",
            b'{"input": ' + b"[" * 500 + b"]" * 500 + b"}",
            400,
            "nested",
        ),
        ("/api/datasets/known/examples", b"[" * 100_000, 400, "nested"),
        (
            "/api/datasets/known/examples",
            b'{"input": "{oops", "inputAs": "json"}',
            400,
            "not valid JSON",
        ),
        ("/api/datasets/knwon/examples", b'{"input": 1}', 404, "Did you mean 'known'?"),
        ("/api/runs", b'{"dataset": "known"}', 400, "either a flow or a model"),
        ("/api/runs", b'{"dataset": "known", "flow": "qaflw"}', 400, "Did you mean 'qaFlow'?"),
        (
            "/api/runs",
            b'{"dataset": "known", "flow": "probe", "evaluators": ["shrt"]}',
            400,
            "'short'",
        ),
        ("/api/runs", b'{"dataset": "known", "flow": "probe"}', 400, "no cases"),
        ("/api/runs", b'{"dataset": "app.py", "flow": "probe"}', 404, "No dataset"),
        ("/api/runs/\\ud800/cancel", b"{}", 404, "No run"),
        ("/api/examples", b'{"dataset": "known", "traceId": "\\ud800"}', 404, "No trace"),
        ("/api/flows/run", b'{"flow": "probe", "context": "[1]"}', 400, "context"),
    ],
    ids=range(16),
)
def test_bad_input_gets_its_cause(ui, path, body, status, words):
    ui.post("/api/datasets", json={"id": "known"})
    answered, message = refusal(
        ui.post(path, content=body, headers={"Content-Type": "application/json"})
    )
    assert (answered, words in message) == (status, True), message


@pytest.mark.parametrize(
    "query",
    [
        "offset=-1",
        f"offset={10**30}",
        f"case={10**30}",
        "order=low",
        "show=odd",
        "case=9",
    ],
)
def test_a_mistyped_address_gets_a_page_that_says_so(ui, query):
    response = ui.get(f"/evaluate/{scored_run([0.9]).id}?{query}")
    assert (response.is_client_error, "Go to the evaluations" in response.text) == (True, True)


def test_a_foreign_host_or_origin_is_refused_and_pages_are_locked_down(ui):
    assert ui.get("/evaluate", headers={"Host": "other.example"}).status_code == 403
    for origin in ("http://other.example", "null", "http://localhost:1"):
        assert (
            ui.post(
                "/api/flows/run", json={"flow": "probe"}, headers={"Origin": origin}
            ).status_code
            == 403
        )
    assert ui.get("/api/runs", headers={"Origin": ui.url}).status_code == 200
    for path in ("/evaluate", "/missing", "/api/runs"):
        policy = ui.get(path).headers["content-security-policy"]
        assert (
            "default-src 'none'" in policy,
            "frame-ancestors 'none'" in policy,
            "unsafe" in policy,
        ) == (
            True,
            True,
            False,
        )


def test_an_address_that_others_can_reach_needs_a_key(cli):
    assert "NILAI_API_KEYS" in cli("start", "--host", "0.0.0.0", "--port", "0", status=2).stderr


def test_the_manual_names_only_routes_that_exist(ui):
    manual = (REPOSITORY / "docs" / "ui.md").read_text(encoding="utf-8")
    paths = ui.read("/openapi.json")["paths"]
    routes = {
        f"{method.upper()} {path}"
        for path in paths
        for method in paths[path]
        if path.startswith("/api/")
    }
    named = set(re.findall(r"^\| `(\w+ /api/[^`?]*)", manual, re.MULTILINE))
    assert named and named <= routes


def test_an_upload_is_advised_in_the_dialogs_terms_and_a_misfit_is_saved_and_shown(ui):
    path, upload = "/api/datasets/uploaded", {"filename": "a.csv", "version": 1}
    ui.send_json("/api/datasets", id="uploaded", target="double")
    _, message = refusal(ui.post(f"{path}/import", params=upload, content=b"Soal,Kunci\na,b\n"))
    assert "name the columns" in message and "--map" not in message

    ui.post(f"{path}/import", params=upload, content=b"id,count\ngood,7\nbad,seven\n")
    assert [row["input"] for row in ui.read(f"{path}/examples")] == [
        {"count": 7},
        {"count": "seven"},
    ]
    assert list(ui.read(f"{path}/validation")["errors"]) == ["bad"]


def test_a_models_trace_becomes_an_example_of_a_model_dataset(ui, cli, write, monkeypatch):
    with Provider() as provider:
        monkeypatch.setenv("OLLAMA_BASE_URL", provider.url)
        cli(
            "eval:model",
            "ollama/m",
            "--input",
            write("prompts.json", ["Halo"]),
            "-e",
            "none",
            status=0,
        )
    [row] = ui.read("/api/runs/latest/cases")
    saved = ui.send_json(
        "/api/examples", dataset="prompts", traceId=row["traceIds"][0], outputAsReference=True
    )
    assert (saved["dataset"]["type"], saved["example"]["reference"]) == ("model", row["output"])
