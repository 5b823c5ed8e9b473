"""Whatever a run leaves out to be quick, it ends as the debugger's run does, which leaves out nothing."""

from random import Random

import pytest

from py_judge.blocks import BLOCKS
from py_judge.compiler.runner import BlockRunner
from py_judge.kinds import BOOL, LIST, NUMBER, TEXT
from py_judge.program.model import Block
from py_judge.python.parsing import from_python
from py_judge.running import Setup
from py_judge.worlds import WORLDS

CASES = 40
ONCE_OR_IN_A_LOOP = pytest.mark.parametrize("before", ["", "for _ in range(1):\n    "], ids=["once", "loop"])
FORMS = [
    (name, key, operation.needs)
    for name, block_type in BLOCKS.items()
    for key, form in block_type.forms.items()
    if block_type.category not in WORLDS and (operation := next(form.operations(), None)) and operation.needs
]


def letters(count):
    return repr(("ab ßcΐ," * count)[:count])


# On both sides of each length and size at which a block begins to cost more.
EDGES = {
    NUMBER: [
        *[str(n) for n in (-1, 0, 1, 2, 3, 4)] * 4,
        *map(str, (-7, 42, 43, 64, 75, 98, 99, 999999999, -(10**9), 10**12 - 1, 10**17 + 1)),
        *map(str, (10**99, 2**1023, 2**1024 + 1, -(2**1500), 2**2047, 10**3999)),
        *[
            "0.5",
            "-2.25",
            "0.1",
            "1 / 3",
            "1 / 3 * 3.3",
            "1.1",
            "1e-7",
            "1.000000000000001",
            "1e300",
            "999999999.5",
        ],
    ],
    TEXT: [
        *["''", "'a'", "'b'", "' '", "'12'", "'ab a'"] * 2,
        *map(letters, (3, 4, 8, 31, 127, 128, 340, 341, 1023, 1024, 3000)),
        repr("ΐ" * 342),
    ],
    LIST: [
        *["[]", "[2]", "[3, 1, 2]", "[3, 1, 2]", "[3, 1, 4]", "[1, 2.5]", "[True, 1]", "[[1], [2]]"],
        *["['b', 'a']", "['word', 7]", f"[{letters(1024)}]"],
        *(f"[1] * {length}" for length in (31, 32, 63, 64, 127, 128)),
    ],
    BOOL: ["True", "False"],
}


def both_ways(program, max_steps=1_000_000, steps_of_mistakes=False):
    runner = BlockRunner(program)
    quick, careful = (runner.run(Setup(max_steps=max_steps), watch) for watch in (None, lambda *_: None))
    assert (quick.output, quick.block, quick.message) == (careful.output, careful.block, careful.message)
    if quick.verdict == "ok" or steps_of_mistakes:
        assert quick.steps == careful.steps
    return quick


def twice(type_, key, values):
    """A loop around the block. Each socket has a variable, which is printed afterwards."""
    sets = "".join(f"{socket.lower()}_ = {value}\n" for socket, values in values.items() for value in values)
    prints = "".join(f"print({socket.lower()}_)\n" for socket in values)
    program = from_python(f"{sets}for _ in range(2):\n    pass\n{prints}")
    sockets = {name: [Block("variables_get", name, {"VAR": f"{name.lower()}_"})] for name in values}
    block = Block(type_, "tested", BLOCKS[type_].fields(key), sockets)
    loop = next(one for one in program.blocks() if one.type == "controls_repeat_ext")
    loop.inputs["DO"] = [
        Block("text_print", "p", inputs={"TEXT": [block]}) if BLOCKS[type_].is_value(block) else block
    ]
    return program


@pytest.mark.parametrize(("type_", "key", "needs"), FORMS, ids=[f"{name} {key}" for name, key, _ in FORMS])
def test_every_block_at_the_edges_of_its_short_cuts(type_, key, needs):
    random = Random(type_ + key)
    for _ in range(CASES):
        alike = random.choice(list(EDGES))
        values = {}
        for socket, needed in needs.items():
            kind = alike if alike & needed else random.choice([one for one in EDGES if one & needed])
            # A variable that has held something else makes the compiler less sure of its kind.
            values[socket] = random.choices(EDGES[kind], k=random.choice([1, 1, 1, 2]))
        both_ways(twice(type_, key, values))


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        ("(n - 9) ** 2 + (n - 9) ** 3", "-48"),
        ("(n * 10 ** 40) ** 3 % 7", str((5 * 10**40) ** 3 % 7)),
        ("(n / 2) ** 2", "6.25"),
        ("n == 5.000000000000001", "true"),
        ("n < 5.000000000000001 or n / 3 * 3 > n", "false"),
        ("math.floor(math.sqrt(n * n - 1)) + math.floor(math.sqrt(n / 2))", "5"),
        ("math.floor(math.sqrt(10 ** 12 - 1))", "999999"),
        ("math.floor(math.sqrt(4 - n))", None),
        ("word[n - 4 : n]", "bcde"),
        ("word[n - 6 : n]", None),
        ("word[::-1].upper()", "FEDCBA"),
        ("word[n % 3 - 1] + word[n % 3 + 1]", "bd"),
        ("word[n % 3 - 3]", None),
        ("[word.upper(), word[::-1]]", '["ABCDEF", "fedcba"]'),
        ("first_position(few, 1 / 3 * 3)", "2"),
        ("few.pop(0) + few.pop(0)", "4"),
        ("n + spoil()", "6"),
        ("word.find(f'{spoil()}')", "-1"),
        ("n / spoil() < n / 2", "false"),
        ("word[n : n]", ""),
        ("word[n : n + 2]", None),
        ("len(long[n : n * 500])", "2495"),
        ("len(long.upper()[::-1])", "3000"),
        ("word.find('c') + word.rfind('z') + long.find('01') + long.rfind('')", "3000"),
        ("sorted(many, reverse=True)[0] + sorted(few, reverse=True)[0]", "5"),
        ("sum(few) + min(few) + max(few)", "15"),
        ("min(few[n - 2 : n - 2])", None),
        ("few.pop(0) + many.pop(0)", "3"),
        ("first_position(few, n) + first_position(many, n)", "3"),
        ("few.pop(n - 4) + many.pop(n)", "1"),
        ("few.pop(n - 2)", None),
        ("take_item(few, n - 5)", None),
        ("sorted(few)[1]", "3"),
        ("to_number('007') + to_number('١٢')", "19"),
        ("first_position(few, n > 0)", "0"),
    ],
)
@ONCE_OR_IN_A_LOOP
def test_blocks_inside_each_other(value, printed, before):
    start = (
        "import math\ndef spoil():\n    global n, word\n    n = 2\n    word = '1'\n    return 1\n"
        "n = 5\nword = 'abcdef'\nlong = join_list([0] * 3000, '')\nfew = [3, 1, 5]\nmany = [0] * 300\n"
    )
    ended = both_ways(from_python(f"{start}{before}print({value})"), steps_of_mistakes=True)
    assert ended.output == [printed] * (printed is not None)


@pytest.mark.parametrize("length", [0, 3, 63, 64, 200])
@pytest.mark.parametrize("at", ["0", "1", "4", "5", "1.5", "first"])
@ONCE_OR_IN_A_LOOP
def test_inserting_is_the_same_in_quick_and_careful_code(length, at, before):
    arguments = "7, where='first'" if "first" in at else f"{at}, 7"
    program = from_python(f"items = [0] * {length}\n{before}insert_item(items, {arguments})\nprint(items)")
    both_ways(program, steps_of_mistakes=True)


@pytest.mark.parametrize(
    "ends", ["n, 6", "6, n", "n, n", "n, 9, 4", "9, n, -4", "n, 9, n - 2", "n * 10**9, 2 * 10**9 + 1"]
)
def test_counting_between_variables(ends):
    ended = both_ways(
        from_python(f"n = 2\nfor _ in range(1):\n    for i in count({ends}):\n        print(i)")
    )
    assert ended.output or ended.cause == "run.step_of_zero"


@pytest.mark.parametrize(("end", "cause"), [("", None), ("print(late)\nlate = 1", "run.unset_variable")])
def test_a_run_that_is_out_of_work_stops_at_the_same_block_however_the_work_was_paid_for(end, cause):
    loop = "for i in range(5):\n    print(t.upper())\n    print(i + 0.5)\n"
    program = from_python(f"t = {letters(200)}\n{loop}{end}")
    assert {both_ways(program, steps).cause for steps in range(20, 400, 9)} == {"run.too_much_work", cause}


def test_long_products_begin_to_cost_more_at_the_same_size():
    ended = both_ways(from_python("x = 1\nfor _ in range(2100):\n    x = x * 2\nprint(x)"))
    assert ended.output == [str(2**2100)]


@pytest.mark.parametrize(
    "between",
    [
        "i -= 2",
        "lower()",
        "if i < 5:\n    i = -1",
        "for i in count(-1, -1):\n    pass",
        "for _ in range(2):\n    print(items[i])\n    i = -1",
        "while items[i] > 0 and i >= 0:\n    i = -1",
        "i = -1\nif i > 0 and items[i] > 0:\n    pass",
        "i = -1\nif i > 0:\n    print(items[i])",
        "i = -1\nif i < 0:\n    pass\nelif items[i] > 0:\n    pass",
        "i = -1\nprint(items[i + 1])",
        "items[i] = lower()",
    ],
)
def test_a_position_is_checked_again_whenever_it_may_have_changed(between):
    start = (
        "def lower():\n    global i\n    i = -1\n    return 0\nitems = [7, 8, 9]\ni = 1\nprint(items[i])\n"
    )
    assert both_ways(from_python(f"{start}{between}\nprint(items[i])")).cause == "run.outside_list"


@pytest.mark.parametrize(
    ("rest", "printed"),
    [
        ("x = 1\nput(2)\nprint(x)", ["2"]),
        ("def get():\n    print(x)\nput(2)\nget()", ["2"]),
        ("def both():\n    global x\n    x = 1\n    put(2)\n    print(x)\nboth()", ["2"]),
        (
            "def again(n):\n    global x\n    if n > 0:\n        x = n\n    print(x)\nagain(3)\nagain(0)",
            ["3", "3"],
        ),
        ("def more():\n    global x\n    x += 1\n    print(x)\nput(2)\nmore()", ["3"]),
        ("def own():\n    global x\n    x = 1\n    print(x)\nput(2)\nown()", ["1"]),
    ],
)
def test_a_functions_variable_is_shared_with_whatever_could_see_it(rest, printed):
    assert both_ways(from_python(f"def put(n):\n    global x\n    x = n\n{rest}")).output == printed


def test_the_middle_of_two_numbers_may_grow_past_what_quick_code_holds():
    ended = both_ways(
        from_python("a = 1\nb = 3\nfor _ in range(3000):\n    b = (a + b) // 2\n    a = b + b\nprint(b)")
    )
    assert len(ended.output[0]) > 500
