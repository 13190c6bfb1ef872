"""Writes a small store of the current format, and its exported rows, for the migration tests."""

import json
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
FORMATS = REPOSITORY / "tests/store/samples"

FILES = {
    "questions.json": [
        {"id": "en", "input": "When is shipping free?", "reference": "Above Rp 300,000"},
        {"id": "id", "input": "Berapa pesanan grosir paling sedikit?", "tags": ["id"]},
        {"id": "broken", "input": {"not": "text", "at": "all"}, "metadata": {"channel": "chat"}},
    ],
    "labels.json": [
        {"id": "en", "label": "pass", "labeller": "first", "note": "A sample label."},
        {"id": "en", "label": "fail", "labeller": "second"},
        {"id": "en", "label": "pass", "labeller": "second", "settles": True},
    ],
}
# Each with its exit status. The app is named as a module, so that no path is stored.
COMMANDS = (
    (0, "dataset:create questions questions.json"),
    (0, "dataset:remove questions en"),
    (3, "eval:flow qaFlow --app app --input questions@1 -e token_f1,concise --label sample"),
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
        for file, rows in FILES.items():
            (folder / file).write_text(json.dumps(rows))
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
