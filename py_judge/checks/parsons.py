"""A Parsons puzzle is solved with the blocks given, in any order that works."""

from collections import Counter
from dataclasses import dataclass

from py_judge.analysis.shapes import blocks_in_use
from py_judge.checks.base import PASSED, Check, Finding
from py_judge.checks.faces import Faces, readings
from py_judge.grading.attempt import Attempt, starter_of
from py_judge.messages import Message
from py_judge.program.model import Block, Program
from py_judge.task import Task


@dataclass(frozen=True, kw_only=True)
class Parsons(Check):
    """Only the starter's blocks are used, unchanged, and each at most once. Some may be left over."""

    kind = "parsons"
    runs_program = False

    def prepared(self, task: Task, secret: str) -> Check:
        starter_of(task)
        return self

    def assess(self, attempt: Attempt) -> Finding:
        starter, program = starter_of(attempt.task), attempt.reading.blocks()
        for faces in readings(starter, program):
            stranger = _first_stranger(starter, program, faces)
            if stranger is None:
                return PASSED
            block = stranger.id
        return Finding(0, Message("checks.not_a_puzzle_block"), block, safe=True)


def _first_stranger(starter: Program, program: Program, faces: Faces) -> Block | None:
    left = Counter(map(faces.given, starter.blocks()))
    for block in blocks_in_use(program):
        face = faces.used(block)
        if not left[face]:
            return block
        left[face] -= 1
    return None
