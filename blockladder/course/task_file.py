"""The fields of `task.yml`."""

from typing import Any, Literal

from pydantic import Field, field_validator

from blockladder.course.settings import Format, Id, Language
from blockladder.course.typed import Fields
from py_judge.worlds import WorldName

Kind = Literal["scratch", "starter", "fix", "parsons"]
Concept = Literal["sequences", "loops", "conditionals", "operators", "variables", "lists", "functions"]
Practice = Literal["iterating", "testing", "reusing", "abstracting"]


class WrittenTest(Fields):
    """One test. Its input alone, as in `- [3, 4]`, is short for `- input: [3, 4]`."""

    input: str = Field("", description="The answers to the program's questions: text, or a list of lines.")
    output: str | None = Field(None, description="What it should print. Left out, it is the solution's.")
    seed: int = Field(0, description="Fixes what the random blocks give.")


class WrongSolution(Fields):
    """What is known about the program `wrong/NAME`."""

    advice: str = Field("", description="Shown to a student whose program fails in the same way.")
    fails: tuple[str, ...] = Field(
        (), description="What it should fail: `practice`, `hidden`, or a check's name or kind."
    )


class TaskFile(Fields):
    """A task or a subtask."""

    format: Format
    level: int | None = Field(
        None, ge=1, le=3, description="1 for one concept, 2 for two, 3 for more. A subtask may leave it out."
    )
    concepts: tuple[Concept, ...] = Field((), description="The concepts that the task teaches.")
    practices: tuple[Practice, ...] = Field((), description="The ways of working that it exercises.")
    kind: Kind | None = Field(
        None, description="Left out, it is `starter` if there is a starter file and `scratch` if not."
    )
    world: WorldName | None = Field(
        None, description="Where the program runs. For a robot, each test's input is a map."
    )
    language: Language | None = Field(
        None, description="The language of `statement.md`. Left out, it is the course's first."
    )
    accepts: tuple[Literal["blocks", "python"], ...] = Field(
        ("blocks",), min_length=1, description="What a student may write in. `[blocks, python]` allows both."
    )
    written_in: Id | None = Field(
        None, description="`java`, `modula-2`, `cpn` or a language of the course. Such a task has no page."
    )
    file_name: str | None = Field(
        None,
        pattern=r"^[^/\\]+$",
        description="For `grade`: what a file must be called, as in `sum_{id}.py`.",
    )
    file_name_penalty: float = Field(
        0, ge=0, description="Taken off for another name. With no `file_name`, the name must say whose it is."
    )
    fingerprint_penalty: float = Field(
        0, ge=0, description="Taken off a model that lacks its owner's fingerprint, or has another's."
    )
    exam: bool = Field(False, description="Keeps it out of the site. The store hands it out once assigned.")
    examples: tuple[WrittenTest, ...] = Field((), description="Shown with the statement, and tried by Check.")
    practice_tests: tuple[WrittenTest, ...] = Field((), description="Also tried by Check. They are public.")
    hidden_tests: tuple[WrittenTest, ...] = Field(
        (), description="Tried only by the store, once the practice tests pass."
    )
    practice_points: float = Field(4, ge=0, description="What the examples and practice tests earn.")
    hidden_points: float = Field(6, ge=0, description="What the hidden tests earn.")
    credit: Literal["all", "partial"] = Field(
        "partial", description="`partial` gives points for each test passed, `all` only for passing them all."
    )
    compare: Literal["default", "exact", "tolerant", "unordered"] = Field(
        "default", description="How output is compared in these tests, as in the `io` check."
    )
    tolerance: float = Field(1e-6, ge=0, description="For `tolerant`: how far off a number may be.")
    checks: tuple[dict[str, Any], ...] = Field(
        (), description="More checks, each with a `kind`, or with `use: NAME` for `checks/NAME.yml`."
    )
    wrong: dict[str, WrongSolution] = Field({}, description="The programs in `wrong/`, by name.")
    locked: tuple[str, ...] = Field(
        (),
        description="Ids of the locked blocks of a JSON or XML starter. Python has `# locked`.",
    )
    block_limit: int | None = Field(None, ge=1, description="The most blocks that a program may have.")
    support_blocks: tuple[str, ...] | None = Field(
        None, description="The types of block in support mode. Left out, they are those of the solution."
    )
    max_steps: int | None = Field(
        None, ge=1, le=1_000_000_000, description="The steps that one run may take, if not the usual limit."
    )
    subtasks: tuple[Id, ...] = Field((), description="The folders in `subtasks/`, from the first rung up.")

    @field_validator("accepts")
    @classmethod
    def _has_blocks(cls, languages: tuple[str, ...]) -> tuple[str, ...]:
        if "blocks" not in languages:
            raise ValueError("list `blocks` too: the task's own programs are blocks, and so is its page")
        return languages
