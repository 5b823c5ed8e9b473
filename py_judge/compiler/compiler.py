"""One pass over a program, writing the function `main(m, s, given, arguments, watch)`.

`m` is the machine and `s` the steps left. In careful code, `d` is the depth of calls;
quick code is run with Python's own limit on that.
"""

from collections.abc import Callable, Iterator

from py_judge import kinds, limits
from py_judge.blocks import BLOCKS
from py_judge.compiler.counters import Counter
from py_judge.compiler.inference import ITEMS, Knowledge
from py_judge.compiler.outline import Outline
from py_judge.compiler.paying import Bill, Paying
from py_judge.compiler.scopes import Scopes
from py_judge.compiler.source import Variant
from py_judge.forms.base import Code
from py_judge.messages import Message
from py_judge.program.model import Block, InvalidProgram
from py_judge.program.names import function_name, variable_name
from py_judge.runtime import guards

# Quick code opens up to eight brackets for each block, and careful code fewer than three.
_DEEPEST_QUICK_VALUE = 20
# They are copied at every branch.
_MOST_CHECKS_KEPT = 16


class NeedsCare(Exception):
    """This program cannot be compiled to quick code."""


class Compiler(Paying):
    def __init__(self, outline: Outline, variant: Variant, knowledge: Knowledge) -> None:
        super().__init__(variant)
        self.outline = outline
        self.knowledge = knowledge
        self.globals: dict[str, str] = {}
        self.started: dict[str, None] = {}
        """Variables that "change" or "append" may find unset."""
        self.function: Block | None = None
        self.cost = 0
        """The blocks so far in the loop or function being compiled, which is what one turn costs."""
        self.loops = self.branches = self.calls = 0
        self.repeats = False
        """Whether the block being compiled may run more than once."""
        self.exits = 0
        """Counts whatever makes a loop's cost unknown beforehand: breaks, returns, calls, inner loops."""
        self.leaves = 0
        """Counts the blocks that can skip the statements after them."""
        self.list_changes = 0
        self.counters: dict[str, Counter] = {}
        """Of the loops around the block being compiled, by their variables' holders."""
        self._least: dict[str, int] = {}
        """What variables have been checked to be at least, on every way to the block being compiled."""
        self._functions = {name: f"f{n}" for n, name in enumerate(outline.functions)}
        self._params: dict[str, str] = {}
        self._sure: dict[str, None] = {}
        self._scopes = Scopes(all_seen=variant.watched or variant.prepared is not None)
        self._depth = 0

    def compile(self) -> None:
        variant = self.variant
        self.knowledge.begin_pass()
        self.indent = "  "
        for n, name in enumerate(variant.prepared or ()):
            self.line(f"{self._hold(name, kinds.SOMETHING)}=given[{n}]")
        if variant.prepared or variant.called is not None:
            self.store_items(kinds.SOMETHING)
        self.new_bill()
        self._statements(self.outline.main)
        result = "None"
        if variant.called is not None:
            function, definition = self._functions[variant.called], self.outline.functions[variant.called]
            for n in range(len(definition.params)):
                self.knowledge.learn(f"{function}p{n}", kinds.SOMETHING)
            self.new_bill()
            result = f"{self.pay_for_call(definition, function)}({'1,' * self.careful}*arguments)"
        self.line(f"return [{result}{',*values()' * (variant.prepared is not None)}]")
        # Functions are compiled after the main program, when the kinds of their arguments are known.
        main, main_cost, self.lines = self.lines, self.cost, []
        self.fill_in_amounts({block: self._define(block) for block in self.outline.functions.values()})
        for at, shared in self._scopes.shared():
            self.lines[at] = f"  nonlocal {','.join(shared)}"
        names, functions = self.globals.values(), ",".join(self._functions.values())
        self.lines = [
            "def main(m,s,given,arguments,watch):",
            f" {''.join(f'{name}=' for name in names)}U",
            *[" w=m.fuel"] * self.pays_for_work,
            *[f" def values():return [{','.join(names)}]"] * self._scopes.all_seen,
            # Globals are quicker to call. They are let go of at the end, with all that they refer to.
            *[f" global {functions}"] * bool(functions),
            *self.lines,
            " try:",
            *main,
            " finally:",
            "  m.spare_steps=s",
            *["  m.fuel+=w-m.setup.max_steps"] * self.pays_for_work,
            *[f"  del {functions}"] * bool(functions),
        ]
        self.cost = main_cost

    # Blocks

    def code(self, block: Block, is_value: bool) -> Code:
        form = BLOCKS[block.type].form(block)
        if form.is_value != is_value:
            raise InvalidProgram(Message("read.does_not_fit", type=block.type), block.id)
        self.cost += 1
        return form.compile(self, block)

    def socket(self, block: Block, name: str, needed: int, loose: bool = False) -> Code:
        inner = block.inputs.get(name)
        if not inner:
            return self.fail(block, "empty_socket")
        self._depth += 1
        if self._depth > _DEEPEST_QUICK_VALUE:
            self.take_care()
        code = self.code(inner[0], True)
        self._depth -= 1
        return self.guard(block, code if loose else self.checked(code), needed)

    def lazy_socket(self, block: Block, name: str, needed: int) -> Code:
        """For a socket that is not worked out exactly once each time that its statement is reached."""
        bill, self.bill = self.bill, None
        code = self.socket(block, name, needed)
        self.bill = bill
        return code

    def take_care(self) -> None:
        if not self.careful:
            raise NeedsCare

    def body(self, block: Block, name: str) -> Bill:
        return self.branch(lambda: self._statements(block.inputs.get(name) or []))

    def branch(self, write: Callable[[], None]) -> Bill:
        """Indent the lines that `write` adds, and give their first bill."""
        surely_set, outer, least = len(self._sure), self.bill, self._least.copy()
        self.indent += " "
        first = self.new_bill()
        write()
        self.indent, self.bill = self.indent[:-1], outer
        self._forget_since(surely_set)
        if self._least:
            self._least = dict(least.items() & self._least.items())
        return first

    def _statements(self, stack: list[Block]) -> None:
        for block in stack:
            self._watch(block)
            leaves = self.leaves
            if last_line := self.code(block, False)[0]:
                self.line(last_line)
            if self.leaves != leaves:
                self.new_bill()
        if not stack:
            self.line("pass")

    def _watch(self, block: Block, indent: str = "") -> None:
        if self.variant.watched:
            params = "".join(f"{self.constant(name)}:{param}," for name, param in self._params.items())
            self.line(f"{indent}watch({self.constant(block.id)},values(),{{{params}}})")

    # Variables

    def holder(self, name: str) -> str:
        return self._params.get(name) or self.globals.setdefault(name, f"v{len(self.globals)}")

    def variable(self, block: Block, start: Code | None = None) -> Code:
        """Read the block's variable. If it has no value, that is `start` or else a mistake."""
        name = variable_name(block)
        holder = self.holder(name)
        if holder in self._sure or name in self._params:
            self._scopes.current.read.add(holder)
            return holder, self.knowledge.assume(holder)
        self._scopes.lasting.add(holder)
        if start:
            self.started[name] = None
            self.knowledge.learn(holder, start[1])
        otherwise, _ = start or self.fail(block, "unset_variable", name)
        return f"({holder} if {holder} is not U else {otherwise})", self.knowledge.assume(holder)

    def assign(self, block: Block, kind: int, surely: bool = True) -> str:
        return self._hold(variable_name(block), kind, surely)

    def _hold(self, name: str, kind: int, surely: bool = True) -> str:
        holder = self.holder(name)
        self.knowledge.keep(holder, kind)
        self._least.pop(holder, None)
        if name not in self._params:
            self._scopes.current.assigned.add(holder)
        if surely:
            self._sure[holder] = None
        return holder

    def _forget_since(self, surely_set: int) -> None:
        while len(self._sure) > surely_set:
            self._sure.popitem()

    def needs_check(self, holder: str, least: int) -> bool:
        """Might the variable be below `least`? If so, the caller must write code that then gives up."""
        counter = self.counters.get(holder)
        if self._least.get(holder, least - 1) >= least or (counter and counter.is_at_least(least)):
            return False
        if self.bill is not None and len(self._least) < _MOST_CHECKS_KEPT:
            self._least[holder] = least
        return True

    def item_kinds(self) -> int:
        return self.knowledge.assume(ITEMS)

    def store_items(self, kind: int) -> None:
        self.knowledge.keep(ITEMS, kind | kinds.SOME_INT if kind & kinds.INT else kind)

    # Loops

    def while_loop(self, block: Block, header: Callable[[], str]) -> None:
        outer = self.cost, self.repeats
        self.cost, self.repeats, self._least = 1, True, {}
        self.line(header())
        self.pay_each_turn(block, *self._loop_body(block))
        self.cost, self.repeats = outer

    def for_loop(self, block: Block, target: str, values: Callable[[], str], over: type = Iterator) -> None:
        """`values` is called once the body is compiled, and gives the source of an `over`.

        A list that nothing can change is as good as a range.
        """
        outer_cost, self.cost = self.cost, 1
        at, exits, changes, surely_set = len(self.lines), self.exits, self.list_changes, len(self._sure)
        self.line("")
        self._sure[target] = None
        bill, cost = self._loop_body(block)
        self._forget_since(surely_set)
        is_fixed = over is range or (over is list and self.list_changes == changes)
        if is_fixed and not self.careful and self.exits == exits + 1:
            self.lines[at] += self.pay_all_turns(block, target, values(), cost)
        else:
            self.lines[at] += f"for {target} in {values()}:"
            self.pay_each_turn(block, bill, cost)
        self.cost = outer_cost

    def _loop_body(self, block: Block) -> tuple[Bill, int]:
        self.loops += 1
        if self.loops > limits.NESTED_LOOPS:
            raise InvalidProgram(Message("read.too_many_loops", limit=limits.NESTED_LOOPS), block.id)
        self._watch(block, " ")
        repeats, self.repeats, self._least = self.repeats, True, {}
        bill = self.body(block, "DO")
        self.repeats = repeats
        self.loops -= 1
        self.exits += 1
        return bill, max(self.cost, limits.LEAST_STEPS_A_TURN)

    # Functions

    def _define(self, definition: Block) -> int:
        """Gives the cost of a call."""
        function = self._functions[function_name(definition).lower()]
        params = [f"{function}p{n}" for n in range(len(definition.params))]
        self._params = dict(zip(definition.params, params, strict=True))
        self.function, self.cost, self.repeats, self._sure, self._least = definition, 1, True, {}, {}
        self.lines += [f" def {function}({','.join(['d'] * self.careful + params)}):", ""]
        self.purses = self._scopes.begin(len(self.lines) - 1).purses
        if self.careful:
            self.line(
                f"if d>{limits.CALL_DEPTH}:{self.helper(guards.too_deep, self.constant(definition.id))}"
            )
        self._watch(definition)
        self.new_bill()
        self._statements(definition.inputs.get("STACK") or [])
        if "RETURN" in definition.inputs:
            self._watch(definition)
        self.return_from(definition, "RETURN")
        return max(self.cost, limits.LEAST_STEPS_A_TURN)

    def return_from(self, block: Block, socket: str) -> None:
        assert self.function is not None
        source, kind = (
            self.socket(block, socket, kinds.ANY) if socket in block.inputs else ("None", kinds.NULL)
        )
        self.knowledge.learn(self._functions[function_name(self.function).lower()], kind)
        self.exits += 1
        self.leaves += 1
        self.line(f"return {source}")

    def call_function(self, block: Block) -> Code:
        name = function_name(block)
        function = self._functions.get(name.lower())
        if function is None:
            return self.fail(block, "no_function", name)
        definition = self.outline.functions[name.lower()]
        sources = ["d+1" if self.function else "1"] * self.careful
        for n in range(len(definition.params)):
            source, kind = self.socket(block, f"ARG{n}", kinds.ANY)
            self.knowledge.keep(f"{function}p{n}", kind)
            sources.append(source)
            if f"ARG{n}" not in block.inputs:
                # The run ends at this empty socket, so the call needs no more arguments.
                break
        self.exits += 1
        self.calls += 1
        self._least = {}
        self._scopes.current.calls = True
        paid = self.pay_for_call(definition, function)
        return f"{paid}({','.join(sources)})", self.knowledge.assume(function)
