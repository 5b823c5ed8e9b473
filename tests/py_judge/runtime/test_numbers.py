import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_judge.running import Setup
from py_judge.runtime import angles, arithmetic
from py_judge.runtime.machine import Machine
from py_judge.runtime.numerals import read_number
from tests.py_judge.programs import run

DECIMALS = st.builds(Fraction, st.integers(-(10**7), 10**7), st.sampled_from([1, 10, 100, 10**4, 10**5]))


def number(fraction):
    return int(fraction) if fraction.denominator == 1 else float(fraction)


@settings(derandomize=True, max_examples=200)
@given(DECIMALS, DECIMALS.filter(bool))
def test_short_decimals_give_the_true_result_to_the_nearest_float(a, b):
    expected = {"add": a + b, "subtract": a - b, "multiply": a * b, "divide": a / b, "remainder": a % b}
    for name, truth in expected.items():
        result = getattr(arithmetic, name)(Machine(Setup()), number(a), number(b))
        assert (result, type(result)) == (number(truth), type(number(truth)))


@pytest.mark.parametrize(
    ("python", "printed"),
    [
        ("20 - 19.99", "0.01"),
        ("sum([0.1] * 100)", "10"),
        ("1 / 3", "0.333333333333333"),
        ("1 / 3 * 3 == 1", "true"),
        ("is_whole(math.sqrt(2) * math.sqrt(2))", "true"),
        ("1.1 ** 2", "1.21"),
        ("2 ** -2", "0.25"),
        ("27 ** (1 / 3)", "3"),
        ("1e-9", "0.000000001"),
        ("1e-10", "1e-10"),
        ("math.exp(45)", "34934271057485100000"),
        ("math.exp(50)", "5.18470552858707e+21"),
        ("(10 ** 30 + 1) // 10", "1" + "0" * 29),
        ("math.sqrt(10 ** 60)", "1" + "0" * 30),
        ("nearest(2.675 * 100)", "268"),
        ("math.floor(0.29 * 100)", "29"),
        ("math.log10(1000)", "3"),
        ("[asin(0.5), acos(-1), atan(1), direction(0, -2), cos(90)]", "[30, 180, 45, -90, 0]"),
        ("[is_prime(2 ** 61 - 1), is_prime(3215031751), is_prime(2.5)]", "[true, false, false]"),
        ("[True == 1, [1] == [1.0], None == 0]", "[false, true, false]"),
    ],
)
def test_numbers_behave_as_in_school(python, printed):
    assert run(f"print({python})").output == [printed]


@pytest.mark.parametrize(
    "python", ["tan(90)", "asin(2)", "(-8) ** 0.5", "0 ** -1", "math.inf - math.inf", "average([])"]
)
def test_what_has_no_real_result_is_an_error(python):
    assert run(f"print({python})").verdict == "error"


def test_sines_agree_with_the_c_library_to_14_decimals():
    for degrees in range(-400, 400, 7):
        assert angles.sin(Machine(Setup()), degrees) == pytest.approx(
            math.sin(math.radians(degrees)), abs=1e-14
        )


def test_the_prime_block_agrees_with_trial_division():
    primes = [n for n in range(2, 4_000) if all(n % d for d in range(2, math.isqrt(n) + 1))]
    assert [n for n in range(-2, 4_000) if arithmetic.is_prime(Machine(Setup()), n)] == primes


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(" 12 ", 12), ("١٢", 12), ("１２", 12), ("−3,5", -3.5), ("0,125", 0.125), ("3.0", 3), (".5", 0.5)],
        *[(text, None) for text in ("1,000", "1 000", "1_000", "", "-", "nan", "²", "1e9999")],
    ],
)
def test_a_number_is_read_as_a_child_would_type_it(text, value):
    assert (read_number(text), type(read_number(text))) == (value, type(value))


@pytest.mark.parametrize(
    "line", ["1 2 3", "1, 2, 3", "1,2,3", " 1;2;\t3 ", "[1, 2, 3]", "١، ٢، ٣", "1，2，3"]
)
def test_a_list_of_numbers_takes_the_usual_separators(line):
    assert run("print(ask_numbers())", line).output == ["[1, 2, 3]"]


def test_input_that_could_mean_two_things_gets_a_message():
    assert run("print(ask_numbers())", "1,5").cause == "run.ambiguous_list"
    assert run("print(ask_numbers())", "1,5 2,5").output == ["[1.5, 2.5]"]
    assert run("print(ask_number())", "1,000").cause == "run.ambiguous_number"
