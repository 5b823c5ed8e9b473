"""Python's variables are local unless declared; in blocks they are all global but for parameters."""

import ast
from collections import Counter

from py_judge.messages import Message
from py_judge.python.subset import NotInSubset


class Scopes:
    """Gives each Python variable a name of its own in blocks, where letter case does not count."""

    def __init__(self, module: ast.Module) -> None:
        self.functions: dict[str, ast.FunctionDef] = {}
        self.current = ""
        self._names: dict[tuple[str, str], str] = {}
        self._taken: set[tuple[bool, str]] = set()
        self._clashes: Counter[tuple[bool, str]] = Counter()
        for node in module.body:
            if isinstance(node, ast.FunctionDef) and self.functions.setdefault(node.name, node) is not node:
                raise NotInSubset(node.lineno, Message("python.defined_twice", name=node.name))
        self._locals = {name: _locals_of(function) for name, function in self.functions.items()}
        self._calls = {name: self._called_by(function) for name, function in self.functions.items()}
        for name, variables in self._locals.items():
            if variables and self._calls_itself(name):
                variable, line = next(iter(variables.items()))
                raise NotInSubset(line, Message("python.local_in_recursion", name=variable, function=name))
        # The main program's variables keep their names, so that a task's checks can find them.
        # Of `A` and `a`, a task is more likely to mean `a`.
        main = [node for top in module.body if not isinstance(top, ast.FunctionDef) for node in ast.walk(top)]
        called = {node.func for node in main if isinstance(node, ast.Call)}
        names = [node.id for node in main if isinstance(node, ast.Name) and node not in called]
        for name in sorted(names, key=lambda name: not name.islower()):
            self.variable(name)

    def variable(self, name: str) -> str:
        return self._name(self.current if name in self._locals.get(self.current, ()) else "", name)

    def parameter(self, name: str) -> str:
        return self._name("", name)

    def unused_result(self) -> str:
        return self._name("#", "ignored")

    def function(self, name: str) -> str:
        return self._name("def", name)

    def spare(self, name: str) -> ast.Name:
        """A variable that the author cannot have used."""
        node = ast.Name(f"{name}#{len(self._names)}")
        self._names["", node.id] = self._name(node.id, name)
        return node

    def _name(self, scope: str, name: str) -> str:
        if (scope, name) not in self._names:
            spelling = name
            while (scope == "def", spelling.lower()) in self._taken:
                self._clashes[scope == "def", name] += 1
                spelling = f"{name}{self._clashes[scope == 'def', name] + 1}"
            self._taken.add((scope == "def", spelling.lower()))
            self._names[scope, name] = spelling
        return self._names[scope, name]

    def _called_by(self, function: ast.FunctionDef) -> set[str]:
        return {node.id for node in ast.walk(function) if isinstance(node, ast.Name)} & self.functions.keys()

    def _calls_itself(self, name: str) -> bool:
        reached: set[str] = set()
        newly = self._calls[name]
        while newly:
            reached |= newly
            newly = {callee for caller in newly for callee in self._calls[caller]} - reached
        return name in reached


def _locals_of(function: ast.FunctionDef) -> dict[str, int]:
    """Each with a line that sets it."""
    nodes = list(ast.walk(function))
    others = {"_", *(param.arg for param in function.args.args)}
    others.update(name for node in nodes if isinstance(node, ast.Global) for name in node.names)
    in_comprehensions = {node.target for node in nodes if isinstance(node, ast.comprehension)}
    stored = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    return {
        node.id: node.lineno
        for node in stored[::-1]
        if node.id not in others and node not in in_comprehensions
    }
