import pytest

from analytics_export.store import assignments, catalogue
from blockladder.course.folder import read_course
from blockladder.studio import deleting
from tests.analytics_export.store.school import RIGHT
from tests.blockladder.courses import files_of

UNITS = "units:\n  - id: one\n    title: One\n    tasks: [other, double]  # easy\n"


@pytest.fixture(autouse=True)
def in_a_unit(draft):
    draft.task("other")
    draft.append("course.yml", UNITS)
    draft.write("tasks/double/_notes.txt", "Not read by any build")


def everything(draft):
    return files_of(draft.folder / "tasks"), (draft.folder / "course.yml").read_text("utf-8").split()


def test_a_deleted_task_leaves_the_course_and_comes_back_whole_in_its_unit(draft, owner):
    before = everything(draft)
    assert owner.call("delete", task="double")["deleted"] == [{"id": "double", "title": "Double"}]
    assert [task.source.id for task in draft.compile().tasks] == ["other"]
    assert owner.call("put-back", task="double")["deleted"] == []
    assert everything(draft) == before


def test_an_assigned_task_is_not_deleted(draft, owner):
    before, assignment = everything(draft), owner.school.assign()
    assert "assigned to 7B, in “Quiz”" in owner.post("delete", task="double").json()["message"]
    assert everything(draft) == before
    owner.school.store.write(assignments.withdraw, assignment)
    owner.call("delete", task="double")


def test_its_hand_ins_are_still_graded_and_shown_and_its_unsaved_draft_is_kept(owner):
    school = owner.school
    school.ada.hands_in(RIGHT)
    owner.open()["fields"]["level"] = 2
    owner.keep()
    owner.call("delete", task="double")
    school.store.write(catalogue.publish, [])
    school.grade()
    assert school.rows("SELECT passed FROM grades") == [(1,)]
    assert "Double it" in owner.browser.get("/teacher/hand-ins/1").text
    assert owner.save(as_new=True).json() == {"task": "double-2"}


def test_a_task_of_the_same_name_never_takes_the_place_of_another(draft, owner):
    owner.call("delete", task="double")
    draft.task(statement="# Second\n")
    assert "another task" in owner.post("put-back", task="double").json()["message"]
    titles = {one["id"]: one["title"] for one in owner.call("delete", task="double")["deleted"]}
    assert titles == {"double": "Second", "double-2": "Double"}


def test_a_folder_that_cannot_be_moved_stays_in_its_unit(draft, owner, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "It is open in another program")

    monkeypatch.setattr(deleting, "move_over", refuse)
    assert "another program" in owner.post("delete", task="double").json()["message"]
    assert read_course(draft.folder).settings.units[0].tasks == ("other", "double")


def test_a_task_that_would_break_the_course_is_not_put_back(draft, owner):
    draft.append("tasks/double/task.yml", "checks: [{use: gone}]\n")
    owner.call("delete", task="double")
    assert "checks/" in owner.post("put-back", task="double").json()["message"]
    assert len(draft.compile().tasks) == 1


def test_only_a_task_is_deleted_or_put_back(owner):
    owner.call("delete", task="other")
    for name in ("..", "_deleted", "../tasks", "missing"):
        assert [owner.post(call, task=name).status_code for call in ("delete", "put-back")] == [400, 400]
