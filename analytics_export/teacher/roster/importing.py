"""Puts a class list into the store, knowing the students in it who are already there."""

import sqlite3
from collections import defaultdict
from dataclasses import replace

from analytics_export.research.database.membership import remove_withdrawn
from analytics_export.store import consent, students
from analytics_export.store.opening import Store
from analytics_export.store.students import Enrolled, Enrolment
from analytics_export.store.teachers import Teacher
from analytics_export.teacher.classroom import Pupil, class_list, classes
from analytics_export.teacher.problems import Problem
from analytics_export.teacher.roster.columns import folded
from analytics_export.teacher.roster.reading import Roster


def import_roster(
    store: Store, class_name: str, roster: Roster, teacher: Teacher | None = None
) -> tuple[int, Enrolled]:
    """Make the class if it is new, and enrol the students: all of it, or on a refusal none."""

    def enrol(db: sqlite3.Connection) -> tuple[int, Enrolled]:
        class_id = students.create_class(db, class_name, teacher)
        if classes(db, [class_id])[0]["simulated"]:
            raise Problem("simulated_class", name=class_name)
        known: defaultdict[str, list[Pupil]] = defaultdict(list)
        for pupil in (pupils := class_list(db, class_id)):
            known[spoken(pupil.name)].append(pupil)
        _refuse_takeovers(roster, pupils)
        rows = [_recognised(line, row, known[spoken(row.name)]) for line, row in roster.items()]
        enrolled = students.enrol(db, store.keys, class_id, rows)
        if any("consent" in row.details for row in rows):
            consent.record_from_roster(db, [*enrolled.added, *enrolled.updated, *enrolled.unchanged])
        return class_id, enrolled

    result = store.write(enrol)
    remove_withdrawn(store)
    return result


def summary(enrolled: Enrolled) -> str:
    return (
        f"{len(enrolled.added)} added, {len(enrolled.updated)} updated, {len(enrolled.unchanged)} unchanged."
    )


def spoken(name: str) -> str:
    """`Doe, Jane` from Canvas and `Jane Doe` from Moodle are one name."""
    last, _, first = name.partition(",")
    return folded(first + last)


def _refuse_takeovers(roster: Roster, pupils: list[Pupil]) -> None:
    """An id or an email may come with a corrected name, but must not pass one child's work to another."""
    known, listed = {spoken(p.name) for p in pupils}, {spoken(row.name) for row in roster.values()}
    by_id = {pupil.school_id.casefold(): pupil for pupil in pupils if pupil.school_id}
    unlisted_by_email = {p.email.casefold(): p for p in pupils if p.email and spoken(p.name) not in listed}
    for line, row in roster.items():
        if owner := by_id.get((row.school_id or "").casefold()):
            # Ids that are places in the register move on when a child joins.
            old, new = spoken(owner.name), spoken(row.name)
            if old != new and (old in listed or new in known):
                raise Problem("anothers", line=line, value=row.school_id, owner=owner.name, name=row.name)
        elif owner := unlisted_by_email.get((row.email or "").casefold()):
            # A twin who joins has the same parent's email.
            is_told_apart = row.school_id and owner.school_id
            if not is_told_apart and _called(owner.name) != _called(row.name):
                raise Problem("anothers", line=line, value=row.email, owner=owner.name, name=row.name)


def _called(name: str) -> str:
    return folded(name.rpartition(",")[2].strip().partition(" ")[0])


def _recognised(line: int, row: Enrolment, namesakes: list[Pupil]) -> Enrolment:
    """The row in the store's own spelling, where the file's differs only by how it was saved."""
    for pupil in namesakes:
        # Excel drops leading zeros each time that it saves a CSV file, and may group the digits.
        new, old = folded(row.school_id or ""), folded(pupil.school_id or "")
        if new and old and new.lstrip("0") == old.lstrip("0"):
            if len(new) > len(old):
                raise Problem(
                    "gained_zeros", line=line, name=row.name, old=pupil.school_id, new=row.school_id
                )
            return replace(_in_known_order(row, pupil), school_id=pupil.school_id)
    if row.email and any(row.email.casefold() == (pupil.email or "").casefold() for pupil in namesakes):
        return row
    possible = [p for p in namesakes if not (row.school_id and p.school_id) and not (row.email and p.email)]
    if len(possible) > 1 and (value := row.school_id or row.email):
        raise Problem("which_namesake", line=line, name=row.name, value=value)
    return replace(row, name=possible[0].name) if possible else row


def _in_known_order(row: Enrolment, pupil: Pupil) -> Enrolment:
    """A list may correct a spelling, but one that only turns the name round changes nothing."""
    return row if ("," in row.name) == ("," in pupil.name) else replace(row, name=pupil.name)
