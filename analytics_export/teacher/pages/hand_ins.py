"""Hand-ins: the class's list, one in full, and those that arrive as files."""

import asyncio
import json
import sqlite3

from datasette.utils.asgi import Response

from analytics_export.store import fingerprints, signed_files
from analytics_export.store.rubrics import records
from analytics_export.store.standings import Ledger
from analytics_export.store.visits import Visit
from analytics_export.teacher.attempts import class_attempts
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.marking import SQL, marking_data
from analytics_export.teacher.pages.rendering import render
from analytics_export.teacher.pages.views import Data, action, class_data, page, path_id
from analytics_export.teacher.problems import Problem

RECENT = 100


@page("hand_ins.html")
def listing(db: sqlite3.Connection, visit: Visit) -> Data:
    class_id = path_id(visit, "class")
    data = class_data(db, class_id)
    entries = class_attempts(Ledger(db, class_id), data["assignments"])
    return data | {
        "flagged": [entry for entry in entries if entry.flagged],
        "recent": entries[:RECENT],
        "total": len(entries),
    }


@page("hand_in.html")
def detail(db: sqlite3.Connection, visit: Visit) -> Data:
    row = db.execute(SQL["hand_in"], [path_id(visit, "hand_in")]).fetchone()
    class_id, student_id, task = row["class"], row["student"], row["task"]
    data = class_data(db, class_id)
    data |= marking_data(db, class_id, student_id, task)
    latest = dict(db.execute(SQL["latest_in_class"], [task, class_id]).fetchall())
    pile = [student for student in data["students"] if student in latest]
    return data | {
        "hand_in": row,
        "student": data["students"][student_id],
        "task": task,
        "entry": next(entry for entry in data["entries"] if entry.attempt.id == row["id"]),
        "pile": [latest[student] for student in pile],
        "place": pile.index(student_id),
        **{name: json.loads(row[name] or "null") for name in ("report", "concepts", "support", "own_tests")},
        "evidence": fingerprints.evidence(db, class_id, row["id"]),
        "rubrics": records.states(db, row["id"]),
        "history": db.execute(SQL["grades"], [row["id"]]).fetchall(),
        "comments": db.execute(SQL["comments"], [row["id"]]).fetchall(),
    }


@action
async def upload(visit: Visit, form: Form) -> Response:
    files = await form.files("files")
    if not files:
        raise Problem("no_files")
    accepted_by = visit.teacher.name if form.ticked("accept") else None
    outcomes = await asyncio.to_thread(
        signed_files.take_files, visit.store, files, visit.teacher.class_ids, accepted_by
    )
    data = await visit.store.aread(class_data, path_id(visit, "class"))
    return render(visit, "uploaded.html", data | {"outcomes": outcomes})
