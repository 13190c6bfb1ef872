"""Answers the questions about one state: the decoder reads their prompts, and readouts decide."""

import asyncio
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from nilai.blocking import in_thread
from nilai.judge.local.catalog import Model
from nilai.judge.local.criterion_parts import parts_of, reason_for
from nilai.judge.local.models import Models
from nilai.judge.local.plans import Plan, Planner
from nilai.judge.local.prompts import MOST_LISTED_OPTIONS, Kind
from nilai.judge.local.readouts import log_odds, probability, weights_for
from nilai.judge.local.runtime import Floats
from nilai.judge.protocol import Answer, Question
from nilai.text.language import guess_language
from nilai.values import as_text

# An answer is uncertain when its likeliest option has less.
_SURE_ENOUGH = 0.75
# No option fits when each, judged alone, has less.
_FITS = 0.2
# The decoder's own languages, and Indonesian, on which its adapters were trained.
_TAUGHT = frozenset(["en", "id", "ar", "de", "es", "fr", "it", "pt", "ru", "zh"])
_LONGEST_PREMISE = 1_200
_FINALISTS = 6


class Reading(NamedTuple):
    """A row of features for each of a plan's prompts, and the readout that weighs them."""

    plan: Plan
    features: Floats
    readout: Floats

    @property
    def kind(self) -> Kind:
        return self.plan.prompts[0].kind

    @property
    def logits(self) -> Floats:
        return log_odds(self.features, self.readout)

    @property
    def deciding(self) -> int:
        """Of a yes or no: a claim's worst place, or a text's strongest piece."""
        return int(self.logits.argmin() if self.kind == "support" else self.logits.argmax())


class Inquiry:
    """`entailment` is a user's model that judges support in the decoder's place."""

    def __init__(self, state: Any, models: Models, entailment: Model | None = None) -> None:
        self._state = state
        self._models = models
        self._entailment = entailment
        self._planner = Planner(state, models)

    async def answers(self, questions: Mapping[str, Question]) -> dict[str, Answer]:
        readings, language = await asyncio.gather(
            self.readings(questions), in_thread(guess_language, as_text(self._state))
        )
        is_foreign = language not in {*_TAUGHT, None}
        answers = {}
        for name, question in questions.items():
            if question.type == "boolean":
                answer = await self._yes_or_no(question, readings[name])
            elif question.type == "choice" and len(question.options) > MOST_LISTED_OPTIONS:
                answer = await self._final_round(question, readings[name])
            else:
                answer = _distribution(question, readings[name])
            answer.uncertain |= is_foreign or readings[name].plan.is_partial
            answers[name] = answer
        return answers

    async def readings(self, questions: Mapping[str, Question]) -> dict[str, Reading]:
        """Prompts that take the same adapter are read together, so they share the state."""
        plans = {name: await self._planner.plan(question) for name, question in questions.items()}
        readings = {}
        for weights in {weights_for(plan.prompts[0].kind) for plan in plans.values()}:
            own = {
                n: plan for n, plan in plans.items() if weights_for(plan.prompts[0].kind) is weights
            }
            prompts = [prompt for plan in own.values() for prompt in plan.prompts]
            features = weights.features(await self._models.last_states(prompts, weights.adapter))
            for name, plan in own.items():
                rows, features = np.split(features, [len(plan.prompts)])
                readout = weights.readouts[plan.prompts[0].kind]
                if taught := questions[name].readout:
                    readout = np.frombuffer(taught, "<f4")
                readings[name] = Reading(plan, rows, readout)
        return {name: readings[name] for name in questions}

    async def _yes_or_no(self, question: Question, reading: Reading) -> Answer:
        plan, deciding = reading.plan, reading.deciding
        chance = probability(reading.logits[deciding])
        evidence = plan.pieces[deciding] if len(plan.pieces) > 1 else None
        if plan.claim is not None:
            fact = log_odds(reading.features, weights_for("support").readouts["fact"])[deciding]
            if self._entailment is not None:
                chance = 1 - probability(fact) * (1 - await self._entailed(plan.claim))
            if fact > 0 or chance < 0.5:
                evidence = await self._planner.evidence(self._planner.sources).nearest(plan.claim)
        answer = _boolean(chance, evidence)
        if chance < 0.5 and reading.kind == "boolean":
            answer.reason = await self._failed_parts(question)
        return answer

    async def _final_round(self, question: Question, first_round: Reading) -> Answer:
        """Too many options to list were each judged alone. The best are now seen side by side."""
        options = question.options
        ranked = sorted(zip(first_round.logits.tolist(), options, strict=True), reverse=True)
        finalists = {name: options[name] for _, name in ranked[:_FINALISTS]}
        final = Question.choice(question.instructions, finalists)
        answer = _distribution(final, (await self.readings({"final": final}))["final"])
        answer.probabilities = dict.fromkeys(options, 0.0) | answer.probabilities
        return answer

    async def _entailed(self, claim: str) -> float:
        assert self._entailment is not None
        sources = await self._planner.within(_LONGEST_PREMISE, self._planner.sources, claim)
        return await self._models.entailment(self._entailment, " ".join(sources), claim)

    async def _failed_parts(self, question: Question) -> str | None:
        """Why a compound criterion fails. The verdict is that of the whole, however it splits."""
        if not isinstance(question.instructions, str) or question.criteria:
            return None
        parts = parts_of(question.instructions)
        if not parts:
            return None
        readings = await self.readings({part.asked: Question.boolean(part.asked) for part in parts})
        chances = {asked: probability(each.logits[0]) for asked, each in readings.items()}
        return reason_for(parts, {asked: _boolean(chance) for asked, chance in chances.items()})


def _boolean(chance: float, evidence: str | None = None) -> Answer:
    is_close = max(chance, 1 - chance) < _SURE_ENOUGH
    return Answer.boolean(chance, evidence=evidence, uncertain=is_close)


def _distribution(question: Question, reading: Reading) -> Answer:
    logits = reading.logits
    fits_nothing = len(logits) > 1 and probability(logits.max()) < _FITS
    if fits_nothing:  # The lead of the least bad option means little.
        logits /= 3
    weights = np.exp(logits - logits.max())
    total = np.sort(weights).sum()  # Sorted, so that the options' order changes no digit.
    probabilities = dict(zip(question.options, (weights / total).tolist(), strict=True))
    is_close = max(probabilities.values()) < _SURE_ENOUGH
    return Answer.of(question.type, probabilities, uncertain=fits_nothing or is_close)
