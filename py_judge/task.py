"""A task as the judge sees it, and its stored form."""

import json
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from py_judge.checks.base import PROGRAM, Check
from py_judge.checks.test import Test
from py_judge.encoding import decode, encode
from py_judge.running import Setup

FORMAT = 1
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Wrong:
    """A wrong solution. A program that fails in the same way gets its advice."""

    name: str
    program: str = field(metadata=PROGRAM)
    advice: str = ""
    fails: tuple[str, ...] = ()
    """The names of the checks that it should fail."""


@dataclass(frozen=True)
class KnownMistake:
    """How a wrong solution fails one check, without the program."""

    check: int
    fingerprint: str
    advice: str


@dataclass(frozen=True, kw_only=True)
class Task:
    """Programs are Blockly JSON or XML text. The first solution gives any output that a test leaves out."""

    id: str
    checks: tuple[Check, ...]
    solutions: tuple[str, ...] = ()
    starter: str | None = None
    wrong: tuple[Wrong, ...] = ()
    examples: tuple[Test, ...] = ()
    """Those that the statement shows. They are run only if a check lists them too."""
    block_limit: int | None = None
    locked: tuple[str, ...] = ()
    """The ids of the starter's blocks that must stay as they are."""
    parsons: bool = False
    """Only the starter's blocks may be used."""
    max_steps: int = Setup().max_steps
    world: str | None = None
    """Where its programs run: `robot` or `turtle`."""
    accepts: tuple[str, ...] = ("blocks",)
    """The languages that a student's program may be in."""
    toolchain: str = ""
    """For a language that the course declares, its commands as JSON, which only a host reads."""

    # Only `practice_task` sets the rest.
    practice: bool = False
    mistakes: tuple[KnownMistake, ...] = ()
    warns_of_hard_coding: bool = False

    def __post_init__(self) -> None:
        if not self.checks:
            raise ValueError("a task needs at least one check")
        if (self.locked or self.parsons) and self.starter is None:
            raise ValueError("locked blocks and Parsons puzzles need a starter")
        for position, check in enumerate(self.checks):
            if check.name and any(check.name == other.name for other in self.checks[:position]):
                raise ValueError(f"two checks are called {check.name!r}")
            if check.needs is not None and position_of(check.needs, self.checks[:position]) is None:
                raise ValueError(f"a check needs {check.needs!r}, but no check before it is called that")

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that depends on the task alone, made once and kept with it."""
        if key not in self._derived:
            self._derived[key] = make()
        made: T = self._derived[key]
        return made

    @cached_property
    def _derived(self) -> dict[Hashable, Any]:
        return {}

    def __getstate__(self) -> dict[str, Any]:
        # What is derived holds compiled code, which cannot go to another process.
        return {field.name: getattr(self, field.name) for field in fields(self)}


def position_of(name: str, checks: tuple[Check, ...]) -> int | None:
    """Where the first check of this name is, or else the first of this kind."""
    for labels in (
        [check.name or check.default_name() for check in checks],
        [getattr(check, "stands_for", check.kind) for check in checks],
    ):
        if name in labels:
            return labels.index(name)
    return None


def task_to_json(task: Task) -> str:
    def write() -> str:
        return json.dumps({"format": FORMAT, **encode(task)}, ensure_ascii=False, separators=(",", ":"))

    return task.derived("json", write)


@lru_cache(maxsize=128)
def task_from_json(text: str) -> Task:
    """The same text gives the same object, and with it all that was derived from it."""
    data = json.loads(text)
    if (found := data.pop("format", None)) != FORMAT:
        raise ValueError(f"this task is stored in format {found}, and this judge reads format {FORMAT}")
    task: Task = decode(Task, data)
    return task


def version_of(task: Task, wording: str = "") -> str:
    """A hash of the task, and of any `wording` (its statement, say) that should count as its content."""
    from hashlib import sha256

    return sha256(json.dumps([FORMAT, encode(task), wording]).encode()).hexdigest()[:16]
