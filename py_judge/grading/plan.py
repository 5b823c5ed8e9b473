"""The checks of a task, made ready once: in order, named, and with their tests worked out."""

from typing import NamedTuple

from py_judge.checks.base import Check
from py_judge.checks.kinds import check_class
from py_judge.task import Task, position_of


class Step(NamedTuple):
    """One check as the task gives it, and what the report calls it."""

    check: Check
    name: str
    kind: str
    needs: int | None
    """The position of the step that must pass first."""


def plan(task: Task) -> tuple[Step, ...]:
    return task.derived("plan", lambda: _plan(task))


def prepared(task: Task, position: int, secret: str) -> Check:
    """Raises TaskFault. A published task's checks are prepared already."""
    check = plan(task)[position].check
    if task.practice:
        return check
    return task.derived((position, secret), lambda: check.prepared(task, secret))


def behaviour_checks(task: Task, secret: str = "") -> list[Check]:
    """The prepared checks that are about what a program does. Raises TaskFault."""
    return [prepared(task, at, secret) for at, step in enumerate(plan(task)) if step.check.judges_behaviour]


def _plan(task: Task) -> tuple[Step, ...]:
    checks = _house_rules(task) + task.checks
    return tuple(
        Step(
            check,
            check.name or check.default_name(),
            getattr(check, "stands_for", check.kind),
            None if check.needs is None else position_of(check.needs, checks[:position]),
        )
        for position, check in enumerate(checks)
    )


def _house_rules(task: Task) -> tuple[Check, ...]:
    """What the editor enforces is judged too, as a gate, unless the task grades it in its own way."""
    if task.practice:
        return ()
    rules = {
        "locked": bool(task.locked),
        "parsons": task.parsons,
        "block_limit": task.block_limit is not None,
    }
    declared = {check.kind for check in task.checks}
    return tuple(
        check_class(kind)(points=0, gate=True)
        for kind, applies in rules.items()
        if applies and kind not in declared
    )
