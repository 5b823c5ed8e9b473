"""Writing what is derived: a student's work on one ladder, their totals, and the item analysis."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from analytics_export.research.database.codebook import WORK_TABLES
from analytics_export.research.database.files import add_rows
from analytics_export.research.database.membership import SQL, pseudonym
from analytics_export.research.database.rows import Row, Veil, rows_of
from analytics_export.research.measures import items
from analytics_export.research.measures.mastery import mastery
from analytics_export.research.measures.rasch import rasch
from analytics_export.research.process import records
from analytics_export.research.veiling.words import Words, vocabulary
from analytics_export.store.database import Db
from analytics_export.store.keys import Keys

SCORINGS = ("solved", "first_try")
Derived = dict[str, dict[str, list[Row]]]
"""The rows of one ladder, by task and table."""


@dataclass(frozen=True, slots=True)
class Subject:
    """What holds for one student on every task."""

    id: int
    pseudonym: str
    words: Words
    conditions: Collection[str]
    streams: records.Streams


def subject(db: Db, keys: Keys, research: Db, student_id: int, keep_text: bool = False) -> Subject:
    student = pseudonym(keys, "student", student_id)
    conditions = {name for (name,) in research.execute(SQL["conditions_of"], [student])}
    (school_id,) = db.execute(SQL["school_id"], [student_id]).fetchone() or (None,)
    words = Words(keys.derive("research words", student), frozenset(), school_id, keep_text)
    return Subject(student_id, student, words, conditions, records.streams_of(db, student_id))


def derive(db: Db, keys: Keys, student: Subject, task: str) -> Derived:
    ladder = records.ladder(db, task)
    # Work is carried from rung to rung, so a word of one is a word of all.
    words = replace(student.words, known=frozenset[str]().union(*map(vocabulary, ladder.tasks)))
    derived = {}
    for work in records.ladder_work(db, student.id, ladder, student.streams):
        versions = {version for (version,) in db.execute(SQL["versions"], [work.task.id])}
        veil = Veil(words, keys.derive("research mistakes", work.task.id), versions, student.conditions)
        derived[work.task.id] = rows_of(work, veil)
    return derived


def write_ladder(research: Db, student: str, derived: Derived) -> None:
    for task, rows in derived.items():
        before = list(map(tuple, research.execute(SQL["verdicts"], (student, task))))
        for table in WORK_TABLES:
            research.execute(f"DELETE FROM {table} WHERE student = ? AND task = ?", (student, task))
            add_rows(research, table, ({"student": student, "task": task, **row} for row in rows[table]))
        if before != list(map(tuple, research.execute(SQL["verdicts"], (student, task)))):
            research.execute("UPDATE reliability SET is_current = 0")


def write_totals(db: Db, research: Db, whose: Subject) -> None:
    student = whose.pseudonym
    for table in ("mastery", "profiles"):
        research.execute(f"DELETE FROM {table} WHERE student = ?", [student])
    changes = mastery(records.concept_evidence(db, whose.id))
    add_rows(research, "mastery", ({"student": student, **asdict(change)} for change in changes))
    research.execute(SQL["profile"], [student])


def items_are_current(research: Db) -> bool:
    return bool(research.execute(SQL["items_are_current"]).fetchone()[0])


def write_items(research: Db) -> None:
    """Every estimate depends on every student, so this alone is worked out from the start each time."""
    groups: defaultdict[tuple[int, str], dict[str, dict[str, bool]]] = defaultdict(dict)
    for row in research.execute(SQL["responses"]):
        for scoring in SCORINGS:
            groups[row["simulated"], scoring].setdefault(row["student"], {})[row["task"]] = bool(row[scoring])
    for table in ("items", "reliability"):
        research.execute(f"DELETE FROM {table}")
    for (simulated, scoring), by_student in groups.items():
        students, group = list(by_student.values()), {"simulated": simulated, "scoring": scoring}
        tasks, logits = sorted(set[str]().union(*students)), rasch(students)
        rows = [
            group
            | _count(sum(task in student for student in students))
            | {"task": task, "difficulty": items.difficulty(students, task), "rasch": logits.get(task)}
            | {"discrimination": items.discrimination(students, task)}
            for task in tasks
        ]
        add_rows(research, "items", rows)
        scale = {"items": len(tasks), "alpha": items.alpha(students), "is_current": True}
        add_rows(research, "reliability", [group | _count(len(students)) | scale])


def _count(students: int) -> Row:
    few = f"Fewer than {items.FEW_STUDENTS} students: unreliable."
    return {"students": students, "caution": few if students < items.FEW_STUDENTS else None}
