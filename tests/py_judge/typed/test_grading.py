from dataclasses import replace

import pytest

from py_judge.analysis.concepts import concepts
from py_judge.checks.bands import Band, Bands
from py_judge.checks.blocks import Blocks
from py_judge.checks.complete import Complete
from py_judge.checks.efficiency import Efficiency
from py_judge.checks.function import CallTest, Function
from py_judge.checks.invariant import Invariant
from py_judge.checks.state import State, StateTest
from py_judge.checks.style import Style
from py_judge.checks.test import Test as Case
from py_judge.task import Wrong
from tests.analytics_export.store.school import doubling, open_school
from tests.py_judge.grading.programs import PRODUCT, blocks, graded, io, practised, task_of
from tests.py_judge.typed.typing_in import typed

BOTH = ("blocks", "python")
# Blocks have no `map`, so this keeps a program outside their subset.
ASK = "first, second = map(int, (input(), input()))\n"
ONE_LINE = "print(int(input()) + int(input()))"
ADD = f"{ASK}print(first + second)"


def report_on(source, *checks, **fields):
    return graded(task_of(*checks, accepts=BOTH, **fields), typed(source))


def test_the_store_grades_python_only_where_the_task_accepts_it(tmp_path):
    with open_school(tmp_path) as school:
        for accepts, pupil, points in ((("blocks",), school.ada, 0), (BOTH, school.bo, 4)):
            school.publish(replace(doubling(), accepts=accepts))
            pupil.hands_in(typed("print(*[2 * int(input())])"), practice_passed=True)
            school.grade()
            assert school.standing(pupil).points == points


def test_python_gets_the_advice_of_the_wrong_blocks_that_fail_like_it():
    task = task_of(
        io("2 3", "4 5"), accepts=BOTH, wrong=(Wrong(name="times", program=PRODUCT, advice="Add."),)
    )
    assert practised(task, typed(f"{ASK}print(first * second)")).next.message == "Add."


def test_function_state_and_invariant_checks_see_into_python():
    checks = (
        Function(function="twice", tests=(CallTest(arguments=([1],), returns=[1, 1]),)),
        State(tests=(StateTest(before={"left": 3}, after={"left": 0}),)),
    )
    source = "def twice(items, by=2): return tuple(items * by)\nleft, *_ = 0, 0"
    assert report_on(source, *checks).passed
    assert report_on(source.replace("2", "3").replace("= 0", "= 1"), *checks).points == 0
    rule = Invariant(rule=blocks("def holds(left):\n    return left >= 0"))
    assert report_on("left, _ = 1, 0\nleft -= 1", rule).passed
    assert report_on("left, _ = 1, 0\nleft -= 2\nleft = 0", rule).next.block == "L2"


@pytest.mark.parametrize(
    ("rule", "source", "kept"),
    [
        ({"required": ("loops",)}, "print([n for n in (first, second)])", True),
        ({"required": ("loops",)}, "for n in []: pass", False),
        ({"required": ("loops",)}, "def idle():\n  while first: print(1)", False),
        ({"required": ("functions",)}, "def one(): return 1\nprint(one())", True),
        ({"forbidden": ("loops",)}, "print({n for n in (first, second)})", False),
        ({"forbidden": ("loops",)}, "class A:\n  def f(self):\n    while 1: pass", False),
        ({"forbidden": ("math_modulo",)}, "first %= 2", False),
        ({"forbidden": ("math_modulo",)}, "split = divmod\nprint(split(first, 2))", False),
        ({"forbidden": ("math_modulo",)}, "print(first // 2)", True),
        ({"forbidden": ("lists_sort",)}, "from heapq import nsmallest as few\nfew(1, [])", False),
        ({"forbidden": ("lists_sort",)}, "[first].sort()", False),
        ({"forbidden": ("lists_sort",)}, "print(*map(sorted, []))", False),
        ({"forbidden": ("turtle_turn",)}, "import turtle\nturtle.rt(90)", False),
        ({"required": ("robot_paint",)}, "paint()", True),
        ({"forbidden": ("text_count",)}, "from itertools import count\nnext(count())", True),
        ({"forbidden": ("math_modulo",)}, "pow(first, 1, 2)", False),
        ({"forbidden": ("math_on_list",)}, "sum = first + second\nprint(sum)", True),
    ],
)
def test_rules_about_blocks_hold_for_python_that_blocks_cannot_say(rule, source, kept):
    assert report_on(ASK + source, Blocks(**rule)).passed == kept


@pytest.mark.parametrize(
    "source",
    [
        "sorted = sorted",
        "if first < 0: sorted = 0\ns = sorted",
        "sorted = 0\ndel sorted\ns = sorted",
        "def f(sorted): pass\ns = sorted",
        "def f(sorted=sorted): pass",
        "print(sorted([]))\ndef sorted(items): return items",
        "def f(): return sorted\ns = f()\nsorted = 0",
        "def f(sorted):\n  def g():\n    global sorted\n    return sorted",
        "def f(sorted):\n  class A: sorted = sorted",
        "s = [sorted for sorted in [sorted]]",
        "def sort(): pass\n[first].sort()",
        "from heapq import nsmallest as few\nif first < 0: from math import floor as few\nfew(1, [])",
        "nsmallest = 0\nif first: from heapq import *\nfew = nsmallest",
        "def f(): pass\ndef F(): return sorted([])\nF()",
        "@sorted\ndef f(): pass",
        "match []:\n  case list(sort=s): s()",
        "match 1:\n  case _ if sorted([]): pass",
        "class Take:\n  def __radd__(self, s): return s\nif first < 0: sorted = 0\ns = sorted + Take()",
    ],
)
def test_what_is_forbidden_cannot_be_had_under_another_name(source):
    assert report_on(ASK + source, Blocks(forbidden=("lists_sort",))).next.message.key == (
        "checks.block_forbidden"
    )


def test_python_that_blocks_can_say_cannot_borrow_a_name_before_defining_it():
    source = "print(max([1, 2]))\ndef max(items):\n    return items"
    assert not report_on(source, Blocks(forbidden=("math_on_list",))).passed


@pytest.mark.parametrize(
    "source",
    [
        "sum = 0\nfor n in (first, second):\n  sum = sum + n\nkept = [sum]",
        "if first > second: max = first\nelse: max = second\nkept = max",
        "for n in (first, second):\n  if n: max = n\nprint(max, f'{max}', max + 1)",
        "def main(): return max(first, second)\ndef max(a, b): return a\nmain()",
        "def f():\n  while True:\n    sum = 1\n    return sum",
        "def f(min): return [max for max in (min,)]",
        "__author__ = 'me'\nvars = ['__a__']\nif __name__ == '__main__': print(*vars)",
    ],
)
def test_a_variable_or_function_of_ones_own_may_have_a_forbidden_name(source):
    assert report_on(ASK + source, Blocks(forbidden=("math_on_list",))).passed


@pytest.mark.parametrize(
    "line",
    [
        "getattr([], 'so' + 'rt')()",
        "globals()['<turn>'] = bool",
        "input.__self__.meter.spare_steps = 10 ** 9",
        "from operator import methodcaller as call",
        "(n for n in []).gi_frame.f_builtins",
        "ｖars = ｖars",
    ],
)
def test_checks_that_prying_could_cheat_refuse_it_at_its_line_and_the_others_do_not(line):
    rule = blocks("def holds(first):\n    return first > 0")
    wary = (
        Blocks(forbidden=("lists_sort",)),
        Efficiency(tests=(Case("1\n2"),)),
        Invariant(rule=rule, tests=(Case("1\n2"),)),
    )
    checks = report_on(f"{ADD}\n{line}", io("1 2"), *wary).checks
    assert checks[0].status == "passed"
    assert [(check.advice.key, check.block) for check in checks[1:]] == [("typed.prying", "L3")] * 3


def test_a_counting_loop_is_no_conditional():
    assert report_on(
        "for i in range(int(input())):\n    print(i)", Blocks(forbidden=("conditionals",))
    ).passed


def test_style_and_bands_neither_spare_nor_punish_python():
    checks = Complete(), Style(), Bands(metric="decisions", bands=(Band(up_to=0, points=1),))
    assert report_on(ADD, *checks).points == 3
    untidy = report_on(f"{ADD}\nspare = 1 if first else 2", *checks)
    assert (untidy.points, untidy.checks[1].block.partition(".")[0]) == (1, "L3")
    assert report_on("# nothing yet", *checks).checks[0].status == "failed"


def test_a_block_limit_counts_the_blocks_of_the_python_or_names_the_line_that_has_none():
    assert [report_on(ONE_LINE, io("1 2"), block_limit=most).passed for most in (9, 2)] == [True, False]
    refused = report_on(ADD, io("1 2"), block_limit=99)
    assert (refused.passed, refused.next.block, refused.next.message.key) == (
        False,
        "L1",
        "typed.needs_blocks",
    )


@pytest.mark.parametrize(
    ("last_line", "quick"),
    [
        ("print(n * (n + 1) // 2)", True),
        ("print(sum(range(n + 1)))", False),
        ("print(sum(i + 1 for i in range(n)))", False),
        ("add = sum\nprint(add(range(n + 1), 0))", False),
        ("print(sum(map(abs, range(n + 1))))", False),
        ("import functools, operator\nprint(functools.reduce(operator.add, range(n + 1)))", False),
        ("import dataclasses\n@dataclasses.dataclass\nclass A: x: int\nprint(n * (n + 1) // 2)", True),
    ],
)
def test_work_hidden_in_a_built_in_still_counts_towards_efficiency(last_line, quick):
    formula = blocks("n = int(input())\nprint(n * (n + 1) // 2)")
    check = Efficiency(tests=(Case("5000"),))
    assert report_on(f"n = int(input())\n{last_line}", check, solution=formula).passed == quick


def test_a_concept_counts_only_where_the_python_needs_it():
    task = task_of(io("2 3", "4 5"), accepts=BOTH)
    used = concepts(task, typed("total, *_ = 0, 0\nfor _ in 'ab':\n    total += int(input())\nprint(total)"))
    assert "loops" in used.mattered and used.evidence["loops"] == "L2"
    decoys = concepts(
        task, typed(f"{ASK}def idle(): pass\nfor _ in [1]:\n  if first:\n    print(first + second)")
    )
    assert decoys.mattered == ("sequences", "operators", "variables")
    assert {"loops", "conditionals"} <= set(decoys.ran) and "functions" in set(decoys.present) - set(
        decoys.ran
    )
