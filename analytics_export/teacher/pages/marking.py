"""A teacher's own word on a student's work: comments, rubrics, overrides and accepting a hand-in."""

import sqlite3

from analytics_export.store import catalogue, marking, queries
from analytics_export.store.assignments import list_assignments
from analytics_export.store.rubrics import records
from analytics_export.store.standings import Ledger
from analytics_export.store.visits import Visit
from analytics_export.teacher.attempts import class_attempts
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.views import Data, Done, action, path_id

SQL = queries.load("analytics_export.teacher", "sql/hand_in.sql")


def marking_data(db: sqlite3.Connection, class_id: int, student_id: int, task: str) -> Data:
    """The student's attempts at the task, its grade in each assignment that has it, and the overrides."""
    given = [assignment for assignment in list_assignments(db, class_id) if task in assignment.tasks]
    ledger, key = Ledger(db, class_id, student_id, [task]), (student_id, task)
    return {
        "entries": class_attempts(ledger, given),
        "standings": [(a, ledger.under(a)[key]) for a in given] or [(None, ledger.on_no_terms().get(key))],
        "overrides": db.execute(SQL["overrides"], [student_id, task]).fetchall(),
    }


@action
async def comment(visit: Visit, form: Form) -> Done:
    hand_in = path_id(visit, "hand_in")
    await visit.store.awrite(marking.comment, hand_in, form.required("text", "Comment"), visit.teacher.name)
    return Done(f"hand-ins/{hand_in}", "The student will see your comment.")


@action
async def accept(visit: Visit, _: Form) -> Done:
    hand_in = path_id(visit, "hand_in")
    await visit.store.awrite(marking.accept, hand_in, visit.teacher.name)
    return Done(f"hand-ins/{hand_in}", "This hand-in is accepted.")


@action
async def rule(visit: Visit, form: Form) -> Done:
    hand_in, question = path_id(visit, "hand_in"), form.whole("question", "Rubric", 1, 999_999_999) or 0
    met = form.required("verdict", "Your verdict") == "met"
    explanation = "" if met else form.text("explanation")
    await visit.store.awrite(records.rule, hand_in, question, met, explanation, visit.teacher.name)
    visit.store.handed_in.set()
    return Done(f"hand-ins/{hand_in}", "Your verdict stands. The grade follows in a moment.")


@action
async def override(visit: Visit, form: Form) -> Done:
    student_id = path_id(visit, "student")
    task = await visit.store.aread(catalogue.get_task, form.text("task"))
    assignment = form.whole("assignment", "Assignment", 1, 999_999_999)
    lift = form.ticked("lift")
    if not lift:
        form.required("points", "Points")
    points = None if lift else form.number("points", "Points", 0, task.max_points)
    await visit.store.awrite(marking.override, student_id, task.id, points, visit.teacher.name, assignment)
    hand_in = form.whole("hand_in", "Hand-in", 1, 999_999_999)
    path = f"hand-ins/{hand_in}" if hand_in else f"students/{student_id}/work?task={task.id}"
    return Done(path, "The computed grade stands again." if lift else "Your grade now stands.")
