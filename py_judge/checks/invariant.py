"""A rule about the variables that must hold at every step."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from py_judge.checks.base import PROGRAM, Check, Finding, TaskFault
from py_judge.checks.naming import definition_of, folded, spellings
from py_judge.checks.test import Test
from py_judge.checks.values import Copier, TooBig, shown_variables
from py_judge.grading.attempt import Attempt, authored
from py_judge.grading.results import result
from py_judge.messages import Message
from py_judge.report import TestResult
from py_judge.running import Call, Run, Value
from py_judge.task import Task

_FUNCTION = "holds"
_COMPARED_FOR_A_COPY = 100
"""Items that can be compared in the time that it takes to copy one."""


@dataclass(frozen=True, kw_only=True)
class Invariant(Check):
    """Tries a rule after every statement, from the moment that its variables all have values."""

    kind = "invariant"

    rule: str = field(metadata=PROGRAM)
    """Defines `holds(...)`, whose inputs are named after the student's variables. It returns true, or
    else false or a sentence of advice. If it stops with an error on their values, it does not hold."""
    tests: tuple[Test, ...] = (Test(),)
    """The runs to watch. Their output is not looked at."""
    max_steps: int = 200_000
    """The limit for each run, which is low because watching is slow."""

    def __post_init__(self) -> None:
        if not self.tests or self.max_steps < 1:
            raise ValueError("give at least one test, and at least one step")

    def prepared(self, task: Task, secret: str) -> Check:
        _variables_of(authored(task, self.rule))
        return self

    def assess(self, attempt: Attempt) -> Finding:
        attempt.reading.refuse_prying()
        rule, spelt = authored(attempt.task, self.rule), spellings(attempt.program)
        names = [spelt.get(folded(name), name) for name in _variables_of(rule)]
        return attempt.each(self, self.tests, lambda test: self._tried(attempt, test, _Watch(rule, names)))

    def _tried(self, attempt: Attempt, test: Test, watch: "_Watch") -> TestResult:
        test = Test(test.input, None, test.seed)
        try:
            run = attempt.run(test, variables={}, max_steps=self.max_steps, watch=watch)
            if run.verdict == "ok":
                watch("", run.variables, run.output)
        except _Broken as broken:
            return result(test, broken.run)
        unset = [] if watch.last is not None else [name for name in watch.names if name not in run.variables]
        return result(test, run, Message("checks.variable_unset", name=unset[0]) if unset else "")


def _variables_of(rule: Attempt) -> tuple[str, ...]:
    function = definition_of(rule.program, _FUNCTION)
    if function is None or not function.params:
        raise TaskFault(f"the rule must define {_FUNCTION}(...), with an input for each variable to watch")
    return function.params


class _Broken(Exception):
    def __init__(self, run: Run) -> None:
        self.run = run


class _Watch:
    """Is called before each statement, so what it sees is the work of the one before."""

    def __init__(self, rule: Attempt, names: list[str]) -> None:
        self.rule = rule
        self.names = names
        self.last: list[Value] | None = None
        self._block: str | None = None
        self._copier = Copier()
        self._size = 0

    def __call__(self, block: str, variables: Mapping[str, Value], output: list[str]) -> None:
        if all(name in variables for name in self.names) and (complaint := self._complaint(variables)):
            cause = getattr(complaint, "key", "checks.rule_broken")
            raise _Broken(Run("error", output, self._block, complaint, cause))
        self._block = block

    def _complaint(self, variables: Mapping[str, Value]) -> str:
        live, room = [variables[name] for name in self.names], self._copier.room
        if room > 0 and live == self.last:
            self._copier.room -= self._size // _COMPARED_FOR_A_COPY
            return ""
        try:
            values = self.last = [self._copier.copy(value) for value in live]
        except TooBig:
            return Message("checks.too_big_to_watch")
        self._size = room - self._copier.room
        run = self.rule.run(Test(), call=Call(_FUNCTION, tuple(values)))
        if run.verdict == "limit":
            raise TaskFault(f"the rule does not finish: {run.message}")
        if run.returned is True:
            return ""
        if isinstance(run.returned, str) and run.returned:
            return run.returned
        return Message(
            "checks.rule_broken", values=shown_variables(dict(zip(self.names, values, strict=True)), ", ")
        )
