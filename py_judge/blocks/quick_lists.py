"""Quick code for the list blocks. None leaves the work to the block's function."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from py_judge import limits
from py_judge.blocks import places
from py_judge.blocks.texts import short_search
from py_judge.forms.base import Code
from py_judge.forms.shortcut import Shortcut
from py_judge.kinds import ANY, BOOL, FLOAT, INT, LIST, TEXT
from py_judge.runtime import guards, lists, texts

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler

_NEED_KEEPING = TEXT | LIST
_KEPT_TEXT = Shortcut("{0}", steps=f"len({{0}})//{lists.LETTERS_KEPT}")


def kept(compiler: "Compiler", item: Code) -> str:
    """An item on its way into a list, having paid for its room."""
    source, kind = item
    if any(length < lists.LETTERS_KEPT for length in compiler.lengths(source).values()):
        return source
    if kind & ANY == TEXT and compiler.repeats:
        name = source if source.isalnum() else "p"
        return _KEPT_TEXT.written(compiler, [item], [name], compiler.helper(guards.unexpected))
    return compiler.helper(lists.kept, "m", source) if kind & _NEED_KEEPING else source


def _set(place: str, compiler: "Compiler", items: Code, *rest: Code) -> str:
    sources = [source for source, _ in (items, *rest[:-1])]
    before = ""
    # Python works out the item first, which is only the same if the list and the position are mere names.
    if not items[0].isalnum() or not all(map(places.is_plain, sources[1:])):
        names = [compiler.spare() for _ in sources]
        before, sources = "".join(map("{}={};".format, names, sources)), names
    index = places.quick_index(compiler, place, *sources[1:])
    return f"{before}{sources[0]}[{index}]={kept(compiler, rest[-1])}"


def _append(compiler: "Compiler", items: Code, item: Code) -> str:
    return f"(p if len(p:={items[0]})<{limits.LIST_LENGTH} else None).append({kept(compiler, item)})"


def _insert(at: str, new: str, _: "Compiler", *values: Code) -> Shortcut | None:
    kind = values[-1][1] & ANY
    if kind & _NEED_KEEPING and kind != TEXT:
        return None
    return Shortcut(
        f"{{0}}.insert({at}-1,{new})",
        f"0<{at}<=len({{0}})+1<={lists.FREE_TO_OPEN}",
        f"len({new})//{lists.LETTERS_KEPT}" * (kind == TEXT),
    )


STORES: dict[str, Callable[..., str | Shortcut | None]] = {
    **{f"SET {place}": partial(_set, place) for place in places.SUBSCRIPTS},
    "INSERT FROM_START": partial(_insert, "{1}", "{2}"),
    "INSERT FIRST": partial(_insert, "1", "{1}"),
    "INSERT LAST": _append,
}
REMOVALS: dict[str, str | Shortcut] = {
    "LAST": "{0}.pop()",
    "FIRST": Shortcut("{0}.pop(0)", f"len({{0}})<{lists.FREE_TO_CLOSE}"),
    "FROM_START": Shortcut("{0}.pop({1}-1)", f"{{1}}>0 and len({{0}})<{lists.FREE_TO_CLOSE}"),
}
SPLIT = short_search(
    "p", "{0}", "{1}", more=f"+n+{texts.PIECE_STEPS}*len(p:={{0}}.split({{1}}) if {{1}} else list({{0}}))"
)


def find(compiler: "Compiler", items: Code, wanted: Code) -> str | None:
    if (compiler.item_kinds() | wanted[1]) & (FLOAT | BOOL) or wanted[1] & LIST:
        return None
    return compiler.helper(lists.find_plain, "m", items[0], wanted[0])


def repeat(_: "Compiler", item: Code, __: Code) -> Shortcut | None:
    return (
        None if item[1] & _NEED_KEEPING else Shortcut("[{0}]*{1}", f"0<={{1}}<={limits.LIST_LENGTH}", "{1}")
    )


def join(compiler: "Compiler", *_: Code) -> Shortcut | None:
    """The text is made before its length is known, so there must be few items."""
    kind = compiler.item_kinds() & ANY
    if kind & ~(INT | TEXT):
        return None
    items = "map(str,{0})" if kind & INT else "{0}"
    is_short = f"(n:=len({{0}}))<32 and len(p:={{1}}.join({items}))<{texts.FREE_LENGTH}"
    return Shortcut("p", is_short, f"{texts.JOIN_STEPS}*n")
