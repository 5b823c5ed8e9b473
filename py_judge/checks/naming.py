"""Finds the variables and functions that a task names, however a program spells them."""

from py_judge.analysis.shapes import DEFINITIONS, name_of
from py_judge.program.model import Block, Program


def folded(name: str) -> str:
    """Blockly ignores letter case in names, and what is `add_up` in Python is "add up" in blocks."""
    return name.lower().replace(" ", "_")


def definitions(program: Program) -> dict[str, Block]:
    """By the folded name. Of two with one name, the first counts."""
    tops = [block for stack in program.stacks for block in stack if block.type in DEFINITIONS]
    return {folded(name_of(block)): block for block in reversed(tops)}


def definition_of(program: Program, function: str) -> Block | None:
    return definitions(program).get(folded(function))


def spellings(program: Program) -> dict[str, str]:
    """How the program spells each variable, by the folded name. Where Python has `A` and `a`, it is `a`."""
    names = (str(block.fields["VAR"]) for block in program.blocks() if "VAR" in block.fields)
    return {folded(name): name for name in sorted(names, key=str.islower)}
