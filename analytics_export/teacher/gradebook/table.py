"""Students by graded items. Work that was not attempted, or whose grade is not final, has none, never 0."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from analytics_export.store import assignments, catalogue
from analytics_export.store.assignments import Assignment
from analytics_export.store.catalogue import TaskInfo
from analytics_export.store.standings import Key, Ledger, Standing
from analytics_export.teacher.classroom import Pupil, class_list

Standings = Mapping[Key, Standing]


@dataclass(frozen=True, slots=True)
class Item:
    title: str
    max_points: float
    points: Mapping[int, float]
    is_part: bool = False  # one task of an assignment whose total is also in the book
    provisional: frozenset[int] = frozenset()  # students whose grade is not final yet


@dataclass(frozen=True, slots=True)
class Gradebook:
    students: list[Pupil]
    items: list[Item]


def gradebook(
    db: sqlite3.Connection, class_id: int, assignment: Assignment | None = None, ledger: Ledger | None = None
) -> Gradebook:
    """One assignment task by task, or else each assignment's total and the tasks done outside them."""
    ledger = ledger or Ledger(db, class_id, tasks=assignment.tasks if assignment else None)
    tasks = {task.id: task for task in catalogue.list_tasks(db, retired=True)}
    if assignment:
        parts = _parts(tasks, assignment.tasks, ledger.under(assignment), is_part=True)
        return Gradebook(class_list(db, class_id), [*parts, _total(assignment.title, parts)])
    given = assignments.list_assignments(db, class_id)
    items = [_total(a.title, _parts(tasks, a.tasks, ledger.under(a))) for a in given]
    free = ledger.on_no_terms(apart_from=(key for a in given for key in ledger.under(a)))
    unassigned = {task for _, task in free}
    items += _parts(tasks, [task for task in tasks if task in unassigned], free)
    return Gradebook(class_list(db, class_id), items)


def _parts(
    tasks: Mapping[str, TaskInfo], chosen: Iterable[str], grades: Standings, is_part: bool = False
) -> list[Item]:
    earned: dict[str, dict[int, float]] = {task: {} for task in chosen if task in tasks}
    provisional: dict[str, set[int]] = {task: set() for task in earned}
    for (student, task), standing in grades.items():
        if task in earned and standing.provisional:
            provisional[task].add(student)
        elif task in earned and standing.points is not None:
            earned[task][student] = standing.points
    return [
        Item(tasks[task].title, tasks[task].max_points, earned[task], is_part, frozenset(provisional[task]))
        for task in earned
    ]


def _total(title: str, parts: list[Item]) -> Item:
    provisional = frozenset(student for part in parts for student in part.provisional)
    final = {student for part in parts for student in part.points} - provisional
    points = {student: sum(part.points.get(student, 0) for part in parts) for student in final}
    return Item(title, sum(part.max_points for part in parts), points, provisional=provisional)
