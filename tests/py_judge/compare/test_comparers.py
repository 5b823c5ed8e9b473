import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_judge.compare import Comparison
from py_judge.compare.advice import explain

MODES = ("default", "exact", "tolerant", "unordered")


def agree(expected, actual, mode="default", **fields):
    return Comparison(compare=mode, **fields).difference(expected, actual) is None


def advice(expected, actual, mode="default"):
    comparison = Comparison(compare=mode)
    return explain("2\n3", expected, actual, comparison.difference(expected, actual), comparison)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("Prime", "prime "),
        ("3", "3.0"),
        ("1 2\n3", "\n1   2\n\n3\n"),
        ("12", "١٢"),
        ("0.5", ".50"),
        ("", " \n"),
    ],
)
def test_case_spaces_blank_lines_and_spelling_of_numbers_count_only_when_exact(expected, actual):
    assert agree(expected, actual)
    assert not agree(expected, actual, "exact")


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("1 2", "1\n2"),
        ("1.5", "1,5"),
        ("5", "-5"),
        ("5", "5 5"),
        ("a\nb", "a"),
        (str(10**30), str(10**30 + 1)),
    ],
)
def test_other_values_or_lines_never_agree(expected, actual):
    assert not any(agree(expected, actual, mode) for mode in MODES)


@pytest.mark.parametrize("mode", MODES)
def test_an_accent_is_the_same_however_it_is_stored(mode):
    assert agree("si\u0301 a\u03012", "s\xed \xe12", mode)
    assert not agree("si\u0301", "si", mode)


def test_tolerance_takes_in_its_ends_and_no_more():
    assert agree("pi 3.14", "PI 3.15", "tolerant", tolerance=0.01)
    assert all(agree(f"{10**n}.01", f"{10**n}.02", "tolerant", tolerance=0.01) for n in range(12))
    assert not agree("3.14", "3.151", "tolerant", tolerance=0.01)
    assert not agree("3.14", "9" * 400, "tolerant", tolerance=0.01)


def test_unordered_lines_are_counted():
    assert agree("1\n2\n2", "2\n1\n2.0", "unordered")
    assert not agree("1\n2\n2", "2\n1\n1", "unordered")
    assert not agree("1 2", "2 1", "unordered")


def test_the_difference_marks_the_word_or_the_characters():
    loose = Comparison().difference("a\nb 12 c", "\na\nb 13 c")
    assert (loose.expected_line, loose.actual_line, loose.actual_range) == (1, 2, (2, 4))
    strict = Comparison(compare="exact").difference("prime", "prime ")
    assert (strict.expected_range, strict.actual_range) == ((5, 5), (5, 6))


@pytest.mark.parametrize(
    ("expected", "actual", "mode", "key"),
    [
        ("5", "The sum is 5", "default", "extra_words"),
        ("5", "sum=5.", "default", "extra_words"),
        ("5", "The sum is\n5", "default", "extra_words"),
        ("5", "2 + 3 = 5", "default", "extra_words"),
        ("prime", "3 is prime", "default", "extra_words"),
        ("3", "3 and 2 make 6", "default", "wrong_line"),
        ("5", "The sum is 6", "default", "wrong_line"),
        ("5", "5 is not 6", "default", "wrong_line"),
        ("5", "-5", "default", "wrong_line"),
        ("prime", "not prime", "default", "wrong_line"),
        ("prime", "prime\ncomposite", "default", "extra_line"),
        ("fizz", "fizz buzz", "default", "wrong_line"),
        ("1\n2", "1\n2\n3", "default", "extra_line"),
        ("1\n2", "1", "default", "missing_line"),
        ("1\n2", "1 2", "default", "more_lines"),
        ("1 2", "1\n2", "default", "fewer_lines"),
        ("1\n2", "2\n1", "default", "lines_out_of_order"),
        ("1 2", "2 1", "default", "values_out_of_order"),
        ("1 2", "[1, 2]", "default", "punctuation"),
        ("1\n2", "3\n1", "unordered", "other_line"),
        ("5", "", "default", "printed_nothing"),
        ("Prime", "prime", "exact", "exact_case"),
        ("3", "3.0", "exact", "exact_number"),
        ("a\nb", "a\n\nb", "exact", "exact_blank_line"),
    ],
)
def test_advice_names_the_kind_of_difference(expected, actual, mode, key):
    assert advice(expected, actual, mode).key == f"checks.{key}"


def test_a_space_that_counts_is_made_visible():
    assert "“prime␣”" in advice("prime", "prime ", "exact")


def test_a_long_line_is_quoted_where_it_differs():
    said = advice("1 " * 200 + "7", "1 " * 200 + "8")
    assert "7" in said.values["expected"] and "8" in said.values["actual"] and len(said) < 200


texts = st.text("ab1.0,- \n٣é", max_size=12)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(texts, texts)
def test_a_looser_comparer_accepts_all_that_a_stricter_one_does_and_every_refusal_is_explained(a, b):
    verdicts = {mode: agree(a, b, mode) for mode in MODES}
    assert verdicts["exact"] <= verdicts["default"] <= min(verdicts["tolerant"], verdicts["unordered"])
    for mode, same in verdicts.items():
        assert same == agree(b, a, mode)
        assert same or advice(a, b, mode)
