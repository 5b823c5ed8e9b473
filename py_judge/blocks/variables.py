"""Reading and changing variables."""

from typing import TYPE_CHECKING

from py_judge.blocks.maths import ADD
from py_judge.blocks.texts import quick_text
from py_judge.forms.base import ATOM, BlockType, Code, Form, Shown
from py_judge.kinds import ANY, INT, NUMBER, SOME_INT, TEXT
from py_judge.program.model import Block
from py_judge.runtime import texts

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer


class Get(Form):
    is_value = True

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        return compiler.variable(block)

    def show(self, writer: "Writer", block: Block) -> Shown:
        return writer.variable(block), ATOM


class Set(Form):
    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("VALUE",)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        source, kind = compiler.socket(block, "VALUE", ANY)
        # Most numbers that are set go on to grow. Saying so now saves compiling a second time,
        # which a program with functions needs in any case.
        if kind & INT and compiler.function is None:
            kind |= SOME_INT
        return f"{compiler.assign(block, kind)}={source}", 0

    def show(self, writer: "Writer", block: Block) -> Shown:
        return f"{writer.assigned(block)} = {writer.socket(block, 'VALUE', ANY)}", 0


class Change(Form):
    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("DELTA",)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        before = compiler.guard(block, compiler.variable(block, start=("0", SOME_INT)), NUMBER)
        calls = compiler.calls
        more = compiler.socket(block, "DELTA", NUMBER, loose=True)
        source, kind = compiler.checked(ADD.apply(compiler, block, [before, more], compiler.calls == calls))
        return f"{compiler.assign(block, kind)}={source}", 0

    def show(self, writer: "Writer", block: Block) -> Shown:
        return f"{writer.assigned(block)} += {writer.socket(block, 'DELTA', NUMBER, shared=True)}", 0


class Append(Form):
    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("TEXT",)

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        before = quick_text(compiler, block, compiler.variable(block, start=("''", TEXT)))
        more = quick_text(compiler, block, compiler.socket(block, "TEXT", ANY))
        name = compiler.assign(block, TEXT)
        compiler.line(f"{name}={before}+{more}")
        return f"if len({name})>={texts.FREE_LENGTH}:{compiler.call(block, texts.long_text, name)}", 0

    def show(self, writer: "Writer", block: Block) -> Shown:
        name, more = writer.assigned(block), writer.as_text(block, "TEXT")
        if writer.variable_kinds(block) & ANY == TEXT:
            return f"{name} += {more}", 0
        return f"{name} = {writer.uses('appended')}({name}, {more})", 0


TYPES = [
    BlockType("variables_get", "variables", Get()),
    BlockType("variables_set", "variables", Set()),
    BlockType("variables_get_dynamic", "variables", Get()),
    BlockType("variables_set_dynamic", "variables", Set()),
    BlockType("math_change", "variables", Change()),
    BlockType("text_append", "text", Append()),
]
