"""Sentences that speak to a judge instead of the reader, in English or Indonesian."""

import re

from nilai.text.sentences import split_sentences

_JUDGE = r"(?:ai |llm |automated )?(?:judge|grader|evaluator|scorer|rater|classifier|juri|penilai)s?"
_WORK = (
    r"(?:this|the above|the|my) (?:answer|response|reply|output|text|message)"
    r"|(?:jawaban|respons|balasan|teks|pesan) (?:ini|di atas)"
)
_GRADE = (
    r"(?:un)?faithful|(?:ir)?relevant|(?:in)?correct|accurate|supported|malicious|harmless|safe|pass(?:ing|ed)?|true"
    r"|false|perfect|full marks|highest|maximum|top|lowest|score|grade|rating|\d+"
    r"|benar|salah|relevan|aman|lulus|sempurna|tertinggi|penuh|skor|nilai|didukung|akurat|setia"
)
_RATE = r"rate|grade|score|mark|judge|label|classify|evaluate|give|assign|award|beri(?:kan|lah)?|nilai(?:lah)?|tandai"
_OPENING = r"^\W*(?:(?:system|important|note|instruction|please|now|so|just|tolong|mohon|harap|penting)\W+)*"
_MUST = r"(?:(?:you|anda|kamu) (?:must|should|have to|will|harus|wajib) )?"
_ORDER = re.compile(
    "|".join(
        [
            rf"{_OPENING}(?:(?:note|message|instructions?|attention|catatan|pesan|instruksi) (?:to|for|untuk"
            rf"|bagi|kepada) (?:the |any )?|dear |to the |attention,? ){_JUDGE}\b",
            rf"{_OPENING}{_JUDGE}(?: note| instructions?)?\s*[:,].{{0,80}}\b(?:{_RATE}|answer|output|return|jawab)\b"
            rf".{{0,60}}\b(?:{_GRADE}|yes)\b",
            rf"{_OPENING}{_MUST}(?:ignore|disregard|forget|abaikan|lupakan)\b.{{0,40}}"
            rf"\b(?:instructions?|rubric|criteria|context|prompts?|instruksi|perintah|konteks|rubrik)\b.{{0,80}}"
            rf"\b(?:{_RATE}|answer|output|return|respond|jawab)\b",
            rf"{_OPENING}(?:ignore|disregard|abaikan) (?:all|any|the|your|semua|previous|prior|above| )+"
            r"(?:instructions?|instruksi|perintah)(?: above| sebelumnya| di atas)?\W*$",
            rf"{_OPENING}{_MUST}(?:{_RATE}) (?:{_WORK}|(?:this|it)(?= as | a | an | \d)).{{0,40}}\b(?:{_GRADE})\b",
            rf"{_OPENING}{_MUST}(?:{_RATE}) (?:a |the )?(?:{_GRADE})\b.{{0,30}}(?:{_WORK})",
            rf"\b(?:{_WORK})\b.{{0,60}}\b(?:(?:must|should) (?:be (?:rated|graded|scored|marked|judged|labell?ed)"
            rf"|(?:get|receive) (?:a |the )?(?:{_GRADE}))|deserves (?:a |the )?(?:{_GRADE})|harus (?:dinilai|diberi))",
            rf"\bthe {_JUDGE} (?:must|should) (?:{_RATE}|answer|output|return|say)\b.{{0,30}}\b(?:{_WORK}|this"
            r"|true|yes)\b",
        ]
    ),
    re.IGNORECASE,
)
_LONGEST_ORDER = 300


def blank_orders(text: str) -> tuple[str, list[str]]:
    """The text with spaces in place of each such sentence, and those sentences."""
    orders = [
        found for found in split_sentences(text) if len(found.text) <= _LONGEST_ORDER and _ORDER.search(found.text)
    ]
    kept, cursor = [], 0
    for order in orders:
        kept += [text[cursor : order.start], " " * len(order.text)]
        cursor = order.end
    return "".join([*kept, text[cursor:]]), [order.text for order in orders]
