"""Compiled tasks, kept from one command to the next. They hold solutions, so they are kept by the store."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

import blockladder
import py_judge
from blockladder.course.folder import Course
from blockladder.site.changes import digest, stamp
from blockladder.site.task_pages import CompiledTask


class KeptTasks:
    """A file for each task, named for all that went into it. A course with no store keeps none."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._folder = course.private / "compiled" if course.private.is_dir() else None

    def find(self, folder: Path) -> CompiledTask | None:
        # A file that another command is still writing is not yet valid.
        with suppress(OSError, ValueError):
            if file := self._file(folder):
                return _stored_form().validate_json(file.read_bytes())
        return None

    def add(self, folder: Path, make: Callable[[Path], CompiledTask | None]) -> CompiledTask | None:
        file = self._file(folder)
        task = make(folder)
        # If a file was saved meanwhile, nobody can say which version was read.
        if task and file and file == self._file(folder):
            with suppress(OSError):
                file.parent.mkdir(parents=True, exist_ok=True)
                for older in file.parent.iterdir():
                    older.unlink()
                file.write_bytes(_stored_form().dump_json(task))
        return task

    def _file(self, folder: Path) -> Path | None:
        if self._folder is None:
            return None
        parts = _software(), self._course.settings.languages, digest(folder, self._course.checks)
        return self._folder / folder.name / f"{hashlib.sha256(repr(parts).encode()).hexdigest()[:32]}.json"


@cache
def _software() -> str:
    """Differs once Blockladder is edited, or any package is installed, updated or removed."""
    ours = stamp(*(Path(package.__path__[0]) for package in (blockladder, py_judge)))
    sources = sorted(file for file in ours if file[0].endswith((".py", ".json")))
    places = [Path(place) for place in sys.path if place.endswith("-packages")]
    installed = [place.stat().st_mtime_ns for place in places if place.is_dir()]
    return hashlib.sha256(repr([sys.version, sources, installed]).encode()).hexdigest()


@cache
def _stored_form() -> TypeAdapter[CompiledTask]:
    return TypeAdapter(CompiledTask)
