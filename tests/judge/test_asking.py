import csv
from enum import Enum, IntEnum
from pathlib import Path
from typing import Literal

import pytest
from pydantic import BaseModel, Field
from support.provider import failure
from support.scoring import Scripted

import nilai
from nilai.errors import UsageError
from nilai.judge.asking import ask_each
from nilai.judge.protocol import Question

pytestmark = pytest.mark.usefixtures("clean_environment")


@pytest.fixture(autouse=True)
def judged_by_the_stand_in(provider, monkeypatch):
    monkeypatch.setenv("NILAI_JUDGE", f"jev:{provider.url}")
    provider.judge = lambda state, question: 0.9 if "refund" in str(state) else 0.1


def test_a_pydantic_model_comes_back_filled_in(provider):
    class Team(Enum):
        BILLING = "billing"
        SALES = "sales"

    class Urgency(IntEnum):
        VERY_URGENT = 2
        CAN_WAIT = 1

    class Review(BaseModel):
        refunded: bool = Field(description="Was a refund issued?", alias="wasRefunded")
        is_polite: float
        tone: Literal["warm", "cold"]
        team: Team
        urgency: Urgency

    review = nilai.ask("a refund", Review)
    assert review == Review(wasRefunded=True, is_polite=0.9, tone="warm", team="billing", urgency=2)
    sent = provider.calls[0].body["questions"]
    assert (sent["refunded"]["instructions"], sent["is_polite"]["instructions"]) == (
        "Was a refund issued?",
        "Is polite?",
    )
    assert list(sent["urgency"]["criteria"]) == ["very urgent", "can wait"]


class Summary(BaseModel):
    text: str


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        (Summary, r"cannot fill Summary\.text"),
        ({}, "Ask a question"),
        (
            {"q": {"type": "score", "instructions": "?", "criteria": ["one"]}},
            r"questions\.q\.criteria must be an array",
        ),
        ({"q": {"instruction": "?"}}, "Did you mean 'instructions'"),
        (nilai.Question.boolean(""), "instructions is empty"),
    ],
)
def test_a_faulty_question_is_refused_before_any_call(provider, questions, message):
    with pytest.raises(UsageError, match=message):
        nilai.ask("state", questions)
    assert provider.calls == []


def test_the_command_answers_each_type_in_words(cli):
    def said(*arguments):
        return cli("ask", "?", *arguments, input="a refund\n", status=0).stdout.strip()

    assert said() == "yes (probability of yes 0.90)"
    assert said("--choice", "warm, cold") == "warm (warm 0.90, cold 0.10)"
    assert said("--score", "1,2,3") == "1 (1: 0.90, 2: 0.05, 3: 0.05)"


def test_a_spread_score_is_shown_as_its_mean_level(cli, provider):
    provider.judge = lambda state, question: 0.36
    shown = cli("ask", "?", "--score", "low,medium,high", "--state", "a", status=0).stdout
    assert shown.startswith("medium (low: 0.36, medium: 0.32, high: 0.32)")


@pytest.mark.parametrize(
    ("arguments", "hints"),
    [
        (["What is the tone?"], True),
        (["Berapa nilainya?"], True),
        (["What is the tone?", "--choice", "warm,cold"], False),
        (["Whole refund given?"], False),
    ],
)
def test_an_open_question_gets_a_hint_to_name_its_answers(cli, arguments, hints):
    finished = cli("ask", *arguments, "--state", "a refund", status=0)
    assert ("add --choice or --score" in finished.stderr) == hints


def test_the_name_of_a_file_is_not_judged_as_the_state(cli, write, provider):
    write("chat.json", {"output": "a refund"})
    finished = cli("ask", "Refunded?", "--state", "chat.json", status=2)
    assert "chat.json is a file" in finished.stderr
    assert provider.calls == []


def test_the_command_takes_a_file_of_questions_and_caches_the_answers(cli, write, provider):
    write(
        "questions.json",
        "{refunded: 'Refunded?', tone: {type: 'choice', instructions: '?', criteria: ['a', 'b']},}",
    )
    arguments = ("ask", "--questions", "questions.json", "--state", "nothing", "--json")
    answers = cli(*arguments, status=0).json["answers"]
    assert (answers["refunded"]["probability"], answers["tone"]["choice"]) == (0.1, "b")
    assert cli(*arguments).json["answers"] == answers and len(provider.calls) == 1
    cli(*arguments, "--no-cache")
    assert len(provider.calls) == 2


def test_a_file_of_states_keeps_its_order_and_columns_and_one_error_loses_no_other_row(
    cli, write, provider
):
    write("chats.csv", "id,Pesan\n1,a refund\n2,broken\n3,\n4,=1+1\n")
    provider.respond = lambda call: (
        failure(400, "No good") if call.body["state"] == "broken" else None
    )
    finished = cli(
        "ask", "Refunded?", "--file", "chats.csv", "--column", "pesan", "-o", "out.csv", status=3
    )
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["id"], row["answer.probability"]) for row in rows] == [
        ("1", "0.9"),
        ("2", ""),
        ("3", "0.1"),
        ("4", "0.1"),
    ]
    assert "No good" in rows[1]["ask.error"] and not rows[3]["pesan"].startswith("=")
    assert "3 answered, 1 errored" in finished.stderr


@pytest.mark.parametrize(
    ("name", "content", "states"),
    [
        ("states.txt", "a refund\n\nhello\n", ["a refund", "hello"]),
        ("states.json", ["a refund", "hello"], ["a refund", "hello"]),
        ("states.json", [{"id": 1, "state": {"text": "a refund"}}], [{"text": "a refund"}]),
        ("states.csv", "subject,body\nHi,a refund\n", [{"subject": "Hi", "body": "a refund"}]),
    ],
)
def test_the_state_is_the_line_the_state_column_or_the_whole_row(
    cli, write, provider, name, content, states
):
    rows = cli("ask", "Refunded?", "--file", write(name, content), "--json", status=0).json
    assert sorted((call.body["state"] for call in provider.calls), key=str) == states
    assert rows[0]["answers"]["answer"]["probability"] == 0.9


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--state", "x"], "Give one QUESTION"),
        (["?"], "nothing to judge"),
        (["?", "--choice", "a b", "--state", "x"], "two or more"),
        (["?", "--file", "rows.json", "--column", "txt"], "Did you mean 'text'"),
        (["?", "--file", "missing.txt"], "missing.txt"),
        (["--questions", "rows.json", "--state", "x"], "must map names to questions"),
    ],
)
def test_wrong_usage_exits_2_before_any_call(cli, write, provider, arguments, message):
    write("rows.json", [{"txt": "a"}, {"text": "b"}])
    assert message in cli("ask", *arguments, input="", status=2).stderr
    assert provider.calls == []


@pytest.mark.parametrize(("is_local", "asked"), [(True, ["a"]), (False, ["a", "b", "c"])])
def test_a_local_judge_hands_over_each_answer_before_it_reads_the_next_state(is_local, asked):
    judge = Scripted(lambda state, question: 0.9)
    judge.is_local = is_local
    results = ask_each(judge, ["a", "b", "c"], {"late": Question.boolean("Is it late?")})
    assert (next(results).state, judge.states) == ("a", asked)
