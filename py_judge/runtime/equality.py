"""Which values are equal, and which comes first."""

from typing import Any

from py_judge import limits
from py_judge.running import Setup, Value
from py_judge.runtime.machine import Limit, Machine, Mistake
from py_judge.runtime.numerals import EXACT_BELOW, Number, significant
from py_judge.runtime.printing import describe
from py_judge.runtime.texts import FREE_LENGTH

_NUMBERS = (int, float)
ITEM_STEPS = 4


def equal(a: Value, b: Value) -> bool:
    """The = block's answer, for use outside a run. Lists too big to compare are unequal."""
    try:
        return same(Machine(Setup()), a, b)
    except Limit:
        return False


def same(machine: Machine, a: Any, b: Any, depth: int = 0) -> bool:
    kind = type(a)
    if kind is not type(b) or kind is float:
        return kind in _NUMBERS and type(b) in _NUMBERS and order_numbers(a, b) == 0
    if kind is not list:
        charge_comparing(machine, a, b)
        return bool(a == b)
    if len(a) != len(b):
        return False
    if depth >= limits.LIST_NESTING:
        raise Limit("lists_too_deep", limit=limits.LIST_NESTING)
    machine.spend(ITEM_STEPS * len(a))
    return all(same(machine, x, y, depth + 1) for x, y in zip(a, b, strict=True))


def charge_comparing(machine: Machine, a: Value, b: Value) -> None:
    if type(a) is str and len(a) >= FREE_LENGTH and type(b) is str:
        machine.spend(min(len(a), len(b)) // FREE_LENGTH * 4)


def order(a: Any, b: Any) -> int:
    """Negative if `a` comes first, 0 if neither does, else positive."""
    if type(a) in _NUMBERS and type(b) in _NUMBERS:
        return order_numbers(a, b)
    if type(a) is type(b) is str:
        return int(a > b) - (a < b)
    raise Mistake("cannot_order", first=describe(a), second=describe(b))


def order_numbers(a: Number, b: Number) -> int:
    if a == b:
        return 0
    # Rounding is slow, and can only matter when the two are very close.
    inexact = type(a) is float or type(b) is float
    if inexact and -1e308 < a < 1e308 and -1e308 < b < 1e308 and abs(a - b) * EXACT_BELOW < abs(a) * 20:
        a, b = significant(float(a)), significant(float(b))
    return (a > b) - (a < b)
