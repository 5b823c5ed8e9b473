from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockladder.editing.yaml_editing import revised
from blockladder.studio.program_editing import as_python, locked_statements, statements
from blockladder.studio.reading import read_fields, read_files, read_rungs
from blockladder.studio.statements import join_statement, split_statement
from blockladder.studio.writing import write_rungs
from py_judge.program.model import Program
from py_judge.python.parsing import from_python
from tests.blockladder.courses import KINDS, ROOT

BY_HAND = """\
# For year 5.
format: 1
level:   1   # easy
examples:
- {input: 007, output: no}  # a spy
# Noon is the tricky one.
- 12:00
- 1.50

# Keep these from the class.
hidden_tests: [ '1e3',  +5 ]
max_steps: 1_000
"""


def fields_of(text):
    return read_fields(text, Path("task.yml"), Path("checks"))


def changed(text, **fields):
    old = fields_of(text)
    return revised(text, old, {name: value for name, value in (old | fields).items() if value is not None})


def test_changing_one_field_changes_one_line():
    assert changed(BY_HAND, level=2) == BY_HAND.replace("level:   1   # easy", "level: 2     # easy")


def test_an_added_test_goes_with_the_others_whose_text_is_not_converted():
    examples = [*fields_of(BY_HAND)["examples"], {"input": "3\n4"}]
    assert changed(BY_HAND, examples=examples) == BY_HAND.replace("- 1.50\n", "- 1.50\n- [3, 4]\n")


@pytest.mark.parametrize("kept", [slice(1, None), slice(0, 1), slice(0, 0)])
def test_no_comment_goes_with_a_removed_test(kept):
    examples = fields_of(BY_HAND)["examples"][kept]
    text = changed(BY_HAND, examples=examples or None)
    assert fields_of(text).get("examples", []) == examples
    assert all(text.count(comment) == 1 for comment in ("# a spy", "# Noon is", "# Keep these"))


def test_a_file_written_in_braces_can_be_changed():
    assert fields_of(changed("{format: 1, level: 1}  # short\n", level=3)) == {"format": 1, "level": 3}


TEXTS = st.text("a7.-#:,[]{}'\"\\|>*&!?%@` \n\té中\u2028\x85", max_size=8) | st.sampled_from(
    ["true", "null", "~", "007", "<<", "="]
)
TESTS = st.lists(
    st.fixed_dictionaries({"input": TEXTS}, optional={"output": TEXTS, "seed": st.integers(0, 9)}), max_size=3
)
VALUES = st.recursive(
    TEXTS | st.integers(-9, 9) | st.booleans() | st.sampled_from([0.5, 1e-7]), st.lists, max_leaves=3
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(TESTS, TESTS, TEXTS, st.lists(VALUES, max_size=3))
def test_whatever_is_typed_is_read_back(first, second, advice, arguments):
    check = {"kind": "function", "advice": advice, "tests": [{"arguments": arguments}]}
    text = changed(BY_HAND, examples=first, checks=[check])
    assert (fields_of(text)["examples"], fields_of(text)["checks"]) == (first, [check])
    assert fields_of(changed(text, examples=second))["examples"] == second


COMMENTED = '''\
"""Adds up."""
from py_judge.helpers import ask_number

n = ask_number()  # locked
# Start from nothing.
total = 0  # not one
for _ in range(n):
    # Two at a time.
    total += 2
print(total)  # at last
# The end.
'''


def test_comments_follow_their_blocks_and_outlive_them():
    program = from_python(COMMENTED)
    asking, _, loop, printing = program.stacks[0]
    assert locked_statements(COMMENTED, program) == [asking.id]
    text = as_python(Program([[printing, asking, loop]]), [loop.id], COMMENTED)
    assert text.startswith('"""Adds up."""\n') and text.endswith("# The end.\n")
    assert (
        "print(total)  # at last\n" in text and "ask_number()\n# Start from nothing.\n# not one\nfor" in text
    )
    assert "  # locked\n    # Two at a time.\n    total" in text and text.count("# locked") == 1


def test_a_lock_lands_on_its_own_line_when_functions_move_to_the_top():
    program = from_python("def twice(n):\n    print(n)\n    print(n)\n\ntwice(1)\nprint(2)\n")
    upside_down = Program(program.stacks[::-1])
    text = as_python(upside_down, [statements(program)[-1].id], "")
    assert [line for line in text.splitlines() if "#" in line] == ["print(2)  # locked"]


def test_blocks_that_were_only_moved_leave_their_file_alone():
    assert as_python(from_python("print( 1+2 )\n"), [], "print( 1+2 )\n") == "print( 1+2 )\n"


def test_a_statement_comes_apart_at_its_hints_but_not_inside_code():
    text = "# Sums\n\nAdd.\n\n```\n## Hint\n```\n\n## Notes\n\nMore.\n\n"
    text += "## Hint\n\nPlus.\n\n## Advice for off\n\nLook.\n"
    words = split_statement(text)
    assert (words.title, words.hints, words.advice) == ("Sums", ["Plus."], {"off": "Look."})
    assert join_statement(words) == text


@pytest.mark.parametrize("course", [ROOT, KINDS], ids=["shipped", "kinds"])
def test_every_task_opens_and_is_written_back_byte_for_byte(course):
    for folder in (course / "tasks").iterdir():
        files, rungs = read_files(folder), read_rungs(folder, course / "checks")
        assert write_rungs(files, rungs, rungs, {}) == files, folder.name
