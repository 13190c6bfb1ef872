"""What requests send and responses carry, besides plain JSON."""

import shutil
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request
from fastapi.responses import FileResponse
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel
from starlette.background import BackgroundTask

from nilai.errors import InputError
from nilai.formats.columns import UnnamedColumn
from nilai.formats.disk import UnknownEncoding
from nilai.formats.json_text import parse_json
from nilai.formats.limits import is_too_deep, too_deep
from nilai.formats.tables import SeveralSheets
from nilai.records import ABSENT
from nilai.values import plain
from nilai.web.ui.typed import read_typed, reading_for

Format = Literal["json", "jsonl", "csv", "tsv", "xlsx"]
ReadAs = Annotated[
    Literal["text", "json", "auto"],
    Field(description="How to read a string: as itself, as JSON, or as the flow's schema says."),
]
UPLOAD = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Body(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _storable(cls, data: Any) -> Any:
        if isinstance(data, bytes):
            raise ValueError("send JSON, with the Content-Type application/json")
        if is_too_deep(data):
            raise too_deep("The body")
        return plain(data)

    def typed(self, name: str, schema: dict[str, Any] | None = None) -> Any:
        """The field `name`, read as the field `name`_as says."""
        value, read_as = getattr(self, name), getattr(self, f"{name}_as")
        if name not in self.model_fields_set:
            return ABSENT
        if not isinstance(value, str):
            return value
        reading = reading_for(schema) if read_as == "auto" else read_as
        return read_typed(value, reading, f"The {name}")


def _object(value: Any) -> Any:
    return parse_json(value, "The object") if isinstance(value, str) else value


def _names(value: Any) -> Any:
    if isinstance(value, str):
        return [name.strip() for name in value.split(",") if name.strip()]
    return value


JsonObject = Annotated[
    dict[str, Any] | None, BeforeValidator(_object), Field(description="An object, or its text.")
]
Names = Annotated[list[str], BeforeValidator(_names)]


async def _upload(
    request: Request,
    filename: Annotated[str, Query(max_length=300, description="Its extension picks the format.")],
) -> AsyncIterator[tuple[Path, str]]:
    suffix = PurePosixPath(filename).suffix
    with tempfile.TemporaryDirectory() as folder:
        path = Path(
            folder, "upload" + (suffix if suffix[1:].isalnum() and len(suffix) < 10 else "")
        )
        with path.open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        yield path, filename


Upload = Annotated[tuple[Path, str], Depends(_upload)]
Sheets = Annotated[list[str] | None, Query(description="Repeat it for several.")]
Encoding = Annotated[str | None, Query(description="Of a file that is not Unicode.")]

_ADVICE: dict[type, str] = {
    UnnamedColumn: "Correct the file, or name the columns of the questions and the answers.",
    SeveralSheets: "Name each sheet that you want.",
    UnknownEncoding: "Save the file again as UTF-8, or name its encoding, such as cp1252.",
}


@contextmanager
def advice_without_flags() -> Iterator[None]:
    """Errors in reading a file give advice for the command line, which is of no use here."""
    try:
        yield
    except (UnnamedColumn, SeveralSheets, UnknownEncoding) as error:
        raise InputError(f"{error.cause} {_ADVICE[type(error)]}") from None


def download(name: str, write: Callable[[Path], object]) -> FileResponse:
    """Written to a file first, so that a failure is an error and never half a download."""
    folder = tempfile.mkdtemp()
    path = Path(folder, f"export{Path(name).suffix}")
    try:
        write(path)
    except BaseException:
        shutil.rmtree(folder)
        raise
    return FileResponse(path, filename=name, background=BackgroundTask(shutil.rmtree, folder))
