import asyncio
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.scoring import Scripted, outcome

import nilai
from nilai import Span, Trace
from nilai.store.database import Store
from nilai.store.traces import add_traces

names = st.lists(st.sampled_from("abc"), max_size=5)


def called(name, made, expected, **settings):
    return outcome(name, settings, metadata={"toolCalls": made, "expectedTools": expected})


@pytest.mark.parametrize("name", ["tool_correctness", "trajectory_match"])
def test_one_expected_call_made_three_times_stays_within_zero_and_one(name):
    found = called(name, ["search"] * 3, ["search"])
    assert (found.value, found.passed) == (pytest.approx(1 / 3), False)
    assert found.reason == "Not expected: search, search."
    assert called(name, ["search"] * 3, ["search"], allow_extra=True).value == 1


@given(names, names)
def test_the_scores_equal_a_brute_force_count(made, expected):
    most = max(len(made), len(expected))
    shared = sum(min(made.count(name), expected.count(name)) for name in "abc")

    def is_subsequence(part):
        rest = iter(made)
        return all(name in rest for name in part)

    parts = (
        [name for place, name in enumerate(expected) if mask >> place & 1]
        for mask in range(1 << len(expected))
    )
    ordered = max(len(part) for part in parts if is_subsequence(part))
    assert called("tool_correctness", made, expected).value == (shared / most if most else 1)
    assert called("trajectory_match", made, expected).value == (ordered / most if most else 1)


def test_a_loose_expectation_does_not_take_the_call_that_a_strict_one_needs():
    calls = [
        {"name": "get", "arguments": {"city": "Solo"}},
        {"name": "get", "arguments": {"city": "Medan"}},
    ]
    for made in permutations(calls):
        assert called("tool_correctness", list(made), ["get", calls[0]]).value == 1


def test_the_argument_rule_is_a_setting_and_the_rationale_names_the_argument():
    made = [{"function": {"name": "get", "arguments": '{"city": "Solo", "unit": "C"}'}}]
    expected = [{"name": "get", "args": {"city": "Solo"}}]
    assert called("tool_correctness", made, expected).passed
    assert not called("tool_correctness", made, expected, arguments="exact").passed
    other = [{"name": "get", "args": {"city": "Medan"}}]
    assert (
        called("tool_correctness", made, other).reason
        == 'Wrong arguments: get.city is "Solo", expected "Medan".'
    )
    assert called("tool_correctness", made, other, arguments="ignore").passed


def test_arguments_under_an_unknown_key_are_an_error_not_a_pass():
    with pytest.raises(nilai.NilaiError, match="A tool call is"):
        called("tool_correctness", ["get"], [{"name": "get", "argumnts": {"city": "Solo"}}])


def test_expecting_no_call_fails_on_any_call_even_when_extras_are_allowed():
    assert called("tool_correctness", ["get"], [], allow_extra=True).value == 0


def test_a_table_may_list_the_names_in_a_cell(cli, write):
    write(
        "rows.csv",
        'input,output,expected_tools,tool_calls\nhi,ok,"search, book","[""search"", ""book""]"\n',
    )
    assert (
        cli("eval:run", "rows.csv", "-e", "trajectory_match", "--json").json["metrics"][
            "trajectory_match"
        ]["mean"]
        == 1
    )


def test_parallel_calls_may_swap_and_the_order_rule_is_a_setting():
    @nilai.tool
    async def weather(city):
        await asyncio.sleep(0.01)

    @nilai.tool
    async def clock(city):
        await asyncio.sleep(0.01)

    async def agent(mode):
        if mode == "together":
            return await asyncio.gather(clock("Solo"), weather("Solo"))
        return [await clock("Solo"), await weather("Solo")]

    expected = [{"name": "weather", "arguments": {"city": "Solo"}}, "clock"]
    rules = [
        nilai.get_evaluator("trajectory_match", name=rule, order=rule)
        for rule in ("parallel", "strict", "any")
    ]
    run = nilai.evaluate(
        agent,
        [{"input": mode, "expectedTools": expected} for mode in ("together", "in turn")],
        rules,
    )
    assert [[each.value for each in result.outcomes] for result in run.results()] == [
        [1, 0.5, 1],
        [0.5, 0.5, 1],
    ]


def test_calls_that_a_model_only_asked_for_count_when_no_tool_ran():
    reply = {"message": {"content": [{"toolRequest": {"name": "get", "input": {"id": 1}}}]}}
    trace = Trace("t", [Span("t", "1", "m", "model", output=reply)])
    assert outcome(
        "tool_correctness", trace=trace, reference=[{"name": "get", "arguments": {"id": 1}}]
    ).passed


SPENT = Trace(
    "t",
    [
        Span("t", "1", "flow", "flow", None, 10**9, 3 * 10**9),
        Span("t", "2", "chat", "model", "1", 10**9, 2 * 10**9, input_tokens=70, output_tokens=10),
        Span("t", "3", "client", "model", "2", 10**9, 2 * 10**9, input_tokens=70, output_tokens=10),
        Span(
            "t",
            "4",
            "chat",
            "model",
            "1",
            2 * 10**9,
            2 * 10**9 + 5,
            input_tokens=15,
            output_tokens=5,
        ),
    ],
)


@pytest.mark.parametrize(("name", "spent"), [("latency", 2), ("tokens", 100)])
def test_a_budget_may_be_used_up_but_not_passed(name, spent):
    verdicts = [
        outcome(name, {"budget": budget}, trace=SPENT) for budget in (None, spent, spent * 0.99)
    ]
    assert [(each.value, each.passed) for each in verdicts] == [
        (spent, None),
        (spent, True),
        (spent, False),
    ]


def test_a_trace_without_token_counts_is_skipped_not_free():
    with pytest.raises(nilai.Skip):
        outcome("tokens", {"budget": 5}, trace=Trace("t", SPENT.spans[:1]))


def test_task_completion_shows_the_judge_what_the_tools_did():
    judge = Scripted(lambda state, question: "error" not in state["tool calls"][0])
    trace = Trace(
        "t", [Span("t", "1", "book", "tool", input={"seats": 2}, error="No table is free.")]
    )
    found = outcome(
        "task_completion", input="Book a table.", output="Booked!", trace=trace, judge=judge
    )
    assert judge.states[0]["tool calls"] == [
        {"tool": "book", "arguments": {"seats": 2}, "error": "No table is free."}
    ]
    assert not found.passed
    assert "book failed: No table is free." in found.reason


def booking(message: str):
    @nilai.tool(name=message)
    def call(): ...

    call()
    return "Done"


@pytest.mark.parametrize(
    ("second", "whole", "share"),
    [
        (None, ["search", "book"], 1),
        (None, ["book"], 0.5),
        (["book"], None, 1),
        (["search"], ["search", "book"], 0),
    ],
)
def test_tools_are_expected_of_a_whole_conversation_or_of_a_turn(second, whole, share):
    turns = ["search", {"input": "book", "expectedTools": second}]
    cases = [{"input": {"turns": turns}, "expectedTools": whole}]
    run = nilai.evaluate(booking, cases, ["tool_correctness", "trajectory_match"])
    assert (run["tool_correctness"].mean, run["trajectory_match"].mean) == (share, share)


@pytest.mark.parametrize(
    ("expected", "share"), [({"city": "Solo"}, 1), ({"city": "Bogor"}, 0), ({"a": 1, "b": 2}, 0)]
)
def test_a_lone_argument_may_be_traced_without_its_name(expected, share):
    made, wanted = ({"name": "weather", "arguments": each} for each in ("Solo", expected))
    assert called("tool_correctness", [made], [wanted]).value == share


def test_the_tokens_and_time_of_a_conversation_add_up():
    spans = [Span("t", "0", "chat", "flow", None, 0, 60 * 10**9)]
    for turn, tokens in enumerate([30, 56, 119], 1):
        times = (turn * 10**10, turn * 10**10 + 2 * 10**9)
        spans.append(Span("t", str(turn), "chat", "flow", "0", *times))
        spans[-1].attributes = {"nilai.turn": turn, "nilai.time_to_first_token": turn / 10}
        spans.append(Span("t", f"m{turn}", "m", "model", str(turn), *times, input_tokens=tokens))
    with Store(".nilai") as store:
        add_traces(store, [Trace("t", spans)])
    row = {"input": {"turns": list("abc")}, "output": list("ABC"), "traceIds": ["t"]}
    budgets = {"tokens": 150, "latency": 5, "time_to_first_token": 0.25}
    evaluators = [nilai.get_evaluator(name, budget=most) for name, most in budgets.items()]
    [result] = nilai.evaluate(None, [row], evaluators).results()
    assert [(each.value, each.passed) for each in result.outcomes] == [
        (205, False),
        (6, False),
        (0.3, False),
    ]
