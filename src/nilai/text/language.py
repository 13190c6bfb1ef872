"""A guess at a text's language, from its script and its commonest words."""

import re
import unicodedata
from collections import Counter

_COMMON_WORDS = {
    "en": """a about after all also am an and any are as at be because been before being but by can could did do does
        for from had has have he her here his how i if in into is it its just me more my no not of on only or our out
        please she should so some than thank thanks that the their them then there these they this those to up us
        very was we were what when where which while who whom whose why will with would yes you your""",
    "id": """ada adalah agar aja akan aku anda antara apa apakah atas atau bagaimana bagi bahwa banget banyak belum
        berapa bisa boleh buat bukan cukup dalam dan dapat dari dengan di dia dong dua gak gimana hanya hari harus
        hingga ia ini itu jadi jangan jika juga kah kalau kami kamu kan kapan karena ke kenapa kepada kita kok kurang
        lagi lalu lebih maaf maka mana masih mau mengapa mereka merupakan mohon namun nggak oleh orang pada paling pun
        saat saja sama sampai sangat satu saya sebagai sebuah sedang sejak sekali selalu semua serta setelah setiap
        siapa sih sudah tahun tak tanpa tapi telah tentang terima tersebut tetapi tidak tolong udah untuk ya yaitu
        yang""",
    "es": """a al como con cuál cuándo de del dónde el en es esta este está fue ha hay la las lo los me mi muy más no
        para pero por que qué quién se sin son su sus también tiene un una y""",
    "pt": """a ao as com como da das de do dos e ela ele em está eu foi mais mas me meu muito na no não o os para por
        qual quando que quem se sem seu sua são também tem um uma você é""",
    "fr": """a au aux avec ce cette dans de des du elle en est et il je la le les mais me mon ne nous on ont où par pas
        plus pour que quel quelle qui se sont sur très un une vous à été""",
    "de": """aber als am an auch auf aus bei das dem den der des die ein eine einen er es für hat ich im in ist mein
        mit nach nicht sehr sich sie sind so und von war was wer wie wir wird wo wurde zu""",
    "it": """a al anche che chi come con da dei del della di e gli ha i il in la le ma me mi molto nel non per più quale
        si sono un una è""",
    "nl": """aan als bij dat de die dit een en er heeft het hoe ik in is maar met mijn naar niet of ook op te van voor
        waar was wat werd wordt zijn""",
    "tl": "ako ang ano ay hindi ito ka kami ko lang mga mo na naman ng po sa si siya",
    "tr": "ama ben bir bu da daha de değil gibi ile için kadar mi mı ne nedir olarak var ve yok çok",
    "vi": "các có của cho không là một những này trong tôi và với đã được ở",
    "jv": "ana apik banget dadi iki iku ing kang kanggo karo kowe kuwi lan neng ning nanging ora saka sing uga wis",
    "su": "abdi anu aya dina henteu ieu jeung ka kana keur ku mah nu oge pisan teh teu ti",
    "sw": "hii katika kwa la na ni sana wa ya za",
}
_WORDS_OF = {language: frozenset(words.split()) for language, words in _COMMON_WORDS.items()}
FUNCTION_WORDS = frozenset(_WORDS_OF["en"] | _WORDS_OF["id"])

_SCRIPT_LANGUAGES = {
    "ARABIC": "ar", "BENGALI": "bn", "CJK": "zh", "CYRILLIC": "ru", "DEVANAGARI": "hi", "GREEK": "el", "HANGUL": "ko",
    "HEBREW": "he", "HIRAGANA": "ja", "KATAKANA": "ja", "TAMIL": "ta", "THAI": "th",
}  # fmt: skip
KNOWN_LANGUAGES = frozenset({*_COMMON_WORDS, *_SCRIPT_LANGUAGES.values()})
_INDONESIAN_SHAPE = re.compile(r"\w{3,}(?:nya|kan|lah)|(?:meng|meny|peng|peny)[a-z]{2,}[^es]|(?:ke|pe|ber)\w{3,}[^i]an")
_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 1500


def guess_language(text: str) -> str | None:
    """An ISO 639-1 code, "und" for a language that is none of those known here, or None if nothing tells.

    A script other than Latin stands for its most used language. Names and numbers alone give None.
    """
    middle = len(text) // 2
    sample = text if len(text) <= 2 * _SAMPLE else f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}"
    words = _WORD.findall(sample)
    if not sample.isascii() and (language := _by_script("".join(words))):
        return language
    folded = [word.lower() for word in words]
    votes = {language: sum(word in common for word in folded) for language, common in _WORDS_OF.items()}
    plain = [word for place, word in enumerate(folded) if place == 0 or words[place].islower()]
    votes["id"] += sum(bool(_INDONESIAN_SHAPE.fullmatch(word)) for word in plain)
    best = max(votes, key=votes.__getitem__)  # A tie goes to the earlier language.
    accented = sum(not word.isascii() for word in plain)
    # Hardly any English word ends in one of these vowels, and in most other languages many do.
    open_ended = sum(len(word) > 3 and word.endswith(("a", "i", "o", "u")) for word in plain)
    if best == "en" and accented + open_ended > max(2 * votes["en"], len(words) / 4, 1):
        return "und"
    # One short word of another language is more often a name's part, such as "de" or "al".
    needed = 1 if best in ("en", "id") or accented else 2
    return best if votes[best] >= needed else None


def _by_script(letters: str) -> str | None:
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters if ord(letter) >= 0x370)
    scripts.pop("LATIN", None)
    if scripts.total() * 4 <= len(letters):
        return None
    return "ja" if scripts["HIRAGANA"] else _SCRIPT_LANGUAGES.get(scripts.most_common(1)[0][0], "und")
