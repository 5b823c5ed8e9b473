"""The part of Python's `turtle` module that our turtle can do, so that a textbook's programs run."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from py_judge.messages import Message
from py_judge.runtime.machine import Mistake
from py_judge.worlds.turtle import COLOURS

SPELLINGS = {
    "forward": ("forward", "fd"),
    "backward": ("backward", "back", "bk"),
    "left": ("left", "lt"),
    "right": ("right", "rt"),
    "pen_up": ("penup", "pu", "up"),
    "pen_down": ("pendown", "pd", "down"),
}
_DRAW_NOTHING = ("speed", "shape", "pensize", "width", "hideturtle", "showturtle", "done", "mainloop")


def turtle_names(helpers: Mapping[str, Any]) -> dict[str, Any]:
    def colour(name: str) -> None:
        if (name := str(name).lower().replace("gray", "grey")) not in COLOURS:
            raise Mistake(Message("typed.no_colour", colours=", ".join(COLOURS)))
        helpers["pen"](colour=name)

    names = {spelling: helpers[helper] for helper, spellings in SPELLINGS.items() for spelling in spellings}
    names |= dict.fromkeys(("color", "pencolor"), colour)
    names |= dict.fromkeys(_DRAW_NOTHING, lambda *_: None)
    return {**names, "Turtle": lambda: SimpleNamespace(**names)}
