"""Getting numbers out of input and texts."""

import re
from collections.abc import Callable

from py_judge import limits
from py_judge.running import Value
from py_judge.runtime.arithmetic import sized, too_big
from py_judge.runtime.machine import Machine, Mistake, Unexpected
from py_judge.runtime.numerals import Number, is_ambiguous, read_number
from py_judge.runtime.printing import brief
from py_judge.runtime.texts import long_text

_EXPONENT_STEPS = 500
FREE_DIGITS = 15


def charge_reading(machine: Machine, text: str) -> None:
    """Reading takes time by the square of the digits, and an exponent can stand for thousands of them."""
    if "e" in text or "E" in text:
        machine.spend(_EXPONENT_STEPS)
    if len(text) > FREE_DIGITS:
        machine.spend(min(len(text), limits.DIGITS) ** 2 >> 11)


def to_number(machine: Machine, text: str) -> Number:
    charge_reading(machine, text)
    number = read_number(text)
    if number is not None:
        return sized(machine, number)
    if len(text) > limits.DIGITS and text.isdecimal():
        raise too_big()
    if is_ambiguous(text):
        raise Mistake("ambiguous_number", text=text.strip())
    raise Mistake("not_a_number", text=brief(text))


def ask_text(machine: Machine, _question: Value = None) -> str:
    return long_text(machine, machine.read_line())


def ask_number(machine: Machine, _question: Value = None) -> Number:
    return to_number(machine, machine.read_line())


def ask_numbers(machine: Machine) -> list[Number]:
    """One line, split at spaces, at semicolons and at commas that cannot be decimal commas."""
    line = machine.read_line().strip().removeprefix("[").removesuffix("]")
    machine.spend(len(line))
    words = re.sub(r"[;、،；]|[,，](?!\d)", " ", line).split()
    if len(words) == 1 and words[0].count(",") == 1 and "." not in words[0]:
        raise Mistake("ambiguous_list", text=brief(words[0]))
    if len(words) == 1:
        words = words[0].replace("，", ",").split(",")
    return [to_number(machine, word) for word in words]


def expecting_whole(read: Callable[..., Number | list[Number]]) -> Callable[..., Number | list[Number]]:
    """For code that was compiled on the guess that no decimal would be read."""

    def read_whole(machine: Machine, *values: Value) -> Number | list[Number]:
        found = read(machine, *values)
        if type(found) is not int and (not isinstance(found, list) or float in map(type, found)):
            raise Unexpected
        return found

    return read_whole
