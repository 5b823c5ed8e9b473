"""Builds the guest on first use, which takes about half a minute, and keeps it in the user's cache."""

import atexit
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import wasmtime
from platformdirs import user_cache_path
from wasmtime.component import Component, Linker

import py_judge
from py_judge.host.sandbox.ahead import BUILDER

Closable = TypeVar("Closable", wasmtime.Engine, Component, Linker)

_JUDGE = Path(py_judge.__file__).parent
_INSIDE = (
    *("__init__.py", "helpers.py", "kinds.py", "limits.py", "messages.py", "running.py", "host/__init__.py"),
    *("host/sandbox/__init__.py", "host/sandbox/answering.py", "host/sandbox/guest.*"),
    *(f"{package}/*.py" for package in ("blocks", "compiler", "forms", "program", "python", "runtime")),
    *("typed/*.py", "worlds/*.py", "metrics/__init__.py", "metrics/python.py", "metrics/tree.py"),
    *(f"locales/en/{area}.json" for area in ("python", "read", "run", "typed", "worlds")),
)
_UNUSED_FOR_SECONDS = 7 * 24 * 3600


class SandboxFault(OSError):
    """The sandbox cannot be built or used. It is never a verdict."""


def closed_at_exit(made: Closable) -> Closable:
    """Left to the interpreter's last moments, wasmtime's objects find their library gone and complain."""
    atexit.register(made.close)
    return made


@cache
def engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = 1_500_000
    return closed_at_exit(wasmtime.Engine(config))


def guest_file() -> Path:
    """Where the guest for this very judge, wasmtime and machine is kept, built yet or not."""
    digest = hashlib.sha256(version("componentize-py").encode())
    for path in _sources():
        digest.update(path.read_bytes())
    # Machine code suits only the processor that it was made for, which an empty module's header names.
    digest.update(wasmtime.Module(engine(), "(module)").serialize())
    folder = Path(os.environ.get("BLOCKLADDER_CACHE") or user_cache_path("blockladder"))
    return folder / f"python-{digest.hexdigest()[:20]}.cwasm"


def built_guest() -> Path:
    target = guest_file()
    if not target.exists():
        print("Building the sandbox for Python. This is done once, and takes a minute.", file=sys.stderr)
        # In a process of its own, which finishes even if a worker that wanted it is stopped.
        builder = subprocess.Popen(BUILDER, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        if builder.wait() or not target.exists():
            raise SandboxFault(f"The sandbox for Python could not be built in {target.parent}.")
    with suppress(OSError):
        target.touch()
    return target


def _sources() -> list[Path]:
    return [path for pattern in _INSIDE for path in sorted(_JUDGE.glob(pattern))]


def _build() -> None:
    from filelock import FileLock

    target = guest_file()
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(target.with_name("building.lock")), tempfile.TemporaryDirectory(dir=target.parent) as work:
        if target.exists():
            return
        native = Path(work, "guest.cwasm")
        native.write_bytes(Component.from_file(engine(), _componentize(Path(work))).serialize())
        native.replace(target)
        for old in target.parent.glob("python-*.cwasm"):
            if time.time() - old.stat().st_mtime > _UNUSED_FOR_SECONDS:
                with suppress(OSError):
                    old.unlink()


def _componentize(work: Path) -> Path:
    for path in _sources():
        inside = path.relative_to(_JUDGE.parent) if path.stem != "guest" else Path(f"sandbox{path.suffix}")
        (work / inside).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, work / inside)
    # It looks through the site-packages that it is told of, or else finds, and we want none of them.
    (work / "empty/lib/site-packages").mkdir(parents=True)
    tool = [sys.executable, "-P", "-c", "import componentize_py; componentize_py.script()"]
    # With WASI stubbed out, the guest imports nothing: it has no files, sockets, clock or environment.
    arguments = ["-d", "sandbox.wit", "-w", "guest", "componentize", "--stub-wasi", "-o", "guest.wasm"]
    settings = os.environ | {"VIRTUAL_ENV": str(work / "empty")}
    subprocess.run([*tool, *arguments, "sandbox"], cwd=work, env=settings, check=True)
    return work / "guest.wasm"


if __name__ == "__main__":
    _build()
