"""Input, and numbers from text."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from py_judge.forms.base import Alias, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation, Spelling
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, FLOAT, INT, LIST, TEXT, WIDE
from py_judge.program.model import Block
from py_judge.runtime import asking

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer


class Reading(Form):
    """A block that reads numbers. When the input has no decimals, it is compiled to expect none."""

    is_value = True

    def __init__(self, make: Callable[[int, Callable[..., Any]], Operation], run: Callable[..., Any]) -> None:
        self._any = make(INT | WIDE | FLOAT, run)
        self._whole = make(INT | WIDE, asking.expecting_whole(run))

    def sockets(self, block: Block) -> tuple[str, ...]:
        return self._any.sockets(block)

    def operations(self) -> Iterator[Operation]:
        yield self._any

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        compiler.guessed = compiler.whole_input
        return (self._whole if compiler.whole_input else self._any).compile(compiler, block)

    def show(self, writer: "Writer", block: Block) -> Shown:
        return self._any.show(writer, block)


class Ask(Form):
    """The question is worked out like any value, but it may be left empty and is never output."""

    is_value = True

    def __init__(self, answer: str, plain: Form, with_question: Form) -> None:
        self._answer = answer
        self._plain = plain
        self._with_question = with_question

    def saved_state(self, block: Block) -> object:
        return f'<mutation type="{self._answer}"></mutation>'

    def operations(self) -> Iterator[Operation]:
        yield from self._plain.operations()
        yield from self._with_question.operations()

    def _form(self, block: Block) -> Form:
        match block.inputs.get("TEXT"):
            case None | [Block(type="text", fields={"TEXT": ""})]:
                return self._plain
        return self._with_question

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        return self._form(block).compile(compiler, block)

    def show(self, writer: "Writer", block: Block) -> Shown:
        return self._form(block).show(writer, block)


def _also(*templates: str) -> list[Spelling]:
    return [Spelling(template, shown=False) for template in templates]


def _ask_number(needs: dict[str, int]) -> Form:
    question = "".join(needs)
    typed = _also(f"int(input({question}))", f"float(input({question}))")
    return Reading(
        lambda kind, run: Operation(needs, run, kind, *typed, helper=f"ask_number({question})"),
        asking.ask_number,
    )


def _to_number(kind: int, run: Callable[..., Any]) -> Operation:
    quick = Shortcut("int({0})", f"len({{0}})<={asking.FREE_DIGITS} and {{0}}.isdecimal()")
    typed = _also("int(TEXT)", "float(TEXT)")
    return Operation({"TEXT": TEXT}, run, kind, *typed, helper="to_number(TEXT)", quick=quick)


def _ask_numbers(kind: int, run: Callable[..., Any]) -> Operation:
    typed = [
        *_also(*(f"list(map({read}, input().split()))" for read in ("int", "float"))),
        *_also(*(f"[{read}(WORD) for WORD in input().split()]" for read in ("int", "float"))),
    ]
    return Operation({}, run, LIST, *typed, helper="ask_numbers()", stores=lambda: kind)


def _with_question_in_a_socket(block: Block) -> Block:
    return replace(block, inputs={"TEXT": [Block("text", block.id, {"TEXT": block.fields.get("TEXT", "")})]})


_ASK = {
    "TEXT": Ask(
        "TEXT",
        Operation({}, asking.ask_text, TEXT, "input()", helper="ask_text()"),
        Operation({"TEXT": ANY}, asking.ask_text, TEXT, *_also("input(TEXT)"), helper="ask_text(TEXT)"),
    ),
    "NUMBER": Ask("NUMBER", _ask_number({}), _ask_number({"TEXT": ANY})),
}
_ASK_IN_A_FIELD = {answer: Alias(ask, _with_question_in_a_socket) for answer, ask in _ASK.items()}

TYPES = [
    BlockType("text_prompt_ext", "input", _ASK, "TYPE"),
    BlockType("text_prompt", "input", _ASK_IN_A_FIELD, "TYPE"),
    BlockType("ask_numbers", "input", Reading(_ask_numbers, asking.ask_numbers)),
    BlockType("text_to_number", "input", Reading(_to_number, asking.to_number)),
]
