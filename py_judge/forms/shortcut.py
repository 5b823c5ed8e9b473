"""Source that does what a block's function does with its usual values, and saves the call."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from py_judge.forms.base import Code
from py_judge.kinds import ANY, INT, NULL

if TYPE_CHECKING:
    from py_judge.compiler.compiler import Compiler


class Shortcut(NamedTuple):
    """Three templates, in which `{0}` is the first value. They may keep things in `n` and `p`.

    `when` is worked out first, then `steps`, then `source`. Any of them may raise where the function would.
    """

    source: str
    when: str = ""
    """If this is false, the function is called."""
    steps: str = ""
    """Exactly what the function would spend."""
    ints: bool = False
    """It also needs every value to be an int."""

    def written(self, compiler: "Compiler", values: Sequence[Code], names: list[str], otherwise: str) -> str:
        """Each value is worked out once and in order, and kept under its name."""
        kept = [
            (name if name == source else f"({name}:={source})", kind)
            for name, (source, kind) in zip(names, values, strict=True)
            if name != source or (self.ints and kind & ANY != INT)
        ]
        if self.ints and any(kind & ANY != INT for _, kind in kept):
            conditions = [" is ".join([*(f"type({value})" for value, _ in kept), "int"])]
        else:
            conditions = [f"{value} is not {'...' if kind & NULL else None}" for value, kind in kept]
        tests = [self.when, self.steps and compiler.pay_for_work(self.steps)]
        test = " and ".join(filter(None, tests)).format(*names)
        for name, length in compiler.lengths(*names).items():
            test = test.replace(f"len({name})", str(length))
        condition = " and ".join(filter(None, [*conditions, test]))
        return f"({self.source.format(*names)} if {condition} else {otherwise})"
