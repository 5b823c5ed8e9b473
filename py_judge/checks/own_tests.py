"""Grades the tests that the student wrote."""

from dataclasses import dataclass, field

from py_judge.checks.base import PROGRAM, Check, Finding, TaskFault
from py_judge.checks.io import completed
from py_judge.checks.test import Test
from py_judge.compare.tokens import tokens
from py_judge.grading.attempt import Attempt, authored, solution
from py_judge.grading.results import printed_result
from py_judge.grading.student_tests import comparison_of
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.task import Task

# A faulty program counts as stuck only when it takes far longer than the solution may.
_PATIENCE = 10


@dataclass(frozen=True, kw_only=True)
class OwnTests(Check):
    """Which situations the student's tests cover, and how many faulty programs they catch."""

    kind = "own_tests"

    situations: tuple[str, ...] = ()
    """The names of the situations that tests should cover."""
    classifier: str | None = field(default=None, metadata=PROGRAM)
    """A program that asks for the task's input and prints the name of each situation that it is in."""
    faulty: tuple[str, ...] = field(default=(), metadata=PROGRAM)
    """Programs with one bug each. A right test that one of them fails catches it."""
    max_steps: int = 200_000
    """A test on which the solution takes more steps than this does not count."""

    def __post_init__(self) -> None:
        if bool(self.situations) != (self.classifier is not None):
            raise ValueError("situations and a classifier go together")
        if not self.situations and not self.faulty:
            raise ValueError("give situations, faulty programs or both")
        if self.max_steps < 1:
            raise ValueError("allow at least one step")

    @property
    def judges_behaviour(self) -> bool:
        return False

    def prepared(self, task: Task, secret: str) -> Check:
        solution(task)
        for program in filter(None, (self.classifier, *self.faulty)):
            authored(task, program)
        return self

    def published(self) -> None:
        return None

    def assess(self, attempt: Attempt) -> Finding:
        task, tests = attempt.task, list(dict.fromkeys(attempt.own_tests))
        if not tests:
            return Finding(0, Message("checks.no_own_tests"), safe=True)
        vetted = [self._vetted(task, test) for test in tests]
        results = tuple(result for _, result in vetted)
        right = [test for test, result in vetted if result.passed]
        uncovered = self._uncovered(task, right)
        caught = sum(self._catches(task, right, program) for program in self.faulty)
        met = (len(self.situations) - len(uncovered) + caught) / (len(self.situations) + len(self.faulty))

        if len(right) < len(tests):
            advice = next(result.advice for result in results if not result.passed)
        elif uncovered:
            total = len(self.situations)
            advice = Message("checks.uncovered", count=total - len(uncovered), total=total, name=uncovered[0])
        else:
            advice = Message("checks.bugs_caught", count=caught, total=len(self.faulty))
        # Wrong tests cost, or listing every possible answer for an input would be a way to pass.
        return Finding(met * len(right) / len(tests), advice, None, results)

    def _vetted(self, task: Task, test: Test) -> tuple[Test, TestResult]:
        """The test with its target, and whether the solution agrees. What that printed is never told."""
        run = solution(task).run(test, max_steps=self.max_steps)
        if printed_result(test, run, comparison_of(task), explained=False).passed:
            return completed(test, run), TestResult(test.input, test.output, test.output or "", True)
        key = {"ok": "checks.own_test_wrong", "limit": "checks.own_test_big"}.get(
            run.verdict, "checks.own_test_unfit"
        )
        return test, TestResult(test.input, test.output, "", False, advice=Message(key), cause=key)

    def _uncovered(self, task: Task, tests: list[Test]) -> list[str]:
        covered = set()
        for test in tests if self.classifier else ():
            run = authored(task, self.classifier or "").run(test)
            if run.verdict != "ok":
                raise TaskFault(f"the classifier stops on the input {test.input!r}: {run.message}")
            covered |= set(map(tokens, run.output))
        return [name for name in self.situations if tokens(name) not in covered]

    def _catches(self, task: Task, tests: list[Test], program: str) -> bool:
        faulty, comparison = authored(task, program), comparison_of(task)
        runs = ((test, faulty.run(test, max_steps=self.max_steps * _PATIENCE)) for test in tests)
        return any(not printed_result(test, run, comparison, explained=False).passed for test, run in runs)
