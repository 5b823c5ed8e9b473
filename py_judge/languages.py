"""Here alone is a program's text told apart by language, and made ready to run and to look at.

Blocks travel as Blockly's JSON or XML. Any other program travels as the JSON text
`{"language": NAME, "source": TEXT}`, whose other keys are ignored.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from py_judge import limits
from py_judge.blocks import BLOCKS as BLOCK_TYPES
from py_judge.compiler.runner import BlockRunner
from py_judge.messages import Message
from py_judge.program.deep_json import with_json
from py_judge.program.model import Block, InvalidProgram, Program
from py_judge.program.reading import read_program
from py_judge.running import Run, Runner, Setup
from py_judge.worlds import WORLDS

if TYPE_CHECKING:
    from py_judge.metrics.tree import Part

BLOCKS = "blocks"
# Inside a JSON string the quotes would be escaped, so a block's text cannot pass for this key.
_NAMES_A_LANGUAGE = re.compile(r'"language"\s*:')


@dataclass(frozen=True, slots=True)
class Source:
    """A program that is not made of blocks."""

    language: str
    source: str

    def as_text(self) -> str:
        return json.dumps({"language": self.language, "source": self.source})


class NotBlocks(InvalidProgram):
    """A check asked for blocks that this program has not got. The check fails, with this message."""


class Reading:
    """A program in some language: what runs it, and what the checks that read it are shown."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    def blocks(self) -> Program:
        """Blocks that do just what the program does. Raises NotBlocks."""
        raise NotBlocks(Message("read.needs_blocks"))

    def sketch(self) -> Program:
        """Blocks of the program's shape, to look at and never to run. Raises NotBlocks."""
        return self.blocks()

    def concealed(self) -> list[Block]:
        """What it may use though its sketch does not show it. Raises NotBlocks if that cannot be told."""
        return []

    def refuse_prying(self) -> None:
        """Raises NotBlocks if it could tamper with what is counted or watched."""

    def outline(self) -> "Part":
        """What metrics measure."""
        from py_judge.metrics.blocks import outline

        return outline(self.blocks())

    def debugger(self) -> Runner:
        """The runner to trace with."""
        return self.runner

    def world(self) -> str | None:
        """The world that it needs, for a run that no task has given one."""
        return None


class BlockReading(Reading):
    def __init__(self, program: Program, runner: Runner | None = None) -> None:
        super().__init__(runner or BlockRunner(program))
        self._program = program

    def blocks(self) -> Program:
        return self._program

    def world(self) -> str | None:
        categories = (BLOCK_TYPES[block.type].category for block in self._program.blocks())
        return next((category for category in categories if category in WORLDS), None)


Reader = Callable[[str], Reading]
"""From source. Raises InvalidProgram for a mistake that keeps it from running at all."""

READERS: dict[str, Reader] = {}
"""Filled by a page that has a sandbox of its own. Any other language is the host's to read."""


def source_of(text: str) -> Source | None:
    """None for blocks, and for text that is no program, which their reader will explain."""
    if len(text) > limits.PROGRAM_CHARACTERS or not _NAMES_A_LANGUAGE.search(text):
        return None

    def found(saved: object) -> Source | None:
        match saved:
            case {"language": str(language), "source": str(source)}:
                return Source(language, source)
        return None

    try:
        return with_json(text.lstrip("\ufeff"), found)
    except ValueError:
        return None


def read(program: str | Program, accepted: tuple[str, ...] | None = None, toolchain: str = "") -> Reading:
    """Raises InvalidProgram, also for a language that is not among those `accepted`."""
    source = source_of(program) if isinstance(program, str) else None
    if accepted is not None and (source.language if source else BLOCKS) not in accepted:
        raise InvalidProgram(Message("read.not_accepted", accepted=", ".join(accepted)))
    if source is None:
        return BlockReading(read_program(program) if isinstance(program, str) else program)
    if source.language in READERS:
        return READERS[source.language](source.source)
    from py_judge.host.readers import language_named

    return language_named(source.language, toolchain).read(source.source)


def invalid_run(invalid: InvalidProgram) -> Run:
    return Run("invalid", [], invalid.block, invalid.message, invalid.message.key)


def run_text(text: str, setup: Setup) -> Run:
    try:
        reading = read(text)
    except InvalidProgram as invalid:
        return invalid_run(invalid)
    return reading.runner.run(replace(setup, world=setup.world or reading.world()))
