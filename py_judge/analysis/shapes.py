"""The few facts about blocks that reading a program's structure needs."""

from collections.abc import Iterator

from py_judge.blocks import BLOCKS
from py_judge.blocks.functions import DEFINITIONS as DEFINITIONS
from py_judge.compiler.outline import outline
from py_judge.program.model import Block, Program, walk
from py_judge.worlds import WORLDS

LOOPS = {
    "controls_repeat": "repeat",
    "controls_repeat_ext": "repeat",
    "controls_whileUntil": "while",
    "controls_for": "count",
    "controls_forEach": "for each",
}
IFS = ("controls_if", "controls_ifelse")
CALLS = ("procedures_callnoreturn", "procedures_callreturn")
READS = ("variables_get", "variables_get_dynamic")
ASSIGNMENTS = ("variables_set", "variables_set_dynamic", "math_change", "text_append")
LITERALS = ("math_number", "text", "logic_boolean", "logic_null", "math_constant")
# A world's value blocks only look at it.
_CALCULATING = ("logic", "math", "text", "lists", "variables", *WORLDS)


def is_statement(block: Block) -> bool:
    return block.type not in DEFINITIONS and not BLOCKS[block.type].is_value(block)


def senses_a_world(block: Block) -> bool:
    return BLOCKS[block.type].category in WORLDS and BLOCKS[block.type].is_value(block)


def always_returns(block: Block) -> bool:
    """Blocks have no way to leave a function early but "if true, return"."""
    test = value_in(block, "CONDITION") if block.type == "procedures_ifreturn" else None
    return test is not None and test.type == "logic_boolean" and test.fields.get("BOOL") != "FALSE"


def stacks_in_use(program: Program) -> list[list[Block]]:
    """The main program as one stack, then each function. Loose values are never run, and are left out."""
    functions, main, _ = outline(program)
    return [stack for stack in (main, *([function] for function in functions.values())) if stack]


def blocks_in_use(program: Program) -> list[Block]:
    return [block for stack in stacks_in_use(program) for block in walk(stack)]


def statement_stacks(program: Program) -> Iterator[list[Block]]:
    """Every run of statements: at the top, in a loop, in a branch or in a function."""
    tops = stacks_in_use(program)
    inner = (stack for top in tops for block in walk(top) for stack in block.inputs.values())
    return (stack for stack in (*tops, *inner) if stack and is_statement(stack[0]))


def condition_sockets(block: Block) -> list[str]:
    """The sockets whose value chooses a branch."""
    if block.type in IFS:
        return [f"IF{number}" for number in range(block.slots)]
    return {"logic_ternary": ["IF"], "procedures_ifreturn": ["CONDITION"]}.get(block.type, [])


def value_in(block: Block, socket: str) -> Block | None:
    return next(iter(block.inputs.get(socket, ())), None)


def name_of(block: Block) -> str:
    """The variable or function that a block names."""
    return str(block.fields.get("VAR", block.fields.get("NAME", "")))


def is_pure(value: Block) -> bool:
    """Whether working a value out surely changes nothing: no input taken, no call, no luck, no removal."""
    return all(
        (BLOCKS[block.type].category in _CALCULATING or block.type == "text_to_number")
        and not block.type.startswith("math_random")
        and not {"GET_REMOVE", "RANDOM"} & {block.fields.get(name) for name in ("MODE", "WHERE", "OP")}
        for block in walk([value])
    )


def likeness(stack: list[Block]) -> tuple[object, ...]:
    """Equal for two stacks exactly when they look the same."""
    return tuple(
        (
            block.type,
            block.slots,
            frozenset(block.fields.items()),
            frozenset((name, likeness(inner)) for name, inner in block.inputs.items()),
        )
        for block in stack
    )


def unread_variables(program: Program) -> set[str]:
    """The variables that are given values which reach nothing but other such variables."""
    feeds: dict[str, list[str]] = {}
    needed: list[str] = []

    def read(stack: list[Block], into: list[str]) -> None:
        for block in stack:
            if block.type in READS:
                into.append(name_of(block))
            fed = feeds.setdefault(name_of(block), []) if block.type in ASSIGNMENTS else None
            for inner in block.inputs.values():
                read(inner, fed if fed is not None and all(map(is_pure, inner)) else into)

    for stack in stacks_in_use(program):
        read(stack, needed)
    while needed:
        needed += feeds.pop(needed.pop(), [])
    return set(feeds)
