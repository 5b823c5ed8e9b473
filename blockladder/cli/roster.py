"""`blockladder roster`: classes, students and their cards."""

import json
from pathlib import Path

import click

from analytics_export.teacher.roster.encodings import ENCODINGS
from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store
from blockladder.terminal import echo_json, echo_table, json_option

_FILE = click.Path(dir_okay=False, path_type=Path)
_student_argument = click.argument("student_id", metavar="ID", type=click.IntRange(1, 2**62))


@click.group()
def command() -> None:
    """Import class lists, and look after students and their cards."""


@command.command("import")
@click.argument("file", type=_FILE)
@click.option("--class", "class_name", required=True, help="The class to make or update.")
@click.option("--sheet", help="The sheet to read, where a workbook has several.")
@click.option("--encoding", type=click.Choice(ENCODINGS), help="That of a CSV file which is not UTF-8.")
@json_option
def import_(file: Path, class_name: str, sheet: str | None, encoding: str | None, as_json: bool) -> None:
    """Read a class list from CSV or xlsx. Importing again updates and never duplicates."""
    from analytics_export.teacher.roster.importing import import_roster, summary
    from analytics_export.teacher.roster.reading import read_roster
    from analytics_export.teacher.roster.sheets import MAX_BYTES

    with open_course_store(find_course(), publish=False) as store, file.open("rb") as source:
        enrolments = read_roster(source.read(MAX_BYTES + 1), class_name, sheet, encoding)
        _, enrolled = import_roster(store, class_name, enrolments)
    if as_json:
        echo_json(enrolled)
    else:
        click.echo(f"{class_name}: {summary(enrolled)}")


@command.command("list")
@click.option("--class", "class_name", help="Only this class.")
@json_option
def list_(class_name: str | None, as_json: bool) -> None:
    """List students with the codes of their cards."""
    from analytics_export.store.students import class_named, list_students

    with open_course_store(find_course(), publish=False) as store:
        class_id = store.read(class_named, class_name) if class_name else None
        students = store.read(list_students, store.keys, class_id)
    fields = ("id", "name", "class", "code", "school_id", "email")
    rows = [(s.id, s.name, s.class_name, s.code, s.school_id, s.email) for s in students]
    if as_json:
        echo_json([dict(zip(fields, row, strict=True)) for row in rows])
    else:
        echo_table(("ID", "Name", "Class", "Code", "School id", "Email"), rows)


@command.command("replace-card")
@_student_argument
@json_option
def replace_card(student_id: int, as_json: bool) -> None:
    """End a student's card and print the new code. Their work is kept."""
    from analytics_export.store import students

    with open_course_store(find_course(), publish=False) as store:
        code = store.write(students.replace_card, store.keys, student_id)
    if as_json:
        echo_json({"id": student_id, "code": code})
    else:
        click.echo(code)


@command.command("hand-over")
@_student_argument
@click.option("--out", required=True, type=_FILE, help="The JSON file to write.")
def hand_over(student_id: int, out: Path) -> None:
    """Write all that the store holds about a student to a file."""
    from analytics_export.store import privacy
    from analytics_export.store.keys import write_private

    with open_course_store(find_course(), publish=False) as store:
        data = store.read(privacy.hand_over, student_id)
    write_private(out, json.dumps(data, ensure_ascii=False).encode())
    click.echo(f"Wrote {out}")


@command.command()
@_student_argument
@click.option("--yes", is_flag=True, help="Do not ask first.")
def erase(student_id: int, yes: bool) -> None:
    """Erase a student and all their work, for good."""
    from analytics_export.store import privacy
    from analytics_export.teacher.classroom import find_pupil

    with open_course_store(find_course(), publish=False) as store:
        pupil = store.read(find_pupil, student_id)
        if not yes:
            click.confirm(f"Erase {pupil.label} and all their work? This cannot be undone.", abort=True)
        privacy.erase(store, student_id)
    click.echo(f"Erased {pupil.label}. {privacy.COPIES_REMAIN}")
