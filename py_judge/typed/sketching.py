"""Blocks in the shape of any Python, so that rules about blocks and style can be held against it.

What blocks have no word for becomes a call of a function of that name. A sketch is never run.
"""

import ast
from itertools import count
from typing import Any

from py_judge.blocks import BLOCKS
from py_judge.program.model import Block, Field, Program
from py_judge.typed.turtle import SPELLINGS

_OF_HELPERS = {
    operation.helper.partition("(")[0]: block_type
    for block_type, block in BLOCKS.items()
    for form in block.forms.values()
    for operation in form.operations()
    if operation.helper
}
_OF_PYTHON = {
    "text_print": "print write",
    "text_prompt": "input stdin",
    "math_modulo": "divmod fmod remainder mod imod",
    "math_single": "abs sqrt isqrt log log10 exp",
    "math_round": "round floor ceil",
    "math_on_list": "sum fsum min max mean fmean mode choice",
    "math_random_int": "randint randrange",
    "lists_sort": "sorted sort nsmallest nlargest heapify insort insort_left insort_right",
    "lists_reverse": "reversed reverse",
    "lists_length": "len",
    "lists_indexOf": "index",
    "lists_setIndex": "append insert extend",
    "lists_split": "split join",
    "text_indexOf": "find rfind",
    "text_count": "count Counter",
    "text_replace": "replace",
    "text_changeCase": "upper lower title",
    "text_trim": "strip lstrip rstrip",
    "turtle_colour": "color pencolor",
}
TYPES = {
    **_OF_HELPERS,
    **{spelling: _OF_HELPERS[helper] for helper, spellings in SPELLINGS.items() for spelling in spellings},
    **{name: block_type for block_type, names in _OF_PYTHON.items() for name in names.split()},
}
"""The type of block that a function of this name stands for."""
_COMPARISONS = {ast.Eq: "EQ", ast.NotEq: "NEQ", ast.Lt: "LT", ast.LtE: "LTE", ast.Gt: "GT", ast.GtE: "GTE"}


class Sketcher:
    def __init__(self, module: ast.Module) -> None:
        self._module = module
        self._definitions: list[Block] = []
        self._numbers = count(1)
        self.functions: set[str] = set()
        self.variables: set[str] = set()
        self.renamed: dict[str, str] = {}
        for node in ast.walk(module):
            match node:
                case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                    self.functions.add(name)
                case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                    self.variables.add(name)
                case ast.alias(name=name, asname=str(other)):
                    self.renamed[other] = name

    def sketch(self) -> Program:
        main = self._stack(self._module.body)
        return Program([stack for stack in (*([block] for block in self._definitions), main) if stack])

    def _stack(self, statements: list[ast.stmt]) -> list[Block]:
        return [block for statement in statements for block in self._statement(statement)]

    def block(self, type_: str, at: ast.AST, fields: dict[str, Field] | None = None, **inputs: Any) -> Block:
        """Each input is an expression, a list of statements, or blocks that are made already."""
        block = Block(type_, f"L{getattr(at, 'lineno', 1)}.{next(self._numbers)}", fields or {})
        for name, inside in inputs.items():
            if isinstance(inside, ast.AST):
                block.inputs[name] = [self._value(inside)]
            elif inside and (stack := inside if isinstance(inside[0], Block) else self._stack(inside)):
                block.inputs[name] = stack
        return block

    def _statement(self, node: ast.stmt) -> list[Block]:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._define(node.name, node, node.args, STACK=node.body)
                return []
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda(args=arguments, body=body)):
                self._define(name, node, arguments, RETURN=body)
                return []
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                return [self.block("variables_set", node, {"VAR": name}, VALUE=node.value)]
            case ast.AugAssign(target=target, op=op, value=value):
                old = ast.Name(target.id, ast.Load()) if isinstance(target, ast.Name) else target
                changed = ast.copy_location(ast.BinOp(old, op, value), node)
                if isinstance(op, ast.Add) and isinstance(target, ast.Name):
                    return [self.block("math_change", node, {"VAR": target.id}, DELTA=value)]
                return self._statement(ast.copy_location(ast.Assign([target], changed), node))
            case ast.Assign(targets=targets):
                stored = (inner for target in targets for inner in ast.walk(target))
                names = [n.id for n in stored if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
                sets = [self.block("variables_set", node, {"VAR": name}) for name in names if name != "_"]
                return [self._other(node, "procedures_callnoreturn"), *sets]
            case ast.If(test=test, body=body, orelse=otherwise):
                block = self.block("controls_if", node, IF0=test, DO0=body, ELSE=otherwise)
                block.slots = 1
                return [block]
            case ast.While(test=test, body=body, orelse=after):
                return [self.block("controls_whileUntil", node, BOOL=test, DO=body), *self._perhaps(after)]
            case ast.For(target=target, iter=items, body=body, orelse=after):
                return [self._loop(node, target, items, body), *self._perhaps(after)]
            case ast.Break() | ast.Continue():
                return [self.block("controls_flow_statements", node, {"FLOW": type(node).__name__.upper()})]
            case ast.Return(value=value):
                always = ast.copy_location(ast.Constant(True), node)
                return [self.block("procedures_ifreturn", node, CONDITION=always, VALUE=value)]
            case ast.Match(subject=subject, cases=cases):
                return [self._statement(ast.If(subject, c.body, [], lineno=node.lineno))[0] for c in cases]
            case ast.Expr(value=ast.Constant()) | ast.Pass() | ast.Global() | ast.Nonlocal():
                return []
            case ast.Import() | ast.ImportFrom():
                return []
            case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[shown], keywords=[])):
                return [self.block("text_print", node, TEXT=shown)]
        return [self._other(node, "procedures_callnoreturn")]

    def _perhaps(self, statements: list[ast.stmt]) -> list[Block]:
        return [self.block("procedures_callnoreturn", first, DO=statements) for first in statements[:1]]

    def _define(self, name: str, node: ast.stmt, arguments: ast.arguments, **inside: Any) -> None:
        block = self.block("procedures_defreturn", node, {"NAME": name}, **inside)
        block.params = tuple(argument.arg for argument in (*arguments.posonlyargs, *arguments.args))
        block.params = block.params[: len(block.params) - len(arguments.defaults)]
        self._definitions.append(block)

    def _loop(self, at: ast.AST, target: ast.expr, items: ast.expr, body: list[Any]) -> Block:
        named: dict[str, Field] = {"VAR": ast.unparse(target)}
        if not (isinstance(items, ast.Call) and ast.unparse(items.func) in ("range", "count", "times")):
            return self.block(
                "controls_forEach", at, {} if named["VAR"] == "_" else named, LIST=items, DO=body
            )
        if named["VAR"] == "_":
            return self.block("controls_repeat_ext", at, TIMES=items, DO=body)
        return self.block("controls_for", at, named, TO=items, DO=body)

    def _value(self, node: ast.AST) -> Block:
        match node:
            case ast.Constant(value=bool(truth)):
                return self.block("logic_boolean", node, {"BOOL": str(truth).upper()})
            case ast.Constant(value=int(number) | float(number)) if abs(number) < 1e300:
                return self.block("math_number", node, {"NUM": number})
            case ast.Constant(value=str(text)):
                return self.block("text", node, {"TEXT": text})
            case ast.Name(id=name) if name in self.functions:
                return self.block("procedures_callreturn", node, {"NAME": name})
            case ast.Name(id=name) if name in self.variables:
                return self.block("variables_get", node, {"VAR": name})
            case ast.BinOp(left=left, op=ast.Mod(), right=right):
                return self.block("math_modulo", node, DIVIDEND=left, DIVISOR=right)
            case ast.BinOp(left=left, op=op, right=right):
                return self.block("math_arithmetic", node, {"NAME": type(op).__name__}, A=left, B=right)
            case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _COMPARISONS:
                return self.block("logic_compare", node, {"OP": _COMPARISONS[type(op)]}, A=left, B=right)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self.block("logic_negate", node, BOOL=operand)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return self.block("logic_ternary", node, IF=test, THEN=body, ELSE=otherwise)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
        return self._other(node, "procedures_callreturn")

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Block:
        made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        body = self._stack([ast.Expr(ast.Tuple(made), lineno=node.lineno)])
        for clause in reversed(node.generators):
            for test in clause.ifs:
                body = [self.block("controls_if", test, IF0=test, DO0=body)]
                body[0].slots = 1
            body = [self._loop(node, clause.target, clause.iter, body)]
        return self.block("procedures_callreturn", node, {"NAME": "<comprehension>"}, DO=body)

    def _other(self, node: ast.AST, plain_type: str) -> Block:
        """A block named after the node, which holds all that the node holds."""
        name = str(getattr(node, "id", None) or getattr(node, "attr", None) or f"<{type(node).__name__}>")
        type_ = plain_type if name in self.functions else TYPES.get(self.renamed.get(name, name))
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Name(id="count"):
                type_ = None
            case ast.Call(func=ast.Name(id=called)) if called in self.variables - self.functions:
                # A variable of that name elsewhere does not make `sum(...)` any less a sum.
                type_ = TYPES.get(called)
            case ast.List():
                type_ = "lists_create_with"
            case ast.BoolOp():
                type_ = "logic_operation"
            case ast.Subscript(slice=ast.Slice(step=ast.UnaryOp())):
                type_ = "lists_reverse"
            case ast.Subscript(slice=inside):
                type_ = "lists_getSublist" if isinstance(inside, ast.Slice) else "lists_getIndex"
        block = self.block(type_ or plain_type, node, {"NAME": name})
        for number, inner in enumerate(ast.iter_child_nodes(node)):
            if stack := self._statement(inner) if isinstance(inner, ast.stmt) else self.values(inner):
                block.inputs[f"PART{number}"] = stack
        return block

    def values(self, node: ast.AST) -> list[Block]:
        if isinstance(node, ast.expr_context | ast.operator | ast.boolop | ast.cmpop | ast.unaryop):
            return []
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        return [self._other(node, "procedures_callreturn") if stored else self._value(node)]
