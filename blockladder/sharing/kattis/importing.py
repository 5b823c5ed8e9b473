"""From a package to a task in the course, or to an unfinished one that the course passes over."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blockladder.course.folder import Course
from blockladder.course.programs import load_program
from blockladder.course.settings import FORMAT
from blockladder.course.task import TASK_FILE
from blockladder.editing.storing import Files, free_name
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Refusal
from blockladder.sharing.archives import Archive, read_archive
from blockladder.sharing.fitting import is_there, name_for, names_in
from blockladder.sharing.importing import Imported, add_files, install
from blockladder.sharing.kattis.package import SETTINGS, Package, most_bytes, read_package
from blockladder.sharing.kattis.statements import statements
from blockladder.sharing.kattis.submissions import Solved, solve
from blockladder.sharing.manifest import Manifest
from blockladder.sharing.trial import guarded, sound_files
from py_judge.analysis.concepts import concepts
from py_judge.checks.io import InputOutput
from py_judge.task import Task

_NO_SOLUTION = (
    "It has no solution that blocks can express. Add a solution.py or solution.json, "
    "or import it again with --solution FILE."
)
_NO_VALIDATOR = (
    "Its output validator is a program for the host, so it is never run, and right answers other than the "
    "package's would fail. Write a `validator` check in place of the tests."
)


class NotKattis(Refusal):
    """It is some other kind of zip or folder."""


@dataclass(frozen=True, slots=True)
class _Converted:
    files: Files
    notes: list[str]
    lacks: list[str]


def import_kattis(
    course: Course, source: Path | bytes, name: str, solution: Path | None = None, *, rename: bool = False
) -> Imported:
    """`name` is that of the package's folder or zip, which Kattis takes for the problem's."""
    if not (archive := read_archive(source, SETTINGS, most_bytes)):
        raise NotKattis(f"This has no {SETTINGS}, so it is not a Kattis problem package.")
    own = {solution.name: solution.read_bytes()} if solution and load_program(solution) else {}
    task_id, language = free_name(name, (), "task"), course.settings.languages[0]
    task = guarded(_convert, archive, own, task_id, language)
    if not task.lacks:
        manifest = Manifest(format=FORMAT, language=language, tasks=(task_id,))
        files = sound_files(manifest, {f"tasks/{task_id}/{file}": data for file, data in task.files.items()})
        return install(course, manifest, files, task.notes, rename=rename)
    taken = names_in(course.tasks)
    folder = name_for(
        "task", f"_{task_id}", taken, lambda new: is_there(course.tasks / new, task.files), rename
    )
    if folder not in taken:
        add_files({course.tasks / folder: task.files})
    summary = (
        f"It is in tasks/{folder}, unfinished. The course passes over it until you take the _ off its name."
    )
    return Imported(summary, (), (*task.lacks, *task.notes))


def _convert(archive: Archive, own: Files, task_id: str, preferred: str) -> _Converted:
    notes: list[str] = []
    package = read_package(archive, notes)
    language, files = statements(package, task_id, preferred, notes)
    solved = solve(package, own, notes)
    fields: dict[str, Any] = {"format": FORMAT, "language": language, **_labels(package, solved)}
    fields |= package.comparison
    for field, group in (("examples", "sample/"), ("hidden_tests", "secret/")):
        if tests := [test for name, test in solved.tests.items() if name.startswith(group)]:
            fields[field] = [{"input": test.input, "output": test.output} for test in tests]
    files |= solved.files | {TASK_FILE: revised("", {}, fields).encode()}
    lacks = [_NO_SOLUTION] * (solved.program is None) + [_NO_VALIDATOR] * package.has_validator
    return _Converted(files, list(dict.fromkeys(notes)), lacks)


def _labels(package: Package, solved: Solved) -> dict[str, Any]:
    if solved.program is None:
        return {"level": 3}
    tests = InputOutput(tests=tuple(solved.tests.values()), **package.comparison)
    mattered = concepts(Task(id="labels", checks=(tests,)), solved.program).mattered
    return {"level": max(1, min(3, len(mattered))), "concepts": list(mattered)}
