"""Programs with how each must end, on a host and in the page alike. The input is always `3` and `1 2`."""

GIVEN = "3\n1 2\n"

PRINTS = {
    "n = int(input('n? '))\nprint(n, *input().split(), sep='-', end='!')": ["3-1-2!"],
    "import sys\nfor line in sys.stdin: sys.stdout.write(line[::-1].strip() + '\\n')": ["3", "2 1"],
    "try:\n  while True: input()\nexcept EOFError: print('end')": ["end"],
    "try: int('x')\nexcept ValueError: print('no')\nfinally: print('so')": ["no", "so"],
    "print(1); exit(); print(2)": ["1"],
    "from py_judge.helpers import *\nfor i in count(ask_number(), 2): show(i / 1)": ["3", "2"],
    "import random\nprint(random.randint(1, 10**6))": ["885441"],
    "import math, statistics, string\nprint(math.factorial(5), statistics.mean([1, 2]), string.digits[3])": [
        "120 1.5 3"
    ],
    "from fractions import Fraction\nimport decimal\nprint(Fraction(1, 3) * 3, decimal.Decimal('0.1') * 3)": [
        "1 0.3"
    ],
    "import collections, re\nprint(collections.Counter(re.findall('[ab]', 'abca')).most_common(1))": [
        "[('a', 2)]"
    ],
    "import collections\nprint(collections.namedtuple('P', 'x')(1))": ["P(x=1)"],
    "from dataclasses import dataclass\n@dataclass\nclass P:\n  x: int\nprint(P(1))": ["P(x=1)"],
    "import functools\n@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(300))": ["300"],
    "def f(n): return n and 1 + f(n - 1)\nprint(f(990))": ["990"],
    "import time, json\ntime.sleep(9999)\nprint(json.dumps({'a': [1]}))": ['{"a": [1]}'],
    "número = 2\nprint(f'{número ** 70:,} 龜')": ["1,180,591,620,717,411,303,424 龜"],
    "a = b = [1]\na *= 2\na += a\nprint(b, 1 << 3, 2 ** -1)": ["[1, 1, 1, 1] 8 0.5"],
    "print(max(1, 2), min([], default=0), sum(iter([1]), 2), sorted('ba', key=str))": ["2 0 3 ['a', 'b']"],
    "try: '{0.__self__.nothing}'.format(input)\nexcept AttributeError as error: print(error.obj)": ["None"],
    'match input():\n  case \'3\': print(f"{ {"a": 1}["a"] }")': ["1"],
}

STOPS = {
    "if 1 > 2\n  print(1)": ("invalid", "typed.colon", 1),
    "if True:\nprint(1)": ("invalid", "typed.indent_needed", 2),
    "x = 1\nprint((x)": ("invalid", "typed.bracket_open", 2),
    "print('a)": ("invalid", "typed.quote_open", 1),
    "x = 1\nif x = 1: pass": ("invalid", "typed.equals", 2),
    "print(“a”)": ("invalid", "typed.character", 1),
    "x = 1\nreturn x": ("invalid", "typed.misplaced", 2),
    "x = " + "1+" * 500 + "1": ("invalid", "typed.too_deep", 1),
    "total = 1\nprint(Total)": ("error", "typed.misspelt", 2),
    "print(zebra)": ("error", "typed.no_name", 1),
    "def f():\n  n += 1\nf()": ("error", "typed.local_unset", 2),
    "x = 1\nprint(input() + x)": ("error", "typed.mixed", 2),
    "input()\nint(input())": ("error", "typed.not_whole", 2),
    "input()\ninput()\ninput()": ("error", "run.no_input", 3),
    "def f(a):\n  return a[3]\nf([1])": ("error", "typed.outside", 2),
    "range(4 / 2)": ("error", "typed.needs_whole", 1),
    "print({}['k'])": ("error", "typed.no_key", 1),
    "[].push(1)": ("error", "typed.no_attribute", 1),
    "for x in 5: pass": ("error", "typed.no_items", 1),
    "raise KeyboardInterrupt": ("error", "typed.error", 1),
    "import os": ("error", "typed.no_module", 1),
    "import js": ("error", "typed.no_module", 1),
    "open('a')": ("error", "typed.withheld", 1),
    "x = 1\nprint(9 ** 9 ** 9)": ("limit", "run.number_too_big", 2),
    "a = b = 1\nwhile True:\n  a, b = b, a + b": ("limit", "run.number_too_big", 3),
    "s = 'a'\nwhile True:\n  s += s": ("limit", "run.text_too_long", 3),
    "[0] * 10 ** 10": ("limit", "run.list_too_long", 1),
    "sum(range(10 ** 12))": ("limit", "typed.helper_too_much_work", 1),
    "while True:\n  print('a' * 1000)": ("limit", "run.too_much_output", 2),
    "def f(): f()\ntry: f()\nexcept RecursionError: print('fine')": ("limit", "run.calls_too_deep", 1),
    "try: bytearray(10 ** 9)\nexcept MemoryError: print('fine')": ("limit", "typed.out_of_memory", 1),
    "while True:\n  try:\n    while True: pass\n  except BaseException: pass": (
        "limit",
        "run.too_many_turns",
        3,
    ),
}
