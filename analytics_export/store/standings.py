"""The grade that counts. Students' pages, teachers' pages and gradebooks all ask here."""

import json
import sqlite3
from dataclasses import dataclass

from analytics_export.store import queries
from analytics_export.store.assignments import Assignment, Terms, extended_terms
from analytics_export.store.database import Db
from analytics_export.store.fingerprints import evidence

SQL = queries.load(__package__, "sql/standings.sql")


@dataclass(frozen=True, slots=True)
class Attempt:
    """A hand-in under an assignment's terms. A late, held or extra one counts only once accepted."""

    id: int
    uid: str
    made_at: str
    received_at: str
    state: str  # pending, graded, held (sent under an ended card) or extra (past the limit on attempts)
    counts: bool
    late: bool
    accepted: bool
    copied: bool
    unreproduced: bool
    waiting: bool  # for a ruling on a rubric
    to_come: float  # the most points that those rulings can add
    passed: bool | None
    points: float | None
    max_points: float | None


@dataclass(frozen=True, slots=True)
class Standing:
    """`points` are out of the task's present `max_points`, and None until something counts."""

    points: float | None
    max_points: float
    passed: bool
    hand_in: int | None
    attempts: int
    attempts_left: int | None
    pending: bool
    provisional: bool  # a grade or a ruling that is still to come can change `points`
    overridden: bool
    penalised: bool
    hand_ins: list[Attempt]
    terms: Terms  # with the student's extension


def standings(
    db: Db, class_id: int, assignment: Assignment | None = None, student_id: int | None = None
) -> dict[tuple[int, str], Standing]:
    """By student and task: every pair of the assignment or, with none, the best of all that is handed in."""
    scope = {
        "class": class_id,
        "student": student_id,
        "assignment": assignment and assignment.id,
        "tasks": assignment and json.dumps(assignment.tasks),
    }
    overrides = {(student, task): share for student, task, share in db.execute(SQL["overrides"], scope)}
    cells: dict[tuple[int, str], list[sqlite3.Row]]
    if assignment:
        students = db.execute(SQL["students"], scope)
        cells = {(student, task): [] for (student,) in students for task in assignment.tasks}
        terms, extended = assignment.terms, extended_terms(db, assignment)
    else:
        cells = {cell: [] for cell, share in overrides.items() if share is not None}
        terms, extended = Terms(), {}
    for row in db.execute(SQL["hand_ins"], scope):
        if terms.is_open(row["received_at"]):
            cells.setdefault((row["student"], row["task"]), []).append(row)
    tasks = assignment.tasks if assignment else None
    copied = {found.hand_in for found in evidence(db, class_id, student_id=student_id, tasks=tasks)}
    max_points = dict(db.execute(SQL["max_points"]))
    return {
        (student, task): _standing(
            rows,
            extended.get(student, terms),
            copied,
            overrides.get((student, task)),
            max_points.get(task, 0),
        )
        for (student, task), rows in cells.items()
    }


def _standing(
    rows: list[sqlite3.Row], terms: Terms, copied: set[int], override: float | None, max_points: float
) -> Standing:
    attempts: list[Attempt] = []
    used = 0
    for row in rows:
        attempts.append(_attempt(row, terms, used, row["id"] in copied))
        used += attempts[-1].state in ("pending", "graded")
    # Newest first, so that it wins a tie.
    counting = [attempt for attempt in reversed(attempts) if attempt.counts]
    graded = [attempt for attempt in counting if attempt.state == "graded"]
    if terms.keep == "best":
        graded.sort(key=lambda attempt: (_share(attempt, terms), attempt.passed), reverse=True)
    chosen = graded[0] if graded else None
    share = _share(chosen, terms) if chosen and override is None else override
    return Standing(
        points=None if share is None else round(share * max_points, 6),
        max_points=max_points,
        passed=bool(chosen and chosen.passed) if override is None else override == 1,
        hand_in=chosen.id if chosen else None,
        attempts=used,
        attempts_left=terms.attempts and max(0, terms.attempts - used),
        pending=any(
            attempt.state == "pending" or (attempt.waiting and attempt.counts) for attempt in attempts
        ),
        provisional=override is None and _may_change(counting, chosen, terms),
        overridden=override is not None,
        penalised=bool(override is None and chosen and chosen.copied and terms.copy_penalty),
        hand_ins=attempts,
        terms=terms,
    )


def _may_change(newest_first: list[Attempt], chosen: Attempt | None, terms: Terms) -> bool:
    if chosen is None:
        return bool(newest_first)
    if chosen.waiting:
        return True
    if terms.keep == "last":
        return chosen is not newest_first[0]
    unsettled = (attempt for attempt in newest_first if attempt.waiting or attempt.state == "pending")
    return any(_best_case(attempt) * _kept(attempt, terms) > _share(chosen, terms) for attempt in unsettled)


def _best_case(attempt: Attempt) -> float:
    return 1 if attempt.points is None else share_of(attempt.points + attempt.to_come, attempt.max_points)


def _attempt(row: sqlite3.Row, terms: Terms, used: int, copied: bool) -> Attempt:
    accepted = bool(row["accepted"])
    late = terms.due_at is not None and row["received_at"] > terms.due_at
    if row["held"] and not accepted:
        state = "held"
    elif terms.attempts and used >= terms.attempts and not accepted:
        state = "extra"
    else:
        state = "pending" if row["points"] is None else "graded"
    return Attempt(
        id=row["id"],
        uid=row["uid"],
        made_at=row["made_at"],
        received_at=row["received_at"],
        state=state,
        counts=accepted or (not late and state in ("pending", "graded")),
        late=late,
        accepted=accepted,
        copied=copied,
        unreproduced=bool(row["unreproduced"]),
        waiting=bool(row["waiting"]),
        to_come=row["to_come"],
        passed=None if row["passed"] is None else bool(row["passed"]),
        points=row["points"],
        max_points=row["max_points"],
    )


def share_of(points: float | None, max_points: float | None) -> float:
    """Grades are compared as shares, because a task's points can change between versions."""
    return points / max_points if points and max_points else 0.0


def _share(attempt: Attempt, terms: Terms) -> float:
    return share_of(attempt.points, attempt.max_points) * _kept(attempt, terms)


def _kept(attempt: Attempt, terms: Terms) -> float:
    """The share of its points that the penalty for copying leaves."""
    return (100 - terms.copy_penalty) / 100 if attempt.copied else 1
