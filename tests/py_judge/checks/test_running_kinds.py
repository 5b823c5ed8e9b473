"""The kinds that run the program on tests of their own."""

from dataclasses import replace

import pytest

from py_judge.checks.base import TaskFault
from py_judge.checks.efficiency import Efficiency
from py_judge.checks.function import CallTest, Function
from py_judge.checks.invariant import Invariant
from py_judge.checks.outcomes import Outcomes
from py_judge.checks.own_tests import OwnTests
from py_judge.checks.state import State, StateTest
from py_judge.checks.test import Test
from py_judge.checks.validator import Validator
from py_judge.grading import judge, practice_task
from py_judge.grading.replay import with_setup_text
from py_judge.languages import run_text
from py_judge.program.reading import read_program
from py_judge.running import Setup
from tests.py_judge.grading.programs import ENDLESS, blocks, graded, io, practised, statuses, task_of


def outcome(task, source):
    """The key of the advice, the same in the page and in the store, or None for a pass."""
    page, store = practised(task, blocks(source)), graded(task, blocks(source))
    assert (page.passed, page.next) == (store.passed, store.next)
    return store.next and getattr(store.next.message, "key", store.next.message)


SPLIT = blocks("""
    def validate(given, printed):
        if printed[0][0] < 1 or printed[0][1] < 1:
            return "Both parts must be above 0."
        return printed[0][0] + printed[0][1] == given[0][0]
""")


@pytest.mark.parametrize(
    ("printed", "key"),
    [
        ("1 {n - 1}", None),
        ("{n - 2} 2", None),
        ("1 {n}", "checks.not_a_right_answer"),
        ("0 {n}", "Both parts must be above 0."),
        ("{n}", "checks.values_on_a_line"),
        ("one {n}", "checks.numbers_only"),
    ],
)
def test_a_validator_accepts_any_right_answer(printed, key):
    task = task_of(Validator(program=SPLIT, tests=(Test("5"), Test("9")), per_line=2))
    assert outcome(task, f'n = int(input())\nprint(f"{printed}")') == key


def test_a_validator_that_stops_is_our_fault():
    assert statuses(judge(task_of(Validator(program=SPLIT, tests=(Test("5"),))), blocks("print(1)"))) == [
        "fault"
    ]
    with pytest.raises(TaskFault, match="must define validate"):
        practice_task(task_of(Validator(program=ENDLESS, tests=(Test("5"),))))


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("spare = A\nA = b\nb = spare", None),
        ("a = b\nb = a", "checks.variable_wrong"),
        ("a = 2\nb = 1", "checks.variable_wrong"),
    ],
)
def test_state_is_set_before_the_run_and_read_after_it(source, key):
    tests = StateTest(before={"a": 1, "b": 2}), StateTest(before={"a": [1.0, "x"], "b": True})
    task = task_of(State(tests=tests, variables=("a", "b")), solution=blocks("c = a\na = b\nb = c"))
    assert outcome(task, source) == key


def test_one_run_cannot_change_the_state_that_the_next_starts_from():
    task = task_of(State(tests=(StateTest(before={"items": [1]}, after={"items": [1, 2], "size": 2}),)))
    assert outcome(task, "items.append(2)") == "checks.variable_unset"
    assert outcome(task, "items.append(2)\nsize = len(items)") is None


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("def Double_It(n):\n    return n + n\nprint(Double_It(4))", None),
        ("def double_it(n):\n    return n * n", "checks.returned_wrong"),
        ("def double_it(n):\n    print(2 * n)", "checks.returned_nothing"),
        ("def double_it(n, m):\n    return n", "checks.function_inputs"),
        ("print(4)", "checks.no_function"),
    ],
)
def test_a_function_is_called_with_arguments(source, key):
    check = Function(
        function="double it", tests=(CallTest(arguments=(2,), returns=4), CallTest(arguments=(1.5,)))
    )
    assert outcome(task_of(check, solution=blocks("def double_it(x):\n    return 2 * x")), source) == key


NEVER_OWES = Invariant(rule=blocks("def holds(money):\n    return money >= 0"), max_steps=5000)


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("print(1)\nmoney = 1\nmoney += 5\nmoney += -3", None),
        ("money = 1\nmoney += -3\nmoney += 5", "checks.rule_broken"),
        ("money = 1\nmoney = -1", "checks.rule_broken"),
        ('money = "none"', "checks.rule_broken"),
        ("cash = -1", "checks.variable_unset"),
        ("money = [1]\nmoney.append(money)", "checks.rule_broken"),
    ],
)
def test_an_invariant_is_tried_after_every_statement(source, key):
    assert outcome(task_of(NEVER_OWES), source) == key


def test_a_broken_invariant_points_at_the_block_that_broke_it():
    program = blocks("money = 1\nmoney += -3\nmoney += 5")
    assert graded(task_of(NEVER_OWES), program).next.block == read_program(program).stacks[0][1].id


def test_a_list_that_holds_itself_is_not_followed_for_ever():
    check = Invariant(rule=blocks("def holds(items):\n    return len(items) < 9"))
    assert outcome(task_of(check), "items = [1]\nitems.append(items)") == "checks.too_big_to_watch"


def test_the_low_limit_of_an_optional_check_does_not_end_practice():
    source = "money = 0\nfor _ in range(1000):\n    money += 1\nprint(money)"
    task = task_of(replace(NEVER_OWES, optional=True), io(""), solution=blocks(source))
    assert statuses(practised(task, blocks(source))) == ["failed", "passed"]


def test_a_long_list_that_stays_as_it_is_can_be_watched_for_long():
    check = Invariant(rule=blocks("def holds(items):\n    return len(items) > 0"))
    assert outcome(task_of(check), "items = [1] * 900\nfor item in items:\n    total += item") is None


TWO_DICE = {str(total): 6 - abs(7 - total) for total in range(2, 13)}


@pytest.mark.parametrize(
    ("throw", "key"),
    [
        ("random.randint(1, 6) + random.randint(1, 6)", None),
        ("7 + random.randint(1, 6) - random.randint(1, 6)", None),
        ("random.randint(2, 12)", "checks.unlikely"),
        ("random.randint(1, 12)", "checks.impossible_outcome"),
        ("7", "checks.always_the_same"),
    ],
)
def test_many_runs_tell_two_dice_from_one(throw, key):
    assert outcome(task_of(Outcomes(chances=TWO_DICE)), f"import random\nprint({throw})") == key


def test_a_fair_coin_passes_whatever_the_secret_and_an_average_can_be_asked_for():
    coin = blocks("import random\nprint(random.randint(0, 1))")
    task = task_of(Outcomes(chances={"0": 1, "1": 1}, runs=100, hidden=True))
    assert all(graded(task, coin, secret=str(number)).passed for number in range(30))
    assert graded(task_of(Outcomes(average=(0.4, 0.6))), coin).passed
    assert graded(task_of(Outcomes(average=(0.6, 0.9))), coin).next.message.key == "checks.off_average"


FORMULA = "n = int(input())\nprint(n * (n + 1) / 2)"
LOOP = "n = int(input())\ntotal = 0\nfor i in range(n + 1):\n    total += i\nprint(total)"


def test_a_slower_method_falls_behind_as_the_input_grows():
    check = Efficiency(tests=(Test("3"), Test("1000")), credit="partial", points=2)
    task = task_of(check, io("4"), solution=blocks(FORMULA))
    assert outcome(task, FORMULA) is None
    assert outcome(task, LOOP) == "checks.falls_behind"
    assert outcome(task_of(check, solution=blocks(FORMULA)), "print(0)") == "checks.wrong_line"
    report = practised(task, blocks(LOOP))
    assert (statuses(report), report.points) == (["failed", "passed"], 2)
    assert outcome(task_of(check, solution=blocks(LOOP)), LOOP) is None


def drawing(lines):
    return f"from py_judge.helpers import *\n{lines}"


def test_a_quick_drawing_must_be_right_too():
    task = task_of(Efficiency(tests=(Test(),)), solution=blocks(drawing("forward(50)")), world="turtle")
    assert outcome(task, drawing("forward(20)\nforward(30)")) is None
    assert outcome(task, drawing("pen_up()")) == "worlds.nothing_drawn"


def test_own_tests_catch_a_wrong_drawing():
    right, faulty = (blocks(drawing(f"forward({size})")) for size in ("ask_number()", "50"))
    task = task_of(OwnTests(faulty=(faulty,)), solution=right, world="turtle")
    assert [graded(task, right, own_tests=[Test(size, "")]).passed for size in ("50", "60")] == [False, True]


def asking(lines):
    return blocks(f"n = int(input())\n{lines}")


SIZE = asking("print(abs(n))")
OWN = OwnTests(
    situations=("Below zero", "Above zero"),
    classifier=asking('if n < 0:\n    print("below zero")\nif n > 0:\n    print("above zero")'),
    faulty=(asking("print(n)"), asking("print(n * n)")),
    points=4,
    credit="partial",
)


@pytest.mark.parametrize(
    ("tests", "points", "advice"),
    [
        ([("-2", "2"), ("1", "1")], 4, None),
        ([("-1", "1"), ("1", "1")], 3, "Your tests catch 1 of 2 bugs."),
        ([("1", "1")], 1, "Your tests cover 1 of 2 situations. Add a test for this one: Below zero."),
        ([("-2", "2"), ("1", "1"), ("5", "6"), ("5", "7")], 2, "expects an output that is not right"),
        ([("two", "2")], 0, "does not fit the task"),
        ([], 0, "Write some tests"),
    ],
)
def test_own_tests_earn_points_for_situations_and_bugs(tests, points, advice):
    report = graded(task_of(OWN, solution=SIZE), SIZE, own_tests=[Test(*test) for test in tests])
    assert report.points == points
    assert report.passed if advice is None else advice in report.next.message


def test_a_wrong_own_test_does_not_get_the_solutions_answer():
    report = graded(task_of(OWN, solution=asking("print(n * 1111)")), SIZE, own_tests=[Test("7", "0")])
    assert "7777" not in repr(report.checks)


def test_a_failed_call_or_state_can_be_run_again_from_the_report():
    program = blocks("def f(x):\n    return x + 1\nprint(Total)")
    state = State(tests=(StateTest(before={"total": 10**30}, after={"total": 0}),))
    (test,) = practised(task_of(state), program).checks[0].tests
    assert run_text(program, with_setup_text(Setup(), test.setup)).output == [str(10**30)]
    program = blocks("def f(x):\n    return x + 1")
    call = Function(function="f", tests=(CallTest(arguments=(4,), returns=0),))
    (test,) = practised(task_of(call), program).checks[0].tests
    assert run_text(program, with_setup_text(Setup(), test.setup)).returned == 5
