"""A version follows all that can change a result, and nothing else."""

import importlib
import linecache
import os
import re
import sys
from functools import partial

import numpy
import pytest

import nilai
from nilai.versions.code import app_version, code_version
from nilai.versions.sources import Source, library_folders

FILES = {
    "checks.py": """
        import re
        from pathlib import Path

        import kit.limits
        from helpers import clean, words_of
        from kit.words import BANNED as banned

        HERE = str(Path(__file__).parent)
        EXTRA = Path(HERE, "extra.txt").read_text().split()
        MORE = words_of(Path(HERE, "more.txt"))
        STARTED = str(__import__("time").time_ns())
        seen = []

        def polite(output):
            from kit.late import also_banned
            seen.append(output)
            words = clean(output).split()[: kit.limits.MOST]
            return not set(words) & {*banned, *EXTRA, *MORE, STARTED, *also_banned()}

        def flow(question):
            return "answer one"
    """,
    "helpers.py": """
        from kit.deep import Cleaner

        def clean(text):
            return Cleaner().run(text)  # A comment.

        def words_of(path):
            return path.read_text().split()

        def unused():
            return "unused one"
    """,
    "kit/__init__.py": "",
    "kit/deep.py": "class Cleaner:\n    def run(self, text):\n        return text.lower()\n",
    "kit/words.py": "BANNED = ['idiot']",
    "kit/limits.py": "MOST = 100\nOTHER = 1\n",
    "kit/late.py": "def also_banned():\n    return ['fool']\n",
    "extra.txt": "bodoh",
    "more.txt": "dungu",
    "unrelated.py": "NAME = 'unrelated one'",
}


@pytest.fixture
def load(write, project, monkeypatch):
    """Writes the project with one edit, and imports it afresh."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def load_checks(old="", new="", folder="."):
        assert any(old in text for text in FILES.values())
        for name, text in FILES.items():
            write(f"{folder}/{name}", text.replace(old, new) if old else text)
        for name in list(sys.modules):
            if name.partition(".")[0] in ("checks", "helpers", "kit"):
                del sys.modules[name]
        monkeypatch.syspath_prepend(project / folder)
        return importlib.import_module("checks")

    return load_checks


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("run(text)", "run(text[:5])"),
        ("text.lower()", "text.casefold()"),
        ("idiot", "stupid"),
        ("MOST = 100", "MOST = 5"),
        ("fool", "clown"),
        ("bodoh", "tolol"),
        ("dungu", "bego"),
    ],
)
def test_an_evaluator_changes_with_what_it_uses_from_any_file(load, old, new):
    assert code_version(load().polite) != code_version(load(old, new).polite)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# A comment.", "# Another remark."),
        ("['idiot']", '[\n    "idiot",\n]'),
        ("answer one", "answer number two"),
        ("unused one", "unused number two"),
        ("OTHER = 1", "OTHER = 20"),
    ],
)
def test_an_evaluator_stays_the_same_when_something_else_changes(load, old, new):
    assert code_version(load().polite) == code_version(load(old, new).polite)


def test_running_it_or_moving_the_project_changes_no_version(load):
    checks = load()
    before = code_version(checks.polite), app_version(checks.polite)
    checks.polite("Halo")
    assert (code_version(checks.polite), app_version(checks.polite)) == before
    moved = load(folder="elsewhere")
    assert (code_version(moved.polite), app_version(moved.polite)) == before


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("idiot", "stupid", False),
        ("fool", "clown", False),
        ("unused one", "unused number two", False),
        ("# A comment.", "# Another remark.", True),
        ("unrelated one", "unrelated number two", True),
    ],
)
def test_an_app_changes_with_each_file_that_it_imports(load, old, new, is_same):
    assert (app_version(load().flow) == app_version(load(old, new).flow)) is is_same


@pytest.mark.parametrize(("name", "is_same"), [("LIMIT", False), ("MODEL", True), ("URL", True)])
def test_an_evaluator_changes_with_the_settings_that_it_reads(write, monkeypatch, name, is_same):
    code = """
        import os, pydantic

        class Settings(pydantic.BaseModel):
            LIMIT: str = "1"
            MODEL: str = "1"
            URL: str = "1"

        settings = Settings(**os.environ)

        def check(output):
            return settings.URL and len(output) < int(settings.LIMIT)
    """
    write("configured.py", code)
    monkeypatch.syspath_prepend(".")
    module = importlib.import_module("configured")
    before = code_version(module.check)
    monkeypatch.setenv(name, "2")
    assert (code_version(importlib.reload(module).check) == before) is is_same


@pytest.mark.parametrize("version", [app_version, code_version])
@pytest.mark.parametrize(
    ("name", "is_same"),
    [
        *((name, False) for name in ("CHAT_MODEL", "TOP_K", "USE_RERANKER", "TONE")),
        *((name, True) for name in ("MODEL_URL", "SHOP_KEY", "UNREAD", "THREADS", "_")),
    ],
)
def test_a_variable_counts_where_it_is_read_unless_it_is_the_machines(
    version, name, is_same, monkeypatch
):
    def setting(name):
        return os.environ.get(name)

    def answer():
        os.environ.setdefault("THREADS", "1")
        return "_".join(map(setting, ["USE_RERANKER", "TONE", "MODEL_URL", "SHOP_KEY"]))

    def app():
        return answer(), os.getenv("CHAT_MODEL"), os.environ["TOP_K"]

    before = version(app)
    monkeypatch.setenv(name, "2")
    assert (version(app) == before) is is_same


def closing_over(value):
    calls = []

    def check(output):
        calls.append(output)
        return output == value

    return check


class Holding:
    def __init__(self, value):
        self.value, self.calls = value, 0

    def __call__(self, output):
        self.calls += 1
        return output == self.value


def with_setting(output, value):
    return output == value


@pytest.mark.parametrize(
    "make",
    [
        closing_over,
        Holding,
        lambda value: Holding(value).__call__,
        lambda value: partial(with_setting, value=value),
        lambda value: closing_over(closing_over(value)),
    ],
)
@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1, 2),
        (1, True),
        (["a"], ["a", "b"]),
        ({"a", "b"}, {"a", "c"}),
        ({"limit": 1}, {"limit": 2}),
        (re.compile("a"), re.compile("b")),
        (str.upper, str.lower),
        (min, max),
        (numpy.arange(3), numpy.arange(4)),
    ],
)
def test_a_value_that_a_function_holds_is_part_of_its_version(make, one, other):
    used = make(one)
    used("an output")
    assert code_version(used) == code_version(make(one)) != code_version(make(other))


def test_in_a_notebook_a_helper_or_a_value_from_another_cell_counts(monkeypatch):
    namespace = {"__name__": "__main__"}

    def run(cell):
        name = f"<cell {len(linecache.cache)}>"
        monkeypatch.setitem(linecache.cache, name, (len(cell), None, cell.splitlines(True), name))
        exec(compile(cell, name, "exec"), namespace)
        return code_version(namespace["check"])

    first = run("def check(output):\n    return size(output) < LIMIT\nsize, LIMIT = len, 5\n")
    second = run("def size(text):\n    return len(text)\n")
    assert run("# Again.\ndef size(text):\n    return len(text)\n") == second
    assert len({first, second, run("LIMIT = 6\n")}) == 3


def test_a_comparison_refuses_scores_from_another_closure():
    rows = [{"input": "Hi", "output": "a"}]
    first, second = (nilai.evaluate(None, rows, [closing_over(value)]) for value in "ba")
    with pytest.raises(nilai.UsageError, match="version changed"):
        nilai.compare(first, second)


def test_an_evaluator_within_one_file_keeps_the_version_of_the_first_release(write, project):
    write(
        "released.py",
        """
        import re
        import nilai

        LIMIT = 200
        WORD = re.compile("[a-z]+")

        def words(text):
            return WORD.findall(text)

        @nilai.evaluator
        def short(output: str) -> bool:
            return len(words(output)) < LIMIT
        """,
    )
    sys.path.insert(0, str(project))
    assert importlib.import_module("released").short.identity == "3106266b1987"


def test_the_packages_of_an_environment_below_are_not_the_projects(tmp_path, monkeypatch):
    below = tmp_path / "lib" / "site-packages"
    monkeypatch.syspath_prepend(below)
    folders = library_folders.__wrapped__()
    assert str(below / "torch.py").startswith(folders)
    assert not str(tmp_path / "app.py").startswith(folders)


def test_a_very_long_expression_has_a_version():
    start = "PROMPT = " + "'a' + " * 500
    digests = [Source(start + end).digest for end in ("'b'", "'b'  # Same", "'c'")]
    assert digests[0] == digests[1] != digests[2]
