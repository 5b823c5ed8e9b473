"""How a run left its world, as text for a terminal. Only a turtle's picture is not text already."""

import json
from collections import Counter

from py_judge.report import TestResult
from py_judge.worlds.base import World
from py_judge.worlds.geometry import Stroke, first_uncovered

_MOST_LINES = 12


def final_state(world: World) -> str:
    if world.name != "turtle":
        done = f"The {world.name} has done all that the map asks."
        return f"{world.picture()}\n{world.shortfall('') or done}"
    strokes = _strokes(world.picture())
    lines = [f"The turtle drew {_summary(strokes)}.", *(f"  {_line(one)}" for one in strokes[:_MOST_LINES])]
    if len(strokes) > _MOST_LINES:
        lines.append(f"  and {len(strokes) - _MOST_LINES} more")
    return "\n".join(lines)


def failure_in(world: str, test: TestResult) -> dict[str, str | None]:
    """What a failed test gave and wanted and how the run left the world, by label. None is not shown."""
    printed = {"expected": test.expected or None, "actual": test.actual if test.expected else None}
    if world != "turtle":
        return {"map": test.input, "ended": test.picture or None, **printed}
    wanted, drawn = _strokes(test.target), _strokes(test.picture)
    parts = {"input": test.input or None, "wanted": _summary(wanted) if test.target else None}
    if test.picture and test.target:
        missing, extra = first_uncovered(wanted, drawn), first_uncovered(drawn, wanted)
        parts["drawn"] = _summary(drawn)
        parts["missing"] = _line(missing) if missing else None
        parts["extra"] = _line(extra) if extra else None
    return parts | printed


def _strokes(picture: str) -> list[Stroke]:
    return [tuple(stroke) for stroke in json.loads(picture or "[]")]


def _summary(strokes: list[Stroke]) -> str:
    counts = Counter(stroke[0] for stroke in strokes)
    return (
        ", ".join(f"{count} {colour} line{'s' * (count > 1)}" for colour, count in counts.items())
        or "nothing"
    )


def _line(stroke: Stroke) -> str:
    colour, x1, y1, x2, y2 = stroke
    return f"{colour} from ({x1:g}, {y1:g}) to ({x2:g}, {y2:g})"
