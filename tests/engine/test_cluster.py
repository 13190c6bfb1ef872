"""A real Dask scheduler and workers, on loopback."""

import json
import os
import subprocess
import sys
from collections import Counter
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.processes import lines_of, run_nilai, wait_until
from support.provider import Provider

import nilai
from nilai.config import load_settings
from nilai.engine.cluster import messages

APP = """
import os, time, nilai
from pathlib import Path
from wording import TEMPLATE

LOG = Path({log!r})

@nilai.retriever
def search(n):
    return [Path("stock.txt").read_text().format(n)]

@nilai.flow
def f(n: int) -> str:
    with LOG.open("a") as log:
        log.write(f"{{n}} {{os.getpid()}}\\n")
    time.sleep(0.02)
    if n == {fatal} and not LOG.with_name("died").exists():
        {remember}
        os._exit(1)
    if n == 5:
        raise ValueError("five")
    return TEMPLATE.format(search(n)[0])

@nilai.evaluator
def even(input, trace):
    return input % 2 == 0 and len(trace.spans) == 2
"""
RUN = ("eval:flow", "f", "--input", "cases.json", "--json", "-o", "rows.json")


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    file, dask = folder / "scheduler.json", [sys.executable, "-m", "dask"]
    shared = [
        "--host",
        "127.0.0.1",
        "--scheduler-file",
        file,
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
    ]
    quiet = {"cwd": folder, "stderr": subprocess.DEVNULL}
    quiet["env"] = os.environ | {"SHOP_API_KEY": "only-on-the-worker"}
    processes = [
        subprocess.Popen([*dask, "scheduler", "--port", "0", *shared], **quiet),
        subprocess.Popen([*dask, "worker", "--nworkers", "2", "--nthreads", "1", *shared], **quiet),
    ]
    address = json.loads(
        wait_until(lambda: file.exists() and file.read_text().endswith("}") and file.read_text())
    )["address"]
    from distributed import Client

    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    yield address
    for process in reversed(processes):
        process.terminate()
        process.wait()


@pytest.fixture
def app(write, project):
    def write_app(*, fatal=-1, once=True, count=200):
        remember = 'LOG.with_name("died").touch()' if once else "pass"
        write("app.py", APP.format(log=str(project / ".log"), fatal=fatal, remember=remember))
        write("wording.py", 'TEMPLATE = "Yes. {}"')
        write("stock.txt", "Item {} is in stock.")
        write("nilai.toml", 'app = "app.py"')
        write("cases.json", [{"input": n} for n in range(count)])

    return write_app


def rows(project):
    return [
        {**row, "traceIds": len(row["traceIds"])}
        for row in json.loads((project / "rows.json").read_text())
    ]


def test_a_cluster_gives_the_results_of_one_process_and_keeps_to_a_providers_limit(
    cli, app, write, project, scheduler
):
    app()
    write("nilai.toml", 'app = "app.py"\ncache = false\n[providers.jev]\nconcurrency = 4')
    with Provider(delay=0.005) as provider:
        flags = ("-e", "even,faithfulness", "--judge", f"jev:{provider.url}")
        shared = cli(*RUN, *flags, "--cluster", scheduler, status=3).json
        shared_rows, processes = (
            rows(project),
            {line.split()[1] for line in lines_of(project / ".log")},
        )
        assert provider.peak <= 4
        alone = cli(*RUN, *flags, status=3).json
    assert (shared_rows, shared["metrics"], shared["usage"]) == (
        rows(project),
        alone["metrics"],
        alone["usage"],
    )
    assert len(processes - {str(os.getpid())}) == 2


def test_a_token_limit_holds_across_workers(cli, app, scheduler):
    app(count=100)
    with Provider() as provider:
        flags = ("-e", "maliciousness", "--judge", f"jev:{provider.url}", "--max-tokens", 1100)
        assert "--max-tokens" in cli(*RUN, *flags, "--cluster", scheduler, status=3).stderr
    assert 5 <= len(provider.calls) <= 12  # Each is billed 110 tokens.


def test_workers_that_cannot_see_the_project_are_sent_it(
    cli, app, write, project, scheduler, monkeypatch
):
    app(count=5)
    write("wording.py", 'import os\nTEMPLATE = __file__ + str(os.path.exists(".env"))')
    write(".env", "KEY=1")
    monkeypatch.setattr(messages.Bundle, "code_digest", "unlike the workers' copy")
    write("tls.key", "abc")
    cli(*RUN, "-e", "even", "--cluster", scheduler, status=0)
    assert "which hold keys: tls.key" in cli("eval:show").stdout
    assert all(
        not row["output"].startswith(str(project)) and row["output"].endswith("False")
        for row in rows(project)
    )


@pytest.mark.parametrize(
    ("code", "is_key"),
    [
        ('client = OpenAI(api_key="sk-proj-Ab3dEf6hIj9kLm2nOp5qRs8t")', True),
        ('URL = "postgresql://app:s3cretPassw0rd@db/shop"', True),
        ("TOKEN = 'f3a9c1d7e5b24680'", True),
        ('client = OpenAI(api_key="sk-no-key-required")', False),
        ('client = OpenAI(api_key=os.environ["OPENAI_API_KEY"])', False),
        ("client = OpenAI(api_key=settings.openai_key_v2)", False),
    ],
)
def test_code_with_a_key_is_not_sent(write, code, is_key):
    write("scratch.py", code)
    bundle = messages.Bundle(load_settings())
    sent = ZipFile(BytesIO(bundle.archive)).namelist()
    assert ("scratch.py" not in sent) is is_key


def test_an_app_with_a_key_in_its_code_stops_the_run(cli, app, write, scheduler, monkeypatch):
    app(count=2)
    write("wording.py", 'TEMPLATE = "{}"\nAPI_KEY = "f3a9c1d7e5b24680"')
    monkeypatch.setattr(messages.Bundle, "code_digest", "unlike the workers' copy")
    stopped = cli(*RUN, "-e", "even", "--cluster", scheduler, status=3)
    assert "wording.py has a key in its code" in " ".join(stopped.stderr.split())


def test_nor_is_a_function_sent_that_holds_a_key(scheduler):
    key = "sk-proj-Ab3dEf6hIj9kLm2nOp5qRs8t"
    with pytest.raises(nilai.UsageError, match="holds a key"):
        nilai.evaluate(lambda question: key[:2], ["Hi"], [], cluster=scheduler)


def test_files_of_keys_are_not_sent(write):
    pem = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n"
    keys = {
        "deploy/id_rsa": pem,
        "tls.pem": pem,
        "client.p12": "x",
        "shop-1a2b.json": json.dumps({"type": "service_account", "private_key": pem}),
        "prod.env": "DATABASE_URL=postgresql://app:s3cr3tpw@db/shop\nDEBUG=1",
        "config.yaml": "model: small\napi_key: 9f8e7d6c5b4a3f2e",
        "secrets.toml": 'db_password = "kucing"',
        "secrets/db": "kucing",
        "openai_key.txt": "abcdef",
        "token.pickle": "\0 a b",
    }
    needed = {
        "auth.py": "TOKEN = None",
        "ca.pem": "-----BEGIN CERTIFICATE-----\nMIIEvQ\n",
        "faq/password.md": "To change your password, open the settings.",
        "answer_key.csv": "a,b",
        "settings.json": '{"max_tokens": 5, "sort_key": "name"}',
    }
    for name, text in (keys | needed).items():
        write(name, text)
    with ZipFile(BytesIO(messages.Bundle(load_settings()).archive)) as sent:
        assert set(sent.namelist()) & (keys | needed).keys() == needed.keys()


def test_a_key_that_only_a_worker_has_is_masked(cli, app, write, project, scheduler):
    app(count=2)
    write("wording.py", 'import os\nTEMPLATE = os.environ.get("SHOP_API_KEY", "")')
    cli(*RUN, "-e", "even", "--cluster", scheduler, status=0)
    assert [row["output"] for row in rows(project)] == ["[masked]"] * 2


def test_a_project_too_large_to_send_is_refused(project):
    with (project / "corpus.bin").open("wb") as file:
        file.truncate(messages.MAX_BYTES + 1)
    with pytest.raises(messages.StopRun, match="over 200 MB"):
        messages.Bundle(load_settings()).archive  # noqa: B018


def test_a_killed_worker_loses_nothing(cli, app, project, scheduler):
    app(fatal=100)
    even = cli(*RUN, "-e", "even", "--cluster", scheduler, status=3).json["metrics"]["even"]
    assert (even["scored"], even["errored"]) == (199, 1)
    assert Counter(line.split()[0] for line in lines_of(project / ".log"))["100"] == 2


def test_a_case_that_always_kills_its_local_worker_fails_alone(app, project):
    app(fatal=2, once=False, count=5)
    finished = run_nilai(*RUN, "-e", "even", "--workers", 2)
    assert (finished.returncode, "Traceback" in finished.stderr) == (3, False), finished.stderr
    died = ["A worker died" in row.get("error", "") for row in rows(project)]
    assert died == [False, False, True, False, False]


def test_workers_that_never_answer_stop_the_run(cli, app, scheduler, monkeypatch):
    app(count=1)
    monkeypatch.setattr("nilai.engine.cluster.coordinator._NO_WORKER_SECONDS", 0)
    assert (
        "No worker has answered" in cli(*RUN, "-e", "even", "--cluster", scheduler, status=3).stderr
    )
    cli("eval:resume", status=0)


def test_no_scheduler_stops_the_run_and_says_so(cli, app):
    app(count=1)
    assert (
        "Cannot reach a Dask scheduler"
        in cli(*RUN, "-e", "even", "--cluster", "nonsense://127.0.0.1:1", status=3).stderr
    )


SCRIPT = """
import os, nilai
from wording import shout

class Kind(nilai.Judge):
    identity = "kind"

    async def ask(self, state, questions):
        return {name: nilai.Answer.boolean(0.9) for name in questions}

@nilai.flow
def f(text):
    return f"{shout(text)} {os.getpid()}"

@nilai.evaluator
def loud(output):
    return output.isupper()

if __name__ == "__main__":
    own = str(os.getpid())
    evaluators = [loud, lambda output: not output.endswith(own), nilai.criterion("It is kind.")]
    run = nilai.evaluate(f, list("abcd"), evaluators, judge=Kind(), workers=1)
    print([metric.pass_rate for metric in run.metrics.values()])
"""


def test_python_sends_workers_its_functions_and_its_judge(write):
    write("wording.py", "def shout(text): return text.upper()")
    script = write("script.py", SCRIPT)
    finished = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert finished.stdout == "[1.0, 1.0, 1.0]\n", finished.stderr
