"""A task's place among the units of course.yml."""

from copy import deepcopy
from functools import partial
from pathlib import Path

from blockladder.course.folder import SETTINGS_FILE, Course
from blockladder.course.settings import Settings
from blockladder.course.typed import schema_of, to_data
from blockladder.editing.storing import edited, free_name
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Refusal


def unit_of(course: Course, task_id: str) -> str | None:
    return next((unit.id for unit in course.settings.units if task_id in unit.tasks), None)


def place_in_unit(
    course: Course, task_id: str, unit_id: str | None, new_title: str = ""
) -> dict[Path, bytes]:
    """Any change to course.yml that puts the task last in that unit, in a new one so titled, or in none."""
    path = course.folder / SETTINGS_FILE
    old = to_data(course.source, schema_of(Settings), path)
    units = deepcopy(old.get("units", []))
    if new_title.strip():
        unit_id = free_name(new_title, [unit["id"] for unit in units], "unit")
        units.append({"id": unit_id, "title": new_title.strip()})
    if unit_id and all(unit["id"] != unit_id for unit in units):
        raise Refusal(f"The course no longer has the unit {unit_id}. Choose another.")
    for unit in units:
        tasks = unit.get("tasks", [])
        if unit["id"] == unit_id and task_id not in tasks:
            unit["tasks"] = [*tasks, task_id]
        elif unit["id"] != unit_id and task_id in tasks:
            tasks.remove(task_id)
    if units == old.get("units", []):
        return {}
    return {path: edited(path.read_bytes(), partial(revised, old=old, new=old | {"units": units}))}
