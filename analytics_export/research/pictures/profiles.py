"""One student's concepts and practices, each with the tasks that show it. Nothing is added up."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from statistics import fmean
from typing import Any

from analytics_export.research.measures.catalogue import Measure
from analytics_export.research.measures.indicators import INDICATORS, PRACTICES, indicators
from analytics_export.research.measures.mastery import TASKS_FOR_MASTERY, Mastery, mastery
from analytics_export.research.pictures.story import SQL
from analytics_export.research.process.records import all_work, concept_evidence
from analytics_export.store.database import Db
from py_judge.analysis.concepts import CONCEPTS

_MEANINGS: dict[str, str] = json.loads((files(__package__) / "meanings.json").read_bytes())


@dataclass(frozen=True, slots=True)
class Sighting:
    """An indicator in one task."""

    indicator: str
    task: str
    value: float
    moments: int


@dataclass(frozen=True, slots=True)
class Indicator:
    measure: Measure
    sightings: Sequence[Sighting]

    @property
    def mean(self) -> float:
        return fmean(one.value for one in self.sightings)

    @property
    def meaning(self) -> str:
        """For a teacher who does not program. The replay gives the exact definition."""
        return _MEANINGS.get(self.measure.name, self.measure.definition)

    def say(self, value: float) -> str:
        return f"{value:.0%}" if "the share" in self.measure.definition.lower() else f"{round(value, 1):g}"


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    tried: int
    shown_in: Sequence[str]


def profile_in_store(db: Db, student_id: int) -> dict[str, Any]:
    begun = {work.task.id: indicators(work) for work in all_work(db, student_id)}
    sightings = [
        Sighting(name, task, found.value or 0, len(set(found.moments)))
        for task, own in begun.items()
        for name, found in own.items()
    ]
    profile = _profile(sightings, mastery(concept_evidence(db, student_id)))
    return profile | {"begun": list(begun)}


def read_profile(db: Db, student: str) -> dict[str, Any]:
    """From the research database."""
    changes = [Mastery(*row) for row in db.execute(SQL["mastery"], [student])]
    return _profile([Sighting(*row) for row in db.execute(SQL["sightings"], [student])], changes)


def _profile(sightings: Sequence[Sighting], changes: Sequence[Mastery]) -> dict[str, Any]:
    return {
        "enough": TASKS_FOR_MASTERY,
        "concepts": [_concept(name, (one for one in changes if one.concept == name)) for name in CONCEPTS],
        "practices": {
            title: [
                Indicator(measure, [one for one in sightings if one.indicator == name])
                for name, measure in INDICATORS.items()
                if measure.practice == practice
            ]
            for practice, title in PRACTICES.items()
        },
    }


def _concept(name: str, changes: Iterable[Mastery]) -> Concept:
    tried, shown_in = 0, list[str]()
    for change in changes:
        tried = change.tried
        if change.shown > len(shown_in):
            shown_in.append(change.task)
    return Concept(name, tried, shown_in)
