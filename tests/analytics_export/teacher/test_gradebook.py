import csv
import io

import pytest
from openpyxl import load_workbook

from analytics_export.store import marking, students
from analytics_export.teacher.gradebook.formats import FORMATS
from analytics_export.teacher.gradebook.table import gradebook
from analytics_export.teacher.roster.importing import import_roster
from analytics_export.teacher.roster.reading import read_roster
from tests.analytics_export.store.school import PRACTICE_ONLY, RIGHT, WRONG
from tests.analytics_export.teacher.reading_pages import submit, words

FORMULA = "=1+1"
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    f'"Doe, Jane",901,00123,jdoe,8C\n{FORMULA},902,00124,f,8C\nZoë,903,00125,zoe,8C\n'
)


@pytest.fixture
def class_id(school, site):
    """Jane has full marks, the formula has none, and Zoë has not tried."""
    class_id, enrolled = import_roster(school.store, "8C", read_roster(CANVAS.encode(), "8C"))
    submit(site.owner(), f"/classes/{class_id}/assign", title="Week 1", task=["double", "exam"])
    for student, program in zip(enrolled.added, (RIGHT, WRONG), strict=False):
        school.pupil(student).hands_in(program)
    school.grade()
    return class_id


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def download(site, class_id, form):
    return site.owner().get(f"/teacher/classes/{class_id}/gradebook/{form}").content


def test_plain_csv_leaves_unattempted_work_empty_and_disarms_formulas(site, class_id):
    assert table(download(site, class_id, "csv")) == [
        ["Name", "Student ID", "Email", "Week 1 (out of 8)"],
        ["'=1+1", "00124", "", "0"],
        ["Doe, Jane", "00123", "", "4"],
        ["Zoë", "00125", "", ""],
    ]


def test_xlsx_holds_names_and_ids_as_text_and_points_as_numbers(site, class_id):
    sheet = load_workbook(io.BytesIO(download(site, class_id, "xlsx?assignment=1"))).active
    assert list(sheet.values) == [
        ("Name", "Student ID", "Email", "Double it (out of 4)", "Exam (out of 4)", "Week 1 (out of 8)"),
        (FORMULA, "00124", None, 0, None, 0),
        ("Doe, Jane", "00123", None, 4, None, 4),
        ("Zoë", "00125", None, None, None, None),
    ]
    assert sheet["A2"].data_type == "s"


def test_canvas_gets_back_its_own_ids_and_only_the_total(site, class_id):
    rows = table(download(site, class_id, "canvas?assignment=1"))
    assert rows[0] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1"]
    assert rows[1] == ["Points Possible", "", "", "", "", "8"]
    assert rows[3] == ["Doe, Jane", "901", "00123", "jdoe", "8C", "4"]


def test_moodle_gets_first_and_last_names(site, class_id):
    rows = table(download(site, class_id, "moodle"))
    assert ",".join(rows[0]) == "First name,Last name,ID number,Institution,Department,Email address,Week 1"
    assert rows[2] == ["Jane", "Doe", "00123", "", "", "", "4"]


@pytest.mark.parametrize("form", FORMATS)
def test_a_gradebook_imports_again_with_names_and_ids_intact(school, site, class_id, form):
    _, enrolled = import_roster(school.store, "8C", read_roster(download(site, class_id, form), "8C"))
    listed = school.store.read(students.list_students, school.store.keys, class_id)
    assert not enrolled.added
    assert {s.name: s.school_id for s in listed} == {"Doe, Jane": "00123", FORMULA: "00124", "Zoë": "00125"}


def test_work_outside_any_assignment_gets_a_column_with_the_teachers_own_grades(school):
    school.ada.hands_in(PRACTICE_ONLY)
    school.grade()
    school.store.write(marking.override, school.bo.id, "double", 2.5, "Teacher")
    [item] = school.store.read(gradebook, school.class_id).items
    assert (item.title, item.points) == ("Double it", {school.ada.id: 1, school.bo.id: 2.5})


@pytest.mark.parametrize(
    ("keep", "graded", "task", "total"),
    [
        ("best", PRACTICE_ONLY, "double", ""),
        ("best", RIGHT, "double", "4"),
        ("last", RIGHT, "double", ""),
        ("best", RIGHT, "exam", ""),
    ],
    ids=["could be better", "cannot be better", "is the last", "is of another task"],
)
def test_a_hand_in_with_no_grade_yet_leaves_the_total_empty_if_it_can_change_it(
    school, site, keep, graded, task, total
):
    submit(site.owner(), "/classes/1/assign", title="Week 1", task=["double", "exam"], keep=keep)
    school.ada.hands_in(graded)
    school.grade()
    school.ada.hands_in(WRONG, task)
    assert table(download(site, 1, "csv"))[1] == ["Ada", "", "", total]
    assert ("Ada Not final" in words(site.owner().get("/teacher/classes/1/grades"))) == (not total)
