"""The shipped course, and simulated classes of 30 that have each had a term of weekly assignments.

python -m benchmarks.rigs.school FOLDER CLASSES
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from analytics_export.research.database.refreshing import refresh
from analytics_export.store import assignments, cards, catalogue, students, teachers
from analytics_export.store.client import Client, in_process
from analytics_export.store.grader import grade_pending
from analytics_export.teacher.demo.building import marked
from analytics_export.teacher.demo.material import materials
from benchmarks.rigs import term_of_work
from blockladder.course.creating import create_course
from blockladder.course.folder import read_course
from blockladder.course.store import open_course_store
from tests.blockladder.courses import Draft

CLASS_SIZE = 30
TASKS_A_WEEK = 5
CHANGED, WITH_RUBRIC, EXAM = "sum-of-two-numbers", "with-rubric", "exam"

_WORK = "students hand_ins marks grades current_grades drafts streams events activity"
_IDS = ("id", "student", "hand_in", "grade", "stream")
_APART = 1_000_000


def hand_in_more(store) -> None:
    """Up to three wrong answers more to each task, so that the usual piece of work has 2.5 hand-ins."""
    random, listed = Random(0), store.read(students.list_students, store.keys)
    for material in store.read(materials, term_of_work.TASKS, 0)[0]:
        for student in listed:
            device = Client(student.code, store.course_id, in_process(store))
            for answer in random.choices(material.wrong, k=random.randrange(4)):
                device.hand_in(material.task.id, material.version, marked(answer.program, device.mark))
    with ThreadPoolExecutor(1) as executor:
        grade_pending(store, executor)


def copy_work(db, shift: int) -> None:
    """One more copy of the first students and all their work, with ids that are `shift` higher."""
    for table in _WORK.split():
        columns = [row["name"] for row in db.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(f"{name} + {shift}" if name in _IDS else name for name in columns)
        db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {columns[0]} < {_APART}")


def fill_classes(db, keys, classes: int) -> None:
    for copy in range(1, classes * CLASS_SIZE // len(term_of_work.HABITS)):
        copy_work(db, copy * _APART)
    db.execute("UPDATE classes SET simulated = 0, name = 'Class1'")
    class_ids = [students.create_class(db, f"Class{number + 1}") for number in range(classes)]
    for place, (student,) in enumerate(db.execute("SELECT id FROM students ORDER BY id").fetchall()):
        about = class_ids[place // CLASS_SIZE], f"Simulated {place}", student
        db.execute("UPDATE students SET class = ?, name = ? WHERE id = ?", about)
        if student > _APART:
            cards.issue(db, keys, student)
    # Or every copy would be flagged as one.
    db.execute(
        "UPDATE marks SET mark = c.mark FROM hand_ins h JOIN cards c USING (student) WHERE h.id = hand_in"
    )
    tasks = [task.id for task in catalogue.list_tasks(db) if "/" not in task.id][: term_of_work.TASKS]
    for week, first in enumerate(range(0, len(tasks), TASKS_A_WEEK), start=1):
        quiz = assignments.create_quiz(db, f"Week {week}", tasks[first : first + TASKS_A_WEEK])
        for class_id in class_ids:
            assignments.assign(db, quiz, class_id, assignments.Terms())
    teachers.add_teacher(db, "Colleague", class_ids[:1])


def make(folder: Path, classes: int) -> None:
    """Only the first six students take part in research, which has benchmarks of its own."""
    create_course(folder, "School")
    with open_course_store(read_course(folder), publish=False) as store:
        term_of_work.simulate(store)
        hand_in_more(store)
        store.write(fill_classes, store.keys, classes)
        refresh(store)
    draft = Draft(folder)
    draft.append(f"tasks/{CHANGED}/task.yml", "hidden_points: 7\n")
    for name, more in (
        (WITH_RUBRIC, "checks: [{kind: rubric, rubric: It doubles.}]\n"),
        (EXAM, "exam: true\n"),
    ):
        draft.task(name)
        draft.append(f"tasks/{name}/task.yml", more)


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve(), int(sys.argv[2]))
