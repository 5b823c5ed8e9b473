"""`blockladder export`: what the store holds for other programs, and tasks for other teachers."""

from pathlib import Path

import click

from blockladder.cli.research import measuring
from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store

_folder_option = click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new or empty folder."
)


@click.group()
def command() -> None:
    """Write grades and research data for other programs, or tasks for other teachers."""


@command.command()
@click.option("--class", "class_name", help="The class. It can be left out when there is only one.")
@click.option("--assignment", help="One assignment, by title or number, task by task.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "xlsx", "canvas", "moodle"]),
    help="By default xlsx for an --out that ends in .xlsx, and csv otherwise.",
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="By default, standard output.")
def gradebook(class_name: str | None, assignment: str | None, form: str | None, out: Path | None) -> None:
    """Write a class's grades. Work that was not attempted is empty, not 0."""
    from analytics_export.store.students import class_named
    from analytics_export.teacher import classroom
    from analytics_export.teacher.gradebook import table
    from analytics_export.teacher.gradebook.formats import FORMATS

    if form == "xlsx" and out is None:
        raise click.UsageError("An xlsx gradebook needs --out FILE.")
    form = form or ("xlsx" if out and out.suffix.lower() == ".xlsx" else "csv")
    with open_course_store(find_course(), publish=False) as store:
        class_id = store.read(class_named, class_name) if class_name else store.read(classroom.only_class)
        chosen = store.read(classroom.assignment_named, class_id, assignment) if assignment else None
        data = FORMATS[form].write(store.read(table.gradebook, class_id, chosen))
    if out:
        out.write_bytes(data)
        click.echo(f"Wrote {out}")
    else:
        click.echo(data, nl=False)


@command.command()
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A new file.")
@click.option("--keep-text", is_flag=True, help="Keep the words that children typed, which may name them.")
def research(out: Path, keep_text: bool) -> None:
    """Write the research database as one SQLite file, which plain Datasette opens."""
    from analytics_export.research.exports import single_file

    with open_course_store(find_course(), publish=False) as store:
        click.echo(single_file.described(out, single_file.export(store, out, keep_text, measuring)))


@command.command()
@_folder_option
@click.option("--contact", default="the school that exported it", help="Whom its README says to ask.")
def progsnap2(out: Path, contact: str) -> None:
    """Write the research database as a ProgSnap2 (v8) data set."""
    from analytics_export.research.exports.progsnap2 import write_progsnap2
    from analytics_export.research.exports.single_file import snapshot

    with open_course_store(find_course(), publish=False) as store, snapshot(store, measuring) as database:
        write_progsnap2(database, out, contact)
    click.echo(f"Wrote {out}")


@command.command()
@_folder_option
def csv(out: Path) -> None:
    """Write each table of the research database as CSV, with a codebook."""
    from analytics_export.research.exports.single_file import snapshot
    from analytics_export.research.exports.tables import write_tables

    with open_course_store(find_course(), publish=False) as store, snapshot(store, measuring) as database:
        write_tables(database, out)
    click.echo(f"Wrote {out}")


_zip_option = click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="By default, ID.zip."
)


@command.command()
@click.argument("task_id", metavar="ID")
@_zip_option
def task(task_id: str, out: Path | None) -> None:
    """Write a task, with its subtasks and shared checks, as a zip for `blockladder import`."""
    from blockladder.sharing.exporting import export_task

    _write_zip(export_task(find_course(), task_id), out or Path(f"{task_id}.zip"))


@command.command()
@click.argument("unit_id", metavar="ID")
@_zip_option
def unit(unit_id: str, out: Path | None) -> None:
    """Write a unit, with its tasks and its lesson, as a zip for `blockladder import`."""
    from blockladder.sharing.exporting import export_unit

    _write_zip(export_unit(find_course(), unit_id), out or Path(f"{unit_id}.zip"))


def _write_zip(data: bytes, out: Path) -> None:
    out.write_bytes(data)
    click.echo(f"Wrote {out}. It holds solutions and hidden tests, so give it only to teachers.")
