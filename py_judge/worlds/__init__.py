"""Places where things move. Each module has a world's blocks, state, goal and trace."""

from typing import Literal

from py_judge.worlds.base import World
from py_judge.worlds.robot import Robot
from py_judge.worlds.turtle import Turtle

WorldName = Literal["robot", "turtle"]
WORLDS: dict[str, type[World]] = {world.name: world for world in (Robot, Turtle)}
