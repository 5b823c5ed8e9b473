"""Changing several of a course's files as one: a change that fails or is cut short is taken back."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import ConfigDict

from blockladder.course.folder import Course
from blockladder.course.typed import Fields
from blockladder.editing.storing import Files, replace_files


class _Journal(Fields):
    model_config: ClassVar[ConfigDict] = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1] = 1
    files: dict[str, tuple[bytes | None, bytes | None]]
    """By its path in the course: what it held, and what it is to hold."""


@contextmanager
def replace_together(course: Course, changes: Mapping[Path, bytes | Files | None]) -> Iterator[None]:
    """As `replace_files`. The change stands only if the `with` block ends well too."""
    files = {
        (path / name).relative_to(course.folder).as_posix(): (_held(path / name), data)
        for path, content in changes.items()
        for name, data in (content.items() if isinstance(content, dict) else [("", content)])
    }
    replace_files({_journal(course): _Journal(files=files).model_dump_json().encode()})
    try:
        replace_files(changes)
        yield
    except BaseException:
        take_back(course)
        raise
    _journal(course).unlink()


def is_cut_short(course: Course) -> bool:
    return _journal(course).exists()


def take_back(course: Course) -> None:
    """Undo the change that was cut short. A file that somebody has edited since is left as it is."""
    files = _Journal.model_validate_json(_journal(course).read_bytes()).files
    before = {
        course.folder / name: old
        for name, (old, new) in reversed(files.items())
        if _held(course.folder / name) == new != old
    }
    replace_files(before)
    for name in (name for name, (old, _) in files.items() if old is None):
        # An empty folder would pass for a broken task.
        with suppress(OSError):
            os.removedirs((course.folder / name).parent)
    _journal(course).unlink()


def _journal(course: Course) -> Path:
    return course.private / "unfinished-change.json"


def _held(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
