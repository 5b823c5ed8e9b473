"""Work in progress. It is kept in the course's private folder, where no build looks."""

import hashlib
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from blockladder.course.folder import Course
from blockladder.course.markdown import MAX_PICTURE_BYTES, PICTURE_TYPES
from blockladder.course.settings import FORMAT
from blockladder.course.typed import Fields
from blockladder.editing.storing import Files, free_name, replace_files, unpack
from blockladder.faults import Refusal
from blockladder.files import entries
from blockladder.studio.document import STATEMENT, WHOLE, Document, Rung, Words
from blockladder.studio.reading import read_files, read_rungs
from blockladder.studio.units import unit_of
from blockladder.studio.writing import write_rungs

NEW = "new~"
"""Starts the name of a draft that is no task yet. A task's own draft has the task's id."""

_STATE = "draft.json"


class Outdated(Refusal):
    """The work was changed elsewhere since this page read it."""


class State(Fields):
    format: Literal[1] = 1
    revision: str
    original: Document
    """What the files in `base/` were read as."""
    document: Document


@dataclass(frozen=True, slots=True)
class Draft:
    folder: Path
    state: State

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_new(self) -> bool:
        return self.name.startswith(NEW)

    @property
    def is_changed(self) -> bool:
        return self.state.document != self.state.original

    def base(self) -> Files:
        """The task's files when the work began."""
        return read_files(self.folder / "base")

    def files(self) -> Files:
        pictures = read_files(self.folder / "pictures")
        return write_rungs(self.base(), self.state.original.rungs, self.state.document.rungs, pictures)

    def revise(self, revision: str, document: Document) -> "Draft":
        if revision != self.state.revision:
            # A page whose answer was lost on the way sends the same document again.
            if document == self.state.document:
                return self
            raise Outdated(
                "This task was changed in another window. Load this page again to go on from there."
            )
        if WHOLE not in document.rungs:
            raise Refusal("The task itself cannot be taken out of its ladder.")
        state = State(revision=secrets.token_hex(8), original=self.state.original, document=document)
        replace_files({self.folder / _STATE: state.model_dump_json().encode()})
        return Draft(self.folder, state)

    def add_picture(self, file_name: str, data: bytes) -> str:
        """The name to use in a statement. It goes into the task only if a statement uses it."""
        path = Path(file_name)
        if path.suffix.lower() not in PICTURE_TYPES:
            raise Refusal("A picture must be a PNG, JPEG, GIF, WebP or SVG file.")
        if not 0 < len(data) <= MAX_PICTURE_BYTES:
            raise Refusal(f"A picture must not be empty or larger than {MAX_PICTURE_BYTES // 1_000_000} MB.")
        mark = hashlib.sha256(data).hexdigest()[:6]
        name = f"{free_name(path.stem, (), 'picture')}-{mark}{path.suffix.lower()}"
        replace_files({self.folder / "pictures" / name: data})
        return name

    def discard(self) -> None:
        (self.folder / _STATE).unlink()
        shutil.rmtree(self.folder)


def studio_folder(course: Course) -> Path:
    return course.private / "studio"


def _folder(course: Course, name: str) -> Path:
    return studio_folder(course) / "drafts" / name


def find_draft(course: Course, name: str) -> Draft:
    folder = _folder(course, name)
    try:
        return Draft(folder, State.model_validate_json((folder / _STATE).read_bytes()))
    except FileNotFoundError:
        raise Outdated(
            "This work was saved or thrown away in another window. Go back to all tasks."
        ) from None
    except ValidationError:
        raise Refusal(f"The draft in {folder} is damaged, or is of a newer Blockladder.") from None


def unsaved_drafts(course: Course) -> list[Draft]:
    drafts = []
    for folder in entries(studio_folder(course) / "drafts"):
        with suppress(Refusal):
            drafts.append(find_draft(course, folder.name))
    return [draft for draft in drafts if draft.is_changed]


def open_draft(course: Course, name: str) -> Draft:
    """Unsaved work if there is any, and otherwise the task as its files now are."""
    if name.startswith(NEW):
        return find_draft(course, name)
    draft = find_draft(course, name) if (_folder(course, name) / _STATE).is_file() else None
    if draft and draft.is_changed:
        return draft
    files, unit = read_files(task_folder(course, name)), unit_of(course, name)
    if draft and (draft.base(), draft.state.original.unit) == (files, unit):
        return draft
    return _begin(course, name, files, unit, course.tasks / name)


def new_draft(course: Course, world: str | None) -> Draft:
    fields = {"format": FORMAT, "level": 1} | ({"world": world} if world else {})
    blank = Rung(fields=fields, words={STATEMENT: Words()}, follows_solution=True)
    state = State(revision="", original=Document(rungs={}), document=Document(rungs={WHOLE: blank}))
    return Draft(_folder(course, NEW + secrets.token_hex(6)), state).revise("", state.document)


def copy_draft(course: Course, task_id: str) -> Draft:
    """Translations are left behind, since they would go on telling the old task."""
    folder = task_folder(course, task_id)
    files = {
        name: data for name, data in read_files(folder).items() if not Path(name).match("statement.*.md")
    }
    draft = _begin(course, NEW + secrets.token_hex(6), files, unit_of(course, task_id), folder)
    copy = draft.state.document.model_copy(deep=True)
    words = copy.rungs[WHOLE].words
    words[STATEMENT] = words[STATEMENT].model_copy(update={"title": f"{copy.title} (copy)"})
    return draft.revise(draft.state.revision, copy)


def task_folder(course: Course, task_id: str) -> Path:
    if course.tasks / task_id not in entries(course.tasks):
        raise Refusal(f"This course has no task {task_id}.")
    return course.tasks / task_id


def _begin(course: Course, name: str, files: Files, unit: str | None, source: Path) -> Draft:
    folder = _folder(course, name)
    shutil.rmtree(folder, ignore_errors=True)
    unpack(files, folder / "base")
    try:
        document = Document(rungs=read_rungs(folder / "base", course.checks), unit=unit)
    except Refusal:
        shutil.rmtree(folder)
        # Read again where it stands, so that the faults name the files to mend.
        read_rungs(source, course.checks)
        raise
    return Draft(folder, State(revision="", original=document, document=document)).revise("", document)
