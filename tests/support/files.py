"""Files of cases, written and read back in one step."""

import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.reading import Reading


def cases(name, content, mapping=None, encoding=None, sheets=(), **options):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_cases(name, Reading(mapping or {}, encoding, sheets), **options))


def refusal(name, content, **options):
    with pytest.raises(InputError) as caught:
        cases(name, content, **options)
    return str(caught.value)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("made.xlsx")
    return Path("made.xlsx").read_bytes()


def edited(book, part, old, new):
    with (
        zipfile.ZipFile(BytesIO(book)) as given,
        zipfile.ZipFile(made := BytesIO(), "w") as archive,
    ):
        assert old in given.read(part)
        for name in given.namelist():
            archive.writestr(
                name, given.read(name).replace(old, new) if name == part else given.read(name)
            )
    return made.getvalue()
