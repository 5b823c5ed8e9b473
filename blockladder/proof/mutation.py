"""Which mutants of the solution the tests fail to kill."""

from collections.abc import Iterator

from blockladder.course.programs import is_python, line_of_block
from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.faults import Fault
from blockladder.files import fault_in, read_text, shown
from blockladder.proof.results import Survivor
from py_judge.analysis.killing import survivors
from py_judge.analysis.mutants import mutants
from py_judge.grading.attempt import solution
from py_judge.program.model import walk
from py_judge.python.additions import range_guards


def try_mutants(task: CourseTask) -> tuple[int, tuple[Survivor, ...]]:
    """How many mutants there are, and those that survive."""
    path = task.solution_files[0]
    source = dict(enumerate(read_text(path).split("\n"), 1)) if is_python(path) else {}
    program = solution(task.task).program
    unwritten = {block.id for guard, _ in range_guards(program) for block in walk(guard.inputs["IF0"])}
    tried = [mutant for mutant in mutants(program) if mutant.block not in unwritten]
    left = []
    for mutant in survivors(task.task, tried):
        line = line_of_block(mutant.block) if source else None
        left.append(
            Survivor(mutant.change, mutant.block, shown(path), line, (line and source[line].strip()) or None)
        )
    return len(tried), tuple(left)


def too_many_survivors(task: CourseTask, tried: int, left: int) -> Iterator[Fault]:
    """Some mutants are right programs, so a few survivors are no fault."""
    if left * 2 > tried:
        cause = (
            f"The tests kill only {tried - left} of {tried} mutants of the solution, which is less than half."
        )
        yield fault_in(task.folder / TASK_FILE, f"{cause} Add tests that the survivors fail.")
