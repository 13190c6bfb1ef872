"""Reading cases from each format, beside the library that people would otherwise read it with.

Each figure is a new process, and includes importing the reader.
"""

import csv
import json
import sys
import tempfile
from pathlib import Path

import xlsxwriter
from harness import print_table, timed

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


def write(path: Path, size: int) -> None:
    """As other tools write these formats, not as nilai exports them."""
    rows = (
        (f"c{n}", f"Berapa harga kopi nomor {n} di café ini, kira-kira?", f"Rp {n}.000", "menu") for n in range(size)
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
            file.writelines(f"{',' if place else '['}\n{text}" for place, text in enumerate(objects))
            file.write("\n]")


def main() -> None:
    table = []
    with tempfile.TemporaryDirectory() as folder:
        for extension, peer in PEERS.items():
            for size in SIZES:
                write(path := Path(folder) / f"cases.{extension}", size)
                script = f"path = {str(path)!r}; %s; assert count == {size}"
                ours, theirs = (timed([sys.executable, "-c", script % reader]) for reader in (OURS, peer))
                figures = (ours.seconds, round(ours.megabytes), theirs.seconds, round(theirs.megabytes))
                table.append([extension, f"{size:,}", *figures, theirs.seconds / ours.seconds])
    print_table(["Format", "Rows", "Seconds", "MB", "pandas or PyYAML: seconds", "MB", "Times ours"], table)


if __name__ == "__main__":
    main()
