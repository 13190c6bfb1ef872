"""A task or a conversation, judged as a whole."""

from collections.abc import Sequence
from typing import Any

from nilai.evaluators.builtin.judged import Exchange, verdict
from nilai.evaluators.evaluator import evaluator
from nilai.judge.protocol import Judge, Question
from nilai.records import ABSENT, Sample, Score, Span, Trace
from nilai.targets.simulated_user import has_goal
from nilai.tracing.exchange import exchange_of
from nilai.values import clip

_ASK = "Has the assistant done all that the user asked?"
_ASK_OF_GOAL = "Has the user reached all of the goal, with the assistant's help?"
_PROOF = (
    " An action counts as done only if a tool call shows that it succeeded, "
    "not if the assistant merely says so."
)
# Name -> (the question, what it means if the answer is no)
_QUALITIES = {
    "remembers": (
        "Does the assistant keep in mind what the user said in earlier turns, never asking for "
        "it again?",
        "The assistant forgets what the user said earlier.",
    ),
    "consistent": (
        "Are the assistant's replies consistent with each other, apart from openly correcting a "
        "mistake?",
        "The assistant contradicts itself.",
    ),
    "responsive": (
        "Has the assistant dealt with each of the user's requests by the end, if only by "
        "explaining why it cannot?",
        "A request of the user is left unanswered.",
    ),
}


@evaluator(threshold=0.5, version="2")
async def task_completion(
    input: Any,
    output: Any,
    judge: Judge,
    trace: Trace | None = None,
    turns: list[Sample] | None = None,
) -> Score:
    """The probability that the agent did all that was asked, given its answer and its tool calls.

    A conversation is judged as a whole. Without a trace, the judge has only the agent's word.
    """
    exchange = Exchange(input, output)
    state: dict[str, Any] = {"conversation": transcript(turns)} if turns else exchange.state()
    ask = _ASK
    if turns and has_goal(input):  # A simulated user may stop before it has said all of it.
        state["goal"], ask = input["goal"], _ASK_OF_GOAL
    calls = exchange_of(trace).tools if trace else []
    if trace:
        state["tool calls"] = [_described(call) for call in calls]
    answers = await judge.ask(state, {"done": Question.boolean(ask + (_PROOF if trace else ""))})
    failures = "".join(
        f" {call.name} failed: {clip(call.error, 160)}" for call in calls[-10:] if call.error
    )
    if trace:
        made = f" Tools called: {clip(', '.join(call.name for call in calls), 200) or 'none'}."
    else:
        made = ""
    return verdict(
        answers["done"],
        if_true="The task is done.",
        if_false=f"The task is not done.{made}{failures}",
    )


def _described(call: Span) -> dict[str, Any]:
    fields = {
        "tool": call.name,
        "arguments": call.input,
        "result": call.output,
        "error": call.error or ABSENT,
    }
    return {key: value for key, value in fields.items() if value is not ABSENT}


def transcript(turns: Sequence[Sample]) -> list[dict[str, str]]:
    """Without references."""
    exchanges = (Exchange(turn.input, turn.output) for turn in turns)
    return [{"user": exchange.question, "assistant": exchange.answer} for exchange in exchanges]


@evaluator(threshold=0.5, version="2")
async def conversation_quality(turns: list[Sample], judge: Judge) -> Score:
    """The least of three probabilities: the assistant remembers, is consistent and answers all."""
    questions = {name: Question.boolean(ask) for name, (ask, _) in _QUALITIES.items()}
    answers = await judge.ask({"conversation": transcript(turns)}, questions)
    weakest = min(answers.values(), key=lambda answer: answer.probability)
    faults = [
        answer.reason or _QUALITIES[name][1]
        for name, answer in answers.items()
        if answer.probability < 0.5
    ]
    return Score(
        weakest.probability,
        " ".join(faults) or "The assistant remembers, is consistent and answers every request.",
        uncertain=weakest.uncertain,
        details={name: answer.probability for name, answer in answers.items()},
    )
