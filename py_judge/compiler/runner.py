"""Compile once, then run on any number of tests."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from py_judge import limits
from py_judge.blocks import BLOCKS
from py_judge.compiler.compiler import Compiler
from py_judge.compiler.outline import outline
from py_judge.compiler.settling import settled
from py_judge.compiler.source import Variant
from py_judge.program.model import Program
from py_judge.program.names import function_name
from py_judge.running import Call, Run, Setup, Value, Watcher
from py_judge.runtime.arithmetic import sized
from py_judge.runtime.depth import within_depth
from py_judge.runtime.lists import take_apart
from py_judge.runtime.machine import UNSET, Machine, Mistake, Unexpected
from py_judge.runtime.numerals import settle
from py_judge.worlds import WORLDS
from py_judge.worlds.base import BadWorld

# Headroom for whatever walks a deeply nested program. A run with functions sets its own limit.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 3_000))

_CAREFUL = Variant(careful=True)
_QUICK_CODE_GAVE_UP = (
    Unexpected,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
_FRAMES_OF_OUR_OWN = 1_000


class _Compiled(NamedTuple):
    main: Callable[..., Any]
    careful: bool
    guessed: bool
    cost: int
    variables: list[str]


class BlockRunner:
    def __init__(self, program: Program) -> None:
        self._outline = outline(program)
        self._compiled: dict[Variant, _Compiled] = {}
        # Guessing that the input is whole can cost a second compile, which only long runs repay.
        may_run_long = bool(self._outline.functions) or any(
            BLOCKS[block.type].category in ("loops", "logic") for block in self._outline.main
        )
        self._usual = self._compile(Variant(whole_input=may_run_long))

    def run(self, setup: Setup, watch: Watcher | None = None) -> Run:
        compiled, variant = self._usual, _CAREFUL
        has_decimals = compiled.guessed and ("." in setup.input or "," in setup.input)
        if watch or setup.call or setup.variables is not None:
            try:
                variant = self._special_variant(setup, watch is not None)
            except Mistake as mistake:
                return _stopped(mistake, Machine(setup))
            whole_input = compiled.guessed and not has_decimals
            compiled = self._compile(
                variant if watch else variant._replace(careful=False, whole_input=whole_input)
            )
        elif has_decimals:
            compiled = self._compile(Variant())
        run = _attempt(compiled, setup, watch) or _attempt(self._compile(variant), setup, watch)
        assert run is not None
        return run

    def _special_variant(self, setup: Setup, watched: bool) -> Variant:
        prepared = None
        if setup.variables is not None:
            spellings = {name.lower(): name for name in self._usual.variables}
            prepared = tuple(spellings.get(name.lower(), name) for name in setup.variables)
        called = self._called(setup.call) if setup.call else None
        return _CAREFUL._replace(watched=watched, prepared=prepared, called=called)

    def _called(self, call: Call) -> str:
        """A function written as `add_up` in Python may be "add up" in blocks."""
        for key, definition in self._outline.functions.items():
            if key.replace(" ", "_") == call.function.lower().replace(" ", "_"):
                if len(definition.params) == len(call.arguments):
                    return key
                counts = {"expected": len(call.arguments), "actual": len(definition.params)}
                raise Mistake("wrong_arguments", name=function_name(definition), **counts).at(definition.id)
        raise Mistake("no_function", name=call.function)

    def _compile(self, variant: Variant) -> _Compiled:
        if variant not in self._compiled:
            compiler = settled(Compiler, self._outline, variant)
            exec(
                compile("\n".join(compiler.lines), "<blocks>", "exec", dont_inherit=True), compiler.namespace
            )
            main = compiler.namespace.pop("main")
            if self._outline.functions:
                # Quick code must fail before it is too deep, and careful code must last until it says so.
                frames = limits.CALL_DEPTH + _FRAMES_OF_OUR_OWN * compiler.careful
                main = partial(within_depth, frames, main)
            self._compiled[variant] = _Compiled(
                main, compiler.careful, compiler.guessed, compiler.cost, list(compiler.globals)
            )
        return self._compiled[variant]


def _attempt(compiled: _Compiled, setup: Setup, watch: Watcher | None) -> Run | None:
    """None if only careful code can say how this run ends."""
    try:
        world = WORLDS[setup.world](setup.input) if setup.world else None
    except BadWorld as bad:
        return Run("error", [], None, bad.message, bad.message.key)
    machine = Machine(setup, compiled.careful, world)

    results: list[Any] = []
    try:
        given = setup.variables and [_adopted(machine, value) for value in setup.variables.values()]
        arguments = setup.call and [_adopted(machine, value) for value in setup.call.arguments]
        watched = watch and partial(_watched, compiled, machine, watch)
        results = compiled.main(machine, max(setup.max_steps - compiled.cost, 0), given, arguments, watched)
    except Mistake as mistake:
        is_sure = compiled.careful or (mistake.block and machine.fuel >= 0)
        return _stopped(mistake, machine) if is_sure else None
    except _QUICK_CODE_GAVE_UP:
        if compiled.careful:
            raise
        return None
    finally:
        if machine.inner_lists:
            take_apart(machine, results)
    if machine.fuel < 0:
        return None
    variables = {} if setup.variables is None else _by_name(compiled, results[1:])
    return Run("ok", machine.output, None, "", None, machine.steps, variables, results[0], world)


def _by_name(compiled: _Compiled, values: list[Any]) -> dict[str, Value]:
    return {name: value for name, value in zip(compiled.variables, values, strict=True) if value is not UNSET}


def _watched(
    compiled: _Compiled,
    machine: Machine,
    watch: Watcher,
    block: str,
    values: list[Any],
    params: dict[str, Value],
) -> None:
    if machine.world:
        machine.world.moment += 1
    watch(block, _by_name(compiled, values) | params, machine.output)


def _stopped(mistake: Mistake, machine: Machine) -> Run:
    message = mistake.message
    return Run(
        mistake.verdict,
        machine.output,
        mistake.block,
        message,
        message.key,
        machine.steps,
        world=machine.world,
    )


def _adopted(machine: Machine, value: Value) -> Value:
    """A task's value as a program may have it: its own copy, with 2.0 as 2."""
    if isinstance(value, list | tuple):
        return [_adopted(machine, item) for item in value]
    if type(value) is int:
        return sized(machine, value)
    return settle(value) if isinstance(value, float) else value
