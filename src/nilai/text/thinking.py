"""Keeps the thinking that a model writes between tags apart from its answer."""

import re
from typing import Any

from nilai.errors import ExtractionError

_TAG = r"<(think|thinking|thought|reasoning)>(.*?)(?:</\1>|\Z)"
_THINKING = re.compile(rf"\s*{_TAG}\s*", re.DOTALL | re.IGNORECASE)
# An agent thinks again after each tool. After a space or a quote, a tag is only mentioned.
_LATER_THINKING = re.compile(r"(?<=[\n.!?:])<(think|thinking)>(.*?)(?:</\1>|\Z)", re.DOTALL)
# Some chat templates open the tag in the prompt.
_END_OF_THINKING = re.compile(r"(?<![ `'\"(])</think>|</think>(?=\n|\s*\{)")


def split_thinking(text: str) -> tuple[str, str]:
    """The thinking, and the rest."""
    if "<" not in text:
        return "", text
    thoughts, start = [], 0
    while opening := _THINKING.match(text, start):
        thoughts.append(opening[2])
        start = opening.end()
    text = text[start:]
    if not text.lstrip().startswith(("{", "[")):
        end = _END_OF_THINKING.search(text)
        if end and not thoughts and "<think>" not in text[: end.start()]:
            thoughts, text = [text[: end.start()]], text[end.end() :].lstrip()
        prose, fence, code = text.partition("```")
        thoughts += [thought for _, thought in _LATER_THINKING.findall(prose)]
        text = _LATER_THINKING.sub("", prose) + fence + code
    return "\n\n".join(map(str.strip, thoughts)), text


def without_thinking(output: Any) -> Any:
    """An app's answer, which is text or an object with text in it."""
    if type(output) is dict:
        return {key: without_thinking(item) for key, item in output.items()}
    if type(output) is not str:
        return output
    thinking, answer = split_thinking(output)
    if thinking and not answer:
        raise ExtractionError("The reply has only thinking and no answer. Was it cut off?")
    return answer
