"""A run, made from what the guest says of it. The program may have written every byte of that."""

import json
import math
import re
from dataclasses import replace
from typing import Any, TypeVar

from py_judge import limits
from py_judge.checks.values import Copier
from py_judge.running import Run, Setup, Value
from py_judge.runtime.machine import Mistake
from py_judge.typed.explaining import cause_of, reworded
from py_judge.typed.watching import Moment
from py_judge.typed.wire import message_from
from py_judge.worlds import WORLDS
from py_judge.worlds.base import BadWorld, World

T = TypeVar("T")
_GARBLED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def run_from(text: str, setup: Setup) -> tuple[Run, list[Moment]] | None:
    """None if it makes no sense. At worst a program claims what it could as well have printed."""
    try:
        said = json.loads(text, parse_constant=_infinity)
        copier = Copier(6 * limits.LIST_LENGTH)
        moments = [
            (_line(line), _variables(changed, copier), list(map(_text, gone)), _of(int, lines))
            for line, changed, gone, lines in said["moments"]
        ]
        return _in_its_world(_run(said, copier, setup), said, setup), moments
    except _GARBLED:
        return None


def _run(said: dict[str, Any], copier: Copier, setup: Setup) -> Run:
    output = _text(said["output"]).split("\n")[:-1]
    steps = min(max(0, _of(int, said["steps"])), 2 * setup.max_steps)
    if len(output) > limits.OUTPUT_LINES + 1 or sum(map(len, output)) > 2 * limits.OUTPUT_CHARACTERS:
        raise ValueError("too much output")
    if said["verdict"] == "ok":
        variables, returned = _variables(said["variables"], copier), _value(said["returned"], copier)
        return Run("ok", output, None, "", None, steps, variables, returned)
    message = message_from(said["message"])
    line = None if said["line"] is None else _line(said["line"])
    return Run(
        "limit" if said["verdict"] == "limit" else "error", output, line, message, cause_of(message), steps
    )


def _in_its_world(run: Run, said: dict[str, Any], setup: Setup) -> Run:
    """The host does the actions again in a world of its own, where the first that fails ends the run."""
    if setup.world is None:
        return run
    try:
        world: World = WORLDS[setup.world](setup.input)
    except BadWorld as bad:
        return Run("error", [], None, bad.message, bad.message.key)
    try:
        for action, moment in zip(said["actions"], said["action_moments"], strict=True):
            world.moment = _of(int, moment)
            if not all(
                type(part) in (bool, int, float) or re.fullmatch("[a-z_]{1,20}", part) for part in action
            ):
                raise ValueError("not an action")
            world.act(*action)
    except Mistake as mistake:
        message = reworded(mistake.message)
        run = Run(mistake.verdict, run.output, run.block, message, message.key, run.steps)
    return replace(run, world=world)


def _infinity(name: str) -> float:
    return {"Infinity": math.inf, "-Infinity": -math.inf}[name]


def _of(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(f"not {kind}")
    return value


def _text(value: object) -> str:
    """Half of a surrogate pair could be neither stored nor printed."""
    return _of(str, value).encode(errors="replace").decode()


def _line(value: str) -> str:
    if not re.fullmatch("L[0-9]{1,7}", value):
        raise ValueError("not a line")
    return value


def _value(value: object, copier: Copier) -> Value:
    return _mended(copier.copy(value))


def _mended(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_mended, value))
    return _text(value) if isinstance(value, str) else value


def _variables(values: dict[str, object], copier: Copier) -> dict[str, Value]:
    return {_text(name): _value(value, copier) for name, value in values.items()}
