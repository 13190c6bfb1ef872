"""An import changes only what its file says, can be previewed, and can be undone."""

from datetime import date
from uuid import UUID

import pydantic
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import nilai
from nilai.datasets.dataset import Dataset
from nilai.records import Case
from nilai.store.database import Store

KEPT = Case("a", "A", "one", trace_ids=["t1"], tags=["old"], metadata={"team": "x", "by": "y"})
COLUMNS = {"testCaseId": "one", "reference": "A", "tags": "old", "team": "x", "by": "y"}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(st.lists(st.sampled_from(sorted(COLUMNS)), unique=True), st.booleans())
def test_absent_columns_change_nothing(project, write, columns, replace):
    table = f"input,{','.join(columns)}\na,{','.join(map(COLUMNS.get, columns))}"
    with Store(project / "store") as store:
        dataset = Dataset.create("facts", [KEPT], store=store)
        changes = dataset.merge(write("sheet.csv", table), replace=replace)
        assert (str(changes), list(dataset)) == ("Nothing changed", [KEPT])
        dataset.delete()


def test_an_empty_cell_clears_its_value(write):
    dataset = Dataset.create("facts", [KEPT])
    dataset.merge(write("sheet.csv", "input,tags,team\na,,"))
    assert list(dataset) == [Case("a", "A", "one", trace_ids=["t1"], metadata={"by": "y"})]


@pytest.mark.parametrize("name", ["out.json", "out.csv", "out.xlsx"])
def test_importing_an_export_changes_nothing(name):
    dataset = Dataset.create("facts", [KEPT, Case({"n": 1}, 2)])
    dataset.export(name)
    assert str(dataset.merge(name)) == "Nothing changed"


def test_a_row_does_not_overwrite_an_example_whose_input_was_edited():
    dataset = Dataset.create("facts", ["a"])
    dataset.edit(next(iter(dataset)).id, input="better")
    dataset.merge(["a"])
    assert [case.input for case in dataset] == ["better", "a"]


def test_a_preview_shows_the_columns_and_the_changes_and_saves_nothing(cli, write):
    Dataset.create("facts", [KEPT])
    write("sheet.csv", "Question,Ideal\na,new\nb,B")
    shown = cli("dataset:import", "facts", "sheet.csv", "--dry-run", status=0)
    assert "input from 'Question'; reference from 'Ideal'" in shown.stderr
    assert "added 1, changed 1" in shown.stdout
    assert list(Dataset.open("facts")) == [KEPT]


def test_restoring_brings_examples_back_in_their_places(cli):
    dataset = Dataset.create("facts", [Case(text, id=text) for text in "abc"])
    dataset.remove("a")
    dataset.edit("b", input="changed")
    dataset.add("d")
    cli("dataset:restore", "facts@1", "a", status=0)
    assert [case.input for case in Dataset.open("facts")] == ["a", "changed", "c", "d"]
    cli("dataset:restore", "facts@1", status=0)
    assert list(Dataset.open("facts")) == list(Dataset.open("facts@1"))


def test_collecting_adds_no_input_twice():
    dataset = Dataset.create("facts", [KEPT])
    assert str(dataset.collect([Case("a"), Case("b"), Case("b")])) == "Added 1"


class Booking(pydantic.BaseModel):
    checkin: date = date(2026, 1, 1)
    key: UUID | None = None
    site: pydantic.HttpUrl | None = None
    nights: int = 1

    @pydantic.field_validator("nights")
    @classmethod
    def is_short(cls, nights):
        if nights > 30:
            raise ValueError("too long")
        return nights


def book(booking: Booking) -> str:
    return "Booked"


def test_an_example_fits_exactly_if_the_flow_takes_it():
    inputs = [{"checkin": "31/12/2026"}, {"key": "7"}, {"site": "nowhere"}, {"nights": 31}]
    inputs += [{"checkin": "2026-12-31"}, {"nights": "3"}]
    dataset = Dataset.create("stays", map(Case, inputs))
    faulty = dataset.validate(book)
    assert [faults[0].path for faults in faulty.values()] == [
        "input.checkin",
        "input.key",
        "input.site",
        "input.nights",
    ]
    results = nilai.evaluate(book, dataset, []).results()
    assert list(faulty) == [result.sample.case_id for result in results if result.errored]
