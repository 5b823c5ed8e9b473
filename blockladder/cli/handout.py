"""`blockladder handout`: what students need for a task that they do away from the page."""

from pathlib import Path

import click

from blockladder.batch.options import class_options
from blockladder.faults import Refusal


@click.command()
@click.argument("task_id", metavar="TASK")
@class_options
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="By default, handouts/TASK.")
def command(
    task_id: str, roster: Path | None, encoding: str | None, class_name: str | None, out: Path | None
) -> None:
    """Write a task's practice file, and for a CPN task each student's fingerprinted base model."""
    from blockladder.batch import practice_files, reports
    from blockladder.batch.people import model_mark, open_people
    from blockladder.course.folder import find_course
    from blockladder.course.loading import load_task
    from blockladder.course.verifying import task_faults
    from py_judge.host.readers import language_named
    from py_judge.languages import source_of

    course = find_course()
    task, name = load_task(course, task_id), task_id.replace("/", "--")
    if task.task.toolchain:
        raise Refusal("A practice file cannot carry commands, so there is none for a course's own language.")
    practice = name + practice_files.SUFFIX
    with task_faults(task):
        files = {practice: practice_files.practice_file(task.task).encode()}
    starter = source_of(task.task.starter or "")
    if starter and (fingerprinted := (language := language_named(starter.language)).fingerprinted):
        with open_people(course, roster, encoding, class_name, make_store=True) as people:
            if not people.pupils or not people.store:
                raise Refusal(
                    "Each student gets a model of their own. Give the class list with --roster FILE."
                )
            pattern = task.file_rules.name or ""
            pattern = pattern if "{" in pattern else f"{name}_{{id}}{language.suffixes[0]}"
            names = reports.file_names(pattern, people.pupils)
            for pupil in people.pupils:
                files[names[pupil.id]] = fingerprinted(starter.source, model_mark(people.store, pupil))
    out = out or course.folder / "handouts" / name
    reports.claim(out, practice)
    for file, content in files.items():
        (out / file).write_bytes(content)
    click.echo(f"Wrote {out / practice}. A student runs: blockladder judge {practice} FILE")
    if len(files) > 1:
        click.echo(f"Beside it are {len(files) - 1} base models. Give each student only their own.")
