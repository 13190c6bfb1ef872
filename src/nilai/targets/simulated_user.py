"""A chat model plays the user of a case whose input is `{goal, persona, maxTurns}`."""

from itertools import cycle
from typing import Annotated, Any, Literal, get_args

import msgspec

from nilai.config import Settings
from nilai.errors import InputError, NilaiError, StopRun, UsageError, describe
from nilai.judge.protocol import report_usage
from nilai.records import Record, Usage
from nilai.remote.model_text import read_json
from nilai.remote.tokens import estimate_tokens
from nilai.text.language import name_of_language
from nilai.values import clip, encode

History = list[dict[str, str]]

_NO_SIMULATOR = (
    "A case with a goal needs a chat model to play the user. "
    'Name one with --simulator PROVIDER/MODEL, or with simulator = "..." in nilai.toml.'
)

_KEYS = {"goal", "persona", "maxTurns"}
_TOKENS_OF_A_MESSAGE = 100
_MOST_TOKENS = 2000  # Far more than a message needs, since a model's thinking counts too.
_LONGEST_MESSAGE = 600
_INSTRUCTIONS = """\
This is a role play. You are a customer who writes to a company's assistant. You are not the \
assistant, and you never offer help.
Who you are: {persona}
What you want: {goal}

Write one or two short sentences in the first person, in the language of what you want. Answer \
what the assistant asks, and if it offers a choice, pick one. Want nothing else."""
_FIRST_TURN = """\
What do you say to the assistant to get this: {goal}
Speak as "I", in {language}. Reply in JSON, as {{"customer_says": "..."}}."""
_NEXT_TURN = """\
The chat so far:
{chat}

Now the assistant replies: {reply}

Reply in JSON with three keys.
"summary": in a few English words, what this new reply says or asks.
"request_is": "fulfilled" if you now have what you want, "denied" if the assistant will not give \
it, or "waiting" if the assistant first needs an answer from you.
"customer_says": if it is waiting, your answer to this new reply, in {language}."""
_SPEAKERS = ("You", "Assistant")

_State = Literal["waiting", "fulfilled", "denied"]


class _Turn(msgspec.Struct):
    request_is: _State = "waiting"
    customer_says: str | None = None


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
    prompt = estimate_tokens(f"{_INSTRUCTIONS} {_NEXT_TURN} {scenario.persona} {scenario.goal}")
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
            return await self._ask(self._model, scenario, history)
        except StopRun:
            raise
        except Exception as error:
            raise NilaiError(f"The simulated user failed: {describe(error)}") from error
        finally:
            self.is_writing = False

    async def _ask(self, model: str, scenario: Scenario, history: History) -> str | None:
        from nilai.sdk.chat import chat_model

        may_end = bool(history)
        reply = await chat_model(model).complete(
            _prompt(scenario, history), _fields(may_end=may_end)
        )
        self.usage.add(reply.usage)
        report_usage(reply.usage)
        if reply.finish_reason == "length":
            raise NilaiError(f"{model} did not end its message in {_MOST_TOKENS:,} tokens.")
        if reply.refusal or reply.finish_reason == "blocked":
            raise NilaiError(f"{model} declined to play this user.")
        return _message_in(reply.text, may_end=may_end)


def _prompt(scenario: Scenario, history: History) -> History:
    """The chat is quoted. Given as the model's own turns, it makes a model play the assistant."""
    persona = scenario.persona or "An ordinary customer."
    language = name_of_language(scenario.goal) or "the language of what you want"
    asked = _FIRST_TURN.format(goal=scenario.goal, language=language)
    if history:
        *earlier, reply = (encode(message["content"]).decode() for message in history)
        lines = [f"{speaker}: {said}" for speaker, said in zip(cycle(_SPEAKERS), earlier)]
        asked = _NEXT_TURN.format(chat="\n".join(lines), reply=reply, language=language)
    return [
        {"role": "system", "content": _INSTRUCTIONS.format(persona=persona, goal=scenario.goal)},
        {"role": "user", "content": asked},
    ]


def _fields(*, may_end: bool) -> dict[str, Any]:
    """A small model knows when to end only if it first sums up what it was told."""
    from nilai.remote.completion import closed_object, json_format

    text = {"type": "string", "maxLength": _LONGEST_MESSAGE}
    state = {"type": "string", "enum": list(get_args(_State))}
    ending = {"summary": text, "request_is": state} if may_end else {}
    wanted = json_format(closed_object(ending | {"customer_says": text}), strict=True)
    return {"temperature": 0, "max_tokens": _MOST_TOKENS, "response_format": wanted}


def _message_in(text: str, *, may_end: bool) -> str | None:
    try:
        turn = msgspec.convert(read_json(text), _Turn)
    except ValueError:
        raise NilaiError(f"Its reply is not the JSON asked for: {clip(text, 200)}") from None
    if may_end and turn.request_is != "waiting":
        return None
    if message := (turn.customer_says or "").strip():
        return message
    raise NilaiError("It wrote no message.")
