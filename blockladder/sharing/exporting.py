"""A task or a unit as a zip: the manifest, and the course's own files under their own names."""

from blockladder.course.folder import Course
from blockladder.course.loading import load_task
from blockladder.course.settings import FORMAT, Unit
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Refusal
from blockladder.sharing.archives import write_archive
from blockladder.sharing.gathering import gather, refuse_host_programs
from blockladder.sharing.manifest import MANIFEST, MAX_TASKS, Manifest


def export_task(course: Course, task_id: str) -> bytes:
    if "/" in task_id:
        raise Refusal(f"A subtask travels with its task. Export {task_id.partition('/')[0]}.")
    return _zipped(course, (task_id,), None)


def export_unit(course: Course, unit_id: str) -> bytes:
    units = {unit.id: unit for unit in course.settings.units}
    if unit_id not in units:
        raise Refusal(f"This course has no unit {unit_id}. There are: {', '.join(units) or 'none'}.")
    if not 0 < len(units[unit_id].tasks) <= MAX_TASKS:
        raise Refusal(f"To be shared, a unit needs from 1 to {MAX_TASKS} tasks.")
    return _zipped(course, units[unit_id].tasks, units[unit_id].model_copy(update={"tasks": ()}))


def _zipped(course: Course, tasks: tuple[str, ...], unit: Unit | None) -> bytes:
    for task_id in tasks:
        load_task(course, task_id)
    refuse_host_programs(course, tasks)
    manifest = Manifest(format=FORMAT, language=course.settings.languages[0], tasks=tasks, unit=unit)
    written = revised("", {}, manifest.model_dump(mode="json", exclude_defaults=True))
    return write_archive(gather(course, manifest) | {MANIFEST: written.encode()})
