"""Damaged uploads and signed files, against a real store. Most are signed afresh, to get past the door."""

import json
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random

from analytics_export.store.client import Client, in_process
from analytics_export.store.codes import signing_key
from analytics_export.store.signed_files import take_files
from blockladder.faults import Refusal
from tests.analytics_export.store.school import COURSE, RIGHT, open_school
from tests.analytics_export.store.sending import signed_file
from tests.fuzzing.mutating import mutated_bytes, mutated_json

_UNTIL_THE_WORKER_ENDS = ExitStack()


@cache
def _school(folder: Path):
    return _UNTIL_THE_WORKER_ENDS.enter_context(open_school(folder / "store"))


def _payloads(chance: Random, school) -> dict[str, dict]:
    uid, work = chance.randbytes(8).hex(), {"task": "double", "at": 1_800_000_000_000}
    check = mutated_json(chance, {"passed": False, "signature": "s", "advice": "a"})
    event = work | {"type": "check", "version": school.version(), "data": json.dumps(check)}
    program = json.dumps(mutated_json(chance, json.loads(RIGHT)))
    more = {"own_tests": [{"input": "1", "output": "2"}], "support": {"hints": 1}, "practice_passed": True}
    return {
        "hand-in": work | more | {"uid": uid, "version": school.version(), "program": program},
        "events": {"stream": uid, "first": 0, "sent": 0, "events": [event, dict(event)]},
        "save-draft": work | {"slot": uid, "revision": 1, "program": program, "extra": "{}"},
        "report": {"uid": uid, "wait": False},
        "drafts": {"task": "double"},
        "exam": {"task": "exam"},
        "status": {"task": "double"},
    }


def _envelope(chance: Random, school, purpose: str) -> bytes:
    key = signing_key(school.ada.code)
    payload = json.dumps(mutated_json(chance, _payloads(chance, school)[purpose])).encode()
    if chance.random() < 0.1:
        payload = mutated_bytes(chance, payload)
    signed = f"blockladder 1 {purpose} {bytes(key.verify_key).hex()} {COURSE}\n".encode() + payload
    envelope = key.sign(signed).signature.hex().encode() + b"\n" + signed
    return mutated_bytes(chance, envelope) if chance.random() < 0.1 else envelope


def upload(chance: Random, folder: Path) -> None:
    school = _school(folder)
    purpose = chance.choice([*["hand-in", "events"] * 3, *_payloads(chance, school)])
    # A new desk has no memory of rates, which would soon answer everything with "slow down".
    device = Client(school.ada.code, COURSE, in_process(school.store))
    json.dumps(device.send(purpose, _envelope(chance, school, purpose)), allow_nan=False)
    if purpose == "hand-in":
        school.grade()
        # One that names an unknown task or version waits for it, but none may have met a fault.
        assert not school.rows("SELECT fault FROM pending WHERE fault IS NOT NULL")


def signed_hand_in(chance: Random, folder: Path) -> None:
    school = _school(folder)
    file = signed_file(_envelope(chance, school, "hand-in").decode(errors="replace").encode())
    if chance.random() < 0.3:
        file = mutated_bytes(chance, json.dumps(mutated_json(chance, json.loads(file))).encode())
    (outcome,) = take_files(school.store, [("work.json", file)], [school.class_id])
    if outcome.hand_in is None:
        raise Refusal(outcome.problem or "")
