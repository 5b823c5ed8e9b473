"""Every character counts, but for the line break that ends the last line."""

from itertools import zip_longest

from py_judge.compare.tokens import composed, lone_line
from py_judge.report import Difference


def difference(expected: str, actual: str) -> Difference | None:
    for wanted, got in zip_longest(_lines(expected), _lines(actual)):
        if wanted is None or got is None:
            return lone_line(wanted, got)
        if composed(wanted[1]) != composed(got[1]):
            left, right = wanted[1], got[1]
            start = _shared(left, right)
            end = _shared(left[start:][::-1], right[start:][::-1])
            return Difference(wanted[0], got[0], (start, len(left) - end), (start, len(right) - end))
    return None


def _lines(text: str) -> list[tuple[int, str]]:
    return list(enumerate(text.removesuffix("\n").split("\n"))) if text else []


def _shared(left: str, right: str) -> int:
    """How many characters the two start with in common."""
    pairs = enumerate(zip(left, right, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(left), len(right)))
