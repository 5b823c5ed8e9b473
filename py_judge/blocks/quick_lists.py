"""Quick code for storing in a list and searching it. None leaves the work to the block's function."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from py_judge import limits
from py_judge.blocks import places
from py_judge.forms.base import Code
from py_judge.kinds import BOOL, FLOAT, LIST, TEXT
from py_judge.runtime import lists

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler

NEED_KEEPING = TEXT | LIST
"""Items that must go into a list through `lists.kept`."""


def _set(compiler: "Compiler", items: Code, at: Code, item: Code) -> str | None:
    if item[1] & NEED_KEEPING:
        return None
    # Python works out the item first, which is only the same if that changes nothing.
    if items[0].isalnum() and not places.may_change_things(at, item):
        return f"{items[0]}[{places.quick_index(compiler, 'FROM_START', at[0])}]={item[0]}"
    first, second = compiler.spare(), compiler.spare()
    index = places.quick_index(compiler, "FROM_START", second)
    return f"{first}={items[0]};{second}={at[0]};{first}[{index}]={item[0]}"


def _append(compiler: "Compiler", items: Code, item: Code) -> str:
    spare = compiler.spare()
    kept = compiler.helper(lists.kept, "m", item[0]) if item[1] & NEED_KEEPING else item[0]
    return f"({spare} if len({spare}:={items[0]})<{limits.LIST_LENGTH} else None).append({kept})"


def _insert(compiler: "Compiler", items: Code, *rest: Code) -> str | None:
    at, item = ("1", *(source for source, _ in rest))[-2:]
    if rest[-1][1] & NEED_KEEPING:
        return None
    a, b, c = compiler.spare(), compiler.spare(), compiler.spare()
    slowly = compiler.helper(lists.insert, "m", a, compiler.constant("FROM_START"), b, c)
    is_free = f"0<{b}<=len({a})+1<={lists.FREE_TO_OPEN}"
    return f"{a}={items[0]};{b}={at};{c}={item};{a}.insert({b}-1,{c}) if {is_free} else {slowly}"


STORES: dict[str, Callable[..., str | None]] = {
    "SET FROM_START": _set,
    "INSERT FROM_START": _insert,
    "INSERT FIRST": _insert,
    "INSERT LAST": _append,
}


def find(compiler: "Compiler", items: Code, wanted: Code) -> str | None:
    if (compiler.item_kinds() | wanted[1]) & (FLOAT | BOOL) or wanted[1] & LIST:
        return None
    return compiler.helper(lists.find_plain, "m", items[0], wanted[0])
