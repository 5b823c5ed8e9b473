"""A class that hands in and logs as fast as it can, and keeps what has no answer, as the page does."""

import http.client
import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from analytics_export.store.client import new_uid
from tests.analytics_export.store.school import RIGHT, WRONG
from tests.analytics_export.store.sending import over_http

EVENTS = 10


class Load:
    def __init__(self, school, size):
        self.school = school
        self.version = school.version()
        self.outboxes = {pupil: [] for pupil in school.enrol("Load", *map(str, range(size)))}
        self.receipts = {}
        self.batches = []

    def run(self, origin, answers, then=lambda: None):
        """Send until `answers` have come, call `then` with all still sending, and count the statuses."""
        post, statuses, enough = over_http(f"{origin}/store"), [], threading.Event()
        done = threading.Event()

        def keep_sending(pupil):
            try:
                while not done.is_set():
                    self._refill(pupil)
                    statuses.append(self._send_one(pupil, post))
                    if len(statuses) >= answers:
                        enough.set()
            except (OSError, http.client.HTTPException, json.JSONDecodeError):
                pass  # The server has gone.
            finally:
                enough.set()

        with ThreadPoolExecutor(len(self.outboxes)) as threads:
            senders = [threads.submit(keep_sending, pupil) for pupil in self.outboxes]
            try:
                assert enough.wait(120)
                then()
            finally:
                done.set()
        for sender in senders:
            sender.result()
        return Counter(statuses)

    def flush(self, origin):
        post = over_http(f"{origin}/store")
        for pupil, outbox in self.outboxes.items():
            while outbox:
                assert self._send_one(pupil, post) == 200

    def check_promises(self):
        """Every receipt has its row, byte for byte, and every batch that was answered is whole."""
        assert self.receipts.items() <= set(self.school.rows("SELECT uid, envelope FROM hand_ins"))
        sizes = dict(
            self.school.rows("SELECT uid, count(*) FROM streams s JOIN events ON stream = s.id GROUP BY uid")
        )
        assert set(self.batches) <= set(sizes) and set(sizes.values()) <= {EVENTS}

    def check_settled(self, origin):
        """Once all is sent again, nothing is there twice, and each hand-in has one grade, the right one."""
        self.flush(origin)
        pause = threading.Event()
        for _ in range(2400):
            if not self.school.count("pending") or pause.wait(0.05):
                break
        self.check_promises()
        graded = self.school.rows("SELECT program, points FROM hand_ins h JOIN grades ON hand_in = h.id")
        assert (
            len(graded)
            == len(self.receipts)
            == self.school.count("hand_ins")
            == self.school.count("current_grades")
        )
        assert set(graded) == {(RIGHT, 4), (WRONG, 0)}
        assert self.school.rows("SELECT sum(events) FROM activity") == [(EVENTS * len(self.batches),)]
        assert self.school.rows("PRAGMA integrity_check") == [("ok",)]

    def _refill(self, pupil):
        if not self.outboxes[pupil]:
            uid, text = new_uid(), (RIGHT, WRONG)[pupil.id % 2]
            self.outboxes[pupil] += [
                ("hand-in", uid, pupil.seal_hand_in("double", self.version, text, uid=uid)),
                ("events", uid, pupil.seal_events(uid, 0, [{"type": "run", "task": "double"}] * EVENTS)),
            ]

    def _send_one(self, pupil, post):
        purpose, uid, envelope = self.outboxes[pupil][0]
        status, _ = post(purpose, envelope)
        if status == 200:
            self.outboxes[pupil].pop(0)
            if purpose == "hand-in":
                self.receipts[uid] = envelope
            else:
                self.batches.append(uid)
        return status
