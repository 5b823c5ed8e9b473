"""Calls one of the student's functions."""

from dataclasses import dataclass, replace
from typing import Any

from py_judge.checks.base import Check, Finding
from py_judge.checks.naming import definition_of
from py_judge.checks.test import Test
from py_judge.checks.values import fresh, shown
from py_judge.grading.attempt import Attempt, solution_run
from py_judge.grading.replay import setup_text
from py_judge.grading.results import result
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.running import Call
from py_judge.runtime.equality import equal
from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class CallTest:
    """One call, made after the program's own stacks have run."""

    arguments: tuple[Any, ...] = ()
    """A value for each of the function's inputs."""
    returns: Any = None
    """What it should return. Leave it out to use what the solution's function returns."""
    input: str = ""
    """The answers to any questions that the program asks, one a line."""
    seed: int = 0
    """Fixes what the random blocks give."""

    def __post_init__(self) -> None:
        fresh([self.returns, *self.arguments])

    def call(self, function: str) -> Call:
        return Call(function, tuple(map(fresh, self.arguments)))


@dataclass(frozen=True, kw_only=True)
class Function(Check):
    """Calls one of the program's functions, and looks at what it returns."""

    kind = "function"

    function: str
    """The function's name, in any letter case."""
    tests: tuple[CallTest, ...]
    """The calls."""

    def __post_init__(self) -> None:
        if len({len(test.arguments) for test in self.tests}) != 1:
            raise ValueError("give at least one test, and the same number of arguments in each")

    def prepared(self, task: Task, secret: str) -> Check:
        return replace(self, tests=tuple(self._completed(task, test) for test in self.tests))

    def _completed(self, task: Task, test: CallTest) -> CallTest:
        if test.returns is not None:
            return test
        run = solution_run(task, Test(test.input, seed=test.seed), call=test.call(self.function))
        return replace(test, returns=run.returned)

    def assess(self, attempt: Attempt) -> Finding:
        definition = definition_of(attempt.program, self.function)
        if definition is None:
            return Finding(0, Message("checks.no_function", name=self.function), safe=True)
        if len(definition.params) != (count := len(self.tests[0].arguments)):
            advice = Message("checks.function_inputs", name=self.function, count=count)
            return Finding(0, advice, definition.id, safe=True)
        return attempt.each(self, self.tests, lambda test: _tried(attempt, test, self.function))


def _tried(attempt: Attempt, test: CallTest, function: str) -> TestResult:
    call, wanted = test.call(function), fresh(test.returns)
    given = f"{function}({', '.join(map(shown, call.arguments))})"
    plain_test = Test(test.input, shown(wanted), test.seed)
    run = attempt.run(plain_test, call=call)
    complaint = ""
    if not equal(wanted, run.returned):
        key = "checks.returned_nothing" if run.returned is None else "checks.returned_wrong"
        complaint = Message(key, call=given, expected=shown(wanted), actual=shown(run.returned))
    actual = shown(run.returned) if run.verdict == "ok" else ""
    return result(plain_test, run, complaint, actual=actual, given=given, setup=setup_text(call=call))
