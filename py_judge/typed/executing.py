"""One run of instrumented code, in this very process. Only a sandbox may call it."""

import sys
from collections.abc import Callable, Mapping
from copy import deepcopy
from types import CodeType
from typing import Any

from py_judge import helpers, limits
from py_judge.messages import Message
from py_judge.running import Call, Run, Setup, Value
from py_judge.runtime.depth import depth
from py_judge.runtime.machine import Limit, Mistake
from py_judge.typed.explaining import cause_of, explain, reworded
from py_judge.typed.library import Library
from py_judge.typed.meter import Meter, Stop, line_of, place
from py_judge.typed.values import Converter, variables_in
from py_judge.worlds import WORLDS
from py_judge.worlds.base import BadWorld

Observer = Callable[[str, Callable[[], Mapping[str, Any]], list[str]], None]
"""Like a watcher, but given the program's own objects, and only if it asks for them."""

_OUR_FRAMES = 30
_OVER = Limit("too_much_work")


def execute(
    code: CodeType,
    setup: Setup,
    library: Library,
    observe: Observer | None = None,
    convert: Callable[[Any], Value] | None = None,
) -> Run:
    try:
        world = WORLDS[setup.world](setup.input) if setup.world else None
    except BadWorld as bad:
        return Run("error", [], None, bad.message, bad.message.key)
    meter, built_in = library.meter, library.built_in
    meter.start(setup, world)
    helpers.run_on(meter)
    if world:
        # The toolbox would offer these, so a child need not know to import them.
        built_in |= helpers.of_world(world.name)
    names: dict[str, Any] = deepcopy(dict(setup.variables)) if setup.variables else {}
    names["__name__"], names["__builtins__"] = "__main__", built_in
    if observe:
        built_in["<watch>"] = _Watch(meter, observe)
    convert = convert or Converter(2 * limits.LIST_LENGTH)
    usual_depth = sys.getrecursionlimit()
    sys.setrecursionlimit(depth() + limits.CALL_DEPTH + _OUR_FRAMES)
    try:
        result = _result(code, names, setup.call)
        returned = convert(result) if setup.call else None
        variables = {} if setup.variables is None else variables_in(names, convert)
    except BaseException as error:
        if not meter.stopped:
            meter.stopped = meter.ending(error) or _explained(error, [*names, *built_in])
    finally:
        sys.setrecursionlimit(usual_depth)
    output, mistake = meter.output + [meter.unfinished] * bool(meter.unfinished), meter.stopped
    # A generator or a finaliser that wakes later finds the run over.
    meter.stopped = _OVER
    if mistake is None:
        return Run("ok", output, None, "", None, meter.steps, variables, returned, world)
    message = reworded(mistake.message)
    return Run(mistake.verdict, output, mistake.block, message, cause_of(message), meter.steps, world=world)


def _result(code: CodeType, names: dict[str, Any], call: Call | None) -> object:
    try:
        exec(code, names)
    except SystemExit as leaving:
        if leaving.code:
            raise
    if call is None:
        return None
    wanted = call.function.replace(" ", "_")
    alike = (found for name, found in names.items() if name.lower() == wanted.lower())
    function = next(filter(callable, (names.get(wanted), *alike)), None)
    if function is None:
        raise Mistake("no_function", name=call.function)
    return function(*deepcopy(call.arguments))


def _explained(error: BaseException, names: list[str]) -> Mistake:
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    local = entry.tb_frame.f_code.co_varnames if entry else ()
    message: Message = explain(error, (name for name in (*names, *local) if str(name)[:1].isalpha()))
    return Mistake(message).at(line_of(error))


class _Watch:
    def __init__(self, meter: Meter, observe: Observer) -> None:
        self._meter, self._observe = meter, observe
        self._busy = False

    def __call__(self) -> None:
        # Showing an object can run the program's own `__repr__`, which is not a moment of the run.
        if self._busy:
            return
        if self._meter.stopped:
            raise Stop
        frame = sys._getframe(1)
        if self._meter.world:
            self._meter.world.moment += 1
        self._busy = True
        try:
            self._observe(
                place(frame.f_lineno), lambda: {**frame.f_globals, **frame.f_locals}, self._meter.output
            )
        finally:
            self._busy = False
