"""Reading a student's work from the store. Consent is not asked here: teachers see all their students."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from analytics_export.research.measures.mastery import Evidence
from analytics_export.research.process.log import Logged, milliseconds_of
from analytics_export.research.process.work import HandIn, Work, assemble, on_ladder
from analytics_export.store import queries
from analytics_export.store.database import Db
from py_judge.task import Task, task_from_json

SQL = queries.load("analytics_export.research", "sql/records.sql")
Streams = Mapping[str, Sequence[int]]
"""The ids of one student's streams, by task."""


@dataclass(frozen=True, slots=True)
class Ladder:
    tasks: Sequence[Task]
    """A task and every subtask that it has had."""
    taken_out: Collection[str]
    """The subtasks that no longer lead up to it. Work on them is measured, but they are no rungs to climb."""


def tasks_begun(db: Db, student_id: int) -> list[str]:
    """In the course's order. A subtask counts as its task."""
    return [task for (task,) in db.execute(SQL["begun"], {"student": student_id})]


def streams_of(db: Db, student_id: int) -> Streams:
    """It reads all their streams, so ask once for any number of tasks."""
    streams: dict[str, list[int]] = {}
    for task, stream in db.execute(SQL["streams"], [student_id]):
        streams.setdefault(task, []).append(stream)
    return streams


def ladder(db: Db, task_id: str) -> Ladder:
    """Given the task or any of its subtasks."""
    whole = task_id.partition("/")[0]
    rows = [(task_from_json(text), gone) for text, gone in db.execute(SQL["ladder"], {"task": whole})]
    is_taught = any(not gone for _, gone in rows)
    return Ladder([task for task, _ in rows], {task.id for task, gone in rows if gone and is_taught})


def ladder_work(db: Db, student_id: int, rungs: Ladder, streams: Streams) -> list[Work]:
    """Their work on each subtask of a task and on the task itself, where there is any."""
    found = [_work(db, student_id, task, streams.get(task.id, ())) for task in rungs.tasks]
    apart = [work for work in found if work.task.id in rungs.taken_out and work.steps]
    below = [work for work in found if work.task.id not in rungs.taken_out and "/" in work.task.id]
    top = next((work for work in found if "/" not in work.task.id), None)
    return apart + on_ladder(below, top) if top else []


def work_on(db: Db, student_id: int, task_id: str) -> Work | None:
    found = ladder_work(db, student_id, ladder(db, task_id), streams_of(db, student_id))
    return next((work for work in found if work.task.id == task_id), None)


def all_work(db: Db, student_id: int) -> Iterator[Work]:
    streams = streams_of(db, student_id)
    for task in tasks_begun(db, student_id):
        yield from ladder_work(db, student_id, ladder(db, task), streams)


def concept_evidence(db: Db, student_id: int) -> list[Evidence]:
    return [
        Evidence(at, task, bool(passed), found["present"], found["mattered"])
        for at, task, passed, concepts in db.execute(SQL["evidence"], [student_id])
        if (found := json.loads(concepts))
    ]


def _work(db: Db, student_id: int, task: Task, stream_ids: Sequence[int]) -> Work:
    wanted = {"student": student_id, "task": task.id}
    streams = [
        [Logged(seq, at, kind, _object(data) or {}, version) for seq, at, kind, data, version in rows]
        for rows in (db.execute(SQL["events"], (stream, task.id)) for stream in stream_ids)
    ]
    hand_ins = [
        HandIn(
            uid,
            milliseconds_of(at),
            version,
            program,
            json.loads(support),
            _object(report),
            _object(concepts),
        )
        for uid, at, version, program, support, report, concepts in db.execute(SQL["hand_ins"], wanted)
    ]
    return assemble(task, streams, hand_ins)


def _object(text: str | None) -> dict[str, Any] | None:
    try:
        value = json.loads(text or "null")
    except (ValueError, RecursionError):  # SQLite takes some JSON that Python does not
        return None
    return value if isinstance(value, dict) else None
