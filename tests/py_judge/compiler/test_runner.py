import sys

import pytest

from py_judge import limits
from py_judge.compiler.notes import notes
from py_judge.compiler.runner import BlockRunner
from py_judge.program.reading import read_program
from py_judge.python.parsing import from_python
from py_judge.running import Call, Setup
from tests.py_judge.generated import generated_program
from tests.py_judge.programs import run, say, workspace


def runner(python):
    return BlockRunner(from_python(python))


def test_quick_and_careful_code_agree_on_generated_programs():
    verdicts = set()
    for seed in range(150):
        text, given = generated_program(seed, decimals=seed % 3 != 1)
        program = BlockRunner(read_program(text))
        quick, careful = program.run(Setup(given)), program.run(Setup(given), watch=lambda *_: None)
        assert (quick.output, quick.block, quick.message) == (
            careful.output,
            careful.block,
            careful.message,
        ), seed
        assert quick.verdict != "ok" or quick.steps == careful.steps, seed
        short = Setup(given, max_steps=quick.steps * 3 // 4)
        assert program.run(short).output == program.run(short, watch=lambda *_: None).output, seed
        verdicts.add(quick.verdict)
    assert verdicts >= {"ok", "error"}


@pytest.mark.parametrize(
    ("python", "cause", "line"),
    [
        ("x = 1\nwhile True:\n    pass", "too_many_turns", 2),
        ("for i in count(1, 10 ** 30):\n    pass", "too_many_turns", 1),
        ("while True:\n    print('a')", "too_much_output", 2),
        ("x = 1\nprint(9 ** 9 ** 9)", "number_too_big", 2),
        ("x = 2\nwhile True:\n    x = x * x", "number_too_big", 3),
        ("x = 2\nwhile True:\n    x += x", "number_too_big", 3),
        ("def f(n):\n    f(n * 9 ** 9 + n)\nf(1)", "number_too_big", 2),
        ("def f(n):\n    return n\nx = 1\nwhile True:\n    x = f(x) + f(x)", "number_too_big", 5),
        ("def f(n):\n    while True:\n        n = n + 1 + n\nf(1)", "number_too_big", 3),
        ("def f(n):\n    if n > 0:\n        f(n - 1)\n        f(n - 1)\nf(99)", "too_many_calls", 1),
        ("x = 2\nwhile True:\n    x = x ** 2", "number_too_big", 3),
        ("x = [1, 1]\nwhile True:\n    x = [sum(x), sum(x)]", "number_too_big", 3),
        ("t = 'a'\nwhile True:\n    t += t", "text_too_long", 3),
        ("t = 'a'\nwhile True:\n    t = f'{t}{t}'", "text_too_long", 3),
        ("t = 'aa'\nwhile True:\n    t = t.replace('a', t)", "text_too_long", 3),
        ("print([0] * 10 ** 9)", "list_too_long", 1),
        ("x = [0] * 999999\nwhile True:\n    x.append(1)", "list_too_long", 3),
        ("x = [0] * 999999\nwhile True:\n    y = x[::-1]", "too_much_work", 3),
        ("x = [1]\nx.append(x)\nprint(x)", "lists_too_deep", 3),
        ("x = [1]\nfor _ in range(40):\n    x = [x, x]\nprint(x)", "text_too_long", 4),
        ("def f():\n    f()\nf()", "calls_too_deep", 1),
        ("print(1.5 ** 5000)", "decimal_too_big", 1),
    ],
)
def test_a_runaway_program_stops_on_the_block_at_fault(python, cause, line):
    stopped = run(python)
    assert (stopped.verdict, stopped.cause) == ("limit", f"run.{cause}")
    assert stopped.block.startswith(f"L{line}.")


def test_calls_may_be_nested_exactly_as_deep_as_the_limit():
    down = runner(
        "def f(n):\n    if n == 1:\n        return 1\n    return f(n - 1) + 1\nprint(f(ask_number()))"
    )
    assert down.run(Setup(str(limits.CALL_DEPTH))).output == [str(limits.CALL_DEPTH)]
    assert down.run(Setup(str(limits.CALL_DEPTH + 1))).verdict == "limit"


def test_depth_is_counted_the_same_however_deep_the_caller_is_and_pythons_own_limit_is_put_back():
    down = runner("def f(n):\n    if n > 1:\n        f(n - 1)\nf(ask_number())")
    usual = sys.getrecursionlimit()

    def verdicts(frames):
        if frames:
            return verdicts(frames - 1)
        return [down.run(Setup(str(limits.CALL_DEPTH + more))).verdict for more in (-1, 0, 1, 2)]

    assert verdicts(0) == verdicts(1500) == ["ok", "ok", "limit", "limit"]
    assert sys.getrecursionlimit() == usual


@pytest.mark.parametrize(
    ("loop", "printed"),
    [
        ("for i in count(1, len(items) - 3):\n    print(items[i - 1])", ["7"]),
        ("for i in count(0, len(items) - 4):\n    print(items[i])", ["7"]),
        ("for i in count(1, 3):\n    print(items[i - 2])", []),
        ("for i in count(1, 3):\n    i -= 1\n    print(items[i - 1])", []),
        (
            "for i in count(1, 3):\n    for _ in range(2):\n        print(items[i - 1])\n        i = 0",
            ["7"],
        ),
        ("for i in count(1, 3):\n    for i in count(0, 0):\n        pass\n    print(items[i - 1])", []),
        ("for i in count(1, 3):\n    spoil()\n    print(items[i - 1])", []),
    ],
)
def test_a_counter_below_the_first_position_never_counts_from_the_other_end(loop, printed):
    start = "from py_judge.helpers import count\ndef spoil():\n    global i\n    i = 0\nitems = [7, 8, 9]\n"
    ended = runner(start + loop).run(Setup())
    assert (ended.verdict, ended.output) == ("error", printed)


def test_a_loop_paid_for_in_advance_stops_on_the_same_turn_as_any_other():
    loop, setup = runner("for i in count(1, 100):\n    print(i)"), Setup(max_steps=55)
    assert loop.run(setup).output == loop.run(setup, lambda *_: None).output == ["1", "2", "3", "4", "5"]


@pytest.mark.parametrize(
    "change", ["pass", "items.append(item)", "items.pop()", "items[3] = 9", "grow()", "print(items.pop(0))"]
)
@pytest.mark.parametrize("turns", ["items", "items[1:]", "sorted(items)"])
def test_a_loop_over_a_list_pays_for_the_turns_that_it_really_takes(change, turns):
    loop = runner(
        "def grow():\n    items.append(0)\nitems = [1, 2, 3, 4, 5, 6]\n"
        f"for item in {turns}:\n    print(item)\n    {change}"
    )
    for setup in (Setup(max_steps=steps) for steps in range(10, 150, 7)):
        quick, careful = loop.run(setup), loop.run(setup, lambda *_: None)
        assert (quick.output, quick.verdict, quick.steps) == (careful.output, careful.verdict, careful.steps)


@pytest.mark.parametrize(
    ("main", "calls"),
    [
        ("f(1)\nx = f(f(2)) + f(3)", 4),
        ("x = f(1) > 5 and f(2) > 5\ny = f(1) < 5 or f(2) > 5", 2),
        ("x = f(1) if f(2) > 5 else f(3) + f(4)", 3),
        ("if f(1) == 1:\n    f(2)\nelif f(3) == 3:\n    f(4)\nelse:\n    f(5)\nf(6)", 3),
        ("x = 0\nwhile f(x) < 3:\n    x += f(1)", 7),
        (
            "for x in range(f(5)):\n    if x < 1:\n        continue\n    if x > 2:\n        break\n    f(x)",
            3,
        ),
        ("def g(n):\n    if n > 1:\n        return f(n)\n    f(0)\n    return f(0)\nx = g(2) + g(1)", 3),
    ],
)
def test_exactly_the_calls_that_are_made_are_paid_for(main, calls):
    def steps(statements, watch):
        function = "def f(n):\n" + "    unused = 0\n" * statements + "    return n\n"
        return runner(function + main).run(Setup(), watch).steps

    for watch in (None, lambda *_: None):
        assert steps(11, watch) - steps(10, watch) == 2 * calls


@pytest.mark.parametrize("turns", ["range(slow())", "count(1, slow())", "[slow()]"])
def test_a_loop_paid_for_in_advance_also_pays_for_working_out_its_turns(turns):
    slow = "def slow():\n    for _ in range(1000):\n        pass\n    return 1\n"
    loops = runner(f"{slow}for _ in range(100):\n    for item in {turns}:\n        pass")
    assert loops.run(Setup()).steps == loops.run(Setup(), lambda *_: None).steps > 1_000_000


def test_one_runner_serves_whole_decimal_and_huge_input_in_any_order():
    doubling = runner("n = ask_number()\nfor _ in range(2):\n    n += n\nprint(n)")
    for given, printed in [
        ("1", "4"),
        ("0.1", "0.4"),
        ("25e-2", "1"),
        ("1" + "0" * 200, "4" + "0" * 200),
    ] * 2:
        assert doubling.run(Setup(given)).output == [printed]


def test_a_long_chain_of_variables_still_gets_the_right_kinds():
    chain = "".join(f"    v{n} = v{n + 1}\n" for n in range(30))
    start = "".join(f"v{n} = 1\n" for n in range(30))
    assert run(f"{start}v30 = 0.1\nfor _ in range(30):\n{chain}print(v0 + 0.2)").output == ["0.3"]


def test_variables_can_be_set_before_a_run_and_read_after_it():
    given = {"Items": [1, 2.0]}
    result = runner("items.append(sum(items))\nlast = items[-1]").run(Setup(variables=given))
    assert result.variables == {"items": [1, 2, 3], "last": 3}
    assert given == {"Items": [1, 2.0]}


def test_a_function_can_be_called_with_arguments():
    twice = runner("def twice(n):\n    return n * 2")
    assert twice.run(Setup(call=Call("Twice", (0.35,)))).returned == 0.7
    assert twice.run(Setup(call=Call("twice", ("a",)))).cause == "run.needs_number"
    assert twice.run(Setup(call=Call("twice", ()))).cause == "run.wrong_arguments"
    assert twice.run(Setup(call=Call("thrice", (1,)))).cause == "run.no_function"


def test_random_blocks_follow_the_seed():
    dice = runner("for _ in range(20):\n    print(random_whole(1, 6))")
    assert dice.run(Setup(seed=1)) == dice.run(Setup(seed=1)) != dice.run(Setup(seed=2))


def test_a_students_text_is_never_taken_for_code():
    text = "\"); print('x') # {0}\\"
    assert BlockRunner(read_program(workspace(say(text, id=text)))).run(Setup()).output == [text]


def test_empty_sockets_and_loose_values_are_noted():
    found = notes(
        read_program(workspace({"type": "text_print", "id": "p"}, {"type": "text", "id": "t"}, say("a")))
    )
    assert [(note.block, note.message.key) for note in found] == [
        ("p", "run.empty_socket"),
        ("t", "run.loose_block"),
    ]


def test_lists_inside_lists_are_whole_in_the_results():
    grid = runner("row = [1]\ngrid = [[row], [row, [2]]]\nrow = 0").run(Setup(variables={}))
    assert grid.variables == {"row": 0, "grid": [[[1]], [[1], [2]]]}
