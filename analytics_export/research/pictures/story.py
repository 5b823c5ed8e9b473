"""One student's work on one task, as much of it as a replay needs, from either database."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from analytics_export.research.measures.effort import active_seconds
from analytics_export.research.measures.indicators import indicators
from analytics_export.research.process.log import Logged, Step, milliseconds_of
from analytics_export.research.process.work import Attempt, Work
from analytics_export.store import queries
from analytics_export.store.database import Db

SQL = queries.load("analytics_export.research", "sql/pictures.sql")


@dataclass(frozen=True)
class Story:
    steps: Sequence[Step]
    attempts: Sequence[Attempt]
    final_program: str | None
    moments: Mapping[str, Sequence[int]]
    """The steps behind each indicator."""

    @cached_property
    def seconds(self) -> list[float]:
        """Time on task at each step. A clock that was put back adds nothing."""
        pauses = pairwise(step.event.at for step in self.steps)
        return list(accumulate((active_seconds([at, max(at, then)]) for at, then in pauses), initial=0.0))


def story_of(work: Work) -> Story:
    moments = {name: found.moments for name, found in indicators(work).items() if found.moments}
    return Story(work.steps, work.attempts, work.final_program, moments)


def read_story(db: Db, student: str, task: str) -> Story | None:
    """From the research database."""
    wanted = {"student": student, "task": task}
    if not (work := db.execute(SQL["final_state"], wanted).fetchone()):
        return None
    programs = dict(db.execute(SQL["states"], wanted).fetchall())
    steps = [
        Step(
            Logged(step, milliseconds_of(at), kind, json.loads(data or "{}")),
            sitting,
            programs.get(state),
            edit,
        )
        for step, at, kind, data, sitting, state, edit in db.execute(SQL["events"], wanted)
    ]
    attempts = [
        Attempt(
            step, kind, programs.get(state), None if passed is None else bool(passed), score, advice=advice
        )
        for step, kind, state, passed, score, advice in db.execute(SQL["attempts"], wanted)
    ]
    moments: dict[str, list[int]] = {}
    for indicator, step in db.execute(SQL["moments"], wanted):
        moments.setdefault(indicator, []).append(step)
    return Story(steps, attempts, programs.get(work[0]), moments)
