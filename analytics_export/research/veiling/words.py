"""Replacing the words that a child typed. Only numbers and the task's own words get through."""

import builtins
import hmac
import keyword
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, replace

from analytics_export.research.process.trees import tree_of
from py_judge import helpers
from py_judge.encoding import encode
from py_judge.languages import source_of
from py_judge.program.assembly import whole_characters
from py_judge.task import Task
from py_judge.worlds import WORLDS

_PART = rf"[^\s{re.escape(string.punctuation.replace('_', ''))}]+"
# An email address, a date or a card's code is one word, or its digits would pass for numbers.
_WORD = re.compile(rf"{_PART}(?:[-.@:/']{_PART})*")
_NUMBER = re.compile(r"\d+([.:]\d+)?([eE]-?\d+)?")
STAND_IN = re.compile(r"w[0-9a-f]{8}")
_ESCAPE = re.compile(r"(\\[nt])")
_PYTHON = re.compile(
    rf"""(?P<comment>#.*)|(?:\b[rbfRBF]{{1,2}})?(?P<quote>'{{3}}|"{{3}}|'|")(?P<text>(?:\\[\s\S]|[^\\])*?)"""
    rf"(?:(?P=quote)|\\?\Z)|{_PART}"
)
_PYTHON_WORDS = frozenset(
    [*keyword.kwlist, *(name for space in (builtins, helpers, str, list, dict) for name in dir(space))]
) | {"_", "self", "math", "random", "py_judge", "helpers", *WORLDS}
# What the editor itself puts in new blocks.
_EDITOR_WORDS = ("item", "i", "j", "k", "x", "y", "list", "text", "abc", "do", "something")


def vocabulary(task: Task) -> frozenset[str]:
    """The words of the task's tests, examples, solutions, starter and advice, in lower case."""

    def words() -> frozenset[str]:
        # A known mistake may be a child's own program, with their name in it.
        own = replace(task, wrong=tuple(replace(wrong, program="") for wrong in task.wrong))
        return frozenset([*_EDITOR_WORDS, *_words_in(encode(own))])

    return task.derived("vocabulary", words)


def words_of(text: str) -> set[str]:
    return {word.casefold() for word in _WORD.findall(text)}


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _words_in(inner)
    elif isinstance(value, str) and (source := source_of(value)):
        yield from words_of(source.source) | words_of(source.source.replace(".", " "))
    elif isinstance(value, str) and value.startswith(("{", "<")) and (tree := tree_of(value)):
        for block in tree.blocks():
            yield from _words_in([*block.fields.values(), *block.params])
    elif isinstance(value, str):
        yield from words_of(value)


@dataclass(frozen=True, slots=True)
class Words:
    """One student's key gives each word one stand-in, in all their programs, inputs and outputs."""

    key: bytes
    known: frozenset[str]
    school_id: str | None = None
    """It looks like any other number, but is not let through."""
    keep_text: bool = False

    def text(self, text: str) -> str:
        return _WORD.sub(lambda found: self._word(found[0]), text)

    def name(self, name: str) -> str:
        """For blocks, which ignore the letter case of names."""
        return _WORD.sub(lambda found: self._word(found[0], found[0].lower()), name)

    def number(self, number: float) -> float:
        written = str(number).removesuffix(".0")
        return int(self._stand_in(written)[1:], 16) if self._is_private_number(written) else number

    def source(self, source: str) -> str:
        """Python's own words stay, outside strings and comments. Half-typed code needs no parsing."""

        def replaced(found: re.Match[str]) -> str:
            if found["comment"]:
                return self.text(found[0])
            if found["quote"]:
                parts = _ESCAPE.split(found["text"])
                parts[::2] = map(self.text, parts[::2])
                start, end = found.span("text")
                return source[found.start() : start] + "".join(parts) + source[end : found.end()]
            return found[0] if found[0] in _PYTHON_WORDS else self._word(found[0])

        return _PYTHON.sub(replaced, source)

    def _word(self, word: str, spelling: str | None = None) -> str:
        is_number = _NUMBER.fullmatch(word) and not self._is_private_number(word)
        if self.keep_text or is_number or word.casefold() in self.known:
            return whole_characters(word)
        return self._stand_in(spelling or word)

    def _is_private_number(self, written: str) -> bool:
        # Replacing a number such as 12 would give the id away, since the researcher can tell what it was.
        digits = (self.school_id or "").lstrip("0")
        return len(digits) > 3 and written.lstrip("0") == digits and written not in self.known

    def _stand_in(self, word: str) -> str:
        return "w" + hmac.digest(self.key, word.encode(errors="replace"), "sha256")[:4].hex()
