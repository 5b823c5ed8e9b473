"""Blocks that must, must not, or may only so often be used."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from py_judge.analysis.shapes import (
    CALLS,
    DEFINITIONS,
    IFS,
    LITERALS,
    LOOPS,
    READS,
    always_returns,
    blocks_in_use,
    name_of,
    stacks_in_use,
)
from py_judge.blocks import BLOCKS
from py_judge.checks.base import PASSED, Check, Finding
from py_judge.checks.naming import definitions, folded
from py_judge.grading.attempt import Attempt
from py_judge.messages import Message
from py_judge.program.model import Block, Program

# Where a name is also a category, this is what a teacher means by it: `break` is not a loop.
_GROUPS = {
    "loops": tuple(LOOPS),
    "conditionals": (*IFS, "logic_ternary", "procedures_ifreturn"),
    "functions": DEFINITIONS,
}
# Hardly a program can do without these, so they count only when they are named.
_IN_NO_GROUP = (*LITERALS, "text_print")
# To a child, each pair is one block.
_TWINS = (
    IFS,
    READS,
    ("controls_repeat", "controls_repeat_ext"),
    ("text_prompt", "text_prompt_ext"),
    ("variables_set", "variables_set_dynamic"),
)


@dataclass(frozen=True, kw_only=True)
class Blocks(Check):
    """Rules about which blocks are used. Name a block type, such as `math_modulo`, or a group: `loops`,
    `conditionals`, `functions`, `logic`, `math`, `text`, `lists`, `variables` or `input`."""

    kind = "blocks"
    runs_program = False

    required: tuple[str, ...] = ()
    """Each must be used. An empty loop, or a function that is never called, does not count."""
    forbidden: tuple[str, ...] = ()
    """None may be used."""
    at_most: dict[str, int] = field(default_factory=dict)
    """How many of each may be used."""

    def __post_init__(self) -> None:
        names = (*self.required, *self.forbidden, *self.at_most)
        if not names:
            raise ValueError("give at least one required, forbidden or limited block")
        for name in names:
            if not _types(name):
                raise ValueError(f"there is no block type or group called {name!r}")

    def assess(self, attempt: Attempt) -> Finding:
        broken = list(self._broken(attempt))
        if not broken:
            return PASSED
        rules = len(self.required) + len(self.forbidden) + len(self.at_most)
        return Finding(1 - len(broken) / rules, *broken[0], safe=True)

    def _broken(self, attempt: Attempt) -> Iterator[tuple[Message, str | None]]:
        program = attempt.program
        tested = [check.function for check in attempt.task.checks if hasattr(check, "function")]
        working = list(_at_work(program, tested))
        for name in self.required:
            if not _named(name, working):
                yield Message("checks.block_required", block=_label(name)), None
        used = blocks_in_use(program) + (
            attempt.reading.concealed() if self.forbidden or self.at_most else []
        )
        for name, most in (*((name, 0) for name in self.forbidden), *self.at_most.items()):
            if len(found := _named(name, used)) > most:
                key = "checks.block_too_often" if most > 0 else "checks.block_forbidden"
                yield Message(key, block=_label(name), most=most, count=len(found)), found[-1].id


def _types(name: str) -> tuple[str, ...]:
    group = [type_ for type_, block in BLOCKS.items() if block.category == name and type_ not in _IN_NO_GROUP]
    twins = next((pair for pair in _TWINS if name in pair), (name,) if name in BLOCKS else ())
    return _GROUPS.get(name) or tuple(group) or twins


def _named(name: str, blocks: list[Block]) -> list[Block]:
    types = _types(name)
    found = [block for block in blocks if block.type in types]
    return [block for block in found if not always_returns(block)] if name == "conditionals" else found


def _label(name: str) -> str:
    try:
        return Message(f"checks.block_{name}")
    except KeyError:
        return name.partition("_")[2].replace("_", " ")


def _at_work(program: Program, tested: list[str]) -> Iterator[Block]:
    """The blocks that a run or a check's call could reach, as far as can be told without one."""
    uncalled = definitions(program)

    def called(name: str) -> list[Block]:
        return [uncalled.pop(folded(name))] if folded(name) in uncalled else []

    waiting = [
        [block for block in stack if block.type not in DEFINITIONS] for stack in stacks_in_use(program)
    ]
    waiting += map(called, tested)
    while waiting:
        for block in waiting.pop():
            bodies = BLOCKS[block.type].bodies(block)
            if block.type in DEFINITIONS or not bodies or any(body in block.inputs for body in bodies):
                yield block
            waiting += block.inputs.values()
            if block.type in CALLS:
                waiting.append(called(name_of(block)))
            if block.type == "controls_flow_statements":
                break
