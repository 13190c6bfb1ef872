"""The time to extract and chunk a PDF of 50 and of 500 full pages."""

import resource
import sys
import tempfile
from pathlib import Path

from evaluators import prose
from harness import print_table

from nilai.datasets.synthesis.documents import chunk, extract_text

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.pdf import pdf_bytes


def cpu_seconds():
    """With those of the process that reads the PDF."""
    return sum(
        sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )


def measure(path, pages):
    path.write_bytes(pdf_bytes([prose(3000, page) for page in range(pages)]))
    started = cpu_seconds()
    text = extract_text(str(path))
    extracted = cpu_seconds()
    passages = chunk(text)
    return [pages, len(passages), 1000 * (extracted - started), 1000 * (cpu_seconds() - extracted)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        _, *rows = (measure(Path(folder) / "book.pdf", pages) for pages in (1, 50, 500))
    print_table(["Pages", "Passages", "Extraction, CPU ms", "Chunking, CPU ms"], rows)
