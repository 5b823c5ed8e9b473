"""One question to one fresh instance of the guest, with counted fuel and capped memory."""

import json
from functools import cache
from typing import NamedTuple

import wasmtime
from wasmtime.component import Component, Linker

from py_judge import limits
from py_judge.host.sandbox.building import built_guest, closed_at_exit, engine

_LONGEST_ANSWER = 40_000_000


class Reply(NamedTuple):
    text: str | None
    """None if the guest trapped."""
    fuel_used: int
    trap: str = ""
    """`fuel`, `stack`, or `other`, which is what any reach for the outside comes to."""


@cache
def guest() -> tuple[Linker, Component]:
    """The linker is empty: nothing of the host is offered."""
    component = Component.deserialize_file(engine(), str(built_guest()))
    return closed_at_exit(Linker(engine())), closed_at_exit(component)


def ask(request: object, fuel: int) -> Reply:
    linker, component = guest()
    with wasmtime.Store(engine()) as store:
        store.set_fuel(fuel)
        store.set_limits(memory_size=limits.TYPED_MEMORY)
        answer = linker.instantiate(store, component).get_func(store, "answer")
        assert answer is not None
        try:
            text = answer(store, json.dumps(request))
        except wasmtime.WasmtimeError as error:
            trap = "stack" if "call stack exhausted" in str(error) else "other"
            return Reply(None, fuel - store.get_fuel(), trap if store.get_fuel() else "fuel")
        used = fuel - store.get_fuel()
    return Reply(text, used) if len(text) <= _LONGEST_ANSWER else Reply(None, used, "other")
