"""What a program shown as Python imports, so that it behaves like its blocks.

Most helpers are made from the blocks' own definitions: `from py_judge.helpers import ask_number`.
"""

import ast
import sys
from collections.abc import Callable, Iterable
from functools import cache
from io import StringIO
from typing import Any, NoReturn, TypeVar

from py_judge import kinds
from py_judge.blocks import BLOCKS
from py_judge.forms.operation import Operation
from py_judge.running import Setup, Value
from py_judge.runtime import counting, printing
from py_judge.runtime.guards import wrong_kind
from py_judge.runtime.machine import Machine, Mistake
from py_judge.runtime.numerals import Number, settle
from py_judge.worlds import WORLDS
from py_judge.worlds.base import World

T = TypeVar("T")


class _Console(Machine):
    def read_line(self) -> str:
        try:
            return input()
        except EOFError:
            raise Mistake("no_input") from None

    def world_named(self, name: str) -> World:
        """A world starts when it is first used, from all the input that is left."""
        if self.world is None:
            self.world = WORLDS[name](sys.stdin.read())
            sys.stdin = StringIO(self.world.input)
        return super().world_named(name)

    def write(self, text: str) -> None:
        print(text)


class _Unset:
    """A variable with no value yet: "change by" counts it as 0, and "append" as empty text."""

    def __add__(self, other: T) -> T:
        return other


UNSET: Any = _Unset()
_machine: Machine = _Console(Setup(max_steps=sys.maxsize))


def run_on(machine: Machine) -> None:
    """Lets a judged run give the helpers its input, output, world and limits."""
    global _machine
    _machine = machine


def _checked(value: Any, needed: int) -> Any:
    if value is UNSET:
        raise NameError("a variable was used before it had a value")
    if not kinds.OF_TYPE.get(type(value), 0) & needed:
        raise wrong_kind(value, needed)
    return settle(value) if isinstance(value, float) else value


def must_be_number(value: Value) -> Any:
    return _checked(value, kinds.NUMBER)


def must_be_text(value: Value) -> Any:
    return _checked(value, kinds.TEXT)


def must_be_list(value: Value) -> Any:
    return _checked(value, kinds.LIST)


def must_be_condition(value: Value) -> Any:
    return _checked(value, kinds.BOOL)


def missing() -> NoReturn:
    """Stands for an empty socket, or a block that cannot work where it is."""
    raise Mistake("empty_socket")


def count(start: Number, end: Number, step: Number = 1) -> Iterable[Number]:
    """From `start` to `end`, both included, upwards or downwards."""
    return counting.count(_machine, *map(must_be_number, (start, end, step)))


def times(turns: Number) -> range:
    return counting.times(_machine, must_be_number(turns))


def shown(value: Value) -> str:
    """A value as the print block would print it: 3 for 3.0, and true for True."""
    return printing.as_text(_machine, _checked(value, kinds.ANY))


def joined(*values: Value) -> str:
    return "".join(map(shown, values))


def appended(value: Value, more: Value) -> str:
    return joined("" if value is UNSET else value, more)


@cache
def _operations() -> dict[str, dict[tuple[int, frozenset[object]], Operation]]:
    """By helper, then by the number of its values and its named options."""
    found: dict[str, dict[tuple[int, frozenset[object]], Operation]] = {}
    for block_type in BLOCKS.values():
        for operation in (
            one for form in block_type.forms.values() for one in form.operations() if one.helper
        ):
            call = ast.parse(operation.helper, mode="eval").body
            assert isinstance(call, ast.Call)
            options = frozenset((option.arg, ast.literal_eval(option.value)) for option in call.keywords)
            found.setdefault(ast.unparse(call.func), {})[len(call.args), options] = operation
    return found


@cache
def by_name() -> dict[str, Any]:
    """All that a program may import."""
    written = (must_be_number, must_be_text, must_be_list, must_be_condition, missing)
    named = {helper.__name__: helper for helper in (*written, count, times, shown, joined, appended)}
    return {**named, **{name: __getattr__(name) for name in _operations()}, "UNSET": UNSET}


@cache
def of_world(world: str) -> dict[str, Any]:
    forms = (form for block in BLOCKS.values() if block.category == world for form in block.forms.values())
    names = (operation.helper.partition("(")[0] for form in forms for operation in form.operations())
    return {name: by_name()[name] for name in names}


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in _operations():
        raise AttributeError(f"there is no helper called {name}")
    forms = _operations()[name]

    def helper(*values: Value, **options: object) -> Any:
        operation = forms.get((len(values), frozenset(options.items())))
        if operation is None or operation.run is None:
            raise TypeError(f"write this as {' or '.join(form.helper for form in forms.values())}")
        return operation.run(_machine, *map(_checked, values, operation.needs.values()))

    return helper
