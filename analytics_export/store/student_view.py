"""What a student is told of their own work. docs/contributor/protocol.md gives the shapes."""

import json
from dataclasses import replace
from typing import Any

from analytics_export.store import catalogue, clock, experiments, queries
from analytics_export.store.assignments import Assignment, extended_terms, list_assignments
from analytics_export.store.cards import Holder
from analytics_export.store.database import Db, one
from analytics_export.store.refusals import Refusal
from analytics_export.store.standings import Attempt, Ledger, Standing
from analytics_export.store.teachers import OWNER_NAME

SQL = queries.load(__package__, "sql/student_view.sql")
Json = dict[str, Any]
_GRADE = "passed", "points", "max_points"


def who(holder: Holder) -> Json:
    return {"id": holder.student_id, "name": holder.name, "class": holder.class_name}


def status(db: Db, holder: Holder) -> Json:
    experiment = experiments.of_student(db, holder.student_id)
    return _status(db, holder, list_assignments(db, holder.class_id)) | {"experiment": experiment}


def hand_in(db: Db, holder: Holder, uid: str) -> Json:
    task = one(db, SQL["task_of"], (holder.student_id, uid), "hand-in")["task"]
    assigned = [a for a in list_assignments(db, holder.class_id) if {task, _parent(task)} & set(a.tasks)]
    entry: Json = next(
        each for each in _status(db, holder, assigned, [task])["hand_ins"] if each["uid"] == uid
    )
    # An ended card may still send, but whoever has it now learns nothing.
    return entry | dict.fromkeys(_GRADE) | {"state": "held", "comments": []} if holder.ended else entry


def report(db: Db, holder: Holder, uid: str) -> Json:
    entry = hand_in(db, holder, uid)
    row = db.execute(SQL["report"], (holder.student_id, uid)).fetchone()
    shown = entry["state"] == "graded"
    return {"hand_in": entry, "program": row["program"]} | {
        name: json.loads(row[name]) if shown and row[name] else None for name in ("report", "concepts")
    }


def is_pending(db: Db, holder: Holder, uid: str) -> bool:
    return db.execute(SQL["is_pending"], (holder.student_id, uid)).fetchone() is not None


def exam(db: Db, holder: Holder, task: str) -> Json:
    row = db.execute(SQL["exam"], [task]).fetchone()
    if not row or task not in _open_tasks(list_assignments(db, holder.class_id), clock.now()):
        raise Refusal("not_open")
    return dict(json.loads(row["page"]))


def _status(db: Db, holder: Holder, assigned: list[Assignment], only: list[str] | None = None) -> Json:
    """Where a task is in several open assignments, the newest decides what its page shows."""
    now = clock.now()
    catalogued = {task.id: task for task in catalogue.list_tasks(db, retired=True)}
    open_tasks = _open_tasks(assigned, now)
    tasks: dict[str, Standing] = {}
    hand_ins: dict[int, Json] = {}
    ledger = Ledger(db, holder.class_id, holder.student_id, only)
    for (_, task), standing in ledger.on_no_terms().items():
        # Outside an assignment, a grade would let a student probe an exam before it opens.
        is_open_subtask = "/" in task and _parent(task) in open_tasks
        if task in catalogued and catalogued[task].is_exam and not is_open_subtask:
            hand_ins |= _hand_ins(task, [replace(a, state="held", counts=False) for a in standing.hand_ins])
        else:
            tasks[task] = standing
            hand_ins |= _hand_ins(task, standing.hand_ins)

    assignments = []
    for assignment in assigned:
        entries = []
        for (_, task), standing in ledger.under(assignment).items() if assignment.terms.is_open(now) else ():
            tasks[task] = standing
            hand_ins |= _hand_ins(task, standing.hand_ins)
            about = {"id": task, "title": catalogued[task].title, "exam": catalogued[task].is_exam}
            entries.append(about | _standing(standing))
        assignments.append(_assignment(db, holder, assignment, now) | {"tasks": entries})

    for hand_in_id, text, teacher, at in db.execute(SQL["comments"], [holder.student_id]):
        if hand_in_id in hand_ins:
            # A child knows nobody by the owner's title.
            name = None if teacher == OWNER_NAME else teacher
            hand_ins[hand_in_id]["comments"].append({"text": text, "teacher": name, "at": at})
    return {
        "student": who(holder),
        "now": now,
        "tasks": {task: _standing(standing) for task, standing in tasks.items()},
        "assignments": assignments,
        "hand_ins": [hand_ins[key] for key in sorted(hand_ins)],
    }


def _open_tasks(assignments: list[Assignment], now: str) -> set[str]:
    return {task for assignment in assignments if assignment.terms.is_open(now) for task in assignment.tasks}


def _parent(task: str) -> str:
    return task.partition("/")[0]


def _assignment(db: Db, holder: Holder, assignment: Assignment, now: str) -> Json:
    terms = extended_terms(db, assignment).get(holder.student_id, assignment.terms)
    shown = _pick(terms, "opens_at", "due_at", "attempts", "keep", "support")
    return _pick(assignment, "id", "title") | shown | {"open": terms.is_open(now)}


def _standing(standing: Standing) -> Json:
    shown = _pick(standing, *_GRADE, "attempts", "attempts_left", "pending", "overridden", "penalised")
    return shown | {"support": standing.terms.support}


def _hand_ins(task: str, attempts: list[Attempt]) -> dict[int, Json]:
    return {
        attempt.id: {"task": task, "comments": []}
        | _pick(attempt, "uid", "made_at", "received_at", "state", "counts", "late")
        | (_pick(attempt, *_GRADE) if attempt.state == "graded" else dict.fromkeys(_GRADE))
        for attempt in attempts
    }


def _pick(source: object, *names: str) -> Json:
    return {name: getattr(source, name) for name in names}
