"""Variables are set before the run and looked at after it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from py_judge.checks.base import Check, Finding, TaskFault
from py_judge.checks.naming import folded, spellings
from py_judge.checks.test import Test
from py_judge.checks.values import fresh, shown, shown_variables
from py_judge.grading.attempt import Attempt, solution
from py_judge.grading.replay import setup_text
from py_judge.grading.results import result
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.running import Run, Value
from py_judge.runtime.equality import equal
from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class StateTest:
    """One run that starts with some variables set."""

    before: dict[str, Any] = field(default_factory=dict)
    """The variables' values at the start."""
    after: dict[str, Any] = field(default_factory=dict)
    """The values that they should have at the end."""
    input: str = ""
    """The answers to the program's questions, one a line."""
    seed: int = 0
    """Fixes what the random blocks give."""

    def __post_init__(self) -> None:
        fresh([*self.before.values(), *self.after.values()])


@dataclass(frozen=True, kw_only=True)
class State(Check):
    """Sets variables, runs the program, and looks at the variables it leaves."""

    kind = "state"

    tests: tuple[StateTest, ...]
    """The tests."""
    variables: tuple[str, ...] = ()
    """Variables that should end as they do in the solution, besides those in a test's `after`."""

    def __post_init__(self) -> None:
        if not self.tests:
            raise ValueError("give at least one test")
        if not self.variables and not all(test.after for test in self.tests):
            raise ValueError("name the variables to look at, or give every test its `after`")

    def prepared(self, task: Task, secret: str) -> Check:
        return replace(self, tests=tuple(self._completed(task, test) for test in self.tests))

    def _completed(self, task: Task, test: StateTest) -> StateTest:
        wanted = [name for name in self.variables if name not in test.after]
        if not wanted:
            return test
        oracle = solution(task)
        run, ended = _run_from(oracle, test, spellings(oracle.program))
        if run.verdict != "ok":
            raise TaskFault(f"the solution stops on {test.before}: {run.message}")
        if missing := [name for name in wanted if folded(name) not in ended]:
            raise TaskFault(f"the solution gives no value to {missing[0]!r}")
        return replace(test, after=test.after | {name: ended[folded(name)] for name in wanted})

    def assess(self, attempt: Attempt) -> Finding:
        spelt = spellings(attempt.program)
        return attempt.each(self, self.tests, lambda test: _tried(attempt, test, spelt))


def _start(test: StateTest, spelt: Mapping[str, str]) -> dict[str, Value]:
    return {spelt.get(folded(name), name): fresh(value) for name, value in test.before.items()}


def _run_from(attempt: Attempt, test: StateTest, spelt: Mapping[str, str]) -> tuple[Run, dict[str, Value]]:
    """The run, and its last variables by their folded names."""
    start = _start(test, spelt)
    run = attempt.run(Test(test.input, seed=test.seed), variables=start)
    ended = {**start, **run.variables}
    return run, {folded(name): ended[name] for name in ended if spelt.get(folded(name), name) == name}


def _tried(attempt: Attempt, test: StateTest, spelt: Mapping[str, str]) -> TestResult:
    start = _start(test, spelt)
    run, ended = _run_from(attempt, test, spelt)
    expected = {name: fresh(value) for name, value in test.after.items()}
    actual = {name: ended[folded(name)] for name in expected if folded(name) in ended}
    return result(
        Test(test.input, shown_variables(expected), test.seed),
        run,
        _complaint(expected, actual),
        actual=shown_variables(actual),
        given=shown_variables(start),
        setup=setup_text(variables=start),
    )


def _complaint(expected: Mapping[str, Value], actual: Mapping[str, Value]) -> str:
    for name, value in expected.items():
        if name not in actual:
            return Message("checks.variable_unset", name=name)
        if not equal(value, actual[name]):
            return Message(
                "checks.variable_wrong", name=name, expected=shown(value), actual=shown(actual[name])
            )
    return ""
