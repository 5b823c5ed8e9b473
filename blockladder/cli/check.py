"""`blockladder check`: proofs of the course's tasks."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from blockladder.terminal import echo_json, json_option

if TYPE_CHECKING:
    from blockladder.proof.results import CourseProof, Flaw, TaskProof


@click.command()
@click.argument("tasks", nargs=-1, metavar="[TASK]...")
@json_option
def command(tasks: tuple[str, ...], as_json: bool) -> None:
    """Prove that each task tells right programs from wrong ones and keeps its secrets."""
    from blockladder.course.folder import find_course
    from blockladder.proof.proving import prove

    proof = prove(find_course(), tasks)
    if as_json:
        echo_json(proof)
    else:
        _show(proof)
    if not proof.passed:
        raise click.exceptions.Exit(1)


def _show(proof: "CourseProof") -> None:
    # The faulty come last, where the eye is when the command ends.
    for task in sorted(proof.tasks, key=lambda task: bool(task.faults)):
        _show_task(task)
    _show_flaws(proof.faults, proof.warnings, "")
    faults = len(proof.faults) + sum(len(task.faults) for task in proof.tasks)
    proved = sum(not task.faults for task in proof.tasks)
    left = sum(len(task.survivors) for task in proof.tasks)
    click.echo(f"\nProved: {proved} of {len(proof.tasks)}. Faults: {faults}. Surviving mutants: {left}.")


def _show_task(task: "TaskProof") -> None:
    mark = click.style("FAULT", fg="red") if task.faults else click.style("ok   ", fg="green")
    killed = (
        f": {task.mutants - len(task.survivors)} of {task.mutants} mutants killed" if task.mutants else ""
    )
    click.echo(f"{mark} {task.id}{killed}")
    _show_flaws(task.faults, task.warnings, "      ")
    for mutant in task.survivors:
        place = f"{mutant.file}:{mutant.line}" if mutant.line else f"{mutant.file}, block {mutant.block}"
        source = f" in `{mutant.source}`" if mutant.source else ""
        click.echo(f"      {click.style('survives', dim=True)} {place}: {mutant.change}{source}")


def _show_flaws(faults: Iterable["Flaw"], warnings: Iterable["Flaw"], indent: str) -> None:
    for word, colour, flaws in (("fault", "red", faults), ("warning", "yellow", warnings)):
        for flaw in flaws:
            click.echo(f"{indent}{click.style(word, fg=colour)} {flaw}")
