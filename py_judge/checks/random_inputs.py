"""Input and output on random tests, with the solution as the oracle."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from py_judge.checks.base import PROGRAM, Check, TaskFault
from py_judge.checks.generator import Below, Line, generate
from py_judge.checks.io import InputOutput, with_output
from py_judge.checks.seeds import seed_for
from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.grading.attempt import authored
from py_judge.messages import Message
from py_judge.running import Setup
from py_judge.runtime.machine import Machine
from py_judge.task import Task

_MOST_TESTS = 1000
_TRIES_FOR_EACH = 5


@dataclass(frozen=True, kw_only=True)
class RandomInputs(Comparison, Check):
    """Makes up inputs, and expects what the solution prints for them."""

    kind = "random"

    count: int = 20
    """How many different tests to make. There are fewer if the inputs run out."""
    lines: tuple[Line, ...] = ()
    """The lines of an input. The first test takes every smallest choice, and the last every largest."""
    generator: str | None = field(default=None, metadata=PROGRAM)
    """In place of `lines`: a program that prints one random input."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.lines) == (self.generator is not None):
            raise ValueError("give either lines or a generator")
        if not 1 <= self.count <= _MOST_TESTS:
            raise ValueError(f"the count must be from 1 to {_MOST_TESTS}")
        for position, line in enumerate(self.lines):
            for name in line.names_used():
                if all(name != earlier.name for earlier in self.lines[:position]):
                    raise ValueError(f"no earlier line is named {name!r}")

    def default_name(self) -> str:
        return Message("checks.name_hidden_random" if self.hidden else "checks.name_random")

    def prepared(self, task: Task, secret: str) -> Check:
        # Practice must not show a hidden test by chance.
        hidden = (check for check in task.checks if check.hidden and isinstance(check, InputOutput))
        barred = set() if self.hidden else {test.input.strip() for check in hidden for test in check.tests}
        # With few tests, the two that anyone can foresee would be most of them.
        ends: list[Below] = [lambda _: 0, lambda count: count - 1] if self.lines and self.count >= 5 else []
        edges = [
            text for text in dict.fromkeys(generate(self.lines, end) for end in ends) if text not in barred
        ]
        drawn = self._different_inputs(task, secret, {*edges, *barred})
        inputs = [*edges[:1], *islice(drawn, self.count - len(edges)), *edges[1:]]
        if not inputs:
            raise TaskFault("every random input is also a hidden test")
        tests = tuple(with_output(task, Test(text)) for text in inputs)
        return InputOutput(
            **self.common(), compare=self.compare, tolerance=self.tolerance, tests=tests, stands_for=self.kind
        )

    def _different_inputs(self, task: Task, secret: str, seen: set[str]) -> Iterator[str]:
        for number in range(self.count * _TRIES_FOR_EACH):
            text = self._input(task, seed_for(self, task, secret, number))
            if text not in seen:
                seen.add(text)
                yield text

    def _input(self, task: Task, seed: int) -> str:
        if self.generator is None:
            return generate(self.lines, Machine(Setup(seed=seed)).random_below)
        run = authored(task, self.generator).run(Test(seed=seed))
        if run.verdict != "ok":
            raise TaskFault(f"the generator stops: {run.message}")
        return "\n".join(run.output)
