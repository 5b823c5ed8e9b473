import json
import shutil
import sqlite3
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from analytics_export.store import (
    assignments,
    backup,
    experiments,
    marking,
    privacy,
    regrading,
    students,
    teachers,
)
from analytics_export.store.client import Client, Refused, in_process
from analytics_export.store.opening import open_store
from analytics_export.store.refusals import Refusal
from tests.analytics_export.store.school import COURSE, RIGHT, program

TRACE = "Zyxwvut"
RUBRICS = "rubric_questions", "rubric_answers", "rubric_rulings"  # test_rubrics.py erases these
NOT_ABOUT_A_STUDENT = {
    *("classes", "teachers", "teacher_classes", "tasks", "task_versions", "quizzes", "quiz_tasks"),
    *(
        "assignments",
        "regrades",
        "erased_cards",
        "experiments",
        "research_lists",
        "sqlite_sequence",
        "_sqlite_migrations",
    ),
}


@pytest.fixture
def busy(school):
    """A student who has left a trace everywhere, among a classmate's rows."""
    (pupil,) = school.enrol("7B", TRACE)
    text = program("MULTIPLY", 2, pupil.mark).replace('"print"', f'"{TRACE}"')
    for number in range(20):
        for sender, word in ((pupil, TRACE), (school.bo, "other")):
            events = [{"type": "run", "task": "double", "data": {"input": word * 9}}] * 20
            sender.send_events(f"{word}-stream", 20 * number, events)
            sender.save_draft("double", word * 100 * number, revision=number)
    privacy.record_consent(school.store, [pupil.id], True, "Teacher")
    school.store.write(experiments.start, "trial", "1", experiments.CONDITIONS, [pupil.class_id])
    hand_in = school.id_of(pupil.hands_in(text))
    school.grade()
    school.store.write(marking.comment, hand_in, f"Good, {TRACE}", "Teacher")
    school.store.write(marking.accept, hand_in, "Teacher")
    school.store.write(marking.override, pupil.id, "double", 1, "Teacher")
    school.store.write(assignments.extend, school.assign(), pupil.id, None, 1)
    return pupil


def on_disk(school):
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    script = "import pathlib, sys; [sys.stdout.buffer.write(f.read_bytes()) for f in pathlib.Path().glob('*.db*') if f.suffix != '.db-shm']"  # noqa: E501
    return subprocess.run(
        [sys.executable, "-c", script], cwd=school.store.folder, capture_output=True, check=True
    ).stdout


def test_handing_over_covers_every_table_about_a_student_and_nobody_else(school, busy):
    data = school.store.read(privacy.hand_over, busy.id)
    tables = {name for (name,) in school.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert tables - NOT_ABOUT_A_STUDENT == set(data) - {"format"}
    assert {name for name, rows in data.items() if not rows} == {"pending", "regrade_faults", *RUBRICS}
    assert len(data["events"]) == 400
    assert "other" not in json.dumps(data)


def test_an_erased_student_is_gone_from_every_table_and_from_the_file(school, busy):
    traces = [
        TRACE.encode(),
        busy.mark.encode(),
        school.rows("SELECT public_key FROM cards ORDER BY id")[-1][0].encode(),
    ]
    theirs = school.store.read(privacy.hand_over, busy.id)
    before = {table: school.count(table) for table in theirs if table != "format"}
    content = on_disk(school)
    assert all(trace in content for trace in traces)
    privacy.erase(school.store, busy.id)
    content = on_disk(school)
    assert not any(trace in content for trace in traces)
    assert {table: school.count(table) + len(theirs[table]) for table in before} == before


def test_a_late_upload_cannot_undo_erasing(school):
    old = school.ada
    new = school.replace_card(old)
    privacy.erase(school.store, old.id)
    school.enrol("7B", "Ada")
    for card in (old, new):
        with pytest.raises(Refused, match="erased"):
            card.hands_in(RIGHT)
        with pytest.raises(Refused, match="erased"):
            card.send_events("late-stream", 0, [{"type": "run"}])
    assert school.count("hand_ins") == school.count("events") == 0


def test_the_database_holds_no_code_and_no_sign_in_link(school):
    token = teachers.owner_link(school.store).partition("=")[2]
    content = on_disk(school)
    assert not any(
        text.encode() in content for text in (token, school.ada.code, school.ada.code.replace("-", ""))
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_owner_can_read_the_store_and_git_ignores_it(school, tmp_path):
    backup.back_up(school.store, school.store.folder / "copy.zip")
    private = [school.store.folder, *school.store.folder.glob("[!.]*")]
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in private} == {0}
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert subprocess.run(["git", "status", "--short"], cwd=tmp_path, capture_output=True).stdout == b""


def test_a_backup_of_an_open_store_restores_cards_links_and_work(school, busy, tmp_path):
    link = teachers.owner_link(school.store)
    backup.back_up(school.store, tmp_path / "copy.zip")
    backup.restore(tmp_path / "copy.zip", tmp_path / "restored")
    with open_store(tmp_path / "restored", COURSE) as restored:
        assert restored.read(privacy.hand_over, busy.id) == school.store.read(privacy.hand_over, busy.id)
        assert (
            Client(busy.code, COURSE, in_process(restored)).sign_in()["store_key"]
            == busy.sign_in()["store_key"]
        )
        assert restored.read(students.list_students, restored.keys)[-1].code == busy.code
        assert teachers.owner_link(restored) == link


def test_a_backup_that_a_browser_unpacked_restores_once_zipped_again_but_an_open_store_does_not(
    school, tmp_path
):
    backup.back_up(school.store, tmp_path / "copy.zip")
    shutil.unpack_archive(tmp_path / "copy.zip", tmp_path / "copy")
    with pytest.raises(Refusal, match="Zip it"):
        backup.restore(tmp_path / "copy", tmp_path / "restored")
    with pytest.raises(Refusal, match="in use"):
        in_use = shutil.make_archive(tmp_path / "open", "zip", school.store.folder)
        backup.restore(Path(in_use), tmp_path / "restored")
    again = shutil.make_archive(tmp_path / "again", "zip", tmp_path, "copy")
    backup.restore(Path(again), tmp_path / "restored")
    with open_store(tmp_path / "restored", COURSE) as restored:
        assert restored.read(students.list_students, restored.keys)[0].code == school.ada.code


def test_neither_a_backup_nor_a_store_is_overwritten(school, tmp_path):
    backup.back_up(school.store, tmp_path / "copy.zip")
    with pytest.raises(Refusal, match="exists already"):
        backup.back_up(school.store, tmp_path / "copy.zip")
    with pytest.raises(Refusal, match="a store in"):
        backup.restore(tmp_path / "copy.zip", school.store.folder)


def test_a_damaged_backup_restores_nothing(school, tmp_path):
    path = tmp_path / "copy.zip"
    backup.back_up(school.store, path)
    whole = path.read_bytes()
    zipfile.ZipFile(path, "w").close()
    for content in (path.read_bytes(), b"", whole[:-500], whole[:1000] + bytes(50) + whole[1050:]):
        path.write_bytes(content)
        with pytest.raises(Refusal, match="not a whole"):
            backup.restore(path, tmp_path / "restored")
    assert [file.name for file in (tmp_path / "restored").iterdir()] == [".gitignore"]


def from_the_future(folder):
    db = sqlite3.connect(folder / "store.db", isolation_level=None)
    db.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('blockladder', '999_later')")
    db.close()


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda folder: (folder / "secret.key").unlink(), "secret.key is missing"),
        (lambda folder: (folder / "store.db").write_text("something else" * 99), "cannot be opened"),
        (from_the_future, "newer Blockladder"),
    ],
)
def test_a_store_that_cannot_be_used_says_why(tmp_path, harm, cause):
    with open_store(tmp_path, COURSE):
        pass
    harm(tmp_path)
    with pytest.raises(Refusal, match=cause), open_store(tmp_path, COURSE):
        pass


def test_only_a_simulated_class_can_be_erased_whole(school):
    with pytest.raises(Refusal, match="simulated"):
        privacy.erase_class(school.store, school.class_id)
    school.class_id = school.store.write(students.create_class, "Demo", None, True)
    school.enrol("Demo", "Robot")[0].hands_in(RIGHT)
    school.assign()
    school.store.write(regrading.start, "double", school.class_id)
    school.store.write(teachers.add_teacher, "Teacher", [school.class_id])
    privacy.erase_class(school.store, school.class_id)
    assert [school.count(table) for table in ("classes", "students", "hand_ins", "quizzes")] == [
        1,
        2,
        0,
        0,
    ]
