"""Reading a course's tasks, with every fault reported in one run."""

import difflib
import json
import os
import re
from collections.abc import Callable
from pathlib import Path

from blockladder.course.assembly import TEST_LISTS, Written, assemble, support_blocks
from blockladder.course.checks import read_check
from blockladder.course.folder import SETTINGS_FILE, Course
from blockladder.course.settings import DEVICE_RULE, FORMAT, ID, ID_RULE
from blockladder.course.task import TASK_FILE, CourseTask, FileRules
from blockladder.course.task_file import TaskFile
from blockladder.course.task_programs import read_task_programs
from blockladder.course.texts import Text, read_texts
from blockladder.course.typed import fault_at, validate
from blockladder.course.yaml_tree import Node, parse_yaml
from blockladder.faults import Faults, Refusal
from blockladder.files import entries, fault_in, is_device_name, read_text
from py_judge.task import version_of


def load_tasks(
    course: Course, known: Callable[[Path], CourseTask | None] = lambda _: None
) -> list[CourseTask]:
    """Every task, in the course's order. Those that are `known` are not read again."""
    faults = Faults()
    tasks = []
    for folder in task_folders(course, faults):
        with faults.gathering():
            tasks.append(known(folder) or load_folder(course, folder))
    faults.refuse_if_any()
    return tasks


def load_task(course: Course, task_id: str) -> CourseTask:
    """One task, or with `task/subtask` one subtask. Faults in other tasks do not matter."""
    folders = {folder.name: folder for folder in entries(course.tasks) if folder.is_dir()}
    known = list(folders)
    if folder := folders.get(task_id.partition("/")[0]):
        rungs = {task.id: task for task in load_folder(course, folder).with_subtasks}
        if task_id in rungs:
            return rungs[task_id]
        known = list(rungs)
    near = difflib.get_close_matches(task_id, known, 1)
    advice = f"Did you mean {near[0]}?" if near else "`blockladder tasks` lists them."
    raise Refusal(f"This course has no task {task_id}. {advice}")


def task_folders(course: Course, faults: Faults) -> list[Path]:
    """The folders of the tasks that units list, and then the others by name."""
    folders = {folder.name: folder for folder in entries(course.tasks) if folder.is_dir()}
    listed: dict[str, Path] = {}
    units = set()

    def fault(reason: str, *place: str | int) -> None:
        faults.add(fault_at(course.source, course.folder / SETTINGS_FILE, ("units", *place), reason))

    for number, unit in enumerate(course.settings.units):
        if unit.id in units:
            fault(f"two units are called {unit.id}", number, "id")
        units.add(unit.id)
        for position, name in enumerate(unit.tasks):
            if name in listed:
                fault(f"{name} is listed twice", number, "tasks", position)
            elif name in folders:
                listed[name] = folders[name]
            else:
                fault(f"there is no folder tasks/{name}", number, "tasks", position)
    return list((listed | folders).values())


def load_folder(course: Course, folder: Path) -> CourseTask:
    faults = Faults()
    if not re.fullmatch(ID, folder.name):
        faults.add(fault_in(folder, f"The folder's name is the task's id: {ID_RULE}."))
    # A task from elsewhere could otherwise have one of the teacher's own files published.
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in folders + files if not name.startswith(".")):
            if path.is_symlink() and not path.resolve().is_relative_to(folder.resolve()):
                raise Refusal(
                    fault_in(path, "This links to something outside the task's folder. Copy it in.")
                )
    with faults.gathering():
        task = _load(course, folder, folder.name, None)
    faults.refuse_if_any()
    return task


def _load(course: Course, folder: Path, task_id: str, parent: TaskFile | None) -> CourseTask:
    faults = Faults()
    if is_device_name(folder.name):
        faults.add(fault_in(folder, f"{DEVICE_RULE}."))
    path = folder / TASK_FILE
    source, fields = Node({}, 1), None
    with faults.gathering():
        source = parse_yaml(read_text(path), path)
        fields = validate(TaskFile, source, path)
    # The rest is read even so, to report its faults too.
    inherited = _inherit(fields or TaskFile.model_validate({"format": FORMAT}), parent)
    checks = []
    for node in source.items_of("checks"):
        with faults.gathering():
            checks.append(read_check(node, path, course.checks))
    with faults.gathering():
        texts = read_texts(folder, "statement", inherited.language or course.settings.languages[0])
    subtasks = {}
    rungs = [rung for rung in entries(folder / "subtasks") if rung.is_dir()]
    for rung in rungs if parent is None else ():
        with faults.gathering():
            subtasks[rung.name] = _load(course, rung, f"{task_id}/{rung.name}", inherited)
    if fields:
        for reason, name in _misfits(fields, parent, rungs):
            faults.add(fault_at(source, path, (name,), reason))
    with faults.gathering():
        is_sound = fields and len(checks) == len(fields.checks)
        if has_page := "written_in" not in source.fields or source.fields["written_in"].blank:
            written = Written(inherited, tuple(checks), read_task_programs(folder), source, path)
            if is_sound:
                task = assemble(task_id, written)
        elif is_sound:
            from blockladder.course.file_tasks import assemble_file_task

            written, task = assemble_file_task(course, task_id, inherited, tuple(checks), source, path)
    faults.refuse_if_any()
    programs, support = written.programs, support_blocks(written, task) if has_page else ()
    labels = [inherited.level, written.kind, inherited.concepts, inherited.practices, support]
    return CourseTask(
        task=task,
        version=version_of(task, json.dumps([labels, _wording(texts)])),
        folder=folder,
        level=inherited.level or 1,
        kind=written.kind,
        concepts=inherited.concepts,
        practices=inherited.practices,
        exam=inherited.exam,
        support_blocks=support,
        texts=texts,
        solution_files=programs.solutions,
        wrong_files=programs.wrong,
        test_lines={
            test.input: node.line
            for name in TEST_LISTS
            for test, node in zip(getattr(fields, name), source.items_of(name), strict=True)
        },
        subtasks=tuple(subtasks[name] for name in inherited.subtasks),
        has_page=has_page,
        file_rules=FileRules(inherited.file_name, inherited.file_name_penalty, inherited.fingerprint_penalty),
    )


def _inherit(fields: TaskFile, parent: TaskFile | None) -> TaskFile:
    if parent is None:
        return fields
    own = {"level": fields.level or parent.level, "language": fields.language or parent.language}
    return fields.model_copy(update=own | {"exam": parent.exam})


def _misfits(fields: TaskFile, parent: TaskFile | None, rungs: list[Path]) -> list[tuple[str, str]]:
    """What is wrong with a task's place in its ladder, each with the field at fault."""
    names = [rung.name for rung in rungs]
    rules = [
        (parent is None and fields.level is None, "give 1, 2 or 3", "level"),
        (parent and fields.exam and not parent.exam, "only a whole task can be an exam", "exam"),
        (parent and fields.written_in, "only a whole task can be handed in as files", "written_in"),
        (parent and (names or fields.subtasks), "a subtask cannot have subtasks", "subtasks"),
        (
            parent is None and sorted(fields.subtasks) != sorted(names),
            f"list each folder in subtasks/ once, in order. There are: {', '.join(names) or 'none'}",
            "subtasks",
        ),
    ]
    return [(reason, name) for broken, reason, name in rules if broken]


def _wording(texts: dict[str, Text]) -> object:
    return {code: (text.title, text.body, text.hints, text.advice) for code, text in texts.items()}
