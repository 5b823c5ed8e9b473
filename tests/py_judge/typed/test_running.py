import pytest

from py_judge.languages import read
from py_judge.running import Call, Setup
from py_judge.tracing import trace
from tests.py_judge.typed.cases import GIVEN, PRINTS, STOPS
from tests.py_judge.typed.typing_in import run, typed


@pytest.mark.parametrize("source", PRINTS)
def test_ordinary_python_prints_what_it_should(source):
    ran = run(source, GIVEN)
    assert (ran.message, ran.output) == ("", PRINTS[source])


@pytest.mark.parametrize("source", STOPS, ids=lambda source: source[:40])
def test_an_error_or_a_limit_is_explained_at_its_line(source):
    verdict, cause, line = STOPS[source]
    ran = run(source, GIVEN, max_steps=400_000)
    assert (ran.verdict, ran.cause, ran.block) == (verdict, cause, f"L{line}")
    assert "fine" not in ran.output


@pytest.mark.parametrize(
    "swallowing",
    [
        "try: spin()\nexcept: pass",
        "def f():\n  try: spin()\n  finally: return\nf()",
        "class C:\n  __enter__, __exit__ = list, slice\nwith C(): spin()",
        "class C:\n  def __del__(self): spin()\nC()",
        "try: [0 for _ in iter(int, 1)]\nexcept* BaseException: pass",
    ],
)
def test_no_handler_can_swallow_a_limit(swallowing):
    ran = run(f"def spin():\n  while True: pass\nprint('before')\n{swallowing}\nprint('after')")
    assert (ran.verdict, ran.output) == ("limit", ["before"])


def test_the_seed_alone_decides_what_is_random():
    draws = [run("import random\nrandom.seed()\nprint(random.random())", seed=n).output for n in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_variables_are_prepared_and_reported_and_functions_are_called():
    source = "pair = (n * 1.0, 'a')\ndef Add_up(items): return sum(items) + n"
    ran = run(source, variables={"n": 2}, call=Call("add up", ([1, 2],)))
    assert (ran.variables, ran.returned) == ({"n": 2, "pair": [2, "a"]}, 5)


def test_a_function_spelled_exactly_as_asked_comes_before_one_in_other_letter_case():
    source = "class Area: pass\ndef area(): return 1\ndef AREA(): return 2"
    assert [run(source, call=Call(name, ())).returned for name in ("area", "AREA")] == [1, 2]


def test_a_trace_has_each_line_with_its_variables_output_and_actions():
    source = "from py_judge.helpers import move\nfor i in [7]:\n    move()\nprint(i)"
    frames = trace(read(typed(source)).runner, Setup(">F", world="robot")).frames
    assert [(frame.block, frame.variables, frame.lines, frame.actions) for frame in frames] == [
        ("L2", {}, 0, 0),
        ("L2", {"i": "7"}, 0, 0),
        ("L3", {"i": "7"}, 0, 0),
        ("L4", {"i": "7"}, 0, 1),
        (None, {"i": "7"}, 1, 1),
    ]


def test_a_bump_ends_the_run_even_inside_try():
    ran = run("from py_judge.helpers import *\ntry:\n  while True: move()\nexcept: print('fine')", ">F#")
    assert (ran.cause, ran.block, ran.output) == ("run.robot_bumped", "L3", [])


def test_a_worlds_helpers_need_no_import_in_that_world_alone():
    assert run("move()", ">F", world="robot").world.shortfall("") is None
    assert run("move()", world="turtle").cause == "typed.no_name"


def test_a_textbook_turtle_draws_what_the_helpers_draw():
    textbook = run(
        "import turtle\nt = turtle.Turtle()\nt.color('Red')\nt.fd(50)\nt.rt(90)\nt.bk(9)\nturtle.done()"
    )
    ours = run("from py_judge.helpers import *\npen(colour='red')\nforward(50)\nright(90)\nbackward(9)")
    assert textbook.world.picture() == ours.world.picture() != ""
