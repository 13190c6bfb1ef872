"""Whole runs against a remote judge."""

import itertools

import pytest
from aiohttp import web
from support.provider import Provider, approve

import nilai

pytestmark = pytest.mark.usefixtures("clean_environment")

METRICS = ("faithfulness", "answer_relevancy", "maliciousness")


@pytest.fixture
def evaluate(cli, write, provider):
    def run(count, *flags, status=0, judge=None):
        rows = [
            {
                "input": f"How old is tree {n}?",
                "output": f"Tree {n} is ninety years old. It stands by the river.",
                "context": [f"Tree {n}, by the river, is ninety years old."],
                "reference": "A secret reference",
            }
            for n in range(count)
        ]
        write("rows.json", rows)
        return cli(
            "eval:run",
            "rows.json",
            "--judge",
            judge or f"jev:{provider.url}",
            *flags,
            status=status,
        )

    return run


def counts(finished, state):
    return [finished.json["metrics"][name][state] for name in METRICS]


def test_the_three_default_metrics_cost_one_call_a_case_and_a_rerun_costs_none(evaluate, provider):
    first = evaluate(10)
    assert len(provider.calls) == 10
    assert "10 calls" in first.stdout and "1,100 tokens" in first.stdout
    assert "secret reference" not in str(provider.calls)
    assert counts(evaluate(10, "--json"), "scored") == [10] * 3 and len(provider.calls) == 10
    evaluate(10, "--no-cache")
    assert len(provider.calls) == 20


def test_all_cases_are_scored_when_the_provider_allows_four_calls_at_once(evaluate, provider):
    provider.most_at_once, provider.delay = 4, 0.01
    assert counts(evaluate(200, "--json"), "scored") == [200] * 3


def test_unreadable_replies_for_half_the_cases_are_errors_that_a_resume_retries(
    evaluate, provider, cli
):
    turn = itertools.count()
    provider.respond = lambda call: (
        web.Response(text="Looks good to me!") if next(turn) % 2 else None
    )
    finished = evaluate(10, "--json", "--output", "out.jsonl", status=3)
    assert (counts(finished, "scored"), counts(finished, "errored")) == ([5] * 3, [5] * 3)
    with open("out.jsonl") as exported:
        assert exported.read().count("Looks good to me!") == 15
    provider.respond = None
    assert counts(cli("eval:resume", "latest", "--json", status=0), "scored") == [10] * 3
    assert len(provider.calls) == 15


def test_a_wrong_key_stops_the_run_at_once_and_the_right_one_resumes_it(
    evaluate, provider, cli, monkeypatch, project
):
    provider.key = "the-right-key"
    monkeypatch.setenv("NILAI_JUDGE_API_KEY", "the-wrong-key")
    finished = evaluate(400, status=3)
    assert "refused the key" in finished.stdout + finished.stderr
    assert len(provider.calls) < 150
    monkeypatch.setenv("NILAI_JUDGE_API_KEY", "the-right-key")
    assert counts(cli("eval:resume", "latest", "--json", status=0), "scored") == [400] * 3
    stored = b"".join(path.read_bytes() for path in (project / ".nilai").glob("*.db*"))
    assert (
        b"Tree 399" in stored and b"the-right-key" not in stored and b"the-wrong-key" not in stored
    )


def test_a_judge_that_never_answers_is_ended_by_the_deadline(evaluate, provider):
    provider.delay = 3600
    assert counts(evaluate(3, "--timeout", 0.2, "--json", status=3), "errored") == [3] * 3


def test_a_dry_run_makes_no_call_and_counts_those_of_the_real_run(evaluate, provider):
    evaluate(4)
    planned = evaluate(10, "--dry-run", "--json").json
    assert (planned["judgeCalls"], len(provider.calls)) == (6, 4)
    assert planned["judgeTokens"] > 600


def test_max_tokens_stops_within_one_call_and_the_run_resumes_without_paying_twice(
    evaluate, provider, cli
):
    provider.delay = 0.02
    stopped = evaluate(100, "--max-tokens", 1000, "--no-cache", status=3)
    assert "--max-tokens" in stopped.stdout + stopped.stderr
    assert len(provider.calls) == 10  # The stand-in bills 110 tokens a call.
    assert counts(cli("eval:resume", "latest", "--json", status=0), "scored") == [100] * 3
    assert len(provider.calls) == 100


def test_the_summary_gives_the_share_that_a_cascade_escalated(evaluate, provider):
    provider.judge = lambda state, question: (
        0.5 if "tree 0" in state["question"] else approve(state, question)
    )
    with Provider() as strong:
        finished = evaluate(4, judge=f"jev:{provider.url}>jev:{strong.url}")
    assert len(strong.calls) == 1
    assert "25%" in finished.stdout and "escalated" in finished.stdout.lower()


def test_a_chat_judges_reasons_reach_the_results(evaluate, provider, project):
    evaluate(1, "--reasons", "-e", "answer_relevancy", "--output", "out.json", judge="ollama/m")
    assert "You said: STATE" in (project / "out.json").read_text()


CONFIG = """
    [evaluator.polite]
    instructions = "Is the answer polite?"

    [evaluator.tone]
    type = "choice"
    instructions = "What is the tone?"
    criteria = ["cold", "warm"]
    passing = ["warm"]

    [evaluator.detail]
    type = "score"
    instructions = "How detailed is the answer?"
    criteria = ["bare", "some", "full"]
    threshold = 0.05

    [evaluator.agrees]
    instructions = "Does the answer agree with the reference?"
    fields = ["output", "reference"]
"""


def test_typed_questions_in_config_are_evaluators_that_share_the_cases_call(
    evaluate, provider, write
):
    write("nilai.toml", CONFIG)
    metrics = evaluate(
        1, "-e", "faithfulness,maliciousness,polite,tone,detail,agrees", "--json"
    ).json["metrics"]
    assert [metrics[name]["passRate"] for name in ("polite", "tone", "detail", "agrees")] == [
        1,
        0,
        1,
        1,
    ]
    assert (metrics["polite"]["mean"], metrics["detail"]["mean"]) == (0.95, pytest.approx(0.075))
    states = sorted(sorted(call.body["state"]) for call in provider.calls)
    assert states == [["answer", "context", "question"], ["answer", "reference"]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('instructions = "?"\ncriterion = []', "Did you mean 'criteria'"),
        ('instructions = "?"\ncriteria = ["a", "b"]', "evaluator.mine.type"),
        ('instructions = "Same as the reference?"', "fields = "),
        ('instructions = "?"\nthreshold = 50', "from 0 to 1"),
        (
            'instructions = "?"\ntype = "choice"\ncriteria = ["warm", "cold"]\npassing = ["worm"]',
            "Did you mean 'warm'",
        ),
    ],
)
def test_a_faulty_question_in_config_exits_2(evaluate, provider, write, table, message):
    write("nilai.toml", f"[evaluator.mine]\n{table}")
    assert message in evaluate(1, "-e", "mine", status=2).stderr
    assert provider.calls == []


@pytest.fixture
def evaluate_flow(cli, write, provider):
    write(
        "app.py",
        """
        import nilai

        @nilai.flow
        def qa(question: str) -> str:
            return nilai.generate_sync("ollama/m", question).text
        """,
    )
    write("cases.json", [f"Question {number}" for number in range(300)])
    return lambda *flags, status: cli(
        "eval:flow", "qa", "--app", "app.py", "--input", "cases.json", *flags, status=status
    )


def test_the_summary_counts_what_generate_spent(evaluate_flow):
    assert "300 calls, 33,000 tokens" in evaluate_flow("-e", "none", status=0).stdout


def test_a_wrong_key_inside_a_flow_stops_the_run(evaluate_flow, provider):
    provider.key = "a-key"
    assert "OLLAMA_API_KEY" in evaluate_flow("-e", "none", status=3).stderr
    assert len(provider.calls) < 150


@pytest.mark.parametrize("evaluators", ["none", "answer_relevancy"])
def test_max_tokens_also_holds_for_generate(evaluate_flow, provider, evaluators):
    provider.delay = 0.02
    evaluate_flow(
        "-e", evaluators, "--judge", f"jev:{provider.url}", "--max-tokens", 1000, status=3
    )
    assert 10 <= len(provider.calls) <= 11


@pytest.mark.parametrize("asker", ["flow", "evaluator"])
def test_max_tokens_holds_when_sync_code_asks_a_judge_itself(provider, asker):
    provider.delay = 0.02

    def ask(output):
        return nilai.ask(output, "Is it kind?", judge=f"jev:{provider.url}").probability

    target, evaluators = (ask, []) if asker == "flow" else (str.upper, [ask])
    run = nilai.evaluate(
        target, [f"Text {number}" for number in range(100)], evaluators, max_tokens=1000
    )
    assert "--max-tokens" in run.record.stop_reason
    assert (run.summary.errored_cases, len(provider.calls) in (10, 11)) == (0, True)
