"""School arithmetic: whole numbers are exact, and so are short decimals."""

import math
import operator
from bisect import bisect
from collections.abc import Callable

from py_judge import kinds, limits
from py_judge.runtime.machine import Limit, Machine, Mistake, Unexpected
from py_judge.runtime.numerals import Number, quotient, settle, significant
from py_judge.runtime.printing import brief

_TOO_BIG: int = 10**limits.DIGITS
_DECIMAL_STEPS = 20
FREE_BITS = 2048
"""A product or a quotient of two numbers with no more bits between them costs no extra steps."""
Fraction = tuple[int, int]
_SIZES = [float(f"1e{power}") for power in range(-8, 16)]
_SCALES = [0, *(float(10**power) for power in range(22, -1, -1)), 0]
"""For a number between two sizes, what puts 15 of its digits before the point. A float holds each exactly."""
_NO_FRACTION = 1.5 * 2**52
"""Adding this and taking it away rounds a float, and is much quicker than `round`."""


def sized(machine: Machine, number: Number) -> Number:
    """Every block that can make a bigger whole number passes it through here."""
    if not -kinds.QUICK < number < kinds.QUICK and isinstance(number, int):
        if not machine.careful:
            raise Unexpected
        if abs(number) >= _TOO_BIG:
            raise too_big()
    return number


def too_big() -> Limit:
    return Limit("number_too_big", limit=limits.DIGITS)


def charge(machine: Machine, a: int, b: int = 0) -> None:
    """Long multiplication and division take time by the square of their digits."""
    bits = a.bit_length() + b.bit_length()
    if bits > FREE_BITS:
        machine.spend((bits >> 9) ** 2)


def as_fraction(number: Number) -> Fraction | None:
    """The decimal that was meant, if it has 15 digits or fewer."""
    if isinstance(number, int):
        return number, 1
    if scale := _SCALES[bisect(_SIZES, abs(number))]:
        digits = number * scale + _NO_FRACTION - _NO_FRACTION
        return (int(digits), int(scale)) if digits / scale == number else None
    mantissa, _, exponent = repr(number).partition("e")
    whole, _, fraction = mantissa.partition(".")
    if math.isinf(number) or len((whole + fraction).strip("-0")) > 15:
        return None
    shift = int(exponent or 0) - len(fraction)
    return int(whole + fraction) * 10 ** max(shift, 0), 10 ** max(-shift, 0)


def _operation(
    python: Callable[[Number, Number], float],
    unit: float,
    exactly: Callable[[int, int, int, int], Fraction],
    ints: Callable[[Machine, int, int], Number] | None = None,
) -> Callable[[Machine, Number, Number], Number]:
    """`python` on two counts of ten-thousandths gives a count of 1/`unit`. `exactly` works on p/q and r/s."""

    def worked_out(machine: Machine, a: Number, b: Number) -> Number:
        if type(a) is int and type(b) is int and ints:
            return ints(machine, a, b)
        machine.spend(_DECIMAL_STEPS)
        if -1e7 < a < 1e7 and -1e7 < b < 1e7:
            # Everyday decimals are whole numbers of ten-thousandths, on which floats are exact too.
            p = a * 1e4 + _NO_FRACTION - _NO_FRACTION
            r = b * 1e4 + _NO_FRACTION - _NO_FRACTION
            if p / 1e4 == a and r / 1e4 == b and -9e15 < (count := python(p, r)) < 9e15:
                result: float = count / unit
                return int(result) if result.is_integer() else result
        try:
            if (x := as_fraction(a)) and (y := as_fraction(b)):
                top, bottom = exactly(*x, *y)
                if -kinds.QUICK < top < kinds.QUICK and -kinds.QUICK < bottom < kinds.QUICK:
                    return quotient(top, bottom)
                charge(machine, x[0] * y[1], y[0] * x[1])
                return sized(machine, quotient(top, bottom))
            result = python(a, b)
        except OverflowError:
            raise Limit("decimal_too_big") from None
        if math.isfinite(result):
            return settle(result)
        if math.isnan(result):
            raise Mistake("no_answer_with_infinity")
        if math.inf not in (abs(a), abs(b)):
            raise Limit("decimal_too_big")
        return result

    return worked_out


def _whole_product(machine: Machine, a: int, b: int) -> Number:
    charge(machine, a, b)
    return sized(machine, a * b)


add = _operation(
    operator.add, 1e4, lambda p, q, r, s: (p * s + r * q, q * s), lambda m, a, b: sized(m, a + b)
)
subtract = _operation(
    operator.sub, 1e4, lambda p, q, r, s: (p * s - r * q, q * s), lambda m, a, b: sized(m, a - b)
)
multiply = _operation(operator.mul, 1e8, lambda p, q, r, s: (p * r, q * s), _whole_product)
_decimal_quotient = _operation(operator.truediv, 1.0, lambda p, q, r, s: (p * s, q * r))
_decimal_remainder = _operation(operator.mod, 1e4, lambda p, q, r, s: (p * s % (r * q), q * s))


def divide(machine: Machine, a: Number, b: Number) -> Number:
    if not b:
        raise Mistake("divide_by_zero", number=brief(a))
    if isinstance(a, int) and isinstance(b, int) and a.bit_length() < 1000:
        return quotient(a, b)
    return _decimal_quotient(machine, a, b)


def divide_down(machine: Machine, a: Number, b: Number) -> Number:
    """Round down of a division, which for whole numbers loses no digits on the way."""
    if b and isinstance(a, int) and isinstance(b, int):
        charge(machine, a, b)
        return a // b
    return round_down(machine, divide(machine, a, b))


def remainder(machine: Machine, a: Number, b: Number) -> Number:
    if not b:
        raise Mistake("divide_by_zero", number=brief(a))
    if isinstance(a, int) and isinstance(b, int):
        charge(machine, a, b)
        return a % b
    return _decimal_remainder(machine, a, b)


def _rounding(way: Callable[[float], int]) -> Callable[[Machine, Number], Number]:
    def rounded(machine: Machine, number: Number) -> Number:
        if isinstance(number, int):
            return number
        # Only just beside a whole number or a half can the 15th digit change anything.
        if -1e9 < number < 1e9 and (0.0001 < (past := number % 0.5) < 0.4999 or not past):
            return way(number)
        if math.isinf(number):
            raise Mistake("no_answer_with_infinity")
        short = significant(number)
        if abs(short) >= 1e15 and (fraction := as_fraction(short)):
            return sized(machine, fraction[0] // fraction[1])
        return way(short)

    return rounded


round_down = _rounding(math.floor)
round_up = _rounding(math.ceil)
round_nearest = _rounding(lambda number: math.trunc(number + math.copysign(0.5, number)))


def whole(number: Number, mistake: str) -> int:
    if isinstance(number, int):
        return number
    raise Mistake(mistake, number=brief(number))


def is_divisible(machine: Machine, a: Number, b: Number) -> bool:
    return b != 0 and abs(a) != math.inf and remainder(machine, a, b) == 0


def is_prime(machine: Machine, number: Number) -> bool:
    """Miller and Rabin's test, which with these bases is never wrong below 3.3e24."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    if not isinstance(number, int) or number < 2:
        return False
    machine.spend(10 + number.bit_length())
    if any(number % base == 0 for base in bases):
        return number in bases
    if number > 33 * 10**23:
        raise Limit("too_big_to_test", number=brief(number))
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    for base in bases[: 4 if number < 3_215_031_751 else None]:
        machine.spend(number.bit_length())
        power = pow(base, odd, number)
        if power != 1 and all(pow(power, 1 << times, number) != number - 1 for times in range(twos)):
            return False
    return True


def random_whole(machine: Machine, a: Number, b: Number) -> int:
    low, high = sorted((whole(a, "random_needs_whole"), whole(b, "random_needs_whole")))
    return low + machine.random_below(high - low + 1)
