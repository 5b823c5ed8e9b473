"""The starter's locked blocks are still there, in their places, and still do their work."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from py_judge.analysis.shapes import DEFINITIONS, blocks_in_use, is_statement, stacks_in_use
from py_judge.checks.base import DERIVED, PASSED, Check, Finding, TaskFault
from py_judge.checks.faces import Faces, readings
from py_judge.checks.io import InputOutput, with_output
from py_judge.checks.test import Test
from py_judge.grading.attempt import Attempt, authored, starter_of
from py_judge.grading.results import printed_result
from py_judge.grading.student_tests import comparison_of
from py_judge.languages import BlockReading
from py_judge.messages import Message
from py_judge.program.model import Block, Program, walk
from py_judge.task import Task

Places = dict[str, Block]
"""The student's block that stands for each locked one, by the locked block's id."""

_MOST_PROBES = 5
_WATCHED_STEPS = 200_000


@dataclass(frozen=True, kw_only=True)
class Locked(Check):
    """The starter's locked blocks keep their fields, order and nesting, and are not bypassed."""

    kind = "locked"
    runs_program = False

    probes: tuple[Test, ...] = field(default=(), metadata=DERIVED)
    must_run: tuple[str, ...] = field(default=(), metadata=DERIVED)

    def prepared(self, task: Task, secret: str) -> Check:
        starter = starter_of(task)
        if not task.locked or set(task.locked) - {block.id for block in starter.blocks()}:
            raise TaskFault("the locked blocks must be blocks of the starter, and there must be some")
        # A statement at the top always runs, so only the others need to be watched.
        nested = {block.id for block in starter.blocks() if is_statement(block)}.intersection(task.locked)
        nested -= {block.id for block in _top_statements(starter)}
        if not nested or not task.solutions:
            return self
        public = (check for check in task.checks if isinstance(check, InputOutput) and not check.hidden)
        tests = [test for check in public for test in check.tests][:_MOST_PROBES]
        probes = tuple(with_output(task, test) for test in tests)
        for text in task.solutions:
            oracle = authored(task, text)
            ran = _ran_while_passing(oracle, probes) or set()
            nested &= {name for name, block in (_places(oracle) or {}).items() if block.id in ran}
        return replace(self, probes=probes, must_run=tuple(sorted(nested))) if nested else self

    def assess(self, attempt: Attempt) -> Finding:
        # Only the blocks' own run can say which of them ran.
        if not isinstance(attempt.reading, BlockReading):
            attempt = replace(attempt, reading=BlockReading(attempt.reading.blocks()))
        places = _places(attempt)
        if places is None:
            return Finding(0, Message("checks.locked_changed"), safe=True)
        # A program that fails the tests is not finished, and they say more about it than we could.
        if self.must_run and (ran := _ran_while_passing(attempt, self.probes)) is not None:
            for name in self.must_run:
                if places[name].id not in ran:
                    return Finding(0, Message("checks.locked_bypassed"), places[name].id, safe=True)
        return PASSED


def _ran_while_passing(attempt: Attempt, probes: tuple[Test, ...]) -> set[str] | None:
    """The statements that ran, or None if a test failed."""
    ran: set[str] = set()
    # The low limit here says nothing about the program, so it is kept from the real attempt.
    trial, comparison = replace(attempt), comparison_of(attempt.task)
    for test in probes:
        run = trial.run(
            test, max_steps=_WATCHED_STEPS, watch=lambda block, _variables, _output: ran.add(block)
        )
        if not printed_result(test, run, comparison, explained=False).passed:
            return None
    return ran


def _places(attempt: Attempt) -> Places | None:
    starter = starter_of(attempt.task)
    for faces in readings(starter, attempt.program):
        places = _Search(frozenset(attempt.task.locked), faces).program(starter, attempt.program)
        if places is not None:
            return places
    return None


def _top_statements(program: Program) -> list[Block]:
    return [block for stack in stacks_in_use(program) for block in stack if block.type not in DEFINITIONS]


@dataclass(frozen=True)
class _Search:
    """Finds the locked blocks by their looks and places. The student's blocks may stand between them."""

    locked: frozenset[str]
    faces: Faces

    def program(self, starter: Program, program: Program) -> Places | None:
        places = self._stack(_top_statements(starter), _top_statements(program))
        if places is None:
            return None
        used, taken = blocks_in_use(program), set(places.values())
        by_id = {block.id: [block] for block in used}
        for given in self._unanchored(starter):
            # The block that still has its id is tried first, or a student's own twin would be taken for it.
            free = (block for block in chain(by_id.get(given.id, ()), used) if block not in taken)
            found = next(filter(None, (self._block(given, block) for block in free)), None)
            if found is None:
                return None
            places |= found
            taken.update(found.values())
        return places

    def _unanchored(self, starter: Program) -> Iterator[Block]:
        """Locked blocks that can be anywhere: functions, and those inside a block that may move."""
        for stack in stacks_in_use(starter):
            for block in walk(stack):
                if block.id not in self.locked:
                    yield from (b for inner in block.inputs.values() for b in inner if b.id in self.locked)
                elif block.type in DEFINITIONS:
                    yield block

    def _stack(self, given: list[Block], used: list[Block]) -> Places | None:
        places: Places = {}
        rest = iter(used)
        for wanted in given:
            if wanted.id in self.locked:
                found = next(filter(None, (self._block(wanted, block) for block in rest)), None)
                if found is None:
                    return None
                places |= found
        return places

    def _block(self, given: Block, used: Block) -> Places | None:
        if given.type != used.type or self.faces.given(given) != self.faces.used(used):
            return None
        places = {given.id: used}
        for socket, stack in given.inputs.items():
            found = self._stack(stack, used.inputs.get(socket, []))
            if found is None:
                return None
            places |= found
        return places
