"""Typed Python as the checks see it, wherever it is run."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from py_judge.languages import NotBlocks, Reading
from py_judge.messages import Message
from py_judge.metrics.tree import Part
from py_judge.program.model import Block, Program, walk
from py_judge.python.additions import as_written
from py_judge.running import Runner
from py_judge.typed.wire import message_from


class PythonReading(Reading, ABC):
    def __init__(self, source: str) -> None:
        """Raises InvalidProgram."""
        self.source = source
        super().__init__(self.compile())

    @abstractmethod
    def compile(self, knock_out: tuple[int, int | None] | None = None) -> Runner:
        """Raises InvalidProgram."""

    @abstractmethod
    def study(self, topic: str) -> Any:
        """What `studying.study` gives."""

    @cached_property
    def _blocks(self) -> tuple[Program, tuple[int, Message] | None]:
        found = self.study("blocks")
        outside = (found["line"], message_from(found["reason"])) if "line" in found else None
        return Program([_stack(stack) for stack in found["stacks"]]), outside

    @property
    def outside_subset(self) -> tuple[int, Message] | None:
        """The first line that blocks cannot say, and why."""
        return self._blocks[1]

    def blocks(self) -> Program:
        if self.outside_subset:
            line, reason = self.outside_subset
            raise NotBlocks(Message("typed.needs_blocks", line=line, reason=reason), f"L{line}")
        return self._blocks[0]

    def sketch(self) -> Program:
        return self._sketch

    @cached_property
    def _sketch(self) -> Program:
        return self._blocks[0] if self.outside_subset else as_written(self._blocks[0])

    def concealed(self) -> list[Block]:
        self.refuse_prying()
        return list(walk(_stack(self.study("concealed"))))

    def refuse_prying(self) -> None:
        if found := self.study("prying"):
            line, name = found
            raise NotBlocks(Message("typed.prying", name=name), f"L{line}")

    def outline(self) -> Part:
        return _part(self.study("outline"))

    def world(self) -> str | None:
        world: str | None = self.study("world")
        return world


def _stack(blocks: list[dict[str, Any]]) -> list[Block]:
    stack = [Block(**block) for block in blocks]
    for block, data in zip(stack, blocks, strict=True):
        block.params = tuple(block.params)
        block.inputs = {name: _stack(inner) for name, inner in data["inputs"].items()}
    return stack


def _part(data: dict[str, Any]) -> Part:
    return Part(**{**data, "parts": list(map(_part, data["parts"]))})
