"""Questions as statements, which is the only form that an entailment model can decide.

English word order is undone by rule, without a parser. A subject that ends a word early or late does little harm.
"""

import re
from itertools import pairwise


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BE = _listed("is are was were am")
_DO = _listed("do does did")
_HAVE = _listed("has have had")
_AUXILIARIES = _BE | _DO | _HAVE | _listed("can could will would shall should may might must")
_PRONOUNS = _listed("i you he she it we they there anyone anybody anything someone something everything")
_DEMONSTRATIVES = _listed("this that these those")
_DETERMINERS = _DEMONSTRATIVES | _listed("a an the any some all both each every no my your his her its our their")
_LINKS = _listed("of and or")
_PREPOSITIONS = _listed("in on at for from with by under over about above below within before after between")
_PREDICATE = re.compile(
    r"\w{2,}(?:ed|ing|ly|ble|ful|ous|ive|less)|not|never|ever|still|already|also|now|too|very|more|less|be|been|to|able"
    r"|free|safe|ready|old|due|open|late|easy|made|paid|sent|given|taken|done|found|lost|left|sold|built|born|known|met"
    r"|shown|told|held|kept|written|broken|stolen|won|bought|consistent|relevant|enough|than"
)
_AFTER_ADJECTIVE = _listed("with about than for to")
_MODIFIER = re.compile(r"new|old|first|last|next|same|other|main|\w{3,}(?:al|ic|ican|ian|ese|ish)")
_LONGEST_SUBJECT = 20  # Words.
_NEGATED = {"can't": "can", "won't": "will"}

_REQUEST = re.compile(
    r"(?:please )?(?:(?:determine|decide|check|tell(?: me)?|say|judge|assess|evaluate|verify|indicate|state|tentukan"
    r"|periksa) (?:whether|if|that|apakah)|(?:return |answer )?(?:true|yes) if|whether|is it (?:true|the case) that"
    r"|true or false:|(?:apakah|benarkah|apa benar)(?: benar)?|est-ce que?|czy) (?:or not )?",
    re.IGNORECASE,
)
_TAIL = re.compile(
    r"(?:,? (?:or not|atau tidak|yes or no)| ?[(\[]yes ?/ ?no[)\]]|吗|ไหม|หรือไม่|か)?[\s?？.。:]*$", re.IGNORECASE
)
_PARTICLE = re.compile(r"^(?:bisa|boleh|ada|sudah|harus|perlu|dapat)kah |(?:吗|ไหม|หรือไม่)\W*$", re.IGNORECASE)
_WH = re.compile(
    r"(?P<preposition>(?:in|on|at|to|for|from|by|with) )?(?P<word>what|which|who|whom|when|where|why|how many"
    r"|how much|how)(?:'s)? (?P<rest>.+)",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    r"(?:please )?(?:rate|score|grade|classify|identify|determine|assess|evaluate|judge|pick|choose|select|estimate"
    r"|detect|extract) (?P<rest>(?:the|this|how|what|which) .+?)(?: (?:from|on a scale) .*)?",
    re.IGNORECASE,
)
_INDONESIAN_WH = re.compile(
    r"\b(?:(?P<degree>seberapa \w+)|siapa(?:kah)?|berapa(?:kah)?|kapan(?:kah)?|mana(?:kah)?|apa(?:kah)?|bagaimana)\b",
    re.IGNORECASE,
)

_YES_OR_NO = re.compile(
    r"\W*(?:(?P<yes>yes|yeah|yep|true|correct|ya|iya|benar|betul|bisa|boleh|sudah|sí|sim|oui|ja|是的?|はい|ใช่)"
    r"|no|nope|false|tidak(?: bisa| boleh)?|bukan|belum|nggak|não|non|nein|不是|いいえ|ไม่ใช่)\s*"
    r"(?:[,.!;:，。–—]|- |$)",
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"\b(?:no|not|never|nor|without|lacks?|cannot|unavailable|tidak|tak|tanpa|bukan|belum)\b|n['’]t\b", re.IGNORECASE
)
_ANY_AUXILIARY = "|".join(sorted(_AUXILIARIES))
_SUBJECT = rf"(?P<subject>(?:(?!(?:{_ANY_AUXILIARY}|that|says?|who|which) )[\w'-]+ ){{1,4}}?)"
_NEGATIONS = [
    (re.compile(rf"{_SUBJECT}{pattern}", re.IGNORECASE), rf"\g<subject>{replacement}")
    for pattern, replacement in [
        (rf"(?P<verb>(?:{_ANY_AUXILIARY}) )?(?:not(?! only)|never|fails? to|failed to) ", r"\g<verb>"),
        (rf"(?P<verb>(?:{_ANY_AUXILIARY}|contains?) (?:\w+ )?)no(?! longer| more| less) ", r"\g<verb>"),
        (rf"(?:(?:{_ANY_AUXILIARY}) )?(?:free (?:of|from)|avoids?|lacks?|refrains? from|bebas dari) ", "includes "),
        (r"(?:tidak|bukan|belum) ", ""),
    ]
]


def _sentence(*parts: str) -> str:
    text = " ".join(filter(None, parts)).strip()
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "。", "!")) else ".")


def _bare(question: str) -> str:
    text = " ".join(question.replace("’", "'").split()).lstrip("¿")
    return text[:-40] + _TAIL.sub("", text[-40:], count=1)


def _auxiliary(word: str) -> str | None:
    plain = _NEGATED.get(word.lower(), word.lower().removesuffix("n't"))
    return plain if plain in _AUXILIARIES else None


def is_polar(question: str) -> bool:
    """Is it worded to be answered with yes or no?"""
    text = _bare(question)
    return bool(text and (_auxiliary(text.split()[0]) or _REQUEST.match(text) or _PARTICLE.search(question)))


def is_question(text: str) -> bool:
    """Also one that is typed without its mark."""
    return "?" in text or "？" in text or is_polar(text) or bool(_WH.match(text) or _INDONESIAN_WH.search(text))


def affirm(question: str) -> str:
    """What a yes to the question asserts: "Was a refund issued?" gives "A refund was issued."."""
    text = _bare(question)
    if request := _REQUEST.match(text):
        return _sentence(text[request.end() :])
    opening, comma, clause = text.rpartition(", ")
    if comma and not is_polar(text) and is_polar(clause):
        return _sentence(f"{opening},", _uninverted(clause.split()))
    return _sentence(_uninverted(text.split()))


def _uninverted(words: list[str]) -> str:
    auxiliary = _auxiliary(words[0]) if len(words) > 2 else None
    if auxiliary is None:
        return " ".join(words)
    rest = words[1:]
    if auxiliary in _DO and rest[0].lower() not in _PRONOUNS and (rest[0].lower() not in _DETERMINERS or len(rest) > 6):
        return " ".join(rest)  # The subject's end is a guess, and the auxiliary adds little.
    end = _subject_end(rest, auxiliary)
    return " ".join([*rest[:end], auxiliary, *rest[end:]])


def _subject_end(words: list[str], auxiliary: str) -> int:
    lower = [word.lower() for word in words]
    if lower[0] in _PRONOUNS or len(words) == 2:
        return 1
    if lower[0] in _DEMONSTRATIVES and (lower[1] in _DETERMINERS | _PREPOSITIONS or _PREDICATE.fullmatch(lower[1])):
        return 1
    head = 1 if lower[0] in _DETERMINERS else 0
    candidates = [
        place
        for place, (before, _) in enumerate(pairwise(lower[:_LONGEST_SUBJECT]), 1)
        if place > head and before not in _DETERMINERS | _LINKS | _PREPOSITIONS and not before.endswith("'s")
        if not _MODIFIER.fullmatch(before) and "".join(words[:place]).count('"') % 2 == 0
        if lower[place] not in _LINKS and not (words[place][0].isupper() and words[place - 1][0].isupper())
    ]
    if not candidates:
        return len(words) - 1
    if auxiliary not in _BE | _HAVE:  # A bare verb follows, which no ending gives away.
        return next((place for place in candidates if lower[place] in ("be", "have", "not")), candidates[0])
    for place in candidates:
        if lower[place] in _DETERMINERS | _PREPOSITIONS or _PREDICATE.fullmatch(lower[place]):
            # An adjective often stands between the subject and a preposition: "the customer happy with".
            is_after_adjective = lower[place] in _AFTER_ADJECTIVE and place - 1 in candidates
            return place - 1 if is_after_adjective else place
    return candidates[-1]


def declare(question: str, answer: str) -> str | None:
    """The question with the answer in its place ("Who won?", "Ana": "Ana won."), or None if no rule fits."""
    text, answer = _bare(question), answer.strip().rstrip(".")
    if command := _COMMAND.fullmatch(text):
        text = command["rest"]
        if not _WH.fullmatch(text):
            return _sentence(text, "is", answer)
    if wh := _WH.fullmatch(text):
        rest = wh["rest"].split()
        return _declare_english(
            wh["word"].lower(), wh["preposition"], ["is", *rest] if "'s" in text[:7] else rest, answer
        )
    if asked := _INDONESIAN_WH.search(text):
        before, after = text[: asked.start()].strip(), text[asked.end() :].strip()
        if before or after.startswith("yang "):
            return _sentence(before, answer, after)
        return _sentence(after, "" if asked["degree"] else "adalah", answer)
    return None


def _declare_english(word: str, preposition: str | None, rest: list[str], answer: str) -> str:
    place = next((place for place, token in enumerate(rest) if _auxiliary(token)), None)
    is_counted = word in ("how many", "how much")
    if place is None or place > 4:  # "Who wrote it", "Which option fits"
        return _sentence(answer, *(rest[1:] if word in ("what", "which") and rest[1:] and rest[0][-1] != "s" else rest))
    asked, auxiliary, clause = rest[:place], rest[place].lower(), rest[place + 1 :]
    filler = f"{answer} {' '.join(asked)}" if is_counted else answer
    if not clause:
        return _sentence(*asked, auxiliary, answer)
    has_subject = auxiliary in _DO or clause[0].lower() in _DETERMINERS | _PRONOUNS or clause[0][0].isupper()
    if auxiliary in _HAVE and not any(_PREDICATE.fullmatch(token) for token in clause):
        has_subject = False  # "Who has the most titles"
    if not has_subject and (asked or word in ("who", "what")):  # "Which team should handle this"
        return _sentence(filler if is_counted or not asked else f"the {answer} {asked[-1]}", auxiliary, *clause)
    link = {"when": "in", "where": "in", "why": "because"}.get(word, (preposition or "").strip().lower())
    if answer.lower().startswith(tuple(f"{known} " for known in _PREPOSITIONS)):
        link = ""
    last = clause[-1].lower()
    follows_determiner = len(clause) > 1 and clause[-2].lower() in _DETERMINERS
    ends_in_predicate = last in _PREPOSITIONS or (_PREDICATE.fullmatch(last) and not follows_determiner)
    if auxiliary in _BE and not ends_in_predicate and not (link and len(clause) > 3):  # "What is the capital of Peru"
        return _sentence(*clause, auxiliary, link, filler)
    return _sentence(_uninverted([auxiliary, *clause]), link, filler)


def without_negation(statement: str) -> str | None:
    """The opposite of a statement whose main verb is negated, or None for any other statement."""
    for pattern, replacement in _NEGATIONS:
        if found := pattern.match(statement):
            return _sentence(found.expand(replacement) + statement[found.end() :])
    return None


def has_negation(text: str) -> bool:
    return bool(_NEGATION.search(text))


def yes_or_no(reply: str) -> bool | None:
    """Which of the two a reply opens with, if either."""
    found = _YES_OR_NO.match(reply)
    return None if found is None else bool(found["yes"])
