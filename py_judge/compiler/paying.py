"""The layer of the compiler that takes steps: from `s` for turns and calls, and from `w` for work.

A subtraction costs as much as a small function does, so it is made as seldom as possible: a run of
statements pays at its start for every call that it is sure to make, and for its loop's turn.
"""

from py_judge.compiler.source import Source, Variant
from py_judge.program.model import Block
from py_judge.runtime import guards


class Bill:
    """One place in the source where steps are paid."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.calls: list[Block] = []
        """The definition of each function that is paid for."""


class Paying(Source):
    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.bill: Bill | None = None
        """None while compiling a value that may not be worked out, or not just once."""
        self.purses: set[str] = set()
        """Which of `s` and `w` the function being compiled takes from."""
        self.pays_for_work = False
        self._amounts: dict[str, tuple[int, list[Block]]] = {}

    def new_bill(self) -> Bill:
        self.bill = Bill(len(self.lines))
        self.line("")
        return self.bill

    def pay_for_call(self, definition: Block, function: str) -> str:
        """What to call in place of `function`."""
        stop = self.helper(guards.out_of_calls, self.constant(definition.id))
        if self.bill is None:
            return f"({stop} if {self._less(0, [definition])}<0 else {function})"
        self.bill.calls.append(definition)
        if len(self.bill.calls) == 1:
            self.lines[self.bill.line] += f"if {self._less(0, self.bill.calls)}<0:{stop}"
        return function

    def pay_each_turn(self, loop: Block, bill: Bill, cost: int) -> None:
        """`bill` is the first of the loop's body."""
        self.lines[bill.line] = f"{self.indent} {self._stop_if_spent(loop, self._less(cost, bill.calls))}"

    def pay_all_turns(self, loop: Block, target: str, values: str, cost: int) -> str:
        """The head of a loop whose turns all cost the same, having written its last line."""
        self.purses.add("s")
        self.line(self._stop_if_spent(loop, "s"))
        # If the steps do not last, `s` is negative and the slice drops the turns that it cannot pay for.
        return f"r={values};s-={cost}*len(r)\n{self.indent}for {target} in r if s>=0 else r[:s//{cost}]:"

    def pay_for_work(self, steps: str) -> str:
        """A condition that is false once `w` is spent. `steps` must not itself take from `w`.

        It is quicker than `m.spend`. `w` starts as a copy of the machine's fuel, and the machine pays at the
        end. If that overdraws it, only careful code can say where the run should have stopped.
        """
        self.purses.add("w")
        self.pays_for_work = True
        return f"(w:=w-({steps}))>=0"

    def fill_in_amounts(self, costs: dict[Block, int]) -> None:
        """What a call costs is known only once its function is compiled."""
        for name, (turn, calls) in self._amounts.items():
            self.namespace[name] = turn + sum(costs[definition] for definition in calls)

    def _less(self, turn: int, calls: list[Block]) -> str:
        self.purses.add("s")
        if not calls:
            return f"(s:=s-{turn})"
        name = f"c{len(self._amounts)}"
        self._amounts[name] = turn, calls
        return f"(s:=s-{name})"

    def _stop_if_spent(self, loop: Block, steps: str) -> str:
        return f"if {steps}<0:{self.helper(guards.out_of_steps, self.constant(loop.id))}"
