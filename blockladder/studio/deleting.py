"""Taking a task out of the course, and putting it back. The store keeps its hand-ins and grades meanwhile."""

from pathlib import Path

from analytics_export.store import assignments, students
from analytics_export.store.database import Db
from blockladder.course.folder import Course
from blockladder.editing.storing import free_name, replace_files
from blockladder.editing.undoing import replace_together
from blockladder.faults import Refusal
from blockladder.files import entries, move_over, read_text
from blockladder.studio.drafts import task_folder
from blockladder.studio.reading import read_files
from blockladder.studio.reviewing import require_sound
from blockladder.studio.units import place_in_unit, unit_of
from blockladder.studio.workshop import Workshop


def deleted_folders(course: Course) -> list[Path]:
    return [path for path in entries(_bin(course)) if path.is_dir()]


def require_unassigned(db: Db, task_id: str) -> None:
    """Students would be sent to a page that is not there."""
    for class_id, class_name in students.class_names(db).items():
        for assignment in assignments.list_assignments(db, class_id):
            if any(task.partition("/")[0] == task_id for task in assignment.tasks):
                raise Refusal(
                    f"This task is assigned to {class_name}, in “{assignment.title}”. "
                    "It cannot be deleted unless that assignment is withdrawn."
                )


def delete(workshop: Workshop, task_id: str) -> None:
    with workshop.changing():
        course = workshop.course()
        folder, kept = task_folder(course, task_id), _bin(course) / task_id
        if kept.exists():
            taken = {path.name.lower() for path in (*entries(course.tasks), *deleted_folders(course))}
            move_over(kept, kept.with_name(free_name(task_id, taken, "task")))
        unlisted = place_in_unit(course, task_id, None)
        listed = {path: path.read_bytes() for path in unlisted}
        # course.yml first: a folder that no unit lists is sound, and a listed one that is missing is not.
        replace_files({_unit_note(kept): (unit_of(course, task_id) or "").encode(), **unlisted})
        try:
            move_over(folder, kept)
        except OSError:
            replace_files(listed)
            raise


def put_back(workshop: Workshop, task_id: str) -> None:
    """Last in the unit that it had, if the course still has that."""
    course = workshop.course()
    folder, kept = course.tasks / task_id, _bin(course) / task_id
    if kept not in deleted_folders(course):
        raise Refusal(f"No deleted task is called {task_id}.")
    workshop.run(require_sound, course, read_files(kept), task_id)
    with workshop.changing():
        if folder.exists():
            raise Refusal(f"The course has another task called {task_id} now.")
        course, note = workshop.course(), _unit_note(kept)
        had = read_text(note) if note.is_file() else None
        unit = next((unit.id for unit in course.settings.units if unit.id == had), None)
        with replace_together(course, place_in_unit(course, task_id, unit)):
            move_over(kept, folder)
        note.unlink(missing_ok=True)


def _bin(course: Course) -> Path:
    """No build looks at a name that starts with an underscore."""
    return course.tasks / "_deleted"


def _unit_note(kept: Path) -> Path:
    return kept.with_name(f"{kept.name}.unit")
