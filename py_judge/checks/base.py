"""What every kind of check has, and what it finds."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from py_judge.messages import Message
from py_judge.report import TestResult

if TYPE_CHECKING:
    from py_judge.grading.attempt import Attempt
    from py_judge.task import Task

PROGRAM = {"program": True}
"""Metadata for a field that holds a program. A task file gives the name of the program's file."""

DERIVED = {"derived": True}
"""Metadata for a field that is worked out from the solution. A task file cannot set it."""


class TaskFault(Exception):
    """The task is at fault, not the student: its solution stops on a test, say."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What one check found in one program."""

    share: float
    """How much of the check was met, from 0 to 1. Only 1 passes."""
    advice: str = ""
    block: str | None = None
    tests: tuple[TestResult, ...] = ()
    safe: bool = False
    """The advice and block tell nothing of any test, so a hidden check may show them too."""

    @classmethod
    def of_tests(cls, results: Sequence[TestResult], total: int) -> Self:
        """The share of `total` tests that passed, with the advice of the first that failed."""
        failed = [result for result in results if not result.passed]
        if not failed:
            return cls(1, tests=tuple(results))
        return cls((len(results) - len(failed)) / total, failed[0].advice, failed[0].block, tuple(results))


PASSED = Finding(1)


class Ruling(NamedTuple):
    """A verdict on a check's `question`, given outside the judge."""

    passed: bool
    explanation: str = ""


@dataclass(frozen=True, kw_only=True)
class Check:
    """One part of a task's grade."""

    kind: ClassVar[str]
    runs_program: ClassVar[bool] = True
    """False for a kind that only reads the blocks."""

    name: str = ""
    """What the student sees it called. Without one, it is named after its kind."""
    points: float = 1
    """What passing earns. Negative points are a penalty, taken off when the check fails."""
    credit: Literal["all", "partial"] = "all"
    """`all` gives all of the points or none. `partial` gives the share that was met."""
    advice: str = ""
    """Shown when the check fails."""
    needs: str | None = None
    """The name (or kind) of an earlier check. This one runs only if that one passed."""
    hidden: bool = False
    """Runs only in the store. The student learns its name, points and advice, never its tests."""
    gate: bool = False
    """When it fails, the checks after it are not run and earn nothing."""
    optional: bool = False
    """The task can be passed without it."""

    @property
    def judges_behaviour(self) -> bool:
        """Whether it is about what the program does, rather than its form or its cost."""
        return self.runs_program

    @property
    def question(self) -> str | None:
        """What must be ruled on outside the judge, for a kind that the judge cannot decide."""
        return None

    def assess(self, attempt: "Attempt") -> Finding:
        raise NotImplementedError

    def prepared(self, task: "Task", secret: str) -> "Check":
        """This check with all that it needs from the solution worked out. Called once for a task."""
        return self

    def published(self) -> "Check | None":
        """The prepared check as a page may see it, or None if only the store can run it."""
        return self

    def default_name(self) -> str:
        try:
            return Message(f"checks.name_{self.kind}")
        except KeyError:
            return self.kind

    def common(self) -> dict[str, Any]:
        """The fields that every kind has, for making another check in this one's place."""
        return {field.name: getattr(self, field.name) for field in fields(Check)}
