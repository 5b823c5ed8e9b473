import io
import re
import zipfile
from dataclasses import replace

import pytest

from analytics_export.store.client import Refused
from analytics_export.store.codes import mark_of
from tests.analytics_export.store.school import RIGHT, doubling
from tests.analytics_export.teacher.reading_pages import refusal, submit, words

CODE = r"\w{4}-\w{4}-\w{4}-\w{4}"


def test_thirty_cards_are_distinct_and_a_lost_one_is_replaced_without_losing_work(school, site):
    owner = site.owner()
    names = "\n".join(["Sam Lee", "Sam Lee", *(f"Child {number}" for number in range(28))])
    assert "30 added" in words(submit(owner, "/roster", name="8C", names=names))
    cards = owner.get("/teacher/classes/2/cards")
    assert len(set(re.findall(CODE, words(cards)))) == 30
    assert len(set(re.findall('<img src="([^"]*)"', cards.text))) == 30
    sam, namesake = school.pupil(3), school.pupil(4)
    assert f"Sam Lee (no. 3) 8C {sam.code}" in words(cards)
    assert f"Sam Lee (no. 4) 8C {namesake.code}" in words(cards)

    sam.hands_in(RIGHT)
    [new_code] = re.findall(CODE, words(submit(owner, "/students/3/replace-card", sure="yes")))
    assert new_code == school.pupil(3).code != sam.code
    with pytest.raises(Refused):
        sam.sign_in()
    queued = school.id_of(sam.hands_in(RIGHT))
    namesake.hands_in(RIGHT.replace('"id"', f'"data": "{mark_of(sam.code)}", "id"'))
    school.grade()
    assert school.standing(sam).attempts == 1
    listing = words(owner.get("/teacher/classes/2/hand-ins"))
    assert "For you to look at 1" in listing and "Held: old card" in listing
    assert "Another’s blocks" not in listing
    submit(owner, f"/hand-ins/{queued}/accept", sure="yes")
    assert school.standing(sam).attempts == 2


def test_a_faulty_list_makes_no_class(school, site):
    file = {"file": ("list.csv", b"Name,ID\nAda,1\n,2\n")}
    assert refusal(site.owner(), "/roster", file, name="8C") == (400, "Line 3: this student has no name.")
    assert school.count("classes") == 1


def test_an_arabic_list_from_windows_is_taken_only_once_its_letters_are_named(site):
    owner, file = site.owner(), {"file": ("list.csv", "Name\nسلمى منصور\n".encode("cp1256"))}
    assert "under “Letters”" in refusal(owner, "/roster", file, name="8C")[1]
    assert '<option value="windows-1256">Arabic' in owner.get("/teacher").text
    assert "سلمى منصور" in words(submit(owner, "/roster", file, name="8C", encoding="windows-1256"))


def test_a_mistyped_class_or_student_is_corrected_and_keeps_the_card(school, site):
    owner = site.owner()
    submit(owner, "/students/1/update", name="Ada Byron", school_id="007")
    assert "Ada Byron 007 Bo" in words(submit(owner, "/classes/1/rename", name="7C"))
    assert school.ada.sign_in()["student"] == {"id": 1, "name": "Ada Byron", "class": "7C"}


def test_saving_an_untouched_due_time_keeps_its_seconds(school, site):
    school.assign(due_at="2100-01-01T23:59:59.999Z")
    submit(site.owner(), "/assignments/1/change", due_at="2100-01-01T23:59")
    assert school.rows("SELECT due_at FROM assignments") == [("2100-01-01T23:59:59.999Z",)]


def test_a_student_is_handed_over_and_erased_only_by_name(school, site):
    owner = site.owner()
    school.ada.hands_in(RIGHT)
    assert owner.get("/teacher/students/1/data").json()["hand_ins"][0]["program"] == RIGHT
    assert refusal(owner, "/students/1/erase", name="Bo")[0] == 400
    assert school.count("hand_ins") == 1
    assert "Ada" not in words(submit(owner, "/students/1/erase", name="ada"))
    assert school.count("hand_ins") == 0


def test_the_tasks_on_offer_say_what_kind_they_are(school, site):
    owner, path = site.owner(), "/teacher/classes/1/assignments"
    assert "Double it Exam" in words(owner.get(path))
    school.publish(
        replace(doubling(), world="robot", parsons=True, starter=RIGHT, accepts=("blocks", "python"))
    )
    assert "Double it Robot Puzzle Blocks or Python Exam" in words(owner.get(path))


def test_an_assignment_lists_who_has_not_handed_in_and_keeps_the_schools_time(school, site):
    owner = site.owner()
    school.ada.hands_in(RIGHT)
    page = submit(
        owner, "/classes/1/assign", title="Week 1", task=["double", "exam"], due_at="2100-07-01T09:00"
    )
    assert "Ada Exam Bo Everything" in words(page) and 'value="2100-07-01T09:00"' in page.text
    assert school.rows("SELECT due_at FROM assignments") == [("2100-07-01T08:00:00.000Z",)]
    page = submit(owner, "/assignments/1/extend", student=school.bo.id, due_at="2100-07-02T09:00")
    assert "Bo Until Fri 2 Jul 2100, 09:00" in words(page)
    submit(owner, "/assignments/1/change", attempts="2", keep="last", support="on")
    assert school.rows("SELECT due_at, attempts, keep, support FROM assignments") == [(None, 2, "last", 1)]
    assert "is withdrawn" in words(submit(owner, "/assignments/1/withdraw", sure="yes"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": "T"}, "Tick at least one task"),
        ({"task": "double"}, "fill in “Title”"),
        ({"title": "T", "task": "double", "attempts": "two"}, "whole number from 1 to 1000"),
        ({"title": "T", "task": "double", "due_at": "soon"}, "soon"),
        ({"title": "T", "task": "nothing"}, "nothing"),
    ],
)
def test_a_faulty_assignment_is_refused_with_its_cause(school, site, fields, cause):
    assert cause in refusal(site.owner(), "/classes/1/assign", **fields)[1]
    assert school.count("quizzes") == 0


def test_ids_in_a_form_do_not_reach_another_teachers_class(school, site):
    theirs = school.assign()
    [cy] = school.enrol("8C", "Cy")
    _, teacher = site.teacher("Other", cy.class_id)
    submit(teacher, "/classes/2/assign", title="Mine", task="double")
    for path, fields in [
        ("/classes/2/assign", {"quiz": 1}),
        ("/assignments/2/extend", {"student": school.ada.id, "extra_attempts": 1}),
        (f"/students/{cy.id}/override", {"task": "double", "assignment": theirs, "points": 1}),
        ("/roster", {"name": "7B", "names": "Eve"}),
        ("/school/teachers", {"name": "Friend"}),
        ("/school/teachers/2/classes", {"class": 1}),
        ("/school/teachers/1/renew", {"sure": "yes"}),
        ("/school/teachers/2/revoke", {"sure": "yes"}),
        ("/school/backup", {"sure": "yes"}),
        ("/school/demo", {"sure": "yes"}),
    ]:
        assert refusal(teacher, path, **fields)[0] in (400, 404, 409), path
    tables = ("assignments", "extensions", "overrides", "students", "teachers")
    assert [school.count(table) for table in tables] == [2, 0, 0, 3, 2]
    assert teacher.get(f"/teacher/classes/2/gradebook/csv?assignment={theirs}").status_code == 404
    assert school.ada.code not in teacher.get(f"/teacher/classes/2/cards?student={school.ada.id}").text
    assert teacher.get("/teacher/school").status_code == 404


def test_a_link_or_another_sites_form_changes_nothing(school, site):
    owner, path = site.owner(), "/teacher/students/1/replace-card"
    assert owner.get(path).status_code == 405
    for headers in ({"sec-fetch-site": "cross-site"}, {"origin": "http://other.test"}):
        assert owner.send("POST", path, data={"sure": "yes"}, headers=headers).status_code == 403
    assert school.count("cards") == 2


def test_the_owner_gives_and_revokes_a_sign_in_and_downloads_a_backup(school, site):
    owner = site.owner()
    page = submit(owner, "/school/teachers", name="Second", **{"class": "1"})
    [link] = re.findall('value="http://store.test/store/(sign-in[^"]*)"', page.text)
    teacher = site.browser(link)
    assert "7B" in words(teacher.get("/teacher"))
    submit(owner, "/school/teachers/2/classes", sure="yes")
    assert "7B" not in words(teacher.get("/teacher")).replace("For example, 7B", "")
    assert "Revoked" in words(submit(owner, "/school/teachers/2/revoke", sure="yes"))
    assert teacher.get("/teacher").status_code in (401, 403)
    backup = zipfile.ZipFile(io.BytesIO(submit(owner, "/school/backup", sure="yes").content))
    assert b"Second" in backup.read("store.db")
