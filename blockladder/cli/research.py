"""`blockladder research`: consent, experiments, and the research database."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store
from blockladder.faults import Refusal
from blockladder.terminal import echo_json, echo_table, json_option, progress

_ids_argument = click.argument("student_ids", metavar="[ID]...", nargs=-1, type=click.IntRange(1, 2**62))
_class_option = click.option("--class", "class_name", help="Every student of this class.")


@click.group()
def command() -> None:
    """Record consent, run experiments, and look after the research database."""


@command.command()
@_ids_argument
@_class_option
def consent(student_ids: tuple[int, ...], class_name: str | None) -> None:
    """Record that these students take part. `roster list` shows their ids."""
    click.echo(f"Consent is recorded for {_record(student_ids, class_name, True)}.")


@command.command()
@_ids_argument
@_class_option
def withdraw(student_ids: tuple[int, ...], class_name: str | None) -> None:
    """Remove these students from the research database. Their school work stays."""
    click.echo(f"Withdrew {_record(student_ids, class_name, False)}. Earlier exports still hold their work.")


@command.command()
@json_option
def refresh(as_json: bool) -> None:
    """Bring the research database up to date. A running server does this by itself."""
    from analytics_export.research.database import refreshing

    with open_course_store(find_course(), publish=False) as store:
        count = refreshing.refresh(store, measuring)
    if as_json:
        echo_json({"taken_in": count})
    else:
        click.echo(f"The research database is up to date. Pieces of work taken in: {count}.")


@command.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A new file.")
def merge(files: tuple[Path, ...], out: Path) -> None:
    """Merge several schools' research exports into one. It needs no course."""
    from analytics_export.research.exports import single_file
    from analytics_export.store import refusals

    try:
        click.echo(single_file.described(out, single_file.merge(files, out)))
    except refusals.Refusal as refusal:
        raise Refusal(str(refusal)) from refusal


@command.command("start-experiment")
@click.argument("name")
@click.option("--class", "class_names", multiple=True, required=True, help="Repeat it for several classes.")
@click.option("--seed", required=True, help="Any text. The same seed and students give the same groups.")
@click.option(
    "--condition",
    "conditions",
    multiple=True,
    default=("support-on", "support-off"),
    help="support-on, support-off or as-usual. Repeat it. By default, the first two.",
)
def start_experiment(name: str, class_names: tuple[str, ...], seed: str, conditions: tuple[str, ...]) -> None:
    """Assign consenting students to conditions at random. Run it again to add those who consent later."""
    from analytics_export.store import experiments, students

    with open_course_store(find_course(), publish=False) as store:
        class_ids = {store.read(students.class_named, one) for one in class_names}
        count = store.write(experiments.start, name, seed, conditions, class_ids)
    click.echo(f"Assigned {_students(count)}. A page applies its condition once it next reaches the store.")


@command.command("end-experiment")
@click.argument("name")
def end_experiment(name: str) -> None:
    """Give its students the choice of support mode back."""
    from analytics_export.store import experiments

    with open_course_store(find_course(), publish=False) as store:
        store.write(experiments.end, name)
    click.echo(f"“{name}” has ended.")


@command.command("experiments")
@json_option
def list_experiments(as_json: bool) -> None:
    """List experiments, with the size of each group."""
    from analytics_export.store import experiments

    with open_course_store(find_course(), publish=False) as store:
        groups = store.read(experiments.list_groups)
    if as_json:
        echo_json(groups)
    else:
        rows = [[value or "" for value in group.values()] for group in groups]
        echo_table(("Experiment", "Seed", "Ended", "Condition", "Students"), rows)


def measuring(steps: Iterable[Any], total: int) -> Iterable[Any]:
    return progress(steps, "Measuring students’ work", total)


def _record(student_ids: tuple[int, ...], class_name: str | None, given: bool) -> str:
    from analytics_export.store import privacy, students, teachers

    if bool(student_ids) == bool(class_name):
        raise click.UsageError("Give either students' ids or --class.")
    with open_course_store(find_course(), publish=False) as store:
        chosen = set(student_ids)
        if class_name:
            class_id = store.read(students.class_named, class_name)
            chosen = {student.id for student in store.read(students.list_students, store.keys, class_id)}
        privacy.record_consent(store, sorted(chosen), given, teachers.OWNER_NAME)
    return _students(len(chosen))


def _students(count: int) -> str:
    return f"{count} student{'s' * (count != 1)}"
