"""What a judge's name says: one back end, or the stages of a cascade such as `local>0.85>jev`."""

import re
from contextlib import suppress
from dataclasses import dataclass

from nilai.errors import UsageError


@dataclass
class Stage:
    name: str  # Such as "local", "jev:URL" or "ollama/llama3.2:3b".
    threshold: float | None = None  # An answer less sure than this goes on to the next stage.

    @property
    def kind(self) -> str:
        return self.name.partition(":")[0]

    @property
    def argument(self) -> str | None:
        """What follows the colon, or None if there is no colon."""
        _, colon, argument = self.name.partition(":")
        return argument if colon else None

    @property
    def is_local(self) -> bool:
        return self.kind == "local"

    def __str__(self) -> str:
        return self.name if self.threshold is None else f"{self.name}>{self.threshold}"


def parse_judge(name: str) -> list[Stage]:
    *leading, last = (part.strip() for part in name.split(">"))
    stages: list[Stage] = []
    for part in leading:
        if stages and stages[-1].threshold is None and re.fullmatch(r"[\d.,%-]+", part):
            stages[-1].threshold = _threshold(part)
        else:
            stages.append(Stage(part))
    stages.append(Stage(last))
    if not all(stage.name for stage in stages):
        raise UsageError(
            "A judge's name is empty. Give one such as 'local', or a cascade such as 'local>jev'."
        )
    return stages


def without_local(name: str) -> str:
    """The same cascade without its local stages. Empty if it has no others."""
    stages = [stage for stage in parse_judge(name) if not stage.is_local]
    if stages:
        stages[-1].threshold = None
    return ">".join(map(str, stages))


def _threshold(text: str) -> float:
    with suppress(ValueError):
        if 0.5 <= float(text) <= 1:
            return float(text)
    raise UsageError(
        f"A cascade's threshold is a number from 0.5 to 1, as in 'local>0.85>jev', not {text}."
    )
