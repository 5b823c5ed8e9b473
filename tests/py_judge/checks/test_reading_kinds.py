"""The kinds that look at the blocks themselves."""

import json
from dataclasses import replace

import pytest

from py_judge.checks.blocks import Blocks
from py_judge.checks.complete import Complete
from py_judge.checks.function import CallTest, Function
from py_judge.program.model import Program, walk
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program
from tests.py_judge.grading.programs import blocks, graded, io, practised, statuses, task_of


def complaint(task, program):
    """The key of the first check's advice, the same in the page and in the store."""
    page, store = (verdict(task, program).checks[0] for verdict in (practised, graded))
    assert page == store
    return store.advice.key.removeprefix("checks.") if store.advice else None


def workspace(*tops):
    return json.dumps({"blocks": {"blocks": tops}})


def test_a_complete_program_has_something_to_run_and_no_empty_socket():
    task = task_of(Complete())
    assert complaint(task, blocks("print(1)")) is None
    assert complaint(task, "{}") == complaint(task, workspace({"type": "logic_null"})) == "no_blocks"
    assert graded(task, workspace({"type": "text_print", "id": "p"})).next.block == "p"


LOOP = "for _ in range(2):\n    print(1)"


@pytest.mark.parametrize(
    ("source", "key"),
    [
        (LOOP, None),
        ("def f():\n    while False:\n        print(1)\nf()", None),
        ("print(1)", "block_required"),
        ("for _ in range(2):\n    pass", "block_required"),
        ("def f():\n    while False:\n        print(1)", "block_required"),
        (f"{LOOP}\nprint(5 % 2)", "block_forbidden"),
        (f"{LOOP}\nprint(2)\nprint(3)", "block_too_often"),
    ],
)
def test_blocks_are_required_forbidden_and_limited(source, key):
    check = Blocks(required=("loops",), forbidden=("math_modulo",), at_most={"text_print": 2})
    assert complaint(task_of(check), blocks(source)) == key


@pytest.mark.parametrize(
    ("name", "source", "is_used"),
    [
        (
            "conditionals",
            "def size(n):\n    if n < 0:\n        return -n\n    return n\nprint(size(1))",
            True,
        ),
        ("conditionals", "def one():\n    return 1\n    print(2)\nprint(one())", False),
        ("math", LOOP, False),
        ("text", 'print("hello")', False),
        ("text", 'print(len("hello"))', True),
        ("math_number", LOOP, True),
    ],
)
def test_a_group_holds_what_a_child_would_put_in_it(name, source, is_used):
    assert graded(task_of(Blocks(required=(name,))), blocks(source)).passed == is_used
    assert graded(task_of(Blocks(forbidden=(name,))), blocks(source)).passed != is_used


def test_an_if_with_an_else_is_an_if_whichever_block_it_came_from():
    program = blocks("if 1 < 2:\n    print(1)\nelse:\n    print(2)").replace("controls_if", "controls_ifelse")
    assert graded(task_of(Blocks(required=("controls_if",))), program).passed
    assert not graded(task_of(Blocks(forbidden=("controls_if",))), program).passed


def test_a_function_that_a_check_calls_is_in_use():
    task = task_of(Blocks(required=("loops",)), Function(function="f", tests=(CallTest(returns=1),)))
    assert graded(task, blocks("def f():\n    for _ in range(2):\n        print(1)\n    return 1")).passed


def test_the_block_limit_is_a_gate_that_false_shadows_do_not_open():
    one = {"type": "math_number", "fields": {"NUM": 1}}
    two = {
        "type": "math_arithmetic",
        "fields": {"OP": "ADD"},
        "inputs": {"A": {"shadow": one}, "B": {"shadow": one}},
    }
    task = task_of(Complete(), block_limit=1)
    assert graded(task, workspace({"type": "text_print", "inputs": {"TEXT": {"shadow": one}}})).points == 1
    over = workspace({"type": "text_print", "inputs": {"TEXT": {"shadow": two}}})
    assert complaint(task, over) == "too_many_blocks"
    assert (statuses(graded(task, over)), graded(task, over).points) == (["failed", "not_run"], 0)


def test_fixed_values_are_free_however_they_came_into_the_program():
    verdicts = [graded(task_of(Complete(), block_limit=most), blocks(LOOP)).passed for most in (2, 1)]
    assert verdicts == [True, False]


def test_a_parsons_puzzle_takes_every_right_order_of_its_own_blocks():
    starter = blocks("print(a + b)\nb = 2\nprint(a - b)\na = 1")
    task = task_of(io(""), solution=blocks("print(3)"), starter=starter, parsons=True)
    assert graded(task, blocks("a = 1\nb = 2\nprint(a + b)")).passed
    assert graded(task, blocks("b = 2\na = 1\nprint(a + b)")).passed
    for cheat in ("print(3)", "a = 1\nb = 2\nprint(a * b)", "a = 1\nb = 2\nb = 2\nprint(a + b)"):
        assert complaint(task, blocks(cheat)) == "not_a_puzzle_block"


HEAD = "n = int(input())\ntotal = 0\n"
STARTER = f"{HEAD}for _ in range(n):\n    print(total)"
SOLUTION = f"{HEAD}for _ in range(n):\n    total += 2\n    print(total)"
BY_ITSELF = "for i in range(n):\n    print(2 * i + 2)\n"


def locked_task(starter=STARTER, solution=SOLUTION):
    ids = tuple(block.id for block in read_program(blocks(starter)).blocks())
    return task_of(io("3"), solution=blocks(solution), starter=blocks(starter), locked=ids)


@pytest.mark.parametrize(
    ("source", "key"),
    [
        (SOLUTION, None),
        (STARTER, None),
        (f"step = 2\n{SOLUTION}\nstep = 3", None),
        (SOLUTION.replace("total = 0", "total = 1"), "locked_changed"),
        (SOLUTION.replace("n = int(input())\ntotal = 0", "total = 0\nn = int(input())"), "locked_changed"),
        (f"{HEAD}{BY_ITSELF}", "locked_changed"),
        (f"{HEAD}{BY_ITSELF}if False:\n    for _ in range(n):\n        print(total)", "locked_changed"),
        (f"{HEAD}{BY_ITSELF}def f():\n    for _ in range(n):\n        print(total)", "locked_changed"),
        (
            f"{HEAD}{BY_ITSELF}for _ in range(n):\n    if n > 0:\n        break\n    print(total)",
            "locked_bypassed",
        ),
        (f"{HEAD}{BY_ITSELF}n = 0\nfor _ in range(n):\n    print(total)", "locked_bypassed"),
    ],
)
def test_locked_blocks_must_stay_in_place_and_do_their_work(source, key):
    assert complaint(locked_task(), blocks(source)) == key


def test_a_students_twin_of_a_locked_block_is_not_taken_for_it():
    source = "n = int(input())\nif n < 0:\n    print(n)\nif n > 0:\n    print(n)"
    locked = tuple(block.id for block in read_program(blocks(source)).blocks() if block.id.startswith("L5."))
    starter = blocks(source.replace("    print(n)", "    pass", 1))
    kept = tuple(block.id for block in read_program(starter).blocks() if block.id.startswith("L5."))
    program = blocks(source)
    for old, new in zip(locked, kept, strict=True):
        program = program.replace(f'"{old}"', f'"{new}"')
    assert complaint(task_of(io("3"), solution=starter, starter=starter, locked=kept), program) is None


def test_a_disabled_locked_block_is_a_missing_one():
    saved = json.loads(blocks(SOLUTION))
    saved["blocks"]["blocks"][0]["next"]["block"]["disabledReasons"] = ["MANUALLY_DISABLED"]
    assert complaint(locked_task(), json.dumps(saved)) == "locked_changed"


def changed_fields(source, change):
    program = read_program(blocks(source))
    for block in program.blocks():
        block.fields = {name: change(name, value) for name, value in block.fields.items()}
    return write_program(program)


def test_a_changed_block_is_not_saved_by_its_id_but_a_renamed_variable_is_allowed():
    task = locked_task()
    assert (
        complaint(task, changed_fields(STARTER, lambda name, old: 9 if name == "NUM" else old))
        == "locked_changed"
    )
    assert complaint(task, changed_fields(STARTER, lambda _, old: "sum" if old == "total" else old)) is None
    assert (
        complaint(task, changed_fields(STARTER, lambda _, old: "n" if old == "total" else old))
        == "locked_changed"
    )


def test_a_locked_function_cannot_be_changed_or_overridden():
    starter = "def twice(x):\n    return 2 * x"
    solution = f"{starter}\nprint(twice(int(input())))"
    task = locked_task(starter, solution)
    assert graded(task, blocks(solution)).passed
    assert complaint(task, blocks(solution.replace("2 *", "3 *"))) == "locked_changed"
    program = read_program(blocks(solution))
    (definition,) = (block for stack in program.stacks for block in walk(stack) if "def" in block.type)
    doubled = Program([[replace(definition, id="other", inputs={})], *program.stacks])
    assert graded(task, doubled).checks[0].status == "failed"
