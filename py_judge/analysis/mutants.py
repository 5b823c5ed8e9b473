"""Mutants: copies of a solution with one small slip each. Good tests tell them all from the solution."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from py_judge.analysis.editing import Edit, delete, edited, force, keep_only, set_field
from py_judge.analysis.shapes import LOOPS, blocks_in_use, condition_sockets, is_statement, value_in
from py_judge.program.model import Block, Program, walk
from py_judge.worlds.turtle import COLOURS


@dataclass(frozen=True, slots=True)
class Mutant:
    block: str
    change: str
    """What is different, such as `< became ≤`."""
    program: Program


_SIDES: dict[str, tuple[str, ...]] = {"LEFT": ("left", "RIGHT"), "RIGHT": ("right", "LEFT")}

# For a field of a block: each choice, the word for it, and the choices that it is mistaken for.
_SLIPS: dict[tuple[str, str], dict[str, tuple[str, ...]]] = {
    ("math_arithmetic", "OP"): {
        "ADD": ("+", "MINUS", "MULTIPLY"),
        "MINUS": ("−", "ADD"),
        "MULTIPLY": ("×", "ADD", "DIVIDE"),
        "DIVIDE": ("÷", "MULTIPLY"),
        "POWER": ("^", "MULTIPLY"),
    },
    ("logic_compare", "OP"): {
        "EQ": ("=", "LTE", "GTE"),
        "NEQ": ("≠", "GT", "LT"),
        "LT": ("<", "LTE", "GT"),
        "LTE": ("≤", "LT", "GTE"),
        "GT": (">", "GTE", "LT"),
        "GTE": ("≥", "GT", "LTE"),
    },
    ("logic_operation", "OP"): {"AND": ("and", "OR"), "OR": ("or", "AND")},
    ("logic_boolean", "BOOL"): {"TRUE": ("true", "FALSE"), "FALSE": ("false", "TRUE")},
    ("math_round", "OP"): {
        "ROUND": ("round", "ROUNDUP", "ROUNDDOWN"),
        "ROUNDUP": ("round up", "ROUND"),
        "ROUNDDOWN": ("round down", "ROUND"),
    },
    ("math_on_list", "OP"): {
        "MIN": ("min", "MAX"),
        "MAX": ("max", "MIN"),
        "SUM": ("sum", "MAX"),
        "AVERAGE": ("average", "MEDIAN"),
        "MEDIAN": ("median", "AVERAGE"),
    },
    ("math_number_property", "PROPERTY"): {
        "EVEN": ("even", "ODD"),
        "ODD": ("odd", "EVEN"),
        "POSITIVE": ("positive", "NEGATIVE"),
        "NEGATIVE": ("negative", "POSITIVE"),
    },
    ("controls_flow_statements", "FLOW"): {"BREAK": ("break", "CONTINUE"), "CONTINUE": ("continue", "BREAK")},
    ("lists_sort", "DIRECTION"): {"1": ("ascending", "-1"), "-1": ("descending", "1")},
    ("robot_turn", "WAY"): _SIDES,
    ("robot_path", "WAY"): {**_SIDES, "AHEAD": ("ahead", "LEFT", "RIGHT")},
    ("robot_on", "THING"): {
        "GEM": ("gem", "BASKET"),
        "FLAG": ("flag", "GEM"),
        "BASKET": ("basket", "GEM"),
        "MARK": ("mark", "PAINT"),
        "PAINT": ("paint", "MARK"),
    },
    ("turtle_move", "WAY"): {"FORWARD": ("forward", "BACKWARD"), "BACKWARD": ("backward", "FORWARD")},
    ("turtle_turn", "WAY"): _SIDES,
    ("turtle_pen", "PEN"): {"UP": ("pen up", "DOWN"), "DOWN": ("pen down", "UP")},
    ("turtle_colour", "COLOUR"): {
        name.upper(): (name, "RED" if name == "black" else "BLACK") for name in COLOURS
    },
    **{
        place: {"FIRST": ("first", "LAST"), "LAST": ("last", "FIRST")}
        for place in (
            *((kind, "WHERE") for kind in ("lists_getIndex", "lists_setIndex", "text_charAt")),
            *((kind, "END") for kind in ("lists_indexOf", "text_indexOf")),
        )
    },
}

# Blocks that are easy to forget, since their value has the kind of what goes into them.
_FORGOTTEN = {
    "logic_negate": ("BOOL", "“not”"),
    "math_single": ("NUM", "the function of a number"),
    "math_round": ("NUM", "the rounding"),
    "text_changeCase": ("TEXT", "the change of case"),
    "text_trim": ("TEXT", "the trimming"),
    "text_reverse": ("TEXT", "the reversing"),
    "lists_sort": ("LIST", "the sorting"),
    "lists_reverse": ("LIST", "the reversing"),
}


def mutants(program: Program) -> Iterator[Mutant]:
    """Every mutant of a program, in the order of its blocks."""
    blocks = blocks_in_use(program)
    # A prompt's question is never output, so no test could see it change.
    prompts = (block for block in blocks if block.type == "text_prompt_ext")
    questions = {block for prompt in prompts for block in walk(prompt.inputs.get("TEXT", []))}
    for block in blocks:
        if block in questions:
            continue
        for change, edit in _slips(block):
            yield Mutant(block.id, change, edited(program, {block: edit}))
        for test in filter(None, (value_in(block, socket) for socket in condition_sockets(block))):
            for word, outcome in (("true", True), ("false", False)):
                change = f"the condition became always {word}"
                yield Mutant(test.id, change, edited(program, {test: force(outcome)}))


def _is_zero_remainder(block: Block) -> bool:
    """A remainder is hardly ever below 0, so the first slip of `= 0` or `≠ 0` would be no slip."""
    left, right = value_in(block, "A"), value_in(block, "B")
    return (
        block.fields.get("OP") in ("EQ", "NEQ")
        and bool(left and left.type == "math_modulo")
        and bool(right and str(right.fields.get("NUM")) == "0")
    )


def _slips(block: Block) -> Iterator[tuple[str, Edit]]:
    for name, value in block.fields.items():
        choices = _SLIPS.get((block.type, name), {})
        if str(value) in choices:
            word, *others = choices[str(value)]
            for other in others[_is_zero_remainder(block) :]:
                yield f"{word} became {choices[other][0]}", set_field(name, other)
    if block.type == "math_number" and (old := Decimal(str(block.fields.get("NUM", 0)))).is_finite():
        for new in (old + 1, old - 1):
            yield f"{old} became {new}", set_field("NUM", int(new) if new == int(new) else float(new))
    if block.type == "text":
        text = block.fields.get("TEXT", "")
        yield f"the text “{text}” became “x{text}”", set_field("TEXT", f"x{text}")
    if block.type in _FORGOTTEN:
        socket, what = _FORGOTTEN[block.type]
        yield f"{what} was left out", keep_only(socket)
    if is_statement(block):
        yield f"the {'loop' if block.type in LOOPS else 'statement'} was left out", delete
