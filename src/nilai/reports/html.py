"""One page with no script and no outside resource."""

from collections.abc import Iterator
from importlib.resources import files

from jinja2 import Environment

from nilai.reports.blocks import PAGE
from nilai.reports.findings import Findings


def render(findings: Findings) -> Iterator[str]:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(
        files(__package__).joinpath("report.html.jinja").read_text("utf-8")
    )
    blocks = (*findings.verdicts(), *findings.figures(PAGE), *findings.cases(PAGE))
    return template.generate(
        title=findings.title, blocks=[(type(block).__name__, block) for block in blocks]
    )
