"""A task as the studio's page holds it. Names are those of files, so each is kept to a plain form."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from blockladder.course.settings import ID
from blockladder.course.typed import Fields

# No part starts with a dot, so no name leads out of the task's folder.
_PART = r"[^./\\:\x00][^/\\:\x00]{0,99}"
PROGRAM_NAME = rf"({_PART}/){{0,3}}{_PART}\.(?i:py|json|xml)"
STATEMENT_NAME = r"statement(\.[A-Za-z-]{2,20})?\.md"
STATEMENT = "statement.md"
WHOLE = ""
"""The name of the rung that is the task itself."""


class Words(Fields):
    """A statement's file in its parts, each of them Markdown."""

    title: str = ""
    body: str = ""
    hints: list[str] = Field(default=[], max_length=50)
    advice: dict[str, str] = Field(default={})


class Rung(Fields):
    """The task, or one of its subtasks."""

    fields: dict[str, Any]
    """What task.yml holds. It need not be valid while it is being made."""
    words: dict[Annotated[str, StringConstraints(pattern=f"^{STATEMENT_NAME}$")], Words]
    programs: dict[Annotated[str, StringConstraints(pattern=f"^{PROGRAM_NAME}$")], str] = Field(default={})
    """Blockly's JSON, whatever the file is written in."""
    locked: list[str] = Field(default=[])
    """The ids of the starter's locked statements."""
    follows_solution: bool = False
    """The page keeps its concepts and level in step with the solution."""


class Document(Fields):
    rungs: dict[Annotated[str, StringConstraints(pattern=f"^({ID})?$")], Rung] = Field(max_length=50)
    unit: str | None = None
    """The id of its unit."""
    new_unit: str = Field(default="", max_length=200)
    """The title of a unit to make for it."""

    @property
    def title(self) -> str:
        whole = self.rungs.get(WHOLE)
        return whole.words.get(STATEMENT, Words()).title if whole else ""


def folder_of(rung: str) -> str:
    return f"subtasks/{rung}/" if rung else ""
