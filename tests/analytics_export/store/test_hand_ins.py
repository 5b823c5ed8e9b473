import hashlib
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from nacl.signing import VerifyKey

from analytics_export.store import desk
from analytics_export.store.client import Client, Refused
from analytics_export.store.codes import make_code, signing_key
from analytics_export.store.envelopes import seal
from analytics_export.store.signed_files import take_files
from tests.analytics_export.store.school import COURSE, RIGHT, WRONG
from tests.analytics_export.store.sending import signed_file


def refusal(school, purpose, body):
    status, answer = school.post(purpose, body)
    assert answer["message"]
    assert school.count("hand_ins") == 0
    return status, answer["error"]


def test_a_receipt_is_signed_by_the_store_and_names_the_exact_bytes(school):
    envelope = school.ada.seal_hand_in("double", school.version(), RIGHT)
    signature, signed = school.ada.send("hand-in", envelope)["receipt"].encode().split(b"\n", 1)
    store_key = VerifyKey(bytes.fromhex(school.ada.sign_in()["store_key"]))
    payload = json.loads(store_key.verify(signed, bytes.fromhex(signature.decode())).split(b"\n")[1])
    assert payload["sha256"] == hashlib.sha256(envelope).hexdigest()
    assert school.rows("SELECT envelope, received_at FROM hand_ins") == [(envelope, payload["received_at"])]


def test_sending_twice_gives_one_hand_in_and_the_same_receipt(school):
    envelope = school.ada.seal_hand_in("double", school.version(), RIGHT)
    first = school.ada.send("hand-in", envelope)
    school.grade()
    assert school.ada.send("hand-in", envelope)["receipt"] == first["receipt"]
    school.grade()
    assert (school.count("hand_ins"), school.count("grades")) == (1, 1)


def test_a_uid_cannot_be_used_to_change_a_hand_in(school):
    uid = school.ada.hands_in(WRONG)
    with pytest.raises(Refused, match="same id"):
        school.ada.hands_in(RIGHT, uid=uid)
    school.bo.hands_in(RIGHT, uid=uid)
    assert school.ada.report(uid)["program"] == WRONG


def test_changing_any_byte_is_refused(school):
    envelope = school.ada.seal_hand_in("double", school.version(), "x")
    for at in range(0, len(envelope), 3):
        altered = envelope[:at] + bytes([envelope[at] ^ 1]) + envelope[at + 1 :]
        assert refusal(school, "hand-in", altered) in [(401, "bad_signature"), (400, "malformed")]


def test_one_student_cannot_sign_as_another(school):
    ours, theirs = (
        bytes(signing_key(pupil.code).verify_key).hex().encode() for pupil in (school.bo, school.ada)
    )
    forged = school.bo.seal_hand_in("double", school.version(), RIGHT).replace(ours, theirs)
    assert refusal(school, "hand-in", forged) == (401, "bad_signature")


def test_an_envelope_is_good_for_one_course_and_one_purpose(school):
    elsewhere = Client(school.ada.code, "other-course", school.post).seal_hand_in("double", "v", RIGHT)
    assert refusal(school, "hand-in", elsewhere) == (400, "wrong_course")
    assert refusal(school, "status", school.ada.seal("sign-in")) == (400, "wrong_purpose")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"program": "x" * 1_000_001}, (413, "too_large")),
        ({"padding": "x" * 2_000_000}, (413, "too_large")),
        ({"own_tests": [{"input": "", "output": ""}] * 51}, (413, "too_large")),
        ({"program": {"blocks": {}}}, (400, "malformed")),
        ({"at": 10**30}, (400, "malformed")),
        ({"task": "=1+1"}, (400, "malformed")),
        ({"uid": "short"}, (400, "malformed")),
        ({"language": "cobol"}, (400, "malformed")),
        ({"padding": json.loads("[" * 400 + "]" * 400)}, (400, "malformed")),
    ],
    ids=lambda value: "".join(value) if isinstance(value, dict) else "",
)
def test_a_well_signed_but_bad_payload_is_refused(school, change, expected):
    payload = {"uid": "abcdefgh", "task": "double", "version": "v", "program": RIGHT, "at": 0} | change
    assert refusal(school, "hand-in", school.ada.seal("hand-in", **payload)) == expected


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9)
FIELDS = st.sampled_from(["uid", "task", "version", "program", "at", "stream", "first", "events", "slot"])


@settings(derandomize=True, max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(payload=SCALARS | st.dictionaries(FIELDS, SCALARS | st.lists(SCALARS, max_size=2)))
def test_no_payload_gets_anything_but_an_answer_or_a_refusal(school, payload):
    for purpose in desk.Desk(school.store).purposes:
        status, answer = school.post(purpose, seal(signing_key(school.ada.code), COURSE, purpose, payload))
        assert status == 200 or (400 <= status < 500 and answer["message"])


def test_one_student_flooding_does_not_slow_another(school):
    with pytest.raises(Refused) as refused:
        for _ in range(200):
            school.ada.hands_in(WRONG)
    assert refused.value.code == "slow_down"
    assert school.bo.hands_in(RIGHT)
    assert school.ada.status()["hand_ins"]


def test_guessing_codes_is_slowed_while_real_cards_at_that_address_work(school, monkeypatch):
    monkeypatch.setattr(desk, "GUESS_DELAY", 0)
    guesses = [Client(make_code(hashlib.sha256(bytes([n])).digest()), COURSE, school.post) for n in range(60)]
    answers = [refusal(school, "sign-in", guess.seal("sign-in"))[1] for guess in guesses]
    assert answers[0] == "unknown_card"
    assert "slow_down" in answers
    assert school.ada.sign_in()["student"]["name"] == "Ada"


def test_a_student_reaches_only_their_own_work(school):
    uid = school.ada.hands_in(RIGHT)
    school.ada.save_draft("double", RIGHT)
    with pytest.raises(Refused, match="no such hand-in"):
        school.bo.report(uid)
    assert school.bo.status()["hand_ins"] == school.bo.ask("drafts")["drafts"] == []


def test_signed_files_are_taken_in_bulk_each_on_its_merits(school):
    (outsider,) = school.enrol("8C", "Cy")
    assignment = school.assign(due_at="2020-01-01T00:00:00.000Z")
    good = signed_file(school.ada.seal_hand_in("double", school.version(), RIGHT))
    resaved = json.dumps(json.loads(good), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    files = {
        "good": good,
        "resaved": resaved,
        "altered": good.replace(b"MULTIPLY", b"ADD"),
        "outsider": signed_file(outsider.seal_hand_in("double", school.version(), RIGHT)),
        "program": RIGHT.encode(),
        "picture": b"\x89PNG\xff",
        "deep": b"[" * 100_000,
    }
    outcomes = take_files(school.store, files.items(), {school.class_id}, accepted_by="Teacher")
    said = {outcome.name: outcome.problem or (outcome.student, outcome.hand_in) for outcome in outcomes}
    assert said["good"] == said["resaved"] == ("Ada", 1)
    assert "signature" in said["altered"] and "not in your classes" in said["outsider"]
    assert all("not a signed hand-in file" in said[name] for name in ("program", "picture", "deep"))
    school.grade()
    assert (school.count("hand_ins"), school.standing(school.ada, assignment).points) == (1, 4)


def test_files_count_in_the_order_that_they_were_made_whatever_their_names(school):
    assignment = school.assign(keep="last")
    made = {"work (1).json": (RIGHT, 2000), "work.json": (WRONG, 1000)}
    files = [
        (name, signed_file(school.ada.seal_hand_in("double", school.version(), text, at=at)))
        for name, (text, at) in made.items()
    ]
    take_files(school.store, files, {school.class_id})
    school.grade()
    assert school.standing(school.ada, assignment).points == 4
