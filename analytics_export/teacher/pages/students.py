"""One student: their work, their card and their data."""

import asyncio
import json
import sqlite3

from datasette.utils.asgi import Response

from analytics_export.store import consent, privacy, students
from analytics_export.store.standings import Ledger
from analytics_export.store.visits import Visit
from analytics_export.teacher.attempts import class_attempts
from analytics_export.teacher.classroom import SQL, find_pupil
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.marking import marking_data
from analytics_export.teacher.pages.views import Data, Done, action, class_data, download, page, path_id
from analytics_export.teacher.problems import Missing, Problem
from analytics_export.teacher.progress import class_work


@page("student.html")
def student(db: sqlite3.Connection, visit: Visit) -> Data:
    student_id = path_id(visit, "student")
    class_id = students.class_of(db, student_id)
    data = class_data(db, class_id)
    return data | {
        "student": data["students"][student_id],
        "entries": class_attempts(Ledger(db, class_id, student_id), data["assignments"]),
        "consent": consent.of_student(db, student_id),
        "copies_remain": privacy.COPIES_REMAIN,
        "begun": {task for _, task in class_work(db, class_id, student_id)}
        | {task for assignment in data["assignments"] for task in assignment.tasks},
    }


@page("work.html")
def work(db: sqlite3.Connection, visit: Visit) -> Data:
    """The blocks that a student has on their screen, handed in or not."""
    student_id, task = path_id(visit, "student"), visit.request.args.get("task")
    class_id = students.class_of(db, student_id)
    data = class_data(db, class_id)
    if task not in data["tasks"]:
        raise Missing
    return data | {
        "student": data["students"][student_id],
        "task": task,
        "draft": db.execute(SQL["newest_draft"], [student_id, task]).fetchone(),
        "work": class_work(db, class_id, student_id).get((student_id, task)),
        **marking_data(db, class_id, student_id, task),
    }


@action
async def update(visit: Visit, form: Form) -> Done:
    student_id = path_id(visit, "student")
    known = (form.required("name", "Name"), form.text("school_id") or None, form.text("email") or None)
    await visit.store.awrite(students.update_student, student_id, *known)
    return Done(f"students/{student_id}", "The details are saved.")


@action
async def replace_card(visit: Visit, _: Form) -> Done:
    student_id = path_id(visit, "student")
    await visit.store.awrite(students.replace_card, visit.store.keys, student_id)
    class_id = await visit.require_student(student_id)
    return Done(
        f"classes/{class_id}/cards?student={student_id}", "Here is the new card. The old one has ended."
    )


@action
async def record_consent(visit: Visit, form: Form) -> Done:
    student_id, given = path_id(visit, "student"), form.text("given") == "yes"
    await asyncio.to_thread(privacy.record_consent, visit.store, [student_id], given, visit.teacher.name)
    said = (
        "Their consent is recorded." if given else "They are withdrawn, and gone from the research database."
    )
    return Done(f"students/{student_id}", said)


@action
async def erase(visit: Visit, form: Form) -> Done:
    student_id = path_id(visit, "student")
    class_id = await visit.require_student(student_id)
    pupil = await visit.store.aread(find_pupil, student_id)
    if form.text("name").casefold() != pupil.name.casefold():
        raise Problem("not_confirmed", name=pupil.name)
    await asyncio.to_thread(privacy.erase, visit.store, student_id)
    return Done(
        f"classes/{class_id}/students", f"The student and all their work are erased. {privacy.COPIES_REMAIN}"
    )


async def hand_over(visit: Visit) -> Response:
    student_id = path_id(visit, "student")
    data = await visit.store.aread(privacy.hand_over, student_id)
    text = await asyncio.to_thread(json.dumps, data, ensure_ascii=False)
    return download(text.encode(), f"student-{student_id}.json", "application/json")
