"""Typed Python is judged by what was typed, not by what reading it as blocks adds."""

import pytest

from py_judge.analysis.concepts import concepts
from py_judge.checks.blocks import Blocks
from py_judge.checks.state import State, StateTest
from py_judge.checks.style import Style
from py_judge.python.additions import as_written
from py_judge.python.parsing import from_python
from tests.py_judge.grading.programs import blocks, graded, io, task_of
from tests.py_judge.typed.typing_in import typed

BOTH = ("blocks", "python")
STARS = "for turn in range(int(input())):\n    print('*')"


@pytest.mark.parametrize(
    ("numbers", "types"),
    [
        ("n", ["variables_get"]),
        ("1, n + 1", ["variables_get"]),
        ("n, 0, -1", ["variables_get"]),
        ("n - 1", ["math_arithmetic", "variables_get"]),
        ("0, n, n", ["variables_get", "variables_get"]),
        ("ask_number()", ["text_prompt_ext"]),
    ],
)
def test_a_range_is_one_loop_and_what_stands_in_its_brackets(numbers, types):
    written = as_written(from_python(f"for i in range({numbers}): bound = 1"))
    found = [block.type for block in written.blocks() if block.type not in ("math_number", "text")]
    assert found == ["controls_for", *types, "variables_set"]


def test_a_range_uses_up_no_blocks_and_is_no_conditional():
    checks = io("0", "3"), Blocks(forbidden=("conditionals",))
    task = task_of(*checks, solution=blocks(STARS), accepts=BOTH, block_limit=3)
    assert graded(task, typed(STARS)).passed
    assert not {"conditionals", "operators"} & set(concepts(task, typed(STARS)).present)


def test_a_result_that_is_not_kept_is_no_unused_variable():
    source = "def greet(name):\n    print(name)\n    return name\ngreet(input())"
    assert graded(task_of(Style(), accepts=BOTH), typed(source)).passed


@pytest.mark.parametrize("source", ["A = a\na = b\nb = A", "a, b = b, a\nA = {0}"])
def test_a_variable_is_not_taken_for_another_in_capitals(source):
    swap = State(tests=(StateTest(before={"a": 1, "b": 2}, after={"a": 2, "b": 1}),))
    assert graded(task_of(swap, accepts=BOTH), typed(source)).passed
