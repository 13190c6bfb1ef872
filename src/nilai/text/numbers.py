"""The numbers in a text, by value, however they are written."""

import re

_SMALL = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "ordinal": "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "id": "nol satu dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas",
}
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for names in _SMALL.values() for value, word in enumerate(names.split())}
_VALUES |= {word: 10 * place for place, word in enumerate(_TENS.split(), 2)}
_VALUES |= {"twice": 2, "dozen": 12, "seratus": 100, "seribu": 1000, "sejuta": 10**6}
_SCALES = {
    "puluh": 10, "hundred": 100, "ratus": 100, "thousand": 1e3, "ribu": 1e3, "rb": 1e3, "k": 1e3, "million": 1e6,
    "juta": 1e6, "jt": 1e6, "m": 1e6, "billion": 1e9, "bn": 1e9, "miliar": 1e9, "trillion": 1e12, "triliun": 1e12,
}  # fmt: skip
_DIGITS = r"\d{1,18}(?:[.,]\d{1,18}){0,6}"
_WORDS = "|".join(_VALUES)
_NUMBER = re.compile(
    rf"(?:(?P<digits>{_DIGITS})|\b(?P<word>{_WORDS})\b(?P<teen> belas)?)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)?(?(word)(?:[ -](?P<unit>{_WORDS})\b)?)"
    r"(?P<afternoon>(?::\d\d)? ?(?:p\.?m\b|sore|malam))?",
    re.IGNORECASE,
)
_UNIT_NAMES = """
    sec second detik, min minute menit, h hr hour jam, day hari, week minggu pekan, month bulan, yr year tahun,
    mm millimetre millimeter, cm centimetre centimeter sentimeter, metre meter, km kilometre kilometer, inch inche,
    ft foot feet, mi mile mil, km/h kph km/jam, mph, mg milligram miligram, mcg microgram, g gram, kg kilogram kilo,
    lb pound, oz ounce, ton tonne, ml millilitre milliliter, l litre liter, gallon galon, kb kilobyte, mb megabyte,
    gb gigabyte, tb terabyte, °c celsiu, °f fahrenheit, % percent persen, dollar dolar usd, euro eur, rupiah idr,
    thousand ribu, million juta, billion bn miliar, trillion triliun
"""
_UNIT_OF = {name: names.split()[0] for names in _UNIT_NAMES.split(",") for name in names.split()}
_QUANTITY = re.compile(
    rf"(?P<number>{_DIGITS}|\b(?:{_WORDS})\b)(?=[ -]?(?:business |working |degrees )?(?P<unit>%|°?[a-z]+(?:/h|/jam)?))",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


def numbers(text: str, *, spelt: bool = True) -> list[frozenset[float]]:
    """For each number, the values that it may have: "1.500" is 1.5 or 1500, and "5 pm" is 5 or 17.

    Without `spelt`, "one" and "second" are left out, since they are often no quantities.
    """
    found = []
    for match in _NUMBER.finditer(text):
        if word := match["word"]:
            values = {_VALUES.get(word.lower(), 0) + (10.0 if match["teen"] else 0.0)}
            if not spelt and (word.lower() in _SMALL["ordinal"] or values <= {1}):
                continue
        else:
            values = _readings(match["digits"])
        if scale := _SCALES.get((match["scale"] or "").lower()):
            values |= {round(value * scale, 6) for value in values}
        if match["unit"]:
            values = {max(values) + _VALUES.get(match["unit"].lower(), 0)}
        if match["afternoon"]:
            values |= {value + 12 for value in values if value < 12}
        found.append(frozenset(values))
    return found


def _readings(digits: str) -> set[float]:
    parts = re.split("[.,]", digits)
    readings = {float(".".join(parts))} if len(parts) <= 2 else set()
    if grouped := _GROUPED.fullmatch(digits):
        readings.add(float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    return readings or set(map(float, parts))  # A date or a version.


def unmatched_numbers(text: str, source: str | frozenset[float]) -> int:
    """How many of the text's numbers the source lacks."""
    known = all_values(source) if isinstance(source, str) else source
    return sum(values.isdisjoint(known) for values in numbers(text, spelt=False))


def all_values(text: str) -> frozenset[float]:
    return frozenset().union(*numbers(text))


def changed_units(text: str, source: str) -> int:
    """How many of the text's quantities the source has only in another unit, as 30 weeks for 30 days."""
    known = _quantities(source)
    changed = 0
    for values, unit in _quantities(text):
        units = {other for same, other in known if not same.isdisjoint(values)}
        changed += bool(units) and unit not in units
    return changed


def _quantities(text: str) -> list[tuple[frozenset[float], str]]:
    found = [(match, _UNIT_OF.get(match["unit"].lower().removesuffix("s"))) for match in _QUANTITY.finditer(text)]
    return [(values, unit) for match, unit in found if unit for values in numbers(match["number"])]
