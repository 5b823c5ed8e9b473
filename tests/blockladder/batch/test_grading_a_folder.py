import csv
import json
import zipfile

import pytest

from analytics_export.store import judging, students
from analytics_export.store.client import Client
from analytics_export.store.opening import open_store
from blockladder.batch import gathering
from tests.analytics_export.store.school import RIGHT, WRONG, program
from tests.analytics_export.store.sending import signed_file

pytestmark = pytest.mark.usefixtures("threads")
CLASS = {"0011": "Ada King", "0012": "Bo Li", "0013": "Cy <b>Ito", "0014": "Di Ng"}


@pytest.fixture(autouse=True)
def roster(draft):
    draft.write("class.csv", "Name;Student ID\n" + "".join(f"{name};{n}\n" for n, name in CLASS.items()))


def grade(draft, files, *more, place="in"):
    for name, content in files.items():
        draft.write(f"in/{name}", content)
    found = draft.json("grade", "double", place, "--roster", "class.csv", *more)
    return found, {result["file"]: result for result in found["results"]}


def gradebook(draft, form="", column=-1):
    with (draft.folder / f"graded/double/gradebook{form}.csv").open(encoding="utf-8-sig") as file:
        return [row[column] for row in csv.reader(file)][1:]


@pytest.fixture
def cards(draft):
    with open_store(draft.folder / ".blockladder", "trial") as store:
        class_id = store.write(students.create_class, "7B")
        rows = [students.Enrolment(name, number) for number, name in CLASS.items()]
        store.write(students.enrol, store.keys, class_id, rows)
        listed = store.read(students.list_students, store.keys)
        store.write(students.replace_card, store.keys, listed[3].id)
    return [Client(student.code, "trial", None) for student in listed]


def test_a_folder_is_graded_with_a_roster_and_no_store_and_every_oddity_is_named(draft):
    files = {"ada_king.json": RIGHT, "0011 (1).json": WRONG, "Bo Li/work.json": RIGHT[:50], "who.json": RIGHT}
    files |= {"0013.xml": b"\xff\xfe", "0013.docx": "x", ".DS_Store": "x"}
    found, by_file = grade(draft, files)
    assert {name: (r["student"], r["passed"], r["points"]) for name, r in by_file.items()} == {
        "ada_king.json": ("0011", True, 10),
        "0011 (1).json": ("0011", False, 0),
        "Bo Li/work.json": ("0012", False, 0),
        "who.json": (None, True, 10),
        "0013.xml": ("0013", False, 0),
        "0013.docx": ("0013", False, 0),
    }
    assert (found["missing"], found["twice"], found["judged"]) == (["0014"], ["0011"], 3)
    assert "This one counts" in by_file["ada_king.json"]["errors"][0]
    assert "damaged" in by_file["Bo Li/work.json"]["errors"][0]
    assert "not UTF-8" in by_file["0013.xml"]["errors"][0]
    assert "whose it is" in by_file["who.json"]["errors"][0]
    assert gradebook(draft) == ["10", "0", "0", ""]
    assert not (draft.folder / ".blockladder").exists()
    assert "Handed in nothing: Di Ng" in draft.run("grade", "double", "in", "--roster", "class.csv").stdout


def test_a_students_report_holds_no_hidden_test_and_names_stay_text(draft):
    grade(draft, {"0013.json": program("ADD", 2), "0011.json": RIGHT})
    own = (draft.folder / "graded/double/students/0013.html").read_text(encoding="utf-8")
    assert "Total: 2 out of 10 points." in own and "Cy &lt;b&gt;Ito" in own
    assert "731906" not in own and "Ada" not in own
    assert "<b>" not in (draft.folder / "graded/double/report.html").read_text(encoding="utf-8")


def test_a_signature_comes_before_a_fingerprint_and_that_before_a_name(draft, cards):
    ada, bo, cy, di = cards
    forged = signed_file(cy.seal_hand_in("double", "v", WRONG)).replace(b"ADD", b"MULTIPLY")
    files = {
        "Bo Li.json": signed_file(ada.seal_hand_in("double", "v", program("MULTIPLY", 2, bo.mark))),
        "Cy Ito 0013.json": program("MULTIPLY", 2, bo.mark),
        "mine.json": program("ADD", 2, bo.mark),
        "0013.json": forged,
        "lost.json": signed_file(di.seal_hand_in("double", "v", RIGHT)),
        "other.json": signed_file(ada.seal_hand_in("swap", "v", RIGHT)),
    }
    _, by_file = grade(draft, files)
    assert {name: (result["student"], result["found_by"]) for name, result in by_file.items()} == {
        "Bo Li.json": ("0011", "signature"),
        "Cy Ito 0013.json": ("0012", "fingerprint"),
        "mine.json": ("0012", "fingerprint"),
        "0013.json": ("0013", "file name"),
        "lost.json": ("0014", "signature"),
        "other.json": ("0011", "signature"),
    }
    assert by_file["Bo Li.json"]["errors"] == [
        "It is named for Bo Li, but its signature is that of Ada King.",
        "It also holds the fingerprint of Bo Li.",
    ]
    assert "another task" in by_file["other.json"]["errors"][0]
    # What Cy made of Bo's blocks is not Bo's grade, and a lost card earns nothing.
    assert gradebook(draft) == ["10", "2", "0", ""]
    assert "Ito" not in (draft.folder / "graded/double/students/0012.html").read_text(encoding="utf-8")
    from_the_store = draft.json("grade", "double", "in")["results"]
    assert from_the_store == list(by_file.values())


def test_a_wrong_name_costs_its_penalty_but_an_lms_renaming_does_not(draft):
    draft.append("tasks/double/task.yml", "file_name: double_{id}.json\nfile_name_penalty: 1.5\n")
    names = ["kingada_LATE_7_8_double_0011-2.json", "Bo Li.json", "Double_0014\xa0-\u3000Di Ng.JSON"]
    _, by_file = grade(draft, dict.fromkeys(names, RIGHT))
    assert [by_file[" ".join(name.split())]["points"] for name in names] == [10, 8.5, 10]


def test_a_zip_is_read_in_memory_and_a_bad_entry_stops_nothing(draft, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_BYTES", 2000)
    with zipfile.ZipFile(path := draft.folder / "lms.zip", "w") as archive:
        archive.writestr("Ada King_12_assignsubmission_file/a.json", RIGHT)
        archive.writestr("../../0012.json", RIGHT)
        archive.writestr("0013.json", " " * 2001)
        archive.writestr("0014.json", "to be damaged")
        archive.writestr("__MACOSX/._a.json", "x")
    path.write_bytes(path.read_bytes().replace(b"to be damaged", b"is so damaged"))
    found, by_file = grade(draft, {}, place="lms.zip")
    assert gradebook(draft) == ["10", "10", "0", ""] and len(found["results"]) == 4
    assert "larger than" in by_file["0013.json"]["errors"][0]
    assert "cannot be read" in by_file["0014.json"]["errors"][0]
    assert not list(draft.folder.parent.parent.glob("0012.json"))
    monkeypatch.setattr(gathering, "MOST_FILES", 3)
    assert "more than 3 files" in draft.run("grade", "double", "lms.zip").stderr


def test_a_stopped_run_carries_on_and_a_changed_task_is_graded_afresh(draft, monkeypatch):
    for number in range(120):
        draft.write(f"in/x{number}x.json", program("MULTIPLY", number))

    def stop_midway(items, *_):
        yield next(items)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("blockladder.batch.verdicts.progress", stop_midway)
        patch.setattr("blockladder.workers.cores", lambda: 2)
        stopped = draft.run("grade", "double", "in")
    assert stopped.exit_code == 130 and "carry on" in stopped.stderr
    found = draft.json("grade", "double", "in")
    assert found["judged"] == 120 - 32
    assert [result["file"] for result in found["results"] if result["passed"]] == ["x2x.json"]
    draft.append("tasks/double/task.yml", "hidden_points: 1\n")
    assert draft.json("grade", "double", "in")["judged"] == 120


def test_a_fault_of_ours_is_no_grade_stops_no_other_file_and_is_tried_again(draft, monkeypatch):
    real = judging.grade
    with monkeypatch.context() as patch:
        patch.setattr(judging, "grade", lambda job: 1 / 0 if job.program == WRONG else real(job))
        _, by_file = grade(draft, {"0011.json": RIGHT, "0012.json": WRONG})
    assert by_file["0012.json"]["points"] is None and gradebook(draft) == ["10", "", "", ""]
    assert grade(draft, {})[0]["judged"] == 1


def test_reports_are_never_written_among_other_files(draft):
    draft.write("in/0011.json", RIGHT)
    assert "holds other files" in draft.run("grade", "double", "in", "--out", "tasks").stderr


def test_a_practice_file_needs_no_course_and_holds_no_secret_and_no_command(draft, tmp_path):
    draft.run("handout", "double", "--out", tmp_path / "home")
    practice, student = tmp_path / "home/double.practice.json", type(draft)(tmp_path / "home")
    assert "731906" not in practice.read_text() and "MULTIPLY" not in practice.read_text()
    assert "Practice passed" in student.run("judge", practice, student.write("a.json", RIGHT)).stdout
    practice.write_text(json.dumps(json.loads(practice.read_text()) | {"toolchain": "{}"}))
    assert "no commands" in student.run("judge", practice, "a.json").stderr


def test_points_that_lack_a_rubrics_are_no_grade(draft):
    draft.append("tasks/double/task.yml", "checks: [{kind: rubric, name: Neat, rubric: Neat?, points: 2}]\n")
    _, by_file = grade(draft, {"0011.json": RIGHT, "0012.json": RIGHT[:50]})
    assert by_file["0011.json"]["errors"] == ["It has no grade in the gradebook until you mark: Neat."]
    assert "will not load" in by_file["0012.json"]["errors"][0]
    assert gradebook(draft) == gradebook(draft, "-moodle") == ["", "0", "", ""]
    assert gradebook(draft, column=-2) == ["10", "0", "", ""]
    assert "So far: 10 out of 12" in (draft.folder / "graded/double/students/0011.html").read_text("utf-8")


def test_a_zip_with_a_password_gives_nobody_a_zero(draft):
    with zipfile.ZipFile(draft.folder / "lms.zip", "w") as archive:
        archive.writestr("0011.json", RIGHT)
        archive.filelist[0].flag_bits |= 1
    _, by_file = grade(draft, {}, place="lms.zip")
    assert "password" in by_file["0011.json"]["errors"][0] and gradebook(draft) == [""] * 4


def test_a_class_list_in_an_older_encoding_and_the_reports_may_lie_among_the_files(draft):
    draft.write("in/class.csv", "Name\nJosé Niño\n".encode("cp1252"))
    draft.write("in/José Niño.json", RIGHT)
    given = "grade", "double", "in", "--roster", "in/class.csv", "--out", "in/graded"
    assert "--encoding" in draft.run(*given).stderr
    for _ in range(2):
        (result,) = draft.json(*given, "--encoding", "windows-1252")["results"]
        assert (result["name"], result["points"]) == ("José Niño", 10)
