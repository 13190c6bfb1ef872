"""Time and memory as a run grows: cases read from a file, run, scored, saved and exported."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path

from harness import NILAI, print_table, timed
from overhead import APP, write_cases


def measure(folder: Path, count: int, *flags: str) -> tuple[object, ...]:
    shutil.rmtree(folder / ".nilai", ignore_errors=True)
    write_cases(folder / "cases.jsonl", count)
    run = [
        "eval:flow",
        "shout",
        "--app",
        "app.py",
        "--input",
        "cases.jsonl",
        "-e",
        "equals,mentions,short",
    ]
    took = timed([*NILAI, *run, "--output", "results.jsonl", "--json", *flags], cwd=folder)
    with (folder / "results.jsonl").open("rb") as exported:
        assert (
            json.loads(took.stdout)["metrics"]["equals"]["scored"]
            == sum(1 for _ in exported)
            == count
        )
    stored = sum(file.stat().st_size for file in (folder / ".nilai").iterdir())
    return (
        f"{count:,}",
        " ".join(flags) or "one process",
        took.seconds,
        f"{took.megabytes:.0f}",
        f"{stored // count:,}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[20_000, 200_000, 1_000_000])
    counts = parser.parse_args().counts
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "app.py").write_text(APP)
        rows = [measure(folder, count) for count in counts]
        rows.append(measure(folder, counts[min(1, len(counts) - 1)], "--workers", "2"))
    print_table(["Cases", "Where", "Seconds", "Peak MB of a process", "Stored bytes a case"], rows)


if __name__ == "__main__":
    main()
