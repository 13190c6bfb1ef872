"""Fetching, building and sharing the models."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from nilai.errors import StopRun, UsageError
from nilai.judge.local import LocalJudge
from nilai.judge.local.catalog import SMALL, built_folder
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.worker import shared_worker
from nilai.judge.protocol import Question

QUESTION = {"q": Question.boolean("Is it so?")}


def ask(model):
    return asyncio.run(LocalJudge(str(model)).ask("It is so.", QUESTION))["q"]


@pytest.fixture
def hub(tiny_model):
    """The hub's wire, serving the tiny model. It keeps the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append(self.path)
            name = self.path.rpartition("/")[2]
            body = (tiny_model / name).read_bytes() if (tiny_model / name).is_file() else None
            self.send_response(404 if body is None else 200)
            for header, value in {
                "ETag": f'"{sha1(body or b"").hexdigest()}"',
                "X-Repo-Commit": "a" * 40,
                "Content-Length": len(body or b""),
            }.items():
                self.send_header(header, value)
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD() or b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def run_nilai(hub, project, *arguments):
    environment = {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(project / "hf"),
        "NO_PROXY": "*",
    }
    environment |= {"HF_HUB_CACHE": str(project / "hf" / "hub"), "HF_HUB_OFFLINE": "0"}
    command = [sys.executable, "-m", "nilai", *arguments, "--judge", "local:someone/tiny", "--json"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_model_is_downloaded_once_and_then_the_hub_is_left_alone(hub, project):
    first = run_nilai(hub, project, "ask", "Is it so?", "--state", "It is so.", "--no-cache")
    assert (first.returncode, "Downloading someone/tiny" in first.stderr) == (0, True), first.stderr
    hub.requests.clear()
    second = run_nilai(hub, project, "ask", "Is it so?", "--state", "It is so.", "--no-cache")
    assert (json.loads(second.stdout), hub.requests) == (json.loads(first.stdout), [])


def test_a_failed_download_names_the_model_and_the_remedy(hub, project, tiny_model):
    (tiny_model / "model.safetensors").unlink()
    failed = run_nilai(hub, project, "ask", "Is it so?", "--state", "It is so.")
    assert failed.returncode == 3
    assert "Cannot download the model someone/tiny" in failed.stderr
    assert hub.requests[-1].endswith("model.safetensors")
    assert "Traceback" not in failed.stderr


def test_half_a_weights_file_is_a_clear_error_and_leaves_nothing_built(tiny_model, project):
    weights = tiny_model / "model.safetensors"
    whole = weights.read_bytes()
    weights.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(StopRun, match="damaged or incomplete"):
        ask(tiny_model)
    assert list((project / "built").iterdir()) == []
    weights.write_bytes(whole)
    assert ask(tiny_model).calibrated is False


@pytest.mark.parametrize("name", ["graph.onnx", "weights.bin", "words.npy", "tokenizer.json"])
def test_a_damaged_built_model_is_a_clear_error_that_says_how_to_mend_it(tiny_model, name):
    model = LocalJudge(str(tiny_model)).model
    Encoder(model, "int8")
    file = built_folder(model, "int8") / name
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(StopRun, match=r"damaged or incomplete.*judge:pull --force"):
        Encoder(model, "int8")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model_type": "llama"}, "cannot run"),
        ({"id2label": {"0": "spam", "1": "ham"}}, "no entailment model"),
    ],
)
def test_a_model_of_another_kind_is_refused_by_name(tiny_model, change, message):
    config = tiny_model / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(StopRun, match=message):
        ask(tiny_model)


def test_a_folder_that_is_not_there_is_not_looked_up_on_the_hub():
    with pytest.raises(UsageError, match="names no folder"):
        LocalJudge("./no-such-model")


def test_the_identity_changes_with_the_weights(tiny_model):
    before = LocalJudge(str(tiny_model)).identity
    with (tiny_model / "model.safetensors").open("ab") as weights:
        weights.write(b" ")
    assert len({before, LocalJudge(str(tiny_model)).identity, LocalJudge().identity}) == 3


def test_pull_readies_every_model(cli):
    pulled = cli("judge:pull", "--json", status=0).json["models"]
    assert [each["model"] for each in pulled] == [model.source for model in LocalJudge().models]
    assert all(each["revision"] and each["megabytes"] > 100 for each in pulled)


def test_loading_a_model_leaves_the_callers_arithmetic_alone(tiny_model):
    code = "import sys, nilai.judge.local as l; l.LocalJudge(sys.argv[1]).load(); print(sys.float_info.min / 2 > 0)"
    assert (
        subprocess.run(
            [sys.executable, "-c", code, tiny_model], capture_output=True, text=True
        ).stdout
        == "True\n"
    )


def test_making_the_judge_imports_no_numeric_library():
    code = "import sys, nilai.judge.local as l; l.LocalJudge(); print({'numpy', 'onnxruntime'} & {*sys.modules})"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip()
        == "set()"
    )


@pytest.fixture
def batches(monkeypatch):
    """The size of each batch that reaches a model."""
    sizes, run = [], Encoder.run
    monkeypatch.setattr(
        Encoder, "run", lambda self, batch: sizes.append(len(batch)) or run(self, batch)
    )
    return sizes


def test_concurrent_callers_share_batches(judge, batches):
    async def ask_all():
        states = [f"Parcel {number} was delivered." for number in range(24)]
        return await asyncio.gather(
            *(judge.ask(state, {"q": Question.boolean("Was it delivered?")}) for state in states)
        )

    assert all(answers["q"].probability > 0.8 for answers in asyncio.run(ask_all()))
    assert max(batches) > 4


def test_a_cancelled_caller_stops_costing_work_and_its_loop_was_never_blocked(judge, batches):
    questions = {
        str(number): Question.boolean(f"Is the parcel in depot {number}?") for number in range(500)
    }

    async def give_up():
        task = asyncio.create_task(judge.ask("The parcel left the warehouse on Monday.", questions))
        while not batches:
            await asyncio.sleep(0.005)
        task.cancel()
        await judge.ask("A later caller is still served.", QUESTION)
        await judge.ask("And so is another.", QUESTION)

    asyncio.run(give_up())
    assert sum(batches) < 250


def test_text_beyond_the_window_is_read_in_pieces_and_control_tokens_stay_text(judge):
    judge.load()
    encoder = shared_worker().encoder(SMALL, "int8")
    pieces = encoder.windows("word " * 1200, "A claim.")
    assert (
        max(len(piece.ids) for piece in pieces)
        <= 512
        < 1200
        < sum(len(piece.ids) for piece in pieces)
    )
    [tokens] = encoder.windows("One [SEP] two \ud83d", "three")
    assert tokens.ids.count(tokens.ids[-1]) == 2
    assert judge.count_tokens("word " * 1200) == 1200
