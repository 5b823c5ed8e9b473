"""Where each student is with each task: who is stuck, and who shares a mistake.

It reads the store's summary of events, never the events, so it costs the same in a school of any size.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from analytics_export.store.standings import Key
from analytics_export.teacher.classroom import SQL

STUCK_TRIES = 3
STUCK_MINUTES = 10
PRESENT_MINUTES = 30


@dataclass(frozen=True, slots=True)
class Mistake:
    signature: str
    advice: str
    hand_in: int | None  # None when it was made in practice
    size: int = 0


@dataclass(frozen=True, slots=True)
class Work:
    """One student's work on one task."""

    student: int
    task: str
    last_at: str
    passed: bool
    practice_passed: bool
    hints: int
    failed_checks: int
    failed_hand_ins: int
    failing_minutes: int
    mistake: Mistake | None

    @property
    def stuck(self) -> bool:
        tries = max(self.failed_checks, self.failed_hand_ins)
        return not self.passed and (tries >= STUCK_TRIES or self.failing_minutes >= STUCK_MINUTES)


@dataclass(frozen=True, slots=True)
class Group:
    task: str
    students: list[int]
    example: Mistake


def class_work(db: sqlite3.Connection, class_id: int, student_id: int | None = None) -> dict[Key, Work]:
    scope = {"class": class_id, "student": student_id}
    activity, graded = (
        {(row["student"], row["task"]): row for row in db.execute(SQL[name], scope)}
        for name in ("activity", "hand_ins")
    )
    return {key: _work(*key, activity.get(key), graded.get(key)) for key in activity | graded}


def present(work: Iterable[Work], now: str) -> dict[int, Work]:
    """What each student who was active just now is working on."""
    latest = {item.student: item for item in sorted(work, key=lambda item: item.last_at)}
    return {
        student: item
        for student, item in latest.items()
        if minutes_between(item.last_at, now) <= PRESENT_MINUTES
    }


def mistake_groups(work: Iterable[Work]) -> list[Group]:
    """The largest group first. Its example is the shortest hand-in, which is the easiest to discuss."""
    alike: defaultdict[tuple[str, str], dict[int, Mistake]] = defaultdict(dict)
    for item in work:
        if item.mistake:
            alike[item.task, item.mistake.signature][item.student] = item.mistake
    groups = []
    for (task, _), made in alike.items():
        example = min(made.values(), key=lambda mistake: (mistake.hand_in is None, mistake.size))
        groups.append(Group(task, list(made), example))
    return sorted(groups, key=lambda group: (-len(group.students), group.task))


def _work(student: int, task: str, activity: sqlite3.Row | None, graded: sqlite3.Row | None) -> Work:
    passed = bool(graded and graded["passes"])
    since = activity and activity["failing_since"]
    return Work(
        student,
        task,
        last_at=max(graded["received_at"] if graded else "", activity["last_at"] if activity else ""),
        passed=passed,
        practice_passed=bool(activity and activity["practice_passed"] and not since),
        hints=activity["hints"] if activity else 0,
        failed_checks=activity["failed_checks"] if activity else 0,
        failed_hand_ins=graded["failures"] if graded else 0,
        failing_minutes=minutes_between(since, activity["last_at"]) if activity and since else 0,
        mistake=None if passed else _mistake(activity, graded),
    )


def _mistake(activity: sqlite3.Row | None, hand_in: sqlite3.Row | None) -> Mistake | None:
    """The store's own verdict, unless practice has since shown a different mistake."""
    if activity and activity["signature"]:
        practice = Mistake(activity["signature"], activity["advice"] or "", None)
        if not hand_in:
            return practice
        if activity["last_at"] > hand_in["received_at"] and practice.signature != hand_in["signature"]:
            return practice
    if hand_in and hand_in["signature"]:
        return Mistake(hand_in["signature"], hand_in["advice"] or "", hand_in["id"], hand_in["size"])
    return None


def minutes_between(earlier: str, later: str) -> int:
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)) // timedelta(minutes=1)
