"""What passes between a run and its workers."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from nilai.config import Settings
from nilai.records import Result, Trace, Usage
from nilai.run_records import RunSpec


class Briefing(NamedTuple):
    """All that a worker needs to build the same recipe as the run has."""

    session: str
    settings: Settings
    spec: RunSpec
    context: object
    host: str
    working_folder: Path
    bundle_folder: Path
    code_digest: str
    max_tokens: int | None = None  # This worker's share.


class Report(Struct):
    """What a worker has done since it was last asked."""

    saved: list[tuple[Result, list[Trace]]]
    usage: Usage
    fatal_error: str | None = None
