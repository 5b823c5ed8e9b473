"""Runs the tests that a student wrote on their own program."""

from collections.abc import Iterable, Mapping, Sequence

from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.grading.attempt import Attempt
from py_judge.grading.results import printed_result, result
from py_judge.languages import invalid_run
from py_judge.program.model import InvalidProgram
from py_judge.report import TestResult
from py_judge.task import Task

MOST_TESTS = 50
LONGEST_TEXT = 10_000


def own_tests_from(data: Iterable[object]) -> tuple[Test, ...]:
    """Tests from a page's `[{input, output}]`. Raises ValueError, naming the cause."""
    tests: list[Test] = []
    for item in data:
        if len(tests) == MOST_TESTS:
            raise ValueError(f"a student may have at most {MOST_TESTS} tests of their own")
        texts = [item.get(part) if isinstance(item, Mapping) else None for part in ("input", "output")]
        if not all(isinstance(text, str) and len(text) <= LONGEST_TEXT for text in texts):
            raise ValueError(
                f"a test needs an input and an output, each of at most {LONGEST_TEXT} characters"
            )
        tests.append(Test(str(texts[0]), str(texts[1])))
    return tuple(tests)


def comparison_of(task: Task) -> Comparison:
    """How the task compares output."""
    return next((check for check in task.checks if isinstance(check, Comparison)), Comparison())


def run_own_tests(task: Task, program: str, own_tests: Sequence[Test]) -> list[TestResult]:
    """A result for each test, up to the first that reaches a limit."""
    try:
        attempt = Attempt.of(task, program)
    except InvalidProgram as error:
        return [result(test, invalid_run(error)) for test in own_tests]
    comparison = comparison_of(task)
    results = []
    for test in own_tests:
        results.append(printed_result(test, attempt.run(test), comparison))
        if attempt.hit_limit:
            break
    return results
