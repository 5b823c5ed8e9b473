"""All that the page's worker may ask of the judge: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from py_judge.checks.test import Test
from py_judge.compiler.notes import notes
from py_judge.grading import judge, run_own_tests
from py_judge.grading.replay import with_setup_text
from py_judge.grading.results import printed_result
from py_judge.grading.student_tests import comparison_of, own_tests_from
from py_judge.languages import invalid_run, read, run_text
from py_judge.plain import plain
from py_judge.program.model import InvalidProgram
from py_judge.program.reading import read_program
from py_judge.running import Setup
from py_judge.task import task_from_json

Request = dict[str, Any]


def handle(request_json: str) -> str:
    request = json.loads(request_json)
    return json.dumps(plain(_OPERATIONS[request["op"]](request)))


def _setup(request: Request) -> Setup:
    return with_setup_text(
        Setup(request["input"], request.get("seed", 0), world=request.get("world")), request.get("setup", "")
    )


def _run(request: Request) -> object:
    return run_text(request["program"], _setup(request))


def _check(request: Request) -> object:
    own_tests = own_tests_from(request.get("own_tests", []))
    return judge(task_from_json(request["task"]), request["program"], own_tests=own_tests)


def _own_tests(request: Request) -> object:
    own_tests = own_tests_from(request["own_tests"])
    return {"tests": run_own_tests(task_from_json(request["task"]), request["program"], own_tests)}


def _inspect(request: Request) -> object:
    try:
        return {"notes": notes(read_program(request["program"]))}
    except InvalidProgram as invalid:
        return {"notes": [{"block": invalid.block, "message": invalid.message}] if invalid.block else []}


# A first verdict needs none of the rest, so each loads its own code.


def _trace(request: Request) -> object:
    from py_judge.tracing import Trace, trace

    setup = _setup(request)
    task = task_from_json(request["task"]) if "task" in request else None
    if task:
        setup = replace(setup, world=task.world, max_steps=task.max_steps)
    try:
        traced = trace(read(request["program"]).debugger(), setup)
    except InvalidProgram as invalid:
        return Trace.of_nothing(invalid_run(invalid))
    world = traced.run.world
    test = Test(setup.input, request.get("output", ""), seed=setup.seed, target=request.get("target", ""))
    # Nothing says what a turtle should draw for a child's own input, and a call has no goal but its check.
    if not task or not world or request.get("setup") or (not test.target and world.target()):
        return traced
    return replace(traced, goal=printed_result(test, traced.run, comparison_of(task)))


def _concepts(request: Request) -> object:
    from py_judge.analysis.concepts import concepts

    return concepts(task_from_json(request["task"]), request["program"])


def _python(request: Request) -> object:
    from py_judge.python.showing import to_python

    try:
        return {"python": to_python(read_program(request["program"]))}
    except InvalidProgram as invalid:
        return {"python": f"# {' '.join(invalid.message.splitlines())}\n"}


_OPERATIONS: dict[str, Callable[[Request], object]] = {
    "run": _run,
    "check": _check,
    "own_tests": _own_tests,
    "inspect": _inspect,
    "trace": _trace,
    "concepts": _concepts,
    "python": _python,
}
