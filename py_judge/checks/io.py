"""Input and output on fixed tests."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from py_judge.checks.base import DERIVED, Check, Finding
from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.grading.attempt import Attempt, solution_run
from py_judge.grading.results import printed_result
from py_judge.messages import Message
from py_judge.running import Run

if TYPE_CHECKING:
    from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class InputOutput(Comparison, Check):
    """Runs the program on each test and compares what it prints with what is expected."""

    kind = "io"

    tests: tuple[Test, ...]
    """The tests, simplest first."""
    stands_for: str = field(default="io", metadata=DERIVED)
    """The kind of check that made the tests, by which a page must still know them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.tests:
            raise ValueError("give at least one test")

    def default_name(self) -> str:
        return Message("checks.name_hidden_tests" if self.hidden else f"checks.name_{self.stands_for}")

    def prepared(self, task: "Task", secret: str) -> Check:
        return replace(self, tests=tuple(with_output(task, test) for test in self.tests))

    def assess(self, attempt: Attempt) -> Finding:
        shown = not self.hidden
        return attempt.each(
            self, self.tests, lambda test: printed_result(test, attempt.run(test), self, explained=shown)
        )


def with_output(task: "Task", test: Test) -> Test:
    """The test, with what it leaves to the solution: its output, and its target in a world."""
    if test.output is not None and (task.world is None or test.target or not task.solutions):
        return test
    return completed(test, solution_run(task, test))


def completed(test: Test, solved: Run) -> Test:
    output = "\n".join(solved.output) if test.output is None else test.output
    return replace(test, output=output, target=solved.world.target() if solved.world else "")
