"""A student's program as a known wrong solution."""

from pathlib import Path

from blockladder.course.folder import Course
from blockladder.course.loading import load_task
from blockladder.editing.storing import free_name
from blockladder.faults import Refusal
from blockladder.proof.solutions import report_on
from blockladder.studio.document import Document
from py_judge.blocks import refuse_unknown_blocks
from py_judge.languages import source_of
from py_judge.program.model import InvalidProgram
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program
from py_judge.python.parsing import from_python
from py_judge.python.showing import to_python


def as_wrong_solution(course: Course, task_id: str, handed_in: str) -> str:
    """By way of Python, which has no place for a child's comments, block ids or fingerprints."""
    try:
        source = source_of(handed_in)
        if source and source.language != "python":
            raise Refusal("Only a program in blocks or Python can be kept as a known mistake.")
        program = from_python(source.source) if source else read_program(handed_in)
        refuse_unknown_blocks(program.blocks())
        blocks = write_program(from_python(to_python(program)))
    except InvalidProgram as error:
        raise Refusal(f"This program cannot be kept as blocks. {error}") from None
    report = report_on(load_task(course, task_id).task, blocks)
    if not any(check.status == "failed" for check in report.checks):
        raise Refusal("This program fails no check of the task as it is now, so it is not a mistake.")
    return blocks


def with_mistake(document: Document, rung_name: str, blocks: str) -> Document:
    changed = document.model_copy(deep=True)
    if (rung := changed.rungs.get(rung_name)) is None:
        raise Refusal("Your unsaved changes to this task have taken that step out of its ladder.")
    known = {Path(name).stem: text for name, text in rung.programs.items() if name.startswith("wrong/")}
    if blocks not in known.values():
        rung.programs[f"wrong/{free_name('mistake', known, 'mistake')}.py"] = blocks
    return changed
