"""What the studio offers: the course's tasks, and the parts that a task can be made of."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from blockladder.course.checks import check_data
from blockladder.course.folder import Course
from blockladder.course.loading import task_folders
from blockladder.course.task_file import TaskFile
from blockladder.course.typed import schema_of
from blockladder.course.yaml_tree import parse_yaml
from blockladder.faults import Faults, Refusal
from blockladder.files import entries, read_text
from blockladder.studio.deleting import deleted_folders
from blockladder.studio.document import STATEMENT
from blockladder.studio.drafts import unsaved_drafts
from blockladder.studio.statements import split_statement
from blockladder.studio.units import unit_of
from py_judge.blocks import BLOCKS
from py_judge.checks.kinds import UnknownKind
from py_judge.host.registry import kind_names
from py_judge.host.schema import check_schema

Data = dict[str, Any]


def shelf(course: Course) -> Data:
    return {
        "tasks": [
            {"id": folder.name, "title": _title(folder), "unit": unit_of(course, folder.name)}
            for folder in task_folders(course, Faults())
        ],
        "units": _units(course),
        "drafts": [
            {"name": draft.name, "title": draft.state.document.title} for draft in unsaved_drafts(course)
        ],
        "deleted": [{"id": folder.name, "title": _title(folder)} for folder in deleted_folders(course)],
    }


def parts(course: Course) -> Data:
    shared = {}
    for path in entries(course.checks):
        with Faults().gathering():
            if path.suffix == ".yml":
                shared[path.stem] = check_data(parse_yaml(read_text(path), path), path, course.checks)
    return {
        "task": schema_of(TaskFile),
        "kinds": _kinds(),
        "shared": shared,
        "blocks": {name: block.category for name, block in BLOCKS.items()},
        "units": _units(course),
    }


def _units(course: Course) -> list[Data]:
    return [{"id": unit.id, "title": unit.title} for unit in course.settings.units]


def _title(folder: Path) -> str:
    try:
        # Parsing every statement whole would be most of the wait for a large course's list.
        opening = read_text(folder / STATEMENT).lstrip("\n").partition("\n\n")[0]
        return split_statement(opening).title or folder.name
    except Refusal:
        return folder.name


@cache
def _kinds() -> Data:
    """A package whose check cannot be loaded does not keep the others from being offered."""
    kinds = {}
    for kind in kind_names():
        with suppress(UnknownKind, ImportError):
            kinds[kind] = check_schema(kind)
    return kinds
