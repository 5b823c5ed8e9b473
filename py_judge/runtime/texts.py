"""Work on texts. Whatever takes time by the length of a text is charged by it."""

import re
from collections.abc import Callable

from py_judge import limits
from py_judge.running import Value
from py_judge.runtime.machine import Limit, Machine
from py_judge.runtime.printing import as_text

FREE_LENGTH = 1024
"""Making a shorter text costs no extra steps."""
# How many letters a step pays for.
SCANNED, SEARCHED, MATCHED = 4, 8, 128
# What an item costs to split off, and to join on.
PIECE_STEPS, JOIN_STEPS = 6, 4


def make_room(machine: Machine, length: int) -> None:
    if length > limits.TEXT_LENGTH:
        raise Limit("text_too_long", limit=limits.TEXT_LENGTH)
    machine.spend(length // FREE_LENGTH)


def long_text(machine: Machine, text: str) -> str:
    make_room(machine, len(text))
    return text


def join(machine: Machine, *values: Value) -> str:
    texts = [as_text(machine, value) for value in values]
    make_room(machine, sum(map(len, texts)))
    return "".join(texts)


def scanning(change: Callable[[str], str]) -> Callable[[Machine, str], str]:
    """A block that goes through a text letter by letter."""

    def changed(machine: Machine, text: str) -> str:
        machine.spend(len(text) // SCANNED)
        return long_text(machine, change(text))

    return changed


def title_case(text: str) -> str:
    """Unlike `str.title`, this leaves "don't" as one word."""
    return re.sub(r"\S+", lambda word: word[0].capitalize(), text)


def _charge_search(machine: Machine, text: str, part: str) -> None:
    """At worst, most of the part is matched at each place where it could start."""
    machine.spend(len(text) // SEARCHED + max(len(text) - len(part), 0) * len(part) // MATCHED)


def searching(search: Callable[[str, str], int], offset: int = 0) -> Callable[[Machine, str, str], int]:
    def found(machine: Machine, text: str, part: str) -> int:
        _charge_search(machine, text, part)
        return search(text, part) + offset

    return found


def replace(machine: Machine, old: str, new: str, text: str) -> str:
    _charge_search(machine, text, old)
    machine.spend(len(text) // SEARCHED)
    make_room(machine, len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


def split(machine: Machine, text: str, delimiter: str) -> list[str]:
    _charge_search(machine, text, delimiter)
    pieces = text.split(delimiter) if delimiter else list(text)
    machine.spend(len(text) + PIECE_STEPS * len(pieces))
    return pieces


def join_list(machine: Machine, items: list[Value], delimiter: str) -> str:
    machine.spend(JOIN_STEPS * len(items))
    texts, length = [], -len(delimiter)
    for item in items:
        texts.append(as_text(machine, item))
        length += len(delimiter) + len(texts[-1])
        if length > limits.TEXT_LENGTH:
            break
    make_room(machine, max(length, 0))
    return delimiter.join(texts)
