import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from analytics_export.teacher.problems import Problem
from analytics_export.teacher.roster.encodings import ENCODINGS
from analytics_export.teacher.roster.reading import read_names, read_roster

PLAIN = 'Name,Student ID\n"Doe, Jane",00123\nJosé Núñez,7\n'
EXPECTED = [("Doe, Jane", "00123"), ("José Núñez", "7")]


def read(data, class_name="7A", **options):
    data = data.encode() if isinstance(data, str) else data
    return [(row.name, row.school_id) for row in read_roster(data, class_name, **options).values()]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN + "-----\nTotal: 2 students\n",
        PLAIN + "Total,130\n",
        PLAIN.replace("7", "7.0").replace("123", "１２３"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "Name;Student ID\nDoe, Jane;00123\nJosé Núñez;7",
        "sep=;\nName;Student ID\nDoe, Jane;00123\nJosé Núñez;7",
        "Name\tStudent ID\nDoe, Jane\t00123\nJosé Núñez\t7",
        "Students\nRiver School, autumn term\n\n" + PLAIN + ",\n\n",
        ',student_id, FULL NAME \n,00123, "Doe, Jane"\n,,\n,7,José\u00a0 Núñez',
        'Name,Student ID\n"Doe, Jane",00123\nName,Student ID\nJose\u0301 Núñez,7\n"Doe, Jane",00123\n',
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    assert read(data) == EXPECTED


@pytest.mark.parametrize(
    ("name", "codec", "label"),
    [
        ("José Núñez", "cp1252", "windows-1252"),
        ("José Núñez", "mac-roman", "macintosh"),
        ("سلمى منصور", "cp1256", "windows-1256"),
        ("Łucja Świątek", "cp1250", "windows-1250"),
        ("陳大文", "big5", "big5"),
        ("陈小明", "gbk", "gb18030"),
    ],
)
def test_an_older_encoding_is_never_guessed_and_is_read_once_it_is_named(name, codec, label):
    data = f"Name\r\nAda\r\n{name}\r\n".encode(codec)
    with pytest.raises(Problem, match="Line 3: the letters cannot be read"):
        read(data)
    assert read(data, encoding=label) == [("Ada", None), (name, None)]


def test_every_encoding_on_offer_is_known_and_gives_way_to_a_byte_order_mark():
    for label in ENCODINGS:
        assert read(PLAIN.encode("utf-8-sig"), encoding=label) == EXPECTED


def test_a_lone_name_column_keeps_commas_and_namesakes():
    names = [name for name, _ in read("Students\nName\nDoe, Jane\nSam Lee\nSam Lee\n")]
    assert names == ["Doe, Jane", "Sam Lee", "Sam Lee"]
    assert [student.name for student in read_names("Doe, Jane\r\n\r\nSam\tLee").values()] == [
        "Doe, Jane",
        "Sam Lee",
    ]


def test_a_workbook_keeps_the_zeros_that_it_shows():
    book = Workbook()
    for row in [["Class 7A"], [], ["Name", "Student ID"], ["Doe, Jane", 123], ["José Núñez", 7.0]]:
        book.active.append(row)
    book.active["B4"].number_format = "00000"
    book.create_sheet("Read me", 0).append(["Ask the office about changes."])
    assert read(saved(book)) == EXPECTED


def test_of_two_class_lists_the_teacher_must_pick_one():
    book = Workbook()
    for title, name in [("7A", "Ada"), ("7B", "Ben")]:
        sheet = book.create_sheet(title)
        sheet.append(["Name"])
        sheet.append([name])
    with pytest.raises(Problem, match="7A, 7B"):
        read(saved(book))
    assert read(saved(book), sheet="7B") == [("Ben", None)]


def test_a_canvas_export_gives_students_and_canvas_ids():
    export = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (55)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10\n"Doe, Jane",901,00123,jdoe,7A,EX\n"Student, Test",999,,ab12,7A,\n'
    )
    [jane] = read_roster(export.encode(), "7A").values()
    assert (jane.name, jane.school_id) == ("Doe, Jane", "00123")
    assert jane.details == {"canvas_id": "901", "login": "jdoe", "section": "7A"}


def test_moodle_and_classroom_exports_give_students():
    moodle = "First name,Surname,ID number,Institution,Department,Email address\nJane,Doe,00123,,,j@x.test\n"
    assert read(moodle) == [("Jane Doe", "00123")]
    classroom = "Last Name,First Name,Email Address,Quiz\nDate,,,1 Jan\nPoints,,,10\n陳,大文,c@x.test,9\n"
    assert read(classroom) == [("陳大文", None)]


def test_a_school_list_gives_only_the_named_class():
    assert read("Name,Class\nAda,7A\nBen,7B\n", "7b") == [("Ben", None)]


def test_consent_is_no_unless_it_is_given():
    students = read_roster(b"Name,Consent\nAda,Yes\nBen,\nCy,FALSE\n", "7A").values()
    assert [student.details["consent"] for student in students] == ["yes", "no", "no"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "No row of headings"),
        ("Ada,1\nBen,2\n", "No row of headings"),
        ("Name,ID\n", "no students under the headings on line 1"),
        ("Name,ID\nAda,1\n,2\n", "Line 3: this student has no name"),
        ("Name,ID\nAda,1\nBen,1\n", "Lines 2 and 3: “1” belongs to both Ada and Ben"),
        ("Name,ID\nDoe, Jane,1\n", "Line 2: there are more cells"),
        ('Name,ID\nAda,1\n"Ben,2\nCy,3\n', "Line 3: a quotation mark"),
        ('Name\nAda\n"Ben\nCy', "Line 3: a quotation mark"),
        ("Name,ID\nAda,1.23E+11\n", "Line 2: a spreadsheet has turned the id"),
        ("Name;ID\nAda;1,001\n", "Line 2: a spreadsheet has turned the id"),
        ("Name,ID\n???,1\n", "Line 2: .* lost letters"),
        ("Name\nJosÃ©\n", "Line 2: .* lost letters"),
        ("Name,Pupil\nAda,Ben\n", "“Name” and “Pupil” mean the same"),
        ("Name,Class\nAda,8A\nBen,8B\n", "several classes under “Class”: 8A, 8B"),
        ("Name,Class\nAda,7A\nBen,\nCy,7B\n", "Line 3: this student has nothing under “Class”"),
        ("Name,Consent\nAda,maybe\n", "Line 2: “maybe”"),
        pytest.param("Name\n" + "a" * 201, "Line 2: .* longer than 200", id="long cell"),
        pytest.param("Name\n" + "Ada\n" * 5001, "more than 5000 rows", id="many rows"),
        pytest.param(b"a" * 5_000_001, "larger than 5 MB", id="large"),
        ("Name\nNguy?n An\n", "Line 2: .* lost letters"),
        ("Name\nعلي".encode("utf-16-le"), "Line 1: the letters cannot be read"),
        (b"\xd0\xcf\x11\xe0 rest", "old Excel file"),
        (b"PK\x03\x04 rest", "not an Excel workbook"),
    ],
)
def test_a_doubtful_list_is_refused_with_line_and_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        read(data)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.from_regex(r"Z[a-zé陳,;\"|']{0,8}", fullmatch=True), min_size=1), st.sampled_from(",;\t"))
def test_any_names_that_a_spreadsheet_writes_come_back(names, separator):
    rows = [(name, f"0{number}") for number, name in enumerate(names)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("Name", "Student ID"), *rows])
    assert read(text.getvalue()) == rows
