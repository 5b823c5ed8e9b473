"""`blockladder grade`: a folder of hand-ins against one task."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from blockladder.batch.options import class_options
from blockladder.faults import Refusal
from blockladder.terminal import echo_json, echo_table, json_option
from blockladder.workers import open_workers, scheduler_option

if TYPE_CHECKING:
    from blockladder.batch.results import Grading

_MOST_ROWS = 500


@click.command()
@click.argument("task_id", metavar="TASK")
@click.argument("folder", type=click.Path(path_type=Path))
@class_options
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="By default, graded/TASK.")
@scheduler_option
@json_option
def command(
    task_id: str,
    folder: Path,
    roster: Path | None,
    encoding: str | None,
    class_name: str | None,
    out: Path | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Grade a folder of files, or a zip from Canvas, Moodle or Google Classroom.

    It writes a report, one for each student, and a gradebook. Nothing goes into the store. If it is
    stopped, running it again carries on.
    """
    from blockladder.batch import reports
    from blockladder.batch.gathering import gather
    from blockladder.batch.papers import Opener
    from blockladder.batch.people import open_people
    from blockladder.batch.results import grading_of
    from blockladder.batch.verdicts import KEPT_FILE, verdicts
    from blockladder.course.folder import find_course
    from blockladder.course.loading import load_task
    from blockladder.course.verifying import failing_solutions

    course = find_course()
    task = load_task(course, task_id)
    out = out or course.folder / "graded" / task_id.replace("/", "--")
    with open_people(course, roster, encoding, class_name) as people:
        files = gather(folder, filter(None, (out, roster)))
        # This also finds a missing sandbox or compiler, before any student's file is blamed.
        if faults := list(failing_solutions(task)):
            raise Refusal(*faults)
        papers = list(map(Opener(course.settings.id, task, people).open, files))
        secret = people.store.keys.tests_secret(task_id) if people.store else ""
    try:
        with open_workers(scheduler) as workers:
            reports.claim(out, KEPT_FILE)
            found, judged = verdicts(papers, task, secret, workers, out)
    except KeyboardInterrupt:
        click.echo("\nStopped. Run the same command again to carry on.", err=True)
        raise click.exceptions.Exit(130) from None
    grading = grading_of(
        papers, found, people.pupils, sum(max(0, check.points) for check in task.task.checks)
    )
    reports.write_reports(out, course, task, grading)
    if as_json:
        echo_json(
            {"task": task_id, **grading.as_data(), "judged": judged, "report": str(out / reports.REPORT)}
        )
    else:
        _show(grading)
        click.echo(f"Open {out / reports.REPORT}. The gradebook and each student's report are beside it.")


def _show(grading: "Grading") -> None:
    rows = [
        (
            result.paper.file,
            result.paper.owner.label if result.paper.owner else "?",
            "" if result.points is None else f"{result.points:g} of {grading.max_points:g}",
            "yes" if result.passed else "no",
            "\n".join([*result.errors, *(penalty.reason for penalty in result.paper.penalties)]),
        )
        for result in grading.results[:_MOST_ROWS]
    ]
    echo_table(("File", "Student", "Points", "Passed", "Notes"), rows)
    if len(grading.results) > _MOST_ROWS:
        click.echo(f"The report has all {len(grading.results):,} files.")
    click.echo()
    for label, pupils in (("Handed in nothing", grading.missing), ("Handed in twice", grading.twice)):
        if pupils:
            click.echo(f"{label}: {'; '.join(pupil.label for pupil in pupils)}")
    if not grading.pupils:
        click.echo("There is no class list, so no file has an owner. Give one with --roster FILE.")
