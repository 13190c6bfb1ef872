"""Results that show themselves as the tables of their report."""

from collections.abc import Callable
from typing import ClassVar


class Displayed:
    _tables_of: ClassVar[Callable[[object, str], str]]
    """Takes a result and a format. `reports` sets it, since results know nothing of reports."""

    def _repr_html_(self) -> str:
        """For Jupyter."""
        return Displayed._tables_of(self, "html")
