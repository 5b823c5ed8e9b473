"""Which concepts a program has, which of them ran, and which mattered to a passing test."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate

from py_judge import limits
from py_judge.analysis.constructs import FINDERS, Construct
from py_judge.analysis.editing import ADDED, Edits, delete, edited, make
from py_judge.analysis.shapes import (
    ASSIGNMENTS,
    DEFINITIONS,
    LOOPS,
    is_pure,
    is_statement,
    name_of,
    stacks_in_use,
    unread_variables,
)
from py_judge.analysis.trials import Allowance, Spent, Trials
from py_judge.grading.plan import behaviour_checks
from py_judge.languages import read, source_of
from py_judge.program.model import Block, InvalidProgram, Program
from py_judge.program.reading import read_program
from py_judge.task import Task

CONCEPTS = tuple(FINDERS)

STEPS_FOR_THE_ORIGINAL = 2 * limits.STEPS
STEPS_FOR_A_CONCEPT = 40_000_000
_LIGHT_TESTS = 100_000
"""The cheapest tests that fit in this many steps are tried first."""
_SMALL_GROUP = 4
_ADDED_TO_PYTHON = ("conditionals", "operators")
"""A `range` becomes blocks that have these, for which whoever typed it earns no credit."""


@dataclass(frozen=True, slots=True)
class Concepts:
    """Names of concepts, in the order of CONCEPTS. Only `mattered` earns credit."""

    present: tuple[str, ...] = ()
    ran: tuple[str, ...] = ()
    mattered: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    """The allowance of steps ran out before these could be shown to matter or not."""
    evidence: Mapping[str, str] = field(default_factory=dict)
    """For each concept that mattered, the id of a block that shows it."""


def concepts(task: Task, program: str | Program, *, secret: str = "") -> Concepts:
    """A program that cannot be run has no concepts. Raises TaskFault if the task itself is at fault."""
    checks = behaviour_checks(task, secret)
    written = None
    try:
        if isinstance(program, str) and source_of(program):
            from py_judge.analysis.typed_concepts import typed_concepts
            from py_judge.typed.reading import PythonReading

            reading = read(program, None, task.toolchain)
            if isinstance(reading, PythonReading) and reading.outside_subset:
                return typed_concepts(task, checks, reading)
            program, written = reading.blocks(), {block.id for block in reading.sketch().blocks()}
        program = read_program(program) if isinstance(program, str) else program
        trials = Trials(task, checks, program, Allowance(STEPS_FOR_THE_ORIGINAL))
    except InvalidProgram:
        return Concepts()

    def uses(name: str, program: Program) -> list[Construct]:
        found = list(FINDERS[name](program))
        if written is None or name not in _ADDED_TO_PYTHON:
            return found
        return [construct for construct in found if construct.block.id in written]

    present = {name: found for name in CONCEPTS if (found := uses(name, program))}
    essence = _without_dead_stores(program, trials)
    ran, undecided, evidence = [], [], {}
    for name, constructs in present.items():
        try:
            if block := _evidence(essence, uses(name, essence), trials):
                evidence[name] = block.id
        except Spent:
            undecided.append(name)
        if name in evidence or _ran(program, constructs, trials):
            ran.append(name)
    return Concepts(tuple(present), tuple(ran), tuple(evidence), tuple(undecided), evidence)


def _without_dead_stores(program: Program, trials: Trials) -> Program:
    """Taking a construct out of a sum that nobody reads can cause an error, as if it mattered."""
    program = Program(stacks_in_use(program))
    # A check may look at variables that the program itself never reads.
    if any(setup.variables is not None for setup, _ in trials.runs):
        return program
    unread = unread_variables(program)
    stores = [block for block in program.blocks() if block.type in ASSIGNMENTS and name_of(block) in unread]
    lean = edited(program, {block: delete for block in stores if is_pure(block)})
    with suppress(Spent):
        if not stores or not trials.breaks(lean, Allowance(STEPS_FOR_A_CONCEPT)):
            return lean
    return program


def _evidence(program: Program, constructs: Sequence[Construct], trials: Trials) -> Block | None:
    """A block of a construct that mattered. Raises Spent."""
    constructs = [construct for construct in constructs if construct.ways]
    if not constructs or not trials.passes_a_test:
        return None
    allowance = Allowance(STEPS_FOR_A_CONCEPT)
    costs = [run.steps for _, run in trials.runs if run.verdict == "ok"] or [0]
    light = [cost for cost, total in zip(costs, accumulate(costs), strict=True) if total <= _LIGHT_TESTS]
    for heaviest in sorted({max(light, default=costs[0]), costs[-1]}):
        waiting = set()
        for construct in _Search(program, trials, allowance, heaviest).mattering(constructs):
            if construct.partners is None or construct.partners in waiting:
                return construct.block
            waiting.add(construct.partners)
    return None


@dataclass(frozen=True, slots=True)
class _Search:
    program: Program
    trials: Trials
    allowance: Allowance
    heaviest: int

    def mattering(self, group: Sequence[Construct]) -> Iterator[Construct]:
        """A group that can be taken away all at once is dropped whole, so a thousand decoys cost little."""
        # A group is only being sifted, and its first two ways find nearly every idle one.
        ways = len(group[0].ways) if len(group) == 1 else min(2, max(len(one.ways) for one in group))
        try:
            if not all(self._breaks(group, way) for way in range(ways)):
                return
        except InvalidProgram:
            # The edits took it past a limit of nesting, which fewer of them may not.
            if len(group) == 1:
                return
        if len(group) == 1:
            yield group[0]
            return
        size = 1 if len(group) <= _SMALL_GROUP else -(-len(group) // _SMALL_GROUP)
        for start in range(0, len(group), size):
            yield from self.mattering(group[start : start + size])

    def _breaks(self, group: Sequence[Construct], way: int) -> bool:
        edits: Edits = {
            block: edit for one in group for block, edit in one.ways[min(way, len(one.ways) - 1)].items()
        }
        return self.trials.breaks(edited(self.program, edits), self.allowance, self.heaviest)


def _ran(program: Program, constructs: Sequence[Construct], trials: Trials) -> bool:
    """Puts a block that must fail wherever the concept is used, and sees whether a run stops there."""
    places = {place: _tripwire for one in constructs for place in one.places or (one.block,)}
    allowance = Allowance(STEPS_FOR_THE_ORIGINAL)
    with suppress(Spent, InvalidProgram):
        runner = allowance.compile(edited(program, places))
        return any(allowance.run(runner, setup, setup.max_steps).block == ADDED for setup, _ in trials.runs)
    return False


def _tripwire(block: Block) -> list[Block]:
    # An empty socket is an error only when it is reached.
    statement, value = make("controls_if"), make("logic_negate")
    if block.type in LOOPS or block.type in DEFINITIONS:
        return [
            replace(block, inputs={**block.inputs, "DO" if block.type in LOOPS else "STACK": [statement]})
        ]
    return [statement if is_statement(block) else value]
