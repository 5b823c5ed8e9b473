"""A student's program as a known wrong solution."""

import secrets
from collections import defaultdict
from itertools import count
from pathlib import Path

from analytics_export.research.veiling.programs import Programs
from analytics_export.research.veiling.words import STAND_IN, Words, vocabulary
from blockladder.course.folder import Course
from blockladder.course.loading import load_task
from blockladder.editing.storing import free_name
from blockladder.faults import Refusal
from blockladder.proof.solutions import report_on
from blockladder.studio.document import Document
from py_judge.languages import source_of
from py_judge.program.model import InvalidProgram, Program
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program
from py_judge.python.parsing import from_python
from py_judge.python.showing import to_python
from py_judge.task import Task


def as_wrong_solution(course: Course, task_id: str, handed_in: str) -> str:
    """With nothing of the child's in it, since erasing them cannot reach a task's files."""
    task = load_task(course, task_id).task
    try:
        source = source_of(handed_in)
        if source and source.language != "python":
            raise Refusal("Only a program in blocks or Python can be kept as a known mistake.")
        program = from_python(source.source) if source else read_program(handed_in)
        blocks = _without_the_child(program, task)
    except InvalidProgram as error:
        raise Refusal(f"This program cannot be kept as blocks. {error}") from None
    report = report_on(task, blocks)
    if not any(check.status == "failed" for check in report.checks):
        raise Refusal("This program fails no check of the task as it is now, so it is not a mistake.")
    return blocks


def _without_the_child(program: Program, task: Task) -> str:
    """A word that is not the task's becomes word1, word2 and so on. Python has no place for ids or marks."""
    words = Words(secrets.token_bytes(), vocabulary(task))
    names = (name for number in count(1) if (name := f"word{number}") not in words.known)
    plainer = defaultdict[str, str](lambda: next(names))
    source = to_python(Programs(words).veiled_tree(from_python(to_python(program))))
    return write_program(from_python(STAND_IN.sub(lambda found: plainer[found[0]], source)))


def with_mistake(document: Document, rung_name: str, blocks: str) -> Document:
    changed = document.model_copy(deep=True)
    if (rung := changed.rungs.get(rung_name)) is None:
        raise Refusal("Your unsaved changes to this task have taken that step out of its ladder.")
    known = {Path(name).stem: text for name, text in rung.programs.items() if name.startswith("wrong/")}
    if blocks not in known.values():
        rung.programs[f"wrong/{free_name('mistake', known, 'mistake')}.py"] = blocks
    return changed
