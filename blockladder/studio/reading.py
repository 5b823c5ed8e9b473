"""From a task's folder to the document that the page edits."""

from pathlib import Path
from re import fullmatch
from typing import Any

from blockladder.course.checks import check_data
from blockladder.course.programs import is_python, load_program
from blockladder.course.settings import ID
from blockladder.course.task import TASK_FILE
from blockladder.course.task_file import TaskFile
from blockladder.course.typed import schema_of, to_data
from blockladder.course.yaml_tree import parse_yaml
from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.files import entries, fault_in, read_text
from blockladder.studio.document import PROGRAM_NAME, STATEMENT, STATEMENT_NAME, WHOLE, Rung, Words
from blockladder.studio.program_editing import locked_statements, statements
from blockladder.studio.statements import split_statement
from py_judge.program.writing import write_program

MAX_FOLDER_BYTES = 50_000_000


def read_files(folder: Path) -> Files:
    paths = _files_in(folder, folder.resolve())
    if sum(path.stat().st_size for path in paths) > MAX_FOLDER_BYTES:
        raise Refusal(fault_in(folder, f"This folder holds more than {MAX_FOLDER_BYTES // 1_000_000} MB."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _files_in(folder: Path, top: Path) -> list[Path]:
    found = []
    for path in entries(folder):
        if path.is_symlink() and (path.is_dir() or not path.resolve().is_relative_to(top)):
            raise Refusal(fault_in(path, "The studio cannot follow this link. Copy in what it leads to."))
        found += _files_in(path, top) if path.is_dir() else [path]
    return found


def read_rungs(folder: Path, shared: Path) -> dict[str, Rung]:
    subtasks = [path for path in entries(folder / "subtasks") if path.is_dir() and fullmatch(ID, path.name)]
    return {WHOLE: _read_rung(folder, shared), **{path.name: _read_rung(path, shared) for path in subtasks}}


def read_fields(text: str, path: Path, shared: Path) -> dict[str, Any]:
    """What a task.yml says, with each test in its long form and no default filled in."""
    source = parse_yaml(text, path)
    fields = to_data(source, schema_of(TaskFile), path)
    if not isinstance(fields, dict):
        raise Refusal(fault_in(path, "This should be a set of `name: value` fields."))
    if "checks" in fields:
        fields["checks"] = [check_data(node, path, shared) for node in source.items_of("checks")]
    return fields


def _read_rung(folder: Path, shared: Path) -> Rung:
    path = folder / TASK_FILE
    fields = read_fields(read_text(path), path, shared) if path.is_file() else {}
    words = {STATEMENT: Words()}
    programs, locked = {}, []
    for file in _files_in(folder, folder.resolve()):
        name = file.relative_to(folder).as_posix()
        if fullmatch(STATEMENT_NAME, name):
            words[name] = split_statement(read_text(file))
        elif fullmatch(PROGRAM_NAME, name) and not name.startswith("subtasks/"):
            try:
                program = load_program(file)
            except Refusal:
                # Any other file, such as a script that made the tests, is only carried along.
                if name.lower().startswith(("solution", "starter.", "distractors.", "wrong/")):
                    raise
                continue
            programs[name] = write_program(program)
            if name.lower().startswith("starter."):
                listed = [block.id for block in statements(program) if block.id in fields.get("locked", ())]
                locked = locked_statements(read_text(file), program) if is_python(file) else listed
    return Rung(fields=fields, words=words, programs=programs, locked=locked)
