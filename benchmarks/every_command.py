"""Every `blockladder` command as a process, on a usual course and on one ten times the size.

    python -m benchmarks.every_command [--times N]... [--keep DIR] [WORD]...

The usual course is the one that ships, with a simulated class of 30 that has had a lesson. Tasks, classes,
hand-ins, programs and imports all grow together. WORDs choose the commands that start with them. A quick
command is run three times, and the best is shown. Memory is the peak of the largest process. Needs Linux or
macOS.
"""

import argparse
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
FIRST_BUILD = "build --out ../out/first-build"
"""With no compiled task kept from an earlier command."""

COMMANDS = (
    "--version",
    "--help",
    "assign new swap remainder --class Class1",
    "assign change 1 --attempts 3",
    "assign extend 1 --student 1 --extra-attempts 1",
    "assign list",
    "assign withdraw 1",
    "backup ../out/backup.zip",
    "build --out ../out/site",
    FIRST_BUILD,
    "check swap",
    "check",
    "convert ../files/program.json",
    "convert ../files/program.py",
    "demo",
    "export csv --out ../out/csv",
    "export gradebook --class Class1 --out ../out/grades.xlsx",
    "export progsnap2 --out ../out/progsnap2",
    "export research --out ../out/research.db",
    "export task prime-or-composite --out ../out/task.zip",
    "export unit first-steps --out ../out/unit.zip",
    "grade prime-or-composite ../files/handed-in --roster ../files/class.csv --out ../out/graded",
    "handout swap --out ../out/handout",
    "import kattis ../files/kattis",
    "import shared ../files/unit.zip",
    "init ../out/new",
    "judge prime-or-composite ../files/program.json",
    "judge prime-or-composite ../files/program.py",
    "metrics ../files/program.py",
    "publish ../out/pages.git",
    "regrade --apply",
    "research consent --class Class1",
    "research end-experiment simulated-support",
    "research experiments",
    "research merge ../files/research.db --out ../out/merged.db",
    "research refresh",
    "research start-experiment hints --class Class1 --seed 1",
    "research withdraw --class Class1",
    "roster erase 1 --yes",
    "roster hand-over 1 --out ../out/student.json",
    "roster import ../files/class.csv --class New",
    "roster list",
    "roster replace-card 1",
    "run ../files/program.json",
    "run ../files/program.py",
    "schema",
    "serve --port 0",
    "tasks",
    "teachers add Another --class Class1",
    "teachers classes Colleague --class Class1",
    "teachers link Colleague",
    "teachers list",
    "teachers revoke Colleague",
)
BEFORE = {"research start-experiment": "research end-experiment simulated-support"}
"""What must be done, untimed, for a command to be allowed."""

_TRIES = 3
_QUICK_SECONDS = 3


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float
    note: str = ""

    def __str__(self) -> str:
        times = f"{self.seconds:7.2f} s {self.processor_seconds:7.2f} s of processor"
        return f"{times} {self.megabytes:5.0f} MB{self.note}"


def uncovered() -> list[str]:
    # From the generated page, since a process's peak memory starts at that of the one that starts it.
    page = (ROOT / "docs/teacher/commands.md").read_text("utf-8")
    names = re.findall(r"(?m)^## `blockladder (.+)`$", page)
    return [name for name in names if not any(f"{line} ".startswith(f"{name} ") for line in COMMANDS)]


@contextmanager
def put_back(place: Path) -> Iterator[Path]:
    """Gives the course's folder, and then undoes whatever a command did there."""
    course, kept = place / "course", place / "kept"
    if not kept.exists():
        shutil.copytree(course, kept, ignore=shutil.ignore_patterns("tasks"))
    tasks = set((course / "tasks").iterdir())
    subprocess.run(["git", "init", "--quiet", "--bare", place / "out/pages.git"], check=True)
    try:
        yield course
    finally:
        for folder in (place / "out", course / ".blockladder", *set((course / "tasks").iterdir()) - tasks):
            shutil.rmtree(folder)
        shutil.copytree(kept, course, dirs_exist_ok=True)


def start(line: str, course: Path) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "blockladder", *shlex.split(line)]
    process = subprocess.Popen(command, cwd=course, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with process.stdin as answers:
        answers.write("97\n")
    return process


def finish(process: subprocess.Popen[str], started: float, ended: float | None = None) -> Cost:
    with process.stdout as printed:
        said = printed.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = (ended or time.perf_counter()) - started, os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{shlex.join(process.args[3:])} failed: {said[-2000:]}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def serve(line: str, course: Path) -> Cost:
    """Until the first page comes, and from saving a task until it is served."""
    started, process = time.perf_counter(), start(line, course)
    statement = course / "tasks/swap/statement.md"
    written, ready, waits = statement.read_bytes(), None, []
    try:
        address = next(said for said in process.stdout if said.startswith("Students:")).split("/")[2]
        fetch(address, "/")
        ready = time.perf_counter()
        for number in range(_TRIES):
            statement.write_bytes(written + (words := b"\nSaved %d times.\n" % number))
            saved = time.perf_counter()
            next(said for said in process.stdout if said.startswith("Rebuilt swap"))
            waits.append(time.perf_counter() - saved)
            if words.strip() not in fetch(address, "/tasks/swap/"):
                raise RuntimeError("the saved task was not served")
    finally:
        process.send_signal(signal.SIGTERM)
        cost = finish(process, started, ready)
        statement.write_bytes(written)
    return replace(cost, note=f"; a saved task is served after {median(waits):.2f} s")


def fetch(address: str, path: str) -> bytes:
    connection = HTTPConnection(address)
    connection.request("GET", path)
    with connection.getresponse() as response:
        if response.status != 200:
            raise RuntimeError(f"{path} gave {response.status}")
        return response.read()


def time_once(line: str, place: Path) -> Cost:
    with put_back(place) as course:
        for name, before in BEFORE.items():
            if line.startswith(name):
                finish(start(before, course), 0)
        if line == FIRST_BUILD:
            shutil.rmtree(course / ".blockladder/compiled")
        if line.startswith("serve"):
            return serve(line, course)
        started = time.perf_counter()
        return finish(start(line, course), started)


def best_time(line: str, place: Path) -> Cost:
    costs = [time_once(line, place)]
    while len(costs) < _TRIES and costs[0].processor_seconds < _QUICK_SECONDS:
        costs.append(time_once(line, place))
    return min(costs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--times", type=int, action="append", help="the size; 1 and 10 unless given")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="make the courses here, or find them here")
    options = parser.parse_args()
    if missing := uncovered():
        sys.exit(f"Add these to COMMANDS: {', '.join(missing)}")
    with TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        # An installed package has its bytecode, whatever this environment says.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        for times in options.times or (1, 10):
            place = folder / str(times)
            if not place.exists():
                making = [sys.executable, "-m", "benchmarks.rigs.large_course", place, str(times)]
                subprocess.run(making, cwd=ROOT, check=True)
            for line in COMMANDS:
                if not options.words or any(map(line.startswith, options.words)):
                    shown = line.replace("../files/", "").replace("../out/", "")[:38]
                    print(f"{times:2}× {shown:38} {best_time(line, place)}", flush=True)


if __name__ == "__main__":
    main()
