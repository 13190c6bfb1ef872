import openpyxl
import pytest
from playwright.sync_api import expect
from support.browser import click, field, settle

import nilai


def stored(dataset_id):
    return list(nilai.Dataset.open(dataset_id))


def add_example(page, input, reference="", tags=""):
    click(page, "Add example")
    for name, text in (("Input", input), ("Reference", reference), ("Tags", tags)):
        field(page, name).fill(text)
    click(page, "Save")
    settle(page)


def test_typed_text_stays_text(page):
    nilai.Dataset.create("typed")
    page.goto("/datasets/typed")
    add_example(page, "2024", "50.000", "Jakarta, Indonesia\nbilling")
    add_example(page, '"Laskar Pelangi" karya siapa?', "3.10")
    assert [(case.input, case.reference, case.tags) for case in stored("typed")] == [
        ("2024", "50.000", ["Jakarta, Indonesia", "billing"]),
        ('"Laskar Pelangi" karya siapa?', "3.10", []),
    ]


def test_a_schema_says_when_typed_text_is_json(page):
    nilai.Dataset.create("schemed", target="double")
    page.goto("/datasets/schemed")
    add_example(page, "{count: 2}", "4")
    assert [(case.input, case.reference) for case in stored("schemed")] == [({"count": 2}, 4)]


def test_a_draft_outlasts_a_search_another_row_and_a_reload(page):
    nilai.Dataset.create("drafted", ["first", "second"])
    page.goto("/datasets/drafted")
    click(page, "first", "link")
    field(page, "Reference").fill("half a thought")
    page.get_by_role("searchbox").fill("s")
    click(page, "second", "link")
    expect(field(page, "Input")).to_have_value("second")
    expect(field(page, "Reference")).to_have_value("")
    page.reload()
    click(page, "first", "link")
    expect(field(page, "Reference")).to_have_value("half a thought")
    click(page, "Discard")
    expect(field(page, "Reference")).to_have_value("")
    expect(page.get_by_role("button", name="Discard")).to_have_count(0)


@pytest.mark.parametrize(("change", "button"), [("edit", "Save"), ("remove", "Add it again")])
def test_a_late_editor_is_told_and_can_still_save(page, change, button):
    dataset = nilai.Dataset.create(f"late-{change}", [nilai.Case("question", id="a/../b")])
    page.goto(f"/datasets/{dataset.id}")
    page.keyboard.press("j")
    field(page, "Input").fill("my question")
    dataset.edit("a/../b", reference="theirs") if change == "edit" else dataset.remove("a/../b")
    click(page, "Save")
    expect(page.get_by_text("changed after version 1")).to_be_visible()
    expect(field(page, "Input")).to_have_value("my question")
    click(page, button)
    settle(page)
    reference = "theirs" if change == "edit" else nilai.Case().reference
    assert stored(dataset.id) == [nilai.Case("my question", reference, "a/../b")]


def test_an_import_shows_its_columns_and_changes_before_it_saves(page, write):
    dataset = nilai.Dataset.create("imported", [nilai.Case("Ibu kota?", "Bandung"), "Kept?"])
    sheet = write("more.csv", "Pertanyaan;Expected;Kota\nIbu kota?;Jakarta;a\nBaru?;Ya;b\n")
    page.goto("/datasets/imported")
    click(page, "Import")
    page.get_by_label("File", exact=True).set_input_files(sheet)
    page.get_by_label("Remove the examples").check()
    preview = page.locator(".preview")
    expect(preview).to_contain_text("add 1, change 1 and remove 1")
    expect(preview).to_contain_text("Pertanyaan → input")
    expect(preview).to_contain_text("Kota → metadata")
    assert nilai.Dataset.open("imported").version == 1

    click(page, "Cancel")
    click(page, "Import")
    expect(page.get_by_label("Remove the examples")).not_to_be_checked()
    page.get_by_label("File", exact=True).set_input_files(sheet)
    expect(preview).to_contain_text("add 1, change 1 and remove 0")
    dataset.add("From another tab")
    click(page, "Import file")
    expect(page.locator("#toast")).to_have_text("Added 1, changed 1.")


def test_a_removal_keeps_the_place_and_can_be_undone(page):
    before = list(nilai.Dataset.create("undone", ["kopi 1", "teh", "kopi 2"]))
    page.goto("/datasets/undone?q=kopi")
    click(page, "kopi 1", "link")
    click(page, "Remove")
    expect(page.locator("tbody a")).to_have_text(["kopi 2"])
    click(page, "Undo")
    expect(page.locator("tbody a")).to_have_text(["kopi 1", "kopi 2"])
    assert stored("undone") == before


def test_an_earlier_version_is_restored(page):
    dataset = nilai.Dataset.create("restored", ["one", "two", "three"])
    before = list(dataset)
    dataset.remove(before[0].id)
    dataset.edit(before[1].id, reference="changed")
    dataset.add("four")
    page.goto("/datasets/restored@1")
    click(page, "Restore this version")
    expect(page.locator("#about")).to_contain_text("Version 5")
    assert stored("restored") == before
    assert len(nilai.Dataset.open("restored")) == 3


def test_a_search_stays_within_the_schema_faults(page):
    nilai.Dataset.create(
        "faulty", [nilai.Case({"count": n}) for n in (7, "7x", "x")], target="double"
    )
    page.goto("/datasets/faulty?misfits=1&q=7")
    expect(page.locator("tbody a")).to_have_text(['{"count": "7x"}'])
    expect(page.locator("tbody")).to_contain_text("input.count")


def test_the_flows_own_validators_find_faults(ui):
    nilai.Dataset.create("unlucky", [nilai.Case({"count": 13})], target="double")
    assert "unlucky</span>" in ui.get("/datasets/unlucky?misfits=1").text


def test_an_import_reads_the_sheet_that_is_named(page, tmp_path):
    book = openpyxl.Workbook()
    for sheet, column in ((book.active, "reference"), (book.create_sheet("May"), "tags")):
        sheet.append(["input", column])
        sheet.append([f"From {sheet.title}", "x"])
    book.save(tmp_path / "two.xlsx")
    nilai.Dataset.create("sheeted")
    page.goto("/datasets/sheeted")
    click(page, "Import")
    page.get_by_label("File", exact=True).set_input_files(tmp_path / "two.xlsx")
    settle(page)
    page.get_by_text("Columns, sheets and encoding").first.click()
    field(page, "Sheets").fill("May")
    expect(page.locator(".preview")).to_contain_text("add 1,")
    click(page, "Import file")
    expect(page.locator("#examples tbody a")).to_have_text(["From May"])


def test_a_dataset_is_reconfigured_and_deleted(page):
    nilai.Dataset.create("doomed", [nilai.Case({"count": 2})], target="double")
    page.goto("/datasets/doomed")
    click(page, "Settings")
    page.get_by_role("radio", name="Model").check()
    click(page, "Save")
    expect(page.locator("tbody")).to_contain_text("input.messages")
    for button in ("Settings", "Delete dataset", "Delete"):
        click(page, button)
    page.wait_for_url("**/datasets")
    assert "doomed" not in [each.id for each in nilai.Dataset.all()]
