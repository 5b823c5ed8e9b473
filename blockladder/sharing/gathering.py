"""Which of a course's files make up some tasks and a lesson. Export and import both take only these."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from blockladder.course.folder import Course
from blockladder.course.markdown import PICTURE_TYPES, parse_markdown
from blockladder.course.programs import SUFFIXES, load_program
from blockladder.course.task import TASK_FILE
from blockladder.course.yaml_tree import Node, parse_yaml
from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.files import entries, fault_in, read_text
from blockladder.sharing.manifest import Manifest


def gather(course: Course, manifest: Manifest) -> Files:
    """By their names in the course's folder. The tasks must be sound."""
    paths = [path for task in manifest.tasks for path in _of_task(course, course.tasks / task)]
    if manifest.unit:
        paths += _of_lesson(course.lessons, manifest.unit.id)
    return {path.relative_to(course.folder).as_posix(): path.read_bytes() for path in paths}


def refuse_host_programs(course: Course, tasks: tuple[str, ...]) -> None:
    """Merely to build such a task would compile and run its programs."""
    for path in (path for task in tasks for path in _files_below(course.tasks / task)):
        # Windows and macOS would open Task.yml as task.yml.
        if path.name.casefold() == TASK_FILE and "written_in" in parse_yaml(read_text(path), path).fields:
            cause = (
                "A task with `written_in` holds programs for the computer itself, so it does not travel as a "
                "zip. Between teachers who trust each other, copy its folder."
            )
            raise Refusal(fault_in(path, cause))


def uses(task_file: Node) -> list[Node]:
    """Where a task names its shared checks."""
    return [check.fields["use"] for check in task_file.items_of("checks") if "use" in check.fields]


def _of_task(course: Course, folder: Path) -> Iterator[Path]:
    for path in _files_below(folder):
        suffix = path.suffix.lower()
        if path.name == TASK_FILE or suffix in (".md", *PICTURE_TYPES) or _is_blocks(path):
            yield path
    for rung in (folder, *filter(Path.is_dir, entries(folder / "subtasks"))):
        fields = parse_yaml(read_text(rung / TASK_FILE), rung / TASK_FILE)
        shared = [course.checks / f"{use.value}.yml" for use in uses(fields)]
        checks = [*fields.items_of("checks"), *(parse_yaml(read_text(path), path) for path in shared)]
        names = {text for check in checks for text in _texts(check)}
        # A check's program is looked for in the task's folder first, and then beside the shared check.
        names -= {path.relative_to(rung).as_posix() for path in _named(rung, names)}
        yield from shared
        yield from filter(_is_blocks, _named(course.checks, names if shared else set()))


def _of_lesson(lessons: Path, unit_id: str) -> Iterator[Path]:
    for page in entries(lessons):
        if page.name.partition(".")[0] == unit_id and page.suffix == ".md":
            yield page
            inline = (inner for token in parse_markdown(read_text(page)) for inner in token.children or ())
            pictures = {unquote(str(inner.attrs["src"])) for inner in inline if inner.type == "image"}
            yield from _named(lessons, pictures)


def _named(folder: Path, names: set[str]) -> list[Path]:
    wanted = {Path(name) for name in names if len(name) < 300}
    return [path for path in _files_below(folder) if path.relative_to(folder) in wanted]


def _files_below(folder: Path) -> Iterator[Path]:
    for path in entries(folder):
        if path.is_file():
            yield path
        elif not path.is_symlink():
            yield from _files_below(path)


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    else:
        for inner in node.value if isinstance(node.value, list) else node.value.values():
            yield from _texts(inner)


def _is_blocks(path: Path) -> bool:
    """Python that does not stand for blocks could do anything, should some tool ever run it."""
    try:
        return path.suffix.lower() in SUFFIXES and load_program(path) is not None
    except Refusal:
        return False
