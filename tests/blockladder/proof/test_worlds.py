"""Proofs, faults and commands for robot and turtle tasks."""

import json

import pytest

from blockladder.course.folder import find_course
from blockladder.proof.leaks import Site, leaks
from blockladder.proof.proving import prove, prove_task
from blockladder.proof.replays import replay
from blockladder.site.pages import Renderer
from py_judge.analysis.concepts import concepts
from py_judge.compiler.runner import BlockRunner
from py_judge.grading import judge
from py_judge.plain import plain
from py_judge.program.model import Program
from py_judge.program.writing import write_program
from py_judge.python.parsing import from_python
from py_judge.running import Setup
from tests.blockladder.courses import Draft
from tests.py_judge.programs import run

TO_THE_FLAG = "while not on_flag():\n    move()\n"
SQUARE = "side = ask_number()\nfor _ in range(4):\n    forward(side)\n    right(90)\n"
HIDDEN_MAP = "#######\n>.....F\n#######"


@pytest.fixture
def course(tmp_path):
    return Draft.new(tmp_path)


def write(course, world, solution, examples, hidden=(), more="", **files):
    tests = f"examples: {json.dumps(examples)}\nhidden_tests: {json.dumps(hidden)}\n"
    course.task("trial", f"world: {world}\nconcepts: [loops]\n{tests}{more}", solution, **files)
    return course.load("trial")


def blocks(python):
    return write_program(from_python(python))


def saved(course, python):
    return course.write("program.json", blocks(python))


@pytest.mark.parametrize(
    ("python", "given"),
    [
        ("move()\npick_up()\nturn_right()\nmove()\ndrop()\nturn_left()\nmove()\npaint()", ">*.\n.o?"),
        (
            'left(9 / 7)\nbackward(9)\npen_up()\nforward(8)\npen_down()\npen(colour="red")\nforward(3)',
            "",
        ),
    ],
)
def test_a_replay_does_all_that_the_run_did(python, given):
    world = run(python, given).world
    again = BlockRunner(Program([replay(world)])).run(Setup(given, world=world.name))
    assert (again.verdict, again.world.scene()) == ("ok", world.scene())


@pytest.mark.parametrize(
    ("world", "solution", "examples", "hidden", "more", "cheated"),
    [
        ("robot", TO_THE_FLAG, [">..F"], ["F..<"], "", True),
        ("robot", TO_THE_FLAG, [">..F"], ["F..<"], "block_limit: 3", True),
        ("robot", TO_THE_FLAG, [">..F"], ["F...<"], "", False),
        ("turtle", SQUARE, [30, 50], [], "", True),
        ("turtle", SQUARE, [30, 50], [70], "", False),
    ],
)
def test_replaying_the_examples_must_fail_if_the_solution_looks_or_asks(
    course, world, solution, examples, hidden, more, cheated
):
    faults = prove_task(write(course, world, solution, examples, hidden, more)).faults
    assert ["replays the examples" in flaw.cause for flaw in faults if flaw.proof == "cheats"] == [
        True
    ] * cheated


@pytest.mark.parametrize(
    ("solution", "more", "warned"),
    [
        ("forward(20)\nright(90)\nforward(30)", "", False),
        (SQUARE.replace("ask_number()", "50"), "", True),
        (SQUARE.replace("ask_number()", "50"), "checks: [{kind: blocks, required: [loops]}]", False),
    ],
)
def test_with_one_drawing_to_make_a_replay_is_no_fault_but_should_not_dodge_the_loop(
    course, solution, more, warned
):
    proof = prove_task(write(course, "turtle", solution, [], more=f'practice_tests: [""]\n{more}'))
    assert [flaw for flaw in proof.faults if flaw.proof == "cheats"] == []
    assert ["spells out every move" in flaw.cause for flaw in proof.warnings] == [True] * warned


def test_a_wrong_choice_in_a_dropdown_survives_until_a_map_shows_it(course):
    solution = "if path_left():\n    turn_left()\n" + TO_THE_FLAG

    def survivors(*maps):
        return [one.change for one in prove_task(write(course, "robot", solution, maps)).survivors]

    assert survivors("F.^.F", "#F\n#^") == ["left became right"] * 2
    assert survivors("F.^.F", "#F\n#^", "F^#") == []


def test_a_turtles_way_pen_and_colour_are_mutated(course):
    solution = 'forward(ask_number())\npen_up()\npen(colour="red")\nleft(90)\nforward(0)\n'
    changes = {one.change for one in prove_task(write(course, "turtle", solution, [30], [40])).survivors}
    assert {
        "pen up became pen down",
        "red became black",
        "left became right",
        "forward became backward",
    } <= changes


@pytest.mark.parametrize(
    ("python", "mattered"),
    [
        (TO_THE_FLAG, ("loops",)),
        ("while not on_flag():\n    if path_ahead():\n        move()", ("loops",)),
        (
            "def step():\n    move()\nwhile not on_flag():\n    held = gems_held() + 1\n    step()",
            ("loops", "functions"),
        ),
    ],
)
def test_a_concept_matters_if_the_robot_needs_it(course, python, mattered):
    task = write(course, "robot", TO_THE_FLAG, [">..F", ">F"]).task
    assert concepts(task, blocks(python)).mattered == mattered


def test_wrong_outputs_get_their_own_advice_though_the_robot_ends_alike(course):
    for name, number in (("low", 1), ("high", 3)):
        course.write(f"tasks/trial/wrong/{name}.py", f"{TO_THE_FLAG}print({number})")
    more = "wrong: {low: {advice: Too low.}, high: {advice: Too high.}}"
    task = write(course, "robot", f"{TO_THE_FLAG}print(2)", [">.F"], more=more).task
    assert judge(task, blocks(f"{TO_THE_FLAG}print(3)")).next.message == "Too high."


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (
            "examples: [{input: 1, output: 1}]",
            "solution.py:2: This program uses the robot's blocks. Add `world: robot`",
        ),
        (
            "world: turtle\nexamples: [1]",
            "solution.py:2: This program uses the robot's blocks, but task.yml has",
        ),
        (
            "world: robot\nexamples:\n  - '>F'\n  - '>x'",
            "task.yml:6: `examples`: Row 1 of the map has the sign x",
        ),
        (
            "world: robot\nhidden_tests:\n  - ['>.', 'F']",
            "task.yml:5: `hidden_tests`: Row 2 of the map has 1 squares",
        ),
        ("world: robot\nexamples:\n  - ..F", "task.yml:5: `examples`: A map needs exactly one robot"),
        ("world: robot\nchecks:\n- kind: io\n  tests:\n  - '>F'\n  - F", "task.yml:8: `tests`: A map needs"),
    ],
)
def test_a_task_that_does_not_fit_its_world_is_told_where_and_why(course, fields, fault):
    course.task("trial", fields, f"print(1)\n{TO_THE_FLAG}")
    [found] = course.faults()
    assert found.startswith(f"tasks/trial/{fault}")


@pytest.mark.parametrize(
    ("example", "statement", "leaked"),
    [
        (">.F", "# Go", False),
        (">.F", f"# Go\n\n## Hint\n\n```\n{HIDDEN_MAP}\n```\n", True),
        ("# # # # # # #\n> . . . . . F\n# # # # # # #", "# Go", True),
    ],
)
def test_a_hidden_map_is_found_in_the_page_however_it_is_spaced(course, example, statement, leaked):
    write(course, "robot", TO_THE_FLAG, [example, ">F"], [HIDDEN_MAP], statement=statement)
    [proof] = prove(find_course(course.folder)).tasks
    assert [flaw.proof for flaw in proof.faults] == ["secrets"] * leaked


def test_a_hidden_drawing_is_not_in_the_site_and_would_be_found_there(course):
    task = write(course, "turtle", SQUARE, [30], [73.19])
    files = Renderer().render(course.compile(), None)
    site = Site((name, data) for name, data in files.items() if isinstance(data, bytes))
    assert not any(b"73.19" in data for data in files.values() if isinstance(data, bytes))
    assert list(leaks(task, site)) == []

    site.pages["trial"][0]["faint"] = task.task.checks[1].tests[0].target
    assert len(list(leaks(task, site))) == 1


@pytest.mark.parametrize(
    ("world", "solution", "tests", "program"),
    [
        ("robot", TO_THE_FLAG, ([">.F"], [HIDDEN_MAP]), "move()\nmove()"),
        ("turtle", SQUARE, ([30], [73.19]), SQUARE.replace("ask_number()", "30")),
    ],
)
def test_a_report_tells_nothing_of_a_hidden_map_or_drawing(course, world, solution, tests, program):
    report = judge(write(course, world, solution, *tests).task, blocks(program))
    assert [check.status for check in report.checks] == ["passed", "failed"]
    assert not any(secret in json.dumps(plain(report)) for secret in ("###", "column", "73.19"))


def test_run_shows_where_the_robot_ended_and_what_is_left_to_do(course):
    result = course.run("run", saved(course, "move()\nprint(7)"), stdin=">.F\n###\n")
    assert result.stdout.splitlines()[:3] == ["7", ".>F", "###"]
    assert "It must finish on the flag" in result.stdout


def test_run_lists_the_first_of_the_turtles_lines(course):
    result = course.run("run", saved(course, "for _ in range(15):\n    forward(10)"))
    lines = result.stdout.splitlines()
    assert lines[:2] == ["The turtle drew 15 black lines.", "  black from (0, 0) to (0, 10)"]
    assert lines[-1] == "  and 3 more"


def test_judge_shows_the_map_and_how_the_robot_left_it(course):
    write(course, "robot", TO_THE_FLAG, [">.F"])
    shown = course.run("judge", "trial", saved(course, "move()")).stdout
    assert "    map       >.F\n    ended     .>F\n\n" in shown


def test_judge_names_a_missing_line_and_an_extra_one(course):
    write(course, "turtle", "forward(ask_number())", [30])
    shown = course.run("judge", "trial", saved(course, "backward(5)")).stdout
    assert "missing   black from (0, 0) to (0, 30)\n    extra     black from (0, -5) to (0, 0)\n\n" in shown


def test_tasks_shows_the_world(course):
    write(course, "robot", TO_THE_FLAG, [">.F"])
    assert "robot" in course.run("tasks").stdout
    assert course.json("tasks")[0]["world"] == "robot"
