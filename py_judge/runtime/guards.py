"""The checks that compiled code calls when it is about to go wrong."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

from py_judge import kinds, limits
from py_judge.running import Value
from py_judge.runtime.machine import Limit, Mistake, Unexpected
from py_judge.runtime.numerals import read_number
from py_judge.runtime.printing import describe

_NEEDS = {kinds.NUMBER: "number", kinds.TEXT: "text", kinds.LIST: "list", kinds.BOOL: "condition"}


def wrong_kind(value: Value, needed: int) -> Mistake:
    key = f"needs_{_NEEDS.get(needed, 'number_or_text')}"
    if needed == kinds.NUMBER and isinstance(value, str) and read_number(value) is not None:
        key = "needs_number_from_text"
    return Mistake(key, got=describe(value))


def need(value: Value, needed: int, block: str) -> Value:
    if kinds.OF_TYPE[type(value)] & needed:
        return value
    raise wrong_kind(value, needed).at(block)


def blame(block: str, action: Callable[..., Any], *arguments: object) -> Any:
    """Call `action`, and put any mistake down to this block."""
    try:
        return action(*arguments)
    except Mistake as mistake:
        mistake.block = block
        raise


def blame_each(block: str, values: Iterable[Value]) -> Iterator[Value]:
    try:
        yield from values
    except Mistake as mistake:
        mistake.block = block
        raise


def fail(key: str, block: str, name: str = "") -> NoReturn:
    raise Mistake(key, name=name).at(block)


def out_of_steps(block: str) -> NoReturn:
    raise Limit("too_many_turns").at(block)


def out_of_calls(block: str) -> NoReturn:
    raise Limit("too_many_calls").at(block)


def too_deep(block: str) -> NoReturn:
    raise Limit("calls_too_deep", limit=limits.CALL_DEPTH).at(block)


def unexpected() -> NoReturn:
    raise Unexpected
