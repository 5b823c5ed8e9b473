"""Powers, roots and logarithms.

The C library's last digit differs between a browser and a server, so `decimal` does the inexact work.
"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from py_judge import limits
from py_judge.runtime.arithmetic import as_fraction, charge, divide, sized, too_big
from py_judge.runtime.machine import Limit, Machine, Mistake
from py_judge.runtime.numerals import Number, settle
from py_judge.runtime.printing import brief

if TYPE_CHECKING:
    from decimal import Decimal

_STEPS = 500
PLAIN_ROOTS = 10**12
"""Below this, no root is so near a whole number as to be rounded to it."""


def precisely(machine: Machine, work: Callable[..., "Decimal"], *numbers: Number) -> Number:
    """Do `work` on the numbers as 30-digit decimals."""
    import decimal

    machine.spend(_STEPS)
    charge(machine, *(number if isinstance(number, int) else 0 for number in numbers))
    if math.inf in map(abs, numbers):
        raise Mistake("no_answer_with_infinity")
    with decimal.localcontext(decimal.Context(prec=30, traps=[])) as context:
        result = float(work(*(context.create_decimal(repr(number)) for number in numbers)))
    if math.isinf(result):
        raise Limit("decimal_too_big")
    return settle(result)


def power(machine: Machine, base: Number, exponent: Number) -> Number:
    if type(base) is int and type(exponent) is int and 0 <= exponent < 300 // (base.bit_length() or 1):
        return int(base**exponent)
    if base == 0 and exponent < 0:
        raise Mistake("divide_by_zero", number="1")
    if isinstance(exponent, int) and (fraction := as_fraction(base)):
        common = math.gcd(*fraction)
        top, bottom = (part // common for part in (fraction if exponent >= 0 else fraction[::-1]))
        digits = math.log10(max(abs(top), abs(bottom)))
        if not digits or abs(exponent) <= (limits.DIGITS + 1) / digits:
            top, bottom = top ** abs(exponent), bottom ** abs(exponent)
            charge(machine, top, bottom)
            return sized(machine, top if bottom == 1 else divide(machine, top, bottom))
        if bottom == 1:
            raise too_big()
    if base < 0 and not isinstance(exponent, int):
        raise Mistake("no_such_power", base=brief(base), exponent=brief(exponent))
    return precisely(machine, pow, base, exponent)


def square_root(machine: Machine, number: Number) -> Number:
    if type(number) is int and 0 <= number < PLAIN_ROOTS:
        return int(near) if (near := math.sqrt(number)).is_integer() else near
    if number < 0:
        raise Mistake("root_of_negative", number=brief(number))
    if isinstance(number, int):
        charge(machine, number)
        if (root := math.isqrt(number)) ** 2 == number:
            return root
        if number > 1e300:
            return precisely(machine, lambda x: x.sqrt(), number)
    # Square roots are correctly rounded everywhere.
    return settle(math.sqrt(number))


def _logarithm(work: Callable[["Decimal"], "Decimal"]) -> Callable[[Machine, Number], Number]:
    def logarithm(machine: Machine, number: Number) -> Number:
        if number <= 0:
            raise Mistake("logarithm_of", number=brief(number))
        return precisely(machine, work, number)

    return logarithm


ln = _logarithm(lambda x: x.ln())
log10 = _logarithm(lambda x: x.log10())


def exp(machine: Machine, number: Number) -> Number:
    return precisely(machine, lambda x: x.exp(), number)
