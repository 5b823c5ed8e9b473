import base64
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest

from blockladder.course.folder import read_course
from blockladder.editing import storing, undoing
from blockladder.studio import saving
from blockladder.studio.workshop import open_workshop
from py_judge.program.reading import read_program
from tests.blockladder.courses import ASK, DOUBLE, HEAD, TESTS, files_of
from tests.browser.workbench import blocks_of

UNITS = "units:\n  # The first week.\n  - id: one\n    title: One\n    tasks: [double]  # easy\n"


def words(rung):
    return rung["words"]["statement.md"]


def tasks(draft):
    return files_of(draft.folder / "tasks")


def test_only_the_changed_file_is_written_and_it_keeps_its_line_ends(draft, owner):
    path = draft.write("tasks/double/task.yml", "\ufeff# Mine\r\n" + (HEAD + TESTS).replace("\n", "\r\n"))
    others = [draft.write("tasks/double/make_tests.py", "import os\n"), path.with_name("solution.py")]
    before, stamps = path.read_bytes(), [other.stat() for other in others]
    owner.open()["fields"]["level"] = 2
    assert owner.save().json() == {"task": "double"}
    assert path.read_bytes() == before.replace(b"level: 1", b"level: 2")
    assert [(o.stat().st_ino, o.stat().st_mtime_ns) for o in others] == [
        (s.st_ino, s.st_mtime_ns) for s in stamps
    ]


@pytest.mark.parametrize(("end", "note"), [("\r", "Mine"), ("\n", "Mine\u2028\u2028")])
def test_files_with_rarer_line_ends_are_edited_as_they_were_read(draft, owner, end, note):
    draft.write("tasks/double/task.yml", f"# {note}\n{HEAD}{TESTS}".replace("\n", end))
    draft.write("tasks/double/solution.py", f"# Mine\n{ASK}print(ask_number() + 2)\n".replace("\n", end))
    rung = owner.open()
    rung["fields"]["level"], rung["programs"]["solution.py"] = 2, blocks_of(DOUBLE)
    assert owner.save().status_code == 200 and draft.load().level == 2
    written = tasks(draft)["double/solution.py"].decode()
    assert written.count("# Mine") == 1 and written.endswith("(ask_number() * 2)\n") and "+" not in written


def test_a_file_changed_meanwhile_is_not_overwritten_and_the_work_can_become_a_new_task(draft, owner):
    owner.open()["fields"]["level"] = 2
    draft.append("tasks/double/task.yml", "block_limit: 9\n")
    before = tasks(draft)
    refused = owner.save()
    assert (refused.status_code, refused.json()["trouble"]) == (409, "conflict")
    assert "task.yml" in refused.json()["message"] and tasks(draft) == before
    assert owner.save(as_new=True).json() == {"task": "double-2"}
    assert (draft.load().level, draft.load("double-2").level) == (1, 2)


def test_another_file_changed_meanwhile_is_kept_beside_the_change(draft, owner):
    words(owner.open())["title"] = "Twice"
    draft.append("tasks/double/task.yml", "block_limit: 9\n")
    assert owner.save().status_code == 200
    assert (draft.load().title, draft.load().task.block_limit) == ("Twice", 9)


def test_a_second_window_cannot_write_over_the_first(owner):
    words(owner.open())["title"] = "First"
    stale = owner.revision
    owner.keep()
    words(owner.document["rungs"][""])["title"] = "Second"
    assert owner.post("keep", draft="double", revision=stale, document=owner.document).status_code == 409
    assert words(owner.open())["title"] == "First"


def test_an_unfinished_task_stays_a_draft_and_the_course_still_builds(draft, owner):
    before = tasks(draft)
    owner.open()["programs"]["solution.py"] = blocks_of(f"{ASK}print(ask_number() * 3)")
    assert [fault["file"] for fault in owner.save().json()["faults"]] == ["task.yml"]
    words(owner.open(owner.call("start")["draft"]))["title"] = "Half done"
    assert owner.save().status_code == 400
    assert tasks(draft) == before and len(draft.compile().tasks) == 1
    assert {one["title"] for one in owner.call("tasks")["drafts"]} == {"Double", "Half done"}


def test_a_full_disk_changes_nothing_and_keeps_the_draft(draft, owner, monkeypatch):
    before, rung = tasks(draft), owner.open()
    rung["fields"]["level"], words(rung)["title"] = 2, "Twice"
    owner.keep()
    room = iter([True])

    def fill_up(_):
        if not next(room, False):
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", fill_up)
        assert (
            "No space left" in owner.post("save", draft="double", revision=owner.revision).json()["message"]
        )
    assert tasks(draft) == before and words(owner.open())["title"] == "Twice"


def two_changes(owner):
    rung = owner.open()
    rung["fields"] |= {"level": 2, "subtasks": ["easy"]}
    words(rung)["title"] = "Twice"
    owner.document["rungs"]["easy"] = rung | {"fields": {"format": 1, "examples": [{"input": "1"}]}}


def test_a_file_that_cannot_be_replaced_takes_the_others_back(draft, owner, monkeypatch):
    before, real = tasks(draft), storing.move_over
    two_changes(owner)

    def move(source, target):
        if target == draft.folder / "tasks/double/task.yml":
            raise PermissionError(13, "It is open in another program")
        real(source, target)

    with monkeypatch.context() as windows:
        windows.setattr(storing, "move_over", move)
        assert "another program" in owner.save().json()["message"]
    assert tasks(draft) == before and not (draft.folder / "tasks/double/subtasks").exists()
    assert owner.save().status_code == 200 and draft.load("double/easy").title == "Twice"


def test_a_save_cut_short_is_taken_back_at_the_next_start_but_a_later_edit_is_not(draft, owner, monkeypatch):
    before = tasks(draft)
    two_changes(owner)
    with monkeypatch.context() as power_cut:
        power_cut.setattr(undoing, "take_back", Mock())
        power_cut.setattr(saving, "_tidy", Mock(side_effect=OSError))
        owner.save()
    assert draft.load().level == 2
    draft.write("tasks/double/statement.md", "# By hand\n")
    with open_workshop(read_course(draft.folder), nullcontext):
        assert tasks(draft) == before | {"double/statement.md": b"# By hand\n"}
    assert words(owner.open())["title"] == "Twice"


def test_a_change_whose_answer_was_lost_can_be_sent_again(owner):
    words(owner.open())["title"] = "First"
    owner.call("keep", draft="double", revision=owner.revision, document=owner.document)
    owner.keep()
    assert owner.save().status_code == 200


def test_a_copy_goes_in_a_unit_without_translations_and_course_yml_keeps_its_comments(draft, owner):
    draft.append("course.yml", UNITS)
    draft.write("tasks/double/statement.es.md", "# Doble\n")
    before = (draft.folder / "course.yml").read_text(encoding="utf-8")
    words(owner.open(owner.call("start", copy_of="double")["draft"]))["title"] = "Crème brûlée"
    assert owner.save().json() == {"task": "creme-brulee"}
    assert list(draft.load("creme-brulee").texts) == ["en"]
    after = (draft.folder / "course.yml").read_text(encoding="utf-8")
    assert after.split() == before.replace("[double]", "[double, creme-brulee]").split()
    owner.open()
    owner.document["new_unit"] = "第二週"
    owner.save()
    units = read_course(draft.folder).settings.units
    assert [(unit.title, unit.tasks) for unit in units] == [
        ("One", ("creme-brulee",)),
        ("第二週", ("double",)),
    ]


def test_translations_stay_in_step_with_hints_and_advice(draft, owner):
    draft.append("tasks/double/task.yml", "wrong:\n  adds:\n    advice: Multiply.\n")
    draft.write("tasks/double/wrong/adds.py", f"{ASK}print(ask_number() + 2)\n")
    draft.write("tasks/double/statement.es.md", "# Doble\n\n## Advice for adds\n\nMultiplica.\n")
    rung = owner.open()
    words(rung)["hints"] = ["", "Times two."]
    del rung["fields"]["wrong"], rung["programs"]["wrong/adds.py"]
    assert owner.save().status_code == 200
    spanish = draft.load().texts["es"]
    assert (spanish.hints, spanish.advice) == (("<p>Times two.</p>\n",), {})


def test_a_removed_subtask_leaves_no_folder(draft, owner):
    draft.task("double/subtasks/easy")
    draft.write("tasks/double/subtasks/easy/.DS_Store", "")
    draft.append("tasks/double/task.yml", "subtasks: [easy]\n")
    del owner.open()["fields"]["subtasks"], owner.document["rungs"]["easy"]
    assert owner.save().status_code == 200
    assert not (draft.folder / "tasks/double/subtasks").exists()


def test_a_picture_goes_into_the_task_only_if_the_statement_uses_it(draft, owner):
    rung = owner.open()

    def add(name, data=b"GIF89a"):
        return owner.post("picture", draft="double", name=name, data=base64.b64encode(data).decode())

    used = add("../My cat.GIF").json()["name"]
    add("dog.gif")
    assert "PNG" in add("page.html").json()["message"] and "1 MB" in add("big.png", bytes(1_000_001)).text
    words(rung)["body"] = f"![A cat]({used} 'Tom') <script>"
    html = owner.call("preview", draft="double", rung="", text=words(rung)["body"])["html"]
    assert "data:image/gif" in html and "<script>" not in html
    owner.save()
    assert [name for name in tasks(draft) if name.endswith("gif")] == [f"double/{used}"]


@pytest.mark.parametrize(
    "name", ["../other.py", "wrong/../../x.py", "/tmp/x.py", "C:x.py", "a\\b.py", "task.yml"]
)
def test_a_programs_name_cannot_lead_out_of_the_task(owner, name):
    owner.open()["programs"][name] = blocks_of("print(1)")
    assert (
        owner.post("keep", draft="double", revision=owner.revision, document=owner.document).status_code
        == 400
    )


def test_a_task_that_cannot_be_read_is_refused_with_its_file_and_line(draft, owner):
    draft.write("tasks/double/solution.py", "print(1)\nimport os\n")
    [fault] = owner.post("open", draft="double").json()["faults"]
    assert (Path(fault["file"]), fault["line"]) == (draft.folder / "tasks/double/solution.py", 2)


def test_a_json_starter_stays_json_and_loses_the_lock_of_a_deleted_block(draft, owner):
    blocks = blocks_of("print(1)\nprint(2)")
    first, second = (block.id for block in read_program(blocks).stacks[0])
    draft.write("tasks/double/starter.json", blocks)
    draft.append("tasks/double/task.yml", f"locked: [{second}]\n")
    rung = owner.open()
    rung["programs"]["starter.json"] = blocks_of("print(1)")
    rung["locked"].append(first)
    assert owner.save().status_code == 200
    assert draft.load().task.locked == (first,) and "double/starter.py" not in tasks(draft)
