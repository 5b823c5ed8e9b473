"""A program of the author's judges the output, for tasks with many right answers."""

from dataclasses import dataclass, field
from typing import Literal

from py_judge.checks.base import PROGRAM, Check, Finding, TaskFault
from py_judge.checks.naming import definition_of
from py_judge.checks.test import Test
from py_judge.compare.tokens import token
from py_judge.grading.attempt import Attempt, authored
from py_judge.grading.results import result
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.running import Call, Value
from py_judge.runtime.printing import brief
from py_judge.task import Task

_FUNCTION = "validate"


@dataclass(frozen=True, kw_only=True)
class Validator(Check):
    """Runs the program on each test and asks a validator whether what it printed is right."""

    kind = "validator"

    program: str = field(metadata=PROGRAM)
    """Defines `validate(given, printed)`, which returns true, false or a sentence of advice.
    It is published with the task unless the check is hidden."""
    tests: tuple[Test, ...]
    """The tests. They have no `output`."""
    reads: Literal["numbers", "words", "lines"] = "numbers"
    """How input and output reach the validator, blank lines left out. `numbers`: a list of numbers
    for each line, and a printed word fails the test. `words`: the same, with words allowed, in lower
    case. `lines`: a text for each line."""
    per_line: int | None = None
    """How many values each printed line must have, so that the validator can count on it."""

    def __post_init__(self) -> None:
        if not self.tests:
            raise ValueError("give at least one test")
        if any(test.output is not None for test in self.tests):
            raise ValueError("the validator judges the output, so its tests have none")

    def default_name(self) -> str:
        return Message("checks.name_hidden_tests") if self.hidden else super().default_name()

    def prepared(self, task: Task, secret: str) -> Check:
        function = definition_of(authored(task, self.program).program, _FUNCTION)
        if function is None or len(function.params) != 2:
            raise TaskFault(f"the validator must define {_FUNCTION}(given, printed)")
        return self

    def assess(self, attempt: Attempt) -> Finding:
        def tried(test: Test) -> TestResult:
            run = attempt.run(test)
            return result(
                test, run, self._complaint(attempt.task, test, run.output) if run.verdict == "ok" else ""
            )

        return attempt.each(self, self.tests, tried)

    def _complaint(self, task: Task, test: Test, output: list[str]) -> str:
        lines = [line for line in output if line.strip()]
        if not lines:
            return Message("checks.printed_nothing")
        for line in lines:
            words = line.split()
            if self.reads == "numbers" and any(isinstance(token(word), str) for word in words):
                return Message("checks.numbers_only", actual=brief(line))
            if self.per_line is not None and len(words) != self.per_line:
                return Message("checks.values_on_a_line", count=self.per_line, actual=brief(line))
        call = Call(_FUNCTION, (self._read(test.input.split("\n")), self._read(lines)))
        run = authored(task, self.program).run(Test(), call=call)
        if run.verdict != "ok":
            raise TaskFault(f"the validator stops on the input {test.input!r}: {run.message}")
        if isinstance(run.returned, bool):
            return "" if run.returned else Message("checks.not_a_right_answer")
        if isinstance(run.returned, str) and run.returned:
            return run.returned
        raise TaskFault(f"the validator returned {brief(run.returned)}, not true, false or advice")

    def _read(self, lines: list[str]) -> Value:
        filled = [line for line in lines if line.strip()]
        if self.reads == "lines":
            return list(filled)
        return [[token(word) for word in line.split()] for line in filled]
