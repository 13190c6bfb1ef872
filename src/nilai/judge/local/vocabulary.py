"""Prompts as the decoder's tokens."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from nilai.judge.local.catalog import DecoderModel
from nilai.judge.local.prompts import Prompt
from nilai.judge.local.tree import Run, Tokens


def readable(text: str) -> str:
    """A tokenizer refuses half a surrogate pair, so that is replaced."""
    return text.encode(errors="replace").decode()


class Vocabulary:
    def __init__(self, definition: Path, decoder: DecoderModel) -> None:
        self._tokenizer = Tokenizer.from_file(str(definition))
        self._system_opening = self.encode(decoder.system_opening)
        self._user_opening = self.encode(decoder.user_opening)
        # From here on, a control token in a text is read as the characters that spell it.
        controls = self._tokenizer.get_added_tokens_decoder().values()
        self._tokenizer.add_special_tokens([control.content for control in controls])
        self._tokenizer.encode_special_tokens = True

    def encode(self, text: str) -> Tokens:
        # The batch call releases the interpreter's lock, so a long text stalls no other thread.
        (encoded,) = self._tokenizer.encode_batch_fast([readable(text)], add_special_tokens=False)
        return tuple(encoded.ids)

    def plant(self, root: Run, prompts: Sequence[Prompt]) -> list[Run]:
        """Add the prompts to a tree, and give the run in which each one ends."""
        texts = {text for prompt in prompts for text in (prompt.task, *prompt.given, *prompt.asked)}
        tokens = {text: self.encode(text) for text in texts}
        ends = []
        for prompt in prompts:
            run = root.extend(self._system_opening + tokens[prompt.task] + self._user_opening)
            for text in prompt.given:
                run = run.extend(tokens[text])
            for text in prompt.asked:
                run = run.extend(tokens[text], is_adapted=True)
            ends.append(run)
        return ends
