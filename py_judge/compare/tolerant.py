"""The default comparison, with numbers allowed to be near."""

import math

from py_judge.compare import tokens
from py_judge.report import Difference


def difference(expected: str, actual: str, tolerance: float) -> Difference | None:
    def near(left: tokens.Token, right: tokens.Token) -> bool:
        if left == right or isinstance(left, str) or isinstance(right, str):
            return left == right
        try:
            # In binary, 3.15 − 3.14 is a hair over 0.01, and the hair grows with the numbers.
            hair = sum(math.ulp(number) for number in (left, right, tolerance) if isinstance(number, float))
            return abs(left - right) <= tolerance + hair
        except OverflowError:
            return False

    return tokens.difference(expected, actual, near)
