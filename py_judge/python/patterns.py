"""Find which spellings a piece of Python matches."""

import ast
from functools import cache
from typing import Any, NamedTuple

from py_judge.blocks import BLOCKS
from py_judge.forms.operation import Operation
from py_judge.program.model import Field
from py_judge.python.templates import is_hole, parsed

Holes = dict[str, ast.expr]

# Python that has no block of its own, and the same in Python that has. NAME is a value that is safe
# to work out twice, and DIGITS a whole number written out.
_REWRITES = {
    "+A": "A",
    "A // B": "math.floor(A / B)",
    "pow(A, B)": "A ** B",
    "min(A, B)": "min([A, B])",
    "max(A, B)": "max([A, B])",
    "min(A, B, C)": "min([A, B, C])",
    "max(A, B, C)": "max([A, B, C])",
    "int(A // B)": "A // B",
    "NUM * [ITEM]": "[ITEM] * NUM",
    "A.find(B)": "A.find(B) + 1 - 1",
    "A.rfind(B)": "A.rfind(B) + 1 - 1",
    "A not in B": "not A in B",
    "A is None": "A == None",
    "A is not None": "A != None",
    "NAME[:-DIGITS]": "NAME[:len(NAME) - DIGITS]",
    "NAME[A:-DIGITS]": "NAME[A:len(NAME) - DIGITS]",
    "NAME[-DIGITS:]": "NAME[len(NAME) - DIGITS:]",
    "input().strip().split()": "input().split()",
    "int(input().strip())": "int(input())",
    "list(reversed(A))": "must_be_list(A)[::-1]",
    "random.randint(A, B)": "random_whole(A, B)",
    "random.random()": "random_fraction()",
    "random.choice(A)": "random_item(A)",
}


class Meaning(NamedTuple):
    """A block that a spelling stands for."""

    type: str
    fields: dict[str, Field]
    operation: Operation


class _Pattern(NamedTuple):
    tree: ast.AST
    size: int
    meaning: Meaning | str


def _pattern(template: str, meaning: Meaning | str) -> _Pattern:
    tree: ast.AST = parsed(template)
    if isinstance(tree, ast.Expr) and (isinstance(meaning, str) or meaning.operation.is_value):
        tree = tree.value
    return _Pattern(tree, _size(tree), meaning)


def _size(tree: ast.AST) -> int:
    if is_hole(tree) or _position_hole(tree):
        return int(getattr(tree, "id", "") == "DIGITS")
    return 1 + sum(map(_size, ast.iter_child_nodes(tree)))


@cache
def _patterns() -> dict[object, list[_Pattern]]:
    found = [_pattern(template, rewrite) for template, rewrite in _REWRITES.items()]
    # Where nothing says whether a value is a list or a text, it is taken for a list.
    for block_type in sorted(BLOCKS.values(), key=lambda one: one.category == "text"):
        for key, form in block_type.forms.items():
            for operation in form.operations():
                meaning = Meaning(block_type.name, block_type.fields(key), operation)
                found += [_pattern(spelling.template, meaning) for spelling in operation.spellings]
    by_head: dict[object, list[_Pattern]] = {}
    for pattern in found:
        by_head.setdefault(_head(pattern.tree), []).append(pattern)
    return by_head


def _head(node: ast.AST) -> object:
    """What a pattern and all that it matches have in common: the function called, say, or the operator."""
    match node:
        case ast.Expr(value):
            return ast.Expr, _head(value)
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
        case ast.BinOp(op=op) | ast.Compare(ops=[op]):
            return type(op)
    return type(node)


def matches(node: ast.AST) -> tuple[list[Meaning], Holes] | ast.expr | None:
    """The blocks of the most particular spelling with its holes in order, or the node rewritten."""
    best: list[tuple[_Pattern, Holes]] = []
    for pattern in _patterns().get(_head(node), ()):
        holes: Holes = {}
        if (not best or pattern.size >= best[0][0].size) and _match(pattern.tree, node, holes):
            best = [*(one for one in best if one[0].size == pattern.size), (pattern, holes)]
    if not best:
        return None
    pattern, holes = best[0]
    if isinstance(pattern.meaning, str):
        return filled(pattern.meaning, **holes)
    return [one.meaning for one, _ in best if not isinstance(one.meaning, str)], holes


def filled(template: str, **holes: ast.expr) -> ast.expr:
    """The expression that a template makes with these holes."""
    expression: ast.expr = _filled(parsed(template), holes).value
    return expression


def _filled(part: Any, holes: Holes) -> Any:
    """A copy that has no lines of its own, so that it stands on the line of what it replaces."""
    if isinstance(part, list):
        return [_filled(item, holes) for item in part]
    if isinstance(part, ast.Name) and part.id in holes:
        return holes[part.id]
    if isinstance(part, ast.AST):
        return type(part)(**{name: _filled(value, holes) for name, value in ast.iter_fields(part)})
    return part


def is_steady(node: ast.AST) -> bool:
    """Is working it out twice the same as once?"""
    return all(ast.unparse(inner.func) == "len" for inner in ast.walk(node) if isinstance(inner, ast.Call))


def whole_literal(node: ast.AST) -> int | None:
    match node:
        case ast.Constant(value=int(number)) if not isinstance(number, bool):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant() as inner) if (
            positive := whole_literal(inner)
        ) is not None:
            return -positive
    return None


def shifted(node: ast.expr, by: int) -> ast.expr:
    """`node + by`, without leaving a `- 1 + 1`."""
    if (number := whole_literal(node)) is not None:
        return ast.Constant(number + by)
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right) if (
            step := whole_literal(right)
        ) is not None:
            node, by = left, by + (step if isinstance(op, ast.Add) else -step)
    if not by:
        return node
    return ast.BinOp(node, ast.Add() if by > 0 else ast.Sub(), ast.Constant(abs(by)))


def _position_hole(pattern: ast.AST) -> str | None:
    match pattern:
        case ast.Call(func=ast.Name(id="index"), args=[ast.Name(id=name)]):
            return name
    return None


def _match(pattern: object, node: object, holes: Holes) -> bool:
    if isinstance(pattern, list):
        return (
            isinstance(node, list)
            and len(node) == len(pattern)
            and all(_match(*pair, holes) for pair in zip(pattern, node, strict=True))
        )
    if not isinstance(pattern, ast.AST):
        return type(pattern) is type(node) and pattern == node
    if is_hole(pattern) or _position_hole(pattern):
        return isinstance(node, ast.expr) and not isinstance(node, ast.Slice) and _fill(pattern, node, holes)
    return type(pattern) is type(node) and all(
        _match(getattr(pattern, name), getattr(node, name, None), holes)
        for name in pattern._fields
        if name not in ("ctx", "kind", "type_comment")
    )


def _fill(hole: ast.AST, node: ast.expr, holes: Holes) -> bool:
    if name := _position_hole(hole):
        holes[name] = shifted(node, 1)
        return not (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub))
    assert isinstance(hole, ast.Name)
    if hole.id in holes:
        return ast.unparse(holes[hole.id]) == ast.unparse(node)
    holes[hole.id] = node
    if hole.id == "DIGITS":
        return (whole_literal(node) or 0) > 0
    return hole.id != "NAME" or is_steady(node)
