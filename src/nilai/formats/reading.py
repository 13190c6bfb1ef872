"""How a file is to be read, and how it was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from shlex import quote

from nilai.formats.columns import REFERENCE_NAMES, fold, looks_like_a_reference
from nilai.values import clip

_MOST_COLUMNS = 200
_MOST_SHOWN = 8


@dataclass
class Reading:
    """The user's choices come first. A reader fills in the rest as it goes."""

    mapping: Mapping[str, str] = field(default_factory=dict)  # Field -> column.
    encoding: str | None = None  # Of a file that is not Unicode.
    sheets: Sequence[str] = ()
    name: str = ""  # What messages call the source.

    sheets_read: list[str] = field(default_factory=list)
    sheets_left: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)  # Column -> the field that it became.
    fields: set[str] = field(default_factory=set)  # Those that have a column of their own.
    has_whole_cases: bool = False  # It was given Case objects, which have no columns.
    has_scores: bool = False  # It is a run's export.
    # YAML's numbers that lost digits, by their id(), each with the text that was typed.
    shortened: dict[int, tuple[float, str]] = field(default_factory=dict)
    _notes: dict[str, str] = field(default_factory=dict)

    def became(self, column: object, role: str) -> None:
        is_new = self.columns.get(str(column), "metadata") == "metadata"
        if is_new and (role != "metadata" or len(self.columns) < _MOST_COLUMNS):
            self.columns[str(column)] = role

    def note(self, text: str, map_advice: str = "") -> None:
        self._notes[text] = map_advice

    @property
    def notes(self) -> list[str]:
        return [f"{text} {advice}".strip() for text, advice in self.surprises.items()]

    @property
    def surprises(self) -> dict[str, str]:
        """What the user may not expect, each with its advice for interfaces that have --map."""
        unused = [column for column, role in self.columns.items() if role == "metadata"]
        if "reference" in self.mapping:
            missed = []
        elif "reference" in self.fields:
            missed = [column for column in unused if fold(column) in REFERENCE_NAMES]
        else:
            missed = [column for column in unused if looks_like_a_reference(column)]
        surprises = dict(self._notes)
        for column in missed[:_MOST_SHOWN]:
            text = f"The column {column!r} looks like an expected answer, but is only metadata."
            surprises[text] = f"To score against it, add --map {quote(f'reference={column}')}."
        return surprises

    def place(self, sheet: str | None) -> str:
        """The source, and the sheet if there is more than one to think of."""
        is_alone = len(self.sheets_read) + len(self.sheets_left) < 2
        return self.name if is_alone or sheet is None else f"{self.name}, sheet {sheet!r}"

    def __str__(self) -> str:
        """Such as: Read cases.xlsx, sheet 'May': input from 'Question'; metadata from 'Team'."""
        by_role: dict[str, list[str]] = {}
        for column, role in self.columns.items():
            by_role.setdefault(role, []).append(column)
        roles = sorted(by_role, key=lambda role: role == "metadata")
        parts = [f"{role} from {_listed(by_role[role])}" for role in roles]
        source = self.name
        if self.sheets_read:
            source += f", sheet {_listed(self.sheets_read)}"
        if self.encoding and not self.encoding.startswith("utf"):
            source += f" as {self.encoding}"
        left = f" Not read: sheet {_listed(self.sheets_left)}." if self.sheets_left else ""
        return f"Read {source}: {'; '.join(parts) or 'each row is an input'}.{left}"


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_SHOWN} more" if len(names) > _MOST_SHOWN else ""
    return ", ".join(repr(clip(name, 60)) for name in names[:_MOST_SHOWN]) + more
