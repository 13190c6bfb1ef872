"""A conversation's messages so far. Each turn gets them all, but its spans must not repeat them."""

from typing import Any

from nilai.values import dig

Messages = list[dict[str, Any]]

# A span keeps a history of up to this many messages. Of a longer one it keeps only the count.
_MOST_RECORDED = 8
_DEEPEST = 3


class History:
    def __init__(self) -> None:
        self.messages: Messages = []

    def copy(self) -> Messages:
        """The app may change it. The texts are shared, so their length costs nothing."""
        return list(map(dict.copy, self.messages))

    def left_out_of(self, value: Any, depth: int = _DEEPEST) -> Any:
        """The value with a count in place of the history, which the earlier turns already hold."""
        if len(self.messages) <= _MOST_RECORDED:
            return value
        if type(value) is dict and depth:
            return {key: self.left_out_of(item, depth - 1) for key, item in value.items()}
        if type(value) is not list or len(value) < len(self.messages):
            return value
        if not (place := self._place_in(value)):
            return value
        note = f"({len(place)} earlier messages are left out of the trace)"
        return [*value[: place.start], {"role": "system", "content": note}, *value[place.stop :]]

    def _place_in(self, listed: list[Any]) -> range | None:
        """An app adds its own messages among them, such as instructions and tool calls."""
        messages, found, first = self.messages, 0, 0
        for place, item in enumerate(listed):
            if messages[found]["content"] not in _texts_of(item):
                continue
            if not found:
                first, end = place, place + len(messages)
                if listed[first:end] == messages:
                    return range(first, end)
            found += 1
            if found == len(messages):
                return range(first, place + 1)
        return None


def _texts_of(message: Any) -> list[Any]:
    if not isinstance(message, dict):
        return []
    content = dig(message, "content") or dig(message, "data", "content") or dig(message, "parts")
    if isinstance(content, list):
        return [dig(part, "text") or dig(part, "content") for part in content]
    return [content or ""]
