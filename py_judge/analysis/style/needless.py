"""Blocks that run, but could be left out or made simpler."""

from collections.abc import Iterator

from py_judge.analysis.shapes import (
    DEFINITIONS,
    IFS,
    LOOPS,
    READS,
    always_returns,
    condition_sockets,
    is_pure,
    likeness,
    name_of,
    senses_a_world,
    value_in,
)
from py_judge.messages import Message
from py_judge.program.model import Block, Program, walk


def empty_bodies(program: Program) -> Iterator[tuple[Block, Message]]:
    for block in program.blocks():
        if block.type in LOOPS and "DO" not in block.inputs:
            yield block, Message("style.empty_loop")
        elif block.type in DEFINITIONS and not block.inputs:
            yield block, Message("style.empty_function", name=name_of(block))
        elif block.type in IFS and any(
            socket.replace("IF", "DO") not in block.inputs for socket in condition_sockets(block)
        ):
            yield block, Message("style.empty_branch")


def constant_conditions(program: Program) -> Iterator[tuple[Block, Message]]:
    for block in program.blocks():
        left, right = value_in(block, "A"), value_in(block, "B")
        if block.type == "logic_compare" and left and right and is_pure(block):
            if not any(inner.type in READS or senses_a_world(inner) for inner in walk([block])):
                yield block, Message("style.compares_constants")
            elif likeness([left]) == likeness([right]):
                yield block, Message("style.compares_with_itself")
        if not always_returns(block) and any(
            _is_truth(value_in(block, socket)) for socket in condition_sockets(block)
        ):
            yield block, Message("style.fixed_condition")


def needless_blocks(program: Program) -> Iterator[tuple[Block, Message]]:
    for block in program.blocks():
        if message := _why_needless(block):
            yield block, message


def _why_needless(block: Block) -> Message | None:
    def inner(socket: str) -> Block:
        return value_in(block, socket) or Block("", "")

    match block.type:
        case "variables_set" if inner("VALUE").type in READS:
            if name_of(inner("VALUE")) == name_of(block):
                return Message("style.set_to_itself", name=name_of(block))
        case "controls_repeat" | "controls_repeat_ext":
            if str(block.fields.get("TIMES", inner("TIMES").fields.get("NUM"))) in ("0", "1"):
                return Message("style.no_repeat")
        case "logic_negate" if inner("BOOL").type == "logic_negate":
            return Message("style.double_not")
        case "logic_compare" if block.fields.get("OP") == "EQ":
            sides = {inner("A").type, inner("B").type}
            if "logic_boolean" in sides and sides & {"logic_compare", "logic_operation", "logic_negate"}:
                return Message("style.compares_with_truth")
        case "controls_if" | "controls_ifelse" if "ELSE" in block.inputs and block.slots <= 1:
            if likeness(block.inputs.get("DO0", [])) == likeness(block.inputs["ELSE"]):
                return Message("style.same_branches")
    return None


def _is_truth(block: Block | None) -> bool:
    return block is not None and block.type == "logic_boolean"
