"""Handing over all that the store holds on one student, and erasing it."""

import sqlite3
from contextlib import closing
from typing import Any

from analytics_export.research.database.membership import remove_withdrawn
from analytics_export.store import cards, consent, queries, students
from analytics_export.store.database import Db, connect, one, rewrite
from analytics_export.store.opening import Store
from analytics_export.store.refusals import Refusal

SQL = queries.load(__package__, "sql/privacy.sql")
_PARTS = queries.load(__package__, "sql/hand_over.sql")
COPIES_REMAIN = (
    "Files made earlier still hold them: backups (in .blockladder/backups unless you chose a place), "
    "the reports in graded/, and downloaded gradebooks and research exports. Delete those, and back up anew."
)


def hand_over(db: Db, student_id: int) -> dict[str, Any]:
    students.class_of(db, student_id)
    parts = {
        name: [dict(row) for row in db.execute(sql, {"student": student_id})] for name, sql in _PARTS.items()
    }
    return {"format": "blockladder-student/1", **parts}


def record_consent(store: Store, student_ids: list[int], given: bool, recorded_by: str) -> None:
    """A withdrawal returns once the research database has no trace of these students."""
    store.write(consent.record, student_ids, given, recorded_by)
    remove_withdrawn(store)


def erase(store: Store, student_id: int) -> None:
    store.write(_delete, student_id)
    scrub(store)


def erase_class(store: Store, class_id: int) -> None:
    """Remove a simulated class, with its students and assignments. No child's data needs scrubbing."""
    store.write(_delete_class, class_id)
    remove_withdrawn(store)


def _delete_class(db: Db, class_id: int) -> None:
    if not one(db, SQL["class"], [class_id], "class")["simulated"]:
        raise Refusal("not_simulated")
    db.execute(SQL["erase_students"], [class_id])
    db.execute(SQL["erase_class"], [class_id])
    db.execute(SQL["erase_unused_quizzes"])
    db.execute(SQL["erase_empty_experiments"])


def _delete(db: Db, student_id: int) -> None:
    students.class_of(db, student_id)
    cards.remember_erased(db, student_id)
    db.execute(SQL["erase"], [student_id])


def scrub(store: Store) -> None:
    """Rewrite the file if anyone has been erased."""
    with closing(connect(store.path)) as db:
        try:
            if erased := db.execute(SQL["unscrubbed"]).fetchall():
                rewrite(db)
                db.executemany(SQL["scrubbed"], erased)
        except sqlite3.OperationalError as error:
            raise Refusal("erase_unfinished", cause=error) from error
    remove_withdrawn(store)
