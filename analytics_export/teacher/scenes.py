"""How a shared mistake left its world, as the store has it on record. Nothing is run."""

import json
import sqlite3
from typing import Any

from analytics_export.store.payloads import Scene, parse
from analytics_export.store.refusals import Refusal
from analytics_export.teacher.classroom import SQL
from analytics_export.teacher.progress import Group


def scene_of(db: sqlite3.Connection, group: Group) -> Scene | None:
    """None outside a world, and for a mistake that only hidden tests show."""
    # Asked first, since looking through a student's log is slow.
    if not any(world for (world,) in db.execute(SQL["world"], [group.task])):
        return None
    if group.example.hand_in:
        found = _first_failure(json.loads(db.execute(SQL["report"], [group.example.hand_in]).fetchone()[0]))
        text = found and json.dumps(found)
    else:
        mistake = (group.task, group.example.signature)
        rows = (db.execute(SQL["scene"], (student, *mistake)).fetchone() for student in group.students)
        text = next((row[0] for row in rows if row and row[0]), None)
    try:
        return parse(Scene, str(text)) if text else None
    except Refusal:
        return None


def _first_failure(report: dict[str, Any]) -> dict[str, Any] | None:
    tests = (test for check in report["checks"] for test in check["tests"])
    return next((test for test in tests if test.get("world") and not test["passed"]), None)
