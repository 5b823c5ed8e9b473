"""From source to code that reports its work to a meter. Nothing is run here."""

import ast
import warnings
from collections.abc import Iterable
from types import CodeType
from typing import Any, TypeVar

from py_judge import limits
from py_judge.messages import Message
from py_judge.program.model import InvalidProgram
from py_judge.typed.explaining import explain_syntax
from py_judge.typed.meter import FILE, place

Node = TypeVar("Node", bound=ast.AST)
_GUARDED = {ast.Mult: "times", ast.Pow: "power", ast.LShift: "shifted"}
_GO_THROUGH_ARGUMENT = {"list", "tuple", "set", "dict", "join", "extend"}
_GO_THROUGH_OWNER = {"sort", "reverse", "count", "index", "remove", "copy", "find", "replace", "split"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_REPEATED = (*_LOOPS, *_FUNCTIONS)
_NOT_WATCHED = (*_FUNCTIONS, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
_LEAVES = (ast.Name, ast.Constant)


def parse(source: str) -> ast.Module:
    """Raises InvalidProgram."""
    if len(source) > limits.TYPED_CHARACTERS:
        raise InvalidProgram(Message("read.file_too_big", limit=limits.TYPED_CHARACTERS))
    module = _compiled(source.removeprefix("\ufeff"), ast.PyCF_ONLY_AST)
    assert isinstance(module, ast.Module)
    return module


def instrument(module: ast.Module, watched: bool = False) -> CodeType:
    """Changes the tree. Raises InvalidProgram."""
    _Instrumenter(watched).visit(module, 0, 1)
    code = _compiled(module, 0)
    assert isinstance(code, CodeType)
    return code


def _compiled(source: str | ast.Module, flags: int) -> object:
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(source, FILE, "exec", flags, dont_inherit=True)
    except SyntaxError as error:
        raise InvalidProgram(explain_syntax(error), place(error.lineno)) from None
    except ValueError as error:
        raise InvalidProgram(Message("typed.syntax", reason=str(error)), place(1)) from None
    except (RecursionError, MemoryError):
        raise InvalidProgram(Message("typed.too_deep"), place(1)) from None


def _cost(nodes: Iterable[ast.AST]) -> int:
    """About the number of blocks that these would be. Inner loops and functions pay for themselves."""
    waiting, cost = list(nodes), 0
    while waiting:
        match node := waiting.pop():
            case ast.Name(ctx=ast.Store()):
                continue
            case ast.Name() | ast.Constant() | ast.FunctionDef() | ast.Lambda():
                pass
            case ast.For(iter=inside) | ast.While(test=inside):
                waiting.append(inside)
            case ast.Call(func=ast.Name(), args=arguments):
                waiting += arguments
            case _:
                waiting += ast.iter_child_nodes(node)
        cost += isinstance(node, (ast.expr, ast.stmt)) and not isinstance(node, ast.Expr)
    return max(cost, limits.LEAST_STEPS_A_TURN)


def _hook(name: str, at: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    values = [_on_line_of(at, ast.Constant(it)) if isinstance(it, int) else it for it in arguments]
    return _on_line_of(at, ast.Call(_on_line_of(at, ast.Name(f"<{name}>", ast.Load())), values, []))


def _statement(name: str, at: ast.AST, *arguments: ast.expr | int) -> ast.stmt:
    return _on_line_of(at, ast.Expr(_hook(name, at, *arguments)))


def _on_line_of(at: ast.AST, node: Node) -> Node:
    line = getattr(at, "lineno", 1)
    vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, (int, float))


class _Instrumenter:
    """It walks the tree itself, in a third of the time that a `NodeTransformer` takes."""

    def __init__(self, watched: bool) -> None:
        self._watched = watched

    def visit(self, node: Any, depth: int, line: int) -> Any:
        if not isinstance(node, ast.AST) or isinstance(node, _LEAVES) or not node._fields:
            return node
        line = getattr(node, "lineno", line)
        if depth >= limits.TYPED_NESTING:
            raise InvalidProgram(Message("typed.too_deep"), place(line))
        cost = self._own_cost(node)
        for part in node._fields:
            inside = getattr(node, part, None)
            if isinstance(inside, ast.AST):
                setattr(node, part, self.visit(inside, depth + 1, line))
            elif inside and isinstance(inside, list):
                inside[:] = [self.visit(item, depth + 1, line) for item in inside]
                if isinstance(inside[0], ast.stmt):
                    inside[:] = [new for old in inside for new in self._around(old)]
        self._charge(node, cost)
        return _guarded(node)

    def _own_cost(self, node: ast.AST) -> int:
        if isinstance(node, _REPEATED):
            return _cost(node.body)
        if isinstance(node, ast.Lambda):
            return _cost([node.body])
        return limits.LEAST_STEPS_A_TURN

    def _around(self, statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.AugAssign(target=ast.Name(id=name), op=op, value=value) if not _is_number(value) or (
                type(op) in _GUARDED
            ):
                statement = _guarded_change(statement, name)
            case ast.Expr(value=ast.Constant()) | ast.ImportFrom(module="__future__"):
                return [statement]
        if self._watched and not isinstance(statement, _NOT_WATCHED):
            return [_statement("watch", statement), statement]
        return [statement]

    def _charge(self, node: ast.AST, cost: int) -> None:
        if isinstance(node, _REPEATED):
            hooks = [_statement("turn" if isinstance(node, _LOOPS) else "call", node, cost)]
            if self._watched:
                hooks.append(_statement("watch", node))
            documented = isinstance(node, _FUNCTIONS) and ast.get_docstring(node) is not None
            node.body[documented:documented] = hooks
        elif isinstance(node, ast.Lambda):
            node.body = _on_line_of(node, ast.BoolOp(ast.And(), [_hook("call", node, cost), node.body]))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _hook("turn", node.target, cost))
        elif isinstance(node, ast.ExceptHandler):
            node.body.insert(0, _statement("caught", node))
        elif isinstance(node, ast.Try | ast.TryStar) and node.finalbody:
            node.finalbody.insert(0, _statement("caught", node))
        elif isinstance(node, ast.With):
            node.body = [_on_line_of(node, ast.Try(node.body, [], [], [_statement("caught", node)]))]


def _guarded(node: ast.AST) -> ast.AST:
    """One operation of Python's can do any amount of work, so those that often do are charged for it."""
    match node:
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _GUARDED:
            return _hook(_GUARDED[type(op)], node, left, right)
        case ast.BinOp(left=left, op=ast.Add(), right=right) if not (_is_number(left) or _is_number(right)):
            return _hook("sized", node, node)
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
            node.comparators = [_hook("searched", items, items)]
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return _hook("searched", node, node)
        case ast.Call(func=ast.Attribute(attr=name, value=owner) as method) if name in _GO_THROUGH_OWNER:
            method.value = _hook("searched", owner, owner)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[items]):
            if name in _GO_THROUGH_ARGUMENT and not isinstance(items, ast.Starred):
                node.args = [_hook("weighed", items, items)]
        case ast.Starred(value=items, ctx=ast.Load()):
            node.value = _hook("weighed", items, items)
    return node


def _guarded_change(change: ast.AugAssign, name: str) -> ast.stmt:
    old = _on_line_of(change, ast.Name(name, ast.Load()))
    if isinstance(change.op, ast.Add):
        # `+=` must stay as it is: Python grows a text in place only for that.
        both: list[ast.stmt] = [change, _statement("sized", change, old)]
        return _on_line_of(change, ast.If(_on_line_of(change, ast.Constant(True)), both, []))
    if type(change.op) not in _GUARDED:
        return change
    hook = "times_in_place" if isinstance(change.op, ast.Mult) else _GUARDED[type(change.op)]
    return _on_line_of(change, ast.Assign([change.target], _hook(hook, change, old, change.value)))
