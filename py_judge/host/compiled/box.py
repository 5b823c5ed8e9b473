"""One command inside bubblewrap. Files go in and out as tar bytes, so it writes in no folder of ours."""

import io
import os
import shutil
import signal
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from py_judge.host.compiled.watching import BoxFault, Caps, Limit, watch

_MOST_FILES = 32 << 20
_NOBODY = 65534
# Not all of /usr or /etc: a course, with its hidden tests, may well be kept under /usr/src or /usr/local.
_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"),
    *("/usr/share/java", "/usr/share/zoneinfo", "/etc/alternatives", "/etc/ld.so.cache"),
)
_READY = b"ready\n"
# What comes before `ready` is ours, so a program cannot pass its own failure off as the sandbox's.
_START = 'tar xf /files.tar && case "$1" in ./*) ;; *) command -v "$1" >/dev/null;; esac && echo ready >&2'
_RUN = f'{_START} && exec "$@"'
_BUILD = f'{_START} && "$@" >&2 && exec tar c .'


@dataclass(frozen=True, slots=True)
class Ending:
    status: int
    output: bytes
    errors: str
    limit: Limit | None


def packed(files: Mapping[str, str], beside: bytes = b"") -> bytes:
    """A tar of these files, after those of the tar `beside`, which is never unpacked out here."""
    data = io.BytesIO(beside)
    with tarfile.open(fileobj=data, mode="a" if beside else "w") as tar:
        for name, text in files.items():
            entry, content = tarfile.TarInfo(name), text.encode(errors="replace")
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def run(
    words: Sequence[str], files: bytes, caps: Caps, given: str = "", folders: Sequence[str] = ()
) -> Ending:
    return _boxed(_RUN, words, files, caps, given, folders)


def build(words: Sequence[str], files: bytes, caps: Caps, folders: Sequence[str] = ()) -> Ending:
    """The output is a tar of the files that the command left, and all that it printed is in `errors`."""
    return _boxed(_BUILD, words, files, caps, "", folders)


def _boxed(
    script: str, words: Sequence[str], files: bytes, caps: Caps, given: str, folders: Sequence[str]
) -> Ending:
    bubblewrap = _bubblewrap()
    with ExitStack() as stack:
        stdin, tar, stdout, stderr = (
            stack.enter_context(_holding(data)) for data in (given.encode(), files, b"", b"")
        )
        command = [bubblewrap, *_walls(tar.fileno(), folders), *_limits(caps), "sh", "-c", script, "sh"]
        # The kernel does not count root's processes.
        user = _NOBODY if sys.platform == "linux" and os.geteuid() == 0 else None
        process = subprocess.Popen(
            [*command, *words],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            pass_fds=[tar.fileno()],
            cwd="/",
            env={"PATH": "/usr/bin:/bin", "HOME": "/work", "LANG": "C.UTF-8"},
            user=user,
            group=user,
            extra_groups=[] if user else None,
        )
        most = _MOST_FILES if script == _BUILD else caps.output
        try:
            limit = watch(process, caps, lambda: _size(stdout) > most or _size(stderr) > caps.output)
        finally:
            process.kill()
            process.wait()
        output, errors = _start_of(stdout, most), _start_of(stderr, caps.output)
    if not errors.startswith(_READY):
        cause = errors.decode(errors="replace").strip()[:300] or f"{words[0]} is not installed in /usr/bin"
        raise BoxFault(f"bubblewrap could not start {words[0]}: {cause}")
    if sys.platform == "linux" and process.returncode == 128 + signal.SIGXCPU:
        limit = "time"
    return Ending(process.returncode, output, errors.removeprefix(_READY).decode(errors="replace"), limit)


@cache
def _bubblewrap() -> str:
    if sys.platform == "linux" and (found := shutil.which("bwrap")):
        return found
    raise BoxFault(
        "compiled programs run only inside bubblewrap, which keeps them from your files and the network, "
        "and it is not here. It needs Linux: on Debian or Ubuntu, run `apt install bubblewrap`"
    )


def _walls(tar: int, folders: Sequence[str]) -> list[str]:
    words = ["--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"]
    for folder in (*_SYSTEM, *map(str, Path("/etc").glob("java*")), *folders):
        words += ["--ro-bind-try", folder, folder]
    for folder in ("/work", "/tmp"):
        words += ["--size", str(_MOST_FILES), "--tmpfs", folder]
    words += ["--proc", "/proc", "--dev", "/dev", "--ro-bind-data", str(tar), "/files.tar"]
    return [*words, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/work"]


def _limits(caps: Caps) -> list[str]:
    """For each process. `watch` adds up all of them."""
    return [
        "prlimit",
        f"--cpu={caps.seconds}:{caps.seconds + 1}",
        f"--data={caps.megabytes << 20}",
        f"--nproc={caps.processes}",
        f"--fsize={_MOST_FILES + 1}",
        "--nofile=256",
        "--core=0",
    ]


@contextmanager
def _holding(data: bytes) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        yield file


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _start_of(file: IO[bytes], most: int) -> bytes:
    file.seek(0)
    return file.read(most)
