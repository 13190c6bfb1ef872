import gc

import pytest

from nilai.config import load_settings
from nilai.errors import UsageError


def test_a_flag_beats_the_environment_which_beats_config(write, monkeypatch):
    write("nilai.toml", 'judge = "config"')
    assert load_settings(judge=None).judge == "config"
    monkeypatch.setenv("NILAI_JUDGE", "environment")
    assert load_settings().judge == "environment"
    assert load_settings(judge="flag").judge == "flag"


def test_the_project_is_found_from_a_folder_inside_it(write, project, monkeypatch):
    write("pyproject.toml", '[tool.nilai]\napp = "src/app.py"')
    monkeypatch.chdir(write("deep/er/requirements.txt", "").parent)
    settings = load_settings()
    assert (settings.app, settings.store) == (str(project / "src/app.py"), str(project / ".nilai"))
    assert load_settings(store="here").store == str(project / "deep/er/here")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('jugde = "local"', r"Unknown key 'jugde' in .*nilai.toml. Did you mean 'judge'\?"),
        ("concurrency = 0", "concurrency"),
        ("judge = local", "line 1"),
        ("a = " + "[" * 5000, "Cannot read"),
    ],
    ids=["unknown key", "out of range", "not TOML", "deep"],
)
def test_bad_config_says_what_and_where(write, text, message):
    write("nilai.toml", text)
    gc.collect()  # Other tests' garbage cannot be finalised at the parser's recursion limit.
    with pytest.raises(UsageError, match=message):
        load_settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_config_as_windows_saves_it(project, encoding):
    (project / "nilai.toml").write_bytes('evaluators = ["kesetiaan é"]\r\n'.encode(encoding))
    assert load_settings().evaluators == ["kesetiaan é"]
