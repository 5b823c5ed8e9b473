"""Source text as a list of words and signs, without comments or the contents of strings."""

import re
from dataclasses import dataclass

from py_judge.metrics.tree import UnreadableSource

_PIECE = re.compile(r"[\w$]+|->|::|\+\+|--|\S")


@dataclass(frozen=True, slots=True)
class Token:
    """A word, a sign, or in Java a pair of brackets with all that lies between them."""

    text: str
    line: int
    last_line: int
    inside: tuple["Token", ...] = ()

    @property
    def is_word(self) -> bool:
        return self.text.replace("$", "_").isidentifier()


def blanked(found: re.Match[str]) -> str:
    """A quote in place of a string and a space in place of a comment, over as many lines."""
    return ('"' if found[0][0] in "\"'" else " ") + "\n" * found[0].count("\n")


def lex(code: str) -> list[Token]:
    """For source whose strings and comments are blanked."""
    lines = enumerate(code.split("\n"), 1)
    return [Token(piece, number, number) for number, line in lines for piece in _PIECE.findall(line)]


class Cursor:
    """A place in a run of tokens."""

    def __init__(self, tokens: tuple[Token, ...]) -> None:
        self._tokens = tokens
        self._next = 0

    def peek(self, ahead: int = 0) -> str:
        """The text of a token not yet taken, or of a taken one if `ahead` is negative. Else empty."""
        at = self._next + ahead
        return self._tokens[at].text if 0 <= at < len(self._tokens) else ""

    @property
    def line(self) -> int:
        """Where the last token taken ends."""
        return self._tokens[self._next - 1].last_line if self._next else 1

    def take(self, expected: str | None = None) -> Token:
        if not self.peek():
            raise UnreadableSource(f"{expected or 'something'} is missing at the end", self.line)
        token = self._tokens[self._next]
        if expected and token.text != expected:
            raise UnreadableSource(f"expected {expected} but found {token.text}", token.line)
        self._next += 1
        return token

    def skip(self, text: str) -> bool:
        found = self.peek() == text
        self._next += found
        return found

    def take_until(self, *ends: str) -> tuple[Token, ...]:
        """The tokens before the first of `ends`, or all that are left."""
        start = self._next
        while self.peek() and self.peek() not in ends:
            self._next += 1
        return self._tokens[start : self._next]
