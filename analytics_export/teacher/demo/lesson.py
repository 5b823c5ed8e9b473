"""A simulated class in the middle of a lesson. All its work is signed, verified and graded like a child's."""

import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib.resources import files
from random import Random

from analytics_export.store import assignments, clock, consent, experiments, privacy, students
from analytics_export.store.assignments import Terms
from analytics_export.store.client import Client, in_process
from analytics_export.store.grader import grade_pending
from analytics_export.store.opening import Store
from analytics_export.store.students import Enrolment
from analytics_export.teacher.demo import habits
from analytics_export.teacher.demo.material import SQL, Material, materials
from analytics_export.teacher.demo.sitting import Sitting
from analytics_export.teacher.problems import Problem

CLASS_NAME = "Simulated class"
EXPERIMENT = "simulated-support"
TASKS, LADDERS = 5, 3
DAY = 86_400_000

# Places in the class list.
STUCK = (3, 11, 18, 26)
ABSENT = (7, 22)
LATE, COPIER, LOST_CARD = 14, 20, 29
WITHOUT_CONSENT = (5, 22, 27)


@dataclass(frozen=True, slots=True)
class _Pupil:
    device: Client
    habit: habits.Habit
    random: Random
    condition: str | None = None

    def sit(self, material: Material) -> Sitting:
        return Sitting(self.device, material, self.random, self.condition)


def habit_at(place: int) -> habits.Habit:
    return (
        habits.stuck if place in STUCK else (habits.careful_tester, habits.guesser, habits.reuser)[place % 3]
    )


def simulate(
    store: Store, watch: Callable[[list[int]], Iterable[int]] = iter, in_server: bool = False
) -> int:
    """Replace the simulated class with a fresh one, and give its id. `watch` can show progress."""
    tasks, ladders = store.read(materials, TASKS, LADDERS)
    if not tasks:
        raise Problem("no_demo_tasks")
    remove(store)
    class_id = store.write(_enrol, store)
    listed = store.read(students.list_students, store.keys, class_id)
    post, random = in_process(store), Random(0)
    pupils = [
        _Pupil(Client(student.code, store.course_id, post), habit_at(place), random)
        for place, student in enumerate(listed)
    ]
    homework, lesson = tasks[0], tasks[1:]

    for place in watch(list(range(len(pupils)))):
        for weeks, material in enumerate(reversed(ladders), start=1):
            _climb(pupils[place], material, minutes_ago=weeks * 7 * 24 * 60)
        if place not in (*ABSENT, LATE):
            _solve(pupils[place], homework, minutes_ago=24 * 60)
    store.write(_assign, class_id, "Homework", [homework], Terms(due_at=clock.now()))
    if lesson:
        due = clock.from_milliseconds(clock.milliseconds() + 7 * DAY)
        store.write(_assign, class_id, "Today’s lesson", lesson, Terms(due_at=due))

    store.write(_start_experiment, class_id)
    for place in watch([place for place in range(len(pupils)) if place not in ABSENT]):
        assigned = store.read(experiments.of_student, listed[place].id)
        pupil = replace(pupils[place], condition="/".join(assigned.values()) if assigned else None)
        if place == LATE:
            _solve(pupil, homework, minutes_ago=45)
        if place == COPIER:
            _copy(pupil.sit(tasks[-1]), pupils[place - 1].device.mark)
        elif place == LOST_CARD:
            store.write(students.replace_card, store.keys, listed[place].id)
            _solve(pupil, tasks[-1], minutes_ago=0)
        elif lesson:
            _attend(pupil, lesson)
    if in_server:
        # Real hand-ins may be waiting too, so it takes workers. The server finds concepts in the background.
        grade_pending(store, concepts=False)
    else:
        with ThreadPoolExecutor(1) as executor:
            grade_pending(store, executor)
    return class_id


def remove(store: Store) -> int:
    """Erase every simulated class, and say how many there were."""
    found = store.read(lambda db: db.execute(SQL["classes"]).fetchall())
    for (class_id,) in found:
        privacy.erase_class(store, class_id)
    return len(found)


def _enrol(db: sqlite3.Connection, store: Store) -> int:
    if db.execute(SQL["real_class_named"], [CLASS_NAME]).fetchone():
        raise Problem("not_simulated", name=CLASS_NAME)
    names = (files(__package__) / "names.txt").read_text(encoding="utf-8").splitlines()
    class_id = students.create_class(db, CLASS_NAME, simulated=True)
    rows = [Enrolment(name, f"SIM{number:03}") for number, name in enumerate(names, start=1)]
    added = students.enrol(db, store.keys, class_id, rows).added
    agreed = [student for place, student in enumerate(added) if place not in WITHOUT_CONSENT]
    consent.record(db, agreed, True, "the simulation")
    return class_id


def _assign(db: sqlite3.Connection, class_id: int, title: str, tasks: list[Material], terms: Terms) -> None:
    quiz = assignments.create_quiz(db, title, [material.task.id for material in tasks])
    assignments.assign(db, quiz, class_id, terms)


def _start_experiment(db: sqlite3.Connection, class_id: int) -> None:
    """It covers today's lesson. No habit depends on the condition, so any difference is chance."""
    experiments.start(db, EXPERIMENT, "0", ("support-on", "support-off"), [class_id])
    db.execute(
        SQL["backdate_conditions"], (clock.from_milliseconds(clock.milliseconds() - DAY // 8), class_id)
    )


def _attend(pupil: _Pupil, lesson: list[Material]) -> None:
    """Do the first few tasks, and be found in the middle of the next."""
    random, is_stuck = pupil.random, pupil.habit is habits.stuck
    reached = random.randrange(len(lesson)) if is_stuck else random.randint(1, len(lesson))
    if pupil.habit is habits.guesser:  # Having given up on the last task, they would look stuck.
        reached = min(reached, len(lesson) - 1)
    for number, material in enumerate(lesson[:reached]):
        _solve(pupil, material, minutes_ago=8 * (reached - number))
    if reached == len(lesson):
        return
    material = lesson[reached]
    sitting = pupil.sit(material)
    if is_stuck:
        habits.stuck(sitting, may_recover=False)
    elif random.random() < 0.65:
        answer = material.wrong[0] if random.random() < 0.8 else random.choice(material.wrong)
        sitting.build(answer)
        sitting.check(answer)
        sitting.hand_in()
    else:
        sitting.build(material.right)
    sitting.leave()


def _climb(pupil: _Pupil, material: Material, minutes_ago: int) -> None:
    below = None
    for number, rung in enumerate(material.rungs if pupil.habit is habits.reuser else ()):
        below = _solve(pupil, rung, minutes_ago + 15 * (len(material.rungs) - number), below)
    _solve(pupil, material, minutes_ago, below)


def _solve(pupil: _Pupil, material: Material, minutes_ago: int, below: str | None = None) -> str:
    sitting = pupil.sit(material)
    if below:
        sitting.take_over(below, "earlier_rung")
    pupil.habit(sitting)
    if "/" not in material.task.id:
        sitting.hand_in()
    sitting.leave(minutes_ago)
    return sitting.program


def _copy(sitting: Sitting, mark: str) -> None:
    sitting.take_over(sitting.material.right.program, "file", mark)
    sitting.hand_in()
    sitting.leave()
