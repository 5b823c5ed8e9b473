"""Programs that take no understanding to write must not pass."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.faults import Fault
from blockladder.files import fault_in
from blockladder.proof.replays import adapts, replay
from blockladder.proof.solutions import report_on, solved_tests
from py_judge.analysis.editing import make, number
from py_judge.analysis.shapes import DEFINITIONS, LITERALS, LOOPS, likeness
from py_judge.blocks import BLOCKS
from py_judge.checks.test import Test
from py_judge.grading.attempt import Attempt, solution
from py_judge.grading.plan import behaviour_checks, plan
from py_judge.program.model import Block, InvalidProgram, Program
from py_judge.program.writing import write_program
from py_judge.task import Task

_MEND = "Add a test that it fails, or a check that asks for the blocks that the task is about."

_Answer = tuple[list[str], list[Block]]
"""The lines that a test gives when asked, and blocks that pass it without a thought."""


def cheats_that_pass(task: CourseTask) -> Iterator[Fault]:
    judged, file = task.task, task.folder / TASK_FILE
    needs_a_ruling = any(check.question and not check.optional for check in judged.checks)
    if judged.starter and not needs_a_ruling and report_on(judged, judged.starter).passed:
        yield fault_in(file, "The starter passes as it is, so a student has nothing to do.")
    if _passes(judged, []):
        yield fault_in(file, f"An empty program passes. {_MEND}")
    public = _public_tests(judged)
    lengths = {1, *(len(test.input.splitlines()) for test in public)} - {0}
    if not _only_prints(judged, asks=1) and any(_passes(judged, _echo(lines)) for lines in lengths):
        yield fault_in(file, f"A program that prints its input back passes. {_MEND}")
    examples = judged.examples or public[:1]
    if not judged.world:
        if _can_be_learnt(judged, examples):
            yield fault_in(file, f"A program that hard-codes the examples' answers passes. {_MEND}")
    elif adapts(solution(judged).program) and _can_be_learnt(judged, examples):
        cause = "A program that replays the examples' moves passes. Add a test that needs other moves."
        yield fault_in(file, cause)


def passes_by_heart(task: CourseTask) -> Iterator[Fault]:
    """Only a warning: a task about the days of the week has no more inputs to hide."""
    judged, file = task.task, task.folder / TASK_FILE
    program, public = solution(judged).program, _public_tests(judged)
    if not judged.world or adapts(program):
        if _can_be_learnt(judged, public):
            cause = "A program that hard-codes the answers to the public tests passes. Add hidden tests."
            yield fault_in(file, cause)
    elif any(block.type in (*LOOPS, *DEFINITIONS) for block in program.blocks()) and any(
        _passes(judged, _answer(judged, test)[1]) for test in public[:1]
    ):
        cause = "A program that spells out every move passes. Add a `block_limit` or a `blocks` check."
        yield fault_in(file, cause)


def _public_tests(task: Task) -> list[Test]:
    return solved_tests(task, (check for check in behaviour_checks(task) if not check.hidden))


def _passes(task: Task, stack: list[Block], *, any_form: bool = False) -> bool:
    """Untidiness does not count against it: whoever wrote it could tidy it."""
    text = write_program(Program([stack] if stack else []))
    if any_form:
        attempt = Attempt.of(task, text)
        return all(check.assess(attempt).share == 1 for check in behaviour_checks(task))
    return all(
        result.status == "passed" or step.check.optional or step.kind == "style"
        for step, result in zip(plan(task), report_on(task, text).checks, strict=True)
    )


def _failed_tests(task: Task, stack: list[Block]) -> set[tuple[int, int]]:
    """Each as the position of a check that must be passed, and its own position there."""
    attempt = Attempt.of(task, Program([stack]))
    # Made hidden, a check spends no time on advice.
    checks = [replace(check, hidden=True) for check in behaviour_checks(task) if not check.optional]
    return {
        (position, number)
        for position, check in enumerate(checks)
        for number, result in enumerate(check.assess(attempt).tests)
        if not result.passed
    }


def _only_prints(task: Task, asks: int) -> bool:
    """Whether the solution is itself no more than a cheat would be, as in a very first task."""
    blocks = list(solution(task).program.blocks())
    asked = [block for block in blocks if BLOCKS[block.type].category == "input"]
    plain = (*LITERALS, "text_print", *("variables_get", "variables_set") * asks)
    return len(asked) == asks and all(block in asked or block.type in plain for block in blocks)


def _can_be_learnt(task: Task, tests: Sequence[Test]) -> bool:
    if not tests or _only_prints(task, asks=0):
        return False
    answers = [_answer(task, test) for test in tests]
    guesses = {likeness(blocks): blocks for _, blocks in answers}.values()
    # A program that cannot be read is too long for anyone to hand in.
    with suppress(InvalidProgram):
        tried = [(guess, _failed_tests(task, guess)) for guess in guesses]
        # A table is long, so it is tried with only one guess: the first that fills its gaps.
        gaps = _failed_tests(task, _look_up(answers, []))
        fillers = [guess for guess, failed in tried if failed.isdisjoint(gaps)]
        programs = [guess for guess, failed in tried if not failed]
        programs += [_look_up(answers, otherwise) for otherwise in (None, *fillers[:1])]
        # A memorised path is soon folded into a loop or a function, so only the tests can stop it.
        return any(_passes(task, program, any_form=bool(task.world)) for program in programs)
    return False


def _answer(task: Task, test: Test) -> _Answer:
    world = solution(task).run(test).world if task.world else None
    moves = replay(world) if world else []
    return (world or test).input.splitlines(), [*moves, *_prints(test.output or "")]


def _text(words: str) -> list[Block]:
    return [make("text", {"TEXT": words})]


def _ask() -> list[Block]:
    return [make("text_prompt", {"TYPE": "TEXT", "TEXT": ""})]


def _prints(output: str) -> list[Block]:
    return [make("text_print", TEXT=_text(output))]


def _echo(lines: int) -> list[Block]:
    return [make("controls_repeat_ext", TIMES=[number(lines)], DO=[make("text_print", TEXT=_ask())])]


def _look_up(answers: Sequence[_Answer], otherwise: list[Block] | None) -> list[Block]:
    """Reads lines until they are a known input. With `otherwise`, goes by the first line, or guesses that."""
    seen = {"VAR": "seen"}
    stop = make("controls_flow_statements", {"FLOW": "BREAK"})
    body = [make("text_append", seen, TEXT=_ask()), make("text_append", seen, TEXT=_text("\n"))]
    for given, blocks in answers:
        lines = given[: None if otherwise is None else 1]
        known = _text("".join(f"{line}\n" for line in lines))
        same = make("logic_compare", {"OP": "EQ"}, A=[make("variables_get", seen)], B=known)
        body.append(make("controls_if", IF0=[same], DO0=[*blocks, stop]))
    if otherwise is not None:
        body += [*otherwise, stop]
    longest = max(len(given) for given, _ in answers)
    return [make("controls_repeat_ext", TIMES=[number(longest)], DO=body)]
