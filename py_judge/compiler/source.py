"""The lowest layer of the compiler: lines of source, and the names that they use.

No student's text is ever part of the source. Variables are numbered, and texts and block ids are
constants in the namespace.
"""

from collections.abc import Callable
from math import isqrt
from typing import Any, NamedTuple

from py_judge import kinds
from py_judge.forms.base import Code
from py_judge.program.model import Block
from py_judge.runtime import guards
from py_judge.runtime.arithmetic import FREE_BITS
from py_judge.runtime.machine import UNSET

_PYTHON_TYPES = {kinds.NUMBER: "int", kinds.TEXT: "str", kinds.LIST: "list", kinds.BOOL: "bool"}
_BUILTINS = (abs, bool, int, isqrt, len, list, map, max, min, range, sorted, str, sum, type)
_NAMESPACE = {
    "__builtins__": {builtin.__name__: builtin for builtin in _BUILTINS},
    "U": UNSET,
    "HIGH": kinds.QUICK,
    "LOW": -kinds.QUICK,
    "HUGE": 2 ** (FREE_BITS - 1),
}


class Variant(NamedTuple):
    """Which of a program's compiled versions is wanted."""

    careful: bool = False
    whole_input: bool = False
    watched: bool = False
    prepared: tuple[str, ...] | None = None
    """The variables that are set before the run."""
    called: str | None = None
    """The function that is called after it."""


class Source:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.careful = variant.careful
        self.whole_input = variant.whole_input
        self.guessed = False
        """Whether any code relies on the input being whole."""
        self.namespace: dict[str, Any] = dict(_NAMESPACE)
        self.lines: list[str] = []
        self.indent = ""
        self._constants: dict[int, str] = {}
        self._spares = 0

    def line(self, text: str) -> None:
        self.lines.append(self.indent + text)

    def constant(self, value: object) -> str:
        name = self._constants.get(id(value))
        if name is None:
            name = self._constants[id(value)] = f"k{len(self._constants)}"
            self.namespace[name] = value
        return name

    def lengths(self, *sources: str) -> dict[str, int]:
        """Of those that are fixed texts."""
        return {one: len(text) for one in sources if type(text := self.namespace.get(one)) is str}

    def spare(self) -> str:
        self._spares += 1
        return f"t{self._spares}"

    def helper(self, function: Callable[..., Any], *arguments: str) -> str:
        return f"{self.constant(function)}({','.join(arguments)})"

    def call(self, block: Block, function: Callable[..., Any], *arguments: str) -> str:
        """Call a function of the runtime, which takes the machine first."""
        if self.careful:
            return self.helper(
                guards.blame, self.constant(block.id), self.constant(function), "m", *arguments
            )
        return self.helper(function, "m", *arguments)

    def lazily(self, block: Block, values: str) -> str:
        """For values that are worked out, and can go wrong, while a loop is going through them."""
        return self.helper(guards.blame_each, self.constant(block.id), values) if self.careful else values

    def fail(self, block: Block, key: str, name: str = "") -> Code:
        return self.helper(guards.fail, *map(self.constant, (key, block.id, name))), 0

    def guard(self, block: Block, code: Code, needed: int) -> Code:
        """Check the kind of a value as it runs, unless it is known to be right."""
        source, kind = code
        wrong = kind & kinds.ANY & ~needed
        if not wrong:
            return code
        kind &= ~wrong
        if self.careful or needed not in _PYTHON_TYPES:
            return self.helper(guards.need, source, str(needed), self.constant(block.id)), kind
        value = self.spare()
        slowly = self.helper(guards.need, value, str(needed), self.constant(block.id))
        return f"({value} if type({value}:={source}) is {_PYTHON_TYPES[needed]} else {slowly})", kind

    def checked(self, code: Code) -> Code:
        """Check the size of a number that may have outgrown quick code."""
        source, kind = code
        if not kind & kinds.LOOSE:
            return code
        kind &= ~kinds.SIZES | kinds.WIDE
        if self.careful:
            return source, kind
        value = self.spare()
        # Python compares ints of one 30-bit digit much faster than longer ones.
        fits = f"({value}:={source})<999999999 and {value}>-999999999 or LOW<{value}<HIGH"
        return f"({value} if {fits} else {self.helper(guards.unexpected)})", kind
