from random import Random

import pytest

from py_judge.checks.complete import Complete
from py_judge.checks.generator import Line, generate
from py_judge.checks.random_inputs import RandomInputs
from py_judge.grading.plan import prepared
from tests.py_judge.grading.programs import PRODUCT, SUM, blocks, graded, io, practised, task_of

TWO_NUMBERS = (Line(min=-1000, max=1000, repeat=2),)


def inputs(secret="", **fields):
    return [test.input for test in prepared(task_of(RandomInputs(**fields)), 0, secret).tests]


@pytest.mark.parametrize("verdict", [graded, practised])
def test_the_solution_is_the_oracle(verdict):
    task = task_of(RandomInputs(lines=TWO_NUMBERS))
    tests = verdict(task, SUM).checks[0].tests
    assert len({test.input for test in tests}) == 20
    assert all(test.passed and int(test.expected) == sum(map(int, test.input.split())) for test in tests)
    assert (tests[0].input, tests[-1].input) == ("-1000\n-1000", "1000\n1000")
    assert not verdict(task, PRODUCT).passed


def test_random_tests_keep_their_name_and_kind_in_practice():
    task = task_of(RandomInputs(lines=TWO_NUMBERS), Complete(needs="random"))
    page, store = practised(task, PRODUCT), graded(task, PRODUCT)
    assert page.checks == store.checks
    assert (page.checks[0].kind, page.checks[1].status) == ("random", "not_run")


def test_hidden_inputs_come_from_the_secret_and_practice_ones_do_not():
    one, other = (set(inputs(secret, lines=TWO_NUMBERS, hidden=True)[1:-1]) for secret in ("one", "other"))
    assert one.isdisjoint(other) and one.isdisjoint(inputs("one", lines=TWO_NUMBERS))
    assert inputs("one", lines=TWO_NUMBERS) == inputs("other", lines=TWO_NUMBERS)


def test_practice_never_draws_a_hidden_test():
    task = task_of(RandomInputs(lines=(Line(min=1, max=2, repeat=2),)), io("1 1", "1 2", hidden=True))
    assert {test.input for test in practised(task, SUM).checks[0].tests} == {"2\n1", "2\n2"}


def test_a_program_can_be_the_generator_and_inputs_may_run_out():
    generator = blocks("import random\nn = random.randint(1, 3)\nprint(n)\nprint(2 * n)")
    assert sorted(inputs(generator=generator)) == ["1\n2", "2\n4", "3\n6"]


def test_every_input_keeps_to_its_declaration():
    lines = (
        Line(min=1, max=5, name="n"),
        Line(min=0, max="n", values="n", decimals=1, sorted=True),
        Line(one_of=("up", "down"), repeat="n"),
        Line(letters="ab", length=(2, 3)),
    )
    for seed in range(200):
        count, numbers, *moves, word = generate(lines, Random(seed).randrange).split("\n")
        values = [float(number) for number in numbers.split()]
        assert len(values) == len(moves) == int(count) and values == sorted(values)
        assert all(0 <= value <= int(count) and round(value, 1) == value for value in values)
        assert set(moves) <= {"up", "down"} and set(word) <= {"a", "b"} and len(word) in (2, 3)
