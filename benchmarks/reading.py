"""Reading cases from each format, beside the library that people would otherwise read it with.

Each figure is a new process, and includes importing the reader. nilai also finds the header and the
meaning of each column, and makes cases. A peer gives dictionaries.
The second table leaves start-up out.
"""

import csv
import json
import sys
import tempfile
from functools import partial
from pathlib import Path

import xlsxwriter
from harness import Timing, print_table, side_by_side, timed

SIZES = (1_000, 100_000)
COLUMNS = ("testCaseId", "input", "reference", "topic")
OURS = "from nilai.formats.cases import read_cases; count = sum(1 for _ in read_cases(path))"
PANDAS = "import pandas; count = len(pandas.{}.to_dict('records'))"
PEERS = {
    "json": PANDAS.format("read_json(path)"),
    "jsonl": PANDAS.format("read_json(path, lines=True)"),
    "yaml": "import yaml; count = len(yaml.load(open(path, 'rb'), yaml.CSafeLoader))",
    "csv": PANDAS.format("read_csv(path)"),
    "tsv": PANDAS.format("read_csv(path, sep='\\t')"),
    "xlsx": PANDAS.format("read_excel(path)"),
}
ONCE = "path = {path!r}; {read}; assert count == {size}"
AGAIN = (
    ONCE + "; from time import perf_counter as now; started = now(); {read}; print(now() - started)"
)


def write(path: Path, size: int) -> None:
    """As other tools write these formats, not as nilai exports them."""
    rows = (
        (f"c{n}", f"Berapa harga kopi nomor {n} di café ini, kira-kira?", f"Rp {n}.000", "menu")
        for n in range(size)
    )
    objects = (json.dumps(dict(zip(COLUMNS, row, strict=True)), ensure_ascii=False) for row in rows)
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_row(0, 0, COLUMNS)
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, row)
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix in (".csv", ".tsv"):
            writer = csv.writer(file, delimiter="," if path.suffix == ".csv" else "\t")
            writer.writerow(COLUMNS)
            writer.writerows(rows)
        elif path.suffix == ".yaml":
            entry = "- " + "  ".join(f"{column}: {{}}\n" for column in COLUMNS)
            file.writelines(entry.format(*row) for row in rows)
        elif path.suffix == ".jsonl":
            file.writelines(f"{text}\n" for text in objects)
        else:
            file.writelines(
                f"{',' if place else '['}\n{text}" for place, text in enumerate(objects)
            )
            file.write("\n]")


def compared(path: Path, size: int, script: str) -> list[Timing]:
    """Ours, then the peer's."""
    readers = {"ours": OURS, "peer": PEERS[path.suffix[1:]]}
    scripts = {
        name: script.format(path=str(path), read=read, size=size) for name, read in readers.items()
    }
    runs = {
        name: partial(timed, [sys.executable, "-c", script]) for name, script in scripts.items()
    }
    is_slow = size > SIZES[0] and path.suffix in (".yaml", ".xlsx")
    return list(side_by_side(runs, rounds=1 if is_slow else 3).values())


def main() -> None:
    whole, again = [], []
    with tempfile.TemporaryDirectory() as folder:
        for extension in PEERS:
            for size in SIZES:
                write(path := Path(folder) / f"cases.{extension}", size)
                ours, theirs = compared(path, size, ONCE)
                figures = (
                    ours.seconds,
                    round(ours.megabytes),
                    theirs.seconds,
                    round(theirs.megabytes),
                )
                whole.append([extension, f"{size:,}", *figures, theirs.seconds / ours.seconds])
                if size == SIZES[0]:
                    our_ms, their_ms = (
                        1000 * float(timing.stdout) for timing in compared(path, size, AGAIN)
                    )
                    again.append([extension, our_ms, their_ms, their_ms / our_ms])
    print_table(
        ["Format", "Rows", "Seconds", "MB", "pandas or PyYAML: seconds", "MB", "Times ours"], whole
    )
    print_table(
        [f"{SIZES[0]:,} rows, read a second time", "ms", "pandas or PyYAML: ms", "Times ours"],
        again,
    )


if __name__ == "__main__":
    main()
