"""Sends each question to the method for its kind."""

import asyncio
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from nilai.judge.hints import Agreement, Harm, Hint, Relevance, Support
from nilai.judge.local.agreement import judge_agreement
from nilai.judge.local.evidence import Evidence
from nilai.judge.local.harm import judge_harm
from nilai.judge.local.reader import Reader
from nilai.judge.local.relevance import judge_relevance
from nilai.judge.local.support import judge_support
from nilai.judge.local.typed.booleans import judge_boolean, judge_part
from nilai.judge.local.typed.choices import judge_choice
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.typed.relations import as_hints, judge_relation, relation_of
from nilai.judge.local.typed.rules import RULE_KEYS, Rule, asks_for_breach, plain_rules
from nilai.judge.local.typed.scores import judge_score
from nilai.judge.local.typed.state import State, roles_in
from nilai.judge.local.typed.wording import Instructions, Option
from nilai.judge.local.verdicts import Verdict, distribution
from nilai.judge.protocol import Answer, Question
from nilai.text.structure import as_prose
from nilai.values import plain


async def answer_all(reader: Reader, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
    request = Request(state)
    tasks = [asyncio.create_task(request.answer(reader, question)) for question in questions.values()]
    try:
        return dict(zip(questions, await asyncio.gather(*tasks), strict=True))
    finally:
        for task in tasks:
            task.cancel()


class Request:
    """Its questions share the work of splitting and indexing the state, and nothing else."""

    def __init__(self, state: Any) -> None:
        self._value = state
        self._evidence: dict[tuple[str, ...], Evidence] = {}

    @cached_property
    def _state(self) -> State:
        return State(plain(self._value))

    async def answer(self, reader: Reader, question: Question) -> Answer:
        if question.hint is not None:
            return (await self._hinted(reader, question.hint)).answer()
        instructions = Instructions.of(plain(question.instructions))
        if question.type == "boolean":
            return (await self._boolean(reader, instructions, question)).answer()
        if len(question.options) == 1:
            return Answer(question.type, dict.fromkeys(question.options, 1.0))

        written = plain(question.options)
        names = sorted(written) if question.type == "choice" else list(written)
        options = [Option.of(name if question.type == "choice" else "", written[name]) for name in names]
        inquiry = self._inquiry(reader, instructions, options)
        roles = self._state.roles | roles_in(instructions.fields)
        claim = roles.get("claim", roles.get("answer"))
        relations = [relation for option in options if (relation := relation_of(option)) is not None]
        is_out_of_depth = inquiry.reach.is_out_of_depth or not inquiry.text.prose
        if claim and "source" in roles and 0 in relations and len(set(relations)) == len(options):
            logits = await judge_relation(reader, as_prose(roles["source"]), as_prose(claim))
            # With two options, the second stands for all that is not support.
            logits = (
                np.array([logits[0] if at == 0 else np.logaddexp(*logits[1:]) for at in relations])
                if len(options) == 2
                else logits[relations]
            )
        elif question.type == "score":
            logits = await judge_score(inquiry, options, as_prose(plain(question.instructions)))
        else:
            logits, fits_nothing = await judge_choice(inquiry, options)
            is_out_of_depth |= fits_nothing
        answer = distribution(question.type, names, logits, is_out_of_depth=is_out_of_depth)
        answer.probabilities = {name: answer.probabilities[name] for name in written}
        return answer

    async def _boolean(self, reader: Reader, instructions: Instructions, question: Question) -> Verdict:
        if built_in := as_hints(instructions.ask, self._state.roles | roles_in(instructions.fields)):
            hints, is_negated = built_in
            verdict = min(
                await asyncio.gather(*(self._hinted(reader, hint) for hint in hints)), key=lambda each: each.log_odds
            )
            return verdict.negated() if is_negated else verdict
        true, false = (Option.of("", side) for side in plain(question.options).values())
        asks_breach = None if true.bare or false.bare else asks_for_breach(instructions.ask)
        if asks_breach is not None and (kept := await self._rules_kept(reader, instructions)) is not None:
            return kept.negated() if asks_breach else kept
        return await judge_boolean(self._inquiry(reader, instructions, [true, false]), true.bare, false.bare)

    async def _rules_kept(self, reader: Reader, instructions: Instructions) -> Verdict | None:
        """The verdict on the rule that is likeliest to be broken, if the rules are plain enough to ask one by one."""
        policy, state = self._state.without(RULE_KEYS)
        text = state.text_for(instructions)

        async def kept(rule: Rule) -> Verdict:
            done = await judge_part(reader, text, rule.question)
            return done.negated() if rule.forbids else done

        verdicts = await asyncio.gather(*map(kept, plain_rules(f"{instructions.background}\n{policy}")))
        return min(verdicts, key=lambda each: each.log_odds, default=None)

    def _inquiry(self, reader: Reader, instructions: Instructions, options: list[Option]) -> Inquiry:
        return Inquiry(reader, self._state.text_for(instructions), instructions, [option.bare for option in options])

    async def _hinted(self, reader: Reader, hint: Hint) -> Verdict:
        match hint:
            case Support():
                if hint.passages not in self._evidence:
                    self._evidence[hint.passages] = Evidence(hint.passages)
                return await judge_support(reader, hint, self._evidence[hint.passages])
            case Relevance():
                return await judge_relevance(reader, hint)
            case Harm():
                return await judge_harm(reader, hint)
            case Agreement():
                return await judge_agreement(reader, hint)
        raise TypeError(f"The local judge has no method for the hint {hint!r}.")
