"""A program that reads a PDF on stdin, and prints the text of its pages, or what is wrong, as JSON.

PDFium has no limits of its own, and a file of a few kilobytes can make it fill the memory. So it
gets a process.
"""

import json
import os
import sys
import threading
import time
from typing import Any, NoReturn

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE

MAX_PAGES = 20_000
MAX_EXTRA_BYTES = 1 << 30  # Of memory, beyond twice the file's size.
MAX_PAGE_SECONDS = 30

_FEWEST_CHARACTERS_OF_PAGE = 20
_WATCH_SECONDS = 0.1
_finishing = threading.Lock()


def _finish(**reply: Any) -> NoReturn:
    with _finishing:
        print(json.dumps(reply), flush=True)
        os._exit(0)


def _watch(pages: list[str]) -> None:
    time.sleep(_WATCH_SECONDS)  # Most files are read by now.
    import psutil

    most_bytes = MAX_EXTRA_BYTES + 2 * os.fstat(sys.stdin.fileno()).st_size
    done, since = 0, time.process_time()
    while (
        psutil.Process().memory_info().rss < most_bytes
        and time.process_time() - since < MAX_PAGE_SECONDS
    ):
        time.sleep(_WATCH_SECONDS)
        if len(pages) > done:
            done, since = len(pages), time.process_time()
    _finish(
        problem=f"takes too much memory or time to read, at page {len(pages) + 1}. "
        "Print it to a new PDF."
    )


def main() -> None:
    pages: list[str] = []
    scanned = []
    threading.Thread(target=_watch, args=[pages], daemon=True).start()
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer)
        if len(document) > MAX_PAGES:
            _finish(problem=f"has over {MAX_PAGES:,} pages. Split it into smaller files.")
        for number, page in enumerate(document, 1):
            text = page.get_textpage().get_text_range()
            is_blank = len(text.strip()) < _FEWEST_CHARACTERS_OF_PAGE
            if is_blank and any(page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE])):
                scanned.append(number)
            page.close()
            pages.append(text)
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            _finish(problem="is encrypted. Save a copy without a password.")
        _finish(problem="is broken, or is not a PDF. Export or download it again.")
    _finish(pages=pages, scanned=scanned)


if __name__ == "__main__":
    main()
