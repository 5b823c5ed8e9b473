"""Typed Python, compiled in one instance of the guest and run in a new one for every test."""

import json
from dataclasses import replace
from typing import Any

from py_judge.host.sandbox.answers import run_from
from py_judge.host.sandbox.building import SandboxFault
from py_judge.host.sandbox.instance import Reply, ask
from py_judge.messages import Message
from py_judge.program.model import InvalidProgram
from py_judge.running import Run, Runner, Setup, Watcher
from py_judge.typed.reading import PythonReading
from py_judge.typed.watching import replay
from py_judge.typed.wire import message_from

# Fuel counts the guest's instructions, and no program can touch it. It stops what the meter cannot see.
_FUEL_TO_START = 100_000_000
_FUEL_FOR_A_CHARACTER = 5_000
_FUEL_FOR_A_STEP = 20_000
_MOST_FUEL = 30_000_000_000
_MARGIN = 3
"""Counted work takes at most a third of these rates. A run that takes more is charged steps for it."""
_TRAPS = {"fuel": "typed.too_much_work", "stack": "typed.calls_too_deep"}


class _Reading(PythonReading):
    def compile(self, knock_out: tuple[int, int | None] | None = None) -> Runner:
        return _Runner(self.source, knock_out)

    def study(self, topic: str) -> Any:
        return _studied({"source": self.source, "topic": topic})


def read(source: str) -> PythonReading:
    return _Reading(source)


def _studied(request: dict[str, Any]) -> Any:
    """No program is run for this, so the answer can be believed."""
    reply = ask(request, _MOST_FUEL)
    if reply.trap == "other":
        raise SandboxFault("The sandbox for Python failed while reading a program.")
    if reply.text is None:
        raise InvalidProgram(Message("typed.too_deep"))
    return json.loads(reply.text)


class _Runner:
    def __init__(self, source: str, knock_out: tuple[int, int | None] | None) -> None:
        self._request = {"source": source, "topic": "code", "knock_out": knock_out}
        self._code: dict[bool, str] = {}
        self._most_fuel = _MOST_FUEL
        self._compiled(False)

    def run(self, setup: Setup, watch: Watcher | None = None) -> Run:
        call = setup.call and (setup.call.function, setup.call.arguments)
        given = [setup.input, setup.seed, setup.variables, setup.max_steps, setup.world]
        request = [self._compiled(watch is not None), watch is not None, call, given]
        free = _FUEL_TO_START + _FUEL_FOR_A_CHARACTER * len(repr(setup))
        rate = _FUEL_FOR_A_STEP * (10 if watch else 1)
        reply = ask(request, min(free + rate * setup.max_steps, self._most_fuel))
        understood = None if reply.text is None else run_from(reply.text, setup)
        if understood is None:
            return self._cut_short(reply, setup)
        run, moments = understood
        if watch:
            replay(moments, run.output, watch)
        least = (reply.fuel_used * _MARGIN - free) // rate
        return run if run.steps >= least else replace(run, steps=least)

    def _compiled(self, watched: bool) -> str:
        if watched not in self._code:
            found = _studied(self._request | {"watched": watched})
            if "code" not in found:
                raise InvalidProgram(message_from(found["message"]), found["line"])
            self._code[watched] = found["code"]
        return self._code[watched]

    def _cut_short(self, reply: Reply, setup: Setup) -> Run:
        if reply.fuel_used == _MOST_FUEL:
            # Burning it all takes seconds, which one program may not cost the store for test after test.
            self._most_fuel //= 10
        message = Message(_TRAPS.get(reply.trap, "typed.reached_outside"))
        if reply.trap in _TRAPS:
            return Run("limit", [], None, message, message.key, setup.max_steps)
        return Run("error", [], None, message, message.key)
