"""Programs that do again, move for move, what a solution did in its world."""

from py_judge.analysis.editing import make
from py_judge.analysis.shapes import senses_a_world
from py_judge.blocks import BLOCKS
from py_judge.forms.base import BlockType
from py_judge.program.model import Block, Program
from py_judge.worlds.base import Action, Doing, World


def replay(world: World) -> list[Block]:
    forms = ((kind, key, form) for kind in world.block_types() for key, form in kind.forms.items())
    doings = [(kind, key, form) for kind, key, form in forms if isinstance(form, Doing)]
    return [_block(doings, action) for action in world.actions]


def adapts(program: Program) -> bool:
    """Whether it asks or senses anything, without which it has only one path or drawing to make."""
    return any(BLOCKS[block.type].category == "input" or senses_a_world(block) for block in program.blocks())


def _block(doings: list[tuple[BlockType, str, Doing]], action: Action) -> Block:
    kind, key, doing = next(one for one in doings if action[: len(one[2].does)] == one[2].does)
    values = zip(doing.needs, action[len(doing.does) :], strict=True)
    return make(kind.name, kind.fields(key), **{socket: [_literal(value)] for socket, value in values})


def _literal(value: str | float) -> Block:
    return make("text", {"TEXT": value}) if isinstance(value, str) else make("math_number", {"NUM": value})
