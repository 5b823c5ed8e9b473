"""The default: line by line and word by word, in any case, blank lines ignored, numbers by value."""

import operator
from collections.abc import Callable
from itertools import zip_longest
from unicodedata import normalize

from py_judge.report import Difference
from py_judge.runtime.numerals import read_number

Token = str | int | float


def token(word: str) -> Token:
    if not word[-1].isdecimal():
        return _folded(word)
    if len(word) < 20 and word.removeprefix("-").isdecimal():
        return int(word)
    # A comma that a program prints is between two numbers: 1,5 is not one and a half.
    number = None if "," in word else read_number(word)
    return _folded(word) if number is None else number


def composed(text: str) -> str:
    """A keyboard types í as one character, but text pasted from a PDF may have it as two."""
    return normalize("NFC", text)


def _folded(word: str) -> str:
    return composed(word).casefold()


def tokens(text: str) -> tuple[Token, ...]:
    return tuple(map(token, text.split()))


def filled_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its position."""
    return [line for line in enumerate(text.split("\n")) if line[1].strip()]


def difference(
    expected: str, actual: str, same: Callable[[Token, Token], bool] = operator.eq
) -> Difference | None:
    for wanted, got in zip_longest(filled_lines(expected), filled_lines(actual)):
        if wanted is None or got is None:
            return lone_line(wanted, got)
        if wanted[1] == got[1]:
            continue
        for place, (left, right) in enumerate(zip_longest(wanted[1].split(), got[1].split())):
            if left != right and not (left and right and same(token(left), token(right))):
                return Difference(
                    wanted[0], got[0], _span(wanted[1], place, left), _span(got[1], place, right)
                )
    return None


def lone_line(missing: tuple[int, str] | None, extra: tuple[int, str] | None) -> Difference:
    """A whole line that is missing, one that is extra, or one of each."""
    return Difference(
        missing[0] if missing else None,
        extra[0] if extra else None,
        (0, len(missing[1]) if missing else 0),
        (0, len(extra[1]) if extra else 0),
    )


def _span(line: str, place: int, word: str | None) -> tuple[int, int]:
    """Where the word that has `place` others before it stands, or the line's end if there is none."""
    if word is None:
        return len(line), len(line)
    start = len(line) - len(line.split(None, place)[-1])
    return start, start + len(word)
