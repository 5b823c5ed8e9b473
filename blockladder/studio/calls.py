"""What the page asks of the server. Each call takes and gives JSON, and runs in a thread."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Base64Bytes, Field

from analytics_export.store import catalogue
from analytics_export.store.opening import Store
from blockladder.course.markdown import parse_markdown, render_markdown
from blockladder.course.typed import Fields
from blockladder.editing.storing import Files, replace_files
from blockladder.faults import Refusal
from blockladder.studio import deleting, drafts, reviewing, saving, shelf
from blockladder.studio.document import STATEMENT, Document, folder_of
from blockladder.studio.drafts import Draft, Outdated
from blockladder.studio.outputs import outcomes
from blockladder.studio.workshop import Workshop
from py_judge.plain import plain
from py_judge.worlds import WorldName

Data = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Call:
    workshop: Workshop
    store: Store
    body: bytes


class Named(Fields):
    draft: str = Field(pattern=r"^(new~)?\w[\w-]{0,63}$")


class InRung(Named):
    rung: str = Field(pattern=r"^[\w-]{0,64}$")


class Start(Fields):
    world: WorldName | None = None
    copy_of: str | None = Field(None, pattern=r"^[\w-]{1,64}$")


class Chosen(Fields):
    task: str = Field(pattern=r"^[^/\\]{1,255}$")
    """A folder whose name is no id is a fault of the course, which deleting it mends."""


class Revision(Named):
    revision: str
    document: Document


class Save(Named):
    revision: str
    as_new: bool = False


class Picture(Named):
    name: str = Field(max_length=300)
    data: Base64Bytes


class Preview(InRung):
    text: str = Field(max_length=200_000)


class Runs(Fields):
    solution: str
    tests: list[tuple[str, int]] = Field(max_length=1000)
    world: WorldName | None
    max_steps: int | None = Field(ge=1, le=1_000_000_000)


class Module(Fields):
    """A copied check, with the programs that it names."""

    format: Literal[1] = 1
    check: dict[str, Any]
    programs: dict[str, str]


def tasks(call: Call) -> Data:
    with call.workshop.drafting:
        return shelf.shelf(call.workshop.course())


def start(call: Call) -> Data:
    asked, course = Start.model_validate_json(call.body), call.workshop.course()
    with call.workshop.drafting:
        if asked.copy_of:
            return {"draft": drafts.copy_draft(course, asked.copy_of).name}
        return {"draft": drafts.new_draft(course, asked.world).name}


def open_task(call: Call) -> Data:
    course = call.workshop.course()
    with call.workshop.drafting:
        draft = drafts.open_draft(course, Named.model_validate_json(call.body).draft)
    return _standing(draft) | {"document": draft.state.document.model_dump(), "parts": shelf.parts(course)}


def keep(call: Call) -> Data:
    asked = Revision.model_validate_json(call.body)
    with call.workshop.drafting:
        return _standing(_draft(call, asked).revise(asked.revision, asked.document))


def discard(call: Call) -> Data:
    with call.workshop.drafting:
        _draft(call, Named.model_validate_json(call.body)).discard()
    return {}


def save(call: Call) -> Data:
    asked = Save.model_validate_json(call.body)
    used = {task.id for task in call.store.read(lambda db: catalogue.list_tasks(db, retired=True))}
    with call.workshop.drafting:
        draft = _draft(call, asked)
        if draft.state.revision != asked.revision:
            raise Outdated("This task was changed in another window. Load this page again before saving.")
        return {"task": saving.save(call.workshop, draft, used, as_new=asked.as_new)}


def delete(call: Call) -> Data:
    task = Chosen.model_validate_json(call.body).task
    with call.workshop.drafting:
        call.store.read(deleting.require_unassigned, task)
        deleting.delete(call.workshop, task)
    return tasks(call)


def put_back(call: Call) -> Data:
    with call.workshop.drafting:
        deleting.put_back(call.workshop, Chosen.model_validate_json(call.body).task)
    return tasks(call)


def add_picture(call: Call) -> Data:
    asked = Picture.model_validate_json(call.body)
    with call.workshop.drafting:
        return {"name": _draft(call, asked).add_picture(asked.name, asked.data)}


def preview(call: Call) -> Data:
    asked = Preview.model_validate_json(call.body)
    folder = _draft(call, asked).folder
    path = folder / "base" / folder_of(asked.rung) / STATEMENT
    return {"html": render_markdown(parse_markdown(asked.text), path, also_in=folder / "pictures")}


def outputs(call: Call) -> Data:
    asked = Runs.model_validate_json(call.body)
    return {
        "runs": plain(call.workshop.run(outcomes, asked.solution, asked.tests, asked.world, asked.max_steps))
    }


def findings(call: Call) -> Data:
    files = _files(call, Named.model_validate_json(call.body))
    return call.workshop.run(reviewing.findings, call.workshop.course(), files)


def edge_cases(call: Call) -> Data:
    asked = InRung.model_validate_json(call.body)
    files = _files(call, asked)
    return {"cases": call.workshop.run(reviewing.suggestions, call.workshop.course(), files, asked.rung)}


def copy_module(call: Call) -> Data:
    """It is kept here and not in the browser, since it may hold hidden tests."""
    replace_files({_clipboard(call): Module.model_validate_json(call.body).model_dump_json().encode()})
    return {}


def paste_module(call: Call) -> Data:
    if not _clipboard(call).is_file():
        raise Refusal("Nothing is copied yet. Press Copy on a check of any task first.")
    module: Data = json.loads(_clipboard(call).read_bytes())
    return module


def _clipboard(call: Call) -> Path:
    return drafts.studio_folder(call.workshop.started_with) / "copied.json"


def _draft(call: Call, asked: Named) -> Draft:
    with call.workshop.drafting:
        return drafts.find_draft(call.workshop.started_with, asked.draft)


def _files(call: Call, asked: Named) -> Files:
    with call.workshop.drafting:
        return _draft(call, asked).files()


def _standing(draft: Draft) -> Data:
    return {"revision": draft.state.revision, "changed": draft.is_changed}
