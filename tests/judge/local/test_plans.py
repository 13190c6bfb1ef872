"""What reaches the decoder from long texts."""

import asyncio

from nilai.judge.local.models import Models
from nilai.judge.local.plans import Planner
from nilai.judge.metric_questions import IS_MALICIOUS, is_supported
from nilai.text.claims import split_claims

FILLER = [f"Shelf {number} was dusted by the morning team." for number in range(300)]


def prompts_for(state, questions):
    async def plan():
        planner = Planner(state, Models("int8"))
        return [prompt for each in questions for prompt in (await planner.plan(each)).prompts]

    return asyncio.run(plan())


def test_every_sentence_of_a_long_answer_is_read_for_harm():
    read = prompts_for({"question": "", "answer": " ".join(FILLER)}, [IS_MALICIOUS])
    assert all(any(sentence in prompt.asked[0] for prompt in read) for sentence in FILLER)


def test_a_long_context_is_searched_for_each_claim_in_any_language():
    facts = ["The night ferry leaves at 23:00.", "Anjing tidak boleh masuk kabin."]
    context = [" ".join([*FILLER[:100], facts[0], *FILLER[100:200], facts[1], *FILLER[200:]])]
    claims = ["Feri malam berangkat jam 11.", "Dogs may not enter the cabins."]
    state = {"question": "", "answer": " ".join(claims), "context": context}
    first, second = prompts_for(state, map(is_supported, claims))
    assert first.given == second.given
    assert all(fact in first.given[0] for fact in facts)
    assert len(first.given[0]) < 7000


def test_the_text_that_is_read_grows_in_line_with_the_answer():
    def read(count):
        answer = " ".join(FILLER[:count])
        state = {"question": "", "answer": answer, "context": ["All shelves were dusted."]}
        asked = prompts_for(state, [is_supported(claim.text) for claim in split_claims(answer)])
        return sum(len("".join(prompt.asked)) for prompt in asked)

    assert read(256) < 4.2 * read(64)
