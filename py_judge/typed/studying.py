"""What can be learnt from source without running it, as JSON data.

A host asks the sandbox for this too, so that it parses with the same Python as the page.
"""

import ast
from dataclasses import asdict
from types import CodeType
from typing import Any

from py_judge import helpers
from py_judge.metrics.python import outline
from py_judge.python.parsing import NotInSubset, from_python
from py_judge.typed.concealing import concealed
from py_judge.typed.instrumenting import instrument, parse
from py_judge.typed.knocking_out import knocked_out, uses
from py_judge.typed.meter import place
from py_judge.typed.prying import first_prying
from py_judge.typed.sketching import Sketcher
from py_judge.typed.wire import message_data
from py_judge.worlds import WORLDS

KnockOut = tuple[int, int | None]
"""A position among the `uses`, and which of its ways to take."""


def code_of(source: str, watched: bool, knock_out: KnockOut | None) -> CodeType:
    """Raises InvalidProgram."""
    module = parse(source)
    return instrument(knocked_out(module, *knock_out) if knock_out else module, watched)


def study(source: str, topic: str) -> Any:
    """For source that compiles."""
    match topic:
        case "blocks":
            return _blocks(source)
        case "concealed":
            return list(map(asdict, concealed(parse(source))))
        case "prying":
            return first_prying(parse(source))
        case "outline":
            return asdict(outline(source.removeprefix("\ufeff")))
        case "uses":
            return [
                (u.concept, place(getattr(u.node, "lineno", 1)), len(u.ways)) for u in uses(parse(source))
            ]
    return _world(parse(source))


def _blocks(source: str) -> dict[str, Any]:
    try:
        return asdict(from_python(source))
    except NotInSubset as outside:
        line, reason = outside.line, outside.reason
    return {**asdict(Sketcher(parse(source)).sketch()), "line": line, "reason": message_data(reason)}


def _world(module: ast.Module) -> str | None:
    """The world whose helpers it imports, by name or with a star."""
    nodes = list(ast.walk(module))
    names = {node.name for node in nodes if isinstance(node, ast.alias)}
    if "turtle" in names or any(
        isinstance(node, ast.ImportFrom) and node.module == "turtle" for node in nodes
    ):
        return "turtle"
    if "*" in names:
        names = {
            node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        }
        names -= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return next((world for world in WORLDS if not names.isdisjoint(helpers.of_world(world))), None)
