"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes hours, and goes on from where it was stopped. It keeps its work in .tools/training;
delete that folder to start afresh.
"""

import sys
from pathlib import Path

from nilai.judge.local.catalog import DECODER, WEIGHTS
from training.courses import COURSES
from training.trainer import Trainer

WORK = Path(__file__).parents[1] / ".tools" / "training"

if __name__ == "__main__":
    trainer = Trainer(DECODER, WORK)
    for adapter in sys.argv[1:] or COURSES:
        trainer.train(COURSES[adapter], WEIGHTS / f"{adapter}.safetensors")
