"""doctor."""

import sys
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.runs.doctor import examine


@click.command(cls=options.WithAppCommand)
@options.project
@options.judge
def doctor(as_json: bool, **flags: Any) -> None:
    """Check the config, the app, the store, the keys and the judge, which is asked one short question."""
    findings = []
    for finding in examine(**flags):
        findings.append(finding)
        if not as_json:
            say(f"{'ok' if finding.ok else 'FAIL':<5} {finding.check:<11} {finding.detail}")
    is_well = all(finding.ok for finding in findings)
    if as_json:
        print_json({"ok": is_well, "checks": findings})
    sys.exit(0 if is_well else 2)
