"""The limits of docs/limits.md on the UI."""

import pytest

from nilai.errors import AppError
from nilai.project import Project
from nilai.web.security import Refusal
from nilai.web.ui import app_process, process_pool
from nilai.web.ui.tasks import RunFlow


def test_pages_and_searches(ui):
    asked = [{"limit": 1000}, {"limit": 1001}, {"q": "x" * 1000}, {"q": "x" * 1001}]
    assert [ui.get("/api/traces", params=params).status_code for params in asked] == [
        200,
        400,
        200,
        400,
    ]


def test_uploads_and_json_bodies(ui):
    ui.send_json("/api/datasets", id="too-large")
    megabytes = (b" " * (1 << 20) for _ in range(129))
    assert (
        ui.post(
            "/api/datasets/too-large/import?version=1&filename=a.csv", content=megabytes
        ).status_code
        == 413
    )
    assert (
        "limit of 16 MB"
        in ui.post("/api/datasets/too-large/examples", json={"input": "x" * (16 << 20)}).text
    )


def test_tasks_under_way_and_the_time_to_load(write, monkeypatch):
    write("app.py", "import time; time.sleep(999)")
    monkeypatch.setattr(process_pool, "MOST_WORKERS", 1)
    monkeypatch.setattr(process_pool, "_WIND_DOWN_SECONDS", 0)
    with Project(app="app.py") as project, process_pool.ProcessPool(project) as pool:
        [loading] = pool._current
        loading.reserve(None)
        with pytest.raises(Refusal, match="429"):
            pool.call(RunFlow("f", 1, None))
        loading._deadline = 0
        with pytest.raises(AppError, match="has not loaded in 120 seconds"):
            loading.call(RunFlow("f", 1, None), None)


def test_watched_source_files(project):
    for number in range(2001):
        (project / f"{number}.js").touch()
    watched = app_process.broken_catalog(AppError("It ended."), ["node"]).files
    assert sum(file.endswith(".js") for file in watched) == 2000
