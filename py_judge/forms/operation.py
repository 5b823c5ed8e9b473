"""The usual kind of block: it takes the values in its sockets and does one thing with them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, Any, NamedTuple

from py_judge.forms.base import Code, Form, Shown
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, INT
from py_judge.program.model import Block

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer


class Spelling(NamedTuple):
    """A way to write an operation in Python, both to show it and to read it back.

    In the template, a socket's name stands for its value, and `index(AT)` for a position counted from 0.
    """

    template: str
    when: Callable[..., object] | None = None
    """Given the kinds in the sockets, is it true that plain Python does what the block does?"""
    shared: bool = False
    """Texts are spelled the same way as lists or numbers, so the kinds must tell them apart."""
    whole: bool = False
    """Its numbers must be ints in plain Python."""
    reorders: bool = False
    """Python works out the values in another order than the block."""
    shown: bool = True
    """False for what authors may write but we never do."""


class Operation(Form):
    """A block defined by a function.

    needs:    the kinds that each socket takes, in the order in which they are worked out.
    run:      takes the machine and the values. None if `quick` can never go wrong.
    gives:    the kinds of its result, or a function of its sockets' kinds. None for a statement.
    python:   spellings, the most natural first.
    helper:   the spelling that always works, as a call of a function of `py_judge.helpers`.
    quick:    source that does what `run` does, or raises anything at all; `{0}` is the first value.
              It may be a `Shortcut`, or a function of the compiler and the values' code that gives
              either, or None to use `run`.
    ints:     the same, for when every value is an int, and `ints_if` also holds.
    long:     whether `ints` is also right, and free, for longer ints while its result is not huge.
    loose:    sockets that can take a number whose size has not been checked.
    lazy:     sockets that `quick` may not work out.
    changes:  whether it changes a list that it is given.
    of_items: for a result taken from a list: its kinds, as a function of the kinds that lists hold.
    stores:   the kinds that it puts in a list, as a function of the kinds in its sockets.
    """

    def __init__(
        self,
        needs: Mapping[str, int],
        run: Callable[..., Any] | None,
        gives: int | Callable[..., int] | None,
        *python: str | Spelling,
        helper: str = "",
        quick: str | Shortcut | Callable[..., str | Shortcut | None] | None = None,
        ints: str = "",
        ints_if: str = "",
        long: bool = False,
        loose: tuple[str, ...] = (),
        lazy: tuple[str, ...] = (),
        changes: bool = False,
        of_items: Callable[[int], int] | None = None,
        stores: Callable[..., int] | None = None,
        state: object = None,
    ) -> None:
        self.needs = needs
        self.run = run
        self.helper = helper
        self.spellings = [Spelling(one) if isinstance(one, str) else one for one in (*python, helper) if one]
        self.is_value = gives is not None
        self._gives = gives or 0
        self._quick = quick
        self._ints = Shortcut(ints, ints_if, ints=True) if ints else None
        self._long = Shortcut("n", f"0<(n:={ints})<HUGE") if long else None
        self._loose = loose
        self._lazy = lazy
        self._changes = changes
        self._of_items = of_items
        self._stores = stores
        self._state = state

    def sockets(self, block: Block) -> tuple[str, ...]:
        return tuple(self.needs)

    def saved_state(self, block: Block) -> object:
        return self._state

    def operations(self) -> Iterator["Operation"]:
        yield self

    def show(self, writer: "Writer", block: Block) -> Shown:
        return writer.operation(self, block)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        calls = compiler.calls
        values = [
            compiler.lazy_socket(block, name, kind)
            if name in self._lazy
            else compiler.socket(block, name, kind, name in self._loose)
            for name, kind in self.needs.items()
        ]
        compiler.list_changes += self._changes
        return self.apply(compiler, block, values, steady=compiler.calls == calls)

    def apply(self, compiler: "Compiler", block: Block, values: list[Code], steady: bool) -> Code:
        """`steady` says that working out the values changes no variable."""
        if not steady:
            # From here on, a bare name is one that may be read late, or twice.
            values = [(f"({one})" if one.isidentifier() else one, kind) for one, kind in values]
        sources, kinds = zip(*values, strict=True) if values else ((), ())
        gives = self._gives if isinstance(self._gives, int) else self._gives(*kinds)
        if self._of_items:
            gives |= self._of_items(compiler.item_kinds())
        if self._stores:
            compiler.store_items(self._stores(*kinds))
        way = self._quick if self.run is None or not compiler.careful else None
        if callable(way):
            way = way(compiler, *values)
        elif isinstance(way, str):
            way = way.format(*sources)
        way = way or self._for_ints(compiler, sources, kinds)
        if isinstance(way, str):
            return way, gives
        assert self.run is not None
        # Where a block runs just once, compiling a short cut would take longer than the call.
        if way is None or not compiler.repeats:
            return compiler.call(block, self.run, *sources), gives
        names = [one if one.isalnum() else compiler.spare() for one in sources]
        return way.written(compiler, values, names, compiler.call(block, self.run, *names)), gives

    def _for_ints(
        self, compiler: "Compiler", sources: Sequence[str], kinds: Sequence[int]
    ) -> str | Shortcut | None:
        if not self._ints or not reduce(and_, kinds) & INT:
            return None
        all_ints = reduce(or_, kinds) & ANY == INT
        if compiler.careful:
            return self._long if all_ints and not compiler.variant.watched else None
        return f"({self._ints.source.format(*sources)})" if all_ints and not self._ints.when else self._ints
