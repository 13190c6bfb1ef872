import asyncio

import pytest
from support.provider import Provider, failure

import nilai
from nilai import Question
from nilai.errors import NilaiError
from nilai.judge.protocol import metered
from nilai.store.answers import StoredAnswers
from nilai.store.database import Store
from nilai.tracing.masking import Masker

pytestmark = pytest.mark.usefixtures("clean_environment")


def ask_cached(spec, state="state", questions="Is it?", **options):
    """As a new process would: with a store and a judge of its own."""
    with Store("store") as store, metered() as usage:
        judge = nilai.make_judge(spec, cache=StoredAnswers(store), **options)
        try:
            return nilai.ask(state, questions, judge=judge), usage
        finally:
            asyncio.run(judge.aclose())


def test_an_unchanged_question_makes_no_second_call(provider):
    first, _ = ask_cached(f"jev:{provider.url}")
    again, usage = ask_cached(f"jev:{provider.url}")
    assert (again, usage.calls, usage.cached, len(provider.calls)) == (first, 0, 1, 1)


def test_only_new_questions_are_sent_whatever_the_old_ones_are_now_called(provider):
    ask_cached(f"jev:{provider.url}", questions={"old": "Is it?"})
    answers, _ = ask_cached(
        f"jev:{provider.url}", questions={"new": "Was it?", "renamed": "Is it?"}
    )
    assert (list(answers), list(provider.calls[1].body["questions"])) == (
        ["new", "renamed"],
        ["new"],
    )


def test_any_change_that_could_change_an_answer_is_a_miss(provider, monkeypatch):
    with Provider() as other:
        variants = [
            (f"jev:{provider.url}",),
            (f"jev:{other.url}",),
            (f"systemone:{provider.url}",),
            (f"systemone:{provider.url}#other",),
            (f"jev:{provider.url}", "other state"),
            (f"jev:{provider.url}", "state", "Is it not?"),
            (f"jev:{provider.url}", "state", Question.boolean("Is it?", true="It is")),
            ("ollama/m",),
            ("ollama/other",),
        ]
        assert [ask_cached(*variant)[1].cached for variant in variants] == [0] * len(variants)
        assert ask_cached("ollama/m", reasons=True)[1].cached == 0
        monkeypatch.setenv("OLLAMA_HOST", other.url)
        assert ask_cached("ollama/m")[1].cached == 0


@pytest.mark.parametrize("fault", [lambda call: failure(400), lambda call: {"answers": {}}])
def test_errors_are_never_cached(provider, fault):
    provider.respond = fault
    with pytest.raises(NilaiError):
        ask_cached(f"jev:{provider.url}")
    provider.respond = None
    assert ask_cached(f"jev:{provider.url}")[0].probability == 0.95


def test_a_dry_run_leaves_out_cache_hits_and_adds_nothing_to_the_cache(provider):
    ask_cached(f"jev:{provider.url}", "seen")
    spent = [
        ask_cached(f"jev:{provider.url}", state, dry_run=True)[1]
        for state in ("seen", "new", "new")
    ]
    assert [(usage.calls, usage.cached, usage.tokens > 0) for usage in spent] == [(0, 1, False)] + [
        (1, 0, True)
    ] * 2
    assert len(provider.calls) == 1


def test_answers_are_saved_without_being_asked_to_and_without_secrets():
    async def saved(store):
        while not (found := await StoredAnswers(store).get(["key"])):
            await asyncio.sleep(0.02)
        return found["key"]

    with Store("store") as store:
        cache = StoredAnswers(store, Masker({"token": "hunter2-hunter2"}))
        cache.put({"key": nilai.Answer.boolean(1.0, evidence="Signed in with hunter2-hunter2")})
        entry = asyncio.run(saved(store))
    assert "Signed in" in entry and "hunter2" not in entry


def test_a_cascade_passes_on_only_what_the_first_judge_is_unsure_of(provider):
    provider.judge = lambda state, question: float(question["instructions"])
    with Provider(judge=lambda state, question: 0.01) as strong:
        questions = {"yes": "0.9", "close": "0.55", "no": "0.2"}
        answers = nilai.ask(
            "state", questions, judge=f"jev:{provider.url} > systemone:{strong.url}"
        )
        nilai.ask("state", "0.9", judge=f"jev:{provider.url}>systemone:{strong.url}")
    assert [list(call.body["questions"]) for call in strong.calls] == [["close"]]
    assert [(a.probability, a.escalated) for a in answers.values()] == [
        (0.9, False),
        (0.01, True),
        (0.2, False),
    ]


def test_a_cascade_fails_when_its_second_judge_does_and_keeps_the_first_answer_for_the_retry(
    provider,
):
    provider.judge = lambda state, question: 0.5
    with Provider(respond=lambda call: failure(400)) as strong:
        with pytest.raises(NilaiError):
            ask_cached(f"jev:{provider.url}>jev:{strong.url}")
        strong.respond = None
        assert ask_cached(f"jev:{provider.url}>jev:{strong.url}")[0].escalated
    assert len(provider.calls) == 1


def test_a_cascades_threshold_sets_what_counts_as_unsure(provider):
    provider.judge = lambda state, question: float(question["instructions"])
    judge = nilai.make_judge(f"jev:{provider.url}>0.85>systemone:{provider.url}")
    answers = nilai.ask(
        "state", {chance: chance for chance in ("0.1", "0.2", "0.8", "0.85")}, judge=judge
    )
    assert [answer.escalated for answer in answers.values()] == [False, True, True, False]
    assert ">0.85>" in judge.identity


def test_many_concurrent_answers_survive_two_writers_on_either_database(provider, store_location):
    async def ask_all(store):
        judge = nilai.make_judge(f"jev:{provider.url}", cache=StoredAnswers(store))
        questions = {str(number): f"Is it {number}?" for number in range(50)}
        with metered() as usage:
            await asyncio.gather(
                *(nilai.aask(f"state {n} \0", questions, judge=judge) for n in range(50))
            )
        await judge.aclose()
        return usage.calls, usage.cached

    async def two_then_one(store):
        await asyncio.gather(ask_all(store), ask_all(store))
        return await ask_all(store)

    with Store(store_location) as store:
        assert asyncio.run(two_then_one(store)) == (0, 2500)
