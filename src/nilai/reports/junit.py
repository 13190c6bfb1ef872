"""JUnit XML: a test for each gate, each compared metric and each case."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple
from xml.sax.saxutils import escape, quoteattr

from nilai.records import Result
from nilai.reports.blocks import PAGE
from nilai.reports.cards import case_card, case_name, faults_of
from nilai.reports.findings import Findings
from nilai.results.chats import preview
from nilai.results.grades import grade
from nilai.results.number_format import decimals_for, signed, span
from nilai.results.run import Run
from nilai.run_records import RunSpec
from nilai.values import clip

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class Test(NamedTuple):
    name: str
    state: Literal["failure", "error", "skipped"] | None = None
    message: str = ""
    body: str = ""


def render(findings: Findings) -> Iterator[str]:
    suites: dict[str, Callable[[], Iterable[Test]]] = {
        "gates": lambda: (
            Test(gate.gate, None if gate.passed else "failure", gate.reason)
            for gate in findings.gates
        ),
        "comparison": lambda: _compared(findings),
        "variants": lambda: _ranked(findings),
        "cases": lambda: _cases(findings.run) if findings.run else (),
    }
    # Totals come first in the file, so the tests are made twice rather than held in memory.
    counts = {name: Counter(test.state for test in tests()) for name, tests in suites.items()}
    yield '<?xml version="1.0" encoding="utf-8"?>\n'
    totals = _totals(sum(counts.values(), Counter()))
    yield f"<testsuites name={_quoted(findings.title)} {totals}>\n"
    for name, tests in suites.items():
        if counts[name]:
            yield f'<testsuite name="nilai.{name}" {_totals(counts[name])}>\n'
            yield from (_element(f"nilai.{name}", test) for test in tests())
            yield "</testsuite>\n"
    yield "</testsuites>\n"


def _totals(states: Counter[Literal["failure", "error", "skipped"] | None]) -> str:
    counts = (states.total(), states["failure"], states["error"], states["skipped"])
    return 'tests="{}" failures="{}" errors="{}" skipped="{}"'.format(*counts)


def _element(suite: str, test: Test) -> str:
    opening = f'<testcase classname="{suite}" name={_quoted(test.name)}'
    if test.state is None:
        return opening + "/>\n"
    body = escape(_NOT_XML.sub("\ufffd", test.body or test.message))
    cause = f"<{test.state} message={_quoted(test.message)}>{body}</{test.state}>"
    return f"{opening}>{cause}</testcase>\n"


def _quoted(text: str) -> str:
    return quoteattr(_NOT_XML.sub("\ufffd", text))


def _compared(findings: Findings) -> Iterator[Test]:
    for name, change in findings.comparison.metrics.items() if findings.comparison else ():
        places = decimals_for(change.interval)
        figures = (
            f"{signed(change.difference, places)} ({span(change.interval, places, sign=True)})"
        )
        message = f"{change.verdict}: {figures} {change.advice or ''}".rstrip()
        if change.verdict == "worse":
            yield Test(name, "failure", message)
        elif change.verdict == "not comparable" or change.doubt:
            yield Test(name, "skipped", change.doubt or message)
        else:
            yield Test(name)


def _ranked(findings: Findings) -> Iterator[Test]:
    """To be behind is no failure."""
    for variant in findings.ranking.ranked if findings.ranking else ():
        is_best = variant.standing in ("leader", "tied")
        yield Test(variant.name, None if is_best else "skipped", variant.standing)


def _cases(run: Run) -> Iterator[Test]:
    for result in run.results():
        if not result.pending:
            yield _case(result, run.record.spec)
    if run.summary.unfinished:
        share = f"{run.summary.unfinished:,} of {run.record.total:,}"
        yield Test("The run finished", "error", f"{share} were not run.")


def _case(result: Result, spec: RunSpec) -> Test:
    name, outcomes = case_name(result, spec), result.outcomes
    if result.errored or result.failed:
        faults = ", ".join(f"{each.metric} {grade(each, spec)}" for each in faults_of(result))
        asked = preview(result.sample.input, 100)
        message = clip(result.sample.error or faults, 300) + (f" (input: {asked})" if asked else "")
        fields = case_card(result, spec, PAGE).fields
        body = "\n".join(f"{field.text}: {text}" for field, text in fields)
        return Test(name, "error" if result.errored else "failure", message, body)
    if outcomes and all(outcome.state == "skipped" for outcome in outcomes):
        return Test(name, "skipped", outcomes[0].reason or "")
    return Test(name)
