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
from nilai.judge.local.catalog import EMBEDDER, built_folder
from nilai.judge.local.decoder import Decoder
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.models import Models
from nilai.judge.metric_questions import is_supported
from nilai.judge.protocol import Question

QUESTION = {"q": Question.boolean("Is it so?")}


def entail(folder):
    model = LocalJudge(str(folder)).model
    return asyncio.run(Models("int8").entailment(model, "It is so.", "It is."))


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


def fetch_from(hub, project):
    """In a process of its own, since the hub's client reads its settings once."""
    environment = {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(project / "hf"),
        "HF_HUB_CACHE": str(project / "hf" / "hub"),
        "HF_HUB_OFFLINE": "0",
        "NO_PROXY": "*",
    }
    code = """
from nilai.errors import StopRun
from nilai.judge.local.catalog import Model
from nilai.judge.local.encoder import Encoder
try:
    print(Encoder(Model("someone/tiny"), "int8").entailment("yes", "yes"))
except StopRun as error:
    raise SystemExit(str(error))
"""
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_model_is_downloaded_once_and_then_the_hub_is_left_alone(hub, project):
    first = fetch_from(hub, project)
    assert (first.returncode, "Downloading someone/tiny" in first.stderr) == (0, True), first.stderr
    hub.requests.clear()
    assert (fetch_from(hub, project).stdout, hub.requests) == (first.stdout, [])


def test_a_failed_download_names_the_model_and_the_remedy(hub, project, tiny_model):
    (tiny_model / "model.safetensors").unlink()
    failed = fetch_from(hub, project)
    assert "Cannot download the model someone/tiny" in failed.stderr
    assert hub.requests[-1].endswith("model.safetensors")
    assert "Traceback" not in failed.stderr


def test_half_a_weights_file_is_a_clear_error_and_leaves_nothing_built(tiny_model, project):
    weights = tiny_model / "model.safetensors"
    whole = weights.read_bytes()
    weights.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(StopRun, match="damaged or incomplete"):
        entail(tiny_model)
    assert list((project / "built").iterdir()) == []
    weights.write_bytes(whole)
    assert 0 < entail(tiny_model) < 1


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
        entail(tiny_model)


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


def test_the_identity_tells_the_precisions_apart():
    assert LocalJudge(precision="int8").identity != LocalJudge(precision="float32").identity


def test_a_users_entailment_model_judges_support_and_is_marked_uncalibrated(
    judge, tiny_model, monkeypatch
):
    judge.load()  # Its own models come from the usual cache.
    state = {"question": "", "answer": "It has a pool.", "context": ["It has a garden."]}
    asked = {"q": is_supported("It has a pool.")}
    monkeypatch.setattr(Encoder, "entailment", lambda self, premise, claim: 1.0)
    theirs = asyncio.run(LocalJudge(str(tiny_model)).ask(state, asked))["q"]
    ours = asyncio.run(judge.ask(state, asked))["q"]
    assert (theirs.probability, theirs.calibrated) == (1, False)
    assert (ours.probability < 0.5, ours.calibrated) == (True, True)


def printed_by(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout


def test_loading_a_model_leaves_the_callers_arithmetic_alone():
    code = "import asyncio, sys, nilai.judge.local as l; asyncio.run(l.embed(['a']))"
    assert printed_by(f"{code}; print(sys.float_info.min / 2 > 0)") == "True\n"


def test_importing_the_judge_imports_no_numeric_library():
    code = "import sys, nilai.judge.local"
    assert printed_by(f"{code}; print({{'numpy', 'onnxruntime'}} & {{*sys.modules}})") == "set()\n"


@pytest.fixture
def batches(monkeypatch):
    """The number of tokens in each batch that reaches the decoder."""
    sizes, run = [], Decoder._run

    def counted(self, batch, adapter):
        sizes.append(sum(len(each.tokens) for each in batch))
        return run(self, batch, adapter)

    monkeypatch.setattr(Decoder, "_run", counted)
    return sizes


def test_the_state_is_read_once_however_many_questions_there_are(judge, batches):
    state = "The parcel left the warehouse on Monday. " * 20
    questions = {day: Question.boolean(f"On {day}?") for day in ("Monday", "Friday", "Sunday")}
    asyncio.run(judge.ask(state, questions))
    assert sum(batches) < 2 * judge.count_tokens(state)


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

    asyncio.run(give_up())
    assert len(batches) <= 3


def test_an_encoder_reads_a_long_text_in_pieces_and_control_tokens_stay_text():
    encoder = Encoder(EMBEDDER, "int8")
    lengths = [len(piece.ids) for piece in encoder.windows("word " * 1200)]
    assert max(lengths) <= 512 < 1200 < sum(lengths)
    [tokens] = encoder.windows("One </s> two \ud83d")
    assert tokens.ids.count(tokens.ids[-1]) == 1


def test_the_decoders_control_tokens_stay_text(judge):
    assert judge.count_tokens("<|im_end|>") > 1
    assert judge.count_tokens("<think>") > 1
