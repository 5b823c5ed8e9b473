"""A run with each of its moments recorded, for a watcher that stays outside it."""

from collections.abc import Callable, Mapping
from types import CodeType
from typing import Any

from py_judge import limits
from py_judge.running import Run, Setup, Value
from py_judge.typed.executing import execute
from py_judge.typed.library import Library
from py_judge.typed.values import Converter, variables_in
from py_judge.typed.watching import Moment


def record(code: CodeType, setup: Setup) -> tuple[Run, list[Moment]]:
    moments: list[Moment] = []
    convert = Converter(3 * limits.LIST_LENGTH)
    before: dict[str, Value] = {}

    def observe(line: str, names: Callable[[], Mapping[str, Any]], output: list[str]) -> None:
        nonlocal before
        now = variables_in(names(), convert)
        changed = {
            name: value
            for name, value in now.items()
            if name not in before or before[name] != value or type(before[name]) is not type(value)
        }
        moments.append((line, changed, [name for name in before if name not in now], len(output)))
        before = now

    return execute(code, setup, Library(), observe), moments
