"""`blockladder tasks`: what the course holds."""

import click

from blockladder.terminal import echo_json, echo_table, json_option


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List the course's tasks, in order."""
    from blockladder.course.folder import find_course
    from blockladder.course.loading import load_tasks
    from blockladder.site.keeping import KeptTasks

    kept = KeptTasks(course := find_course())
    tasks = load_tasks(course, lambda folder: found.source if (found := kept.find(folder)) else None)
    if as_json:
        echo_json(
            [
                {
                    "id": task.id,
                    "title": task.title,
                    "level": task.level,
                    "world": task.task.world or "io",
                    "kind": task.kind,
                    "subtasks": len(task.subtasks),
                    "concepts": task.concepts,
                    "practices": task.practices,
                    "exam": task.exam,
                    "version": task.version,
                }
                for task in tasks
            ]
        )
    else:
        rows = [
            (
                t.id,
                t.title,
                t.level,
                t.task.world or "",
                t.kind + " (exam)" * t.exam,
                len(t.subtasks) or "",
                ", ".join(t.concepts),
            )
            for t in tasks
        ]
        echo_table(("Id", "Title", "Level", "World", "Kind", "Subtasks", "Concepts"), rows)
