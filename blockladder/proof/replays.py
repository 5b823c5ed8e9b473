"""Programs that do again, move for move, what a solution did in its world."""

from py_judge.analysis.editing import make
from py_judge.analysis.shapes import senses_a_world
from py_judge.blocks import BLOCKS
from py_judge.program.model import Block, Program
from py_judge.worlds.base import Action, World


def replay(world: World) -> list[Block]:
    return [_block(world.name, action) for action in world.actions]


def adapts(program: Program) -> bool:
    """Whether it asks or senses anything, without which it has only one path or drawing to make."""
    return any(BLOCKS[block.type].category == "input" or senses_a_world(block) for block in program.blocks())


def _block(world: str, action: Action) -> Block:
    match world, action:
        case "robot", ("turn", quarters):
            return make("robot_turn", {"WAY": "LEFT" if quarters < 0 else "RIGHT"})
        case "turtle", ("move", way, steps):
            return make("turtle_move", {"WAY": "FORWARD"}, DISTANCE=_number(way * steps))
        case "turtle", ("turn", way, degrees):
            return make("turtle_turn", {"WAY": "RIGHT"}, ANGLE=_number(way * degrees))
        case "turtle", ("pen", down):
            return make("turtle_pen", {"PEN": "DOWN" if down else "UP"})
        case "turtle", ("colour", name):
            return make("turtle_colour", {"COLOUR": name.upper()})
    return make(f"{world}_{action[0]}")


def _number(value: float) -> list[Block]:
    return [make("math_number", {"NUM": float(value)})]
