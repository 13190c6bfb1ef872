"""The sheets of an xlsx file as rows of the text that they show.

The file is streamed, so a far cell costs nothing, and each cell comes with its display format.
"""

import posixpath
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from typing import IO
from xml.parsers import expat

from nilai.errors import InputError
from nilai.formats.cell_formats import BUILT_IN, shown, unformatted
from nilai.formats.cells import Line, Shown
from nilai.formats.disk import open_bytes
from nilai.formats.flat_rows import OVERFLOW_MARK, OVERFLOW_SHEET, overflow_seal
from nilai.formats.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES

Attributes = dict[str, str]

_READ_BYTES = 1 << 16
_MOST_COLUMNS = 16_384
_ESCAPE = re.compile(r"_x([0-9a-fA-F]{4})_")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(EOFError, RuntimeError, LookupError, ValueError),
)
_NEVER_CALCULATED = "its formula was never calculated. Open the workbook, and save it again"


@contextmanager
def open_workbook(path: Path, name: str) -> Iterator["Workbook"]:
    with open_bytes(path, name) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                yield Workbook(archive, name)
        except _DAMAGE as error:
            raise InputError(
                f"{name} is not a readable workbook ({error}). "
                "Save it again as .xlsx, without a password."
            ) from None


class Workbook:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive, self._name = archive, name
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise self._too_large()
        # Excel opens a file whose parts are named in another case, or with backslashes.
        self._entries = {_part_name(entry.filename): entry for entry in archive.infolist()}
        main = self._links("")["officeDocument"]
        self._parts = self._links(main)
        self._epoch = datetime(1899, 12, 30)
        self._sheets: dict[str, str] = {}
        self.visible: list[str] = []
        # By the sheet's title, as far as it has been read.
        self.hidden_rows: dict[str, set[int]] = defaultdict(set)
        self.hidden_columns: dict[str, set[range]] = defaultdict(set)
        for kind, attributes, _ in self._elements(main, "workbookPr", "sheet"):
            if attributes.get("date1904") in ("1", "true"):
                self._epoch = datetime(1904, 1, 1)
            elif kind == "sheet":
                link = {_local(key): value for key, value in attributes.items()}.get("id")
                if link not in self._parts:  # A module of macros is listed as a sheet.
                    continue
                title = attributes["name"]
                self._sheets[title] = self._parts[link]
                if attributes.get("state", "visible") == "visible" and title != OVERFLOW_SHEET:
                    self.visible.append(title)

    @property
    def titles(self) -> list[str]:
        return list(self._sheets)

    def lines(self, title: str) -> Iterator[Line]:
        """The rows that are not empty, each up to its last filled cell."""
        number, column = 0, -1
        cells: list[str] = []
        is_formula = False
        spanned = characters = 0
        for kind, attributes, text in self._elements(self._sheets[title], "row", "c", "f", "col"):
            if kind == "f":
                is_formula = True
            elif kind == "c":
                place = attributes.get("r")
                column = _column(place.rstrip("0123456789")) if place else column + 1
                if text or is_formula:
                    cells += [""] * (column - len(cells))
                    cell = self._cell(attributes, text)
                    cells.append(cell)
                    characters += len(cell)
                is_formula = False
            elif kind == "col":
                if _is_hidden(attributes):
                    places = range(int(attributes["min"]) - 1, int(attributes["max"]))
                    self.hidden_columns[title].add(places)
            else:
                number = int(attributes.get("r", number + 1))
                spanned += len(cells)
                # One long text that is used in many cells is stored only once.
                if spanned > MAX_SHEET_CELLS or characters > MAX_UNPACKED_BYTES:
                    raise self._too_large()
                if cells and _is_hidden(attributes):
                    self.hidden_rows[title].add(number)
                if cells:
                    yield number, cells
                cells, column = [], -1

    def table(self, title: str, header_row: int) -> Iterator[Line]:
        """The rows from the header on. A cell that is merged over several rows is in each."""
        merges, continued = self._merges(title), self._continued()
        has_ids = False
        running: dict[int, tuple[int, str]] = {}  # Column -> the merge's last row, and its text.
        for number, cells in self.lines(title):
            if number < header_row:
                continue
            if number == header_row:
                has_ids = cells[0] == "testCaseId"
            for column, pieces in continued.get(number, {}).items():
                kept = cells[column] if column < len(cells) else ""
                seal = overflow_seal(cells[0] if has_ids else "", kept)
                is_its_own = pieces[-1] == seal or pieces[-1].startswith(OVERFLOW_MARK)
                if not kept.endswith(OVERFLOW_MARK) or not is_its_own:
                    raise InputError(
                        f"{self._name}, row {number} no longer fits the sheet "
                        f"{OVERFLOW_SHEET!r}. Undo its sorting."
                    )
                cells[column] = kept[:-1] + "".join(each[1:] for each in pieces if each != seal)
            running = {column: merge for column, merge in running.items() if merge[0] >= number}
            for column, (_, text) in running.items() if any(cells) else ():
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
            for column, last in merges.get(number, ()):
                if number > header_row and column < len(cells):
                    running[column] = last, cells[column]
            yield number, cells

    def _cell(self, attributes: Attributes, text: str) -> str:
        kind = attributes.get("t", "n")
        if not text:
            return "" if kind == "str" else Shown("", "", _NEVER_CALCULATED)
        if kind == "s":
            return self._texts[int(text)]
        if kind == "b":
            return "true" if text == "1" else "false"
        if kind not in ("n", "d"):
            return _unescaped(text)
        number = float(text) if kind == "n" else self._days(text)
        format = self._formats.get(attributes.get("s", "0"), "General")
        try:
            exact = unformatted(number, format, self._epoch)
            return Shown(shown(number, format, self._epoch), exact)
        except (ValueError, ArithmeticError):
            doubt = f"{text} cannot be read in its format, {format}. Give the cell another format"
            return Shown(text, text, doubt)

    def _days(self, iso: str) -> float:
        moment = datetime.fromisoformat(iso if "-" in iso else f"{self._epoch.date()}T{iso}")
        return (moment.replace(tzinfo=None) - self._epoch) / timedelta(days=1)

    @cached_property
    def _texts(self) -> list[str]:
        found = self._elements(self._parts["sharedStrings"], "si")
        return [_unescaped(text) for _, _, text in found]

    @cached_property
    def _formats(self) -> dict[str, str]:
        """The display format of each style, by the style's number."""
        if "styles" not in self._parts:
            return {}
        codes, used = dict(BUILT_IN), []
        names = ("numFmt", "xf", "cellStyleXfs", "cellXfs")
        for kind, attributes, _ in self._elements(self._parts["styles"], *names):
            if kind == "numFmt":
                codes[int(attributes["numFmtId"])] = attributes["formatCode"]
            elif kind == "xf":
                used.append(int(attributes.get("numFmtId", 0)))
            elif kind == "cellStyleXfs":
                used.clear()
            else:
                break
        return {str(style): codes.get(code) or "General" for style, code in enumerate(used)}

    def _merges(self, title: str) -> dict[int, list[tuple[int, int]]]:
        """First row -> each merge's column and last row. They are listed after all the cells."""
        merges: dict[int, list[tuple[int, int]]] = {}
        rest = b""
        with self._open(self._sheets[title]) as part:
            while block := part.read(1 << 20):
                for letters, first, last in _MERGE.findall(rest + block):
                    merges.setdefault(int(first), []).append((_column(letters.decode()), int(last)))
                rest = block[-100:]
        return merges

    def _continued(self) -> dict[int, dict[int, list[str]]]:
        """Row -> column -> the rest of a text that was too long for a cell of our export."""
        continued: dict[int, dict[int, list[str]]] = {}
        for _, cells in self.lines(OVERFLOW_SHEET) if OVERFLOW_SHEET in self._sheets else ():
            if cells[2:] and cells[0].isdecimal() and cells[1].isdecimal() and int(cells[1]):
                continued.setdefault(int(cells[0]), {})[int(cells[1]) - 1] = cells[2:]
        return continued

    def _links(self, part: str) -> dict[str, str]:
        """The parts that `part` refers to, both by their id and by their kind."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for _, link, _ in self._elements(listing, "Relationship"):
            target = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
            links[link["Id"]] = links[posixpath.basename(link["Type"])] = target
        return links

    def _elements(self, part: str, *names: str) -> Iterator[tuple[str, Attributes, str]]:
        """The elements of these names as each ends: its name, attributes and the value within."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        ended: list[tuple[str, Attributes, str]] = []
        opened: dict[str, Attributes] = {}
        pieces: list[str] = []
        is_phonetic = False  # Japanese text may carry its pronunciation, which is not shown.

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal is_phonetic
            tag = _local(tag)
            if tag in names:
                opened[tag] = attributes
            elif tag in ("v", "t") and not is_phonetic:
                parser.CharacterDataHandler = pieces.append
            elif tag == "rPh":
                is_phonetic = True

        def end(tag: str) -> None:
            nonlocal is_phonetic
            tag = _local(tag)
            parser.CharacterDataHandler = None
            if tag in names:
                ended.append((tag, opened[tag], "".join(pieces)))
                pieces.clear()
            elif tag == "rPh":
                is_phonetic = False

        parser.StartElementHandler, parser.EndElementHandler = start, end
        with self._open(part) as file:
            while block := file.read(_READ_BYTES):
                parser.Parse(block)
                yield from ended
                ended.clear()
        parser.Parse(b"", True)
        yield from ended

    def _open(self, part: str) -> IO[bytes]:
        return self._archive.open(self._entries.get(_part_name(part), part))

    def _too_large(self) -> InputError:
        return InputError(
            f"{self._name} is too large: a workbook may unpack to {MAX_UNPACKED_BYTES >> 20:,} MiB "
            f"and span {MAX_SHEET_CELLS:,} cells. "
            "Delete stray cells far from the table, or save it as .csv."
        )


def _is_hidden(row_or_column: Attributes) -> bool:
    size = row_or_column.get("ht") or row_or_column.get("width") or 1
    return row_or_column.get("hidden") in ("1", "true") or not float(size)


def _part_name(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    """A is 0."""
    number = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1][:4]))
    if not 1 <= number <= _MOST_COLUMNS:
        raise ValueError(f"there is no column {letters[:10]}")
    return number - 1


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return re.sub("\r\n?", "\n", text) if "\r" in text else text
