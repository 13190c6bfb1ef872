"""Any Python value as JSON, and any JSON value as text."""

from collections.abc import Mapping, MappingView, Sequence
from hashlib import blake2b
from typing import Any

import msgspec

_SCALARS = frozenset({str, int, bool, type(None)})


def _convert_unknown(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(by_alias=True)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "columns") and hasattr(value, "to_dict"):
        return value.to_dict("records")
    # A tuple comes here only as a key, which has to be text.
    if isinstance(value, Sequence | MappingView) and not isinstance(value, str | bytes | tuple):
        return list(value)  # type: ignore[arg-type]
    if isinstance(getattr(value, "text", None), str) and repr(value) == object.__repr__(value):
        return {"text": value.text}  # An app's own class for passages.
    for scalar in (int, float):
        if isinstance(value, scalar):
            return scalar(value)
    return str(value)


_encoder = msgspec.json.Encoder(enc_hook=_convert_unknown, decimal_format="number")
_sorted_encoder = msgspec.json.Encoder(
    enc_hook=_convert_unknown, decimal_format="number", order="sorted"
)


def dig(value: Any, *keys: str) -> Any:
    """What lies under these keys of nested objects, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def whole_characters(text: str) -> str:
    """Without half a surrogate pair, which UTF-8 cannot hold."""
    return (
        text
        if text.isascii()
        else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )


def _repair(value: Any) -> Any:
    """Rewrite the two things that JSON cannot hold: half a surrogate pair, and a key that is not text."""
    if isinstance(value, str):
        return whole_characters(value)
    if isinstance(value, Mapping):
        return {_repair(as_text(key)): _repair(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_repair(item) for item in value]
    if isinstance(value, msgspec.Struct):
        fields = {name: _repair(item) for name, item in msgspec.structs.asdict(value).items()}
        return type(value)(**fields)
    if hasattr(value, "__dataclass_fields__"):
        return _repair({name: getattr(value, name) for name in value.__dataclass_fields__})
    if hasattr(value, "model_dump"):
        return _repair(_convert_unknown(value))
    return value


def encode(value: Any, *, sort_keys: bool = False) -> bytes:
    """Valid UTF-8 JSON: models and dataclasses become objects, dates ISO text, bytes base64 and NaN null."""
    encoder = _sorted_encoder if sort_keys else _encoder
    try:
        return encoder.encode(value)
    except (UnicodeEncodeError, TypeError):
        return encoder.encode(_repair(value))


def plain(value: Any) -> Any:
    """A copy made of JSON types alone, so later changes to the original do not reach it."""
    return value if type(value) in _SCALARS else msgspec.json.decode(encode(value))


def as_text(value: Any) -> str:
    """Text stays as it is; any other value becomes readable JSON text."""
    return (
        value if isinstance(value, str) else msgspec.json.format(encode(value), indent=0).decode()
    )


def fingerprint(value: Any, *, size: int = 16) -> str:
    """A stable hex digest of `size` bytes, whatever the order of an object's keys."""
    return blake2b(encode(value, sort_keys=True), digest_size=size).hexdigest()


def clip(text: str, width: int) -> str:
    """One line of at most `width` characters, for display."""
    line = " ".join(text[: width * 4].split())
    return line if len(line) <= width and len(text) <= width * 4 else line[: width - 1] + "…"
