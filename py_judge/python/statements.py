"""Python's statements as stacks of blocks."""

import ast
from dataclasses import replace

from py_judge.kinds import LIST, NUMBER, TEXT
from py_judge.program.model import Block, Field
from py_judge.python.expressions import Expressions
from py_judge.python.patterns import filled, is_steady, matches, shifted, whole_literal
from py_judge.python.resolving import Choice

_MODULES = ("math", "random")


class Statements(Expressions):
    def stack(self, statements: list[ast.stmt]) -> list[Block]:
        blocks = []
        for statement in statements:
            self.line = getattr(statement, "lineno", self.line)
            blocks += self._statement(statement)
        return blocks

    def _with_body(self, block: Block, name: str, body: list[ast.stmt]) -> Block:
        if stack := self.stack(body):
            block.inputs[name] = stack
        return block

    def _statement(self, node: ast.stmt) -> list[Block]:
        match node:
            case (
                ast.Pass() | ast.Global() | ast.Expr(ast.Constant()) | ast.Assign(value=ast.Name(id="UNSET"))
            ):
                return []
            case ast.Import(names) if all(one.name in _MODULES and not one.asname for one in names):
                return []
            case ast.ImportFrom("py_judge.helpers", names) if not any(one.asname for one in names):
                return []
            case ast.ImportFrom(str(module), names) if module in _MODULES and names[0].name != "*":
                self.imported.update(
                    {one.asname or one.name: filled(f"{module}.{one.name}") for one in names}
                )
                return []
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]), body, []):
                return self.stack(body)
            case ast.If(test, [ast.Return(value)], []):
                return [self._return_if(test, value)]
            case ast.Return(value):
                return [self._return_if(ast.Constant(True), value)]
            case ast.If():
                return [self._if(node)]
            case ast.While(ast.UnaryOp(ast.Not(), test), body, []):
                return [self._loop("controls_whileUntil", {"MODE": "UNTIL"}, body, BOOL=test)]
            case ast.While(test, body, []):
                return [self._loop("controls_whileUntil", {"MODE": "WHILE"}, body, BOOL=test)]
            case ast.For(ast.Name(id=name), turns, body, []):
                return self._for(name, turns, body)
            case ast.Break() | ast.Continue():
                return [self.block("controls_flow_statements", {"FLOW": type(node).__name__.upper()})]
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                return self._assign(target, value)
            case ast.AugAssign(target, op, value) if is_steady(target):
                return self._change(target, op, value)
            case ast.Expr(ast.Call(ast.Name(id=name)) as call) if name in self.scopes.functions:
                return [self.call("procedures_callnoreturn", call, name)]
            case ast.Expr(ast.Call(ast.Name(id="missing"), [], [])):
                return [self.block("text_print")]
            case ast.Expr(ast.Call(ast.Name(id="print"), [] | [_, _, *_] as values, [])):
                parts = [part for value in values for part in (ast.Constant(" "), value)][1:]
                return [self.block("text_print", TEXT=self.value(ast.Call(ast.Name("joined"), parts, [])))]
        return [self._spelled_statement(node)]

    def _spelled_statement(self, node: ast.stmt) -> Block:
        if not isinstance(found := matches(node), tuple):
            raise self.refuse(node)
        return self.spelled(*found)

    def _if(self, node: ast.If) -> Block:
        block = self.block("controls_if")
        rest: list[ast.stmt] = [node]
        while len(rest) == 1 and isinstance(branch := rest[0], ast.If):
            if condition := self.value(branch.test):
                block.inputs[f"IF{block.slots}"] = [condition]
            self._with_body(block, f"DO{block.slots}", branch.body)
            block.slots += 1
            rest = branch.orelse
        return self._with_body(block, "ELSE", rest)

    def _return_if(self, test: ast.expr, value: ast.expr | None) -> Block:
        if value is None:
            return self.block("procedures_ifreturn", CONDITION=self.value(test))
        return self.block("procedures_ifreturn", CONDITION=self.value(test), VALUE=self.value(value))

    # Variables

    def _variable_field(self, name: str) -> dict[str, Field]:
        return {"VAR": self.scopes.variable(name)}

    def _assign(self, target: ast.expr, value: ast.expr) -> list[Block]:
        match target, value:
            case ast.Name(id=name), ast.Call(ast.Name(id="appended"), [ast.Name(id=same), more]) if (
                name == same
            ):
                return [self.block("text_append", self._variable_field(name), TEXT=self.value(more))]
            case ast.Name(id=name), _:
                return [self.block("variables_set", self._variable_field(name), VALUE=self.value(value))]
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                spares: list[ast.expr] = [self.scopes.spare("spare") for _ in values]
                steps = zip(spares + targets, values + spares, strict=True)
                return [block for step in steps for block in self._assign(*step)]
        return [self._spelled_statement(ast.Assign([target], value))]

    def _change(self, target: ast.expr, op: ast.operator, value: ast.expr) -> list[Block]:
        if isinstance(op, ast.Sub) and whole_literal(value) is not None:
            op, value = ast.Add(), ast.Constant(-(whole_literal(value) or 0))
        if not (isinstance(target, ast.Name) and isinstance(op, ast.Add)):
            return self._assign(target, ast.BinOp(target, op, value))
        more, variable = self.value(value), self._variable_field(target.id)
        change = Choice(self.block("math_change", variable, DELTA=more), {"DELTA": NUMBER})
        return [self.either(change, Choice(self.block("text_append", variable, TEXT=more), {"TEXT": TEXT}))]

    # Loops

    def _loop(self, type_: str, fields: dict[str, Field], body: list[ast.stmt], **sockets: ast.expr) -> Block:
        block = self.block(type_, fields)
        block.inputs = {name: [inner] for name, node in sockets.items() if (inner := self.value(node))}
        return self._with_body(block, "DO", body)

    def _for(self, name: str, turns: ast.expr, body: list[ast.stmt]) -> list[Block]:
        match turns:
            case ast.Call(ast.Name(id=function)) if function in self.scopes.functions:
                pass
            case ast.Call(ast.Name(id="range" | "times"), [times], []) if name == "_":
                return [self._loop("controls_repeat_ext", {}, body, TIMES=times)]
            case ast.Call(ast.Name(id="count"), [start, end, *step], []) if len(step) < 2:
                by = step[0] if step else ast.Constant(1)
                return [
                    self._loop("controls_for", self._variable_field(name), body, FROM=start, TO=end, BY=by)
                ]
            case ast.Call(ast.Name(id="range"), [_] | [_, _] | [_, _, _] as numbers, []):
                return self._range(name, list(numbers), body)
        loop = self._loop("controls_forEach", self._variable_field(name), body, LIST=turns)
        if "LIST" not in loop.inputs:
            return [loop]
        # A text is gone through letter by letter.
        text = loop.inputs["LIST"][0]
        letters = self.block(
            "lists_split", {"MODE": "SPLIT"}, INPUT=text, DELIM=self.block("text", {"TEXT": ""})
        )
        over_text = replace(loop, inputs={**loop.inputs, "LIST": [letters]})
        return [self.either(Choice(loop, {"LIST": LIST}), Choice(over_text, {"LIST": TEXT}, decided_by=loop))]

    def _range(self, name: str, numbers: list[ast.expr], body: list[ast.stmt]) -> list[Block]:
        """The counting block turns round rather than do nothing, so it needs an `if` around it."""
        blocks = []
        for place, number in enumerate(numbers):
            if not is_steady(number):
                numbers[place] = self.scopes.spare("bound")
                blocks += self._assign(numbers[place], number)
        start, stop, step = (*[ast.Constant(0)] * (len(numbers) == 1), *numbers, ast.Constant(1))[:3]
        if by := whole_literal(step):
            end = shifted(stop, -1 if by > 0 else 1)
            has_turns = filled("A <= B" if by > 0 else "A >= B", A=start, B=end)
        else:
            end = filled("STOP - 1 if STEP > 0 else STOP + 1", STOP=stop, STEP=step)
            has_turns = filled("STEP == 0 or (STOP - START) * STEP > 0", START=start, STOP=stop, STEP=step)
        first, last = whole_literal(start), whole_literal(end)
        if by and first is not None and last is not None and (last - first) * by >= 0:
            return [self._loop("controls_for", self._variable_field(name), body, FROM=start, TO=end, BY=step)]
        guard = replace(self.block("controls_if", IF0=self.value(has_turns)), slots=1)
        loop = self._loop("controls_for", self._variable_field(name), body, FROM=start, TO=end, BY=step)
        guard.inputs["DO0"] = [loop]
        return [*blocks, guard]
