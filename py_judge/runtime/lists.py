"""Work on lists. Whatever takes time or memory by the size of a list is charged by it."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from py_judge import limits
from py_judge.running import Value
from py_judge.runtime import arithmetic, positions
from py_judge.runtime.asking import charge_reading
from py_judge.runtime.equality import same
from py_judge.runtime.machine import Limit, Machine, Mistake
from py_judge.runtime.numerals import Number, read_number, significant
from py_judge.runtime.powers import square_root
from py_judge.runtime.printing import as_text, describe
from py_judge.runtime.texts import FREE_LENGTH

FREE_TO_CLOSE = 128
FREE_TO_OPEN = 64
"""Closing or opening a gap with fewer items after it costs no extra steps."""
SORT_STEPS = 4
LETTERS_KEPT = 4
"""How many letters a step pays for, of a text that is put in a list."""


def _make_room(length: int) -> None:
    if length > limits.LIST_LENGTH:
        raise Limit("list_too_long", limit=limits.LIST_LENGTH)


def kept(machine: Machine, item: Value) -> Value:
    """A list keeps its items in memory, so putting a big one in is charged by its size."""
    if type(item) is str:
        machine.spend(len(item) // LETTERS_KEPT)
    elif type(item) is int and item.bit_length() > 1024:
        machine.spend(item.bit_length() >> 5)
    elif type(item) is list:
        machine.spend(8)
        machine.inner_lists.append(item)
    return item


def take_apart(machine: Machine, results: list[Value]) -> None:
    """Empty the lists inside lists, but for those that can be seen in the results of the run.

    Python frees a chain of lists by recursing in C, and a long one overflows a browser's stack.
    """
    seen: set[int] = set()
    level = [results]
    for _ in range(limits.LIST_NESTING + 1):
        inner = {id(item): item for items in level for item in items if type(item) is list}
        level = [item for key, item in inner.items() if key not in seen]
        seen.update(inner)
    for items in machine.inner_lists:
        if id(items) not in seen:
            items.clear()


def create(machine: Machine, *items: Value) -> list[Value]:
    return [kept(machine, item) for item in items]


def copied(machine: Machine, item: Value, depth: int = 0) -> Value:
    if not isinstance(item, list):
        return item
    if depth >= limits.LIST_NESTING:
        raise Limit("lists_too_deep", limit=limits.LIST_NESTING)
    machine.spend(8 + 2 * len(item))
    return [copied(machine, inner, depth + 1) for inner in item]


def repeat(machine: Machine, item: Value, count: Number) -> list[Value]:
    length = max(arithmetic.whole(count, "repeat_needs_whole"), 0)
    _make_room(length)
    machine.spend(length)
    if isinstance(item, list):
        return [copied(machine, item) for _ in range(length)]
    return [kept(machine, item)] * length


def find(machine: Machine, items: list[Value], wanted: Value, backwards: bool = False) -> int:
    places = range(len(items))
    for looked, place in enumerate(reversed(places) if backwards else places):
        if same(machine, items[place], wanted):
            machine.spend(2 * looked)
            return place + 1
    machine.spend(2 * len(items))
    return 0


def find_plain(machine: Machine, items: list[Value], wanted: Value) -> int:
    """For values whose equality is Python's own."""
    if type(wanted) is str and len(wanted) >= FREE_LENGTH:
        return find(machine, items, wanted)
    try:
        place = items.index(wanted)
    except ValueError:
        machine.spend(2 * len(items))
        return 0
    machine.spend(2 * place)
    return place + 1


def remove(machine: Machine, items: list[Value], where: str, at: Number = 1) -> Value:
    place = positions.index(machine, items, where, at)
    machine.spend((len(items) - place) // FREE_TO_CLOSE)
    return items.pop(place)


def put(machine: Machine, items: list[Value], where: str, *at_and_item: Any) -> None:
    items[positions.index(machine, items, where, *at_and_item[:-1])] = kept(machine, at_and_item[-1])


def insert(machine: Machine, items: list[Value], where: str, *at_and_item: Any) -> None:
    place = positions.gap(machine, items, where, *at_and_item[:-1])
    _make_room(len(items) + 1)
    machine.spend((len(items) - place) // FREE_TO_OPEN)
    items.insert(place, kept(machine, at_and_item[-1]))


def reverse(machine: Machine, items: list[Value]) -> list[Value]:
    machine.spend(len(items))
    return items[::-1]


def sort(machine: Machine, items: list[Value], by: str, descending: bool) -> list[Value]:
    machine.spend(len(items) * (SORT_STEPS + len(items).bit_length()))

    def numeric(item: Value) -> Number:
        if not isinstance(item, str):
            return _number_in_list(item, item)
        charge_reading(machine, item)
        return _number_in_list(read_number(item), item)

    def alphabetic(item: Value) -> str:
        text = as_text(machine, item)
        machine.spend(len(text) >> 2)
        return text.casefold() if by == "IGNORE_CASE" else text

    key: Callable[[Value], Any] = numeric if by == "NUMERIC" else alphabetic
    return sorted(items, key=key, reverse=descending)


def _number_in_list(number: Value, item: Value) -> Number:
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise Mistake("list_needs_numbers", got=describe(item))
    return number


def _numbers(machine: Machine, items: list[Any], may_be_empty: bool = False) -> list[Number]:
    machine.spend(len(items))
    if not (items or may_be_empty):
        raise Mistake("empty_list")
    if not set(map(type, items)) <= {int, float}:
        for item in items:
            _number_in_list(item, item)
    return items


def total(machine: Machine, items: list[Any]) -> Number:
    numbers = _numbers(machine, items, may_be_empty=True)
    if float not in map(type, numbers):
        return arithmetic.sized(machine, sum(numbers))
    machine.spend(4 * len(items))
    return reduce(lambda a, b: arithmetic.add(machine, a, b), numbers)


def smallest(machine: Machine, items: list[Any]) -> Number:
    return min(_numbers(machine, items))


def largest(machine: Machine, items: list[Any]) -> Number:
    return max(_numbers(machine, items))


def average(machine: Machine, items: list[Any]) -> Number:
    return arithmetic.divide(machine, total(machine, _numbers(machine, items)), len(items))


def median(machine: Machine, items: list[Any]) -> Number:
    _numbers(machine, items)
    ordered = sort(machine, items, "NUMERIC", descending=False)
    return average(machine, ordered[(len(items) - 1) // 2 : len(items) // 2 + 1])


def standard_deviation(machine: Machine, items: list[Any]) -> Number:
    mean = average(machine, items)
    machine.spend(16 * len(items))
    distances = (arithmetic.subtract(machine, item, mean) for item in items)
    return square_root(machine, average(machine, [arithmetic.multiply(machine, d, d) for d in distances]))


def modes(machine: Machine, items: list[Value]) -> list[Value]:
    """The commonest items, in the order in which they first appear."""
    machine.spend(16 * len(items))
    alike: dict[tuple[type, str], list[Value]] = {}
    for item in items:
        # Keys are texts, because whole numbers can be picked so that all have one hash.
        value = significant(item) if isinstance(item, float) else item
        if type(value) is int or (isinstance(value, float) and value.is_integer()):
            key: tuple[type, str] = int, hex(int(value))
        else:
            key = type(value), as_text(machine, value)
        machine.spend(len(key[1]) >> 4)
        alike.setdefault(key, []).append(item)
    most = max(map(len, alike.values()), default=0)
    return [group[0] for group in alike.values() if len(group) == most]
