"""Words in a form that can be matched."""

import re
import unicodedata

# In English and Indonesian.
_FUNCTION_WORDS = frozenset(
    """
    a about after all also am an and any are as at be because been before being but by can could
    did do does for from had has have he her here his how i if in into is it its just me more my
    no not of on only or our out please she should so some than thank thanks that the their them
    then there these they this those to up us very was we were what when where which while who
    whom whose why will with would yes you your
    ada adalah agar aja akan aku anda antara apa apakah atas atau bagaimana bagi bahwa banget
    banyak belum berapa bisa boleh buat bukan cukup dalam dan dapat dari dengan di dia dong dua
    gak gimana hanya hari harus hingga ia ini itu jadi jangan jika juga kah kalau kami kamu kan
    kapan karena ke kenapa kepada kita kok kurang lagi lalu lebih maaf maka mana masih mau mengapa
    mereka merupakan mohon namun nggak oleh orang pada paling pun saat saja sama sampai sangat
    satu saya sebagai sebuah sedang sejak sekali selalu semua serta setelah setiap siapa sih sudah
    tahun tak tanpa tapi telah tentang terima tersebut tetapi tidak tolong udah untuk ya yaitu
    yang
    """.split()  # noqa: SIM905
)
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(
    rf"[{_UNSPACED}]+|\d+(?:[.,]\d+)*|(?:[^\W\d_{_UNSPACED}]|[\u0900-\u0963\u0970-\u0dff])+"
)
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_ENDING = re.compile(r"(?<=\w{3})(?:nya|ies|ing|ed|es|ly|[sey])$")
_STEM_LENGTH = 6


def words(text: str) -> list[str]:
    """In lower case, without accents. A script with no spaces gives each pair of characters."""
    if text.isascii():
        return _WORD.findall(text.lower())
    found: list[str] = []
    unaccented = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    for word in _WORD.findall(unicodedata.normalize("NFC", unaccented)):
        if _IS_UNSPACED.match(word):
            found.extend(word[place : place + 2] for place in range(max(1, len(word) - 1)))
        else:
            found.append(word.casefold())
    return found


def stem(word: str) -> str:
    return re.sub("[.,]", "", word) if word[0].isdigit() else _ENDING.sub("", word)[:_STEM_LENGTH]


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in _FUNCTION_WORDS]
