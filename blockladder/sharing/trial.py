"""Builds what came from outside in a course of its own, in a process with a clock and a memory cap."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ParamSpec, TypeVar

from blockladder.course.folder import SETTINGS_FILE, read_course
from blockladder.course.loading import load_task
from blockladder.editing.storing import Files, unpack
from blockladder.editing.trying import tried_in
from blockladder.faults import Fault, Refusal
from blockladder.files import shown
from blockladder.sharing.gathering import gather, refuse_host_programs
from blockladder.sharing.manifest import Manifest
from blockladder.site.compiling import Compiler
from py_judge.host.pool import JudgePool

SECONDS = 120
P = ParamSpec("P")
T = TypeVar("T")


def guarded(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    with JudgePool(1, SECONDS) as pool:
        return tried_in(pool, work, *args, **kwargs)


def sound_files(manifest: Manifest, files: Files) -> Files:
    """The files that belong to what the manifest names, once all of that is shown to build."""
    # Made here, so that it is removed even if the worker is stopped.
    with TemporaryDirectory(prefix="blockladder-") as folder:
        return guarded(_build, manifest, files, Path(folder).resolve())


def _build(manifest: Manifest, files: Files, folder: Path) -> Files:
    unit = manifest.unit.id if manifest.unit else None
    places = ("checks/", *(f"tasks/{task}/" for task in manifest.tasks), *(["lessons/"] if unit else []))
    unpack({name: data for name, data in files.items() if name.startswith(places)}, folder)
    units = [{"id": unit or "trial", "title": "Trial", "tasks": manifest.tasks}]
    settings = {
        "format": 1,
        "id": "trial",
        "title": "Trial",
        "languages": [manifest.language],
        "units": units,
    }
    (folder / SETTINGS_FILE).write_text(json.dumps(settings), encoding="utf-8")
    course = read_course(folder)
    try:
        refuse_host_programs(course, manifest.tasks)
        Compiler().compile(course)
        found = gather(course, manifest)
        # Whatever it needed must be among what is kept, or it would break the course that takes it.
        for name in {name for name in files if name.startswith(places)} - found.keys():
            (folder / name).unlink()
        for task in manifest.tasks:
            load_task(course, task)
        return found
    except Refusal as refusal:
        faults = (_as_in_the_zip(fault, folder) for fault in refusal.faults)
        raise Refusal("Nothing was imported, as it has faults.", *faults) from None


def _as_in_the_zip(fault: Fault, folder: Path) -> Fault:
    if fault.file is None or fault.file == shown(folder / SETTINGS_FILE):
        return Fault(fault.cause)
    return replace(fault, file=fault.file.removeprefix(shown(folder) + os.sep).replace(os.sep, "/"))
