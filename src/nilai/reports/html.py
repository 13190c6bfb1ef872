"""One page with no script and no outside resource, or its tables alone for a notebook."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from importlib.resources import files

from jinja2 import Environment, Template

from nilai.reports.blocks import PAGE, TERMINAL, Block, Verdict
from nilai.reports.findings import Findings

_LONG_NAME = re.compile(r"\w{25,}")


class Breakable(str):
    """A template's filter, after which a_long_name may wrap between its words."""

    def __html__(self) -> str:
        return _LONG_NAME.sub(lambda name: name[0].replace("_", "_<wbr>"), escape(self))


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["breakable"] = Breakable
    source = files(__package__).joinpath("report.html.jinja").read_text("utf-8")
    return environment.from_string(source)


def _filled(blocks: Iterable[Block | Verdict], title: str | None) -> Iterator[str]:
    named = [(type(block).__name__, block) for block in blocks]
    return _template().generate(title=title, blocks=named)


def render(findings: Findings) -> Iterator[str]:
    blocks = (*findings.verdicts(), *findings.figures(PAGE), *findings.cases(PAGE))
    return _filled([*findings.plain_verdict(), *blocks], findings.title)


def fragment(findings: Findings) -> str:
    return "".join(_filled([*findings.figures(TERMINAL), *findings.verdicts()], None))
