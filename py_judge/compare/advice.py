"""Says in words how a wrong output differs from the expected one."""

import re
from collections import Counter

from py_judge.compare import Comparison, unordered
from py_judge.compare.tokens import Token, filled_lines, token, tokens
from py_judge.messages import Message
from py_judge.report import Difference

_PIECE = r"-?\d+(?:\.\d+)?|[^\W\d_]+|="
# "not prime" is not "prime" with an extra word.
_NEGATIONS = frozenset({"not", "no", "non", "isn", "never"})
_LONGEST_QUOTE = 60
_LONGEST_STUDIED = 4000


def explain(
    given: str, expected: str, actual: str, difference: Difference, comparison: Comparison
) -> Message:
    """`given` is the test's input."""
    if not actual.strip():
        return Message("checks.printed_nothing")
    if comparison.compare == "exact" and Comparison().difference(expected, actual) is None:
        return _strictness(expected, actual, difference)
    is_short = len(expected) + len(actual) <= _LONGEST_STUDIED
    if is_short and (near_miss := _near_miss(given, expected, actual, difference)):
        return near_miss
    wanted = _quote(expected, difference.expected_line, difference.expected_range)
    got = _quote(actual, difference.actual_line, difference.actual_range)
    if difference.actual_line is None:
        return Message("checks.missing_line", expected=wanted)
    if difference.expected_line is None:
        return Message("checks.extra_line", actual=got)
    if comparison.compare == "unordered":
        return Message("checks.other_line", expected=wanted, actual=got)
    return Message("checks.wrong_line", line=difference.actual_line + 1, expected=wanted, actual=got)


def _near_miss(given: str, expected: str, actual: str, difference: Difference) -> Message | None:
    """Advice for an output that has the right values in the wrong form."""
    if difference.actual_line is None:
        return None
    # No form can mend an answer that is one other word or number, and most wrong answers are.
    if (expected.isalpha() and actual.isalpha()) or (expected.isdecimal() and actual.isdecimal()):
        return None
    wanted, got = tokens(expected), tokens(actual)
    if wanted == got:
        fewer = len(filled_lines(actual)) < len(filled_lines(expected))
        return Message("checks.more_lines" if fewer else "checks.fewer_lines")
    if len(wanted) == len(got) > 1 and Counter(wanted) == Counter(got):
        whole_lines = unordered.difference(expected, actual) is None
        return Message("checks.lines_out_of_order" if whole_lines else "checks.values_out_of_order")
    wanted, got = _pieces(expected), _pieces(actual)
    if not wanted or len(got) < len(wanted):
        return None
    if wanted == got:
        return Message("checks.punctuation")
    if _put_in_a_sentence(wanted, got, given) and difference.expected_line is not None:
        return Message("checks.extra_words", expected=_quote(expected, difference.expected_line, (0, 0)))
    return None


def _put_in_a_sentence(wanted: tuple[Token, ...], got: tuple[Token, ...], given: str) -> bool:
    """As in "The sum of 2 and 3 is 5", where all that is added is words and the input."""
    rest = iter(got)
    if not all(piece in rest for piece in wanted):
        return False
    added = Counter(got) - Counter(wanted)
    words = [piece for piece in added if isinstance(piece, str)]
    numbers = added.keys() - words
    if not words or not _NEGATIONS.isdisjoint(words):
        return False
    if numbers:
        return numbers.issubset(_pieces(given)) and got[-1] == wanted[-1]
    # Beside an answer that is a word, one more word is more likely a second answer than a sentence.
    return len(words) > 1 or not any(isinstance(piece, str) for piece in wanted)


def _strictness(expected: str, actual: str, difference: Difference) -> Message:
    """For an output that only the exact comparison turns down."""
    if difference.expected_line is None or difference.actual_line is None:
        return Message("checks.exact_blank_line")
    wanted = _quote(expected, difference.expected_line, difference.expected_range).replace(" ", "␣")
    got = _quote(actual, difference.actual_line, difference.actual_range).replace(" ", "␣")
    if not wanted or not got:
        return Message("checks.exact_blank_line")
    if expected.split() == actual.split():
        key = "checks.exact_spaces"
    elif expected.casefold().split() == actual.casefold().split():
        key = "checks.exact_case"
    else:
        key = "checks.exact_number"
    return Message(key, expected=wanted, actual=got)


def _pieces(text: str) -> tuple[Token, ...]:
    return tuple(map(token, re.findall(_PIECE, text)))


def _quote(text: str, position: int | None, marked: tuple[int, int]) -> str:
    """One line, cut so that the marked part stays in view."""
    line = "" if position is None else text.split("\n", position + 1)[position]
    if len(line) <= _LONGEST_QUOTE:
        return line
    start = max(0, marked[0] - _LONGEST_QUOTE // 3)
    end = start + _LONGEST_QUOTE
    return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")
