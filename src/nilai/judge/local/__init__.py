"""The judge that runs in this process, on pretrained encoders, with no key."""

from nilai.judge.local.judge import LocalJudge, embed

__all__ = ["LocalJudge", "embed"]
