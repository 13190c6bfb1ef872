"""The time to extract and chunk a PDF of 50 and of 500 full pages."""

import sys
import tempfile
import time
from pathlib import Path

from evaluators import prose
from harness import print_table

from nilai.synthesis.documents import extract_text
from nilai.synthesis.passages import chunk

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.pdf import pdf_bytes


def measure(path, pages):
    path.write_bytes(pdf_bytes([prose(3000, page) for page in range(pages)]))
    started = time.process_time()
    text = extract_text(str(path))
    extracted = time.process_time()
    passages = chunk(text)
    return [pages, len(passages), 1000 * (extracted - started), 1000 * (time.process_time() - extracted)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        _, *rows = (measure(Path(folder) / "book.pdf", pages) for pages in (1, 50, 500))
    print_table(["Pages", "Passages", "Extraction, CPU ms", "Chunking, CPU ms"], rows)
