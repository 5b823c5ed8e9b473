"""The program is whole: it has something to run, and no empty socket."""

from dataclasses import dataclass

from py_judge.analysis.shapes import blocks_in_use
from py_judge.checks.base import PASSED, Check, Finding
from py_judge.compiler.notes import notes
from py_judge.grading.attempt import Attempt
from py_judge.languages import BlockReading
from py_judge.messages import Message


@dataclass(frozen=True, kw_only=True)
class Complete(Check):
    """The program has something to run, and every socket that needs a value has one."""

    kind = "complete"
    runs_program = False

    def assess(self, attempt: Attempt) -> Finding:
        if not blocks_in_use(attempt.program):
            return Finding(0, Message("checks.no_blocks"), safe=True)
        # Only blocks have sockets.
        for note in notes(attempt.program) if isinstance(attempt.reading, BlockReading) else ():
            if note.message.key == "run.empty_socket":
                return Finding(0, note.message, note.block, safe=True)
        return PASSED
