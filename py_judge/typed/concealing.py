"""What Python may use though its sketch does not show it, so that a rule can still forbid it."""

import ast
import builtins
from collections.abc import Iterator

from py_judge import helpers
from py_judge.compiler.outline import outline
from py_judge.program.model import Block, walk
from py_judge.typed.scoping import unsure_readings
from py_judge.typed.sketching import TYPES, Sketcher
from py_judge.worlds import WORLDS

_TAKES_ONLY_VALUES = {"print", "str", "int", "float", "range"}


def concealed(module: ast.Module) -> list[Block]:
    sketcher = Sketcher(module)
    sketch = sketcher.sketch()
    parts = (part for node in ast.walk(module) for part in _left_out(node) if part)
    hidden = [*outline(sketch).loose, *(block for part in parts for block in sketcher.values(part))]
    shown = {_line_and_type(block) for block in (*sketch.blocks(), *walk(hidden))}
    others = [sketcher.block(type_, node) for node, type_ in _may_also_be(module, sketcher)]
    return hidden + [block for block in others if _line_and_type(block) not in shown]


def _line_and_type(block: Block) -> tuple[str, str]:
    return block.id.partition(".")[0], block.type


def _left_out(node: ast.AST) -> list[ast.AST | None]:
    """The parts for which blocks have no place."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return [*node.decorator_list, node.args, node.returns, *getattr(node, "type_params", ())]
        case ast.Assign(targets=[ast.Name()], value=ast.Lambda(args=arguments)):
            return [arguments]
        case ast.AnnAssign(target=ast.Name(), annotation=annotation):
            return [annotation]
        case ast.For(target=target) | ast.comprehension(target=target):
            return [target]
        case ast.match_case(pattern=pattern, guard=guard):
            return [pattern, guard]
    return []


def _may_also_be(module: ast.Module, sketcher: Sketcher) -> Iterator[tuple[ast.AST, str]]:
    """A node, and a type of block that it may stand for whatever the sketch made of it."""
    nodes = list(ast.walk(module))
    own = sketcher.functions | sketcher.variables
    imported: dict[str, set[str]] = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                imported.setdefault(alias.asname or alias.name, set()).add(alias.name)
    given = {*vars(builtins), *(name for world in WORLDS for name in helpers.of_world(world))}
    taken = (own | set(sketcher.renamed)) & TYPES.keys() & (TYPES.keys() if "*" in imported else given)
    harmless = _only_values(nodes, own | set(imported))
    yield from ((name, TYPES[name.id]) for name in unsure_readings(module, taken) if name not in harmless)
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if name in own or len(imported.get(name, ())) > 1:
                yield from ((node, TYPES[real]) for real in sorted(imported.get(name, ())) if real in TYPES)
            case ast.Attribute(attr=name, ctx=ast.Load()) if name in TYPES:
                yield node, TYPES[name]
            case ast.MatchClass(kwd_attrs=names):
                yield from ((node, TYPES[name]) for name in names if name in TYPES)
            case ast.Call(func=ast.Name(id="pow"), args=values, keywords=named) if (
                len(values) + len(named) > 2
            ):
                yield node, "math_modulo"
            case ast.AsyncFor():
                yield node, "controls_forEach"
            case ast.Lambda():
                yield node, "procedures_defreturn"


def _only_values(nodes: list[ast.AST], own: set[str]) -> set[ast.AST]:
    """Where a function could not be got hold of. A class could get hold of it with any operator."""
    if any(isinstance(node, ast.ClassDef) or getattr(node, "id", "") == "type" for node in nodes):
        return set()
    found: set[ast.AST] = set()
    for node in nodes:
        match node:
            case ast.BinOp(op=ast.BitOr()) | ast.AugAssign(op=ast.BitOr()):
                pass
            case ast.BinOp() | ast.AugAssign() | ast.Compare() | ast.UnaryOp() | ast.FormattedValue():
                found.update(ast.iter_child_nodes(node))
            case ast.Call(func=ast.Name(id=name), args=values) if name in _TAKES_ONLY_VALUES - own:
                found.update(values)
    return found
