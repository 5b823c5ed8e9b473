import pytest

from analytics_export.store import students
from analytics_export.teacher.problems import Problem
from analytics_export.teacher.roster.importing import import_roster
from analytics_export.teacher.roster.reading import read_roster


@pytest.fixture
def take(school):
    def take(text):
        class_id, _ = import_roster(school.store, "8C", read_roster(text.encode(), "8C"))
        return sorted(
            school.store.read(students.list_students, school.store.keys, class_id), key=lambda s: s.id
        )

    return take


@pytest.mark.parametrize(
    "again",
    [
        'Name,ID\n"Doe, Jane",00123\n',
        'Name,ID\n"Doe, Jane",123\n',
        'Name,ID\n"Doe, Jane",00 123\n',
        "Name\nJane Doe\n",
        "First name,Last name,Email\nJane,Doe,jane@school.test\n",
        "Name,ID\nJane Roe,00123\n",
    ],
)
def test_a_student_keeps_their_card_and_id_however_the_next_list_spells_them(take, again):
    [before] = take('Name,ID\n"Doe, Jane",00123\n')
    [after] = take(again)
    assert (after.id, after.code, after.school_id) == (before.id, before.code, "00123")


def test_namesakes_with_no_ids_stay_two(take):
    assert take("Name\nSam Lee\nSam Lee\n") == take("Name\nSam Lee\nAda\nSam Lee\n")[:2]


def test_ids_are_not_dealt_out_to_namesakes_by_guesswork(school, take):
    first, second = take("Name\nSam Lee\nSam Lee\n")
    with_ids = "Name,ID\nAda,1\nSam Lee,2\nSam Lee,3\n"
    with pytest.raises(Problem, match="Line 3: the class has several students called Sam Lee"):
        take(with_ids)
    school.store.write(students.update_student, first.id, "Sam Lee", "3", None)
    assert [(s.id, s.school_id) for s in take(with_ids)[:2]] == [(first.id, "3"), (second.id, "2")]


def test_an_id_that_gained_zeros_is_asked_about(take):
    take("Name,ID\nAda,123\n")
    with pytest.raises(Problem, match=r"Line 2: .* ID 123, and this file says 00123"):
        take("Name,ID\nAda,00123\n")


@pytest.mark.parametrize(
    ("first", "again", "cause"),
    [
        ("Name,ID\nAda,1\nCy,2\n", "Name,ID\nAda,1\nBen,2\nCy,3\n", "Line 3: “2” belongs to Cy"),
        ("Name,Email\nAnn Lee,lee@x.test\n", "Name,Email\nBen Lee,lee@x.test\n", "belongs to Ann Lee"),
    ],
    ids=["numbered afresh", "a twin"],
)
def test_a_list_cannot_pass_one_childs_card_and_work_to_another(take, first, again, cause):
    take(first)
    with pytest.raises(Problem, match=cause):
        take(again)


def test_an_email_keeps_a_student_whose_surname_changes_and_twins_who_are_both_listed_apart(take):
    take("Name,Email\nAnn Lee,lee@x.test\n")
    take("Name,Email\nAnn Li,lee@x.test\n")
    both = take("Name,Email\nBen Li,lee@x.test\nAnn Li,lee@x.test\n")
    assert [student.name for student in both] == ["Ann Li", "Ben Li"]
