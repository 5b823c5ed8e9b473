"""A program that is compiled once, and run in a new sandbox for every test."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from py_judge.host.compiled import box
from py_judge.host.compiled.toolchain import Toolchain
from py_judge.host.compiled.watching import Caps
from py_judge.host.metrics.languages import outline
from py_judge.languages import NotBlocks, Reading
from py_judge.messages import Message
from py_judge.metrics.tree import Part, UnreadableSource
from py_judge.running import Run, Setup, Watcher

_TOOL_SECONDS = 30
_TOOL_MEGABYTES = 900
_LINES_SHOWN = 12


class CompiledReading(Reading):
    def __init__(self, toolchain: Toolchain, source: str) -> None:
        super().__init__(self)
        self._toolchain = toolchain
        self._source = source
        self._placeholders = toolchain.placeholders(source)

    @cached_property
    def _built(self) -> box.Ending:
        files = box.packed({self._placeholders["file"]: self._source})
        caps = Caps(_TOOL_SECONDS, _TOOL_MEGABYTES)
        return box.build(self._filled(self._toolchain.compile), files, caps, self._toolchain.folders)

    @property
    def compile_error(self) -> Message | None:
        # gm2 never finishes with an empty file.
        if not self._source.strip():
            return Message("read.empty_file")
        if not self._built.limit and self._built.status == 0:
            return None
        return Message("files.does_not_compile", said=stopped(self._built) or excerpt(self._built.errors))

    def run(self, setup: Setup, watch: Watcher | None = None) -> Run:
        if setup.call or setup.variables is not None or setup.world:
            raise NotBlocks(Message("read.needs_blocks"))
        if error := self.compile_error:
            return Run("invalid", [], None, error, error.key)
        tools = self._toolchain
        caps = Caps(tools.seconds, tools.megabytes)
        given = setup.input.replace("\r\n", "\n").removesuffix("\n") + "\n"
        ending = box.run(self._filled(tools.run), self._built.output, caps, given, tools.folders)
        lines = ending.output.decode(errors="replace").splitlines()
        if message := stopped(ending):
            return Run("limit", lines, None, message, message.key)
        if ending.status:
            message = Message("files.crashed", status=ending.status, said=excerpt(ending.errors))
            return Run("error", lines, None, message, message.key)
        return Run("ok", lines)

    def command(self, words: Sequence[str], files: Mapping[str, str], folders: Sequence[str]) -> box.Ending:
        """Run a teacher's command beside the source and what was compiled from it."""
        caps = Caps(_TOOL_SECONDS, _TOOL_MEGABYTES)
        visible = (*self._toolchain.folders, *folders)
        return box.run(self._filled(words), box.packed(files, self._built.output), caps, "", visible)

    def outline(self) -> Part:
        if self._toolchain.metrics is None:
            return super().outline()
        try:
            return outline(self._source, self._toolchain.metrics)
        except UnreadableSource:
            # If the compiler takes it, the fault is ours.
            if error := self.compile_error:
                raise NotBlocks(error) from None
            raise

    def _filled(self, words: Sequence[str]) -> list[str]:
        return [re.sub(r"\{(\w+)\}", lambda at: self._placeholders.get(at[1], at[0]), word) for word in words]


def stopped(ending: box.Ending) -> Message | None:
    return Message(f"files.too_much_{ending.limit}") if ending.limit else None


def excerpt(printed: str) -> str:
    return "\n".join(line[:200] for line in printed.strip().splitlines()[:_LINES_SHOWN])
