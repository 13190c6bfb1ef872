"""The text of PDF, Markdown, HTML and plain files, cut into passages of whole sentences."""

import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from glob import glob
from html.parser import HTMLParser
from itertools import accumulate
from pathlib import Path

from nilai.errors import InputError
from nilai.formats.disk import read_text
from nilai.records import Record
from nilai.text.sentences import split_sentences
from nilai.text.words import terms

_MARKDOWN, _HTML = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", *_MARKDOWN, *_HTML, ".txt", ".text", ".rst")
MAX_TEXT_MEGABYTES, MAX_MARKDOWN_MEGABYTES = 50, 10

_FRONT_MATTER = re.compile(r"\A---\n.{0,5000}?\n---\n", re.DOTALL)

SHORTEST, LONGEST, OVERLAP = 1000, 2000, 100

_USUAL = 1500
_MARGIN = 60  # The splitter must see both sides of a stop.


class Text(Record):
    """`pages` join to the whole text. A file that is no PDF has just one."""

    source: str
    pages: list[str]
    is_paged: bool = False
    scanned_pages: list[int] = []


def find_files(given: Iterable[str]) -> tuple[list[str], list[str]]:
    """The files to read, and those of other kinds in the given folders.

    A folder stands for its documents. On Windows, the shell does not expand *.pdf for us.
    """
    found: list[str] = []
    others: list[str] = []
    for name in given:
        if Path(name).is_dir():
            files = list(_visible_files(Path(name)))
            found += [file for file in files if file.lower().endswith(SUFFIXES)] or [name]
            others += [file for file in files if not file.lower().endswith(SUFFIXES)]
        elif Path(name).exists():
            found.append(name)
        else:
            found += sorted(glob(name)) or [name]
    return list(dict.fromkeys(found)), list(dict.fromkeys(others))


def _visible_files(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not is_hidden:
            yield path.as_posix()


def extract_text(source: str, encoding: str | None = None) -> Text:
    """Raises InputError, which names the file and what is wrong with it."""
    path = Path(source)
    suffix = path.suffix.lower()
    if not path.exists():
        raise InputError(f"{source} does not exist.")
    if suffix not in SUFFIXES or not path.is_file():
        fault = "holds no" if path.is_dir() else "is not a"
        raise InputError(f"{source} {fault} PDF, Markdown, HTML or text file.")
    if suffix == ".pdf":
        from nilai.datasets.synthesis.pdf import read_pdf

        pages, scanned = read_pdf(source)
        return Text(source, pages, True, scanned)
    limit = MAX_MARKDOWN_MEGABYTES if suffix in _MARKDOWN else MAX_TEXT_MEGABYTES
    if path.stat().st_size > limit << 20:
        raise InputError(f"{source} is over {limit} MB. Split it into smaller files.")
    text = read_text(source, encoding).replace("\0", "")
    if suffix in _MARKDOWN:
        from markdown_it import MarkdownIt

        text = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", text))
    if suffix in (*_MARKDOWN, *_HTML):
        text = _html_text(text)
    lines = (" ".join(line.split()).strip("| ") for line in text.split("\n"))
    text = "\n".join(filter(None, lines))
    if not text:
        raise InputError(f"{source} holds no text.")
    return Text(source, [text])


class _VisibleText(HTMLParser):
    _HIDDEN = frozenset(
        {"script", "style", "title", "template", "noscript", "svg", "nav", "footer"}
    )
    _BLOCKS = re.compile(
        "p|div|br|li|tr|h[1-6]|pre|section|article|blockquote|d[dt]|table|[ou]l|hr|caption|summary"
    )

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = 0
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden += tag in self._HIDDEN
        self._keeps_lines |= tag == "pre"
        if tag in ("td", "th"):
            self.parts.append(" | ")
        elif self._BLOCKS.fullmatch(tag):
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if self._hidden and tag in self._HIDDEN:
            self._hidden -= 1
        self._keeps_lines &= tag != "pre"
        if self._BLOCKS.fullmatch(tag):
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data if self._keeps_lines else data.replace("\n", " "))


def _html_text(html: str) -> str:
    parser = _VisibleText()
    # A browser reads this as a comment, where the parser may fail on it.
    parser.feed(html.replace("<![", "<!"))
    parser.close()
    return "".join(parser.parts)


class Passage(Record):
    """It starts on `page`, and `page_breaks` are the places in `text` where later pages start."""

    source: str
    text: str
    page: int | None = None
    page_breaks: list[int] = []

    def page_of(self, words: str) -> int | None:
        """The page of the sentence that shares the most with these words."""
        if self.page is None or not self.page_breaks:
            return self.page
        wanted = set(terms(words))
        best = max(
            split_sentences(self.text),
            key=lambda sentence: len(wanted.intersection(terms(sentence.text))),
        )
        return self.page + bisect_right(self.page_breaks, (best.start + best.end) // 2)


def chunk(document: Text) -> list[Passage]:
    """Each ends with a sentence if it can, and starts with the last words of the one before."""
    text = "".join(document.pages)
    starts = [0, *accumulate(map(len, document.pages[:-1]))]
    passages, start = [], len(text) - len(text.lstrip())
    size = len(text.rstrip())
    while start < size:
        if size - start <= LONGEST:
            end = size
        else:
            end = _end(text, start, min(start + LONGEST, size - SHORTEST + OVERLAP // 2))
        first, last = bisect_right(starts, start), bisect_right(starts, end - 1)
        breaks = [place - start for place in starts[first:last]]
        passages.append(
            Passage(document.source, text[start:end], first if document.is_paged else None, breaks)
        )
        start = size if end == size else _word_start(text, end - OVERLAP)
    return passages


def _end(text: str, start: int, latest: int) -> int:
    earliest = start + SHORTEST
    window = earliest - _MARGIN
    stops = [
        window + sentence.end for sentence in split_sentences(text[window : latest + _MARGIN])[:-1]
    ]
    if fitting := [stop for stop in stops if earliest <= stop <= latest]:
        return min(fitting, key=lambda stop: abs(stop - start - _USUAL))
    space = text.rfind(" ", earliest, latest)
    return latest if space < 0 else space


def _word_start(text: str, place: int) -> int:
    for start in range(place, place + OVERLAP // 2):
        if text[start - 1].isspace() and not text[start].isspace():
            return start
    return place


class Index:
    """Ranks passages by the rare words that they share with a text."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._count = len(passages)
        self._holders: dict[str, list[int]] = {}
        for place, passage in enumerate(passages):
            for term in set(terms(passage.text)):
                self._holders.setdefault(term, []).append(place)

    def closest(self, text: str) -> list[int]:
        """The places of the passages that share any, the closest first."""
        weights = defaultdict[int, float](float)
        for holders in (self._holders.get(term, ()) for term in sorted(set(terms(text)))):
            for place in holders:
                weights[place] += math.log(1 + self._count / len(holders)) ** 2
        return sorted(weights, key=lambda place: (-weights[place], place))
