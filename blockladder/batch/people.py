"""Who should hand in, from a roster or the store, and the cards and marks that are theirs."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from analytics_export.store import cards, refusals, students
from analytics_export.store.codes import mark_of
from analytics_export.store.opening import DATABASE_FILE, Store
from analytics_export.teacher import classroom
from analytics_export.teacher.classroom import Pupil
from analytics_export.teacher.roster.importing import spoken
from analytics_export.teacher.roster.reading import read_roster
from blockladder.course.folder import Course
from blockladder.course.store import open_course_store
from blockladder.faults import Refusal
from blockladder.files import fault_in, read_bytes


def id_of(pupil: Pupil) -> str:
    return pupil.school_id or pupil.email or pupil.label


def model_mark(store: Store, pupil: Pupil) -> str:
    """It needs the course's secret, so no student can work out another's. Excel drops leading zeros."""
    return store.keys.derive("model", id_of(pupil).casefold().lstrip("0")).hex()[:12]


@dataclass(frozen=True, slots=True)
class People:
    pupils: list[Pupil]
    store: Store | None = None
    enrolled: dict[int, Pupil] = field(default_factory=dict)
    """By their id in the store."""
    marks: dict[str, Pupil] = field(default_factory=dict)
    """Those of live cards and of handed-out models."""

    def signer(self, public_key: str) -> tuple[Pupil | None, bool]:
        """Whose card this is, and whether it has ended."""
        try:
            holder = self.store.read(cards.holder, public_key) if self.store else None
        except refusals.Refusal:
            holder = None
        return (self.enrolled.get(holder.student_id), holder.ended) if holder else (None, False)


@contextmanager
def open_people(
    course: Course,
    roster: Path | None,
    encoding: str | None,
    class_name: str | None,
    *,
    make_store: bool = False,
) -> Iterator[People]:
    listed = _roster(roster, encoding, class_name or "") if roster else None
    if not make_store and not (course.private / DATABASE_FILE).exists():
        if class_name and not roster:
            raise Refusal("This course has no classes yet. Give the class list with --roster FILE.")
        yield People(listed or [])
        return
    with open_course_store(course, publish=False) as store:
        known = store.read(students.list_students, store.keys)
        if listed is None:
            listed = _class_in(store, class_name) if known or class_name else []
            enrolled = {pupil.id: pupil for pupil in listed}
        else:
            enrolled = _linked(known, listed)
        marks = {mark_of(student.code): enrolled[student.id] for student in known if student.id in enrolled}
        yield People(listed, store, enrolled, marks | {model_mark(store, pupil): pupil for pupil in listed})


def _class_in(store: Store, name: str | None) -> list[Pupil]:
    class_id = store.read(students.class_named, name) if name else store.read(classroom.only_class)
    return store.read(classroom.class_list, class_id)


def _roster(path: Path, encoding: str | None, class_name: str) -> list[Pupil]:
    try:
        rows = read_roster(read_bytes(path), class_name, encoding=encoding)
    except refusals.Refusal as problem:
        raise Refusal(fault_in(path, str(problem))) from None
    counts = Counter(row.name for row in rows.values())
    pupils = []
    for line, row in rows.items():
        label = row.name if counts[row.name] == 1 else f"{row.name} ({row.school_id or row.email or line})"
        pupils.append(Pupil(line, row.name, label, row.school_id, row.email, row.details))
    return pupils


def _linked(known: list[students.Student], listed: list[Pupil]) -> dict[int, Pupil]:
    """The store's students who are in the roster too: the same name, and no id that says otherwise."""
    by_name: dict[str, list[Pupil]] = {}
    for pupil in listed:
        by_name.setdefault(spoken(pupil.name), []).append(pupil)
    by_id = {pupil.school_id.lstrip("0"): pupil for pupil in listed if pupil.school_id}
    namesakes = Counter(spoken(student.name) for student in known)
    linked = {}
    for student in known:
        same = by_name.get(spoken(student.name), [])
        numbered = by_id.get(student.school_id.lstrip("0")) if student.school_id else None
        mailed = [pupil for pupil in same if student.email and pupil.email == student.email]
        if numbered and numbered in same:
            linked[student.id] = numbered
        elif len(mailed) == 1:
            linked[student.id] = mailed[0]
        elif len(same) == namesakes[spoken(student.name)] == 1 and not (
            student.school_id and same[0].school_id
        ):
            linked[student.id] = same[0]
    return linked
