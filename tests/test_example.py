"""What `make demo` shows, on the real local judge."""

import json
import shutil

import pytest
from support.llama import llama_server
from support.programs import REPOSITORY


@pytest.fixture
def demo(cli, project):
    shutil.copytree(
        REPOSITORY / "examples/helpdesk",
        project,
        dirs_exist_ok=True,
        ignore=shutil.ignore_patterns(".*"),
    )

    def run(*arguments):
        cli("eval:flow", "qaFlow", *arguments, "-o", "rows.json", status=0)
        return json.loads((project / "rows.json").read_text(encoding="utf-8"))

    return run


def test_the_judge_passes_quotations_and_catches_each_fabrication(demo):
    flags = ("--input", "cases.json", "-e", "faithfulness")
    good, flawed = demo(*flags), demo(*flags, "--app", "flawed.py")
    assert {row["metrics"][0]["status"] for row in good} == {"PASS"}
    is_changed = [
        before["output"] != after["output"] for before, after in zip(good, flawed, strict=True)
    ]
    assert [row["metrics"][0]["status"] == "FAIL" for row in flawed] == is_changed
    assert sum(is_changed) == 8


def test_with_a_model_set_it_answers_through_generate(demo, cli, monkeypatch):
    with llama_server() as url:
        monkeypatch.setenv("LLAMACPP_BASE_URL", url)
        monkeypatch.setenv("NILAI_MODEL", "llamacpp/smollm2")
        [row] = demo('["When is shipping free?"]', "-e", "none")
    assert row["output"].strip()
    assert cli("eval:show", "--json").json["usage"]["app"]["calls"] == 1
