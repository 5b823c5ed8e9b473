"""A whole course, compiled again and again, each time only the tasks whose files have changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from blockladder.course.folder import Course
from blockladder.course.loading import load_folder, task_folders
from blockladder.course.texts import Text, read_texts
from blockladder.faults import Fault, Faults, Refusal
from blockladder.files import entries, fault_in
from blockladder.site.changes import stamp
from blockladder.site.keeping import KeptTasks
from blockladder.site.task_pages import CompiledTask, compile_task
from blockladder.terminal import progress


@dataclass(frozen=True, slots=True)
class CompiledCourse:
    course: Course
    tasks: tuple[CompiledTask, ...]
    lessons: Mapping[str, Mapping[str, Text]]
    """By unit and then language."""


class Compiler:
    def __init__(self) -> None:
        self._known: dict[Path, tuple[object, CompiledTask | None]] = {}

    def compile(self, course: Course, folders: Sequence[Path] | None = None) -> CompiledCourse:
        """Every task, or only those in `folders`."""
        compiled, faults = self.compile_sound(course, folders)
        if faults:
            raise Refusal(*faults)
        return compiled

    def compile_sound(
        self, course: Course, folders: Sequence[Path] | None = None
    ) -> tuple[CompiledCourse, list[Fault]]:
        """A faulty task is as this compiler last saw it sound, or else left out, as a faulty lesson is."""
        faults, kept, tasks = Faults(), KeptTasks(course), []
        languages = course.settings.languages
        common = (languages, stamp(course.checks))
        folders = task_folders(course, faults) if folders is None else folders
        for folder in progress(folders, "Building tasks"):
            state = (common, stamp(folder))
            seen, task = self._known.get(folder, (None, None))
            if seen != state:
                with faults.gathering():
                    task = kept.find(folder) or kept.add(
                        folder, lambda place: compile_task(load_folder(course, place), languages)
                    )
                    self._known[folder] = state, task
            if task:
                tasks.append(task)
        return CompiledCourse(course, tuple(tasks), _lessons(course, faults)), faults.found


def _lessons(course: Course, faults: Faults) -> dict[str, dict[str, Text]]:
    lessons = {}
    units = {unit.id for unit in course.settings.units}
    pages = {path.name.partition(".")[0]: path for path in entries(course.lessons) if path.suffix == ".md"}
    for name, path in pages.items():
        with faults.gathering():
            if name not in units:
                raise Refusal(
                    fault_in(path, f"A lesson is named after its unit, and no unit has the id {name}.")
                )
            lessons[name] = read_texts(course.lessons, name, course.settings.languages[0])
    return lessons
