"""Writes a small store of the current format, and the rows that it exports, for the migration tests."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from nilai.store.schema import HEAD

REPOSITORY = Path(__file__).parents[1]
FORMATS = REPOSITORY / "tests/core/formats"

CASES = """[
  {"testCaseId": "en", "input": "When is shipping free?", "reference": "Above Rp 300,000", "tags": ["en"]},
  {"testCaseId": "id", "input": "Berapa pesanan grosir paling sedikit?", "metadata": {"channel": "chat"}},
  {"testCaseId": "broken", "input": {"not": "text"}}
]"""
LABELS = '[{"testCaseId": "en", "label": "pass", "note": "A sample label."}]'
# Each with its exit status. The app is named as a module, so that no path is stored.
COMMANDS = (
    (0, "dataset:create questions questions.json"),
    (0, "dataset:remove questions en"),
    (
        3,
        "eval:flow qaFlow --app app --input questions@1 -e faithfulness,concise,deep_equal --label sample",
    ),
    (0, "labels:import labels.json"),
    (3, "eval:show --output rows.json"),
)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(
            REPOSITORY / "examples/helpdesk",
            folder,
            dirs_exist_ok=True,
            ignore=shutil.ignore_patterns(".*"),
        )
        (folder / "questions.json").write_text(CASES)
        (folder / "labels.json").write_text(LABELS)
        environment = {
            key: value for key, value in os.environ.items() if not key.startswith("NILAI_")
        }
        for status, command in COMMANDS:
            finished = subprocess.run(
                [sys.executable, "-m", "nilai", *command.split()], cwd=folder, env=environment
            )
            if finished.returncode != status:
                sys.exit(f"nilai {command} exited with {finished.returncode}")
        with closing(sqlite3.connect(folder / ".nilai/nilai.db")) as database:
            (FORMATS / f"{HEAD}.sql").write_text(
                "\n".join(database.iterdump()) + "\n", encoding="utf-8"
            )
        shutil.copy(folder / "rows.json", FORMATS / f"{HEAD}.json")


if __name__ == "__main__":
    main()
