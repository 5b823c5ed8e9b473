"""Finds where a program looks into Python's own workings.

From there it could reach a function without writing its name, or tamper with the meter. This knows the ways
that a student is likely to hear of. No such list can be whole.
"""

import ast
import re

from py_judge.typed.scoping import unsure_readings

_BUILT_IN = {"getattr", "globals", "locals", "vars"}
_OF_THE_LIBRARY = {
    *("attrgetter", "methodcaller", "Formatter", "update_wrapper", "wraps", "singledispatch"),
    *("singledispatchmethod", "get_type_hints", "ForwardRef", "evaluate_forward_ref"),
    *("gi_frame", "cr_frame", "ag_frame", "tb_frame"),
}
_SPECIAL = re.compile(r"__(?!(?:all|author|class|doc|init|name|qualname|repr|slots|str|version)__$)\w+__")
"""Leaves out those that are common and harmless."""


def first_prying(module: ast.Module) -> tuple[int, str] | None:
    """Its line, and the name that does it."""
    found = [(name.lineno, name.id) for name in unsure_readings(module, _BUILT_IN)]
    found += (
        (getattr(node, "lineno", 1), name[:40])
        for node in ast.walk(module)
        for name in _names_in(node)
        if name in _OF_THE_LIBRARY or _SPECIAL.fullmatch(name)
    )
    return min(found, default=None)


def _names_in(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return [name]
        case ast.ImportFrom(names=aliases):
            return [part for alias in aliases for part in (alias.name, alias.asname) if part]
        case ast.MatchClass(kwd_attrs=names):
            return names
    return []
