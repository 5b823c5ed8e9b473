"""What the page is told about unsaved files. All of it runs programs, so it runs in a worker process."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from blockladder.course.folder import Course
from blockladder.course.loading import load_task
from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.course.yaml_tree import parse_yaml
from blockladder.editing.storing import Files, unpack
from blockladder.faults import Fault, Faults, Refusal
from blockladder.files import read_text, shown
from blockladder.proof.proving import prove
from blockladder.proof.results import Flaw, Survivor
from blockladder.site.task_pages import CompiledTask, compile_task
from blockladder.studio.edge_cases import edge_cases
from py_judge.analysis.concepts import concepts
from py_judge.checks.base import TaskFault
from py_judge.plain import plain

Data = dict[str, Any]
Placed = TypeVar("Placed", Fault, Flaw, Survivor)

_TRIAL = "trial"


@contextmanager
def _alone(course: Course, files: Files, task_id: str = _TRIAL) -> Iterator[Course]:
    """A course of this one task. Faults name its files from the task's own folder."""
    with TemporaryDirectory(prefix="blockladder-") as name:
        settings = course.settings.model_copy(update={"units": ()})
        trial = Course(Path(name).resolve(), settings, course.source)
        unpack(files, trial.tasks / task_id)
        if course.checks.is_dir():
            shutil.copytree(course.checks, trial.checks)
        try:
            yield trial
        except Refusal as refusal:
            raise Refusal(*(_within(trial.tasks / task_id, fault) for fault in refusal.faults)) from None


def _within(folder: Path, found: Placed) -> Placed:
    return replace(
        found,
        file=Path(found.file or "").as_posix().removeprefix(Path(shown(folder)).as_posix()).lstrip("/."),
    )


def compiled(course: Course, files: Files, task_id: str) -> CompiledTask | None:
    """Refuses whatever a build of the course would."""
    with _alone(course, files, task_id) as trial:
        return compile_task(load_task(trial, task_id), course.settings.languages)


def require_sound(course: Course, files: Files, task_id: str) -> None:
    compiled(course, files, task_id)


def student_page(course: Course, files: Files, task_id: str) -> Data:
    if (task := compiled(course, files, task_id)) is None:
        raise Refusal("It is handed in as files, so students have no page for it.")
    return dict(task.page)


def findings(course: Course, files: Files) -> Data:
    """What `blockladder check` finds, and the labels that each rung's solution suggests."""
    with _alone(course, files) as trial:
        folder = trial.tasks / _TRIAL
        proof = prove(trial, [_TRIAL])
        try:
            rungs = load_task(trial, _TRIAL).with_subtasks
        except Refusal:
            rungs = ()
        faults = [*(flaw for task in proof.tasks for flaw in task.faults), *proof.faults]
        return {
            "faults": [plain(_naming_its_check(folder, _within(folder, flaw))) for flaw in faults],
            "warnings": plain([_within(folder, flaw) for task in proof.tasks for flaw in task.warnings]),
            "mutants": {
                _rung(task.id): {
                    "tried": task.mutants,
                    "survivors": plain([_within(folder, mutant) for mutant in task.survivors]),
                }
                for task in proof.tasks
                if task.mutants
            },
            "labels": {_rung(rung.id): labels for rung in rungs if (labels := _labels(rung))},
        }


def _naming_its_check(folder: Path, flaw: Flaw) -> Flaw:
    """The page shows no line numbers, so a fault in one of the checks says which."""
    if not (flaw.file and flaw.line and flaw.file.endswith(TASK_FILE)):
        return flaw
    with Faults().gathering():
        source = parse_yaml(read_text(folder / flaw.file), folder / flaw.file)
        begun = [check for check in source.items_of("checks") if check.line <= flaw.line]
        if begun and not any(begun[-1].line < line <= flaw.line for line in source.key_lines.values()):
            return replace(flaw, cause=f"Check {len(begun)}: {flaw.cause}")
    return flaw


def _rung(task_id: str) -> str:
    return task_id.partition("/")[2]


def _labels(task: CourseTask) -> Data | None:
    try:
        mattered = concepts(task.task, task.task.solutions[0]).mattered
    except TaskFault:
        return None
    # Nearly every program is a sequence, so that is a task's subject only when nothing else is.
    taught = [name for name in mattered if name != "sequences"] or list(mattered)
    return {"concepts": taught, "level": min(len(taught), 3)} if taught else None


def suggestions(course: Course, files: Files, rung: str) -> list[Data]:
    with _alone(course, files) as trial:
        return [plain(case) for case in edge_cases(load_task(trial, f"{_TRIAL}/{rung}".rstrip("/")))]
