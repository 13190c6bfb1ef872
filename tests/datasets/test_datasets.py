import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select

import nilai
from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Schemas
from nilai.errors import InputError, UsageError
from nilai.records import ABSENT, Case
from nilai.store.database import Store
from nilai.store.dataset_edits import EditConflict
from nilai.store.datasets import examples

APP = """
    import nilai, pydantic

    class Item(pydantic.BaseModel):
        price: int

    class Order(pydantic.BaseModel):
        code: str
        items: list[Item] = []
        count: int = 1

    @nilai.flow
    def total(order: Order) -> int:
        return sum(item.price for item in order.items)

    @nilai.flow
    def shout(text: str) -> str:
        return text.upper()
"""


def inputs(reference):
    return [case.input for case in Dataset.open(reference)]


def test_each_change_is_a_version_and_old_ones_stay_readable():
    dataset = Dataset.create("facts", ["a", "b"])
    first, second = dataset
    dataset.add("c")
    dataset.edit(first.id, input="A", reference="x")
    dataset.remove(second.id)

    assert [inputs(f"facts@{n}") for n in (1, 2, 3, 4)] == [
        ["a", "b"],
        ["a", "b", "c"],
        ["A", "b", "c"],
        ["A", "c"],
    ]
    assert [each.change for each in dataset.versions()] == [
        "Removed 1",
        "Changed 1",
        "Added 1",
        "Created, added 2",
    ]
    assert Dataset.open("facts")[first.id].reference == "x"


def test_a_change_copies_no_other_example():
    dataset = Dataset.create("big", [f"q{n}" for n in range(1200)])
    for number, case in zip(range(5), list(dataset), strict=False):
        dataset.edit(case.id, reference=number)
    with dataset.store.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(examples)) == 1205
    assert inputs("big") == [f"q{n}" for n in range(1200)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["put", "remove", "replace"]),
            st.sampled_from("abcd"),
            st.integers(0, 2),
        )
    )
)
def test_every_version_reads_as_it_was_written(project, changes):
    with Store(project / "store") as store:
        dataset, model = Dataset.create("model", store=store), {}
        history = {dataset.version: []}
        for verb, key, value in changes:
            if verb != "remove":
                dataset.merge([Case(value, id=key)], replace=verb == "replace")
                model = {key: value} if verb == "replace" else {**model, key: value}
            elif model.pop(key, None) is not None:
                dataset.remove(key)
            assert history.setdefault(dataset.version, list(model.items())) == list(model.items())
        for version, expected in history.items():
            assert [
                (case.id, case.input) for case in Dataset.open(f"model@{version}", store=store)
            ] == expected
        dataset.delete()


@pytest.mark.parametrize("value", ["", 0, False, None, "a\0b", {"x": [1.5]}])
def test_an_empty_or_odd_value_is_an_input_like_any_other(value):
    Dataset.create("odd").add(value, value)
    assert [(case.input, case.reference) for case in Dataset.open("odd")] == [(value, value)]


def test_the_second_of_two_editors_of_one_example_is_refused():
    Dataset.create("facts", [Case("a", id="one"), Case("b", id="two")])
    first, second = Dataset.open("facts"), Dataset.open("facts")
    first.edit("one", input="first")
    for late in (
        lambda: second.edit("one", input="second"),
        lambda: second.remove("one"),
        lambda: second.merge([Case("z", id="three")], replace=True),
        second.delete,
    ):
        with pytest.raises(EditConflict):
            late()
    second.edit("two", input="second")
    assert inputs("facts") == ["first", "second"]


def test_an_edit_does_not_bring_back_what_another_editor_removed():
    first, second = Dataset.create("facts", [Case("a", id="one")]), Dataset.open("facts")
    first.remove("one")
    with pytest.raises(EditConflict):
        second.edit("one", input="again")


def test_saving_one_example_does_not_hide_anothers_edit_of_the_next():
    mine, theirs = (
        Dataset.create("facts", [Case("a", id="one"), Case("b", id="two")]),
        Dataset.open("facts"),
    )
    theirs.edit("two", reference="theirs")
    mine.edit("one", input="mine")
    mine.edit("one", input="mine again")
    with pytest.raises(EditConflict):
        mine.edit("two", reference="mine")
    assert list(Dataset.open("facts")) == [Case("mine again", id="one"), Case("b", "theirs", "two")]


def test_examples_added_at_once_are_all_kept():
    store = Dataset.create("facts").store
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: Dataset.open("facts", store=store).add("same"), range(24)))
    dataset = Dataset.open("facts")
    assert (len({case.id for case in dataset}), dataset.version) == (24, 25)


def test_a_version_number_never_comes_to_mean_other_examples():
    Dataset.create("facts", ["old"]).delete()
    assert Dataset.all() == []
    assert Dataset.create("facts", ["new"]).version == 2
    with pytest.raises(UsageError, match="no version '1'"):
        Dataset.open("facts@1")


def test_a_copied_row_with_its_id_cleared_is_a_new_example():
    dataset = Dataset.create("facts", [Case("a", "first")])
    dataset.merge([*dataset, Case("a", "second")])
    assert [case.reference for case in Dataset.open("facts")] == ["first", "second"]


def test_a_fault_in_the_last_row_changes_nothing(write):
    dataset = Dataset.create("facts", ["a"])
    with pytest.raises(InputError, match="Duplicate"):
        dataset.merge(
            write("rows.json", [{"testCaseId": "x", "input": 1}, {"testCaseId": "x", "input": 2}])
        )
    assert (Dataset.open("facts").version, inputs("facts")) == (1, ["a"])


@pytest.mark.parametrize(
    "name", ["", "two words", "a/b", "x@1", "cases.json", "-x", "x" * 101, "x\n"]
)
def test_an_id_that_could_be_misread_is_refused(name):
    with pytest.raises(UsageError, match="cannot be a dataset's id"):
        Dataset.create(name)


def test_a_run_keeps_the_version_that_it_used():
    dataset = Dataset.create("facts", [{"input": "a", "reference": "A"}])
    run = nilai.evaluate(str.upper, dataset, ["deep_equal"])
    dataset.add("b")
    dataset.delete()
    assert (run.record.spec.dataset_id, run.record.spec.dataset_version) == ("facts", 1)
    assert [result.sample.output for result in nilai.load_run(run.id).results()] == ["A"]


@pytest.mark.parametrize("schema", [{"$ref": "elsewhere.json"}, {"pattern": "(?<name>JavaScript)"}])
def test_a_schema_that_cannot_be_used_is_reported_and_nothing_is_fetched(schema):
    (fault,) = Schemas(schema).faults(Case("x"))
    assert fault.message.startswith("Not checked")


def test_a_model_example_is_checked_as_a_generate_request():
    rows = ["Hi", {"messages": [{"role": "robot", "content": "Hi"}]}, {"config": {}}]
    faulty = Dataset.create("prompts", [Case(row) for row in rows], type="model").validate()
    assert [faults[0].path for faults in faulty.values()] == [
        "input.messages.0.role",
        "input.messages",
    ]


@pytest.fixture
def facts(cli, write):
    """Version 2 has one example from a command, and version 3 two more from a table."""
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')
    write("more.csv", "Question;Reference\n007;007\nb;B\n")
    created = cli("dataset:create", "facts", "--target", "shout", status=0)
    assert created.stdout == "Created. facts@1 has 0 examples.\n"
    example = ["plain text", "--reference", '"PLAIN TEXT"', "--id", "one", "--tag", "en"]
    cli("dataset:add", "facts", *example, status=0)
    cli("dataset:import", "facts", "more.csv", status=0)


def test_importing_a_file_again_changes_nothing(cli, facts):
    assert "Nothing changed" in cli("dataset:import", "facts", "more.csv", status=0).stdout


def test_the_command_edits_only_the_newest_version(cli, facts):
    cli("dataset:edit", "facts", "one", "--no-reference", status=0)
    assert Dataset.open("facts")["one"] == Case("plain text", ABSENT, "one", tags=["en"])
    late = cli("dataset:edit", "facts@2", "one", "--input", "late", status=2)
    assert "changed after version 2" in late.stderr


def test_the_command_replaces_anothers_edit_only_once_it_has_been_seen(cli, facts):
    Dataset.open("facts").edit("one", reference="theirs")
    cli("dataset:edit", "facts", "one", "--tag", "new", status=0)
    cli("dataset:edit", "facts", "one", "--reference", "theirs", status=0)
    refused = cli("dataset:edit", "facts", "one", "--reference", "mine", status=2).stderr
    assert "Version 4 changed the reference of 'one' to 'theirs'" in refused
    assert "write facts@5" in refused and Dataset.open("facts")["one"].reference == "theirs"
    cli("dataset:edit", "facts@5", "one", "--reference", "mine", status=0)


def test_a_removed_example_is_shown_only_in_its_earlier_versions(cli, facts):
    cli("dataset:remove", "facts", "one", status=0)
    shown = cli("dataset:show", "facts", "--json").json
    assert [row["input"] for row in shown["examples"]] == ["007", "b"]
    assert len(shown["versions"]) == 4
    assert "plain text" in cli("dataset:show", "facts@2").stdout
    assert [each["size"] for each in cli("dataset:list", "--json").json] == [2]


@pytest.mark.parametrize(("reference", "cases"), [("facts", 3), ("facts@2", 1)])
def test_any_version_can_be_run(cli, facts, reference, cases):
    flags = ["--input", reference, "-e", "deep_equal", "--json"]
    summary = cli("eval:flow", "shout", *flags, status=0).json
    assert (summary["cases"], summary["metrics"]["deep_equal"]["mean"]) == (cases, 1)


def test_a_mistyped_dataset_gets_a_hint(cli, facts):
    refused = cli("eval:flow", "shout", "--input", "fcts", "-e", "none", status=2)
    assert "Did you mean 'facts'?" in refused.stderr


def test_an_export_makes_a_copy_that_outlives_the_original(cli, facts):
    shown = cli("dataset:show", "facts", "--json").json
    assert json.loads(cli("dataset:export", "facts").stdout) == shown["examples"]
    cli("dataset:export", "facts@3", "out.xlsx", status=0)
    cli("dataset:create", "copy", "out.xlsx", status=0)
    assert list(Dataset.open("copy")) == list(Dataset.open("facts@3"))
    cli("dataset:delete", "facts", status=0)
    assert [each.id for each in Dataset.all()] == ["copy"]


def test_validation_names_the_field_and_never_blocks_saving(cli, write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')
    cli(
        "dataset:create",
        "orders",
        write("orders.csv", "code,count\n007,2\n"),
        "--target",
        "total",
        status=0,
    )
    assert inputs("orders") == [{"code": "007", "count": 2}]
    assert cli("dataset:validate", "orders", status=0).stdout == "1 of 1 example fit.\n"

    added = cli(
        "dataset:add",
        "orders",
        '{items: [{price: "dear"}]}',
        "--reference",
        "lots",
        "--id",
        "bad",
        status=0,
    )
    assert "input.items.0.price" in added.stderr
    report = cli("dataset:validate", "orders", "--json", status=1).json
    assert {fault["path"] for fault in report["errors"]["bad"]} == {
        "input.code",
        "input.items.0.price",
        "reference",
    }

    write("app.py", "raise RuntimeError('broken')")
    assert "Not checked" in cli("dataset:add", "orders", "{}", status=0).stderr


def test_a_trace_becomes_an_example_that_keeps_it_from_being_pruned(cli, write):
    write("app.py", APP)
    trace_id = cli("flow:run", "shout", "hello", "--app", "app.py", "--json").json["traceId"]
    Dataset.create("seen")
    cli("dataset:add", "seen", "--trace", trace_id, status=0)
    pruned = cli("prune", "--older-than", "2999-01-01", "--json", status=0).json
    assert (inputs("seen"), pruned["traces"], pruned["keptTraces"]) == (["hello"], 0, 1)
