"""Adds a shared task or unit to a course: all of it, or nothing."""

import io
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from blockladder.course.folder import SETTINGS_FILE, Course, read_course
from blockladder.course.settings import Settings, Unit
from blockladder.course.typed import schema_of, to_data, validate
from blockladder.course.yaml_tree import parse_yaml
from blockladder.editing.storing import Files, edited, replace_files
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Refusal
from blockladder.sharing.archives import read_archive
from blockladder.sharing.fitting import below, in_language, is_there, lesson_as, name_for, names_in, using
from blockladder.sharing.manifest import MANIFEST, Manifest
from blockladder.sharing.trial import sound_files

Changes = dict[Path, bytes | Files]
_MOST_NAMED = 8


class NotShared(Refusal):
    """It is some other kind of zip."""


@dataclass(frozen=True, slots=True)
class Imported:
    summary: str
    tasks: tuple[str, ...]
    """Their ids in this course."""
    notes: tuple[str, ...]
    """What was renamed, changed or left out."""


def import_shared(course: Course, source: Path | bytes, *, rename: bool = False) -> Imported:
    if not (archive := read_archive(source, MANIFEST)):
        raise NotShared(
            f"This has no {MANIFEST}, so `blockladder export` did not write it. "
            "For a Kattis package, use `blockladder import kattis PATH`."
        )
    path = Path(MANIFEST)
    manifest = validate(Manifest, parse_yaml(text_of(archive.files, MANIFEST), path), path)
    skipped = [f"{name} is left out: {why}." for name, why in archive.skipped.items()][:_MOST_NAMED]
    try:
        files = sound_files(manifest, archive.files)
    except Refusal as refusal:
        raise Refusal(*refusal.faults, *skipped) from None
    if strays := sorted(archive.files.keys() - files.keys() - {MANIFEST}):
        skipped.append(f"These are left out, as they are no part of a task or lesson: {listed(strays)}.")
    return install(course, manifest, files, skipped, rename=rename)


def install(course: Course, manifest: Manifest, files: Files, notes: list[str], *, rename: bool) -> Imported:
    """`files` are sound."""
    course = read_course(course.folder)
    shared = below(files, "checks/")
    checks = _names_of_checks(course, shared, rename)
    renamed = {f"{old}.yml": f"{new}.yml" for old, new in checks.items()}
    changes = _new_files(course.checks, {renamed.get(name, name): data for name, data in shared.items()})
    tasks: dict[str, str] = {}
    for old in manifest.tasks:
        task = using(in_language(below(files, f"tasks/{old}/"), manifest.language, course), checks)
        others = [*manifest.tasks, *tasks.values()]
        tasks[old] = name_for(
            "task", old, names_in(course.tasks), partial(_holds, course, task), rename, others
        )
        if not (course.tasks / tasks[old]).exists():
            changes[course.tasks / tasks[old]] = task
    if manifest.unit:
        unit = manifest.unit.model_copy(update={"tasks": tuple(tasks.values())})
        changes |= _with_unit(course, unit, below(files, "lessons/"), manifest.language, rename)
    add_files(changes)
    names = [f"{old} is called {new} here." for old, new in (*checks.items(), *tasks.items()) if old != new]
    what = f"the unit “{manifest.unit.title}”, with " if manifest.unit else ""
    what += ", ".join(tasks.values())
    summary = f"Imported {what}." if changes else f"This course already has {what}."
    return Imported(summary, tuple(tasks.values()), (*names, *notes))


def add_files(changes: Changes) -> None:
    """If the disk refuses one, the new ones are taken away again. course.yml, the only old one, is last."""
    new = {path for changed in changes for path in (changed, *changed.parents) if not path.exists()}
    try:
        replace_files(changes)
    except OSError:
        for path in new:
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise


def text_of(files: Mapping[str, bytes], name: str) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(files[name]), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Refusal(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None


def listed(names: Iterable[str]) -> str:
    every = list(names)
    more = f" and {len(every) - _MOST_NAMED} more" if len(every) > _MOST_NAMED else ""
    return ", ".join(every[:_MOST_NAMED]) + more


def _holds(course: Course, task: Files, name: str) -> bool:
    return is_there(course.tasks / name, task)


def _names_of_checks(course: Course, shared: Files, rename: bool) -> dict[str, str]:
    def holds(data: bytes, name: str) -> bool:
        return is_there(course.checks, {f"{name}.yml": data})

    checks = {name.removesuffix(".yml"): data for name, data in shared.items() if name.endswith(".yml")}
    taken = {path.stem.casefold() for path in course.checks.glob("*.yml")}
    return {
        name: name_for("shared check", name, taken, partial(holds, data), rename, checks)
        for name, data in checks.items()
    }


def _new_files(folder: Path, files: Files) -> Changes:
    for name, data in files.items():
        if (folder / name).exists() and not is_there(folder, {name: data}):
            raise Refusal(
                f"This course already has another {folder.name}/{name}. Rename yours, and try again."
            )
    return {folder / name: data for name, data in files.items() if not (folder / name).exists()}


def _with_unit(course: Course, unit: Unit, lesson: Files, written_in: str, rename: bool) -> Changes:
    first, units = course.settings.languages[0], {each.id: each for each in course.settings.units}
    if written_in != first and first in unit.translations:
        titles = unit.translations | {written_in: unit.title}
        unit = unit.model_copy(update={"title": titles.pop(first), "translations": titles})

    def pages(unit_id: str) -> Files:
        return lesson_as(lesson, unit.id, unit_id, written_in, course)

    # A task can be in one unit only, so one that the course has already stays where it is.
    placed = {task for each in units.values() for task in each.tasks}
    free = [task for task in unit.tasks if task not in placed]

    def holds(unit_id: str) -> bool:
        return unit_id in units and not free and is_there(course.lessons, pages(unit_id))

    unit_id = name_for("unit", unit.id, units, holds, rename)
    if unit_id in units:
        return {}
    path = course.folder / SETTINGS_FILE
    old = to_data(course.source, schema_of(Settings), path)
    added = unit.model_dump(mode="json", exclude_defaults=True) | {"id": unit_id, "tasks": free}
    new = old | {"units": [*old.get("units", []), added]}
    settings = edited(path.read_bytes(), partial(revised, old=old, new=new))
    return _new_files(course.lessons, pages(unit_id)) | {path: settings}
