"""Whether a program is tidy."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from py_judge.analysis.style import RULES, Rule
from py_judge.checks.base import PASSED, Check, Finding

if TYPE_CHECKING:
    from py_judge.grading.attempt import Attempt
    from py_judge.task import Task

_USED_BY_CHECKS: dict[str, Rule] = {
    "state": "unused_variables",
    "invariant": "unused_variables",
    "function": "unused_functions",
}


@dataclass(frozen=True, kw_only=True)
class Style(Check):
    """Looks for dead code, empty bodies, repeated blocks, names that say nothing, and the like."""

    kind = "style"
    runs_program = False

    rules: tuple[Rule, ...] = tuple(rule for rule in RULES if rule != "short_names")
    """The rules to keep. Each is an equal share, and the first one broken gives the advice."""

    def __post_init__(self) -> None:
        if unknown := [rule for rule in self.rules if rule not in RULES]:
            raise ValueError(f"there is no rule {unknown[0]!r}; the rules are {', '.join(RULES)}")
        if not self.rules:
            raise ValueError("give at least one rule")

    def prepared(self, task: "Task", secret: str) -> Check:
        # Where a check reads a variable or calls a function, the program need not do so itself.
        waived = {_USED_BY_CHECKS.get(check.kind) for check in task.checks}
        return replace(self, rules=tuple(rule for rule in self.rules if rule not in waived) or self.rules)

    def assess(self, attempt: "Attempt") -> Finding:
        broken = [found for rule in self.rules if (found := next(RULES[rule](attempt.program), None))]
        if not broken:
            return PASSED
        block, advice = broken[0]
        return Finding(1 - len(broken) / len(self.rules), advice, block.id, safe=True)
