"""Loops, and the blocks that leave them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from py_judge.blocks.maths import literal_number
from py_judge.compiler.counters import Counter
from py_judge.forms.base import DONE, Alias, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, BOOL, FLOAT, INT, LIST, NUMBER, SOME_NUMBER
from py_judge.program.model import Block
from py_judge.runtime import counting, guards

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer

_MAKE_A_LIST = ("lists_split", "lists_create_with", "lists_getSublist", "lists_sort", "lists_reverse")


class Loop(Form):
    required: tuple[str, ...]

    def sockets(self, block: Block) -> tuple[str, ...]:
        return self.required

    def bodies(self, block: Block) -> tuple[str, ...]:
        return ("DO",)


class Repeat(Loop):
    required = ("TIMES",)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        count, _ = compiler.socket(block, "TIMES", NUMBER)
        compiler.for_loop(block, "_", lambda: compiler.call(block, counting.times, count), over=range)
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        function = writer.uses("range" if writer.is_whole(block, "TIMES") else "times")
        writer.suite(f"for _ in {function}({writer.socket(block, 'TIMES', NUMBER)})", block, "DO")
        return DONE


class While(Loop):
    required = ("BOOL",)

    def __init__(self, until: bool) -> None:
        self._keyword = "while not" if until else "while"

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        compiler.while_loop(block, lambda: f"{self._keyword} {compiler.lazy_socket(block, 'BOOL', BOOL)[0]}:")
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        condition = writer.socket(block, "BOOL", BOOL, 0 if self._keyword == "while" else 6)
        writer.suite(f"{self._keyword} {condition}", block, "DO")
        return DONE


def _quick_turns(_: "Compiler", *values: Code) -> Shortcut | None:
    if any(kind & ANY != INT for _, kind in values):
        return None
    return Shortcut(
        "(range({0},{1}+1,n) if {0}<={1} else range({0},{1}-1,-n))",
        "-499999999<{0}<499999999>{1}>-499999999 and 0<(n:=abs({2}))<499999999",
    )


_TURNS = Operation(dict.fromkeys(("FROM", "TO", "BY"), NUMBER), counting.count, 0, quick=_quick_turns)


class Count(Loop):
    required = ("FROM", "TO")

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        calls = compiler.calls
        start, end = (compiler.socket(block, name, NUMBER) for name in self.required)
        step = compiler.socket(block, "BY", NUMBER) if "BY" in block.inputs else ("1", INT)
        whole = not (start[1] | step[1]) & FLOAT
        counter = compiler.assign(block, INT if whole else SOME_NUMBER, surely=False)
        if step[0] == "1" and start[0].isdigit() and end[1] & ANY == INT and not compiler.careful:
            _count_by_ones(compiler, block, counter, int(start[0]), end[0])
        else:
            turns, _ = _TURNS.apply(compiler, block, [start, end, step], steady=compiler.calls == calls)
            if whole:
                compiler.for_loop(block, counter, lambda: turns, over=range)
            else:
                compiler.for_loop(block, counter, lambda: compiler.lazily(block, turns))
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        start, end = literal_number(block, "FROM"), literal_number(block, "TO")
        step = literal_number(block, "BY") if "BY" in block.inputs else 1
        if isinstance(start, int) and isinstance(end, int) and isinstance(step, int) and step:
            way = 1 if start <= end else -1
            numbers = [start, end + way] + [abs(step) * way] * (abs(step) * way != 1)
            turns = f"{writer.uses('range')}({', '.join(map(str, numbers))})"
        else:
            names = self.required + ("BY",) * (step != 1)
            turns = f"{writer.uses('count')}({', '.join(writer.socket(block, n, NUMBER) for n in names)})"
        writer.suite(f"for {writer.assigned(block)} in {turns}", block, "DO")
        return DONE


def _count_by_ones(compiler: "Compiler", block: Block, holder: str, start: int, end: str) -> None:
    """Short inner loops start often, so the usual one does without a call."""
    counter = Counter(block, min(start, 1), compiler.outline.functions.values())

    def turns() -> str:
        if end.isdigit() and start <= int(end) < 999999999:
            return f"range({start},{int(end) + 1})"
        last = compiler.spare()
        otherwise = compiler.call(block, counting.count, str(start), last)
        if counter.relied_on:
            otherwise += f" if {last}>={counter.least} else {compiler.helper(guards.unexpected)}"
        return f"(range({start},{last}+1) if {start}<=({last}:={end})<999999999 else {otherwise})"

    outer, compiler.counters = compiler.counters, compiler.counters | {holder: counter}
    compiler.for_loop(block, holder, turns, over=range)
    compiler.counters = outer


class ForEach(Loop):
    required = ("LIST",)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        items, _ = compiler.socket(block, "LIST", LIST)
        item = compiler.assign(block, compiler.item_kinds(), surely=False)
        is_new = any(inner.type in _MAKE_A_LIST for inner in block.inputs.get("LIST", ()))
        compiler.for_loop(block, item, lambda: items, over=range if is_new else list)
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        items = writer.socket(block, "LIST", LIST, shared=True)
        writer.suite(f"for {writer.assigned(block)} in {items}", block, "DO")
        return DONE


class Leave(Form):
    def __init__(self, keyword: str) -> None:
        self._keyword = keyword

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        if not compiler.loops:
            return compiler.fail(block, "outside_loop")
        compiler.exits += self._keyword == "break"
        compiler.leaves += 1
        return self._keyword, 0

    def show(self, writer: "Writer", block: Block) -> Shown:
        return (self._keyword, 0) if writer.in_loop else writer.missing()


def _with_count_in_a_socket(block: Block) -> Block:
    count = Block("math_number", block.id, {"NUM": block.fields.get("TIMES", 10)})
    return replace(block, inputs={**block.inputs, "TIMES": [count]})


TYPES = [
    BlockType("controls_repeat_ext", "loops", Repeat()),
    BlockType("controls_repeat", "loops", Alias(Repeat(), _with_count_in_a_socket)),
    BlockType("controls_whileUntil", "loops", {"WHILE": While(False), "UNTIL": While(True)}, "MODE"),
    BlockType("controls_for", "loops", Count()),
    BlockType("controls_forEach", "loops", ForEach()),
    BlockType(
        "controls_flow_statements", "loops", {"BREAK": Leave("break"), "CONTINUE": Leave("continue")}, "FLOW"
    ),
]
