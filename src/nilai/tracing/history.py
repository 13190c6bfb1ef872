"""A conversation's messages so far. Each turn gets them all, but its spans must not repeat them."""

from typing import Any

from nilai.values import dig

Messages = list[dict[str, Any]]

# A span keeps a history of up to this many messages. Of a longer one it keeps only the count.
_MOST_RECORDED = 8
_MOST_RECORDED_CHARACTERS = 10_000  # Of a history that the app has joined into one text.
_LONGEST_SEPARATOR = 100
_DEEPEST = 4


class History:
    def __init__(self) -> None:
        self.messages: Messages = []
        self._numbers: dict[str, int] = {}  # Where each text first comes among the messages.
        self._numbered = 0

    def copy(self) -> Messages:
        """The app may change it. The texts are shared, so their length costs nothing."""
        return list(map(dict.copy, self.messages))

    def left_out_of(self, value: Any, depth: int = _DEEPEST) -> Any:
        """The value with a count in place of the history, which the earlier turns already hold."""
        if len(self.messages) <= _MOST_RECORDED:
            return value
        if type(value) is str and len(value) > _MOST_RECORDED_CHARACTERS:
            return self._left_out_of_text(value)
        if type(value) is list and len(place := self._place_in(value)) > _MOST_RECORDED:
            note = {"role": "system", "content": _note(len(place))}
            return [*value[: place.start], note, *value[place.stop :]]
        if type(value) is dict and depth:
            return {key: self.left_out_of(item, depth - 1) for key, item in value.items()}
        if type(value) is list and depth and len(value) <= _MOST_RECORDED:
            return [self.left_out_of(item, depth - 1) for item in value]
        return value

    def _place_in(self, listed: list[Any]) -> range:
        """An app may drop the oldest messages, and add its own, such as tool calls."""
        messages, first, wanted = self.messages, 0, None
        for place, item in enumerate(listed):
            texts = _texts_of(item)
            if wanted is None:
                if (wanted := self._number_of(texts)) is None:
                    continue
                first, end = place, place + len(messages) - wanted
                if listed[first:end] == messages[wanted:]:
                    return range(first, end)
            if messages[wanted]["content"] in texts:
                wanted += 1
            if wanted == len(messages):
                return range(first, place + 1)
        return range(0)

    def _number_of(self, texts: list[Any]) -> int | None:
        for number in range(self._numbered, len(self.messages)):
            self._numbers.setdefault(self.messages[number]["content"], number)
        self._numbered = len(self.messages)
        known = (text for text in texts if isinstance(text, str) and text in self._numbers)
        return next((self._numbers[text] for text in known), None)

    def _left_out_of_text(self, text: str) -> str:
        """The messages stand one after another there, with only their roles between them."""
        newest = self.messages[-1]["content"]
        start = text.rfind(newest)
        end, count = start + len(newest), 1
        for message in reversed(self.messages[:-1]) if start >= 0 else ():
            content = message["content"]
            found = text.rfind(content, max(0, start - len(content) - _LONGEST_SEPARATOR), start)
            if found < 0:
                break
            start, count = found, count + 1
        if count <= _MOST_RECORDED or end - start <= _MOST_RECORDED_CHARACTERS:
            return text
        return text[:start] + _note(count) + text[end:]


def _note(count: int) -> str:
    return f"({count} earlier messages are left out of the trace)"


def _texts_of(message: Any) -> list[Any]:
    if not isinstance(message, dict):
        return []
    content = dig(message, "content") or dig(message, "data", "content") or dig(message, "parts")
    if isinstance(content, list):
        return [dig(part, "text") or dig(part, "content") for part in content]
    return [content or ""]
