"""Names that say nothing about what they stand for."""

import re
from collections.abc import Iterator

from py_judge.analysis.shapes import DEFINITIONS, LOOPS, READS, name_of
from py_judge.messages import Message
from py_judge.program.model import Block, Program

_MEANINGLESS = re.compile(
    # What the editor calls a new function in each of our languages, then what people type in a hurry.
    r"(do[ _]something|hacer[ _]algo|做些什麼|القيام بشيء ما|unnamed"
    r"|(my[ _]?)?(var|variable|func|function|thing|stuff)|foo|blah|abc|xyz"
    r"|(asdf|qwer|zxcv|hjkl)\w*|(?P<letter>[a-z])(?P=letter){2,}|[\W_]*)[ _]?\d*",
    re.IGNORECASE,
)


def meaningless(program: Program) -> Iterator[tuple[Block, Message]]:
    for name, block in _named(program).items():
        # In Python, `_` says that a loop has no use for its variable.
        if _MEANINGLESS.fullmatch(name) and not (name == "_" and block.type in LOOPS):
            yield block, _rename(name, block)


def too_short(program: Program) -> Iterator[tuple[Block, Message]]:
    for name, block in _named(program).items():
        # One Chinese character is a whole word, and has no capital form. A counter may be called i.
        if len(name) == 1 and name.lower() != name.upper() and block.type != "controls_for":
            yield block, _rename(name, block)


def _named(program: Program) -> dict[str, Block]:
    """Each name, with the first block that gives it a meaning."""
    first: dict[str, Block] = {}
    for block in program.blocks():
        if block.type in DEFINITIONS or ("VAR" in block.fields and block.type not in READS):
            for name in (name_of(block), *block.params):
                first.setdefault(name, block)
    return first


def _rename(name: str, block: Block) -> Message:
    is_function = block.type in DEFINITIONS and name == name_of(block)
    return Message("style.function_name" if is_function else "style.variable_name", name=name)
