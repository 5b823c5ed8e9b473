"""Holds a command and all that it starts to their caps."""

import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import psutil

Limit = Literal["time", "memory", "output"]

_LOOK_EVERY = 0.1
_PATIENCE = 40


class BoxFault(Exception):
    """The sandbox is missing or cannot do its work. It is never a verdict."""


@dataclass(frozen=True, slots=True)
class Caps:
    seconds: int
    """Of processor time, and as many again of waiting."""
    megabytes: int
    processes: int = 64
    """Threads count too."""
    output: int = 2_000_000


def watch(
    process: "subprocess.Popen[bytes]", caps: Caps, printed_too_much: Callable[[], bool]
) -> Limit | None:
    """Wait for the process to end or to reach a cap. Waiting for a busy machine counts against nobody."""
    box, start, idle = psutil.Process(process.pid), time.monotonic(), 0.0
    # `wait` with a timeout polls ever more slowly, and would notice the end up to 50 ms late.
    waiter = threading.Thread(target=process.wait, daemon=True)
    waiter.start()
    while True:
        waiter.join(_LOOK_EVERY)
        ended = not waiter.is_alive()
        if printed_too_much():
            return "output"
        if ended:
            return None
        seconds, size, is_working = _usage(box)
        idle += 0 if is_working else _LOOK_EVERY
        if max(seconds, idle) > caps.seconds:
            return "time"
        if size > caps.megabytes << 20:
            return "memory"
        if time.monotonic() - start > _PATIENCE * caps.seconds:
            raise BoxFault("the machine is too busy to give a program its time")


def _usage(box: psutil.Process) -> tuple[float, int, bool]:
    seconds, size, states = 0.0, 0, set()
    processes = [box]
    with suppress(psutil.NoSuchProcess):
        processes += box.children(recursive=True)
    for process in processes:
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4])
            size += process.memory_info().rss
            states |= {psutil.Process(thread.id).status() for thread in process.threads()}
    return seconds, size, bool(states & {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP})
