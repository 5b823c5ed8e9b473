"""The grade that counts. Students' pages, teachers' pages and gradebooks all ask here."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from analytics_export.store import queries
from analytics_export.store.assignments import Assignment, Terms, extended_terms
from analytics_export.store.database import Db
from analytics_export.store.fingerprints import evidence

SQL = queries.load(__package__, "sql/standings.sql")
Key = tuple[int, str]  # a student and a task
_NO_TERMS = Terms()


# These two are not frozen: a page makes thousands, and a frozen dataclass takes four times as long to make.
@dataclass(slots=True)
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


@dataclass(slots=True)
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


class Ledger:
    """What a class or one student has handed in, read once and then seen under any assignment's terms."""

    def __init__(
        self, db: Db, class_id: int, student_id: int | None = None, tasks: Sequence[str] | None = None
    ) -> None:
        scope = {"class": class_id, "student": student_id, "tasks": json.dumps(tasks) if tasks else None}
        self._db = db
        self._students = [student for (student,) in db.execute(SQL["students"], scope)]
        self._max_points = dict(db.execute(SQL["max_points"]))
        self._copied = {found.hand_in for found in evidence(db, class_id, student_id=student_id, tasks=tasks)}
        self._overrides = db.execute(SQL["overrides"], scope).fetchall()
        self._rows: dict[Key, list[Sequence[Any]]] = {}
        for row in db.execute(SQL["hand_ins"], scope):
            self._rows.setdefault(row[:2], []).append(row[2:])
        self._under: dict[int, dict[Key, Standing]] = {}

    def under(self, assignment: Assignment) -> dict[Key, Standing]:
        """Every pair of a student and one of the assignment's tasks."""
        if assignment.id not in self._under:
            extended, overrides = extended_terms(self._db, assignment), self._overridden(assignment.id)
            self._under[assignment.id] = {
                key: self._standing(key, extended.get(key[0], assignment.terms), overrides.get(key))
                for key in ((student, task) for student in self._students for task in assignment.tasks)
            }
        return self._under[assignment.id]

    def on_no_terms(self, apart_from: Iterable[Key] = ()) -> dict[Key, Standing]:
        """The best of whatever has been handed in or given a grade."""
        overrides, left_out = self._overridden(None), set(apart_from)
        keys = dict.fromkeys([*(key for key, share in overrides.items() if share is not None), *self._rows])
        return {
            key: self._standing(key, _NO_TERMS, overrides.get(key)) for key in keys if key not in left_out
        }

    def count(self, key: Key) -> int:
        """Of hand-ins, under whatever terms."""
        return len(self._rows.get(key, ()))

    def _overridden(self, assignment_id: int | None) -> dict[Key, float | None]:
        return {
            (student, task): share
            for student, task, given_in, share in self._overrides
            if assignment_id is None or given_in in (None, assignment_id)
        }

    def _standing(self, key: Key, terms: Terms, override: float | None) -> Standing:
        attempts, used = [], 0
        for row in self._rows.get(key, ()):
            attempt = _attempt(row, terms, used, self._copied)
            if terms.is_open(attempt.received_at):
                attempts.append(attempt)
                used += attempt.state in ("pending", "graded")
        return _standing(attempts, used, terms, override, self._max_points.get(key[1], 0))


def standings(
    db: Db, class_id: int, assignment: Assignment | None = None, student_id: int | None = None
) -> dict[Key, Standing]:
    """For a caller that needs only one assignment, or none."""
    ledger = Ledger(db, class_id, student_id, assignment.tasks if assignment else None)
    return ledger.under(assignment) if assignment else ledger.on_no_terms()


def _standing(
    attempts: list[Attempt], used: int, terms: Terms, override: float | None, max_points: float
) -> Standing:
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


def _attempt(row: Sequence[Any], terms: Terms, used: int, copied: set[int]) -> Attempt:
    id_, uid, made_at, received_at, held, accepted, passed, points, max_points, unreproduced, to_come = row
    late = terms.due_at is not None and received_at > terms.due_at
    if held and not accepted:
        state = "held"
    elif terms.attempts and used >= terms.attempts and not accepted:
        state = "extra"
    else:
        state = "pending" if points is None else "graded"
    return Attempt(
        id=id_,
        uid=uid,
        made_at=made_at,
        received_at=received_at,
        state=state,
        counts=bool(accepted) or (not late and state in ("pending", "graded")),
        late=late,
        accepted=bool(accepted),
        copied=id_ in copied,
        unreproduced=bool(unreproduced),
        waiting=to_come is not None,
        to_come=to_come or 0,
        passed=None if passed is None else bool(passed),
        points=points,
        max_points=max_points,
    )


def share_of(points: float | None, max_points: float | None) -> float:
    """Grades are compared as shares, because a task's points can change between versions."""
    return points / max_points if points and max_points else 0.0


def _share(attempt: Attempt, terms: Terms) -> float:
    return share_of(attempt.points, attempt.max_points) * _kept(attempt, terms)


def _kept(attempt: Attempt, terms: Terms) -> float:
    """The share of its points that the penalty for copying leaves."""
    return (100 - terms.copy_penalty) / 100 if attempt.copied else 1
