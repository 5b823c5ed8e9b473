"""A turtle with a pen. It starts in the middle, facing up, and its goal is the solution's drawing."""

import json
import math
from collections.abc import Mapping
from typing import Any

from py_judge import limits
from py_judge.forms.base import BlockType
from py_judge.kinds import NUMBER
from py_judge.messages import Message
from py_judge.runtime.machine import Mistake
from py_judge.runtime.numerals import Number
from py_judge.runtime.printing import brief
from py_judge.worlds.base import World
from py_judge.worlds.geometry import Stroke, first_uncovered, tidied

COLOURS = ("black", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey")


class Turtle(World):
    name = "turtle"
    verbs = ("move", "turn", "pen", "colour")

    def __init__(self, test_input: str) -> None:
        super().__init__(test_input)
        self._x = self._y = self._heading = 0.0
        self._down = True
        self._colour = COLOURS[0]
        self._strokes: list[Stroke] = []

    def move(self, way: int, distance: Number) -> None:
        if not abs(distance) <= 3 * limits.PAPER:
            raise Mistake("turtle_off_paper", distance=brief(distance), limit=limits.PAPER)
        angle = math.radians(self._heading)
        # Rounding hides the last digit of a sine, which differs between machines.
        x = round(self._x + way * distance * math.sin(angle), 9)
        y = round(self._y + way * distance * math.cos(angle), 9)
        if max(abs(x), abs(y)) > limits.PAPER:
            raise Mistake("turtle_off_paper", distance=brief(distance), limit=limits.PAPER)
        if self._down:
            self._strokes.append((self._colour, _near(self._x), _near(self._y), _near(x), _near(y)))
        self._x, self._y = x, y

    def turn(self, way: int, degrees: Number) -> None:
        if not abs(degrees) < math.inf:
            raise Mistake("no_answer_with_infinity")
        self._heading = (self._heading + way * (degrees % 360)) % 360

    def pen(self, down: bool) -> None:
        self._down = bool(down)

    def colour(self, name: str) -> None:
        self._colour = COLOURS[COLOURS.index(name)]

    def state(self) -> Mapping[str, Any]:
        """`y` grows upwards, and the heading is clockwise from up."""
        place = {"x": _near(self._x), "y": _near(self._y), "heading": _near(self._heading)}
        return {**place, "down": self._down, "colour": self._colour}

    def picture(self) -> str:
        """A JSON list of `[colour, x1, y1, x2, y2]`, in an order that does not tell how they were drawn."""
        return json.dumps(tidied(self._strokes), separators=(",", ":"))

    def target(self) -> str:
        return self.picture()

    def shortfall(self, target: str) -> Message | None:
        if not target:
            return None
        wanted: list[Stroke] = [tuple(stroke) for stroke in json.loads(target)]
        drawn = tidied(self._strokes)
        if wanted and not drawn:
            return Message("worlds.nothing_drawn")
        if not ((extra := first_uncovered(drawn, wanted)) or first_uncovered(wanted, drawn)):
            return None
        if len({stroke[0] for stroke in drawn + wanted}) == 1:
            return Message("worlds.line_extra" if extra else "worlds.line_missing")
        drawn_lines, wanted_lines = ([("", *stroke[1:]) for stroke in lines] for lines in (drawn, wanted))
        if extra and first_uncovered(drawn_lines, wanted_lines):
            return Message("worlds.line_extra")
        return Message(
            "worlds.line_missing" if first_uncovered(wanted_lines, drawn_lines) else "worlds.line_colour"
        )

    @classmethod
    def block_types(cls) -> list[BlockType]:
        moves = {
            name.upper(): cls.action(f"{name}(DISTANCE)", "move", way, DISTANCE=NUMBER)
            for name, way in (("forward", 1), ("backward", -1))
        }
        turns = {
            name.upper(): cls.action(f"{name}(ANGLE)", "turn", way, ANGLE=NUMBER)
            for name, way in (("right", 1), ("left", -1))
        }
        pens = {"UP": cls.action("pen_up()", "pen", False), "DOWN": cls.action("pen_down()", "pen", True)}
        colours = {name.upper(): cls.action(f'pen(colour="{name}")', "colour", name) for name in COLOURS}
        return [
            BlockType("turtle_move", cls.name, moves, "WAY"),
            BlockType("turtle_turn", cls.name, turns, "WAY"),
            BlockType("turtle_pen", cls.name, pens, "PEN"),
            BlockType("turtle_colour", cls.name, colours, "COLOUR"),
        ]


def _near(number: float) -> float:
    return round(number, 2) + 0.0
