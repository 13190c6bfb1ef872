"""`nilai doctor`. One failing check does not hide the others."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from typing import Unpack

import click
from msgspec import Struct

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.engine.plan import make_recipe
from nilai.errors import NilaiError, describe
from nilai.judge.names import parse_judge
from nilai.judge.protocol import Question
from nilai.options import Options
from nilai.project import Project
from nilai.remote.providers import resolve_model, resolve_provider
from nilai.store.runs import list_runs, request_stop

_JUDGE_SECONDS = 20


class Finding(Struct):
    check: str
    ok: bool
    detail: str


@click.command(cls=options.WithAppCommand)
@options.project
@options.judge
def doctor(as_json: bool, **given: Unpack[Options]) -> None:
    """Check the config, the app, the store, the keys and the judge, which gets one question."""
    findings = []
    for finding in _examine(given):
        findings.append(finding)
        if not as_json:
            say(f"{'ok' if finding.ok else 'FAIL':<5} {finding.check:<11} {finding.detail}")
    is_well = all(finding.ok for finding in findings)
    if as_json:
        print_json({"ok": is_well, "checks": findings})
    sys.exit(0 if is_well else 2)


def _examine(given: Options) -> Iterator[Finding]:
    try:
        project = Project(**given | Options(cache=False, timeout=_JUDGE_SECONDS))
    except NilaiError as error:
        yield Finding("config", False, str(error))
        return
    yield Finding("config", True, f"The project's root is {project.settings.root}.")
    checks: dict[str, Callable[[Project], str]] = {
        "app": _app,
        "evaluators": _evaluators,
        "store": _store,
        "keys": _keys,
        "judge": _judge,
    }
    with project:
        for name, check in checks.items():
            try:
                yield Finding(name, True, check(project))
            except Exception as error:
                yield Finding(name, False, describe(error))


def _app(project: Project) -> str:
    flows = project.app.flows
    for name in flows:
        make_recipe(project.with_options(evaluators=[]), project.target(name))
    if flows:
        return f"Flows: {', '.join(flows)}."
    if project.settings.app and not project.app.evaluators:
        raise NilaiError(f"{project.settings.app} has no @nilai.flow function and no evaluator.")
    return (
        "No flows, so only eval:run and eval:model apply. "
        'Name your code with app = "FILE" in nilai.toml.'
    )


def _evaluators(project: Project) -> str:
    names = [evaluator.name for evaluator in make_recipe(project, None).evaluators]
    return f"A run uses {', '.join(names) or 'none'}."


def _store(project: Project) -> str:
    store = project.store
    request_stop(store, "")  # A write that changes nothing.
    detail = f"{store.name} is writable and holds {len(list_runs(store)):,} runs."
    if store.is_postgres:
        return detail
    return f"{detail} {shutil.disk_usage(store.name).free / 1e9:,.1f} GB are free."


def _keys(project: Project) -> str:
    settings = project.settings
    endpoints = [resolve_provider(name, settings.providers) for name in settings.providers]
    if settings.model:
        endpoints.append(resolve_model(settings.model, settings.providers)[0])
    project.judge()
    states = set()
    for endpoint in endpoints:
        key = f"a key in {endpoint.key_variable}" if endpoint.key else "no key"
        states.add(f"{endpoint} has {key}.")
    if os.environ.get("NILAI_API_KEYS"):
        server = "Servers ask for a key."
    else:
        server = "Servers accept loopback only."
    return " ".join(["No needed key is missing.", *sorted(states), server])


def _judge(project: Project) -> str:
    judge, name = project.judge(), project.settings.judge
    if parse_judge(name)[0].is_local:
        from nilai.judge.local.catalog import DECODER, is_downloaded

        if not is_downloaded(DECODER.model):
            return f"{name}: its models are not here yet. The first run or judge:pull gets them."

    async def ask() -> float:
        try:
            answers = await judge.ask(
                "The parcel arrived on Monday.", {"q": Question.boolean("Did the parcel arrive?")}
            )
            return answers["q"].probability
        finally:
            await judge.aclose()

    return f"{name} answered a test question whose answer is yes: {run_blocking(ask()):.2f}."
