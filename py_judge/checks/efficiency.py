"""Counted steps against the solution's, as the input grows."""

from dataclasses import dataclass, field, replace

from py_judge.checks.base import DERIVED, Check, Finding
from py_judge.checks.io import completed
from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.grading.attempt import Attempt, solution_run
from py_judge.grading.results import printed_result, result
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class Efficiency(Comparison, Check):
    """On each input, the program may take only so many times the solution's steps."""

    kind = "efficiency"

    tests: tuple[Test, ...]
    """Inputs that grow, so that a slower method falls behind."""
    factor: float = 3
    """How many times the solution's steps are allowed."""
    allowance: int = 200
    """Steps allowed on top of that, so that small inputs are not judged on details."""
    any_output: bool = False
    """Do not compare the output, for a task with many right answers. Use `needs` with it, or a program
    that does nothing will pass."""
    budgets: tuple[int, ...] = field(default=(), metadata=DERIVED)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.tests:
            raise ValueError("give at least one test")
        if self.factor < 1 or self.allowance < 1:
            raise ValueError("the factor and the allowance must each be at least 1")
        if self.any_output and self.needs is None:
            raise ValueError("with any_output, name in `needs` the check that judges the output")

    @property
    def judges_behaviour(self) -> bool:
        return False

    def prepared(self, task: Task, secret: str) -> Check:
        tests, budgets = [], []
        for test in self.tests:
            run = solution_run(task, test)
            tests.append(replace(test, output=None) if self.any_output else completed(test, run))
            budgets.append(min(int(run.steps * self.factor) + self.allowance, task.max_steps))
        return replace(self, tests=tuple(tests), budgets=tuple(budgets))

    def assess(self, attempt: Attempt) -> Finding:
        attempt.reading.refuse_prying()
        finding = attempt.each(self, range(len(self.tests)), lambda position: self._tried(attempt, position))
        # Going over a budget is no sign of an endless loop, so it does not end a practice run.
        attempt.hit_limit = False
        return finding

    def _tried(self, attempt: Attempt, position: int) -> TestResult:
        test, budget = self.tests[position], self.budgets[position]
        run = attempt.run(test, max_steps=budget)
        if run.steps > budget or (run.verdict == "limit" and run.steps == budget):
            slow = Message("checks.falls_behind" if position else "checks.too_slow", limit=budget)
            return result(test, replace(run, verdict="limit", message=slow, cause=slow.key))
        return result(test, run) if self.any_output else printed_result(test, run, self)
