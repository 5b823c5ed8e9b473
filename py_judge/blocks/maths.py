"""Numbers and what can be done with them."""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from py_judge import kinds
from py_judge.forms.base import ATOM, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation, Spelling
from py_judge.kinds import (
    BOOL,
    FLOAT,
    GROWN,
    INT,
    LOOSE,
    NUMBER,
    RAW,
    SIZES,
    SOME_INT,
    SOME_NUMBER,
    SUMMED,
    WIDE,
)
from py_judge.messages import Message
from py_judge.program.model import Block, InvalidProgram
from py_judge.runtime import angles, arithmetic, powers
from py_judge.runtime.equality import order
from py_judge.runtime.machine import Machine
from py_judge.runtime.numerals import Number, read_number

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer

_TWO = {"A": NUMBER, "B": NUMBER}
_WORKED_OUT = NUMBER | WIDE | RAW
"""What a function of the runtime gives, having checked its size."""
_INFINITIES = {"Infinity": math.inf, "inf": math.inf, "-Infinity": -math.inf, "-inf": -math.inf}


def number_in(block: Block) -> Number:
    saved = block.fields.get("NUM", 0)
    if type(saved) is int and -kinds.SMALL < saved < kinds.SMALL:
        return saved
    number = _INFINITIES.get(str(saved)) or read_number(str(saved) or "0")
    if number is None:
        raise InvalidProgram(Message("read.bad_number", text=str(saved)[:60]), block.id)
    return number


def literal_number(block: Block, socket: str) -> Number | None:
    """The number in a socket, if it holds a plain number block."""
    inner = block.inputs.get(socket)
    return number_in(inner[0]) if inner and inner[0].type == "math_number" else None


class Literal(Form):
    is_value = True

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        number = number_in(block)
        if isinstance(number, float):
            return compiler.constant(number), FLOAT | WIDE * (abs(number) >= kinds.SMALL)
        if abs(number) >= kinds.QUICK:
            compiler.take_care()
        return str(number) if number >= 0 else f"({number})", INT | WIDE * (abs(number) >= kinds.SMALL)

    def show(self, writer: "Writer", block: Block) -> Shown:
        number = number_in(block)
        text = f"{writer.uses('math')}.inf" if abs(number) == math.inf else repr(abs(number))
        return (f"-{text}", 8) if number < 0 else (text, ATOM)


def sum_kinds(a: int, b: int) -> int:
    # Two totals can double on every turn, but a total and anything smaller only creep up.
    size = WIDE | SUMMED * bool(a & SIZES and b & SIZES) | LOOSE * bool(a & b & GROWN)
    return INT | size | (a | b) & (FLOAT | SIZES | RAW) | RAW * bool(a & b & FLOAT)


def _inexact(a: int, b: int) -> int:
    return (a | b) & (FLOAT | RAW) | RAW * bool((a | b) & FLOAT)


def _product_kinds(a: int, b: int) -> int:
    return INT | WIDE | LOOSE * bool((a | b) & SIZES) | _inexact(a, b)


def _sum(run: Callable[..., Number], spelling: Spelling, ints: str) -> Operation:
    return Operation(_TWO, run, sum_kinds, spelling, ints=ints, long=True, loose=("A", "B"))


class Power(Form):
    """A square or a cube is as good as a product, where any other power may be a decimal or huge."""

    is_value = True
    _any = Operation(
        _TWO, powers.power, _WORKED_OUT, "A ** B", ints="{0}**{1}", ints_if="-99<{0}<99 and 0<={1}<43"
    )
    _product = Operation(_TWO, powers.power, lambda a, _: _product_kinds(a, a), ints="{0}**{1}")

    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("A", "B")

    def operations(self) -> Iterator[Operation]:
        yield self._any

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        operation = self._product if literal_number(block, "B") in (2, 3) else self._any
        return operation.compile(compiler, block)

    def show(self, writer: "Writer", block: Block) -> Shown:
        return self._any.show(writer, block)


ADD = _sum(arithmetic.add, Spelling("A + B", shared=True), "{0}+{1}")
_ARITHMETIC: dict[str, Form] = {
    "ADD": ADD,
    "MINUS": _sum(arithmetic.subtract, Spelling("A - B"), "{0}-{1}"),
    "MULTIPLY": Operation(_TWO, arithmetic.multiply, _product_kinds, "A * B", ints="{0}*{1}", long=True),
    "DIVIDE": Operation(
        _TWO,
        arithmetic.divide,
        lambda a, _: _WORKED_OUT | a & SIZES,
        "A / B",
        ints="({0}/{1} if n else {0}//{1})",
        ints_if="(not(n:={0}%{1}) or -999999999<{0}<999999999)",
    ),
    "POWER": Power(),
}
_REMAINDER = Operation(
    {"DIVIDEND": NUMBER, "DIVISOR": NUMBER},
    arithmetic.remainder,
    lambda a, b: INT | b & SIZES | _inexact(a, b),
    "DIVIDEND % DIVISOR",
    ints="{0}%{1}",
    loose=("DIVIDEND",),
)


def _single(run: Callable[..., Number], helper: str) -> Operation:
    return Operation({"NUM": NUMBER}, run, SOME_NUMBER, helper=f"{helper}(NUM)")


_SINGLE = {
    "ROOT": Operation({"NUM": NUMBER}, powers.square_root, _WORKED_OUT, "math.sqrt(NUM)"),
    "ABS": Operation({"NUM": NUMBER}, None, lambda n: n, "abs(NUM)", quick="abs({0})"),
    "NEG": Operation({"NUM": NUMBER}, None, lambda n: n, "-NUM", quick="(-{0})"),
    "LN": Operation({"NUM": NUMBER}, powers.ln, SOME_NUMBER | RAW, "math.log(NUM)"),
    "LOG10": Operation({"NUM": NUMBER}, powers.log10, SOME_NUMBER | RAW, "math.log10(NUM)"),
    "EXP": Operation({"NUM": NUMBER}, powers.exp, SOME_NUMBER | RAW, "math.exp(NUM)"),
    "POW10": Operation(
        {"NUM": NUMBER},
        lambda m, n: powers.power(m, 10, n),
        _WORKED_OUT,
        "10 ** NUM",
        ints="10**{0}",
        ints_if="0<={0}<75",
    ),
}
_TRIGONOMETRY = {
    run.__name__.upper(): _single(run, run.__name__)
    for run in (angles.sin, angles.cos, angles.tan, angles.asin, angles.acos, angles.atan)
}


def _constant(value: float, python: str) -> Operation:
    return Operation({}, lambda _: value, FLOAT, python)


_CONSTANTS = {
    "PI": _constant(math.pi, "math.pi"),
    "E": _constant(math.e, "math.e"),
    "GOLDEN_RATIO": _constant((1 + math.sqrt(5)) / 2, "(1 + math.sqrt(5)) / 2"),
    "SQRT2": _constant(math.sqrt(2), "math.sqrt(2)"),
    "SQRT1_2": _constant(math.sqrt(1 / 2), "math.sqrt(1 / 2)"),
    "INFINITY": _constant(math.inf, "math.inf"),
}


def _property(
    test: Callable[[Machine, Any], bool], *python: str, helper: str = "", ints: str = ""
) -> Operation:
    helper = helper and f"{helper}(NUMBER_TO_CHECK)"
    return Operation({"NUMBER_TO_CHECK": NUMBER}, test, BOOL, *python, helper=helper, ints=ints)


def _leaves(left: int) -> Operation:
    return _property(
        lambda _, n: isinstance(n, int) and n % 2 == left,
        f"NUMBER_TO_CHECK % 2 == {left}",
        ints=f"{{0}}%2=={left}",
    )


_PROPERTIES = {
    "EVEN": _leaves(0),
    "ODD": _leaves(1),
    "PRIME": _property(arithmetic.is_prime, helper="is_prime"),
    "WHOLE": _property(lambda _, n: isinstance(n, int) or n.is_integer(), helper="is_whole"),
    "POSITIVE": _property(lambda _, n: n > 0, helper="is_positive", ints="{0}>0"),
    "NEGATIVE": _property(lambda _, n: n < 0, helper="is_negative", ints="{0}<0"),
    "DIVISIBLE_BY": Operation(
        {"NUMBER_TO_CHECK": NUMBER, "DIVISOR": NUMBER},
        arithmetic.is_divisible,
        BOOL,
        helper="is_divisible(NUMBER_TO_CHECK, DIVISOR)",
        ints="not {0}%{1}",
        ints_if="{1}",
        state='<mutation divisor_input="true"></mutation>',
    ),
}


def _rounding(run: Callable[..., Number], *python: str, helper: str = "") -> Operation:
    return Operation(
        {"NUM": NUMBER}, run, lambda n: INT | WIDE | n & SIZES, *python, helper=helper, ints="{0}"
    )


def _is_midpoint(division: Block) -> bool:
    """Half way between two variables is no bigger than both, so its size needs no check."""
    match division.inputs.get("A"):
        case [
            Block(
                type="math_arithmetic",
                fields={"OP": "ADD"},
                inputs={"A": [Block(type="variables_get")], "B": [Block(type="variables_get")]},
            )
        ]:
            return literal_number(division, "B") == 2
    return False


class RoundDown(Form):
    """Around a division it is Python's `//`, and around a square root `isqrt`."""

    is_value = True
    _number = _rounding(arithmetic.round_down, "math.floor(NUM)")
    _division = Operation(
        _TWO,
        arithmetic.divide_down,
        lambda a, b: INT | WIDE | a & SIZES | _inexact(a, b) & RAW,
        "A // B",
        ints="{0}//{1}",
    )
    _midpoint = Operation(
        _TWO,
        arithmetic.divide_down,
        lambda a, b: SOME_INT | _inexact(a, b) & RAW,
        ints="{0}//{1}",
        loose=("A",),
    )
    _root = Operation(
        {"NUM": NUMBER},
        lambda machine, number: arithmetic.round_down(machine, powers.square_root(machine, number)),
        INT | WIDE,
        ints="isqrt({0})",
        ints_if=f"0<={{0}}<{powers.PLAIN_ROOTS}",
    )

    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("NUM",)

    def operations(self) -> Iterator[Operation]:
        yield self._number

    def _parts(self, block: Block) -> tuple[Operation, Block]:
        match block.inputs.get("NUM"):
            case [Block(type="math_arithmetic", fields={"OP": "DIVIDE"}) as division]:
                return self._division, division
        return self._number, block

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        operation, inner = self._parts(block)
        match block.inputs.get("NUM"):
            case [Block(type="math_single", fields={"OP": "ROOT"}) as root] if not compiler.careful:
                compiler.cost += 1
                operation, inner = self._root, root
            case _ if operation is self._division and _is_midpoint(inner):
                operation = self._midpoint
        return operation.compile(compiler, inner)

    def show(self, writer: "Writer", block: Block) -> Shown:
        return writer.operation(*self._parts(block))


_ROUNDING = {
    "ROUND": _rounding(arithmetic.round_nearest, helper="nearest(NUM)"),
    "ROUNDUP": _rounding(arithmetic.round_up, "math.ceil(NUM)"),
    "ROUNDDOWN": RoundDown(),
}


def _constrain(_: Machine, number: Number, low: Number, high: Number) -> Number:
    raised = low if order(number, low) < 0 else number
    return high if order(raised, high) > 0 else raised


_CONSTRAIN = Operation(
    {"VALUE": NUMBER, "LOW": NUMBER, "HIGH": NUMBER},
    _constrain,
    lambda a, b, c: a | b | c,
    "min(max(VALUE, LOW), HIGH)",
)
_RANDOM_WHOLE = Operation(
    {"FROM": NUMBER, "TO": NUMBER},
    arithmetic.random_whole,
    lambda a, b: INT | (a | b) & SIZES,
    helper="random_whole(FROM, TO)",
)
_RANDOM_FRACTION = Operation({}, lambda m: m.random.random() or 0, NUMBER, helper="random_fraction()")
_DIRECTION = Operation({"X": NUMBER, "Y": NUMBER}, angles.atan2, NUMBER, helper="direction(X, Y)")

TYPES = [
    BlockType("math_number", "math", Literal()),
    BlockType("math_arithmetic", "math", _ARITHMETIC, "OP"),
    BlockType("math_modulo", "math", _REMAINDER),
    BlockType("math_single", "math", _SINGLE, "OP"),
    BlockType("math_trig", "math", _TRIGONOMETRY, "OP"),
    BlockType("math_atan2", "math", _DIRECTION),
    BlockType("math_constant", "math", _CONSTANTS, "CONSTANT"),
    BlockType("math_number_property", "math", _PROPERTIES, "PROPERTY"),
    BlockType("math_round", "math", _ROUNDING, "OP"),
    BlockType("math_constrain", "math", _CONSTRAIN),
    BlockType("math_random_int", "math", _RANDOM_WHOLE),
    BlockType("math_random_float", "math", _RANDOM_FRACTION),
]
