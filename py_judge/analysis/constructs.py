"""Where a program uses each concept, and what it means to take that use away.

A construct has several ways of being taken away, and matters only if every one of them changes a test.
Each way is a plainer program that somebody without the concept could have written, so whoever dresses
a plain program up in a construct finds that one of the ways gives it back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from py_judge.analysis.editing import (
    Edit,
    Edits,
    becomes,
    delete,
    force,
    keep_only,
    make,
    number,
    set_field,
    truth,
)
from py_judge.analysis.shapes import (
    DEFINITIONS,
    LITERALS,
    LOOPS,
    READS,
    condition_sockets,
    is_statement,
    name_of,
    statement_stacks,
    value_in,
)
from py_judge.blocks import BLOCKS
from py_judge.program.model import Block, Program, walk


@dataclass(frozen=True, slots=True)
class Construct:
    block: Block
    ways: tuple[Edits, ...]
    """None at all for a construct that could never matter, such as an `if` with no condition."""
    places: tuple[Block, ...] = ()
    """It ran if one of these was reached. By default, its block."""
    partners: Block | None = None
    """If set, the construct counts only with another that matters and has the same value here."""


def _of(block: Block, *ways: Edit) -> Construct:
    return Construct(block, tuple({block: way} for way in ways))


def sequences(program: Program) -> Iterator[Construct]:
    """Two statements of one stack, neither of which can be left out."""
    for stack in statement_stacks(program):
        if len(stack) > 1:
            for block in stack:
                yield Construct(block, ({block: delete},), places=(stack[1],), partners=stack[0])


_BREAK = make("controls_flow_statements", {"FLOW": "BREAK"})


def loops(program: Program) -> Iterator[Construct]:
    """A loop whose body cannot be skipped, nor run just once."""
    for block in program.blocks():
        if block.type in LOOPS:
            yield _of(block, _first_pass_only, _no_pass, *[_last_pass_only] * (block.type == "controls_for"))


def _no_pass(loop: Block) -> list[Block]:
    return [replace(loop, inputs={**loop.inputs, "DO": [_BREAK]})]


def _first_pass_only(loop: Block) -> list[Block]:
    body = loop.inputs.get("DO", [])
    if any(block.fields.get("FLOW") == "CONTINUE" for block in walk(body)):
        # "Continue" would jump over the added "break".
        body = [make("controls_repeat_ext", TIMES=[number(1)], DO=body)]
    return [replace(loop, inputs={**loop.inputs, "DO": [*body, _BREAK]})]


def _last_pass_only(loop: Block) -> list[Block]:
    return [replace(loop, inputs={**loop.inputs, "FROM": loop.inputs["TO"]} if "TO" in loop.inputs else {})]


def conditionals(program: Program) -> Iterator[Construct]:
    """A condition that can be neither always true nor always false."""
    for block in program.blocks():
        for socket in condition_sockets(block):
            if test := value_in(block, socket):
                yield Construct(block, ({test: force(True)}, {test: force(False)}), places=(test,))
            else:
                yield Construct(block, ())


_QUESTIONS = ("logic_compare", "math_number_property", "text_isEmpty")
_CONNECTIVES = ("logic_operation", "logic_negate")
_NOT_CALCULATIONS = (*LITERALS, *_QUESTIONS, "math_on_list", "math_random_int", "math_random_float")


def _calculates(block: Block) -> bool:
    kind = BLOCKS[block.type]
    return kind.category in ("math", "text") and kind.is_value(block) and block.type not in _NOT_CALCULATIONS


def operators(program: Program) -> Iterator[Construct]:
    """An operator that none of its operands can stand in for, and whose answer is not always the same."""
    for block in program.blocks():
        ways: list[Edit] = []
        if _calculates(block) or block.type in _CONNECTIVES:
            ways += map(keep_only, block.inputs)
        if block.type in (*_QUESTIONS, *_CONNECTIVES):
            ways += force(True), force(False)
        if ways or _calculates(block):
            yield _of(block, *ways)


_NO_ITEMS = make("lists_create_with")
_BLANKS = (number(0), number(1), make("text", {"TEXT": ""}), _NO_ITEMS, truth(True), truth(False))


def variables(program: Program) -> Iterator[Construct]:
    """A variable that cannot forget what it is given, whichever blank value is read in its place."""
    uses: dict[str, list[Block]] = defaultdict(list)
    for block in program.blocks():
        if "VAR" in block.fields:
            uses[name_of(block)].append(block)
    for name, blocks in uses.items():
        forget = set_field("VAR", f"{name} (forgotten)")
        ways = tuple(
            {block: becomes(blank) if block.type in READS else forget for block in blocks}
            for blank in _BLANKS
        )
        yield Construct(blocks[0], ways, places=tuple(blocks))


_LIST_SOCKETS = {
    **dict.fromkeys(("lists_length", "lists_isEmpty", "lists_indexOf", "lists_getIndex"), "VALUE"),
    **dict.fromkeys(("lists_setIndex", "lists_getSublist", "lists_sort", "lists_reverse"), "LIST"),
    **dict.fromkeys(("math_on_list", "controls_forEach"), "LIST"),
}
_LIST_MAKERS = ("lists_create_empty", "lists_create_with", "lists_repeat", "lists_split", "ask_numbers")


def lists(program: Program) -> Iterator[Construct]:
    """A block that makes, reads or changes a list, and could not do with lists of one item at most."""
    for block in program.blocks():
        socket = "INPUT" if block.fields.get("MODE") == "JOIN" else _LIST_SOCKETS.get(block.type)
        if socket is None:
            if block.type in _LIST_MAKERS:
                yield _of(block, _emptied_when_long)
        elif not (items := value_in(block, socket)):
            yield Construct(block, ())
        elif is_statement(block) and block.type not in LOOPS:
            yield _of(block, _skipped_when_long(items))
        else:
            yield Construct(block, ({items: _emptied_when_long},))


def _longer_than(items: Block, length: int) -> Block:
    return make("logic_compare", {"OP": "GT"}, A=[make("lists_length", VALUE=[items])], B=[number(length)])


def _emptied_when_long(items: Block) -> list[Block]:
    if items.type in READS:
        return [make("logic_ternary", IF=[_longer_than(items, 1)], THEN=[_NO_ITEMS], ELSE=[items])]
    if items.type == "lists_create_with" and items.slots <= 1:
        return [items]
    # Any other list can be worked out only once, and must be, to take the same input.
    return [make("lists_repeat", ITEM=[items], NUM=[number(0)])]


def _skipped_when_long(items: Block) -> Edit:
    def edit(change: Block) -> list[Block]:
        full = _longer_than(items, 0 if change.fields.get("MODE") == "INSERT" else 1)
        return [make("controls_if", IF0=[make("logic_negate", BOOL=[full])], DO0=[change])]

    return edit


def functions(program: Program) -> Iterator[Construct]:
    """A function that cannot do nothing, even if it then gives back a blank or one of its parameters."""
    for block in program.blocks():
        if block.type in DEFINITIONS:
            results = [make("logic_null")]
            if block.type == "procedures_defreturn":
                results += [*_BLANKS, *(make("variables_get", {"VAR": name}) for name in block.params)]
            yield _of(block, *map(_only_returns, results))


def _only_returns(result: Block) -> Edit:
    return lambda old: [replace(old, inputs={"RETURN": [result]} if "RETURN" in old.inputs else {})]


FINDERS: dict[str, Callable[[Program], Iterator[Construct]]] = {
    find.__name__: find for find in (sequences, loops, conditionals, operators, variables, lists, functions)
}
