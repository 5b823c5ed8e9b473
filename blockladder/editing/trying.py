"""Trying an author's task in a worker process, whose refusals and faults come back as a Refusal."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from blockladder.faults import Refusal
from py_judge.host.pool import JudgePool, WorkerFault

P = ParamSpec("P")
T = TypeVar("T")


def tried_in(pool: JudgePool, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        result = pool.submit(_or_refusal, partial(work, *args, **kwargs)).result()
    except WorkerFault as fault:
        raise Refusal(f"The task could not be tried: {fault}.") from None
    if isinstance(result, Refusal):
        raise result
    return result


def _or_refusal(work: Callable[[], T]) -> T | Refusal:
    try:
        return work()
    except Refusal as refusal:
        return refusal
