"""The "first", "last", "#" and "# from end" dropdowns that list and text blocks share."""

import re
from typing import TYPE_CHECKING, Any

from py_judge.forms.base import Code
from py_judge.forms.operation import Operation, Spelling
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import NUMBER, TEXT
from py_judge.runtime import positions
from py_judge.runtime.machine import Machine
from py_judge.runtime.numerals import Number
from py_judge.runtime.texts import FREE_LENGTH

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler

PLACES = ("FROM_START", "FROM_END", "FIRST", "LAST", "RANDOM")
SUBSCRIPTS = {"FROM_START": "index(AT)", "FROM_END": "-AT", "FIRST": "0", "LAST": "-1"}
_STARTS = {"FROM_START": "index(AT1)", "FROM_END": None, "FIRST": ""}
_ENDS = {"FROM_START": "AT2", "FROM_END": None, "LAST": ""}


def socket_for(place: str, name: str = "AT") -> dict[str, int]:
    return {name: NUMBER} if place in positions.COUNTED else {}


def call(function: str, sockets: dict[str, int], **places: str) -> str:
    """A helper's spelling, such as `item(VALUE, AT, where="from end")`."""
    options = [
        f'{name}="{place.lower().replace("_", " ")}"'
        for name, place in places.items()
        if place != "FROM_START"
    ]
    return f"{function}({', '.join([*sockets, *options])})"


def quick_index(compiler: "Compiler", place: str, at: str = "") -> str:
    """A position below 1 becomes None, which Python refuses, rather than counting from the other end."""
    if place not in positions.COUNTED:
        return SUBSCRIPTS[place]
    if place == "FROM_END":
        return f"-n if (n:={at})>0 else None"
    if at.isdigit() and int(at):
        return str(int(at) - 1)
    base, more = _offset(at)
    less = f"{more - 1:+}" * (more != 1)
    if not base.isalnum():
        return f"n{less} if (n:={base})>={1 - more} else None"
    return (
        f"{base}{less} if {base}>={1 - more} else None"
        if compiler.needs_check(base, 1 - more)
        else base + less
    )


def _offset(source: str) -> tuple[str, int]:
    """A value and what is added to it. Every sum has brackets of its own, so one that ends so is no other."""
    found = re.fullmatch(r"\((.+)([+-]\d+)\)", source)
    return (found[1], int(found[2])) if found else (source, 0)


def is_plain(position: str) -> bool:
    """Is it a name or a number, give or take a number?"""
    return _offset(position)[0].isalnum()


def getter(place: str, kind: int, function: str) -> Operation:
    """One letter of a text, or one item of a list."""

    def get(machine: Machine, sequence: Any, at: Number = 1) -> Any:
        return sequence[positions.index(machine, sequence, place, at)]

    def quick(compiler: "Compiler", sequence: Code, *at: Code) -> str:
        return f"{sequence[0]}[{quick_index(compiler, place, *(source for source, _ in at))}]"

    needs = {"VALUE": kind, **socket_for(place)}
    subscript = SUBSCRIPTS.get(place)
    return Operation(
        needs,
        get,
        TEXT if kind == TEXT else 0,
        Spelling(f"VALUE[{subscript}]", shared=True, whole=True) if subscript else "",
        helper=call(function, needs, where=place),
        quick=quick if subscript else None,
        of_items=None if kind == TEXT else lambda items: items,
    )


def _short_part(kind: int, start: str, end: str) -> Shortcut:
    """A position that is not whole makes Python raise."""
    before = "0" if start == "FIRST" else "{1}-1"
    last = "" if end == "LAST" else "{1}" if start == "FIRST" else "{2}"
    source, inside = f"{{0}}[{before}:{last}]", "<=".join(filter(None, ["0", before, last, "len({0})"]))
    if kind == TEXT:
        return Shortcut(source, f"{inside}<{FREE_LENGTH}")
    return Shortcut(source, inside, f"{last or 'len({0})'}-({before})")


def _part(socket: str, kind: int, function: str, start: str, end: str) -> Operation:
    def cut(machine: Machine, sequence: Any, *numbers: Number) -> Any:
        part = sequence[positions.span(sequence, start, end, *numbers)]
        machine.spend(len(part) // FREE_LENGTH if kind == TEXT else len(part))
        return part

    needs = {socket: kind, **socket_for(start, "AT1"), **socket_for(end, "AT2")}
    sliced = Spelling(f"{socket}[{_STARTS[start]}:{_ENDS[end]}]", shared=True, whole=True)
    helper = call(function, needs, start=start, end=end)
    return Operation(
        needs,
        cut,
        kind,
        "" if "FROM_END" in (start, end) else sliced,
        helper=helper,
        quick=None if "FROM_END" in (start, end) else _short_part(kind, start, end),
    )


def parts(socket: str, kind: int, function: str) -> dict[str, Operation]:
    """Every form of the block that cuts out part of a text or a list."""
    return {f"{start} {end}": _part(socket, kind, function, start, end) for start in _STARTS for end in _ENDS}
