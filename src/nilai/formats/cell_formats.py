"""A spreadsheet's number as its format shows it: 1234 in `00000` is 01234, and 0.15 in `0%` is 15%.

A workbook does not say where its reader lives, so the decimal mark is always a point, and a date
that follows the computer's settings is written year first.
"""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_ISO_DATE = "yyyy-mm-dd"
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: _ISO_DATE,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: f"{_ISO_DATE} h:mm",
    **dict.fromkeys((*range(27, 32), 36, *range(50, 59)), _ISO_DATE),  # East Asian dates.
    **dict.fromkeys(range(32, 36), "h:mm:ss"),
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+(?:\.0+)?|.', re.I | re.S
)
_CLOCK = re.compile(r"y+|m+|d+|h+|s+(?:\.0+)?|am/pm|a/p|\[(?:h+|m+|s+)\]")
_CONDITION = re.compile(r"\[(<>|<=|>=|[<>=])\s*(-?[\d.]+)\]")
_LOCALE = re.compile(r"\[\$([^\]-]*)(?:-([^\]]*))?\]")
# The codes for an era or a Buddhist year, and a locale that names a calendar such as the Hijri.
_OTHER_CALENDAR = re.compile(r"[beg]|\[\$-(?:\d*[3-8][\da-f]{4}|.+,\d*[3-8])\]", re.I)
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


class _Names(NamedTuple):
    months: str
    days: str


_ENGLISH = _Names(
    "January February March April May June July August September October November December",
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
)
_INDONESIAN = _Names(
    "Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember",
    "Senin Selasa Rabu Kamis Jumat Sabtu Minggu",
)


class _Section(NamedTuple):
    """A part of a format between semicolons. Each token is a code, or text after a quote mark."""

    tokens: list[str]
    condition: tuple[str, float] | None
    names: _Names | None
    is_clock: bool


def shown(number: float, format: str, epoch: datetime) -> str:
    """Raises ValueError or OverflowError where we cannot tell what the sheet shows."""
    sections = _sections(format)
    section, is_signed = _section_for(number, sections)
    if section.is_clock:
        return _clock(number, section, epoch).strip()
    text = _number(Decimal(f"{abs(number):.15g}"), section.tokens).strip()
    return f"-{text}" if number < 0 and is_signed and re.search("[1-9]", text) else text


def unformatted(number: float, format: str, epoch: datetime) -> str:
    """The value itself, as a program reads it: every digit, or an ISO date, time or duration."""
    first = _sections(format)[0]
    if not first.is_clock:
        return str(int(number)) if number.is_integer() and abs(number) < 1e21 else repr(number)
    if any(token[0] == "[" for token in first.tokens):
        return f"PT{round(number * 86400, 3):.15g}S"
    moment = _moment(number, epoch, 3)
    if number < 1:
        return str(moment.time())
    return str(moment.date() if number.is_integer() else moment)


@lru_cache(maxsize=256)
def _sections(format: str) -> list[_Section]:
    if re.search(r"\[\$-(?:F800|x-sysdate)\]", format, re.I):
        format = _ISO_DATE
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(format[:255]):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    # A section with @ is for text, and a number that has no other is shown plainly.
    return [_section(part) for part in parts[:3] if "@" not in part] or [_section(["General"])]


def _section(written: list[str]) -> _Section:
    tokens: list[str] = []
    condition = None
    names: _Names | None = _ENGLISH
    for token in written:
        code = token.lower()
        if test := _CONDITION.fullmatch(token):
            condition = test[1], float(test[2])
        elif locale := _LOCALE.fullmatch(token):
            tokens.append(f'"{locale[1]}')
            names = _names_in((locale[2] or "en").lower())
        elif _CLOCK.fullmatch(code) or code in (*"0#?.,%/", "general", "e+", "e-"):
            tokens.append(code)
        elif token[0] in '"\\':
            tokens.append('"' + (token[1:-1] if token[0] == '"' else token[1:]))
        elif token[0] not in "[_*":  # A colour, or padding.
            tokens.append(f'"{token}')
    is_clock = any(map(_CLOCK.fullmatch, tokens))
    if is_clock and any(map(_OTHER_CALENDAR.fullmatch, written)):
        raise ValueError("a date in another calendar")
    return _Section(tokens, condition, names, is_clock)


def _names_in(locale: str) -> _Names | None:
    """A locale is a tag, or a hex number that ends with its language."""
    if locale.startswith(("en", "x-sys", "f400")) or locale.endswith("09"):
        return _ENGLISH
    return _INDONESIAN if locale.startswith("id") or locale.endswith("421") else None


def _section_for(number: float, sections: list[_Section]) -> tuple[_Section, bool]:
    """The section that applies, and whether a negative number still needs its sign."""
    if sections[0].condition:
        for section in sections:
            test = section.condition
            if test is None or _COMPARE[test[0]](number, test[1]):
                return section, test is None or test != ("<", 0)
        raise ValueError("no section applies")
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _text(tokens: list[str]) -> str:
    return "".join(token.removeprefix('"') for token in tokens if token != ",")


def _number(value: Decimal, tokens: list[str]) -> str:
    value *= 100 ** tokens.count("%")
    if "general" in tokens:
        plain = f"{value.normalize():f}" if abs(value.adjusted()) < 21 else f"{value:E}"
        return _text([f'"{plain}' if token == "general" else token for token in tokens])
    if not set(tokens) & set(_DIGITS):
        return _text(tokens)
    if "/" in tokens and "?" in tokens:
        return _fraction(value, tokens)
    if mark := next((token for token in tokens if token in ("e+", "e-")), None):
        return _scientific(value, tokens, mark)
    return _decimal(value, tokens)


def _decimal(value: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, after = tokens[:point], tokens[point + 1 :]
    codes = "".join(token if len(token) == 1 else "x" for token in tokens)
    # A comma after the digits divides by a thousand.
    for commas in re.findall(r"(?<=[0#?]),++(?![0#?])", codes):
        value /= 1000 ** len(commas)
    places = sum(token in _DIGITS for token in after)
    rounded = value.quantize(Decimal(1).scaleb(-places), context=_EXACT)
    digits, _, decimals = f"{rounded:f}".partition(".")
    digits = digits.lstrip("0").zfill(whole.count("0"))
    if digits and re.search("[0#?],[0#?]", codes[:point]):
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
        first = next(place for place, token in enumerate(whole) if token in _DIGITS)
        whole = [*whole[:first], "#", *(each for each in whole[first:] if each not in _DIGITS)]
    text = _filled_from_right(whole, digits)
    if point == len(tokens):
        return text
    left = iter(decimals.rstrip("0"))
    ending = [f'"{next(left, token.strip("#?"))}' if token in _DIGITS else token for token in after]
    return f"{text}.{_text(ending)}"


def _filled_from_right(tokens: list[str], digits: str) -> str:
    """Each placeholder takes a digit, and the first takes all that are left."""
    places = [place for place, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return _text(tokens) + digits
    filled = list(tokens)
    for place in reversed(places[1:]):
        filled[place], digits = f'"{digits[-1:]}', digits[:-1]
    filled[places[0]] = f'"{digits}'
    return _text(filled)


def _scientific(value: Decimal, tokens: list[str], mark: str) -> str:
    before, after = tokens[: tokens.index(mark)], tokens[tokens.index(mark) + 1 :]
    whole = before[: before.index(".")] if "." in before else before
    step = max(1, sum(token in _DIGITS for token in whole))
    places = sum(token in _DIGITS for token in before[len(whole) :])
    rounded = Context(prec=step + places, rounding=ROUND_HALF_UP).plus(value)
    power = rounded.adjusted() // step * step if value else 0
    sign = "-" if power < 0 else mark[1].strip("-")
    return f"{_decimal(value.scaleb(-power), before)}E{sign}{_decimal(Decimal(abs(power)), after)}"


def _fraction(value: Decimal, tokens: list[str]) -> str:
    form = re.fullmatch(r"([#0]+ )?[?#0]+/(\?+|[1-9]\d*)", _text(tokens).strip())
    if not form:
        raise ValueError("an unusual fraction")
    whole, part = divmod(Fraction(value), 1) if form[1] else (0, Fraction(value))
    if form[2].isdigit():
        top, bottom = round(part * int(form[2])), int(form[2])
    else:
        top, bottom = part.limit_denominator(10 ** len(form[2]) - 1).as_integer_ratio()
    if form[1] and top in (0, bottom):
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}"


def _moment(number: float, epoch: datetime, places: int) -> datetime:
    # Excel counts a 29 February 1900, which never was.
    leap = epoch.year < 1900 and number < 60
    return epoch + timedelta(days=leap, seconds=round(number * 86400, places))


def _clock(number: float, section: _Section, epoch: datetime) -> str:
    if number < 0:
        raise ValueError("a negative date or time")
    tokens = section.tokens
    places = max(token.count("0") for token in tokens if _CLOCK.fullmatch(token))
    moment, seconds = _moment(number, epoch, places), int(round(number * 86400, places))
    is_day_zero = moment.year < 1900  # Excel shows 0 January 1900, as for an empty cell's copy.
    if is_day_zero and any(token[0] in "dy" for token in tokens):
        raise ValueError("a date before the first day")
    has_halves = "am/pm" in tokens or "a/p" in tokens
    hour = (moment.hour - 1) % 12 + 1 if has_halves else moment.hour
    codes = [place for place, token in enumerate(tokens) if _CLOCK.fullmatch(token)]
    units = ["", *(tokens[place].lstrip("[")[0] for place in codes), ""]
    texts = [token.removeprefix('"') for token in tokens]
    for order, place in enumerate(codes):
        token = tokens[place]
        before, unit, after = units[order : order + 3]
        width = len(token.strip("[]").partition(".")[0])
        if token[0] == "[":
            text = str(seconds // _SECONDS[unit]).zfill(width)
        elif unit == "a":
            text = token.upper().split("/")[moment.hour >= 12]
        elif unit == "y":
            text = f"{moment.year}" if width > 2 else f"{moment:%y}"
        elif unit in "md" and width > 2:
            text = _name(moment, token, section.names)
        else:
            is_minute = before == "h" or after == "s"
            month_or_minute = moment.minute if is_minute else moment.month
            value = {"m": month_or_minute, "d": moment.day, "h": hour, "s": moment.second}[unit]
            text = str(value).zfill(min(width, 2))
        if "." in token:
            text += f".{moment:%f}"[: places + 1]
        texts[place] = text
    return "".join(texts)


def _name(moment: datetime, token: str, names: _Names | None) -> str:
    if names is None:
        raise ValueError("names of months or days in another language")
    if token[0] == "d":
        name = names.days.split()[moment.weekday()]
    else:
        name = names.months.split()[moment.month - 1]
    return {3: name[:3], 5: name[0]}.get(len(token), name)
