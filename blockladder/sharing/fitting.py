"""Fits sound files into a course that has languages and names of its own. Nothing of its own is touched."""

import json
from collections.abc import Callable, Collection
from functools import partial
from itertools import count, pairwise
from pathlib import Path

import yaml

from blockladder.course.folder import Course
from blockladder.course.task import TASK_FILE
from blockladder.course.yaml_tree import parse_yaml
from blockladder.editing.storing import Files, edited
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Refusal
from blockladder.sharing.gathering import uses


class NameTaken(Refusal):
    """Importing again with `rename` would keep both."""


def below(files: Files, prefix: str) -> Files:
    return {name.removeprefix(prefix): data for name, data in files.items() if name.startswith(prefix)}


def names_in(folder: Path) -> set[str]:
    return {path.name.partition(".")[0].casefold() for path in folder.glob("*")}


def is_there(folder: Path, files: Files) -> bool:
    return all(
        (folder / name).is_file() and (folder / name).read_bytes() == data for name, data in files.items()
    )


def name_for(
    thing: str,
    name: str,
    taken: Collection[str],
    is_same: Callable[[str], bool],
    rename: bool,
    others: Collection[str] = (),
) -> str:
    """Its own name if that is free or already holds the same, or else with `rename` the next such."""
    if name.casefold() not in taken or is_same(name):
        return name
    if not rename:
        raise NameTaken(f"This course already has another {thing} called {name}.")
    numbered = (f"{name[:58]}-{number}" for number in count(2))
    return next(
        new for new in numbered if new not in others and (new.casefold() not in taken or is_same(new))
    )


def in_language(task: Files, written_in: str, course: Course) -> Files:
    """A statement that names no language is taken to be in the course's first."""

    def named(text: str) -> str:
        field = parse_yaml(text, Path(TASK_FILE)).fields.get("language")
        if field and not field.blank:
            return text
        return revised(text, {"language": None} if field else {}, {"language": written_in})

    if written_in == course.settings.languages[0]:
        return task
    return task | {TASK_FILE: edited(task[TASK_FILE], named)}


def using(task: Files, checks: dict[str, str]) -> Files:
    """The task, with each shared check that it uses called by its new name."""
    if all(old == new for old, new in checks.items()):
        return task
    return task | {
        name: edited(data, partial(_renamed, checks))
        for name, data in task.items()
        if Path(name).name == TASK_FILE
    }


def lesson_as(lesson: Files, old_id: str, new_id: str, written_in: str, course: Course) -> Files:
    """A lesson's page with no language in its name is in the course's first."""
    pages = {name.removeprefix(old_id): data for name, data in lesson.items() if name.endswith(".md")}
    first = course.settings.languages[0]
    if written_in != first and f".{first}.md" in pages:
        pages[f".{written_in}.md"], pages[".md"] = pages[".md"], pages.pop(f".{first}.md")
    pictures = {name: data for name, data in lesson.items() if not name.endswith(".md")}
    return pictures | {new_id + ending: data for ending, data in pages.items()}


def _renamed(checks: dict[str, str], text: str) -> str:
    lines = {use.line for use in uses(parse_yaml(text, Path(TASK_FILE)))}
    scalars = [event for event in yaml.parse(text) if isinstance(event, yaml.ScalarEvent)]
    for key, value in reversed(list(pairwise(scalars))):
        assert value.start_mark and value.end_mark
        if key.value == "use" and value.start_mark.line + 1 in lines and value.value in checks:
            name = json.dumps(checks[value.value], ensure_ascii=False)
            text = text[: value.start_mark.index] + name + text[value.end_mark.index :]
    return text
