"""Tries a task's checks on mutants of its solution."""

from collections.abc import Iterable, Iterator

from py_judge.analysis.mutants import Mutant
from py_judge.analysis.trials import Allowance, Trials
from py_judge.grading.attempt import Attempt, solution
from py_judge.grading.plan import behaviour_checks, plan, prepared
from py_judge.program.model import InvalidProgram
from py_judge.task import Task


def survivors(task: Task, mutants: Iterable[Mutant], secret: str = "") -> Iterator[Mutant]:
    """The mutants that pass every test. Each run may take only so many times the solution's steps.

    Style and other checks on form kill nothing, since they would hide a gap in the tests.
    """
    timing = [prepared(task, at, secret) for at, step in enumerate(plan(task)) if step.kind == "efficiency"]
    plenty = Allowance(float("inf"))
    trials = Trials(task, behaviour_checks(task, secret), solution(task).program, plenty)
    for mutant in mutants:
        try:
            if trials.breaks(mutant.program, plenty):
                continue
        except InvalidProgram:
            continue
        if all(check.assess(Attempt.of(task, mutant.program)).share == 1 for check in timing):
            yield mutant
