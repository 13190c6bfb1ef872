"""The version of a Genkit app's own evaluator, from the app's source in any language.

It covers the call that defines the evaluator, and each top-level definition that this names,
and so on. So an edit to a flow in the same file leaves the evaluator's scores comparable.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from nilai.values import fingerprint
from nilai.versions.digests import source_files

_DEFINING_CALL = re.compile(r"(?i)\b(?:\w*evaluat(?:ors?|ion)|genkitEval)(?=\s*\()")
_DEFINED_NAME = re.compile(
    r"(?m)^(?:(?:export|default|async|function\*?|def|class|const|let|var|func|type)\s+)+([\w$]+)"
    r"|^([\w$]+)\s*(?::[^=\n]+)?="
)
_TEXT = r"""(?s:\"\"\".*?\"\"\"|'''.*?'''|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
# The group is a token. A match without it is a comment.
_PYTHON_TOKEN = re.compile(rf"#.*|({_TEXT}|[\w$]+|\S)")
_OTHER_TOKEN = re.compile(rf"//.*|(?s:/\*.*?\*/)|({_TEXT}|[\w$]+|\S)")
_QUOTES = "\"'`"
_INSERTED = re.compile(r"(?<=\{)[\w$]+")


class AppSource:
    def __init__(self, root: Path) -> None:
        self._root = root

    @cached_property
    def _texts(self) -> dict[Path, str]:
        files = list(map(Path, source_files(self._root)))
        # What TypeScript was compiled to is on some machines and not on others.
        compiled = {file.stem for file in files if file.suffix in (".ts", ".mts")}
        files = [file for file in files if "js" not in file.suffix or file.stem not in compiled]
        return {file: file.read_text("utf-8", "replace") for file in files if file.is_file()}

    @cached_property
    def _definitions(self) -> dict[str, list[tuple[Path, int]]]:
        """Where each name is defined."""
        found = defaultdict(list)
        for file, text in self._texts.items():
            if file.suffix == ".prompt":
                found[file.stem].append((file, 0))
                continue
            for named in _DEFINED_NAME.finditer(text):
                found[named[1] or named[2]].append((file, named.start()))
        return found

    @cached_property
    def _calls(self) -> list[list[str]]:
        return [
            self._call_at(file, call.start())
            for file, text in self._texts.items()
            for call in _DEFINING_CALL.finditer(text)
        ]

    def version_of(self, evaluator: str) -> str:
        """No call names a plugin's evaluator, so for that one the calls of all plugins count."""
        texts = {evaluator, evaluator.rpartition("/")[2]}
        reached = [call for call in self._calls if texts & set(call)]
        reached = reached or [call for call in self._calls if not _defines_one(call)]
        reached = reached or self._calls.copy()
        followed: set[str] = set()
        for tokens in reached:
            for name in _names_in(tokens) - followed:
                followed.add(name)
                reached += [self._definition_at(*each) for each in self._definitions.get(name, ())]
        return fingerprint(sorted(reached), size=6)

    def _call_at(self, file: Path, start: int) -> list[str]:
        tokens, depth = [], 0
        for token, _ in self._tokens(file, start):
            tokens.append(token.strip(_QUOTES))
            depth += (token == "(") - (token == ")")
            if token == ")" and not depth:
                break
        return tokens

    def _definition_at(self, file: Path, start: int) -> list[str]:
        """It ends where the next statement begins a line."""
        if file.suffix == ".prompt":
            return self._texts[file].split()
        tokens: list[str] = []
        for token, begins_line in self._tokens(file, start):
            if tokens and begins_line and (token.isidentifier() or token == "@"):
                break
            tokens.append(token.strip(_QUOTES))
        return tokens

    def _tokens(self, file: Path, start: int) -> Iterator[tuple[str, bool]]:
        text = self._texts[file]
        pattern = _PYTHON_TOKEN if file.suffix == ".py" else _OTHER_TOKEN
        for found in pattern.finditer(text, start):
            if found[1]:
                yield found[1], text[found.start() - 1] == "\n"


def _defines_one(call: list[str]) -> bool:
    return call[0].lower().startswith("define")


def _names_in(tokens: list[str]) -> set[str]:
    """With those that a template inserts."""
    return {*tokens, *_INSERTED.findall(" ".join(tokens))}
