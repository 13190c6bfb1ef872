"""The text of PDF, Markdown, HTML and plain files."""

import re
from collections.abc import Iterable, Iterator
from glob import glob
from html.parser import HTMLParser
from pathlib import Path

from nilai.errors import InputError
from nilai.formats.disk import read_text
from nilai.records import Record

_MARKDOWN, _HTML = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", *_MARKDOWN, *_HTML, ".txt", ".text", ".rst")
MAX_TEXT_MEGABYTES, MAX_MARKDOWN_MEGABYTES = 50, 10

_FRONT_MATTER = re.compile(r"\A---\n.{0,5000}?\n---\n", re.DOTALL)


class Text(Record):
    """`pages` join to the whole text. A file that is no PDF has just one."""

    source: str
    pages: list[str]
    is_paged: bool = False
    scanned_pages: list[int] = []


def find_files(given: Iterable[str]) -> Iterator[str]:
    """A folder stands for the documents in it. Windows leaves a pattern such as *.pdf for the program to expand."""
    for name in given:
        if (folder := Path(name)).is_dir():
            inside = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in SUFFIXES and path.is_file())
            shown = [
                path for path in inside if not any(part.startswith(".") for part in path.relative_to(folder).parts)
            ]
            yield from [path.as_posix() for path in shown] or [name]
        else:
            yield from [name] if folder.exists() else sorted(glob(name)) or [name]


def extract_text(source: str) -> Text:
    """Raises InputError, which names the file and what is wrong with it."""
    path = Path(source)
    suffix = path.suffix.lower()
    if not path.exists():
        raise InputError(f"{source} does not exist.")
    if suffix not in SUFFIXES or not path.is_file():
        raise InputError(f"{source} {'holds no' if path.is_dir() else 'is not a'} PDF, Markdown, HTML or text file.")
    if suffix == ".pdf":
        from nilai.synthesis.pdf import read_pdf

        pages, scanned = read_pdf(source)
        return Text(source, pages, True, scanned)
    limit = MAX_MARKDOWN_MEGABYTES if suffix in _MARKDOWN else MAX_TEXT_MEGABYTES
    if path.stat().st_size > limit << 20:
        raise InputError(f"{source} is over {limit} MB. Split it into smaller files.")
    text = read_text(source).replace("\0", "")
    if suffix in _MARKDOWN:
        from markdown_it import MarkdownIt

        text = MarkdownIt().enable("table").render(_FRONT_MATTER.sub("", text))
    lines = (_html_text(text) if suffix in (*_MARKDOWN, *_HTML) else text).split("\n")
    if not (text := "\n".join(filter(None, (" ".join(line.split()).strip("| ") for line in lines)))):
        raise InputError(f"{source} holds no text.")
    return Text(source, [text])


class _VisibleText(HTMLParser):
    _HIDDEN = frozenset({"script", "style", "title", "template", "noscript", "svg", "nav", "footer"})
    _BLOCKS = re.compile("p|div|br|li|tr|h[1-6]|pre|section|article|blockquote|d[dt]|table|[ou]l|hr|caption|summary")

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = 0
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden += tag in self._HIDDEN
        self._keeps_lines |= tag == "pre"
        self.parts.append(" | " if tag in ("td", "th") else "\n" * bool(self._BLOCKS.fullmatch(tag)))

    def handle_endtag(self, tag: str) -> None:
        self._hidden -= bool(self._hidden) and tag in self._HIDDEN
        self._keeps_lines &= tag != "pre"
        self.parts.append("\n" * bool(self._BLOCKS.fullmatch(tag)))

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data if self._keeps_lines else data.replace("\n", " "))


def _html_text(html: str) -> str:
    parser = _VisibleText()
    parser.feed(html.replace("<![", "<!"))  # A browser reads this as a comment, where the parser may fail on it.
    parser.close()
    return "".join(parser.parts)
