import asyncio
import json
from collections import Counter
from contextlib import closing

import pytest
from datasette.app import Datasette

from analytics_export.research.database.codebook import TABLES
from analytics_export.research.exports import single_file
from analytics_export.research.exports.progsnap2 import write_progsnap2
from analytics_export.research.exports.tables import write_tables
from analytics_export.store.refusals import Refusal
from py_judge.python.parsing import from_python
from tests.analytics_export.research.exports.progsnap2_validator import faults, read
from tests.analytics_export.research.logs import check, edit, run, send
from tests.analytics_export.research.studying import agree, rows, rows_in
from tests.analytics_export.store.school import RIGHT, WRONG, open_school

FAULTY = "print(1)\nprint(2 / 0)"
DIVISION = next(block.id for block in from_python(FAULTY).blocks() if block.type == "math_arithmetic")


def progsnap2(school, folder):
    with single_file.snapshot(school.store) as research:
        write_progsnap2(research, folder, "us")
    return read(folder / "MainTable.csv")


def test_the_simulated_class_is_valid_progsnap2_with_every_attempt_and_edit(simulated, tmp_path):
    events = progsnap2(simulated, tmp_path / "out")
    assert set(faults(tmp_path / "out")) == set()
    counts = Counter(event["EventType"] for event in events)
    for kind, source in {
        "Submit": "hand_ins",
        "Compile": "attempts",
        "Compile.Error": "attempts WHERE NOT passed",
        "File.Edit": "events WHERE is_edit",
        "Session.End": "sittings",
        "Run.Test": "test_results",
    }.items():
        assert [(counts[kind],)] == rows(simulated, f"SELECT count(*) FROM {source}") != [(0,)]
    assert {"Insert", "Paste", "Delete", "Replace", "Reset"} <= {event["EditType"] for event in events}
    assert "simulated-support/support-on" in {event["ExperimentalCondition"] for event in events}


@pytest.fixture
def small(school):
    agree(school.ada)
    opening = edit(FAULTY, "open", zone=-330)
    send(
        school.ada, "one", opening, run("=1+1", "error", block=DIVISION, cause="run.divide_by_zero"), check()
    )
    send(school.ada, "gap", run(), first=7)
    school.ada.hands_in(WRONG)
    return school


def test_a_failed_run_is_placed_in_the_tree_and_timed_in_the_students_zone(small, tmp_path):
    (error,) = [row for row in progsnap2(small, tmp_path / "out") if row["EventType"] == "Compile.Error"]
    assert set(faults(tmp_path / "out")) == set()
    assert (error["SourceLocation"], error["ClientTimezone"]) == ("Tree:1:2:1", "-0530")
    ((local,),) = rows(
        small,
        "SELECT datetime(substr(at, 1, 19), '-330 minutes') FROM attempts WHERE NOT passed",
    )
    assert error["ClientTimestamp"] == local.replace(" ", "T")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Session.End", "X-Over", "type X-Over"),
        ("double/e2,", "double/e1,", "EventID is repeated"),
        ("double/c1", "double/c99", "unknown CodeStateID"),
        ("-0530", "-05:30", "bad ClientTimezone"),
        ("Tree:1:2:1", "", "SourceLocation is empty"),
    ],
)
def test_the_validator_notices_a_broken_data_set(small, tmp_path, old, new, fault):
    progsnap2(small, tmp_path / "out")
    table = tmp_path / "out" / "MainTable.csv"
    table.write_bytes(table.read_bytes().replace(old.encode(), new.encode()))
    assert fault in set(faults(tmp_path / "out"))


def test_csv_has_every_row_a_codebook_for_every_column_and_no_formula(simulated, tmp_path):
    with single_file.snapshot(simulated.store) as research:
        write_tables(research, tmp_path)
        with pytest.raises(Refusal, match="exists already"):
            write_tables(research, tmp_path)
    described = {(row["table_name"], row["column_name"]) for row in read(tmp_path / "codebook.csv")}
    for table in TABLES:
        found = read(tmp_path / f"{table}.csv")
        assert [(len(found),)] == rows(simulated, f"SELECT count(*) FROM {table}")
        assert {(table, column) for column in found[0]} <= described
    assert "'=top" in {row["title"] for row in read(tmp_path / "tasks.csv")}
    assert min(float(row["rasch"] or 0) for row in read(tmp_path / "items.csv")) < 0


def test_plain_datasette_opens_the_export_with_its_descriptions_and_queries(small, tmp_path):
    single_file.export(small.store, tmp_path / "study.db")
    text = (tmp_path / "study.datasette.json").read_text(encoding="utf-8")
    with closing(
        Datasette([tmp_path / "study.db"], metadata=json.loads(text), config=json.loads(text))
    ) as plain:

        async def pages():
            return [await plain.client.get(f"/study/{path}") for path in ("work", "hardest_tasks.json")]

        table, query = asyncio.run(pages())
    assert "<dd>Hints opened.</dd>" in table.text
    assert [row["task"] for row in query.json()["rows"]] == ["double"]


def test_two_schools_merge_and_their_items_are_analysed_together(tmp_path):
    files = [tmp_path / "one.db", tmp_path / "two.db"]
    for file, program in zip(files, (RIGHT, WRONG), strict=True):
        with open_school(tmp_path / file.stem) as school:
            agree(school.ada)
            school.ada.hands_in(program)
            school.grade()
            single_file.export(school.store, file)
    merged, cut = tmp_path / "all.db", tmp_path / "cut.db"
    rows_in(files[1], "ALTER TABLE work ADD COLUMN my_own_coding")
    cut.write_bytes(files[1].read_bytes()[:50_000])
    assert single_file.merge(files, merged) == 2
    assert rows_in(merged, "SELECT count(DISTINCT school), count(DISTINCT class) FROM students") == [(2, 2)]
    assert rows_in(merged, "SELECT students, difficulty FROM items WHERE scoring = 'solved'") == [(2, 0.5)]

    (tmp_path / "text.db").write_text("not a database" * 99)
    rows_in(files[1], "PRAGMA user_version = 1")
    for other, cause in {
        cut: "cannot be merged .*malformed",
        merged: "earlier file is from too",
        files[1]: "another version",
        tmp_path / "text.db": "not a research export",
        tmp_path / "one" / "store.db": "not a research export",
    }.items():
        with pytest.raises(Refusal, match=cause):
            single_file.merge([files[0], other], tmp_path / "refused.db")
    assert not list(tmp_path.glob("*refused*")) and not list(tmp_path.glob(".unfinished*"))
