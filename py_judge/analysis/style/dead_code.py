"""Blocks that never run, and variables and functions that nothing uses."""

from collections.abc import Iterator
from itertools import pairwise

from py_judge.analysis.shapes import (
    ASSIGNMENTS,
    CALLS,
    IFS,
    always_returns,
    condition_sockets,
    name_of,
    statement_stacks,
    unread_variables,
)
from py_judge.compiler.outline import outline
from py_judge.messages import Message
from py_judge.program.model import Block, Program, walk
from py_judge.program.names import function_name


def never_run(program: Program) -> Iterator[tuple[Block, Message]]:
    for block in outline(program).loose:
        yield block, Message("run.loose_block")
    for stack in statement_stacks(program):
        if dead := next((after for block, after in pairwise(stack) if _always_leaves(block)), None):
            yield dead, Message("style.unreachable")


def _always_leaves(block: Block) -> bool:
    if block.type in IFS:
        arms = [*(socket.replace("IF", "DO") for socket in condition_sockets(block)), "ELSE"]
        return all(any(map(_always_leaves, block.inputs.get(arm, ()))) for arm in arms)
    return always_returns(block) or block.type == "controls_flow_statements"


def unused_variables(program: Program) -> Iterator[tuple[Block, Message]]:
    unread = unread_variables(program)
    for block in program.blocks():
        if block.type in ASSIGNMENTS and name_of(block) in unread:
            unread.remove(name_of(block))
            yield block, Message("style.unused_variable", name=name_of(block))


def unused_functions(program: Program) -> Iterator[tuple[Block, Message]]:
    unused, reached, _ = outline(program)
    while reached:
        called = {function_name(block).lower() for block in walk([reached.pop()]) if block.type in CALLS}
        reached += [unused.pop(name) for name in called & unused.keys()]
    for block in unused.values():
        yield block, Message("style.unused_function", name=name_of(block))
