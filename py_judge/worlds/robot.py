"""A robot on a grid. A test's input is the map, drawn as text, and the map states the goal."""

from collections.abc import Mapping
from typing import Any

from py_judge import limits
from py_judge.forms.base import BlockType
from py_judge.kinds import BOOL, INT
from py_judge.messages import Message
from py_judge.runtime.machine import Mistake
from py_judge.worlds.base import BadWorld, World

Square = tuple[int, int]

WALL, FLOOR, GEM, FLAG, BASKET, MARK, PAINT = "#.*Fo?P"
FACING = "^>v<"
_GEMS = f"{GEM}23456789"
_SIGNS = f"{WALL}{FLOOR}{FLAG}{BASKET}{MARK}{PAINT}{FACING}{_GEMS}"
_CLEARED = str.maketrans(dict.fromkeys(FACING + _GEMS, FLOOR))
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_TURNS = {"AHEAD": 0, "LEFT": -1, "RIGHT": 1}


class Robot(World):
    name = "robot"
    verbs = ("move", "turn", "pick_up", "drop", "paint")

    def __init__(self, test_input: str) -> None:
        super().__init__(test_input)
        lines = [line.strip() for line in test_input.strip().splitlines()]
        end = lines.index("") if "" in lines else len(lines)
        self.input = "\n".join(lines[end + 1 :])
        self._rows = _checked_map([row.replace(" ", "") for row in lines[:end]])
        squares: dict[str, set[Square]] = {sign: set() for sign in _SIGNS}
        for y, row in enumerate(self._rows):
            for x, sign in enumerate(row):
                if sign not in (WALL, FLOOR):
                    squares[sign].add((x, y))
        self._flags, self._baskets, self._marks = squares[FLAG], squares[BASKET], squares[MARK]
        self._painted = squares[PAINT]
        self._to_paint = self._marks | self._painted
        self._gems = {at: count for count, sign in enumerate(_GEMS, 1) for at in squares[sign]}
        [(self._facing, self._at)] = [(way, at) for way, sign in enumerate(FACING) for at in squares[sign]]
        self._held = max(0, len(self._baskets) - sum(self._gems.values()))

    # Actions

    def move(self) -> None:
        if not self.is_clear(0):
            raise Mistake("robot_bumped", **_place(self._at))
        self._at = self._next_square(0)

    def turn(self, quarters: int) -> None:
        self._facing = (self._facing + quarters) % 4

    def pick_up(self) -> None:
        if not self._gems.get(self._at):
            raise Mistake("robot_no_gem_here", **_place(self._at))
        self._gems[self._at] -= 1
        self._held += 1

    def drop(self) -> None:
        if not self._held:
            raise Mistake("robot_holds_nothing", **_place(self._at))
        self._gems[self._at] = self._gems.get(self._at, 0) + 1
        self._held -= 1

    def paint(self) -> None:
        self._painted.add(self._at)

    # Senses

    def is_clear(self, quarters: int) -> bool:
        x, y = self._next_square(quarters)
        return 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y]) and self._rows[y][x] != WALL

    def _next_square(self, quarters: int) -> Square:
        across, down = _STEPS[(self._facing + quarters) % 4]
        return self._at[0] + across, self._at[1] + down

    # What is seen of it

    def start(self) -> Mapping[str, Any]:
        return {"rows": self._rows, **self.state()}

    def state(self) -> Mapping[str, Any]:
        """`gems` and `painted` are of the square that the robot is on."""
        x, y = self._at
        here = {"gems": self._gems.get(self._at, 0), "painted": self._at in self._painted}
        return {"x": x, "y": y, "facing": self._facing, "held": self._held, **here}

    def picture(self) -> str:
        signs = dict.fromkeys(self._painted, PAINT)
        signs |= {at: _GEMS[min(gems, len(_GEMS)) - 1] for at, gems in self._gems.items() if gems}
        signs[self._at] = FACING[self._facing]
        rows = [list(row.translate(_CLEARED)) for row in self._rows]
        for (x, y), sign in signs.items():
            rows[y][x] = sign
        return "\n".join(map("".join, rows))

    def shortfall(self, target: str) -> Message | None:
        with_gems = {square for square, gems in self._gems.items() if gems}
        faults = {
            "gem_left": with_gems - self._baskets,
            "basket_empty": self._baskets - with_gems,
            "not_painted": self._to_paint - self._painted,
            "wrongly_painted": self._painted - self._to_paint,
            "not_on_flag": {self._at} - self._flags if self._flags else set(),
        }
        for key, squares in faults.items():
            if squares:
                return Message(f"worlds.{key}", **_place(min(squares, key=lambda square: square[::-1])))
        return None

    @classmethod
    def block_types(cls) -> list[BlockType]:
        turns = {way: cls.action(f"turn_{way.lower()}()", "turn", _TURNS[way]) for way in ("LEFT", "RIGHT")}

        def path(way: str) -> Any:
            return cls.question(f"path_{way.lower()}()", lambda robot: robot.is_clear(_TURNS[way]), BOOL)

        things = {
            "GEM": lambda robot: bool(robot._gems.get(robot._at)),
            "FLAG": lambda robot: robot._at in robot._flags,
            "BASKET": lambda robot: robot._at in robot._baskets,
            "MARK": lambda robot: robot._at in robot._marks,
            "PAINT": lambda robot: robot._at in robot._painted,
        }
        senses = {
            thing: cls.question(f"on_{thing.lower()}()", is_on, BOOL) for thing, is_on in things.items()
        }
        return [
            BlockType("robot_move", cls.name, cls.action("move()", "move")),
            BlockType("robot_turn", cls.name, turns, "WAY"),
            BlockType("robot_pick_up", cls.name, cls.action("pick_up()", "pick_up")),
            BlockType("robot_drop", cls.name, cls.action("drop()", "drop")),
            BlockType("robot_paint", cls.name, cls.action("paint()", "paint")),
            BlockType("robot_path", cls.name, {way: path(way) for way in _TURNS}, "WAY"),
            BlockType("robot_on", cls.name, senses, "THING"),
            BlockType("robot_gems", cls.name, cls.question("gems_held()", lambda robot: robot._held, INT)),
        ]


def _place(square: Square) -> dict[str, int]:
    return {"column": square[0] + 1, "row": square[1] + 1}


def _checked_map(rows: list[str]) -> list[str]:
    if len(rows) > limits.MAP_SIDE or any(len(row) > limits.MAP_SIDE for row in rows):
        raise BadWorld(Message("worlds.map_too_big", limit=limits.MAP_SIDE))
    for number, row in enumerate(rows, 1):
        if odd := row.lstrip(_SIGNS):
            raise BadWorld(Message("worlds.map_sign", sign=odd[0], row=number))
        if len(row) != len(rows[0]):
            raise BadWorld(Message("worlds.map_ragged", row=number, length=len(row), first=len(rows[0])))
    if (robots := sum(map("".join(rows).count, FACING))) != 1:
        raise BadWorld(Message("worlds.map_robots", count=robots))
    return rows
