from types import SimpleNamespace

from nilai.engine import progress
from nilai.run_records import RunRecord, RunSpec, Spending


def test_cases_in_line_for_the_judge_are_not_told_as_under_way(monkeypatch):
    monkeypatch.setattr(progress, "_STALLED_SECONDS", 0)
    record = RunRecord("run", 0, "running", RunSpec(), Spending.nothing(), total=40, done=2)
    pipeline = SimpleNamespace(in_app=1, at_judge=17)
    job = SimpleNamespace(record=record, failed=1, errored=0, pipeline=pipeline)
    told = "2/40 cases, 1 failed, waiting for the app (1 under way); the judge"
    assert str(progress.Progress([job])) == told
