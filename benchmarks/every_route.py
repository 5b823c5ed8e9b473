"""Every route of the store and the teacher's pages, and the store's commands, in two sizes of school.

    python -m benchmarks.every_route [--classes N]... [--keep DIR] [WORD]...

Each class has 30 simulated students and a term's work. Requests go to `blockladder serve` on loopback, one
at a time, and each is repeated for up to a second to give a median. WORDs choose the lines that hold them.
As a benchmark, it gives the worst time with one class over the time with ten, so 0.5 is twice as long. That
leaves out what reads or writes the whole store.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from analytics_export.store import assignments, catalogue, regrading, students
from analytics_export.store.client import Client, new_uid
from analytics_export.store.desk import Desk
from analytics_export.teacher.routes import ROUTES
from benchmarks.rigs.school import CHANGED, EXAM, WITH_RUBRIC
from blockladder.course.folder import read_course
from blockladder.course.store import open_course_store
from tests.analytics_export.store.school import RIGHT
from tests.analytics_export.store.sending import signed_file
from tests.blockladder.courses import Draft
from tests.blockladder.server.test_serving import client, serving

ROOT = Path(__file__).parents[1]
TASK = "prime-or-composite"
ROSTER = "Name,Student ID\n" + "".join(f"New {number},{number}\n" for number in range(30))
PAGES = (
    "teacher",
    "teacher/assets/pictures/teacher.js",
    "teacher/classes/1",
    "teacher/classes/1?assignment=1",
    *(f"teacher/classes/1/{tab}" for tab in ("mistakes", "hand-ins", "assignments", "students", "cards")),
    "teacher/classes/1/grades",
    "teacher/classes/1/grades?assignment=1",
    *(f"teacher/classes/1/gradebook/{form}" for form in ("xlsx", "csv", "canvas", "moodle")),
    "teacher/assignments/1",
    "teacher/hand-ins/1",
    "teacher/regrades/1",
    *(f"teacher/students/1{part}" for part in ("", "/profile", "/data")),
    *(f"teacher/students/1/{part}?task={TASK}" for part in ("work", "replay", "replay/programs")),
    "teacher/school",
    # Datasette's own, for the owner.
    *("", "store", "store/results", "store/hand_ins", "store/events", "store/grades/1"),
    "store/-/query?sql=SELECT+task,avg(points)+FROM+results+GROUP+BY+task",
)
FORMS = {
    "teacher/roster": {"name": "New {round}"},
    "teacher/classes/1/upload": {},
    "teacher/classes/1/rename": {"name": "Class1"},
    "teacher/classes/1/assign": {"title": "More", "task": TASK},
    "teacher/classes/1/regrade": {"task": CHANGED},
    "teacher/regrades/1/apply": {},
    "teacher/assignments/1/change": {"attempts": "{round}"},
    "teacher/assignments/1/extend": {"student": "1", "extra_attempts": "{round}"},
    "teacher/assignments/1/withdraw": {},
    "teacher/hand-ins/1/comment": {"text": "Well done."},
    "teacher/hand-ins/1/accept": {},
    "teacher/hand-ins/{rubric}/rule": {"question": "1", "verdict": "met"},
    "teacher/students/1/override": {"task": TASK, "points": "{round}"},
    "teacher/students/1/update": {"name": "Simulated 0", "email": "{round}@school.example"},
    "teacher/students/2/replace-card": {},
    "teacher/students/3/consent": {"given": "no"},
    "teacher/students/4/erase": {"name": "Simulated 3"},
    "teacher/school/teachers": {"name": "Teacher {round}"},
    "teacher/school/teachers/2/classes": {"class": "1"},
    "teacher/school/teachers/2/renew": {},
    "teacher/school/teachers/2/revoke": {},
    "teacher/school/backup": {},
    "teacher/school/demo": {},
}
MESSAGES = {
    "sign-in": lambda school: {},
    "status": lambda school: {},
    "report": lambda school: {"uid": school.uid},
    "drafts": lambda school: {},
    "exam": lambda school: {"task": EXAM},
    "hand-in": lambda school: school.hand_in(TASK),
    "save-draft": lambda school: (
        school.hand_in(TASK) | {"slot": "benchmark", "revision": time.time_ns() // 999}
    ),
    "events": lambda school: {
        "stream": new_uid(),
        "first": 0,
        "events": [{"at": 0, "type": "run", "task": TASK, "version": "v", "data": "{}"}] * 50,
    },
}
COMMANDS = (
    "roster list",
    "roster import class.csv --class Imported",
    "roster replace-card 2",
    "roster hand-over 1 --out student-{round}.json",
    f"assign {TASK} --class Class1",
    "assign list",
    "assign change {exam} --attempts 3",
    "assign extend {exam} --student 1 --extra-attempts 1",
    "assign withdraw {exam}",
    "regrade --apply",
    "backup backup-{round}.zip",
    "roster erase 5 --yes",
    "demo",
    "demo --remove",
)
ONLY_ONCE = re.compile("apply|withdraw|consent|erase|demo")
WHOLE_STORE = re.compile(r"backup|erase|demo|^GET /(store|$)|^blockladder (regrade|\w+ list)")
_ROUNDS, _SECONDS = 9, 1


class School:
    """A served school, with its owner signed in and one student's device."""

    def __init__(self, store, link: httpx.URL, owner: httpx.Client) -> None:
        self.store, self.link, self.owner = store, link, owner
        owner.get(link)
        self.versions = {task.id: task.version for task in store.read(catalogue.list_tasks)}
        code = store.read(students.list_students, store.keys, 1)[0].code
        self.device = Client(code, store.course_id, self._post)
        quiz = store.write(assignments.create_quiz, "Exam", [EXAM])
        self.exam = store.write(assignments.assign, quiz, 1, assignments.Terms())
        regrade = store.write(regrading.start, CHANGED, 1)
        self.uid = self.device.ask("hand-in", **self.hand_in(WITH_RUBRIC))["hand_in"]["uid"]
        while store.read(regrading.remaining, regrade) or not self.device.report(self.uid)["concepts"]:
            time.sleep(0.2)
        (self.rubric,) = store.read(lambda db: db.execute("SELECT hand_in FROM rubric_questions").fetchone())

    def hand_in(self, task: str) -> dict:
        return {"uid": new_uid(), "task": task, "version": self.versions[task], "program": RIGHT, "at": 0}

    def message(self, purpose: str, _: int) -> float:
        envelope = self.device.seal(purpose, **MESSAGES[purpose](self))
        return self.request("POST", f"api/{purpose}", 200, content=envelope)

    def form(self, path: str, number: int) -> float:
        fields = {name: value.format(round=number) for name, value in FORMS[path].items()}
        fields = fields or {"unused": ""}  # or httpx would send no form at all
        files = [("file", ("class.csv", ROSTER))] if path.endswith("roster") else []
        for _ in range(30 if path.endswith("upload") else 0):
            files.append(
                ("files", ("work.json", signed_file(self.device.seal("hand-in", **self.hand_in(TASK)))))
            )
        status = 200 if path.endswith(("upload", "backup")) else 303
        return self.request("POST", path.format(rubric=self.rubric), status, data=fields, files=files)

    def request(self, method: str, path: str, status: int, _: int = 0, **options) -> float:
        response = self.owner.request(method, f"/store/{path}", timeout=600, **options)
        if response.status_code != status:
            raise RuntimeError(f"{path} gave {response.status_code}: {response.text[-2000:]}")
        return response.elapsed.total_seconds()

    def sign_out(self, _: int) -> float:
        self.owner.get(self.link)
        return self.request("POST", "sign-out", 200)

    def command(self, line: str, number: int) -> float:
        command = [
            sys.executable,
            "-m",
            "blockladder",
            *shlex.split(line.format(round=number, exam=self.exam)),
        ]
        started = time.perf_counter()
        subprocess.run(command, cwd=self.store.folder.parent, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started

    def lines(self) -> dict[str, Callable[[int], float]]:
        """Each takes the number of the round, and gives its seconds."""
        return {
            "GET /sign-in": partial(self.request, "GET", f"sign-in?{self.link.query.decode()}", 302),
            **{f"GET /{path}": partial(self.request, "GET", path, 200) for path in PAGES},
            "OPTIONS /api/status": partial(self.request, "OPTIONS", "api/status", 200),
            **{f"POST /api/{purpose}": partial(self.message, purpose) for purpose in MESSAGES},
            **{f"POST /{path}": partial(self.form, path) for path in FORMS},
            "POST /sign-out": self.sign_out,
            **{f"blockladder {line}": partial(self.command, line) for line in COMMANDS},
        }

    def _post(self, purpose: str, body: bytes) -> tuple[int, dict]:
        response = self.owner.post(f"/store/api/{purpose}", content=body)
        return response.status_code, json.loads(response.content)


def uncovered() -> list[str]:
    paths = ["/" + path.format(rubric=1).partition("?")[0] for path in (*PAGES, *FORMS)]
    routes = [pattern for pattern, _ in ROUTES if not any(re.match(pattern, path) for path in paths)]
    return routes + [f"/api/{purpose}" for purpose in Desk(None).purposes if purpose not in MESSAGES]


@contextmanager
def served_copy(made: Path) -> Iterator[School]:
    with TemporaryDirectory(dir=made.parent) as scratch:
        draft = Draft(shutil.copytree(made, Path(scratch, "course")))
        draft.write("class.csv", ROSTER)
        with (
            serving(draft, "--port", 0) as (_, link),
            client(link) as owner,
            open_course_store(read_course(draft.folder), publish=False) as store,
        ):
            yield School(store, link, owner)


def time_school(folder: Path, classes: int, words: Sequence[str] = ("",)) -> dict[str, float]:
    if missing := uncovered():
        raise SystemExit(f"Add a request for each of these: {', '.join(missing)}")
    # An installed package has its bytecode, whatever this environment says.
    os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    if not (made := folder / str(classes)).exists():
        subprocess.run(
            [sys.executable, "-m", "benchmarks.rigs.school", made, str(classes)], cwd=ROOT, check=True
        )
    found = {}
    with served_copy(made) as school:
        for name, once in school.lines().items():
            if any(word in name for word in words):
                times = [once(1)]
                while not ONLY_ONCE.search(name) and len(times) < _ROUNDS and sum(times) < _SECONDS:
                    times.append(once(len(times) + 1))
                found[name] = median(times)
                print(f"  {classes:2}× {name[:66]:66} {found[name] * 1000:8.1f} ms", flush=True)
    return found


def measure() -> dict[str, float]:
    with TemporaryDirectory() as scratch:
        usual, large = (time_school(Path(scratch), classes) for classes in (1, 10))
    return {"every_route": min(usual[name] / large[name] for name in usual if not WHOLE_STORE.search(name))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD", default=[""])
    parser.add_argument("--classes", type=int, action="append", help="the size; 1 and 10 unless given")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="make the schools here, or find them here")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for classes in options.classes or (1, 10):
            time_school((options.keep or Path(scratch)).resolve(), classes, options.words)


if __name__ == "__main__":
    main()
