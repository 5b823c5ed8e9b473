"""A watcher stays outside the run, and is shown its recorded moments afterwards."""

from collections.abc import Iterable

from py_judge.running import Value, Watcher

Moment = tuple[str, dict[str, Value], list[str], int]
"""A line, the variables that have changed, those that are gone, and the number of lines printed."""


def replay(moments: Iterable[Moment], output: list[str], watch: Watcher) -> None:
    variables: dict[str, Value] = {}
    printed: list[str] = []
    for line, changed, gone, lines in moments:
        variables.update(changed)
        for name in gone:
            variables.pop(name, None)
        printed += output[len(printed) : lines]
        watch(line, variables, printed)
