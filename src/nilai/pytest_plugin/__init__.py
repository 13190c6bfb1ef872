"""Evaluate inside ordinary tests. pytest always imports this, so it imports the rest late."""

from collections.abc import Awaitable, Callable
from contextlib import chdir
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from nilai.pytest_plugin.sessions import Baseline
    from nilai.results.run import Run

_PARTS = pytest.StashKey[list[tuple[str, str]]]()
_SAVED = pytest.StashKey[list[str]]()
_BASELINES = pytest.StashKey[dict[str, "Baseline"]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("nilai")
    group.addoption(
        "--nilai-store", metavar="FOLDER_OR_URL", help="Where the session's run is kept."
    )
    group.addoption(
        "--nilai-baseline",
        metavar="RUN_OR_FILE",
        help="An earlier session. A test fails if it is worse than it was there.",
    )


def _store(config: pytest.Config) -> str:
    """The same for every test and worker, whichever folder a test has moved to."""
    from nilai.config import load_settings

    with chdir(config.invocation_params.dir):
        return load_settings(store=config.getoption("nilai_store")).store


def _baseline_of(test: str, given: Any, config: pytest.Config) -> "Run | None":
    """The test's own baseline, or else its part of the one that the flag names."""
    from nilai.pytest_plugin.sessions import Baseline
    from nilai.store.database import Store

    flag = config.getoption("nilai_baseline")
    if given is None and flag is None:
        return None
    with Store(_store(config)) as store:
        if given is not None:
            return Baseline(store, given).of(test)
        opened = config.stash.setdefault(_BASELINES, {})
        if flag not in opened:
            with chdir(config.invocation_params.dir):
                opened[flag] = Baseline(store, flag)
        return opened[flag].of(test)


@pytest.fixture
def nilai_aevaluate(request: pytest.FixtureRequest) -> Callable[..., Awaitable["Run"]]:
    """`nilai_evaluate`, for async tests."""
    from nilai.errors import NilaiError
    from nilai.pytest_plugin.sessions import evaluate_part, newly_failing
    from nilai.reports.assertions import why_failed

    config, calls = request.config, 0

    async def evaluate(target: Any, cases: Any, evaluators: Any = None, **options: Any) -> "Run":
        nonlocal calls
        calls += 1
        name = request.node.nodeid + (f" ({calls})" if calls > 1 else "")

        def on_planned(run_id: str) -> None:
            config.stash.setdefault(_PARTS, []).append((name, run_id))

        try:
            baseline = options["baseline"] = _baseline_of(name, options.get("baseline"), config)
            is_wanted = options.get("fail_on_regression", True)
            options["fail_on_regression"] = bool(baseline) and is_wanted
            run = await evaluate_part(
                _store(config), on_planned, target, cases, evaluators, options
            )
        except NilaiError as error:
            failure: str | None = str(error)
        else:
            failure = why_failed(run, newly_failing(run))
        if failure:
            pytest.fail(failure, pytrace=False)
        return run

    return evaluate


@pytest.fixture
def nilai_evaluate(nilai_aevaluate: Callable[..., Any]) -> Callable[..., "Run"]:
    """`nilai.evaluate` as an assertion. Gates or a baseline decide, or else any case that fails."""
    from nilai.blocking import run_blocking

    return lambda *args, **options: run_blocking(nilai_aevaluate(*args, **options))


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node: Any) -> None:
    """An xdist worker has ended."""
    handed_over = getattr(node, "workeroutput", {}).pop("nilai", ())
    node.config.stash.setdefault(_PARTS, []).extend(map(tuple, handed_over))


def pytest_sessionfinish(session: pytest.Session) -> None:
    config = session.config
    if not (parts := config.stash.get(_PARTS, None)):
        return
    if hasattr(config, "workeroutput"):
        config.workeroutput["nilai"] = parts
        return
    from nilai.pytest_plugin.sessions import merge_parts

    config.stash[_SAVED] = merge_parts(_store(config), parts)


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for summary in config.stash.get(_SAVED, ()):
        terminalreporter.section("nilai")
        terminalreporter.line(summary)
