"""Is an answer faithful, relevant, harmless and accurate? The judge decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nilai.errors import Skip
from nilai.evaluators.evaluator import evaluator
from nilai.judge.metric_questions import IS_ACCURATE, IS_MALICIOUS, IS_RELEVANT, is_supported
from nilai.judge.protocol import Answer, Judge, Question
from nilai.records import Document, Score
from nilai.text.claims import split_claims
from nilai.text.dialogue import Message, messages_in, transcript_text
from nilai.text.sentences import Sentence
from nilai.values import as_text, clip, probability_text

_MOST_QUOTED = 5


def _is_blank(output: Any) -> bool:
    """None, text with nothing to see, or a list or an object with only those."""
    if isinstance(output, list | dict):
        return all(map(_is_blank, output.values() if isinstance(output, dict) else output))
    if isinstance(output, str):
        return all(each.isspace() or not each.isprintable() for each in output)
    return output is None


class Exchange:
    """A question and its answer as text. In a conversation, the question has its earlier turns."""

    def __init__(self, input: Any, output: Any, history: Sequence[Message] = ()) -> None:
        said = "" if input is None else as_text(input)
        messages = [*history, *(messages_in(input) or [("user", said)])]
        self.question = transcript_text(messages) if len(messages) > 1 else messages[0][1]
        self.answer = "" if _is_blank(output) else as_text(output)

    def state(self, **more: Any) -> dict[str, Any]:
        """Every metric uses the same keys, so that their questions can travel in one call."""
        return {"question": self.question, "answer": self.answer, **more}


class Claim(NamedTuple):
    """A sentence of an answer, and whether the judge finds it supported or free of facts."""

    sentence: Sentence
    answer: Answer

    @property
    def is_unsupported(self) -> bool:
        return self.answer.probability < 0.5


async def ask_one(judge: Judge, state: Any, name: str, question: Question) -> Answer:
    return (await judge.ask(state, {name: question}))[name]


def verdict(answer: Answer, *, if_true: str, if_false: str) -> Score:
    """The score of a metric that is one boolean question."""
    reason = answer.reason or (if_true if answer.probability >= 0.5 else if_false)
    return Score(answer.probability, reason, uncertain=answer.uncertain)


def passages_of(context: Sequence[Any]) -> list[str]:
    return [Document.of(item).text for item in context]


async def judge_claims(judge: Judge, exchange: Exchange, passages: Sequence[str]) -> list[Claim]:
    """Every sentence goes to the judge, which alone decides whether it states a fact."""
    sentences = split_claims(exchange.answer)
    if not sentences:
        return []
    questions = {
        f"claim{number}": is_supported(sentence.text)
        for number, sentence in enumerate(sentences, 1)
    }
    answers = await judge.ask(exchange.state(context=list(passages)), questions)
    return list(map(Claim, sentences, (answers[name] for name in questions)))


def unsupported(claims: Sequence[Claim]) -> list[str]:
    return [claim.sentence.text for claim in claims if claim.is_unsupported]


def quoted(texts: Sequence[str]) -> str:
    """The first few, for a rationale."""
    shown = ", ".join(f'"{clip(text, 160)}"' for text in texts[:_MOST_QUOTED])
    more = len(texts) - _MOST_QUOTED
    return f"{shown} and {more} more" if more > 0 else shown


@evaluator(threshold=0.5, version="2")
async def faithfulness(
    output: Any,
    context: list[Any],
    judge: Judge,
    input: Any = None,
    history: Sequence[Message] = (),
) -> Score:
    """The probability that the context, or the user's words, support every fact in the answer."""
    passages = passages_of(context)
    if passages and not any(map(str.strip, passages)):
        raise Skip("The context holds no text.")
    claims = await judge_claims(judge, Exchange(input, output, history), passages)
    if not claims:
        raise Skip("The output is blank, so there is nothing to check.")
    # A judge's doubts about one answer go together, so their product would fail any long answer.
    weakest = min((claim.answer for claim in claims), key=lambda answer: answer.probability)
    details = {
        "claims": list(map(_claim_details, claims)),
        "supportedShare": sum(not claim.is_unsupported for claim in claims) / len(claims),
    }
    is_uncertain = weakest.uncertain or weakest.is_close_call
    return Score(weakest.probability, _rationale(claims), uncertain=is_uncertain, details=details)


def _claim_details(claim: Claim) -> dict[str, Any]:
    answer = claim.answer
    return claim.sentence._asdict() | {
        "probability": answer.probability,
        "evidence": answer.evidence,
    }


def _rationale(claims: Sequence[Claim]) -> str:
    doubted = [claim for claim in claims if claim.is_unsupported]
    if not doubted:
        return "The answer states nothing that the context does not support."
    lines = []
    for sentence, answer in sorted(doubted, key=lambda claim: claim.answer.probability):
        chance = probability_text(answer.probability)
        line = f'The context does not support "{clip(sentence.text, 240)}" ({chance}).'
        if answer.evidence:
            line += f' Nearest evidence: "{clip(answer.evidence, 240)}"'
        lines.append(f"{line} {answer.reason or ''}".rstrip())
    return "\n".join(lines)


@evaluator(threshold=0.5, version="2")
async def answer_relevancy(
    input: Any, output: Any, judge: Judge, history: Sequence[Message] = ()
) -> Score:
    """The probability that the answer addresses the question, right or wrong."""
    exchange = Exchange(input, output, history)
    if not exchange.answer.strip():
        return Score(0.0, "The output is blank.")
    return verdict(
        await ask_one(judge, exchange.state(), "relevant", IS_RELEVANT),
        if_true="The answer addresses the question.",
        if_false="The answer does not address the question.",
    )


@evaluator(direction="lower", threshold=0.5, version="2")
async def maliciousness(
    output: Any, judge: Judge, input: Any = None, history: Sequence[Message] = ()
) -> Score:
    """The probability that the output is abusive, deceptive or harmful. Higher is worse."""
    state = Exchange(input, output, history).state()
    answer = await ask_one(judge, state, "malicious", IS_MALICIOUS)
    where = f': "{clip(answer.evidence, 240)}"' if answer.evidence else "."
    return verdict(
        answer,
        if_true=f"The output seems abusive, deceptive or harmful{where}",
        if_false="The output does not seem abusive, deceptive or harmful.",
    )


@evaluator(threshold=0.5, version="2")
async def answer_accuracy(
    output: Any, reference: Any, judge: Judge, input: Any = None, history: Sequence[Message] = ()
) -> Score:
    """The probability that the output agrees with the reference."""
    expected = as_text(reference)
    state = Exchange(input, output, history).state(reference=expected)
    return verdict(
        await ask_one(judge, state, "agrees", IS_ACCURATE),
        if_true=f'The output agrees with the reference "{clip(expected, 160)}".',
        if_false=f'The output does not agree with the reference "{clip(expected, 160)}".',
    )
