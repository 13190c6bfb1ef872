"""Numbers and addresses that identify a person, found by their shape and check digits."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Identifier(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def is_contact(self) -> bool:
        """A business has these too."""
        return self.kind in ("email address", "phone number")

    @property
    def key(self) -> str:
        """The same however it is spaced, and with or without a phone number's country."""
        return compact(self.text)[-9:] if self.kind == "phone number" else compact(self.text)


def compact(text: str) -> str:
    return re.sub(r"[\s().+-]", "", text).casefold()


def _passes_luhn(number: str) -> bool:
    doubled = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(number)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0


def _is_iban(code: str) -> bool:
    return int("".join(str(int(letter, 36)) for letter in code[4:] + code[:4])) % 97 == 1


def _is_nik(number: str) -> bool:
    """A province, then a date of birth, in which a woman's day has 40 added."""
    return (
        11 <= int(number[:2]) <= 96
        and 1 <= int(number[6:8]) % 40 <= 31
        and 1 <= int(number[8:10]) <= 12
    )


_SHAPES: dict[str, tuple[str, Callable[[str], bool]]] = {
    "email address": (
        r"[\w.+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,5}\.[A-Za-z]{2,24}",
        bool,
    ),
    "IBAN": (r"[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?", _is_iban),
    "card number": (r"[2-6]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5}", _passes_luhn),
    "NIK": (r"\d{6}[ .]?\d{6}[ .]?\d{4}", _is_nik),
    "NPWP": (r"\d\d\.\d{3}\.\d{3}\.\d-\d{3}\.\d{3}", bool),
    "social security number": (r"(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}", bool),
    "phone number": (
        r"\+[1-9](?:[ ()-]{0,2}\d){8,13}|(?:0|62)8(?:[ -]?\d){8,11}"
        r"|(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}",
        bool,
    ),
}
_PATTERNS = {
    kind: re.compile(rf"(?<![\w.+-])(?:{shape})(?![\w-])", re.ASCII)
    for kind, (shape, _) in _SHAPES.items()
}


def find_identifiers(text: str) -> Iterator[Identifier]:
    seen = set()
    for kind, pattern in _PATTERNS.items():
        for found in pattern.finditer(text):
            if found.start() not in seen and _SHAPES[kind][1](compact(found.group())):
                seen.add(found.start())
                yield Identifier(kind, found.group(), found.start())
