"""Getting from one program to another a block at a time, as in the editor."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from py_judge.program.model import Block, Program, walk
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program

_ANY_MARK = "bl1:any-student"


@dataclass(frozen=True, slots=True)
class Move:
    kind: str  # create, delete or change
    block: Block
    program: str
    ends_statement: bool = False


def marked(program: str, mark: str) -> str:
    """The program as a signed-in student's page would save it."""
    tree = read_program(program)
    return _part(tree, {block.id for block in tree.blocks()}, mark)


def moves(before: str, after: str, mark: str) -> Iterator[Move]:
    """Blocks that both programs have stay. The last move leaves all of `after`, marked."""
    for move in _anyones_moves(before.replace(mark, _ANY_MARK), after):
        yield replace(move, program=move.program.replace(_ANY_MARK, mark))


# A class goes the same few ways, and writing out each step is most of a simulation's work.
@lru_cache(maxsize=256)
def _anyones_moves(before: str, after: str) -> list[Move]:
    return list(_moves(before, after, _ANY_MARK))


def _moves(before: str, after: str, mark: str) -> Iterator[Move]:
    old, new = read_program(before), read_program(after)
    wanted = {block.id: block for block in new.blocks()}
    kept = {block.id for block in old.blocks()}
    changed = []
    for block in old.blocks():
        other = wanted.get(block.id)
        if block.id in kept and not block.shadow and (other is None or other.type != block.type):
            kept -= {inner.id for inner in walk([block])}
            yield Move("delete", block, _part(old, kept, mark))
        elif block.id in kept and other and other.fields != block.fields:
            changed.append(other)
    for statement in (block for stack in new.stacks for block in stack):
        missing = [block for block in walk([statement]) if block.id not in kept and not block.shadow]
        for block in missing:
            kept.add(block.id)
            yield Move("create", block, _part(new, kept, mark), block is missing[-1])
    for block in changed[:1] or list(wanted.values())[:1]:
        yield Move("change", block, marked(after, mark))


def edit_between(before: str, after: str) -> list[str | list[int]]:
    start = _alike(before, after)
    end = _alike(before[start:][::-1], after[start:][::-1])
    return [[0, start], after[start : len(after) - end], [len(before) - end, len(before)]]


def _alike(one: str, other: str) -> int:
    """How many characters both begin with."""
    return bisect(range(1, len(one) + 1), False, key=lambda size: not other.startswith(one[:size]))


def _part(program: Program, ids: set[str], mark: str) -> str:
    def pruned(stack: list[Block]) -> list[Block]:
        return [
            replace(block, data=mark, inputs={name: pruned(inner) for name, inner in block.inputs.items()})
            for block in stack
            if block.id in ids or block.shadow
        ]

    return write_program(Program(list(map(pruned, program.stacks))))
