"""A student's device, in Python: it signs as the page does. For the demo, tests and benchmarks."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from analytics_export.store import clock
from analytics_export.store.codes import mark_of, signing_key
from analytics_export.store.desk import Desk
from analytics_export.store.envelopes import seal
from analytics_export.store.opening import Store
from analytics_export.store.student_view import Json

Post = Callable[[str, bytes], tuple[int, Json]]


class Refused(Exception):
    def __init__(self, status: int, answer: Json) -> None:
        super().__init__(answer["message"])
        self.status = status
        self.code: str = answer["error"]


def in_process(store: Store) -> Post:
    """The whole upload path but for HTTP. Not for use on an event loop's thread."""
    desk = Desk(store)
    return lambda purpose, body: asyncio.run(desk.answer(purpose, body, "here"))


def new_uid() -> str:
    return secrets.token_urlsafe(12)


class Client:
    def __init__(self, code: str, course_id: str, post: Post) -> None:
        self.mark = mark_of(code)
        self._key = signing_key(code)
        self._course_id = course_id
        self._post = post

    def seal(self, purpose: str, **payload: Any) -> bytes:
        return seal(self._key, self._course_id, purpose, payload)

    def send(self, purpose: str, envelope: bytes) -> Json:
        status, answer = self._post(purpose, envelope)
        if status != 200:
            raise Refused(status, answer)
        return answer

    def ask(self, purpose: str, **payload: Any) -> Json:
        return self.send(purpose, self.seal(purpose, **payload))

    def sign_in(self) -> Json:
        return self.ask("sign-in")

    def status(self) -> Json:
        return self.ask("status")

    def report(self, uid: str, wait: bool = False) -> Json:
        return self.ask("report", uid=uid, wait=wait)

    def seal_hand_in(self, task: str, version: str, program: str, **more: Any) -> bytes:
        payload = {"uid": new_uid(), "task": task, "version": version, "at": clock.milliseconds()}
        return self.seal("hand-in", program=program, **payload | more)

    def hand_in(self, task: str, version: str, program: str, **more: Any) -> Json:
        return self.send("hand-in", self.seal_hand_in(task, version, program, **more))

    def seal_events(self, stream: str, first: int, events: Iterable[Mapping[str, Any]], **more: Any) -> bytes:
        """Each event needs a `type`. Its `data` may be an object, or JSON text as on the wire."""
        defaults = {"at": clock.milliseconds(), "task": None, "version": None}
        batch = [{**defaults, **event, "data": _as_text(event.get("data", {}))} for event in events]
        return self.seal("events", stream=stream, first=first, events=batch, **more)

    def send_events(self, stream: str, first: int, events: Iterable[Mapping[str, Any]], **more: Any) -> Json:
        return self.send("events", self.seal_events(stream, first, events, **more))

    def save_draft(self, task: str, program: str, **more: Any) -> Json:
        now = clock.milliseconds()
        payload = {"task": task, "program": program, "slot": "python-client", "revision": now, "at": now}
        return self.ask("save-draft", **payload | more)


def _as_text(data: object) -> str:
    return data if isinstance(data, str) else json.dumps(data)
