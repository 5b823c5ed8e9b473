import pytest

from py_judge.analysis.editing import number
from py_judge.analysis.style import RULES
from py_judge.checks.invariant import Invariant
from py_judge.checks.style import Style
from py_judge.grading import judge
from py_judge.program.model import Program
from py_judge.python.parsing import from_python
from py_judge.task import Task
from tests.py_judge.grading.programs import blocks

AGE = "age = int(input())\n"
FOUR = "print(1)\nprint(2)\nprint(3)\nprint(4)\n"


def remarks(rule, source):
    found = RULES[rule](from_python(source))
    return [(int(block.id[1:].split(".")[0]), advice.key.removeprefix("style.")) for block, advice in found]


@pytest.mark.parametrize(
    ("rule", "source", "line", "remark"),
    [
        ("dead_code", "def f():\n  return 1\n  print(1)\nprint(f())", 3, "unreachable"),
        ("dead_code", "while True:\n  if a: break\n  else: continue\n  print(1)", 4, "unreachable"),
        ("unused_variables", "total = 0\ntotal = total + 1\nprint(2)", 1, "unused_variable"),
        ("unused_functions", "def spin():\n  spin()\nprint(1)", 1, "unused_function"),
        ("empty_bodies", "for _ in range(3):\n  pass", 1, "empty_loop"),
        ("empty_bodies", AGE + "if age > 1:\n  pass\nelse:\n  print(1)", 2, "empty_branch"),
        ("empty_bodies", "def idle():\n  pass", 1, "empty_function"),
        ("constant_conditions", "if 1 + 1 < 3:\n  print(1)", 1, "compares_constants"),
        ("constant_conditions", AGE + "print(age == age)", 2, "compares_with_itself"),
        ("constant_conditions", "if True:\n  print(1)", 1, "fixed_condition"),
        ("needless_blocks", AGE + "age = age", 2, "set_to_itself"),
        ("needless_blocks", "for _ in range(1):\n  print(1)", 1, "no_repeat"),
        ("needless_blocks", AGE + "print(not not age > 1)", 2, "double_not"),
        ("needless_blocks", AGE + "print((age > 1) == True)", 2, "compares_with_truth"),
        ("needless_blocks", AGE + "if age > 1:\n  print(1)\nelse:\n  print(1)", 2, "same_branches"),
        ("repeated_sequences", "print(0)\n" + "print(1)\n" * 5, 2, "repeated_block"),
        ("repeated_sequences", "print(1)\nprint(2)\n" * 3, 1, "repeated_blocks"),
        ("repeated_sequences", FOUR + "print(5)\nprint(6)\n" + FOUR + "print(5)", 7, "copied_blocks"),
        ("names", "var1 = 1", 1, "variable_name"),
        ("names", "asdfg = 1", 1, "variable_name"),
        ("names", "def do_something():\n  print(1)", 1, "function_name"),
        ("short_names", "x = 1\n名 = 2", 1, "variable_name"),
    ],
)
def test_a_broken_rule_is_reported_once_on_its_block(rule, source, line, remark):
    assert remarks(rule, source) == [(line, remark)]


@pytest.mark.parametrize(
    "source",
    [
        "while True:\n  word = input()\n  if word == 'stop':\n    break\n  print(word)",
        "print(input() == input())",
        "print('*')\nprint('*')",
        "while gems_held() > 0:\n  drop()",
        "for _ in range(1, 4):\n  print('*')",
        "def area(side):\n  return side * side\ndef show_area(side):\n  print(area(side))\nshow_area(2)",
        "variance = 1\n姓名 = 2\nprint(variance + 姓名)",
    ],
)
def test_a_tidy_program_breaks_no_rule(source):
    assert [remark for rule in RULES for remark in remarks(rule, source)] == []


def test_a_loose_value_is_dead_code():
    [(_, advice)] = RULES["dead_code"](Program([[number(1)]]))
    assert advice.key == "run.loose_block"


def test_each_rule_is_an_equal_share_and_the_advice_names_the_block():
    check = Style(points=4, credit="partial", rules=("names", "dead_code", "empty_bodies", "needless_blocks"))
    [result] = judge(Task(id="t", checks=(check,)), from_python("print(1)\nfoo = 1")).checks
    assert (result.points, result.block[:3]) == (3, "L2.")
    assert "“foo”" in result.advice


def test_a_variable_that_only_a_check_reads_is_not_unused():
    rule = Invariant(rule=blocks("def holds(money):\n    return money > 0"))
    assert judge(Task(id="t", checks=(rule, Style())), from_python("money = 1")).passed


def test_an_unknown_rule_is_refused():
    with pytest.raises(ValueError, match="no rule 'neat'"):
        Style(rules=("neat",))
