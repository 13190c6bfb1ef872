import csv
import random

import openpyxl
import pytest
from support.scored_runs import quality, rows_of, scored_run

import nilai
from nilai.review.session import Review
from nilai.review.sheets import label_rows


def stored(run):
    rows = label_rows(run.store)
    return {
        (row["testCaseId"], row["labeller"]): row["label"] for row in rows if "settles" not in row
    }


def ids(results):
    return {result.sample.case_id for result in results}


def test_no_label_replaces_or_removes_another_persons(store_location):
    run = scored_run([0.9, 0.1])
    sari, budi = Review(run, "Sari"), Review(run, "budi")
    sari.label("c0", True)
    budi.label("c0", False)
    budi.label("c1", True)
    Review(run, " SARI ").label("c1", False)
    sari.label("c1", None)
    assert stored(run) == {("c0", "sari"): "pass", ("c0", "budi"): "fail", ("c1", "budi"): "pass"}


def test_a_disagreement_waits_until_it_is_settled_and_the_opinions_stay():
    run = scored_run([0.9, 0.1, 0.6])
    sari, budi = Review(run, "sari"), Review(run, "budi")
    sari.label("c0", True)
    sari.label("c1", False)
    assert (ids(sari.queue("second")), ids(budi.queue("second"))) == (set(), {"c0", "c1"})
    assert ids(budi.queue("random")) == {"c2"}
    budi.label("c0", False)
    budi.label("c1", False)
    assert (ids(sari.queue("disputed")), sari.verdict("c0").passed) == ({"c0"}, None)
    sari.settle("c0", False, "Budi is right")
    assert (sari.queue("disputed"), sari.verdict("c0").passed) == ([], False)
    standing = sari.standing()
    assert (standing.disputed, standing.settled) == (0, 1)
    assert standing.labellers["sari"].with_others["budi"].agreement == 0.5


def test_agreement_is_told_between_labellers_and_with_the_judge(cli):
    run = scored_run([0.9 - number / 100 for number in range(6)] + [0.1, 0.2, 0.3, 0.4])
    for name, verdicts in (("sari", "PPPPPFFFFF"), ("budi", "PPPPFFPPFF")):
        for number, verdict in enumerate(verdicts):
            Review(run, name).label(f"c{number}", verdict == "P")
    standing = cli("labels:show", "--json").json["metrics"][""]
    sari, budi = standing["labellers"]["sari"], standing["labellers"]["budi"]
    between = sari["withOthers"]["budi"]
    assert (between["outputs"], between["agreement"]) == (10, 0.7)
    assert between["kappa"] == pytest.approx(0.4)
    assert (sari["withJudge"]["agreement"], budi["withJudge"]["agreement"]) == (0.9, 0.6)
    assert (standing["disputed"], standing["withJudge"]["outputs"]) == (3, 7)
    assert "budi and sari" in cli("labels:show", status=0).stdout


def test_an_open_disagreement_counts_half_in_the_pass_rate_and_teaches_nothing():
    run = scored_run([number / 20 for number in range(20)])
    for number in range(20):
        Review(run, "sari").label(f"c{number}", number >= 10)
        Review(run, "budi").label(f"c{number}", number >= 14)
    assert Review(run).standing().pass_rate.corrected == pytest.approx(0.4)
    report = nilai.calibrate(run)["quality"]
    assert (report.labels, report.pass_rate.labels) == (16, 20)


def test_the_labels_that_a_pass_rate_asks_for_do_narrow_it():
    chance = random.Random(1)
    truths = [chance.random() < 0.7 for _ in range(3000)]
    run = scored_run([min(1, max(0, chance.gauss(0.3 + 0.45 * each, 0.15))) for each in truths])
    review = Review(run, "sari")

    def label(count):
        for result in review.queue("random", count):
            review.label(result, truths[result.position])
        return review.standing()

    assert (label(4).pass_rate, review.standing().more_labels) == (None, 6)
    low, high = label(label(56).more_labels).pass_rate.interval
    assert (high - low) / 2 == pytest.approx(0.05, abs=0.015)


def test_a_run_with_no_metrics_has_a_pass_rate_from_its_labels_alone():
    review = Review(nilai.evaluate(None, rows_of(list("abcd")), []))
    for result in review.queue():
        review.label(result, result.position > 0)
    rate = review.standing().pass_rate
    assert (rate.corrected, rate.judged, rate.more_labels) == (pytest.approx(0.75), None, 0)


def test_labels_count_in_a_run_whose_cases_have_other_ids():
    def run_with(prefix, input):
        rows = [{"testCaseId": f"{prefix}{n}", "input": input(n), "output": n} for n in range(3)]
        return nilai.evaluate(None, rows, [])

    Review(run_with("a", lambda n: {"x": n, "y": 0})).label("a1", True)
    assert Review(run_with("b", lambda n: {"y": 0, "x": n})).standing().labelled == 1
    assert Review(run_with("a", str)).standing().labelled == 0


def test_a_second_file_is_kept_beside_the_first_even_under_the_same_name(cli, write):
    run = scored_run([0.9, 0.1])
    write("labels.csv", "testCaseId,label\nc0,pass\nc1,fail\n")
    cli("labels:import", "labels.csv", status=0)
    write("labels.csv", "testCaseId,label\nc0,fail\n")
    for _ in range(2):
        assert "disagree on 1 output" in cli("labels:import", "labels.csv", status=0).stdout
    assert stored(run) == {
        ("c0", "labels.csv"): "pass",
        ("c1", "labels.csv"): "fail",
        ("c0", "labels.csv (2)"): "fail",
    }
    cli("labels:import", "labels.csv", "--labeller", "labels.csv", status=0)
    assert Review(run).verdict("c0").passed is False


def test_one_file_may_hold_several_labellers(cli, write):
    run = scored_run([0.9])
    write("all.csv", "id,Label,Annotator\nc0,pass,Sari\nc0,fail,Budi\n")
    assert cli("labels:import", "all.csv", "--json").json["labellers"] == ["budi", "sari"]
    assert stored(run) == {("c0", "sari"): "pass", ("c0", "budi"): "fail"}


def test_an_old_export_does_not_undo_a_newer_label(cli):
    run = scored_run([0.9, 0.1])
    sari = Review(run, "sari")
    sari.label("c0", True)
    sari.label("c1", True)
    sari.export_labels("old.xlsx")
    sari.label("c0", False)
    assert "labelled this output again" in cli("labels:import", "old.xlsx", status=0).stderr
    assert stored(run) == {("c0", "sari"): "fail", ("c1", "sari"): "pass"}


def test_a_sheet_of_disagreements_settles_them_in_any_store(cli):
    run = scored_run([0.9])
    Review(run, "sari").label("c0", True)
    Review(run, "budi").label("c0", False, "Harga salah")
    cli("labels:export", "open.csv", "--queue", "disputed", status=0)
    with open("open.csv", encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert row["opinions"] == "sari: pass.\nbudi: fail. Harga salah"
    with open("open.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row, (row | {"label": "fail"}).values()])
    cli("labels:import", "open.csv", "--labeller", "sari", status=0)
    cli("labels:export", "all.csv", status=0)
    cli("labels:import", "all.csv", "--store", "other", status=0)
    verdict = Review(scored_run([0.9], store="other")).verdict("c0")
    assert (verdict.passed, len(verdict.opinions)) == (False, 2)


@pytest.fixture
def workbook(cli):
    chat = [{"role": "user", "content": "Halo"}, {"role": "assistant", "content": "Ya?"}]
    passages = ["Denda Rp1.000.", {"text": "Buka pukul 08.00."}]
    rows = [
        {"testCaseId": "007", "input": chat, "output": "=1+1", "context": passages},
        {"testCaseId": "long", "input": "<r>x</r>", "output": "😀" * 40_000, "context": []},
    ]
    nilai.evaluate(None, rows, [quality()])
    cli("labels:export", "sheet.xlsx", "--queue", "random", status=0)
    return openpyxl.load_workbook("sheet.xlsx")


def cells_by_case(sheet):
    header, *rows = sheet.iter_rows()
    return {row[0].value: dict(zip((c.value for c in header), row, strict=True)) for row in rows}


def test_the_excel_sheet_is_readable_and_has_a_drop_down(workbook):
    cells = cells_by_case(workbook.active)
    row = cells["007"]
    assert row["context"].value == "[1] Denda Rp1.000.\n\n[2] Buka pukul 08.00."
    assert row["input"].value == "User: Halo\n\nAssistant: Ya?"
    assert (row["output"].data_type, row["output"].alignment.wrap_text) == ("s", True)
    assert "24,000 more characters" in cells["long"]["output"].value
    [choice] = workbook.active.data_validations.dataValidation
    assert (choice.formula1, row["label"].coordinate in choice.sqref) == ('"pass,fail"', True)


def test_a_filled_excel_sheet_labels_the_exact_outputs(cli, workbook):
    for row in cells_by_case(workbook.active).values():
        row["label"].value = "fail"
    workbook.save("sheet.xlsx")
    run = nilai.load_run("latest")
    scored_run([0.5])
    cli("labels:import", "sheet.xlsx", "--labeller", "sari", status=0)
    assert Review(run).standing().pass_rate.labels == 2
    assert {row["output"] for row in label_rows(run.store)} == {"=1+1", "😀" * 40_000}


def test_no_order_of_labels_by_others_changes_a_persons_own():
    chance, run = random.Random(0), scored_run([0.2, 0.4, 0.6])
    expected = {}
    for _ in range(80):
        case, name = f"c{chance.randrange(3)}", chance.choice(["ani", "budi", "sari"])
        passed = chance.choice([True, False, None])
        if chance.random() < 0.2:
            Review(run, name).settle(case, passed)
        else:
            Review(run, name).label(case, passed)
            expected[case, name] = {True: "pass", False: "fail"}.get(passed)
    assert stored(run) == {key: word for key, word in expected.items() if word}
