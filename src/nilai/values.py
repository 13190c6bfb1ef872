"""Any Python value as JSON, and any JSON value as text."""

import math
from collections.abc import Callable, Iterable, Mapping, MappingView, Sequence
from contextlib import suppress
from decimal import Decimal
from hashlib import blake2b
from numbers import Number
from typing import Any

import msgspec

_SCALARS = frozenset({str, bool, type(None)})
# Python refuses to write or read a longer whole number as decimal digits.
_MOST_BITS = 14_000
_MOST_DECIMALS = 17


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


def without_path(value: dict[Any, Any], path: Sequence[Any]) -> dict[Any, Any]:
    """A copy of nested objects without what lies under these keys, or what held only that."""
    first, *rest = path
    if rest and (left := without_path(value[first], rest)):
        return value | {first: left}
    return {key: held for key, held in value.items() if key != first}


def whole_characters(text: str) -> str:
    """Without half a surrogate pair, which UTF-8 cannot hold."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _repair(value: Any) -> Any:
    """Rewrite what JSON cannot hold: half a surrogate pair, a vast number, an odd key."""
    if isinstance(value, str):
        return whole_characters(value)
    if _is_infinite(value):
        return "Infinity" if value > 0 else "-Infinity"
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        return str(Decimal(value))
    if isinstance(value, Mapping):
        return {_repair(as_text(key)): _repair(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_repair(item) for item in value]
    if isinstance(value, msgspec.Struct):
        fields = {name: _repair(item) for name, item in msgspec.structs.asdict(value).items()}
        return type(value)(**fields)
    if hasattr(value, "__dataclass_fields__"):
        return _repair({name: getattr(value, name) for name in value.__dataclass_fields__})
    if hasattr(value, "model_dump") or hasattr(value, "tolist"):
        return _repair(_convert_unknown(value))
    return value


def _is_infinite(value: Any) -> bool:
    return isinstance(value, float) and math.isinf(value)


def _holds_infinity(value: Any) -> bool:
    waiting = [msgspec.to_builtins(value, enc_hook=_convert_unknown)]
    for item in waiting:
        if isinstance(item, dict):
            waiting += item.values()
        elif isinstance(item, list | tuple):
            waiting += item
        elif _is_infinite(item):
            return True
    return False


def encode(value: Any, *, sort_keys: bool = False) -> bytes:
    """Valid UTF-8 JSON. Models and dataclasses become objects, bytes base64 and NaN null.

    Dates and infinities become text.
    """
    encoder = _sorted_encoder if sort_keys else _encoder
    try:
        encoded = encoder.encode(value)
        # msgspec writes both infinities as null, which would make them equal.
        # On bytes, `find` is several times faster than `in`.
        is_right = encoded.find(b"null") < 0 or not _holds_infinity(value)
    except (ValueError, TypeError):
        is_right = False
    return encoded if is_right else encoder.encode(_repair(value))


def indented(value: Any) -> bytes:
    return msgspec.json.format(encode(value), indent=2)


def plain(value: Any) -> Any:
    """A copy made of JSON types alone, so later changes to the original do not reach it."""
    return value if type(value) in _SCALARS else msgspec.json.decode(encode(value))


def opaque_part(value: Any) -> type | None:
    """The type of the first object in it that would be stored as its repr, or is an exception."""
    found: list[type] = []

    def convert(item: Any) -> Any:
        made, kind = _convert_unknown(item), type(item)
        has_own_text = any("__str__" in vars(base) for base in kind.__mro__[:-1])
        has_no_text = not has_own_text and not isinstance(item, Number | tuple)
        if (isinstance(made, str) and has_no_text) or isinstance(item, BaseException):
            found.append(kind)
        return made

    with suppress(ValueError, TypeError, RecursionError):
        msgspec.to_builtins(value, enc_hook=convert)
    return found[0] if found else None


def as_text(value: Any) -> str:
    """Text stays as it is; any other value becomes readable JSON text."""
    if isinstance(value, str):
        return value
    return msgspec.json.format(encode(value), indent=0).decode()


def fingerprint(value: Any, *, size: int = 16) -> str:
    """A stable hex digest of `size` bytes, whatever the order of an object's keys."""
    return blake2b(encode(value, sort_keys=True), digest_size=size).hexdigest()


def decimals_keeping(verdict: Callable[[float], object], value: float, least: int = 2) -> int:
    """The fewest decimals to which `value` can be rounded without getting another verdict."""
    enough = (n for n in range(least, _MOST_DECIMALS) if verdict(round(value, n)) == verdict(value))
    return next(enough, _MOST_DECIMALS)


def probability_text(value: float, threshold: float = 0.5) -> str:
    """0.497 must not read as the 0.50 that it missed."""
    return f"{value:.{decimals_keeping(lambda shown: shown >= threshold, value)}f}"


def listed(names: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def clip(text: str, width: int) -> str:
    """One line of at most `width` characters, for display."""
    line = " ".join(text[: width * 4].split())
    return line if len(line) <= width and len(text) <= width * 4 else line[: width - 1] + "…"
