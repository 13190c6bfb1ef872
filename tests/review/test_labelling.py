"""Labels, their queues and their files."""

import pytest
from support.scored_runs import rows_of, scored_run

import nilai
from nilai.review.labelling import labels_of, set_label
from nilai.review.queues import review_queue


def labels_in(run, metric=""):
    samples = [result.sample for result in run.results()]
    found = zip(samples, labels_of(run.store, samples), strict=True)
    return {sample.case_id: labels[metric].passed for sample, labels in found if metric in labels}


def test_a_label_follows_the_exact_output_even_with_no_metrics():
    def run(*changes):
        rows = [
            row | {"context": ["p"]} | change
            for row, change in zip(rows_of("abc"), changes, strict=True)
        ]
        return nilai.evaluate(None, rows, [])

    first = run({}, {}, {})
    for result in first.results():
        set_label(first, result, False, note="Wrong price")
    second = run({}, {"output": "b."}, {"context": ["another passage"]})
    assert labels_in(second) == {"c0": False}
    assert {result.sample.case_id for result in review_queue(second, "close")} == {"c1", "c2"}
    set_label(second, next(second.results()), None)
    assert labels_in(first) == {"c1": False, "c2": False}


def test_close_calls_come_first_and_labelled_ones_leave_the_queue():
    run = scored_run({"sure": 0.99, "close": 0.52, "broken": "error", "near": 0.3})
    queue = review_queue(run, "close")
    assert [result.sample.case_id for result in queue] == ["close", "near", "sure", "broken"]
    set_label(run, queue[0], True)
    assert review_queue(run, "close", limit=1)[0].sample.case_id == "near"


def test_the_random_queue_is_stable_and_spread_over_the_run():
    run = scored_run([number / 400 for number in range(400)])
    drawn = [result.position for result in review_queue(run, "random", limit=100)]
    assert drawn[:5] == [result.position for result in review_queue(run, "random", limit=5)]
    assert all(
        15 <= sum(position // 100 == quarter for position in drawn) <= 35 for quarter in range(4)
    )


@pytest.mark.parametrize("name", ["labels.jsonl", "labels.csv", "labels.xlsx"])
def test_labels_move_to_another_store(cli, name):
    outputs = ["=1+1", {"price": 42}, "", 0]
    run = nilai.evaluate(None, rows_of(outputs), [])
    for result in run.results():
        set_label(run, result, result.position % 2 == 0, note="Harga salah", labeller="Sari")
    assert cli("labels:export", name, "--json").json["rows"] == 4
    cli("labels:import", name, "--store", "other", status=0)
    elsewhere = nilai.evaluate(None, rows_of(outputs), [], store="other")
    assert labels_in(elsewhere) == labels_in(run)
    [label] = labels_of(elsewhere.store, [next(elsewhere.results()).sample])[0][""].labels
    assert (label.note, label.labeller) == ("Harga salah", "sari")


def test_a_typed_sheet_is_matched_by_id_or_input_and_stale_rows_are_named(cli, write):
    run = nilai.evaluate(None, rows_of(["a", "b", "c", "d", "e"]), [])
    write(
        "ids.csv",
        "Test Case ID;Label;Output\n"
        "c0;PASS;a\nc1; gagal ;b\nc2;pass;an older answer\nc3;;d\nc9;1;z\n",
    )
    document = cli("labels:import", "ids.csv", "--json", status=0).json
    assert (document["saved"], document["blank"]) == (2, 1)
    assert "another output" in document["unmatched"][0]
    assert "no output for 'c9'" in document["unmatched"][1]
    write("inputs.json", [{"input": "about c4", "label": False}])
    cli("labels:import", "inputs.json", status=0)
    assert labels_in(run) == {"c0": True, "c1": False, "c4": False}


@pytest.mark.parametrize(
    ("second", "flags", "message"),
    [
        ({"testCaseId": "c1", "label": "maybe"}, [], "neither pass nor fail"),
        ({"testCaseId": "c0", "label": "fail"}, [], "one pass and one fail"),
        ({"testCaseId": "c1", "label": 1}, ["--metric", "quality"], "could mean either verdict"),
        ({"testCaseId": "c1", "label": "pass", "metric": "qualty"}, [], "Did you mean 'quality'"),
        ({"testCaseId": "c1", "label": "pass", "note": "x" * 10_001}, [], "Shorten it"),
        ("pass", [], "a label is an object"),
    ],
)
def test_a_bad_row_saves_nothing(cli, write, second, flags, message):
    scored_run([0.1, 0.9], rule={"direction": "lower"})
    write("labels.json", [{"testCaseId": "c0", "label": "pass"}, second])
    assert message in cli("labels:import", "labels.json", *flags, status=2).stderr
    assert cli("labels:export", "out.json", "--json").json["rows"] == 0
