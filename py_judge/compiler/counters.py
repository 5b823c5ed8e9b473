"""What is known of a counting loop's variable, so that a position made from it needs no check."""

from collections.abc import Iterable
from functools import cached_property

from py_judge.program.model import Block, walk
from py_judge.program.names import variable_name


class Counter:
    def __init__(self, loop: Block, least: int, functions: Iterable[Block]) -> None:
        self.least = least
        self.relied_on = False
        """Then the loop must give up rather than count down below `least`."""
        self._loop = loop
        self._functions = functions

    def is_at_least(self, number: int) -> bool:
        holds = self.least >= number and self._is_left_alone
        self.relied_on |= holds
        return holds

    @cached_property
    def _is_left_alone(self) -> bool:
        blocks = list(walk(self._loop.inputs.get("DO", ())))
        if any(block.type.startswith("procedures_call") for block in blocks):
            blocks += walk(self._functions)
        name = variable_name(self._loop)
        return all(block.type == "variables_get" or variable_name(block) != name for block in blocks)
