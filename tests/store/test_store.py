import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, create_engine, insert, select

import nilai
from nilai.review.session import Review
from nilai.store import schema
from nilai.store.database import Store
from nilai.store.labels import iter_labels
from nilai.store.trace_lists import trace_row

FORMATS = Path(__file__).with_name("samples")
MIGRATIONS = Path(schema.__file__).with_name("migrations")


def contents(location):
    with Store(location) as store, store.reading() as connection:
        tables = schema.all_tables().tables
        return {
            name: set(map(tuple, connection.execute(select(table))))
            for name, table in tables.items()
        }


def restore(format_file, project):
    shutil.rmtree(project / ".nilai", ignore_errors=True)
    (project / ".nilai").mkdir()
    with closing(sqlite3.connect(project / ".nilai/nilai.db")) as database:
        database.executescript(format_file.read_text(encoding="utf-8"))


def test_the_migrations_make_exactly_the_tables_that_the_code_declares(store_location):
    assert ScriptDirectory(MIGRATIONS).get_heads() == [schema.HEAD]
    with Store(store_location) as store, store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.all_tables()) == []


@pytest.mark.parametrize(
    "revision", [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
)
def test_a_store_of_each_format_opens_whole(cli, project, revision):
    restore(FORMATS / f"{revision}.sql", project)
    cli("eval:show", "latest", "-o", "rows.json", status=3)
    expected = json.loads((FORMATS / f"{revision}.json").read_text(encoding="utf-8"))
    assert json.loads((project / "rows.json").read_text(encoding="utf-8")) == expected
    assert len(cli("eval:extractData", "qaFlow").json) == len(expected)
    assert "Berapa" in cli("dataset:show", "questions@1", "--json", status=0).stdout
    assert Review(nilai.load_run("latest")).verdict("en").passed is True


def first_release_at(location):
    """Fills an empty store of either kind with the sample of the first format. Gives its labels."""
    sample = create_engine("sqlite://")
    with sample.connect() as source, Store(location) as store, store.writing() as connection:
        source.connection.executescript((FORMATS / "0001.sql").read_text(encoding="utf-8"))
        schema.all_tables().drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        schema.migrate(connection, "0001")
        old = MetaData()
        old.reflect(source)
        rows = {
            name: [dict(row) for row in source.execute(select(table)).mappings()]
            for name, table in old.tables.items()
        }
        [label] = rows["labels"]
        unpicked = {"queue": "random", "run_id": None, "position": None}
        rows["labels"].append(label | unpicked | {"metric": "concise", "passed": False})
        for trace_id, fields in (("inner", {"error": "No"}), ("fine", {"input": {"error": 1}})):
            rows["traces"].append(rows["traces"][0] | {"id": trace_id, "failed": False})
            data = json.dumps(fields, separators=(",", ":"))
            rows["spans"].append(rows["spans"][0] | {"trace_id": trace_id, "data": data})
        for name, table in old.tables.items():
            if rows[name] and name != "alembic_version":
                connection.execute(insert(table), rows[name])
    sample.dispose()
    return rows["labels"]


def test_labels_of_the_first_release_migrate_whole(store_location):
    before = first_release_at(store_location)
    with Store(store_location) as store:
        after = [label._asdict() | {"seen": seen} for label, seen in iter_labels(store)]
    added = {"labeller": "unnamed", "settles": False}
    assert sorted(after, key=lambda row: row["metric"]) == [row | added for row in before]
    review = Review(nilai.load_run("latest"), "sari")
    review.label("en", False)
    assert [each.labeller for each in review.verdict("en").labels] == ["unnamed", "sari"]


def test_an_old_trace_with_a_failed_inner_span_becomes_failed(store_location):
    first_release_at(store_location)
    with Store(store_location) as store:
        assert [trace_row(store, key).failed for key in ("inner", "fine")] == [True, False]


def test_threads_may_create_stores_at_the_same_time(project):
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(contents, ["a", "b", "c", "c"]))
    assert all(each == made[0] and "labels" in each for each in made)


def test_a_store_is_copied_to_postgresql_and_back_unchanged(cli, project, postgres):
    restore(FORMATS / f"{schema.HEAD}.sql", project)
    server = postgres.new_database()
    cli("store:copy", ".nilai", server, status=0)
    cli("store:copy", server, "back", status=0)
    assert contents(".nilai") == contents(server) == contents("back")
    assert cli("eval:show", "--json", "--store", server).json == cli("eval:show", "--json").json
    assert "is not empty" in cli("store:copy", ".nilai", server, status=2).stderr


def test_half_a_character_in_a_label_or_a_reason_does_not_stop_a_run(store_location):
    def picky(output):
        raise nilai.Skip("Cut at \ud83d")

    run = nilai.evaluate(str, ["a"], [picky, lambda output: {"\ud83d": 1}], label="nul \0 \udcff")
    assert (run["picky"].skip_reasons, run["<lambda>/\ufffd"].scored) == ({"Cut at \ufffd": 1}, 1)


def test_any_text_survives_the_store(store_location):
    text = "nul \0 quote ' % _ ? :name \\ ไทย 😀"
    rows = [{"testCaseId": text, "input": text, "reference": text}]
    run = nilai.evaluate(
        nilai.flow(name=text)(lambda query: query), rows, [lambda output: {output: output}]
    )
    [result] = nilai.load_run(run.id).results()
    assert (result.sample.case_id, result.sample.output, result.outcomes[0].value) == (
        text,
        text,
        text,
    )
