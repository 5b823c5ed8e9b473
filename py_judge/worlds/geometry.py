"""Compare drawings by where there is ink, whatever the order, direction or splitting of the strokes."""

import math
from collections.abc import Iterable, Iterator

Stroke = tuple[str, float, float, float, float]
"""A colour and two ends."""
Point = tuple[float, float]

TOLERANCE = 0.75
"""How far a line may stray. A side of 99 for one of 100 is wrong, but a rounded diagonal is right."""
_CELL = 16


def tidied(strokes: Iterable[Stroke]) -> list[Stroke]:
    """Sorted, each once, and without those that have no length."""
    turned = {min((colour, a, b, c, d), (colour, c, d, a, b)) for colour, a, b, c, d in strokes}
    return sorted(stroke for stroke in turned if stroke[1:3] != stroke[3:5])


def first_uncovered(strokes: list[Stroke], cover: list[Stroke]) -> Stroke | None:
    """A stroke of which some part is not near a stroke of the same colour in `cover`."""
    exact = set(cover)
    doubtful = [stroke for stroke in strokes if stroke not in exact]
    if not doubtful:
        return None
    ink = _Ink(cover)
    return next((one for one in doubtful if not ink.covers(one[0], one[1:3], one[3:5])), None)


class _Ink:
    """Strokes by the squares of a coarse grid that they pass through or near."""

    def __init__(self, strokes: list[Stroke]) -> None:
        self._cells: dict[tuple[str, int, int], list[Stroke]] = {}
        for stroke in strokes:
            for cell in _cells_near(stroke):
                self._cells.setdefault(cell, []).append(stroke)

    def covers(self, colour: str, start: Point, end: Point) -> bool:
        at_start, at_end = (self._cells.get((colour, _cell(x), _cell(y)), []) for x, y in (start, end))
        # The area around a stroke is convex, so if it holds both ends it holds all between. Such a stroke is
        # in both squares, and the emptier one spares us the middle of a star, where all its lines meet.
        if len(at_end) < len(at_start):
            start, end, at_start, at_end = end, start, at_end, at_start
        touching = False
        for stroke in at_start:
            if _is_near(start, stroke):
                if _is_near(end, stroke):
                    return True
                touching = True
        if not touching or math.dist(start, end) < TOLERANCE / 8:
            return touching
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        return self.covers(colour, start, middle) and self.covers(colour, end, middle)


def _cells_near(stroke: Stroke) -> Iterator[tuple[str, int, int]]:
    colour = stroke[0]
    (x1, y1), (x2, y2) = sorted((stroke[1:3], stroke[3:5]))
    for column in range(_cell(x1 - TOLERANCE), _cell(x2 + TOLERANCE) + 1):
        low, high = y1, y2
        if x1 != x2:
            slope, left = (y2 - y1) / (x2 - x1), column * _CELL - TOLERANCE
            low = y1 + slope * (max(x1, left) - x1)
            high = y1 + slope * (min(x2, left + _CELL + 2 * TOLERANCE) - x1)
        if low > high:
            low, high = high, low
        for row in range(_cell(low - TOLERANCE), _cell(high + TOLERANCE) + 1):
            yield colour, column, row


def _cell(coordinate: float) -> int:
    return math.floor(coordinate / _CELL)


def _is_near(point: Point, stroke: Stroke) -> bool:
    _, x1, y1, x2, y2 = stroke
    x, y, across, up = point[0] - x1, point[1] - y1, x2 - x1, y2 - y1
    along = min(1.0, max(0.0, (x * across + y * up) / (across * across + up * up)))
    return (x - along * across) ** 2 + (y - along * up) ** 2 <= TOLERANCE**2
