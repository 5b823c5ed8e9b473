"""The built-in names and the modules that a program gets. Each run has copies of its own."""

import builtins
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any, NoReturn

from py_judge import helpers, limits
from py_judge.messages import Message
from py_judge.runtime.machine import Mistake
from py_judge.typed.meter import HOOKS, Meter
from py_judge.typed.turtle import turtle_names

STANDARD = (
    *("__future__", "abc", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "operator", "re", "statistics", "string"),
    *("textwrap", "typing"),
)
OURS = ("random", "sys", "time", "turtle", "py_judge", "py_judge.helpers")

_WITHHELD = ("breakpoint", "compile", "eval", "exec", "help", "open")
_BUILT_IN = {name: value for name, value in vars(builtins).items() if not name.startswith("_")}


class _Input:
    def __init__(self, read_line: Callable[[], str]) -> None:
        self._read_line = read_line

    def readline(self) -> str:
        try:
            return self._read_line() + "\n"
        except Mistake:
            return ""

    def __iter__(self) -> Iterator[str]:
        return iter(self.readline, "")

    def readlines(self) -> list[str]:
        return list(self)

    def read(self) -> str:
        return "".join(self)


class _Output:
    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write

    def flush(self) -> None:
        pass


class Library:
    """Good for one run. It needs no setup until its meter is started, so it can be made ahead."""

    def __init__(self) -> None:
        self.meter = meter = Meter()
        self._input, self._output = _Input(meter.read_line), _Output(meter.put)
        self._modules: dict[str, ModuleType] = {}
        self.built_in: dict[str, Any] = {
            **_BUILT_IN,
            **{name: partial(_refuse, name) for name in _WITHHELD},
            **{f"<{hook}>": getattr(meter, hook) for hook in HOOKS},
            **{it.__name__: meter.going_through(it) for it in (sum, min, max, sorted)},
            "__build_class__": builtins.__build_class__,
            "__import__": self._import,
            "exit": _exit,
            "quit": _exit,
            "input": self._ask,
            "pow": meter.power,
            "print": partial(print, file=self._output),
        }

    def _ask(self, _question: object = "", /) -> str:
        """As with blocks, the question is no part of the output."""
        if not (line := self._input.readline()):
            raise EOFError
        return line[:-1]

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        names: Sequence[str] | None = (),
        _level: int = 0,
    ) -> ModuleType | None:
        if names == []:
            # Python's own C code asks like this, and then looks in `sys.modules` for itself.
            import_module(name)
            return None
        if name not in STANDARD + OURS:
            raise Mistake(Message("typed.no_module", name=name[:40]))
        return self._module(name if names else name.partition(".")[0])

    def _module(self, name: str) -> ModuleType:
        if name not in self._modules:
            self._modules[name] = module = ModuleType(name)
            if name in STANDARD:
                real = vars(import_module(name)).items()
                public = {key: it for key, it in real if key[0] != "_" and not isinstance(it, ModuleType)}
                vars(module).update(public)
            vars(module).update(self._own_names(name))
        return self._modules[name]

    def _own_names(self, module: str) -> dict[str, Any]:
        meter = self.meter
        match module:
            case "py_judge":
                return {"helpers": self._module("py_judge.helpers")}
            case "py_judge.helpers":
                return helpers.by_name()
            case "turtle":
                return turtle_names(helpers.by_name())
            case "random":
                names = (name for name in dir(Random) if name[0].islower())
                drawing = {name: getattr(meter.random, name) for name in names}
                return drawing | {"seed": lambda a=None: None if a is None else meter.random.seed(a)}
            case "itertools":
                return {
                    name: self._counted(getattr(itertools, name)) for name in ("count", "cycle", "repeat")
                }
            case "functools":
                return {"reduce": meter.going_through(reduce, 1)}
            case "math":
                charged = {it.__name__: meter.going_through(it) for it in (math.fsum, math.prod)}
                return charged | {"factorial": self._factorial}
            case "time":
                # A clock that ticks with the steps is the same on every device.
                clocks = dict.fromkeys(("time", "monotonic", "perf_counter"), lambda: meter.steps / 1e7)
                return {**clocks, "sleep": lambda _seconds: None}
            case "sys":
                streams = {"stdin": self._input, "stdout": self._output, "stderr": _Output(len)}
                return {**streams, "exit": _exit, "maxsize": 2**63 - 1, "setrecursionlimit": lambda _: None}
        return {}

    def _counted(self, make: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *given, **named: self.meter.counted(make(*given, **named), limits.LEAST_STEPS_A_TURN)

    def _factorial(self, number: int) -> Any:
        self.meter.expect_bits(number)
        return self.meter.sized(math.factorial(number))


def _refuse(name: str, *_arguments: object, **_named: object) -> NoReturn:
    raise Mistake(Message("typed.withheld", name=name))


def _exit(status: object = None) -> NoReturn:
    raise SystemExit(status)
