"""Python counts the depth of calls anyway, so its own limit can stop a program's at no cost."""

import sys
from _thread import RLock
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

T = TypeVar("T")

# All threads share one limit.
_CHANGING = RLock()


def depth() -> int:
    frame: FrameType | None = sys._getframe()
    frames = 0
    while frame:
        frame, frames = frame.f_back, frames + 1
    return frames


def within_depth(frames: int, function: Callable[..., T], *arguments: object) -> T:
    """Calls nested more than `frames` deep, `function` included, raise a RecursionError at the latest."""
    with _CHANGING:
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(depth() - 1 + frames)
        try:
            return function(*arguments)
        finally:
            sys.setrecursionlimit(usual)
