"""Which names are surely the program's own where it reads them.

`sum = 0` makes `sum` a variable, but after `sum = sum` or `if False: sum = 0` it is still Python's.
"""

import ast
from collections.abc import Iterator
from itertools import groupby, takewhile

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_OPENING = (ast.Import, ast.ImportFrom, ast.Expr)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def unsure_readings(module: ast.Module, names: set[str]) -> Iterator[ast.Name]:
    """Each reading of one of these names that a binding of the program's may not have come before."""
    return _Scopes(module, names).stack(module.body, frozenset(), at_top=True)


class _Scopes:
    def __init__(self, module: ast.Module, names: set[str]) -> None:
        self._names = names
        self._global: set[str] = set()
        # `del` or a late `import *` can make a name Python's again. A class hides its names from methods.
        self._steady = set(names)
        opening = list(takewhile(lambda statement: isinstance(statement, _OPENING), module.body))
        for node in ast.walk(module):
            match node:
                case ast.ImportFrom(names=[ast.alias(name="*")]) if node not in opening:
                    self._steady.clear()
                case ast.Name(id=name, ctx=ast.Del()) | ast.ExceptHandler(name=str(name)):
                    self._steady.discard(name)
                case ast.ClassDef(body=body):
                    self._steady -= _bound_within(body)
                case ast.Global(names=declared):
                    self._global.update(declared)

    def stack(self, statements: list[ast.stmt], sure: frozenset[str], at_top: bool) -> Iterator[ast.Name]:
        for quiet, group in groupby(statements, _is_quiet):
            run = list(group)
            if quiet and at_top:
                sure |= self._steady & {name for statement in run for name in _surely_bound(statement)}
            for statement in run:
                yield from self._visit(statement, sure, at_top)
                if at_top:
                    sure |= self._steady & _surely_bound(statement)

    def _visit(self, node: ast.AST, sure: frozenset[str], at_top: bool) -> Iterator[ast.Name]:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Load) and node.id in self._names and node.id not in sure:
                yield node
            return
        if isinstance(node, _COMPREHENSIONS):
            # Only the first thing to go through is worked out outside it.
            first = node.generators[0].iter
            own = self._steady & _bound_within([clause.target for clause in node.generators])
            clauses = [part for clause in node.generators for part in ast.iter_child_nodes(clause)]
            for inner in (*(it for it in ast.iter_child_nodes(node) if isinstance(it, ast.expr)), *clauses):
                yield from self._visit(inner, sure if inner is first else sure | own, at_top)
            return
        for part, inside in ast.iter_fields(node):
            inner_sure, inner_top = sure, at_top
            items = inside if isinstance(inside, list) else [inside]
            if part == "body" and isinstance(node, _FUNCTIONS):
                local = _bound_within(items) | {it.arg for it in _within([node.args]) if type(it) is ast.arg}
                inner_sure, inner_top = sure | (self._steady & local) - self._global, False
            elif part == "body" and isinstance(node, ast.For) and at_top:
                inner_sure = sure | (self._steady & _bound_within([node.target]))
            if items and isinstance(items[0], ast.stmt):
                yield from self.stack(items, inner_sure, inner_top)
            else:
                for item in items:
                    if isinstance(item, ast.AST):
                        yield from self._visit(item, inner_sure, inner_top)


def _is_quiet(statement: ast.stmt) -> bool:
    """It reads no name, so all that a run of such statements binds is bound before any is read."""
    match statement:
        case ast.FunctionDef(decorator_list=[], args=arguments):
            values = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
            return all(isinstance(value, ast.Constant) for value in values)
        case ast.Assign(targets=[ast.Name()], value=ast.Constant()):
            return True
    return False


def _surely_bound(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Assign(targets=targets):
            return _bound_within([*targets])
        case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr()):
            return {name}
        case ast.If(body=body, orelse=otherwise):
            one, other = ({name for it in part for name in _surely_bound(it)} for part in (body, otherwise))
            return one & other
    return set()


def _bound_within(nodes: list[ast.stmt] | list[ast.expr]) -> set[str]:
    names = set()
    for node in _within([*nodes]):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
    return names


def _within(waiting: list[ast.AST]) -> Iterator[ast.AST]:
    """Leaves out what is inside a scope of its own."""
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            waiting += ast.iter_child_nodes(node)
