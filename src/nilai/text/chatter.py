"""The parts of an answer that assert nothing about the world: courtesies, refusals and pointers to sources.

The patterns are for English and Indonesian, with the commonest refusals of a few other languages.
"""

import re

_SOURCE = (
    r"(?:(?:the|this|these|your) )?"
    r"(?:(?:given|provided|available|above|retrieved|structured|json|news|three|first|second|third) )*"
    r"(?:passages?|contexts?|documents?|articles?|texts?|sources?|information|data|excerpts?|konteks|dokumen|informasi"
    r"|teks|sumber|artikel)(?: \d+(?:(?:,| and|, and| &) \d+)*)?"
    r"(?: (?:provided|given|above|available|yang (?:diberikan|tersedia|ada)|di atas|tersebut|ini))?"
    r"(?: in (?:the )?(?:given |provided )?(?:passages?|context|json format))?"
)
_ATTRIBUTION = (
    rf"(?:based on|according to|from|as (?:stated|mentioned|described|noted) in|in|berdasarkan|menurut) {_SOURCE}"
    r"\s*[,:]\s*"
    rf"|as {_SOURCE} \w+s, "
    rf"|{_SOURCE} (?:also |\w+ly )?(?:states?|says?|mentions?|notes?|reports?|explains?|suggests?|indicates?|provides?"
    r"|concludes?|emphasi[sz]es?|adds?|menyebutkan|menyatakan|menjelaskan) (?:that|bahwa) "
)
_OPENERS = re.compile(
    r"(?:(?:hi|hello|hey|sure|certainly|of course|absolutely|okay|ok|well|sorry|i'm sorry|i am sorry|i apologi[sz]e"
    r"|unfortunately|however|additionally|also|moreover|furthermore|therefore|thus|so|overall|finally|lastly"
    r"|first(?:ly)?"
    r"|second(?:ly)?|next|then|in addition|in summary|in conclusion|in short|note|answer|summary|as an ai(?: \w+){0,2}"
    r"|halo|hai|tentu(?: saja)?|baik(?:lah)?|(?:mohon )?maaf|sayangnya|namun|selain itu|jadi|jawaban|thanks|thank you"
    r"|terima kasih|(?:great|good) question|lo siento|désolé|desculpe|抱歉|对不起)(?: there| kak| pak"
    r"| bu)?\s*[,:!，]\s*(?:but |tetapi |tapi )?"
    rf"|{_ATTRIBUTION}"
    r"|(?:please note|it is (?:important to note|worth noting)|it's (?:important to note|worth noting)|note) that )+",
    re.IGNORECASE,
)
_CITATION = re.compile(
    r"\s?(?:\[\^?\d+(?:[,–-]\s?\d+)*\]|[(\[](?:source|sumber|ref|reference)s?: [^)\]]{1,80}[)\]]"
    rf"|[(\[](?:see |from |lihat |(?:as )?\w+ed in |according to )?{_SOURCE}[)\]]"
    rf"|(?<=\w),? (?:as (?:\w+ed) in|according to) {_SOURCE}(?=[.,)]))|(?<=: )(?:{_ATTRIBUTION})",
    re.IGNORECASE,
)
_NOT = r"(?:\s?n[o']t|not)"
_REFUSAL = re.compile(
    rf"(?:i|we)(?: really| simply| honestly)? (?:do{_NOT} (?:know|have (?:\w+ ){{0,3}}(?:information|access"
    r"|data|details"
    rf"|answer|context|knowledge))|(?:can|ca|could|wo|will|did|must){_NOT} (?:\w+ly )?(?:find|answer|say|tell"
    r"|help|assist"
    r"|provide|determine|confirm|share|give|comply|fulfil|do that|support|verify|locate)|have no (?:idea|information)"
    r"|found no|must decline|refuse)"
    r"|i(?:'m| am| was) (?:afraid i |not (?:sure|certain|able|aware|going to)|unable)"
    r"|(?:without [\w ]{1,40}, )?(?:it is )?unable to (?:answer|\w+ a)"
    rf"|(?:no idea|not sure|unknown|n/a|no answer|do{_NOT} know|tidak (?:tahu|diketahui))\W*$"
    rf"|(?:none of )?{_SOURCE} (?:do(?:es)?{_NOT}|did{_NOT}|tidak) (?:\w+ly )?(?:say|mention|provide|contain"
    r"|specify|state"
    r"|include|give|offer|cover|address|answer|menyebut|memuat|berisi|menjelaskan|memberikan|mencantumkan"
    r"|tersedia|ditemukan)"
    r"|(?:there is|there's) (?:no|not enough|insufficient) (?:\w+ )?(?:information|mention)"
    r"|(?:no|not enough|insufficient) (?:\w+ )?information|it is (?:not possible|impossible) to (?:answer"
    r"|determine|say)"
    rf"|.{{0,160}}\b(?:is|are){_NOT} (?:\w+ly )?(?:mentioned|specified|provided|stated|covered|found"
    rf"|available) in {_SOURCE}"
    r"|(?:saya|kami|aku) (?:tidak|tak|belum|kurang|nggak|gak) (?:tahu|tau|yakin|mengetahui|menemukan|(?:bisa"
    r"|dapat|akan) (?:menjawab|membantu|menemukan|memberikan|memastikan)|(?:punya|memiliki) (?:cukup )?"
    r"(?:informasi|jawaban|data))"
    r"|tidak (?:ada|ditemukan) (?:informasi|jawaban)|(?:informasi|jawaban)\w*.{0,50} tidak (?:tersedia"
    r"|ditemukan|disebutkan)"
    r"|no lo sé|no sé\b|je ne sais pas|ich weiß (?:es )?nicht|não sei|我不知道|我无法|わかりません"
    r"|分かりません|ไม่ทราบ|ฉันไม่รู้",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"(?:hi|hello|hey|halo|hai|sure|certainly|of course|okay|ok|sorry|maaf|tentu(?: saja)?|baik|goodbye|bye"
    r"|cheers|enjoy"
    r"|good (?:morning|afternoon|evening|luck)|selamat \w+|(?:best|kind) regards|salam(?: hangat)?"
    r"|you're welcome|sama-sama"
    r"|i(?:'m| am) sorry|i apologi[sz]e|mohon maaf|hola|bonjour|你好|您好|谢谢|สวัสดี\S*|(?:that's a "
    r"|what a )?(?:great|good) question)(?: there| \w+)?\W*$"
    r"|(?:thanks(?! to)|thank you|terima kasih|(?:i )?hope (?:this|that|it|you)|semoga|have a (?:nice|great"
    r"|good|wonderful)"
    r"|(?:please )?(?:let (?:me|us) know|feel free|do(?:n't| not) hesitate)|jangan ragu|silakan (?:tanya|beri tahu)"
    r"|(?:i(?:'d|'m| am| would| will|'ll)(?: be)? )?(?:happy|glad) to (?:help|assist)|i can (?:help|assist)"
    r"|(?:i(?:'m| am) )?sorry (?:for|to hear)|i apologi[sz]e for|dengan senang hati|senang (?:bisa|dapat) membantu"
    r"|if you (?:have|need) (?:any )?(?:other|more|further)? ?(?:questions|help|assistance)|jika ada pertanyaan"
    r")(?:[^\d,;]|, (?:please|feel|just|let|silakan|jangan))*$",
    re.IGNORECASE,
)
_TURN = re.compile(
    r"(?:[,;]? (?:but(?! rather)|however|though|although|tetapi|tapi|namun|pero|mais|aber),?|;) ", re.IGNORECASE
)
_LEADING_QUESTION = re.compile(r"(?:did you know(?: that)?|tahukah (?:anda|kamu)(?: bahwa)?),? ", re.IGNORECASE)
_MARKUP = re.compile(r"^(?:[\s>]*(?:[-*+•–]\s+|•|#+\s+|(?:step |langkah )?\d{1,3}[.):]\s+))+|\*\*|__|`+", re.IGNORECASE)
_LINK = re.compile(r"\[([^\]\[]{1,200})\]\([^)\s]{1,500}\)")


def _bare(sentence: str) -> str:
    text = " ".join(_CITATION.sub("", _LINK.sub(r"\1", _MARKUP.sub("", sentence))).replace("’", "'").split())
    return text[opener.end() :] if (opener := _OPENERS.match(text)) else text


def is_refusal(sentence: str) -> bool:
    """Does it decline to answer, or say that the answer is not known?"""
    return bool(_REFUSAL.match(_bare(sentence)))


def substance(sentence: str) -> str:
    """What the sentence asserts, without markup or chatter. It is empty if it asserts nothing."""
    text = _bare(sentence)
    if _REFUSAL.match(text) or _COURTESY.match(text):
        turn = _TURN.search(text)  # "I don't know, but it may be Bob" does make a claim.
        return substance(text[turn.end() :]) if turn and len(text) < 1000 else ""
    if leading := _LEADING_QUESTION.match(text):
        return text[leading.end() :].rstrip("?")
    return "" if text.endswith(("?", "？")) or not any(map(str.isalnum, text)) else text
