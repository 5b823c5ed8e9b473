"""Texts, and printing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from py_judge import limits
from py_judge.blocks import places
from py_judge.forms.base import ATOM, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation, Spelling
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, BOOL, INT, RAW, TEXT
from py_judge.messages import Message
from py_judge.program.model import Block, InvalidProgram
from py_judge.runtime import printing, texts

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer

_MOST_JOINED_INLINE = 8


def prints_alike(kind: int) -> bool:
    """Does plain Python print these kinds as blocks do?"""
    return not kind & (ANY | RAW) & ~(INT | TEXT)


def quick_text(compiler: "Compiler", block: Block, code: Code) -> str:
    source, kind = code
    if kind & ANY == TEXT:
        return source
    if kind & ANY == INT and not compiler.careful:
        return f"str({source})"
    return compiler.call(block, printing.as_text, source)


class Literal(Form):
    is_value = True

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        text = str(block.fields.get("TEXT", ""))
        if len(text) > limits.TEXT_LENGTH:
            raise InvalidProgram(Message("run.text_too_long", limit=limits.TEXT_LENGTH), block.id)
        return compiler.constant(text), TEXT

    def show(self, writer: "Writer", block: Block) -> Shown:
        return writer.quoted(str(block.fields.get("TEXT", ""))), ATOM


class Join(Form):
    is_value = True

    def saved_state(self, block: Block) -> object:
        return {"itemCount": block.slots}

    def _filled(self, block: Block) -> list[str]:
        return [name for n in range(block.slots) if (name := f"ADD{n}") in block.inputs]

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        parts = [
            quick_text(compiler, block, compiler.socket(block, name, ANY)) for name in self._filled(block)
        ]
        if len(parts) == 1:
            return parts[0], TEXT
        if compiler.careful or not 0 < len(parts) <= _MOST_JOINED_INLINE:
            return compiler.call(block, texts.join, *parts), TEXT
        too_long = compiler.helper(texts.long_text, "m", "p")
        return f"(p if len(p:={'+'.join(parts)})<{texts.FREE_LENGTH} else {too_long})", TEXT

    def show(self, writer: "Writer", block: Block) -> Shown:
        return writer.joined(block, self._filled(block))


def measures(kind: int) -> tuple[Operation, Operation]:
    """The "length of" and "is empty" blocks, for texts or for lists."""
    return (
        Operation({"VALUE": kind}, None, INT, Spelling("len(VALUE)", shared=True), quick="len({0})"),
        Operation({"VALUE": kind}, None, BOOL, Spelling("len(VALUE) == 0", shared=True), quick="(not {0})"),
    )


def _scan(change: Callable[[str], str], suffix: str, shared: bool = False) -> Operation:
    """`suffix` is how Python does `change` to the text before it."""
    # One letter can become three in another case.
    short = Shortcut(f"{{0}}{suffix}", f"(n:=len({{0}}))<{texts.FREE_LENGTH // 3}", f"n//{texts.SCANNED}")
    spelling = Spelling(f"TEXT{suffix}", shared=shared)
    return Operation({"TEXT": TEXT}, texts.scanning(change), TEXT, spelling, quick=short)


def _method(name: str) -> Operation:
    return _scan(getattr(str, name), f".{name}()")


def short_search(source: str, text: str, part: str, when: str = "", more: str = "") -> Shortcut:
    """For a search that is charged by the text's length `n` alone, and `more`."""
    is_short = f"(n:=len({text}))*len({part})<{texts.MATCHED}"
    return Shortcut(source, f"{is_short} and {when}" if when else is_short, f"n//{texts.SEARCHED}{more}")


def _find(name: str) -> Operation:
    return Operation(
        {"VALUE": TEXT, "FIND": TEXT},
        texts.searching(getattr(str, name), offset=1),
        INT,
        f"VALUE.{name}(FIND) + 1",
        quick=short_search(f"{{0}}.{name}({{1}})+1", "{0}", "{1}"),
    )


def _quick_print(_: "Compiler", value: Code) -> str | None:
    source, kind = value
    return {TEXT: f"m.write({source})", INT: f"m.write(str({source}))"}.get(kind & ANY)


_LENGTH, _IS_EMPTY = measures(TEXT)
_LETTERS = {place: places.getter(place, TEXT, "letter") for place in places.PLACES}
_CASES = {
    "UPPERCASE": _method("upper"),
    "LOWERCASE": _method("lower"),
    "TITLECASE": Operation({"TEXT": TEXT}, texts.scanning(texts.title_case), TEXT, helper="title_case(TEXT)"),
}
_TRIMS = {"BOTH": _method("strip"), "LEFT": _method("lstrip"), "RIGHT": _method("rstrip")}
_count = texts.searching(str.count)
_COUNT = Operation(
    {"SUB": TEXT, "TEXT": TEXT},
    lambda machine, part, text: _count(machine, text, part),
    INT,
    Spelling("TEXT.count(SUB)", reorders=True),
    helper="count_in(SUB, TEXT)",
    quick=short_search("{1}.count({0})", "{1}", "{0}"),
)
_REPLACE = Operation(
    {"FROM": TEXT, "TO": TEXT, "TEXT": TEXT},
    texts.replace,
    TEXT,
    Spelling("TEXT.replace(FROM, TO)", reorders=True),
    helper="replace_in(FROM, TO, TEXT)",
    quick=short_search(
        "{2}.replace({0},{1})",
        "{2}",
        "{0}",
        f"(n+1)*(len({{1}})+1)<{texts.FREE_LENGTH}",
        f"+n//{texts.SEARCHED}",
    ),
)
_REVERSE = _scan(lambda text: text[::-1], "[::-1]", shared=True)
_PRINT = Operation(
    {"TEXT": ANY},
    printing.print_value,
    None,
    Spelling("print(TEXT)", when=prints_alike),
    helper="show(TEXT)",
    quick=_quick_print,
)

TYPES = [
    BlockType("text", "text", Literal()),
    BlockType("text_join", "text", Join()),
    BlockType("text_length", "text", _LENGTH),
    BlockType("text_isEmpty", "text", _IS_EMPTY),
    BlockType("text_indexOf", "text", {"FIRST": _find("find"), "LAST": _find("rfind")}, "END"),
    BlockType("text_charAt", "text", _LETTERS, "WHERE"),
    BlockType("text_getSubstring", "text", places.parts("STRING", TEXT, "letters"), "WHERE1", "WHERE2"),
    BlockType("text_changeCase", "text", _CASES, "CASE"),
    BlockType("text_trim", "text", _TRIMS, "MODE"),
    BlockType("text_count", "text", _COUNT),
    BlockType("text_replace", "text", _REPLACE),
    BlockType("text_reverse", "text", _REVERSE),
    BlockType("text_print", "text", _PRINT),
]
