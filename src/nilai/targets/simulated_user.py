"""A chat model plays the user of a case whose input is `{goal, persona, maxTurns}`."""

import asyncio
from contextvars import Context, copy_context
from typing import Annotated, Any

import msgspec

from nilai.config import Settings
from nilai.errors import InputError, NilaiError, StopRun, UsageError, describe
from nilai.judge.protocol import report_usage
from nilai.records import Record, Usage
from nilai.remote.tokens import estimate_tokens
from nilai.tracing.capture import place

History = list[dict[str, str]]

_NO_SIMULATOR = (
    "A case with a goal needs a chat model to play the user. "
    'Name one with --simulator PROVIDER/MODEL, or with simulator = "..." in nilai.toml.'
)

_KEYS = {"goal", "persona", "maxTurns"}
_TOKENS_OF_A_MESSAGE = 100
_END = "[END]"
_OPENING = "Hello. How can I help?"
_INSTRUCTIONS = f"""\
You play a person who is chatting with an assistant. You are not the assistant.

Who you are: {{persona}}
What you want: {{goal}}

Write only that person's next message: short, natural, and in the language in which the goal is \
written. Do not say everything at once, and do not invent facts about yourself.
When you have what you want, or it is clear that you will not get it, write only {_END}."""


class Scenario(Record, forbid_unknown_fields=True):
    goal: Annotated[str, msgspec.Meta(pattern=r"\S")]
    persona: str | None = None
    max_turns: Annotated[int, msgspec.Meta(ge=1, le=100)] = 5


def has_goal(input: Any) -> bool:
    return type(input) is dict and "goal" in input and input.keys() <= _KEYS


def read_scenario(input: dict[str, Any]) -> Scenario:
    try:
        return msgspec.convert(input, Scenario, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(
            "A simulated user has a goal and a persona as text, "
            f"and maxTurns from 1 to 100. {error}"
        ) from None


def check_simulator(settings: Settings) -> None:
    from nilai.remote.chat import ChatModel

    if not settings.simulator:
        raise UsageError(_NO_SIMULATOR)
    # This checks its key. A slow first call would hold up the app's other cases.
    ChatModel(settings.simulator, settings.providers, settings.timeout).load()


def likely_usage(input: dict[str, Any]) -> Usage:
    """If the user takes all its turns. Each call reads the turns before it."""
    scenario = read_scenario(input)
    calls = scenario.max_turns
    prompt = estimate_tokens(f"{_INSTRUCTIONS} {scenario.persona} {scenario.goal}")
    read = sum(prompt + turn * 2 * _TOKENS_OF_A_MESSAGE for turn in range(calls))
    return Usage(calls, read, calls * _TOKENS_OF_A_MESSAGE)


class Simulator:
    """Plays the user of one case. Its time and cost are those of evaluating, not the app's."""

    def __init__(self, model: str | None) -> None:
        self._model = model
        self.is_writing = False
        self.usage = Usage()

    async def next_message(self, scenario: Scenario, history: History) -> str | None:
        """None once the user is done, or has used all its turns."""
        if not self._model:
            raise UsageError(_NO_SIMULATOR)
        if len(history) // 2 >= scenario.max_turns:
            return None
        self.is_writing = True
        try:
            asking = self._ask(scenario, history)
            text = await asyncio.create_task(asking, context=_outside_the_case())
        except StopRun:
            raise
        except Exception as error:
            raise NilaiError(f"The simulated user failed: {describe(error)}") from error
        finally:
            self.is_writing = False
        if history and _END in text:
            return None
        if message := text.replace(_END, "").strip():
            return message
        raise NilaiError(f"The simulated user, {self._model}, wrote no message.")

    async def _ask(self, scenario: Scenario, history: History) -> str:
        from nilai.sdk.generate import generate

        persona = scenario.persona or "An ordinary customer."
        # The model writes the user's side, so the roles are swapped for it.
        swapped = [
            {"role": "assistant" if each["role"] == "user" else "user", "content": each["content"]}
            for each in history
        ]
        reply = await generate(
            self._model,
            system=_INSTRUCTIONS.format(persona=persona, goal=scenario.goal),
            messages=[{"role": "user", "content": _OPENING}, *swapped],
            config={"temperature": 0},
        )
        self.usage.add(reply.usage)
        report_usage(reply.usage)
        return reply.text


def _outside_the_case() -> Context:
    """The simulator's calls are not the app's, so they must not count in its tokens or cost."""
    context = copy_context()
    context.run(place.set, (None, None))
    return context
