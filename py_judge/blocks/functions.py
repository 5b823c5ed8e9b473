"""Defining functions, calling them and returning from them."""

from typing import TYPE_CHECKING

from py_judge.forms.base import ATOM, DONE, BlockType, Code, Form, Shown
from py_judge.kinds import ANY, BOOL
from py_judge.messages import Message
from py_judge.program.model import Block, InvalidProgram
from py_judge.program.names import variable_id

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer

DEFINITIONS = ("procedures_defnoreturn", "procedures_defreturn")


class Define(Form):
    """Only ever at the top of the workspace, where the compiler and the writer look for it first."""

    def bodies(self, block: Block) -> tuple[str, ...]:
        return ("STACK",)

    def saved_state(self, block: Block) -> object:
        return block.params and {"params": [{"name": name, "id": variable_id(name)} for name in block.params]}

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        raise InvalidProgram(Message("read.does_not_fit", type=block.type), block.id)

    def show(self, writer: "Writer", block: Block) -> Shown:
        writer.statements(block.inputs.get("STACK", []))
        return (f"return {writer.socket(block, 'RETURN', ANY)}", 0) if "RETURN" in block.inputs else DONE


class Call(Form):
    def __init__(self, is_value: bool) -> None:
        self.is_value = is_value

    def sockets(self, block: Block) -> tuple[str, ...]:
        return tuple(f"ARG{n}" for n in range(len(block.params)))

    def saved_state(self, block: Block) -> object:
        return {"name": block.fields.get("NAME", ""), "params": block.params}

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        return compiler.call_function(block)

    def show(self, writer: "Writer", block: Block) -> Shown:
        call = writer.call_function(block)
        return writer.missing() if call is None else (call, ATOM)


class ReturnIf(Form):
    def sockets(self, block: Block) -> tuple[str, ...]:
        return ("CONDITION",)

    def saved_state(self, block: Block) -> object:
        return f'<mutation value="{int("VALUE" in block.inputs)}"></mutation>'

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        if compiler.function is None:
            return compiler.fail(block, "outside_function")
        compiler.line(f"if {compiler.socket(block, 'CONDITION', BOOL)[0]}:")
        compiler.branch(lambda: compiler.return_from(block, "VALUE"))
        return DONE

    def show(self, writer: "Writer", block: Block) -> Shown:
        if not writer.in_function:
            return writer.missing()
        condition = writer.socket(block, "CONDITION", BOOL)
        leave = f"return {writer.socket(block, 'VALUE', ANY)}" if "VALUE" in block.inputs else "return"
        if condition == "True":
            return leave, 0
        writer.line(f"if {condition}:")
        return f"    {leave}", 0


TYPES = [
    *(BlockType(name, "functions", Define()) for name in DEFINITIONS),
    BlockType("procedures_callnoreturn", "functions", Call(is_value=False)),
    BlockType("procedures_callreturn", "functions", Call(is_value=True)),
    BlockType("procedures_ifreturn", "functions", ReturnIf()),
]
