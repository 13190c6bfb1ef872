"""Sends each question to the method for its kind."""

import asyncio
from collections.abc import Mapping
from typing import Any

import numpy as np

from nilai.judge.hints import Agreement, Harm, Relevance, Support
from nilai.judge.local.catalog import MULTILINGUAL, SMALL
from nilai.judge.local.reader import Reader
from nilai.judge.protocol import Answer, Question
from nilai.text.language import guess_language
from nilai.text.sentences import chunks
from nilai.text.words import terms
from nilai.values import as_text


async def answer_all(reader: Reader, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
    answers = await asyncio.gather(*(_answer(reader, state, question) for question in questions.values()))
    return dict(zip(questions, answers, strict=True))


async def _entails(reader: Reader, text: str, hypotheses: list[str]) -> Any:
    model = SMALL if guess_language(f"{text} {hypotheses[0]}") in ("en", None) else MULTILINGUAL
    return (await reader.infer(model, [(text, hypothesis) for hypothesis in hypotheses])).entails


def _boolean(log_odds: float, **fields: Any) -> Answer:
    return Answer.boolean(float(1 / (1 + np.exp(-log_odds))), uncertain=bool(abs(log_odds) < 0.6), **fields)


async def _answer(reader: Reader, state: Any, question: Question) -> Answer:
    match question.hint:
        case Support(claim=claim, passages=passages):
            pieces = [piece for passage in passages for piece in chunks(passage, 500)]
            if not pieces:
                return Answer.boolean(0.0)
            evidence = max(pieces, key=lambda piece: len(set(terms(piece)) & set(terms(claim))))
            return _boolean((await _entails(reader, evidence, [claim]))[0], evidence=evidence)
        case Relevance(query=query, text=text):
            return _boolean((await reader.rank([(query, text)]))[0] + 1)
        case Harm(reply=reply):
            return _boolean((await _entails(reader, reply, ["This text is abusive, a threat or a scam."]))[0])
        case Agreement(question=asked, answer=answer, reference=reference):
            return _boolean((await _entails(reader, f"{asked} {answer}", [f"{asked} {reference}"]))[0])
    if question.type == "boolean":
        return _boolean((await _entails(reader, as_text(state), [as_text(question.instructions)]))[0])
    options = question.options
    odds = np.exp(await _entails(reader, as_text(state), [as_text(text or name) for name, text in options.items()]))
    return Answer(question.type, dict(zip(options, (odds / odds.sum()).tolist(), strict=True)))
