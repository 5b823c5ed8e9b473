"""A course's folder, and where things are in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from blockladder.faults import Refusal
from blockladder.files import read_text

if TYPE_CHECKING:
    from blockladder.course.settings import Settings
    from blockladder.course.yaml_tree import Node

SETTINGS_FILE = "course.yml"


@dataclass(frozen=True, slots=True)
class Course:
    folder: Path
    settings: "Settings"
    source: "Node"
    """`course.yml` as it was written, for the lines of faults."""

    @property
    def private(self) -> Path:
        """The store and its secret."""
        return self.folder / ".blockladder"

    @property
    def tasks(self) -> Path:
        return self.folder / "tasks"

    @property
    def checks(self) -> Path:
        return self.folder / "checks"

    @property
    def lessons(self) -> Path:
        return self.folder / "lessons"


def find_course(start: Path | None = None) -> Course:
    """The course in this folder, or in the nearest one above it."""
    start = (start or Path.cwd()).resolve()
    for folder in (start, *start.parents):
        if (folder / SETTINGS_FILE).is_file():
            return read_course(folder)
    raise Refusal(
        f"There is no {SETTINGS_FILE} in {start} or above it. "
        "Go to your course's folder, or make one with `blockladder init DIR`."
    )


def read_course(folder: Path) -> Course:
    # Imported here, since `--help` imports every command and reads no course.
    from blockladder.course.settings import Settings
    from blockladder.course.typed import validate
    from blockladder.course.yaml_tree import parse_yaml

    path = folder / SETTINGS_FILE
    source = parse_yaml(read_text(path), path)
    return Course(folder, validate(Settings, source, path), source)
