"""What each file earns, which of a student's files counts, and who handed in nothing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from analytics_export.store.judging import Verdict
from analytics_export.teacher.classroom import Pupil
from blockladder.batch.papers import Paper
from blockladder.batch.people import id_of


@dataclass(slots=True)
class Result:
    paper: Paper
    passed: bool = False
    points: float | None = 0
    """None after a fault of ours, which is no grade."""
    checks: list[dict[str, Any]] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    unloadable: str | None = None
    unmarked: list[dict[str, Any]] = field(default_factory=list)
    """The checks that wait for a person, and that `points` lacks."""
    counts: bool = False
    """It is the one of its owner's files that goes in the gradebook."""


@dataclass(frozen=True, slots=True)
class Grading:
    max_points: float
    pupils: list[Pupil]
    results: list[Result]
    handed_in: dict[int, list[Result]]
    """By the owner's id."""

    @property
    def missing(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.id not in self.handed_in]

    @property
    def twice(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if len(_programs(self.handed_in.get(pupil.id, ()))) > 1]

    def as_data(self) -> dict[str, object]:
        return {
            "max_points": self.max_points,
            "results": [_as_data(result) for result in self.results],
            "missing": [id_of(pupil) for pupil in self.missing],
            "twice": [id_of(pupil) for pupil in self.twice],
        }


def grading_of(
    papers: list[Paper], verdicts: list[Verdict | str | None], pupils: list[Pupil], max_points: float
) -> Grading:
    results = list(map(_result, papers, verdicts))
    handed_in: dict[int, list[Result]] = {}
    for result in results:
        if result.paper.owner:
            handed_in.setdefault(result.paper.owner.id, []).append(result)
    for own in handed_in.values():
        best = max(own, key=_merit)
        # With a file of theirs not judged, nobody can say which is the best.
        best.counts = not best.paper.held and all(result.points is not None for result in own)
        for result in (programs := _programs(own)) if len(_programs(own)) > 1 else ():
            which = "This one counts." if result.counts else "This one does not count."
            result.errors.append(f"This student handed in {len(programs)} files. {which}")
    return Grading(max_points, pupils, results, handed_in)


def _programs(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result.paper.program is not None]


def _merit(result: Result) -> tuple[bool, bool, bool, float]:
    return not result.paper.held, not result.unloadable, not result.paper.in_doubt, result.points or 0


def _result(paper: Paper, verdict: Verdict | str | None) -> Result:
    result = Result(paper, errors=list(paper.errors), unloadable=paper.unloadable)
    verdict = paper.fault or verdict
    if isinstance(verdict, str):
        result.points = None
        result.errors.append(f"Not graded, through a fault that is not the student's: {verdict}")
    elif verdict:
        result.checks = json.loads(verdict.report)["checks"]
        lost = sum(penalty.points for penalty in paper.penalties)
        result.passed = verdict.passed and not any(p.name == "Fingerprint" for p in paper.penalties)
        result.points = max(0, round(verdict.points - lost, 2))
        if all(check["status"] == "not_run" for check in result.checks):
            result.unloadable = verdict.advice
        elif later := [check for check in result.checks if check["status"] == "later"]:
            result.unmarked, names = later, ", ".join(check["name"] for check in later)
            result.errors.append(f"It has no grade in the gradebook until you mark: {names}.")
    if result.unloadable:
        result.errors.insert(0, f"It will not load. {result.unloadable}")
    return result


def _as_data(result: Result) -> dict[str, object]:
    paper = result.paper
    return {
        "file": paper.file,
        "student": paper.owner and id_of(paper.owner),
        "name": paper.owner and paper.owner.name,
        "found_by": paper.found_by,
        "passed": result.passed,
        "points": result.points,
        "unmarked": [check["name"] for check in result.unmarked],
        "counts": result.counts,
        "errors": result.errors,
        "checks": [
            {part: check[part] for part in ("name", "status", "points", "max_points", "advice")}
            for check in result.checks
        ],
        "penalties": paper.penalties,
    }
