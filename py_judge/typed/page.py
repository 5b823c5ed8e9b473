"""The entry of the page's sealed worker: `py_judge.page`, with typed Python run in the worker itself."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from types import CodeType
from typing import Any

from py_judge import page
from py_judge.languages import READERS, read
from py_judge.plain import plain
from py_judge.program.model import InvalidProgram
from py_judge.program.writing import write_program
from py_judge.running import Run, Runner, Setup, Value, Watcher
from py_judge.tracing import FIRST_FRAMES, LAST_FRAMES
from py_judge.typed.executing import execute
from py_judge.typed.library import Library
from py_judge.typed.reading import PythonReading
from py_judge.typed.recording import record
from py_judge.typed.studying import KnockOut, code_of, study
from py_judge.typed.values import displayed, variables_in
from py_judge.typed.watching import replay

if sys.platform != "emscripten":
    raise ImportError("typed Python may be run in this way only in a page's sealed worker")

_STEPS_WATCHED_OF_AN_ENDLESS_RUN = 200_000


class _Runner:
    def __init__(self, compile_: Callable[[bool], CodeType]) -> None:
        self._compile = compile_
        self._code = {False: compile_(False)}

    def run(self, setup: Setup, watch: Watcher | None = None) -> Run:
        if watch is None:
            return execute(self._code[False], setup, Library())
        if True not in self._code:
            self._code[True] = self._compile(True)
        run, moments = record(self._code[True], setup)
        replay(moments, run.output, watch)
        return run


@dataclass(frozen=True)
class _Debugger:
    """Counts the moments first, so that only those which a trace keeps need their variables drawn."""

    runner: Runner
    code: CodeType

    def run(self, setup: Setup, watch: Watcher | None = None) -> Run:
        assert watch is not None
        whole = self.runner.run(replace(setup, variables=setup.variables or None))
        if whole.verdict != "limit" or whole.steps <= _STEPS_WATCHED_OF_AN_ENDLESS_RUN:
            return self._watched(setup, watch)
        start = self._watched(replace(setup, max_steps=_STEPS_WATCHED_OF_AN_ENDLESS_RUN), watch)
        return replace(start, block=whole.block, message=whole.message, cause=whole.cause)

    def _watched(self, setup: Setup, watch: Watcher) -> Run:
        moments = count()
        execute(self.code, setup, Library(), lambda *_: next(moments) and None, displayed)
        last_skipped, moments = next(moments) - LAST_FRAMES, count()

        def observe(line: str, names: Callable[[], Mapping[str, Any]], output: list[str]) -> None:
            skipped = FIRST_FRAMES <= next(moments) < last_skipped
            variables: dict[str, Value] = {} if skipped else variables_in(names(), displayed)
            watch(line, variables, output)

        return execute(self.code, setup, Library(), observe, displayed)


class _Reading(PythonReading):
    def compile(self, knock_out: KnockOut | None = None) -> Runner:
        return _Runner(partial(code_of, self.source, knock_out=knock_out))

    def study(self, topic: str) -> Any:
        return study(self.source, topic)

    def debugger(self) -> Runner:
        return _Debugger(self.runner, code_of(self.source, True, None))


READERS["python"] = _Reading


def handle(request_json: str) -> str:
    request = json.loads(request_json)
    if request["op"] not in ("blocks", "inspect"):
        return page.handle(request_json)
    try:
        reading = read(request["program"])
        assert isinstance(reading, PythonReading)
        if request["op"] == "inspect":
            return json.dumps({"notes": []})
        if reading.outside_subset is None:
            return json.dumps({"blocks": write_program(reading.blocks()), "notes": []})
        line, reason = reading.outside_subset
        note = {"block": f"L{line}", "message": reason}
    except InvalidProgram as invalid:
        note = {"block": invalid.block or "L1", "message": invalid.message}
    return json.dumps(plain({"blocks": None, "notes": [note]}))
