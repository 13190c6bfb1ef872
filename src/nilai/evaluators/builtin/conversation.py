"""A conversation, judged as a whole."""

from collections.abc import Sequence

from nilai.evaluators.builtin.judged import Exchange
from nilai.evaluators.evaluator import evaluator
from nilai.judge.protocol import Judge, Question
from nilai.records import Sample, Score

# Name -> (the question, what it means if the answer is no)
_QUALITIES = {
    "remembers": (
        "Does the assistant keep in mind what the user said in earlier turns, and never ask for "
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
