"""A task as its folder gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from blockladder.course.task_file import Kind
from blockladder.course.texts import Text
from py_judge.task import Task, task_from_json, task_to_json

TASK_FILE = "task.yml"

_AS_STORED = GetPydanticSchema(
    lambda *_: core_schema.no_info_plain_validator_function(
        task_from_json, serialization=core_schema.plain_serializer_function_ser_schema(task_to_json)
    )
)


@dataclass(frozen=True, slots=True)
class FileRules:
    """What `grade` asks of a file, whatever the program in it does."""

    name: str | None = None
    name_penalty: float = 0
    fingerprint_penalty: float = 0


@dataclass(frozen=True, kw_only=True)
class CourseTask:
    task: Annotated[Task, _AS_STORED]
    """What the judge needs, with the outputs of the examples and tests filled in."""
    version: str
    folder: Path
    level: int
    kind: Kind
    concepts: tuple[str, ...]
    practices: tuple[str, ...]
    exam: bool
    support_blocks: tuple[str, ...]
    texts: Mapping[str, Text]
    """By language. The original comes first."""
    solution_files: tuple[Path, ...]
    wrong_files: tuple[Path, ...]
    """In the order of `task.wrong`."""
    test_lines: Mapping[str, int]
    """The line of `task.yml` that gives each test, by its input."""
    subtasks: tuple["CourseTask", ...]
    has_page: bool = True
    """False for a task that is handed in only as files."""
    file_rules: FileRules = field(default_factory=FileRules)

    @property
    def id(self) -> str:
        return self.task.id

    @property
    def title(self) -> str:
        return self.text_in("").title

    @property
    def with_subtasks(self) -> tuple["CourseTask", ...]:
        return (self, *self.subtasks)

    def text_in(self, language: str) -> Text:
        return self.texts.get(language) or next(iter(self.texts.values()))
