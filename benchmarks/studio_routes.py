"""Every route of the studio, over HTTP, on the course that ships and on one ten times the size.

    python -m benchmarks.studio_routes [--keep DIR] [TIMES]...

The task that is edited has 10 hidden tests for each time. Each figure is the median of three, with the
processor time of the server and its workers. Memory is the largest of them at the end.
"""

import argparse
import base64
import json
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx2
import psutil

from benchmarks.every_command import start
from benchmarks.rigs.large_course import write_course

TASK = "prime-or-composite"
ROUNDS = 3


class Studio:
    def __init__(self, link: str, server: psutil.Process) -> None:
        self.http = httpx2.Client(base_url=link.partition("/store/")[0], timeout=600)
        self.http.get(link)
        self.server, self.costs = server, defaultdict(list)

    def processes(self) -> list[psutil.Process]:
        return [self.server, *self.server.children(recursive=True)]

    def processor_seconds(self) -> float:
        total = 0.0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    def send(self, method: str, path: str, **options) -> httpx2.Response:
        used, started = self.processor_seconds(), time.perf_counter()
        response = self.http.request(method, f"/store/studio{path}", **options)
        self.costs[path or "/"].append((time.perf_counter() - started, self.processor_seconds() - used))
        assert response.status_code == 200, f"{path}: {response.text}"
        return response

    def call(self, route: str, /, **body) -> dict:
        return self.send("POST", f"/calls/{route}", content=json.dumps(body)).json()


def one_round(studio: Studio, times: int) -> None:
    call, named = studio.call, {"draft": TASK}
    for path in ("", "/assets/studio.js"):
        studio.send("GET", path)
    call("tasks")
    call("discard", draft=call("start", copy_of=TASK)["draft"])
    opened = call("open", **named)
    rung = opened["document"]["rungs"][""]
    first = Random().randrange(100, 999)
    inputs = [str(first + 3 * test) for test in range(10 * times)]
    rung["fields"]["hidden_tests"] = [{"input": given} for given in inputs]
    kept = call("keep", **named, revision=opened["revision"], document=opened["document"])
    call("picture", **named, name="a.gif", data=base64.b64encode(b"GIF89a" + bytes(99_000 * times)).decode())
    call("preview", **named, rung="", text=rung["words"]["statement.md"]["body"] * times)
    solution = rung["programs"]["solution.py"]
    call("outputs", solution=solution, tests=[[given, 0] for given in inputs], world=None, max_steps=None)
    call("findings", **named)
    call("edge-cases", **named, rung="")
    call("copy", check={"kind": "style"}, programs={"solution.py": solution})
    call("paste")
    studio.send("GET", f"/try/{TASK}")
    zipped = call("export", id=opened["document"]["unit"], is_unit=True)["data"]
    call("save", **named, revision=kept["revision"])
    program = {"language": "python", "source": f"print({first})"}
    studio.send("POST", "/mistakes", data={"task": TASK, "program": json.dumps(program)})
    assert call("import", name="unit.zip", data=zipped, rename=True)["summary"].startswith("Imported")
    call("delete", task=TASK)
    call("put-back", task=TASK)


def time_routes(course: Path, times: int) -> None:
    with start("serve --port 0", course) as server:
        try:
            link = next(word for said in server.stdout for word in said.split() if "/store/" in word)
            studio = Studio(link, psutil.Process(server.pid))
            for _ in range(ROUNDS):
                one_round(studio, times)
            megabytes = max(process.memory_info().rss for process in studio.processes()) / 2**20
        finally:
            server.terminate()
    for path, costs in studio.costs.items():
        seconds, used = map(median, zip(*costs, strict=True))
        print(f"{times:2}× {path:28} {seconds * 1000:6.0f} ms {used * 1000:6.0f} ms of processor")
    print(f"{times:2}× {megabytes:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("times", nargs="*", type=int, default=[1, 10], metavar="TIMES")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="make the courses here, or find them here")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for times in options.times:
            course = (options.keep or Path(scratch)).resolve() / str(times)
            if not course.exists():
                write_course(course, times)
            time_routes(course, times)


if __name__ == "__main__":
    main()
