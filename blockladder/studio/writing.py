"""From the page's document to a task's files. What has not changed is not written again."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from blockladder.course.programs import is_python
from blockladder.course.task import TASK_FILE
from blockladder.editing.storing import Files, edited
from blockladder.editing.yaml_editing import revised
from blockladder.faults import Fault, Refusal
from blockladder.studio.document import STATEMENT, Rung, Words, folder_of
from blockladder.studio.program_editing import as_python
from blockladder.studio.statements import join_statement
from py_judge.blocks import refuse_unknown_blocks
from py_judge.program.model import InvalidProgram, Program
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program

_NOTHING = Rung(fields={}, words={})


def write_rungs(base: Files, old: Mapping[str, Rung], new: Mapping[str, Rung], pictures: Files) -> Files:
    """`old` is what `base` was read as."""
    gone = tuple(folder_of(name) for name in old.keys() - new.keys())
    files = {name: data for name, data in base.items() if not name.startswith(gone)}
    for name, rung in new.items():
        _write_rung(files, folder_of(name), old.get(name, _NOTHING), rung, pictures)
    return files


def _write_rung(files: Files, folder: str, old: Rung, new: Rung, pictures: Files) -> None:
    def edit(name: str, change: Callable[[str], str]) -> None:
        files[folder + name] = edited(files.get(folder + name, b""), change)

    for name in (old.programs.keys() - new.programs.keys()) | (old.words.keys() - new.words.keys()):
        del files[folder + name]
    fields = dict(new.fields)
    for name, program in new.programs.items():
        is_starter = name.lower().startswith("starter.")
        is_rebuilt = program != old.programs.get(name)
        relocked = is_starter and (is_rebuilt or set(old.locked) != set(new.locked))
        if relocked and not is_python(Path(name)):
            fields = _with_locks(fields, old.locked, new.locked, _read(folder + name, program))
        if is_rebuilt or (relocked and is_python(Path(name))):
            if name not in old.programs and folder + name in files:
                raise Refusal(
                    Fault("The studio cannot read this file, and will not replace it.", folder + name)
                )
            edit(name, partial(_program_text, folder + name, program, new.locked if is_starter else []))
    if fields != old.fields:
        edit(TASK_FILE, partial(revised, old=old.fields, new=fields))
    silenced = _advisers(old.fields) - _advisers(fields)
    for name, words in new.words.items():
        text = join_statement(_completed(words, new.words.get(STATEMENT, words), silenced))
        if name not in old.words or text != join_statement(old.words[name]):
            edit(name, partial(_instead, text))
        files |= {folder + picture: data for picture, data in pictures.items() if picture in text}


def _instead(text: str, _: str) -> str:
    return text


def _read(name: str, blocks: str) -> Program:
    with _faults_of(name):
        program = read_program(blocks)
        refuse_unknown_blocks(program.blocks())
    return program


def _program_text(name: str, blocks: str, locked: list[str], old_text: str) -> str:
    program = _read(name, blocks)
    with _faults_of(name):
        return as_python(program, locked, old_text) if is_python(Path(name)) else write_program(program)


@contextmanager
def _faults_of(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidProgram as error:
        raise Refusal(Fault(str(error), name)) from None


def _with_locks(fields: dict[str, Any], old: list[str], new: list[str], starter: Program) -> dict[str, Any]:
    """A starter in JSON or XML has its locks in task.yml, which may name no block that has gone."""
    wanted = {*fields.get("locked", ())} - {*old} | {*new}
    locked = [block.id for block in starter.blocks() if block.id in wanted]
    if set(locked) == set(fields.get("locked", ())):
        return fields
    return {name: value for name, value in (fields | {"locked": locked}).items() if name != "locked" or value}


def _completed(words: Words, original: Words, silenced: set[str]) -> Words:
    """An empty hint is left out, and one that is not translated yet is given in the original."""
    own = words.hints + [""] * len(original.hints)
    hints = [own[at].strip("\n") or hint for at, hint in enumerate(original.hints) if hint.strip()]
    advice = {name: text for name, text in words.advice.items() if name not in silenced}
    return words.model_copy(update={"hints": hints, "advice": advice})


def _advisers(fields: Mapping[str, Any]) -> set[str]:
    """The wrong solutions and checks that give advice, by the names that translations use."""
    wrong, checks = fields.get("wrong"), fields.get("checks")
    named = list(wrong.items()) if isinstance(wrong, dict) else []
    for check in checks if isinstance(checks, list) else ():
        if isinstance(check, dict):
            named.append((check.get("name") or check.get("kind"), check))
    return {str(name) for name, entry in named if isinstance(entry, dict) and entry.get("advice")}
