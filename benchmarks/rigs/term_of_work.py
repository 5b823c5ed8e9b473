"""A store with a term's simulated work. Six students do the course for real, and are then copied in SQL.

python -m benchmarks.rigs.term_of_work FOLDER STUDENTS TASKS
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from random import Random

from analytics_export.store import consent, queries, students
from analytics_export.store.client import Client, in_process
from analytics_export.store.grader import grade_pending
from analytics_export.store.opening import open_store
from analytics_export.teacher.demo import habits
from analytics_export.teacher.demo.material import materials
from analytics_export.teacher.demo.sitting import Sitting
from blockladder.course.folder import find_course
from blockladder.course.store import publish_tasks
from blockladder.site.compiling import Compiler

SQL = queries.load(__package__, "copy_work.sql")
HABITS = (habits.careful_tester, habits.guesser, habits.reuser) * 2
TASKS = 60
_APART = 1_000_000


def simulate(store) -> None:
    publish_tasks(store, Compiler().compile(find_course()).tasks)
    class_id = store.write(students.create_class, "Simulated", simulated=True)
    rows = [students.Enrolment(f"Student {number}") for number in range(len(HABITS))]
    store.write(consent.record, store.write(students.enrol, store.keys, class_id, rows).added, True, "")
    (tasks, _), random = store.read(materials, TASKS, 0), Random(0)
    for student, habit in zip(store.read(students.list_students, store.keys, class_id), HABITS, strict=True):
        device = Client(student.code, store.course_id, in_process(store))
        for task in tasks:
            for rung in (*(task.rungs if habit is habits.reuser else ()), task):
                sitting = Sitting(device, rung, random)
                (habits.stuck if random.random() < 0.15 else habit)(sitting)
                if rung is task:
                    sitting.hand_in()
                sitting.leave()
    with ThreadPoolExecutor(1) as executor:
        grade_pending(store, executor)


def multiply(db, student_times: int, task_times: int) -> None:
    """Each copy leaves out a tenth of the tasks, so that no two students give the item analysis one row."""

    def is_kept(shift: int, student: int, task: str) -> bool:
        return Random(f"{shift} {student} {task.partition('/')[0]}").random() > 0.1

    db.create_function("is_kept", 3, is_kept)
    copies = list(enumerate(product(range(student_times), range(task_times))))
    for number, (student, task) in copies[1:]:
        given = {
            "shift": number * _APART,
            "student": student * _APART,
            "prefix": f"{task or ''}",
            "apart": _APART,
        }
        made_already = ("students", "consents") * bool(task) + ("tasks", "task_versions") * bool(student)
        for name, statement in SQL.items():
            if name not in made_already:
                db.execute(statement, given)


if __name__ == "__main__":
    folder, student_count, task_count = Path(sys.argv[1]), *map(int, sys.argv[2:])
    with open_store(folder / ".blockladder", "term") as opened:
        simulate(opened)
        opened.write(multiply, student_count // len(HABITS), task_count // TASKS)
    (folder / "course.yml").write_text("format: 1\nid: term\ntitle: Term\n", encoding="utf-8")
