from pathlib import Path

import pytest
from support.packages import GENKIT_JS, node_modules, python_with
from support.programs import require

APPS = Path(__file__).parent / "apps"


@pytest.fixture
def js(monkeypatch):
    """The end of a command line that starts the JavaScript app."""
    monkeypatch.setenv("NODE_PATH", str(node_modules(*GENKIT_JS)))
    return ["--", require("node"), str(APPS / "app.cjs")]


@pytest.fixture
def old_js(js, write):
    """The same app without reflection v2, and with each span in a request of its own."""
    write("package.json", "{}")
    write("old.cjs", "delete process.env.GENKIT_REFLECTION_V2_SERVER; require(process.argv[2]);")
    launcher = """
        delete process.env.NODE_OPTIONS;
        require('child_process').fork('old.cjs', [process.argv[2]]);
    """
    return [*js[:2], str(write("launcher.cjs", launcher)), js[2]]


@pytest.fixture
def py():
    return ["--", python_with("genkit==0.12.0"), str(APPS / "app.py")]
