from uuid import uuid4

import pytest
from playwright.sync_api import expect
from support.browser import chromium
from support.programs import require
from support.scored_runs import scored_run
from support.team import team_server
from support.ui import started

expect.set_options(timeout=60_000)

APP = """
import asyncio, os, pathlib, time
import nilai, pydantic

FACTS = ["Dogs were domesticated from wolves.", "A dog's nose print is unique."]
HOLD = pathlib.Path("hold")

@nilai.retriever
def facts(query: str) -> list[nilai.Document]:
    return [nilai.Document(fact) for fact in FACTS]

@nilai.flow(name="qaFlow")
async def qa(query: str) -> str:
    while HOLD.exists() and "fly" in query:
        await asyncio.sleep(0.02)
    known = facts(query)[0].text
    return f"{known} Dogs can fly to the moon." if "fly" in query else known

class Order(pydantic.BaseModel):
    count: int

    @pydantic.field_validator("count")
    @classmethod
    def lucky(cls, count):
        assert count != 13, "unlucky"
        return count

@nilai.flow
def double(order: Order) -> int:
    return order.count * 2

@nilai.flow
async def probe(word: str) -> str:
    if word == "crash":
        os._exit(7)
    while HOLD.exists() and word == "block":
        pathlib.Path("blocked").touch()
        time.sleep(0.02)
    if word == "raise":
        raise ValueError("no such thing")
    return f"{word} for {nilai.context().get('who')}"

@nilai.evaluator
def short(output: str) -> bool:
    return len(output) < 40
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ui")
    (folder / "app.py").write_text(APP)
    (folder / "nilai.toml").write_text('app = "app.py"\nevaluators = ["short"]')
    with started(folder, env={"NILAI_JUDGE_THREADS": "1"}) as client:
        yield client


@pytest.fixture
def ui(server, monkeypatch):
    """The shared server. The test's own commands use its store."""
    monkeypatch.setenv("NILAI_STORE", str(server.folder / ".nilai"))
    yield server
    (server.folder / "hold").unlink(missing_ok=True)


@pytest.fixture
def hold(ui):
    """While this file exists, some inputs get no answer."""
    (path := ui.folder / "hold").touch()
    return path


@pytest.fixture(scope="session")
def team(tmp_path_factory):
    with team_server(tmp_path_factory.mktemp("team")) as client:
        yield client


@pytest.fixture
def team_run(team, monkeypatch):
    """A run in the team's store, with outputs that no other test has labelled."""
    monkeypatch.setenv("NILAI_STORE", str(team.folder / ".nilai"))
    return scored_run({f"a{uuid4().hex}": 0.9, f"b{uuid4().hex}": 0.2})


@pytest.fixture(scope="module")
def browser():
    with chromium(require("chromium")) as launched:
        yield launched


@pytest.fixture
def page(browser, ui):
    """Any script error, blocked resource or request to another host fails the test."""
    context = browser.new_context(
        base_url=ui.url, permissions=["clipboard-read", "clipboard-write"]
    )
    opened, troubles = context.new_page(), []
    opened.set_default_timeout(60_000)
    opened.on("pageerror", lambda error: troubles.append(str(error)))
    opened.on(
        "console",
        lambda line: "Content Security Policy" in line.text and troubles.append(line.text),
    )
    opened.on(
        "request", lambda request: request.url.startswith(ui.url) or troubles.append(request.url)
    )
    yield opened
    context.close()
    assert troubles == []
