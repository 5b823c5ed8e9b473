"""Values as text, in the blocks' own words."""

from collections.abc import Iterator

from py_judge import limits
from py_judge.messages import Message
from py_judge.running import Value
from py_judge.runtime.machine import Limit, Machine
from py_judge.runtime.numerals import show_number

_BRIEF = 60


class Verbatim(str):
    """A value that another language has written out already."""


def show(value: Value) -> str:
    """What the print block would print. A list too big for that is cut short."""
    return value if isinstance(value, str) else brief(value, limits.TEXT_LENGTH)


def brief(value: Value, length: int = _BRIEF) -> str:
    """For messages and the debugger: texts are quoted, and anything long is cut."""
    text = ""
    for piece in _pieces(value, 0):
        text += "…" if piece is None else piece
        if len(text) > length:
            return text[:length] + "…"
    return text


def describe(value: Value) -> Message:
    """A value with its kind, such as `the text "5"`."""
    names = {str: "a_text", list: "a_list", int: "a_number", float: "a_number"}
    return Message(f"run.{names.get(type(value), 'a_word')}", value=brief(value))


def as_text(machine: Machine, value: Value) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, list):
        text = _word(value)
        if len(text) > 500:
            machine.spend(len(text) ** 2 >> 11)
        return text
    pieces, length = [], 0
    for piece in _pieces(value, 0):
        if piece is None:
            raise Limit("lists_too_deep", limit=limits.LIST_NESTING)
        machine.spend(8 + len(piece) // 2)
        length += len(piece)
        if length > limits.TEXT_LENGTH:
            raise Limit("text_too_long", limit=limits.TEXT_LENGTH)
        pieces.append(piece)
    return "".join(pieces)


def print_value(machine: Machine, value: Value) -> None:
    machine.write(as_text(machine, value))


def _word(value: int | float | None) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return "null" if value is None else show_number(value)


def _pieces(value: Value, depth: int) -> Iterator[str | None]:
    """None stands for a list nested too deeply, which is also how a list inside itself ends."""
    if isinstance(value, str):
        yield value if isinstance(value, Verbatim) else f'"{value}"'
    elif not isinstance(value, list):
        yield _word(value)
    elif depth >= limits.LIST_NESTING:
        yield None
    else:
        yield "["
        for position, item in enumerate(value):
            if position:
                yield ", "
            if type(item) is int:
                yield str(item)
            else:
                yield from _pieces(item, depth + 1)
        yield "]"
