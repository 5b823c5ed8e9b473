"""The options that say who should hand in."""

from collections.abc import Callable
from pathlib import Path

import click

from analytics_export.teacher.roster.encodings import ENCODINGS

_OPTIONS = (
    click.option("--roster", type=click.Path(path_type=Path), help="The class list, as CSV or xlsx."),
    click.option(
        "--encoding",
        type=click.Choice(ENCODINGS),
        metavar="NAME",
        help="That of a class list which is not UTF-8, as for `roster import`.",
    ),
    click.option("--class", "class_name", help="The class, in the store or in a list of several."),
)


def class_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
