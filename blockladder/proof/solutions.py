"""Right solutions earn full marks, wrong ones fail as labelled, and the labels fit."""

from collections.abc import Iterable, Iterator

from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.course.verifying import failing_solutions, rubrics_met
from blockladder.faults import Fault
from blockladder.files import fault_in
from py_judge.analysis.concepts import concepts
from py_judge.analysis.shapes import LITERALS
from py_judge.checks.base import Check
from py_judge.checks.own_tests import OwnTests
from py_judge.checks.test import Test
from py_judge.grading import judge
from py_judge.grading.attempt import authored, solution
from py_judge.grading.plan import behaviour_checks, plan
from py_judge.report import Report
from py_judge.task import Task, position_of

# Hidden random tests depend on a course's secret. These stand for three courses, so results repeat anywhere.
SECRETS = ("", "second course", "third course")


def report_on(task: Task, program: str, secret: str = "") -> Report:
    """Raises whatever keeps a check from running."""

    def give_up(_: str, error: Exception) -> None:
        raise error

    own_tests = task.derived("tests as a student's", lambda: _as_own_tests(task))
    return judge(
        task, program, secret=secret, own_tests=own_tests, on_fault=give_up, rulings=rubrics_met(task)
    )


def _as_own_tests(task: Task) -> tuple[Test, ...]:
    """Where a student's own tests are graded, the author's programs come with the author's."""
    limits = [check.max_steps for check in task.checks if isinstance(check, OwnTests)]
    if not limits:
        return ()
    tests = solved_tests(task, behaviour_checks(task))
    return tuple(test for test in tests if solution(task).run(test, max_steps=min(limits)).verdict == "ok")


def solved_tests(task: Task, checks: Iterable[Check]) -> list[Test]:
    """The examples, and each input that these checks give with what the solution prints for it."""
    results = (result for check in checks for result in check.assess(solution(task)).tests)
    solved = (Test(result.input, result.actual, result.seed) for result in results if not result.given)
    return list(dict.fromkeys((*task.examples, *solved)))


def short_of_full_marks(task: CourseTask) -> Iterator[Fault]:
    if faults := list(failing_solutions(task)):
        yield from faults
        return
    for path, program in zip(task.solution_files, task.task.solutions, strict=True):
        reports = (report_on(task.task, program, secret) for secret in SECRETS)
        if lost := next((r for report in reports for r in report.checks if r.status != "passed"), None):
            who = "With the task's tests as its own, it" if lost.kind == "own_tests" else "This solution"
            yield fault_in(path, f"{who} does not earn full marks on “{lost.name}”. {lost.advice}")


def outside_the_toolbox(task: CourseTask) -> Iterator[Fault]:
    def types(program: str) -> set[str]:
        blocks = authored(task.task, program).program.blocks()
        return {block.type for block in blocks if not (block.shadow and block.type in LITERALS)}

    at_hand = set(task.support_blocks) | (types(task.task.starter) if task.task.starter else set())
    if missing := min((types(program) - at_hand for program in task.task.solutions), key=len):
        names = ", ".join(sorted(missing))
        cause = f"No solution can be built in support mode. Add to `support_blocks`: {names}."
        yield fault_in(task.folder / TASK_FILE, cause)


def mislabelled(task: CourseTask) -> Iterator[Fault]:
    checks = tuple(step.check for step in plan(task.task))
    for path, wrong in zip(task.wrong_files, task.task.wrong, strict=True):
        report = report_on(task.task, wrong.program)
        failed = [result for result in report.checks if result.status == "failed"]
        if not failed:
            cause = report.next and f"It cannot be run: {report.next.message}"
            yield fault_in(path, cause or "This wrong solution earns full marks. Add a test that it fails.")
            continue
        instead = ", ".join(f"“{result.name}”" for result in failed)
        for label in wrong.fails:
            position = position_of(label, checks)
            if position is None or report.checks[position].status != "failed":
                yield fault_in(path, f"It should fail “{label}”, but it fails only {instead}.")
        if wrong.advice and all(result.advice != wrong.advice for result in failed):
            yield fault_in(
                path,
                "Its advice is never given. Another wrong solution fails in just the same way, so add a test "
                "that tells them apart; or the advice is about a check that `fails` does not name.",
            )


def unfit_labels(task: CourseTask) -> Iterator[Fault]:
    file, declared = task.folder / TASK_FILE, list(dict.fromkeys(task.concepts))
    found = concepts(task.task, task.task.solutions[0])
    hint = f"These matter: {', '.join(found.mattered) or 'none'}."
    level = min(len(declared), 3)
    # A rung has its ladder's level unless it gives one, and is often simpler.
    if level > task.level or (level < task.level and "/" not in task.id):
        cause = (
            f"Level {task.level} does not fit {len(declared)} declared concept(s): 1 is for one, 2 for two"
        )
        yield fault_in(file, f"{cause} and 3 for more. {hint}")
    for name in declared:
        if name in found.undecided:
            yield fault_in(file, f"It takes too long to tell whether `{name}` matters. Add smaller tests.")
        elif name not in found.mattered:
            why = "taking it away fails no test" if name in found.ran else "no test reaches it"
            why = why if name in found.present else "it is not there"
            yield fault_in(file, f"The concept `{name}` does not matter in the solution: {why}. {hint}")
