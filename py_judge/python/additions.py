"""The blocks that reading Python adds, which whoever typed it neither wrote nor sees.

`statements.py` and `parsing.py` add them so that the blocks do just what the Python does. They are told from
the rest by their ids, which only holds for blocks that came from Python.
"""

from collections.abc import Iterator
from dataclasses import replace

from py_judge.analysis.editing import Edit, becomes, delete, edited, keep_only
from py_judge.analysis.shapes import READS, name_of, value_in
from py_judge.program.model import Block, Program


def range_guards(program: Program) -> Iterator[tuple[Block, Block]]:
    """Each `if` that keeps a counting loop from turning round on an empty `range`, and that loop."""
    for block in program.blocks():
        loop = value_in(block, "DO0")
        if loop and loop.type == "controls_for" and block.id.startswith("L") and _line(loop) == _line(block):
            yield block, loop


def as_written(program: Program) -> Program:
    """Without the additions: to count and to look at, never to run."""
    guards = dict(range_guards(program))
    edits: dict[Block, Edit] = {}
    bounds: dict[str, Block] = {}
    unopened = set(map(_line, guards))
    for block in program.blocks():
        value = value_in(block, "VALUE") if block.type == "variables_set" else None
        if block in guards:
            unopened.discard(_line(block))
            edits |= {block: keep_only("DO0"), guards[block]: _up_to_its_stop}
        elif value and value.id == f"{block.id}.1":
            edits[block] = _call_alone
        elif value and _line(block) in unopened:
            # Nothing can be typed before a `for` on its line, so this only keeps one of the range's numbers.
            edits[block], bounds[name_of(block)] = delete, value
        elif block.type in READS and name_of(block) in bounds:
            edits[block] = becomes(bounds[name_of(block)])
    return edited(program, edits)


def _line(block: Block) -> str:
    return block.id.partition(".")[0]


def _call_alone(keeper: Block) -> list[Block]:
    return [replace(keeper.inputs["VALUE"][0], type="procedures_callnoreturn")]


def _up_to_its_stop(loop: Block) -> list[Block]:
    """`range(n)` is read as a count up to `n - 1`, or to a choice of ends if its step is not written out."""
    end, step = value_in(loop, "TO"), value_in(loop, "BY")
    if end and step and step.type != "math_number":
        end = value_in(end, "THEN")
    if end and end.type == "math_arithmetic" and end.fields["OP"] in ("ADD", "MINUS"):
        shift = value_in(end, "B")
        end = value_in(end, "A") if shift and shift.fields.get("NUM") == 1 else end
    return [replace(loop, inputs={**loop.inputs, "TO": [end]}) if end else loop]
