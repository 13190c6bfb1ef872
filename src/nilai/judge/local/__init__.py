"""The judge that runs in this process, with no key."""

from nilai.judge.local.judge import LocalJudge, embed

__all__ = ["LocalJudge", "embed"]
