"""Tells whether a student's block is one of the starter's. Ids prove nothing: a file can claim any."""

from collections.abc import Hashable, Iterator, Mapping

from py_judge.program.model import Block, Field, Program
from py_judge.runtime.numerals import read_number

_NAMING_FIELDS = ("VAR", "NAME")
Name = tuple[str, str]


class Faces:
    """What a block looks like on its own, without the blocks inside it."""

    def __init__(self, starter: Program, renamed: Mapping[Name, str]) -> None:
        self._renamed = renamed
        # Blockly fills in any field that a starter leaves out, so only those that it gives can be compared.
        self._fields: dict[str, set[str]] = {}
        for block in starter.blocks():
            self._fields[block.type] = self._fields.get(block.type, set(block.fields)) & set(block.fields)

    def given(self, block: Block) -> Hashable:
        """Of a starter's block."""
        return self._face(block, self._renamed)

    def used(self, block: Block) -> Hashable:
        """Of a student's block."""
        return self._face(block, {})

    def _face(self, block: Block, renamed: Mapping[Name, str]) -> Hashable:
        names = tuple(renamed.get(name, name[1]) for name in _names(block))
        compared = self._fields.get(block.type, set()).difference(_NAMING_FIELDS)
        fields = frozenset((name, _settled(name, block.fields.get(name, ""))) for name in compared)
        return block.type, block.slots, names, fields


def readings(starter: Program, program: Program) -> Iterator[Faces]:
    """The starter as it was given, and then as it is after any renaming, which the editor allows.

    Ids only suggest the renaming. If it is one to one it changes nothing that the starter does.
    """
    yield Faces(starter, {})
    now = {(block.id, block.type): block for block in program.blocks()}
    renamed = {name: name[1] for block in starter.blocks() for name in _names(block)}
    for block in starter.blocks():
        if same := now.get((block.id, block.type)):
            pairs = zip(_names(block), _names(same), strict=False)
            renamed |= {old: new[1] for old, new in pairs if old[1] != new[1]}
    changed = any(old[1] != new for old, new in renamed.items())
    if changed and len({(old[0], new) for old, new in renamed.items()}) == len(renamed):
        yield Faces(starter, renamed)


def _names(block: Block) -> list[Name]:
    names = [(field, str(block.fields[field]).lower()) for field in _NAMING_FIELDS if field in block.fields]
    return names + [("VAR", name.lower()) for name in block.params]


def _settled(name: str, value: Field) -> Field | None:
    """XML spells a number as text."""
    return read_number(str(value)) if name == "NUM" else str(value)
