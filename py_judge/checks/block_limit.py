"""The program has no more blocks than the task allows."""

from dataclasses import dataclass

from py_judge.analysis.shapes import LITERALS
from py_judge.checks.base import PASSED, Check, Finding, TaskFault
from py_judge.grading.attempt import Attempt
from py_judge.messages import Message
from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class BlockLimit(Check):
    """The program keeps to the task's `block_limit`. Numbers, texts and other fixed values are free."""

    kind = "block_limit"
    runs_program = False

    def prepared(self, task: Task, secret: str) -> Check:
        if task.block_limit is None:
            raise TaskFault("a block_limit check needs the task to have a block_limit")
        return self

    def assess(self, attempt: Attempt) -> Finding:
        # Python that blocks cannot say is refused, as its sketch may stand for any amount of work.
        attempt.reading.blocks()
        count = sum(block.type not in LITERALS for block in attempt.program.blocks())
        if count <= (most := attempt.task.block_limit or 0):
            return PASSED
        return Finding(0, Message("checks.too_many_blocks", count=count, most=most), safe=True)
