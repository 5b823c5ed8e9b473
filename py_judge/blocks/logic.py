"""Conditions, comparisons and choices."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from py_judge import limits
from py_judge.forms.base import DONE, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation, Spelling
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, BOOL, FLOAT, INT, LIST, NULL, NUMBER, TEXT
from py_judge.messages import Message
from py_judge.program.model import Block, InvalidProgram
from py_judge.running import Value
from py_judge.runtime.equality import ITEM_STEPS, charge_comparing, order, order_numbers, same
from py_judge.runtime.machine import Machine
from py_judge.runtime.texts import FREE_LENGTH

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer


class If(Form):
    def sockets(self, block: Block) -> tuple[str, ...]:
        return tuple(f"IF{n}" for n in range(block.slots))

    def bodies(self, block: Block) -> tuple[str, ...]:
        return (*(f"DO{n}" for n in range(block.slots)), *["ELSE"] * ("ELSE" in block.inputs))

    def saved_state(self, block: Block) -> object:
        state = {"elseIfCount": block.slots - 1, "hasElse": "ELSE" in block.inputs}
        return {key: value for key, value in state.items() if value and block.type == "controls_if"}

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        compiler.branches += block.slots
        if not block.slots or compiler.branches > limits.NESTED_BRANCHES:
            raise InvalidProgram(Message("read.too_many_branches", limit=limits.NESTED_BRANCHES), block.id)
        for n in range(block.slots):
            keyword, socket = ("elif", compiler.lazy_socket) if n else ("if", compiler.socket)
            compiler.line(f"{keyword} {socket(block, f'IF{n}', BOOL)[0]}:")
            compiler.body(block, f"DO{n}")
        if "ELSE" in block.inputs:
            compiler.line("else:")
            compiler.body(block, "ELSE")
        compiler.branches -= block.slots
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        for n in range(block.slots):
            writer.suite(f"{'elif' if n else 'if'} {writer.socket(block, f'IF{n}', BOOL)}", block, f"DO{n}")
        if "ELSE" in block.inputs:
            writer.suite("else", block, "ELSE")
        return DONE


def _python_agrees(a: int, b: int) -> bool:
    """To Python, True equals 1."""
    return not ((a & BOOL and b & NUMBER) or (a & NUMBER and b & BOOL))


def _directly(compiler: "Compiler", symbol: str, a: Code, b: Code) -> str | Shortcut | None:
    """Python's own comparison, but for two long texts, which are charged for."""
    lengths = compiler.lengths(a[0], b[0]).values()
    if not a[1] & b[1] & TEXT or any(length < FREE_LENGTH for length in lengths):
        return f"({a[0]}{symbol}{b[0]})"
    return Shortcut(f"{{0}}{symbol}{{1}}", f"len({{0}})<{FREE_LENGTH}") if a[1] & ANY == TEXT else None


def _decimals(symbol: str, a: Code, b: Code) -> Shortcut | None:
    """Rounding to 15 digits can only matter to numbers that are very close."""
    if (a[1] | b[1]) & ANY not in (FLOAT, NUMBER):
        return None
    apart = "(not {1} or not .999999999<{0}/{1}<1.000000001 or {0}=={1})"
    return Shortcut(f"{{0}}{symbol}{{1}}", apart)


def _equality(symbol: str, wanted: bool, helper: str) -> Operation:
    def run(machine: Machine, a: Value, b: Value) -> bool:
        return same(machine, a, b) is wanted

    def quick(compiler: "Compiler", a: Code, b: Code) -> str | Shortcut | None:
        if (a[1] | b[1]) & ANY == LIST and compiler.item_kinds() & ANY == INT:
            return Shortcut(
                f"{{0}}{symbol}{{1}}", steps=f"{ITEM_STEPS}*n if (n:=len({{0}}))==len({{1}}) else 0"
            )
        simple = _python_agrees(a[1], b[1]) and not (a[1] & b[1] & LIST or (a[1] & NUMBER and b[1] & NUMBER))
        return _directly(compiler, symbol, a, b) if simple else _decimals(symbol, a, b)

    return Operation(
        {"A": ANY, "B": ANY},
        run,
        BOOL,
        Spelling(f"A {symbol} B", when=lambda a, b: _python_agrees(a, b) and not a & b & LIST),
        helper=f"{helper}(A, B)",
        quick=quick,
        ints=f"{{0}}{symbol}{{1}}",
        loose=("A", "B"),
    )


def _ordering(symbol: str, holds: Callable[[int, int], bool]) -> Operation:
    def run(machine: Machine, a: Any, b: Any) -> bool:
        if type(a) is not str and type(b) is not str:
            return holds(order_numbers(a, b), 0)
        charge_comparing(machine, a, b)
        return holds(order(a, b), 0)

    def quick(compiler: "Compiler", a: Code, b: Code) -> str | Shortcut | None:
        return _directly(compiler, symbol, a, b) if (a[1] | b[1]) & ANY == TEXT else _decimals(symbol, a, b)

    return Operation(
        {"A": NUMBER | TEXT, "B": NUMBER | TEXT},
        run,
        BOOL,
        f"A {symbol} B",
        quick=quick,
        ints=f"{{0}}{symbol}{{1}}",
        loose=("A", "B"),
    )


def _connective(word: str) -> Operation:
    return Operation(
        {"A": BOOL, "B": BOOL}, None, BOOL, f"A {word} B", quick=f"({{0}} {word} {{1}})", lazy=("B",)
    )


def _constant(word: str, kind: int) -> Operation:
    return Operation({}, None, kind, word, quick=word)


_COMPARISONS = {
    "EQ": _equality("==", True, "same"),
    "NEQ": _equality("!=", False, "different"),
    "LT": _ordering("<", operator.lt),
    "LTE": _ordering("<=", operator.le),
    "GT": _ordering(">", operator.gt),
    "GTE": _ordering(">=", operator.ge),
}
_CHOICE = Operation(
    {"IF": BOOL, "THEN": ANY, "ELSE": ANY},
    None,
    lambda _, a, b: a | b,
    "THEN if IF else ELSE",
    quick="({1} if {0} else {2})",
    lazy=("THEN", "ELSE"),
)
_TRUTHS = {"TRUE": _constant("True", BOOL), "FALSE": _constant("False", BOOL)}

TYPES = [
    BlockType("controls_if", "logic", If()),
    BlockType("controls_ifelse", "logic", If()),
    BlockType("logic_compare", "logic", _COMPARISONS, "OP"),
    BlockType("logic_operation", "logic", {"AND": _connective("and"), "OR": _connective("or")}, "OP"),
    BlockType("logic_negate", "logic", Operation({"BOOL": BOOL}, None, BOOL, "not BOOL", quick="(not {0})")),
    BlockType("logic_boolean", "logic", _TRUTHS, "BOOL"),
    BlockType("logic_null", "logic", _constant("None", NULL)),
    BlockType("logic_ternary", "logic", _CHOICE),
]
