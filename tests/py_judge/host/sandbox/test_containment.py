"""Programs that get past the language's own rules, to show that the sandbox holds without them."""

import json
import socket
from functools import reduce

import pytest

from py_judge.checks.io import InputOutput
from py_judge.checks.test import Test as Case
from py_judge.host.sandbox import instance, reading
from py_judge.host.sandbox.building import engine
from py_judge.languages import read
from py_judge.running import Setup
from py_judge.task import Task
from tests.py_judge.grading.programs import graded
from tests.py_judge.typed.typing_in import run, typed

ESCAPE = "real = input.__func__.__globals__['builtins']\nsys = real.__import__('sys')\n"
EXPECTED = "zebra-481516"


def task_with(test, **fields):
    check = InputOutput(tests=(test,), hidden=True)
    return Task(id="task", checks=(check,), accepts=("python",), max_steps=10_000, **fields)


def forging(**said):
    """Makes the guest's whole answer the program's own."""
    honest = {"verdict": "ok", "output": "", "line": None, "message": None, "steps": 0, "variables": {}}
    answer = {**honest, "returned": None, "actions": [], "action_moments": [], "moments": [], **said}
    uncounted = f"lambda *_, **__: [{json.dumps(answer)!r}]"
    return f"{ESCAPE}sys.modules['json'].JSONEncoder.iterencode = real.eval({uncounted!r})"


def test_the_programs_here_do_reach_the_real_interpreter():
    assert run(f"{ESCAPE}print(sys.platform, real.eval('6 * 7'))").output == ["wasi 42"]
    assert run(forging(output="forged\n")).output == ["forged"]


def test_the_guest_imports_nothing_from_the_host():
    assert instance.guest()[1].type.imports(engine()) == {}


def test_a_file_can_be_neither_read_nor_written(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text(EXPECTED, encoding="utf-8")
    for action in (f"open({str(secret)!r}).read()", f"open({str(secret)!r}, 'w').write('gone')"):
        ran = run(f"{ESCAPE}print(real.{action})")
        assert (ran.verdict, ran.output) == ("error", [])
    assert secret.read_text(encoding="utf-8") == EXPECTED


def test_no_socket_can_be_opened():
    with socket.create_server(("127.0.0.1", 0)) as server:
        sockets = "sys.meta_path.append(sys.modules['_frozen_importlib'].BuiltinImporter)\n"
        connect = f"real.__import__('_socket').socket().connect({server.getsockname()!r})"
        assert run(ESCAPE + sockets + connect).cause == "typed.reached_outside"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("real.exec('while True: pass')", "typed.too_much_work"),
        ("import re\nre.match('(a*)*b', 'a' * 50)", "typed.too_much_work"),
        ("real.exec('big = bytes(10 ** 7)\\nwhile True: bytearray(big)', {})", "typed.too_much_work"),
        ("real.__import__('time').sleep(1000)", "typed.reached_outside"),
        ("real.exec('bytearray(300 * 2 ** 20)')", "typed.out_of_memory"),
        (
            "sys.setrecursionlimit(10 ** 6)\nreal.exec('def f(x): list(map(f, [x]))\\nf(1)', {})",
            "calls_too_deep",
        ),
    ],
)
def test_no_program_outlasts_or_outgrows_its_limits(source, cause):
    assert run(ESCAPE + source, max_steps=10_000).cause.endswith(cause)


def test_the_guest_is_never_told_an_expected_output(monkeypatch):
    told = []
    monkeypatch.setattr(
        reading, "ask", lambda request, fuel: told.append(request) or instance.ask(request, fuel)
    )
    graded(task_with(Case("the input", EXPECTED)), typed("print(input())"))
    assert "the input" in repr(told) and EXPECTED not in repr(told)


@pytest.mark.parametrize(
    "said",
    [
        {"passed": True, "points": 1},
        {"verdict": "error", "message": ["checks.name_complete", {}]},
        {"output": ["a list"]},
        {"returned": {"a": 1}, "steps": "few"},
        {"verdict": "limit", "message": ["run.no_input", {}], "line": "<script>"},
    ],
)
def test_a_forged_answer_earns_nothing_and_is_no_fault_of_ours(said):
    report = graded(task_with(Case("", EXPECTED)), typed(forging(**said)))
    assert (report.passed, report.points, report.fault) == (False, 0, False)


@pytest.mark.parametrize(
    "said",
    [
        {"message": ["run.no_input", {"\ud800": 1}]},
        {"message": ["run.no_input", {}], "line": []},
        {"message": reduce(lambda inner, _: ["typed.local_unset", {"name": inner}], range(12), "")},
    ],
)
def test_a_forged_error_that_could_not_be_stored_is_not_passed_on(said):
    assert run(forging(verdict="error", **said)).cause == "typed.reached_outside"


@pytest.mark.parametrize("actions", [[["move"], ["move"]], [["__init__", "x"]], [["move", 2]], []])
def test_forged_actions_get_no_robot_through_a_wall(actions):
    forged = forging(actions=actions, action_moments=[0] * len(actions))
    assert not graded(task_with(Case(">#F", ""), world="robot"), typed(forged)).passed


def test_uncounted_work_is_charged_by_its_fuel():
    assert run(f"{ESCAPE}real.exec('for i in range(100_000): pass', {{}})").steps > 4_000


def test_a_run_leaves_nothing_for_the_next():
    runner = read(typed(f"{ESCAPE}print(hasattr(sys, 'note'))\nsys.note = 1\nreal.print = None")).runner
    assert [runner.run(Setup()).output for _ in range(2)] == [["False"], ["False"]]
