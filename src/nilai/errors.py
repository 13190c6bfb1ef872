"""Errors whose message is written for the user: what is wrong, where, and what to do."""

from collections.abc import Iterable


class NilaiError(Exception):
    """Base of every error that nilai raises on purpose."""


class UsageError(NilaiError):
    """A name, flag or setting is wrong, so nothing ran."""


class InputError(UsageError):
    """A file or value cannot be read."""


class AppError(UsageError):
    """The user's code cannot be loaded."""


class StoreError(NilaiError):
    """The store cannot be read or written."""


class ExtractionError(NilaiError):
    """A trace does not hold what an extractor asks for."""


class RemoteError(NilaiError):
    """One call to a provider failed for good."""


class JudgeError(NilaiError):
    """The judge gave no usable answer. `raw` keeps its reply, if there was one."""

    def __init__(self, message: str, raw: str | None = None) -> None:
        super().__init__(message)
        self.raw = raw


class StopRun(NilaiError):
    """No further case can succeed, as with a wrong key. The run stops and can be resumed."""


class Skip(NilaiError):
    """Raised by an evaluator that does not apply to a case. The message is the reason."""


def nearest(name: str, valid: Iterable[str]) -> str | None:
    """The valid name for which `name` is likely a slip, if there is one."""
    from difflib import get_close_matches

    by_folded = {candidate.casefold(): candidate for candidate in valid}
    close = get_close_matches(name.casefold(), by_folded, n=1)
    return by_folded[close[0]] if close else None


def nearest_hint(name: str, valid: Iterable[str], *, most_listed: int = 40) -> str:
    """A sentence that offers the closest valid name, or lists them all when none is close."""
    names = sorted(set(valid))
    if (close := nearest(name, names)) is not None:
        return f"Did you mean {close!r}?"
    if not names:
        return "There are none."
    more = ", ..." if len(names) > most_listed else ""
    return f"Choose from: {', '.join(names[:most_listed])}{more}."


def describe(error: BaseException) -> str:
    """One line for an exception. Ours already read as a sentence; others need their type."""
    if isinstance(error, NilaiError):
        return str(error)
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
