"""A simulated school day against `blockladder serve` on loopback, with all that goes wrong in one."""

import http.client
import json
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from analytics_export.store import catalogue, clock, students
from analytics_export.store.client import Client, new_uid
from analytics_export.store.opening import Store
from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store
from tests.analytics_export.store.school import RIGHT, WRONG
from tests.analytics_export.store.sending import over_http
from tests.blockladder.courses import TESTS, Draft

_CLASS_SIZE = 30
_PATIENCE = 600
_YEAR = 365 * 24 * 3600 * 1000
_CLOCK_ERRORS = (0, 0, 3_600_000, -50 * _YEAR, 10 * _YEAR)
_LOST = (OSError, http.client.HTTPException, json.JSONDecodeError)


def _wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    """The store's address. Leaving the block kills the server, with no chance to tidy up."""
    command = [sys.executable, "-m", "blockladder", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline().removeprefix("Students: ").strip() + "store"
        finally:
            server.kill()


class Device:
    """Sends each thing until it is answered, as the page does, and remembers what it made."""

    def __init__(self, day: "Day", student: students.Student) -> None:
        self.day, self.id = day, student.id
        self.chance = Random(student.id)
        self.client = Client(student.code, day.store.course_id, None)
        self.clock_error = _CLOCK_ERRORS[student.id % len(_CLOCK_ERRORS)]
        self.stream, self.version = new_uid(), day.version()
        self.events: list[dict] = []
        self.hand_ins: dict[str, tuple[bytes, str, bool]] = {}

    def work(self) -> None:
        """A few events, in a batch that may overlap the last, and then a hand-in."""
        at, first = clock.milliseconds() + self.clock_error, self.chance.randint(0, len(self.events))
        # Some pages stay open, and never see the task's new version.
        if self.id % 2:
            self.version = self.day.version()
        common = {"at": at, "type": "run", "task": "double", "version": self.version}
        self.events += [common | {"data": f'{{"n": {len(self.events) + n}}}'} for n in range(20)]
        self._deliver("events", self.client.seal_events(self.stream, first, self.events[first:], sent=at))
        uid, program, after_edit = new_uid(), self.chance.choice([RIGHT, WRONG]), self.day.edited
        envelope = self.client.seal_hand_in("double", self.version, program, uid=uid, at=at)
        assert len({answer["receipt"] for answer in self._deliver("hand-in", envelope)}) == 1
        self.hand_ins[uid] = envelope, program, after_edit

    def _deliver(self, purpose: str, envelope: bytes) -> list[dict]:
        answers, wanted = [], self.chance.choice([1, 1, 2])
        while len(answers) < wanted:
            assert not self.day.over.is_set()
            mishap = self.chance.choice(["cut short", "answer lost", None, None])
            try:
                if mishap:
                    self._hang_up(purpose, envelope, len(envelope) // (2 if mishap == "cut short" else 1))
                else:
                    status, answer = over_http(self.day.address)(purpose, envelope)
                    assert status == 200, answer
                    answers.append(answer)
                    mishap = "repeated" if len(answers) > 1 else "answered"
            except _LOST:
                mishap = "server away"
                self.day.open.wait(_PATIENCE)
            self.day.mishaps.append(mishap)
        return answers

    def _hang_up(self, purpose: str, envelope: bytes, sent: int) -> None:
        url = urlsplit(self.day.address)
        head = f"POST {url.path}/api/{purpose} HTTP/1.1\r\nHost: {url.netloc}\r\n"
        head += f"Content-Type: text/plain\r\nContent-Length: {len(envelope)}\r\n\r\n"
        with socket.create_connection((url.hostname, url.port), 60) as connection:
            connection.sendall(head.encode() + envelope[:sent])
            time.sleep(self.chance.random() / 50)


class Day:
    def __init__(self, draft: Draft, store: Store, size: int) -> None:
        self.draft, self.store = draft, store
        self.address, self.edited = "", False
        self.open, self.over = threading.Event(), threading.Event()
        self.mishaps: list[str] = []
        for first in range(0, size, _CLASS_SIZE):
            class_id = store.write(students.create_class, f"Class {first}", None, True)
            names = [f"Student {n}" for n in range(first, min(size, first + _CLASS_SIZE))]
            store.write(students.enrol, store.keys, class_id, map(students.Enrolment, names))
        self.devices = [Device(self, one) for one in store.read(students.list_students, store.keys)]

    def version(self) -> str:
        return self.store.read(catalogue.get_task, "double").version

    def rows(self, sql: str) -> list[tuple]:
        return self.store.read(lambda db: [tuple(row) for row in db.execute(sql)])

    def live(self, lessons: int) -> None:
        """The server is killed in the first lesson, and the task is edited in the middle one."""
        with ThreadPoolExecutor(len(self.devices)) as threads, ExitStack() as server:
            try:
                self._start(server)
                for lesson in range(lessons):
                    working = [threads.submit(device.work) for device in self.devices]
                    if lesson == 0:
                        self._restart_under(working, server)
                    if lesson == (lessons - 1) // 2:
                        self._edit()
                    for work in working:
                        work.result()
                _wait_until(lambda: not self.rows("SELECT 1 FROM pending"))
            finally:
                self.over.set()
                self.open.set()

    def _start(self, server: ExitStack) -> None:
        self.address = server.enter_context(_served(self.draft.folder))
        self.open.set()

    def _restart_under(self, working: list, server: ExitStack) -> None:
        _wait_until(lambda: any(work.done() for work in working))
        self.open.clear()
        server.close()
        self._start(server)

    def _edit(self) -> None:
        before = self.version()
        self.draft.task(fields=TESTS.replace("731906", "731906, 12"))
        _wait_until(lambda: self.version() != before)
        self.edited = True

    def check(self) -> None:
        """All that the devices made is there exactly once, and nothing else is."""
        made = [
            (device.id, seq, event["at"], event["version"], event["data"])
            for device in self.devices
            for seq, event in enumerate(device.events)
        ]
        stored = "SELECT student, seq, at, version, data FROM events JOIN streams s ON s.id = stream"
        assert sorted(self.rows(stored)) == sorted(made)
        assert self.rows("SELECT sum(events) FROM activity") == [(len(made),)]
        handed = {(one.id, uid): work for one in self.devices for uid, work in one.hand_ins.items()}
        graded = self.rows(
            "SELECT student, uid, envelope, passed, task_version, received_at "
            "FROM hand_ins h LEFT JOIN grades ON hand_in = h.id"
        )
        assert Counter(row[:2] for row in graded) == Counter(handed.keys())
        today = clock.from_milliseconds(clock.milliseconds() - 3_000_000), clock.now()
        for student, uid, envelope, passed, version, received_at in graded:
            sent, program, after_edit = handed[student, uid]
            assert (envelope, passed) == (sent, program == RIGHT)
            assert version == self.version() or not after_edit
            assert today[0] < received_at <= today[1]
        assert all(today[0] < last <= today[1] for (last,) in self.rows("SELECT last_at FROM activity"))
        assert self.rows("PRAGMA integrity_check") == [("ok",)]


@contextmanager
def school_day(folder: Path, size: int) -> Iterator[Day]:
    draft = Draft.new(folder)
    draft.task()
    with open_course_store(find_course(folder)) as store:
        yield Day(draft, store, size)
