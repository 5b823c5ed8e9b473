"""A draft goes into the course only when it builds, and only over the files that it started from."""

import shutil
from contextlib import suppress
from pathlib import Path

from blockladder.course.folder import Course
from blockladder.course.task import TASK_FILE
from blockladder.editing.storing import Files, free_name
from blockladder.editing.undoing import replace_together
from blockladder.faults import Refusal
from blockladder.studio.drafts import Draft
from blockladder.studio.reading import read_files
from blockladder.studio.reviewing import require_sound
from blockladder.studio.units import place_in_unit
from blockladder.studio.workshop import Workshop


class Conflict(Refusal):
    """A file that the draft changes was also changed in the course."""


def save(workshop: Workshop, draft: Draft, used_ids: set[str], *, as_new: bool = False) -> str:
    """The task's id. A new one is none of `used_ids`, which may have grades from a deleted task."""
    course, ours = workshop.course(), draft.files()
    is_new = as_new or draft.is_new
    taken = used_ids | {path.name.lower() for path in course.tasks.glob("*")}
    task_id = free_name(draft.state.document.title, taken, "task") if is_new else draft.name
    folder = course.tasks / task_id
    theirs = read_files(folder)
    merged = ours if is_new else _merged(draft.base(), ours, theirs)
    workshop.run(require_sound, course, merged, task_id)
    with workshop.changing():
        if read_files(folder) != theirs:
            raise Conflict("The task's files changed just now. Nothing was saved, so try again.")
        changes = {folder: merged} if is_new else _changes(folder, theirs, merged)
        with replace_together(course, {**changes, **_unit_change(workshop.course(), draft, task_id, is_new)}):
            _tidy(folder, theirs.keys() - merged.keys())
        draft.discard()
    return task_id


def _merged(base: Files, ours: Files, theirs: Files) -> Files:
    changed = [name for name in base.keys() | ours.keys() if ours.get(name) != base.get(name)]
    if not theirs:
        raise Conflict("This task has been taken out of the course since you opened it. Nothing was saved.")
    if clashes := sorted(
        name for name in changed if theirs.get(name) not in (base.get(name), ours.get(name))
    ):
        raise Conflict(
            f"Somebody has changed {', '.join(clashes)} since you opened this task. Nothing was saved."
        )
    kept = {name: data for name, data in theirs.items() if name not in changed}
    return kept | {name: ours[name] for name in changed if name in ours}


def _changes(folder: Path, theirs: Files, merged: Files) -> dict[Path, bytes | None]:
    """A file is there before the task.yml that names it, and goes only after."""
    written = sorted((name for name in merged if merged[name] != theirs.get(name)), key=TASK_FILE.__eq__)
    return {folder / name: merged.get(name) for name in (*written, *(theirs.keys() - merged.keys()))}


def _unit_change(course: Course, draft: Draft, task_id: str, is_new: bool) -> dict[Path, bytes]:
    document = draft.state.document
    if not (is_new or document.new_unit or document.unit != draft.state.original.unit):
        return {}
    return place_in_unit(course, task_id, document.unit, document.new_unit)


def _tidy(folder: Path, removed: set[str]) -> None:
    """A removed subtask's folder goes with whatever else is left in it, or it would be a broken one."""
    for parent in {(folder / name).parent for name in removed}:
        for inner in (parent, *parent.parents)[: len(parent.relative_to(folder).parts)]:
            if inner.parent == folder / "subtasks" and not (inner / TASK_FILE).exists():
                shutil.rmtree(inner, ignore_errors=True)
            with suppress(OSError):
                inner.rmdir()
