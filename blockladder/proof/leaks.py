"""Searches a built site for what must stay secret, as a student who reads its files could."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from blockladder.course.programs import is_python
from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.faults import Fault
from blockladder.files import fault_in, read_text
from py_judge.checks.base import Check
from py_judge.encoding import decode

# In letters and digits. Anything shorter turns up by chance.
_SHORTEST_PROGRAM = 30
_SHORTEST_INPUT = 12
_PIECE = _SHORTEST_PROGRAM // 2

# These may be filled in from the solution, so a test is known by its other fields.
_ANSWERS = {"output", "returns", "after", "target"}

_EMBEDDED = re.compile(r'<script type="application/json"[^>]*>(.*?)</script>', re.DOTALL)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_NOT_CODE = re.compile(r"^\s*(#|from |import ).*", re.MULTILINE)


class Site:
    """A site's files, with every layer of JSON and HTML escaping undone."""

    def __init__(self, files: Iterable[tuple[str, bytes]]) -> None:
        self.pages: defaultdict[str, list[Mapping[str, Any]]] = defaultdict(list)
        """What pages are told about each task or subtask, by its id."""
        self._letters: dict[str, str] = {}
        """Of each file, its letters and digits alone, so that layout and colouring hide nothing."""
        self._pieces: set[str] = set()
        for name, content in files:
            self._read(name, content.decode(errors="replace"))

    def _read(self, name: str, text: str) -> None:
        values = [value for layer in (text, *_EMBEDDED.findall(text)) for value in _within(layer)]
        texts = {value for value in values if isinstance(value, str) and len(value) >= _SHORTEST_PROGRAM}
        texts |= {_untagged(text) for text in texts if "<" in text or "&" in text}
        letters = list(map(_letters, texts))
        self._letters[name] = " ".join(letters)
        self._pieces.update(*map(_pieces, letters))
        for value in values:
            if isinstance(value, dict) and "practice" in value and "statement" in value:
                self.pages[str(value.get("id"))].append(value)

    def file_with(self, secret: str) -> str | None:
        """The name of a file in which the secret can be read."""
        wanted = _letters(secret)
        # Where a text holds the secret, the text's pieces are the secret's too, cut from one of these places.
        # That rules out nearly every secret, so a big course is not read through once for each of them.
        is_possible = any(self._pieces.issuperset(_pieces(wanted, start)) for start in range(_PIECE))
        if len(wanted) < _SHORTEST_PROGRAM or not is_possible:
            return None
        return next((name for name, letters in self._letters.items() if wanted in letters), None)


def leaks(task: CourseTask, site: Site) -> Iterator[Fault]:
    for path, what, secrets in _secret_texts(task):
        if found := next(filter(None, map(site.file_with, secrets)), None):
            yield fault_in(path, f"{what} can be read in the site's {found}.")
    yield from _hidden_tests_shown(task, site.pages[task.id])


def _hidden_tests_shown(task: CourseTask, pages: list[Mapping[str, Any]]) -> Iterator[Fault]:
    published = [value for page in pages for value in _within({**page, "subtasks": None})]
    records = [value for value in published if isinstance(value, dict)]
    # A map has hardly any letters, so its signs are kept.
    essence = _signs if task.task.world == "robot" else _letters
    written = _within([[page.get("statement"), page.get("hints")] for page in pages])
    prose = " ".join(essence(_untagged(text)) for text in written if isinstance(text, str))
    texts = {value for value in published if isinstance(value, str)}
    maps = {_rows(text) for text in texts} if task.task.world == "robot" else set()
    public = (test for check in task.task.checks if not check.hidden for test in _tests_of(check))
    drawings = texts - {"", *(getattr(test, "target", "") for test in (*task.task.examples, *public))}
    for test in (test for check in task.task.checks if check.hidden for test in _tests_of(check)):
        given = getattr(test, "input", "")
        in_prose = len(essence(given)) >= _SHORTEST_INPUT and essence(given) in prose
        in_world = _rows(given) in maps or getattr(test, "target", "") in drawings
        if in_prose or in_world or any(_is_same_test(test, record) for record in records):
            which = f"The hidden test on {given!r}" if given else "A hidden test"
            cause = f"{which} can be read on the task's page. Hide a different one, or do not show this one."
            yield fault_in(task.folder / TASK_FILE, cause, task.test_lines.get(given))


def _secret_texts(task: CourseTask) -> Iterator[tuple[Path, str, Iterable[str]]]:
    judged, file = task.task, task.folder / TASK_FILE
    programs = (*judged.solutions, *(wrong.program for wrong in judged.wrong))
    for path, program in zip((*task.solution_files, *task.wrong_files), programs, strict=True):
        # The buggy starter of a task may well be kept as a wrong solution too.
        if program != judged.starter:
            source = read_text(path)
            yield path, "This program", (program, _NOT_CODE.sub("", source) if is_python(path) else source)
    yield file, "This file", (read_text(file),)
    shown = {program for check in judged.checks if not check.hidden for program in _programs_of(check)}
    for check in judged.checks:
        if check.hidden:
            yield file, f"A program of the hidden {check.kind} check", set(_programs_of(check)) - shown
    if task.exam:
        for text in task.texts.values():
            yield text.path, "This exam's statement", (_untagged(text.body),)


def _programs_of(check: Check) -> Iterator[str]:
    for field in fields(check):
        if field.metadata.get("program") and (value := getattr(check, field.name)):
            yield from [value] if isinstance(value, str) else value


def _tests_of(check: Check) -> list[Any]:
    """The tests that the author wrote out, of whichever kind."""
    return [test for test in getattr(check, "tests", ()) if is_dataclass(test)]


def _is_same_test(test: Any, record: Mapping[str, Any]) -> bool:
    names = {field.name for field in fields(test)}
    if not record or not record.keys() <= names:
        return False
    other = decode(type(test), record)
    return all(getattr(test, name) == getattr(other, name) for name in names - _ANSWERS)


def _within(value: object) -> Iterator[object]:
    """The value and all that it holds, JSON written inside its texts included."""
    waiting = [value]
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str) and value.startswith(("{", "[")):
            # A long program is too deep for the json module, and is searched as the text that it is.
            with suppress(ValueError, RecursionError):
                waiting.append(json.loads(value))


def _pieces(letters: str, start: int = 0) -> Iterator[str]:
    return (letters[at : at + _PIECE] for at in range(start, len(letters) - _PIECE + 1, _PIECE))


def _untagged(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


def _rows(text: str) -> tuple[str, ...]:
    return tuple(map(_signs, text.strip().splitlines()))


def _signs(text: str) -> str:
    return "".join(text.split())


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)
