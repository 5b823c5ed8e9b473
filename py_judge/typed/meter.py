"""Counts what one run of typed Python does. Once it has stopped a run, nothing can start it again."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from types import FrameType, GeneratorType
from typing import Any, NoReturn, TypeVar

from py_judge import limits
from py_judge.messages import Message
from py_judge.running import Setup
from py_judge.runtime.machine import Limit, Machine, Mistake
from py_judge.worlds.base import World

# Python tries to open the file of a syntax error, which ends a sandbox. No system can spell this name.
FILE = "<program\ud800>"
T = TypeVar("T")

HOOKS = (
    *("turn", "call", "caught", "weighed", "searched", "sized"),
    *("times", "times_in_place", "power", "shifted"),
)
"""Methods of the meter. Instrumented code knows them as `<turn>` and so on, which no program can spell."""

_MOST_BITS = int(limits.DIGITS * 3.3219)
_SEQUENCES = (str, list, tuple, bytes, bytearray)
_SEARCHED_IN_ORDER = (str, list, tuple)


class Stop(BaseException):
    """Unwinds a run that the meter has stopped. Every handler that catches it raises it again."""


class Meter(Machine):
    """The instrumented program calls these methods, and the helpers use it as their machine."""

    def __init__(self) -> None:
        self.stopped: Mistake | None = None
        self.unfinished = ""
        """What has been printed since the last line ended."""

    def start(self, setup: Setup, world: World | None) -> None:
        super().__init__(setup, world=world)

    def stop(self, mistake: Mistake) -> NoReturn:
        if self.stopped is None:
            self.stopped = mistake if mistake.block else mistake.at(_running_line())
        raise Stop

    def turn(self, steps: int) -> bool:
        self.spare_steps -= steps
        if self.spare_steps < 0 or self.stopped:
            self.stop(Limit("too_many_turns"))
        return True

    def call(self, steps: int) -> bool:
        self.spare_steps -= steps
        if self.spare_steps < 0 or self.stopped:
            self.stop(Limit("too_many_calls"))
        return True

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            self.stop(Limit("too_much_work"))

    def caught(self) -> None:
        """Called first in each `except` and `finally`, and before a `with` can swallow anything."""
        error = sys.exception()
        if isinstance(error, AttributeError):
            # With `str.format`, this would lead to any object at all.
            error.obj = None
        if ending := self.stopped or (self.ending(error) if error else None):
            self.stop(ending)

    def ending(self, error: BaseException) -> Mistake | None:
        """The mistake behind an error that no program may catch: a limit, or a move that failed."""
        if isinstance(error, RecursionError):
            return Limit("calls_too_deep", limit=limits.CALL_DEPTH).at(line_of(error))
        if isinstance(error, MemoryError):
            return out_of_memory().at(line_of(error))
        if isinstance(error, Limit) or (isinstance(error, Mistake) and self.world and self.world.failed):
            return error.at(line_of(error))
        return None

    def weighed(self, value: Any) -> Any:
        """For a value that Python is about to go through out of our sight, as `sum` does."""
        if type(value) is range:
            self.spend(max(0, (value.stop - value.start) // value.step))
        elif type(value) is str:
            self.spend(len(value) >> 4)
        elif isinstance(value, list | tuple | set | dict):
            self.spend(len(value) >> 1)
        elif isinstance(value, Iterator) and type(value) is not GeneratorType:
            # Such as `map(abs, range(n))`. A generator pays for its own turns.
            return self.counted(value, 1)
        return value

    def going_through(self, function: Callable[..., Any], position: int = 0) -> Callable[..., Any]:
        """Stands for `sum` and its like, which are thus charged under any name."""
        compares = function in (min, max)

        def charged(*arguments: Any, **named: Any) -> Any:
            if len(arguments) <= position or (compares and len(arguments) > 1):
                return function(*arguments, **named)
            items = self.weighed(arguments[position])
            return function(*arguments[:position], items, *arguments[position + 1 :], **named)

        return charged

    def searched(self, value: Any) -> Any:
        return self.weighed(value) if type(value) in _SEARCHED_IN_ORDER else value

    def counted(self, items: Iterable[T], steps_each: int) -> Iterator[T]:
        for item in items:
            self.spend(steps_each)
            yield item

    def sized(self, value: Any) -> Any:
        if type(value) is int:
            if value.bit_length() > _MOST_BITS:
                self.expect_bits(value.bit_length())
        elif type(value) in _SEQUENCES:
            self._expect_length(value, 1)
        return value

    def times(self, left: Any, right: Any) -> Any:
        if type(left) is int is type(right):
            product = left * right
            return product if product.bit_length() < 500 else self._big(product)
        self._expect_copies(left, right)
        return left * right

    def times_in_place(self, left: Any, right: Any) -> Any:
        self._expect_copies(left, right)
        left *= right
        return self.sized(left)

    def power(self, base: Any, exp: Any, mod: Any = None) -> Any:
        if mod is None and type(base) is int is type(exp):
            self.expect_bits((base.bit_length() - 1) * exp if base else 0)
        return self.sized(pow(base, exp, mod))

    def shifted(self, number: Any, places: Any) -> Any:
        if type(number) is int is type(places) and number:
            self.expect_bits(number.bit_length() + places)
        return number << places

    def expect_bits(self, bits: float) -> None:
        if bits > _MOST_BITS:
            self.stop(Limit("number_too_big", limit=limits.DIGITS))

    def _big(self, number: int) -> int:
        self.expect_bits(number.bit_length())
        self.spend(number.bit_length() ** 2 >> 17)
        return number

    def _expect_copies(self, left: Any, right: Any) -> None:
        items, copies = (right, left) if isinstance(left, int) else (left, right)
        if type(items) in _SEQUENCES and isinstance(copies, int):
            self._expect_length(items, copies)
            self.spend(max(0, len(items) * copies) >> 4)

    def _expect_length(self, items: Sized, copies: int) -> None:
        if len(items) * copies > limits.TYPED_LENGTH:
            key = "text_too_long" if type(items) is str else "list_too_long"
            self.stop(Limit(key, limit=limits.TYPED_LENGTH))

    def write(self, text: str) -> None:
        self.put(text + "\n")

    def put(self, text: str) -> int:
        """Prints with no line break of its own."""
        if self.stopped:
            raise Stop
        lines, ended, rest = text.rpartition("\n")
        try:
            if ended:
                super().write(self.unfinished + lines)
                self.unfinished = ""
            self.unfinished += rest
            if len(self.unfinished) > limits.TEXT_LENGTH * 2:
                raise Limit("too_much_output")
        except Limit as limit:
            self.unfinished = self.unfinished[:1000]
            self.stop(limit)
        return len(text)


def out_of_memory() -> Limit:
    return Limit(Message("typed.out_of_memory"))


def place(line: int | None) -> str:
    """Stands where a block's id would, in the form of the ids of blocks made from Python."""
    return f"L{line or 1}"


def line_of(error: BaseException) -> str:
    """The innermost line of the student's own that the error passed."""
    line, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return place(line)


def _running_line() -> str:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return place(frame.f_lineno if frame else None)
