"""What counts as a credential: by its shape, or by its name together with its value.

A name alone says little, since "key", "token" and "cookie" are ordinary words in an app's data.
"""

import os
import re
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal
from urllib.parse import unquote

import re2

MASK = "[masked]"

_Kind = Literal["password", "certain", "likely", "unsure"]

_PASSWORDS = ("password", "passwd", "passphrase", "pwd", "pass", "sandi")
_OTHER_ENDINGS = (
    *("key", "token", "secret", "authorization", "auth", "cookie", "credential"),
    *("signature", "sig", "jwt", "bearer"),
)
_ENDING = "|".join(_PASSWORDS + _OTHER_ENDINGS)
_CERTAIN = re.compile(
    r"(?:api|access|private|secret|subscription)keys?$|(?:client|api|app|jwt|webhook)secret$"
    r"|(?:access|refresh|auth|id|session|api|bearer)token$"
)
# Before the ending, these make it a name for ordinary data: has_password, sort_key, page_token.
_ORDINARY = frozenset(
    """
    has is needs requires use show forgot reset change lupa boarding first second
    sort order group primary foreign partition range hash row cache idempotency object s3 file
    storage public publishable issue project answer lookup unique index field column message
    doc document label product item category
    page next continuation eos bos pad unk sep cls mask stop max min num function method type email
    """.split()  # noqa: SIM905
)
_WORD_OF_NAME = re.compile(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z\d]+")
_PLACEHOLDER = re.compile(
    r"(?i)|<.*>|\[.*\]|\$?\{.*\}|%s|%\w+%|\$[A-Z_]+|\$\d|[*x.•_?-]+|your[\w -]*"
    rf"|(?:my)?(?:{_ENDING})|none|null|true|false|required|missing|invalid|expired|string"
)
_SCHEME = re.compile(r"(?i)^(?:bearer|basic|token|apikey) +")
_SELF_DECLARED = re.compile(r"(?i)secret|rahasia|passw|token")
_MESSAGE = re.compile(r"(?i)password|sandi|required|characters|wajib diisi|karakter")
_JOINED_WORDS = re.compile(r"(?:[A-Z]?[a-z]{3,12}[_-]){2,}\d{1,4}")
_RANDOM = re.compile(r"[A-Za-z]{21}|=|(?:[a-z][A-Z].{0,3}){3}")

# In a command line, or in the list of arguments that a failed subprocess prints.
_GAP = r"(?:', '| ['\"]?)"
_ARGUMENT = r"((?<=')[^'\n]{1,200}(?=')|(?<=\")[^\"\n]{1,200}(?=\")|[^\s'\"`]{1,200})"
_ATTACHED = rf"(?:['\"](?![,\]\s]))?{_ARGUMENT}"
_MONGO = "mongo(?:sh|dump|restore|import|export)"
_NO_WORD = r"(?=[^\s'\"]{0,200}\d)([^\s'\"]{6,200})"
_OPTIONS = r"\b[^|;&\n]{0,300}?[ '\"]"  # Those of the same command, before the one that counts.
# Each has some text, in lower case, without which it cannot match. Group 1 is the secret.
_SHAPES = [
    (("://",), r"://[^\s/:@\"']{0,100}:(?!\d+[?#,;])([^\s/\"<>]{1,200})@"),
    # A generated password may hold a slash. In a web address, that would start the path.
    (("://",), r"(?<!http)(?<!https)://[\w.-]{0,100}:(?!\d+[/?#,;])([\w+/=-]{1,200})@"),
    (("://",), r"://(?=[\w-]{0,200}\d)([\w-]{20,200})@"),  # A token in the place of a user.
    (("@tcp(", "@unix("), r"\w:([^\s:\"']{1,200})@(?:tcp|unix)\("),  # MySQL, as Go writes it.
    (("sk-", "xai-"), r"\b((?:sk|xai)-(?=[\w-]{0,200}[A-Za-z\d]{16})[\w-]{20,})"),
    (("k_live_", "k_test_", "gsk_", "hf_"), r"\b((?:[sr]k_(?:live|test)|gsk|hf)_[A-Za-z\d]{20,})"),
    (("ghp_", "gho_", "ghs_", "github_pat_"), r"\b((?:gh[pos]|github_pat)_\w{30,})"),
    (("glpat-", "xox", "mid-server-"), r"\b((?:glpat|xox[abprs]|Mid-server)-[\w-]{16,})"),
    (("npm_", "whsec_"), r"\b((?:npm|whsec)_[A-Za-z\d]{24,})"),
    (("sg.",), r"\b(SG\.[\w-]{22}\.[\w-]{43})"),
    (("xnd_",), r"\b(xnd_(?:production|development)_\w{20,})"),
    (("aiza", "ya29."), r"\b(AIza[\w-]{35}|ya29\.[\w.-]{30,})"),
    (("akia", "asia"), r"\b((?:AKIA|ASIA(?=[A-Z]{0,15}\d))[A-Z\d]{16})\b"),
    ((".eyj",), r"(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*)"),
    (("private key-",), r"PRIVATE KEY-----\s*((?:[\w\s+/=\\:,]|-(?!-))+)"),
    (("hooks.slack.com/",), r"hooks\.slack\.com/services/\w+/\w+/(\w{16,})"),
    (("/api/webhooks/",), r"/api/webhooks/\d{15,}/([\w-]{30,})"),
    ((":aa",), r"\d{8}:(AA[\w-]{30,})"),  # A Telegram bot.
    (("jdbc:oracle:",), r"jdbc:oracle:\w+:\w+/([^\s@]{1,200})@"),
    (("password>",), r"<(?:\w{1,20}:)?[Pp]assword>([^<\s]{1,200})</"),
    (("-u ", "-u'", "--user"), rf"\bcurl\b.{{0,300}}?-(?:u|-user){_GAP}[\w.@-]+:{_ARGUMENT}"),
    (("--token", "--password", "--api-key"), rf"--(?:token|password|api-key){_GAP}{_NO_WORD}"),
    (("api key",), r"(?i)api key(?: provided)?:\*{0,2} `?(?=[\w-]{0,200}\d)([\w-]{16,})"),
    (
        ("identified by '", "with password '"),
        r"(?i)(?:identified by|with password) '([^']{1,200})'",
    ),
    (("--password=", "pgpassword=", "mysql_pwd="), rf"(?:--password|PGPASSWORD|_PWD)={_ATTACHED}"),
    # After a space, MySQL takes the next word for a database. Docker's -p names ports.
    (("mysql", "mariadb"), rf"\b(?:mysql|mariadb)[a-z]*{_OPTIONS}-p(?!ort\b|\d+:\d){_ATTACHED}"),
    (("sshpass",), rf"\bsshpass{_GAP}-p{_GAP}?{_ARGUMENT}"),
    (("redis-cli",), rf"\bredis-cli{_OPTIONS}-a{_GAP}{_ARGUMENT}"),
    (("sqlcmd",), rf"\bsqlcmd{_OPTIONS}-P{_GAP}{_ARGUMENT}"),
    (("docker", "mongo"), rf"\b(?:docker{_GAP}login|{_MONGO}){_OPTIONS}-p{_GAP}{_ARGUMENT}"),
    (("cookie:",), r"\b[Cc]ookie: ?([\w.-]{1,100}=[^\r\n\"']+)"),
    (("bearer ",), r"\b[Bb]earer (?=[\w.~+/=-]{0,200}\d)([\w~+/=-][\w.~+/=-]{10,}[\w=])"),
]
_BASIC = re.compile(r"\bBasic ([A-Za-z\d+/]{8,400}={0,2})")
# A name and a value inside text: a query, a header, a printed dict or a connection string.
_SIGN_OF_VALUE = r"""\\*["']?(?: {0,20}=| {0,20}:=|:|, ?b?\\*["'])"""
_NAME_END = re.compile(rf"(?i)(?:{_ENDING})s?(?={_SIGN_OF_VALUE})")
_NAME = re.compile(r"[\w-]*$")
_BARE = r"""[^\s"'&;,<>(){}\[\]\\]"""
_REST = re.compile(f"{_BARE}*")
# The start of a bare value is enough to judge it by.
_VALUE = re.compile(
    rf"""\\?["']?[ ]{{0,20}}(?P<mark>=>|:=|:\*\*[ ]|[=:,])[ \t]{{0,20}}+(?:
        b?\\?(?P<quote>["'])(?P<quoted>(?:\\.|[^\n\\]){{0,4000}}?)\\?(?P=quote)
      | (?P<bare>(?:(?i:bearer|basic|token)[ ])?{_BARE}{{1,200}}+)(?![(\[])
    )""",
    re.VERBOSE,
)
# A first look, which most values fail. RE2 reads a long text once, however many words it seeks.
_NAMED = rf"(?i)(?:{_ENDING})s?{_SIGN_OF_VALUE}"
_SIGNS = [re.escape(sign) for signs, _ in _SHAPES for sign in signs]
_ANY_NAME = re2.compile(_NAMED.encode())
_ANY_SIGN = re2.compile("|".join([_NAMED, "Basic ", *_SIGNS]).encode())


def may_hold_credential(encoded: bytes) -> bool:
    return _ANY_SIGN.search(encoded) is not None


@lru_cache(maxsize=4096)
def _kind_of(name: str) -> _Kind | None:
    words = [word.lower() for word in _WORD_OF_NAME.findall(name[-100:])]
    if not words or not name[-1].isalpha():
        return None
    last = words[-1] if words[-1] == "pass" else words[-1].removesuffix("s")
    if _CERTAIN.search("".join(words)):
        return None if words[0] in ("has", "is") else "certain"
    if _ORDINARY.intersection(words[-2:-1]):
        return None
    if last.endswith(("password", "passwd", "passphrase")) or words[-2:] == ["kata", "sandi"]:
        return "password"
    if words in (["key"], ["keys"], ["pass"], ["sig"], ["tokens"]):
        return "unsure"
    return "likely" if last in _PASSWORDS + _OTHER_ENDINGS else None


def names_credential(name: str) -> bool:
    """Among a call's context and headers, such a name is enough."""
    return _kind_of(name) is not None and not name.lower().endswith("tokens")


def is_credential(name: str, value: Any) -> bool:
    """Whether a field of an app's own data holds a credential."""
    kind = _kind_of(name)
    if kind == "password" and type(value) is int:
        return value > 999
    if kind in (None, "unsure") or not isinstance(value, str) or _is_placeholder(value):
        return False
    if kind == "password":  # A sentence that has the word in it is a message about a password.
        is_link = value.startswith(("http://", "https://"))
        return not is_link and not (" " in value and _MESSAGE.search(value))
    if kind == "certain":
        return " " not in without_scheme(value)
    is_plain = name.lower() in ("cookie", "signature") and _JOINED_WORDS.fullmatch(value)
    return not is_plain and _looks_secret(value)


def _is_placeholder(value: str) -> bool:
    if MASK in value:
        return True
    return len(value) < 100 and bool(_PLACEHOLDER.fullmatch(without_scheme(value)))


def without_scheme(value: str) -> str:
    return _SCHEME.sub("", value)


def _looks_secret(value: str) -> bool:
    """One piece of text that is neither a word, nor some words joined, nor a number or a path."""
    bare = without_scheme(value).replace("; ", ";")
    if len(bare) < 7 or len(bare.split()) > 1 or not bare.isascii() or "://" in bare:
        return False
    if re.fullmatch(r"[~.]?/.*\.\w{2,4}", bare):
        return False
    if bare != value or _RANDOM.search(bare):
        return True
    if bare.isalpha() and len(bare) < 14:
        return False
    return bool(_SELF_DECLARED.search(bare)) or (len(bare) >= 10 and _mixes_digits(bare))


def _mixes_digits(text: str) -> bool:
    return any(map(str.isdigit, text)) and any(map(str.isalpha, text))


def is_distinctive(secret: str) -> bool:
    """Whether it can be hidden wherever it stands. A short word, such as "postgres", cannot."""
    if _is_placeholder(secret):
        return False
    return len(secret) >= 12 or (len(secret) >= 7 and _mixes_digits(secret))


def places_in(text: str, *, by_name_alone: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each credential inside a text."""
    encoded = text.encode(errors="replace")
    if not may_hold_credential(encoded):
        return
    yield from _places_by_shape(text)
    yield from (found.span(1) for found in _BASIC.finditer(text) if _is_login(found[1]))
    if _ANY_NAME.search(encoded):
        yield from _places_by_name(text, by_name_alone)


def _places_by_name(text: str, by_name_alone: bool) -> Iterator[tuple[int, int]]:
    covered = 0  # Where the last bare value ends.
    for ending in _NAME_END.finditer(text):
        found = _VALUE.match(text, ending.end())
        if not found or found.end() <= covered:
            continue
        if named := _NAME.search(text, max(0, ending.start() - 60), ending.end()):
            part = "quoted" if found["quote"] else "bare"
            before = text[max(0, named.start() - 1) : named.start()]
            if _is_assigned(named[0], found[part], found, before, by_name_alone):
                start, end = found.span(part)
                if part == "bare" and (rest := _REST.match(text, end)):
                    covered = end = rest.end()
                yield start, end


def _is_login(encoded: str) -> bool:
    """Unlike a long word after "Basic", it decodes to a user's name and a password."""
    try:
        return ":" in b64decode(encoded).decode("ascii")
    except ValueError:
        return False


def _places_by_shape(text: str) -> Iterator[tuple[int, int]]:
    lowered = text.lower()
    for signs, shape in _SHAPES:
        if any(sign in lowered for sign in signs):
            for shaped in re.finditer(shape, text, re.ASCII):
                if not _is_placeholder(shaped[1].strip()):
                    yield shaped.span(1)


def _is_assigned(
    name: str, value: str, found: re.Match[str], before: str, by_name_alone: bool
) -> bool:
    if _kind_of(name) is None or _is_placeholder(value):
        return False
    if by_name_alone:
        return names_credential(name)
    if before in ("?", "&"):  # In a query, even "key" is likely to be a credential.
        return is_credential(name, value) or _looks_secret(value)
    if found["quote"] and found["mark"] != ",":
        return is_credential(name, value)
    # Prose, code and lists have this form too: "Password: at least 8", "token=token".
    is_word = re.fullmatch(r"[A-Za-z_.]+\W*|[\d.]{1,5}", value) and not _RANDOM.search(value)
    return not is_word and is_credential(name, value)


def secrets_of_environment() -> set[str]:
    """The values of variables that are named like credentials, and credentials inside any other."""
    return set().union(*(_secrets_of_variable(*variable) for variable in os.environ.items()))


@lru_cache(maxsize=1024)
def _secrets_of_variable(name: str, value: str) -> frozenset[str]:
    found = {value[start:end] for start, end in places_in(value)}
    # The whole value is one URL, so its password may hold any character.
    if address := re.fullmatch(r"[\w+:-]+://[^/:@]*:(?!\d+/)(.+)@[^@]+", value):
        found.add(address[1])
    found |= set(map(unquote, found))
    if name.startswith("NILAI_") and name.endswith("_KEYS"):  # Each is KEY or NAME:KEY.
        found.update(part.rpartition(":")[2] for part in re.split(r"[,\s]+", value))
    is_certain = name.upper().endswith(("_TOKEN", "_SECRET", "_PASS")) and names_credential(name)
    is_certain |= name.upper().endswith("_PAT") and _looks_secret(value)  # A personal access token.
    for part in map(str.strip, value.split(",") if name.upper().endswith("S") else [value]):
        if is_certain or is_credential(name, part):
            found.add(without_scheme(part))
    return frozenset(
        secret for secret in found if is_distinctive(secret) and not os.path.lexists(secret)
    )
