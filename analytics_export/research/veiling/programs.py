"""A program written out again from its blocks alone, so that nothing unforeseen comes along.

That leaves behind fingerprints, comments, disabled blocks, positions and the ids that were saved.
"""

import re
from functools import cache

from analytics_export.research.process.trees import tree_of
from analytics_export.research.veiling.words import Words
from py_judge.blocks import BLOCKS
from py_judge.languages import BLOCKS as BLOCK_LANGUAGE
from py_judge.languages import Source, source_of
from py_judge.program.model import Block, Field, Program
from py_judge.program.writing import write_program

PART_OF_BLOCK = re.compile(r"[A-Z_]{1,20}\d{0,4}")
_LINE = re.compile(r"L\d{1,5}")
_NAMES = ("VAR", "NAME")
_VALUES = ("TEXT", "NUM", "TIMES")


class Programs:
    """Of one student on one task. A block keeps its new id from one state to the next."""

    def __init__(self, words: Words) -> None:
        self._words = words
        # One state differs from the last by a block or two, so nearly every word has been seen.
        self._name, self._text = cache(words.name), cache(words.text)
        self._ids: dict[str, str] = {}

    def block_id(self, saved: str) -> str:
        return saved if _LINE.fullmatch(saved) else self._ids.setdefault(saved, f"b{len(self._ids) + 1}")

    def veiled(self, text: str) -> tuple[str, str | None]:
        """The language, and the new text if the program can be read."""
        if source := source_of(text):
            if source.language == "python":
                return "python", Source("python", self._words.source(source.source)).as_text()
            return "other", Source("other", self._words.text(source.source)).as_text()
        if (tree := tree_of(text)) is None:
            return BLOCK_LANGUAGE, None
        return BLOCK_LANGUAGE, write_program(self.veiled_tree(tree))

    def veiled_tree(self, tree: Program) -> Program:
        return Program(list(map(self._stack, tree.stacks)))

    def _stack(self, stack: list[Block]) -> list[Block]:
        return [
            Block(
                block.type,
                self.block_id(block.id),
                self._fields(block),
                {
                    name: self._stack(inner)
                    for name, inner in block.inputs.items()
                    if PART_OF_BLOCK.fullmatch(name)
                },
                block.slots,
                tuple(map(self._name, block.params)),
                block.shadow,
            )
            for block in stack
        ]

    def _fields(self, block: Block) -> dict[str, Field]:
        fields: dict[str, Field] = {}
        for name, value in block.fields.items():
            # `tree_of` has seen that each dropdown holds one of its choices.
            if name in BLOCKS[block.type].dropdowns:
                fields[name] = value
            elif name in _NAMES:
                fields[name] = self._name(str(value))
            elif name in _VALUES:
                fields[name] = self._text(value) if isinstance(value, str) else self._words.number(value)
        return fields
