"""Lists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from py_judge.blocks import places, quick_lists
from py_judge.blocks.texts import measures
from py_judge.forms.base import ATOM, Alias, BlockType, Code, Form, Shown
from py_judge.forms.operation import Operation, Spelling
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, FLOAT, INT, LIST, LOOSE, NUMBER, RAW, SOME_INT, SOME_NUMBER, TEXT
from py_judge.program.model import Block
from py_judge.running import Value
from py_judge.runtime import lists, positions, texts
from py_judge.runtime.machine import Machine
from py_judge.runtime.numerals import Number

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler
    from py_judge.python.writer import Writer


class Create(Form):
    is_value = True

    def sockets(self, block: Block) -> tuple[str, ...]:
        return tuple(f"ADD{n}" for n in range(block.slots))

    def saved_state(self, block: Block) -> object:
        return {"itemCount": block.slots}

    def compile(self, compiler: "Compiler", block: Block) -> Code:
        items = [compiler.socket(block, name, ANY) for name in self.sockets(block)]
        for _, kind in items:
            compiler.store_items(kind)
        if compiler.careful:
            return compiler.call(block, lists.create, *(source for source, _ in items)), LIST
        return f"[{','.join(quick_lists.kept(compiler, item) for item in items)}]", LIST

    def show(self, writer: "Writer", block: Block) -> Shown:
        return f"[{', '.join(writer.socket(block, name, ANY) for name in self.sockets(block))}]", ATOM


def _remover(place: str, gives_it: bool) -> Operation:
    needs = {"VALUE": LIST, **places.socket_for(place)}
    subscript = places.SUBSCRIPTS.get(place)
    popped = f"VALUE.pop({'' if place == 'LAST' else subscript})"
    # `del` reads better, but `pop` on a line of its own is what authors write.
    spellings = [Spelling(popped, whole=True, shown=gives_it)]
    if not gives_it:
        spellings.append(Spelling(f"del VALUE[{subscript}]", whole=True))

    def run(machine: Machine, items: list[Value], at: Number = 1) -> Value:
        return lists.remove(machine, items, place, at)

    return Operation(
        needs,
        run,
        0 if gives_it else None,
        *(spellings if subscript else ()),
        helper=places.call("take_item" if gives_it else "remove_item", needs, where=place),
        quick=quick_lists.REMOVALS.get(place),
        changes=True,
        of_items=(lambda items: items) if gives_it else None,
        state=None if gives_it else {"isStatement": True},
    )


_ASSIGNMENTS = {place: f"LIST[{subscript}] = TO" for place, subscript in places.SUBSCRIPTS.items()}
_INSERTIONS = {
    "FROM_START": "LIST.insert(index(AT), TO)",
    "FIRST": "LIST.insert(0, TO)",
    "LAST": "LIST.append(TO)",
}


def _setter(mode: str, place: str) -> Operation:
    needs = {"LIST": LIST, **places.socket_for(place), "TO": ANY}
    run = lists.put if mode == "SET" else lists.insert
    template = (_ASSIGNMENTS if mode == "SET" else _INSERTIONS).get(place)
    return Operation(
        needs,
        lambda machine, items, *rest: run(machine, items, place, *rest),
        None,
        Spelling(template, whole=True, reorders=mode == "SET") if template else "",
        helper=places.call(f"{mode.lower()}_item", needs, where=place),
        quick=quick_lists.STORES.get(f"{mode} {place}"),
        changes=True,
        stores=lambda *kinds: kinds[-1],
    )


def _sorter(by: str, word: str, descending: bool) -> Operation:
    backwards = ", reverse=True" * descending

    short = Shortcut(
        f"sorted({{0}}{backwards})", steps=f"(n:=len({{0}}))*({lists.SORT_STEPS}+n.bit_length())"
    )

    def quick(compiler: "Compiler", _: Code) -> Shortcut | None:
        return None if by != "NUMERIC" or compiler.item_kinds() & ANY & ~NUMBER else short

    return Operation(
        {"LIST": LIST},
        partial(lists.sort, by=by, descending=descending),
        LIST,
        Spelling(f"sorted(LIST{backwards})", shown=False) if by == "NUMERIC" else "",
        helper=f"sorted_{word}(LIST{backwards})",
        quick=quick,
    )


def _statistic(run: Callable[..., Any], helper: str) -> Operation:
    return Operation({"LIST": LIST}, run, SOME_NUMBER, helper=f"{helper}(LIST)")


def _built_in(run: Callable[..., Any], name: str, gives: int) -> Operation:
    """Plain Python's result is as inexact as the list's items, and the same for whole numbers."""

    def quick(compiler: "Compiler", _: Code) -> Shortcut | None:
        return Shortcut(f"{name}({{0}})", steps="len({0})") if compiler.item_kinds() & ANY == INT else None

    return Operation(
        {"LIST": LIST},
        run,
        gives,
        f"{name}(LIST)",
        quick=quick,
        of_items=lambda items: items & (FLOAT | RAW) and FLOAT | RAW,
    )


def _finder(helper: str, backwards: bool) -> Operation:
    return Operation(
        {"VALUE": LIST, "FIND": ANY},
        partial(lists.find, backwards=backwards),
        INT,
        helper=f"{helper}(VALUE, FIND)",
        quick=None if backwards else quick_lists.find,
    )


_LENGTH, _IS_EMPTY = measures(LIST)
_REPEAT = Operation(
    {"ITEM": ANY, "NUM": NUMBER},
    lists.repeat,
    LIST,
    Spelling("[ITEM] * NUM", when=lambda item, _: not item & LIST, whole=True),
    helper="repeated(ITEM, NUM)",
    quick=quick_lists.repeat,
    stores=lambda item, _: item,
)
_GETTERS = {
    **{f"GET {place}": places.getter(place, LIST, "get_item") for place in places.PLACES},
    **{f"GET_REMOVE {place}": _remover(place, gives_it=True) for place in places.PLACES},
    **{f"REMOVE {place}": _remover(place, gives_it=False) for place in places.PLACES},
}
_SETTERS = {f"{mode} {place}": _setter(mode, place) for mode in ("SET", "INSERT") for place in places.PLACES}
_SORTERS = {
    f"{by} {direction}": _sorter(by, word, descending=direction < 0)
    for by, word in (("NUMERIC", "numbers"), ("TEXT", "texts"), ("IGNORE_CASE", "ignoring_case"))
    for direction in (1, -1)
}
_SPLITS = {
    "SPLIT": Operation(
        {"INPUT": TEXT, "DELIM": TEXT},
        texts.split,
        LIST,
        Spelling("INPUT.split(DELIM)", shown=False),
        helper="split_text(INPUT, DELIM)",
        quick=quick_lists.SPLIT,
        stores=lambda *_: TEXT,
        state={"mode": "SPLIT"},
    ),
    "JOIN": Operation(
        {"INPUT": LIST, "DELIM": TEXT},
        texts.join_list,
        TEXT,
        Spelling("DELIM.join(INPUT)", shown=False),
        helper="join_list(INPUT, DELIM)",
        quick=quick_lists.join,
        state={"mode": "JOIN"},
    ),
}
_STATISTICS = {
    "SUM": _built_in(lists.total, "sum", SOME_INT | LOOSE),
    "MIN": _built_in(lists.smallest, "min", SOME_INT),
    "MAX": _built_in(lists.largest, "max", SOME_INT),
    "AVERAGE": _statistic(lists.average, helper="average"),
    "MEDIAN": _statistic(lists.median, helper="median"),
    "MODE": Operation(
        {"LIST": LIST}, lists.modes, LIST, helper="modes(LIST)", state='<mutation op="MODE"></mutation>'
    ),
    "STD_DEV": _statistic(lists.standard_deviation, helper="standard_deviation"),
    "RANDOM": Operation(
        {"LIST": LIST},
        lambda machine, items: items[positions.index(machine, items, "RANDOM")],
        0,
        helper="random_item(LIST)",
        of_items=lambda items: items,
    ),
}
_FINDERS = {"FIRST": _finder("first_position", False), "LAST": _finder("last_position", True)}
_REVERSE = Operation(
    {"LIST": LIST},
    lists.reverse,
    LIST,
    Spelling("LIST[::-1]", shared=True),
    quick=Shortcut("{0}[::-1]", steps="len({0})"),
)

TYPES = [
    BlockType("lists_create_with", "lists", Create()),
    BlockType("lists_create_empty", "lists", Alias(Create(), lambda block: replace(block, slots=0))),
    BlockType("lists_repeat", "lists", _REPEAT),
    BlockType("lists_length", "lists", _LENGTH),
    BlockType("lists_isEmpty", "lists", _IS_EMPTY),
    BlockType("lists_indexOf", "lists", _FINDERS, "END"),
    BlockType("lists_getIndex", "lists", _GETTERS, "MODE", "WHERE"),
    BlockType("lists_setIndex", "lists", _SETTERS, "MODE", "WHERE"),
    BlockType("lists_getSublist", "lists", places.parts("LIST", LIST, "sublist"), "WHERE1", "WHERE2"),
    BlockType("lists_split", "lists", _SPLITS, "MODE"),
    BlockType("lists_sort", "lists", _SORTERS, "TYPE", "DIRECTION"),
    BlockType("lists_reverse", "lists", _REVERSE),
    BlockType("math_on_list", "math", _STATISTICS, "OP"),
]
