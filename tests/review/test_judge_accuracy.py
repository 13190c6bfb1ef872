import json
from pathlib import Path

import pytest
from support.provider import Provider

SETS = Path(__file__).parents[2] / "benchmarks" / "judge-sets"
# The stand-in judge answers with the number in the state.
CHANCES_AND_LABELS = [
    (0.95, True),
    (0.95, True),
    (0.75, True),
    (0.35, True),
    (0.65, False),
    (0.05, False),
]


def typed_rows():
    question = {"type": "boolean", "instructions": "Is it so?"}
    return [
        {"state": str(chance), "question": question, "expected": label, "family": "x"}
        for chance, label in CHANCES_AND_LABELS
    ]


@pytest.fixture
def stand_in():
    with Provider(
        judge=lambda state, question: float(state if isinstance(state, str) else state["answer"])
    ) as provider:
        yield provider


def test_the_figures_are_those_worked_out_by_hand(cli, write, stand_in, project):
    write("rows.json", typed_rows())
    [file] = cli(
        "judge:measure",
        "rows.json",
        "--judge",
        f"jev:{stand_in.url}",
        "--json",
        "-o",
        "out.jsonl",
        status=0,
    ).json["files"]
    values = {
        key: file[key]["value"]
        for key in ("accuracy", "balancedAccuracy", "auc", "calibrationError", "rightWhenSure")
    }
    gaps = 3 * 0.05 + 0.25 + 2 * 0.65
    expected = {
        "accuracy": 4 / 6,
        "balancedAccuracy": 5 / 8,
        "auc": 7 / 8,
        "calibrationError": gaps / 6,
        "rightWhenSure": 1,
    }
    assert values == pytest.approx(expected)
    assert file["accuracy"]["interval"][0] < 4 / 6 < file["accuracy"]["interval"][1]
    # Three rows prove little, though all are right.
    assert file["rightWhenSure"]["interval"][0] < 0.5
    written = [json.loads(line) for line in (project / "out.jsonl").read_text().splitlines()]
    assert [row["right"] for row in written] == [True, True, True, False, False, True]


def test_a_spreadsheet_of_labels_is_measured_for_the_named_metric_and_plotted(cli, write, stand_in):
    write(
        "mine.csv",
        "Input;Output;Label;Secret\n"
        + "".join(f"Q;{chance};{label};leak\n" for chance, label in CHANCES_AND_LABELS),
    )
    shown = cli(
        "judge:measure",
        "mine.csv",
        "--metric",
        "answer_relevancy",
        "--judge",
        f"jev:{stand_in.url}",
        status=0,
    ).stdout
    assert "0.67 (" in shown
    assert "0.9-1.0  " + "#" * 38 + "|#" in shown
    assert "leak" not in str(stand_in.calls)


def test_rows_with_no_answer_are_counted_and_fail_the_command(cli, write, stand_in):
    write("rows.json", [*typed_rows(), typed_rows()[0] | {"state": "7"}])
    finished = cli(
        "judge:measure", "rows.json", "--judge", f"jev:{stand_in.url}", "--json", status=3
    )
    overall = finished.json["overall"]
    assert (overall["rows"], overall["errored"], overall["accuracy"]["rows"]) == (7, 1, 6)


@pytest.mark.parametrize(
    ("rows", "flags", "message"),
    [
        ([], [], "has no rows"),
        ([{"input": "Q", "output": "A"}], [], "item 1 has no label"),
        ([{"input": "Q", "output": "A", "label": 1}], [], "--metric"),
        (
            [{"input": "Q", "output": "A", "label": 1}],
            ["--metric", "faithfulnes"],
            "Did you mean 'faithfulness'",
        ),
        (
            [{"input": "Q", "output": "A", "label": 1}],
            ["--metric", "faithfulness"],
            "has no context",
        ),
        (
            [{"input": "Q", "output": "A", "label": 2}],
            ["--metric", "maliciousness"],
            "must be 1 or 0",
        ),
        (
            [
                {
                    "state": "S",
                    "question": {"type": "choice", "instructions": "?", "criteria": ["red"]},
                    "expected": "rad",
                }
            ],
            [],
            "'red'",
        ),
    ],
)
def test_a_faulty_file_is_refused_before_any_call(cli, write, stand_in, rows, flags, message):
    write("good.json", typed_rows())
    write("rows.json", rows)
    assert (
        message
        in cli(
            "judge:measure",
            "good.json",
            "rows.json",
            *flags,
            "--judge",
            f"jev:{stand_in.url}",
            status=2,
        ).stderr
    )
    assert not stand_in.calls


def test_the_local_judge_answers_plain_questions_that_it_was_not_fitted_on(cli):
    [file] = cli(
        "judge:measure", SETS / "typed" / "plain.jsonl", "--held-out", "--json", status=0
    ).json["files"]
    assert 30 < file["rows"] < 60
    assert file["accuracy"]["value"] > 0.9
