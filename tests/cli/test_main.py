"""What all commands share: help, --json, the console and the exit."""

import json

import pytest
from support.genkit_example import APP
from support.processes import run_nilai

from nilai.cli.main import COMMANDS


@pytest.fixture(autouse=True)
def app(write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')


def test_piped_output_on_a_cp1252_console_has_no_error_and_no_control_codes(write):
    write("cases.json", ["\x1b[31m你好 [bold]panjang"])
    arguments = ("eval:flow", "qaFlow", "--input", "cases.json", "-e", "short")
    shown = run_nilai(*arguments, env={"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert (
        shown.returncode,
        "\x1b" in shown.stdout + shown.stderr,
        "[BOLD]PANJANG" in shown.stdout,
    ) == (
        0,
        False,
        True,
    )
    extracted = run_nilai(
        "eval:extractData", "qaFlow", env={"PYTHONIOENCODING": "cp1252"}, encoding="cp1252"
    )
    assert "你好" in json.loads(extracted.stdout)[0]["input"]


def test_json_output_is_one_document_whatever_the_app_prints(write):
    write(
        "app.py",
        "import os, nilai\nprint('loading')\n@nilai.flow\ndef f(x): return os.system('echo child')",
    )
    assert (
        json.loads(run_nilai("eval:flow", "f", '["a"]', "-e", "none", "--json").stdout)["cases"]
        == 1
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_takes_json(cli, command):
    assert "--json" in cli(command, "--help", status=0).stdout


def test_shell_completion_offers_commands():
    env = {"_NILAI_COMPLETE": "bash_complete", "COMP_WORDS": "nilai eval:f", "COMP_CWORD": "1"}
    assert run_nilai(env=env).stdout.split() == ["plain,eval:flow"]


def test_a_file_that_the_app_leaves_open_keeps_what_was_written(write, project):
    app = """
import nilai

log = open("log.txt", "w")

@nilai.flow
def echo(text):
    log.write(text)
    return text

@nilai.evaluator
def is_short(output):
    return len(output) < 9
"""
    write("app.py", app)
    write("cases.json", '["kept"]')
    run_nilai("eval:flow", "echo", "--app", "app.py", "--input", "cases.json", "-e", "is_short")
    assert (project / "log.txt").read_text() == "kept"
