"""Some of the cases, for a quick look. Each keeps the id that it has in the whole set."""

import shlex
from collections.abc import Iterable, Iterator
from itertools import islice

from nilai.errors import UsageError, nearest_hint
from nilai.options import Options
from nilai.records import Case
from nilai.results.run import Run
from nilai.store.results import failed_case_ids

_IDS_NAMED = 3


class Subset:
    """A case must meet every option that is given. `failed` is the run that --failed names."""

    def __init__(self, options: Options, failed: Run | None) -> None:
        self._limit = options.get("limit")
        self._tags = list(options.get("tags", ()))
        self._ids = list(options.get("case_ids", ()))
        self._failed = failed
        self._failed_ids = failed_case_ids(failed.store, failed.id) if failed else set()
        if failed and not self._failed_ids:
            raise UsageError(f"No case of {failed.id} failed or had an error. Leave out --failed.")

    @property
    def name(self) -> str | None:
        """The flags that choose it, or None if it is the whole set."""
        flags = ["--failed", self._failed.id] if self._failed else []
        for tag in self._tags:
            flags += ["--tag", tag]
        for case_id in self._ids[:_IDS_NAMED]:
            flags += ["--case", case_id]
        if self._limit:
            flags += ["--limit", str(self._limit)]
        more = len(self._ids) - _IDS_NAMED
        return shlex.join(flags) + (f" and {more:,} more" if more > 0 else "") or None

    def of(self, cases: Iterable[Case]) -> Iterable[Case]:
        return islice(self._matching(cases), self._limit) if self.name else cases

    def _matching(self, cases: Iterable[Case]) -> Iterator[Case]:
        tags, ids = set(self._tags), set(self._ids)
        tags_seen: set[str] = set()
        ids_seen: set[str] = set()
        is_empty = True
        for case in cases:
            tags_seen.update(case.tags)
            if case.id in ids:
                ids_seen.add(case.id)
            is_left_out = (
                (tags and tags.isdisjoint(case.tags))
                or (ids and case.id not in ids)
                or (self._failed and case.id not in self._failed_ids)
            )
            if not is_left_out:
                is_empty = False
                yield case
        if unknown := sorted(tags - tags_seen):
            hint = nearest_hint(unknown[0], tags_seen)
            raise UsageError(f"No case has the tag {unknown[0]!r}. {hint}")
        if unknown := sorted(ids - ids_seen):
            raise UsageError(f"No case has the id {unknown[0]!r}.")
        if is_empty:
            raise UsageError(f"None of these cases fits {self.name}.")
