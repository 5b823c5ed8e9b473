import json
import random
import re

from playwright.sync_api import expect

from analytics_export.store import fingerprints
from analytics_export.store.codes import mark_of
from tests.browser.work.tab import Tab, saying
from tests.browser.workbench import grip
from tests.site.replay import programs

STORE = "**/store/api/*"


def assert_log_rebuilds_every_hand_in(room, student, count):
    def rebuilt():
        found = {}
        for stream in room.streams(student):
            if [event["seq"] for event in stream] != list(range(len(stream))):
                return None
            for event, program in zip(stream, programs(event["data"] for event in stream), strict=True):
                assert json.loads(program)["blocks"]
                if event["type"] == "hand_in":
                    found[event["data"]["uid"]] = program
        return found if len(found) == count else None

    assert room.wait_for(rebuilt) == {handed["uid"]: handed["program"] for handed in room.hand_ins(student)}


def select(block):
    block.page.mouse.click(*grip(block))


def retype(tab, words):
    tab.type_in(tab.prints.last, words)


def test_every_kind_of_step_is_logged_and_the_log_rebuilds_the_hand_in(context, school, room):
    tab = Tab(context, school.url, python=True)
    tab.sign_in(room.ada)
    tab.add_print()
    tab.add_print()
    retype(tab, '姓名 🙂 "\\')
    tab.drag(tab.prints.last, tab.spot(300, 300))
    select(tab.prints.last)
    tab.page.keyboard.press("ControlOrMeta+c")
    tab.page.keyboard.press("ControlOrMeta+v")
    expect(tab.prints).to_have_count(3)
    select(tab.prints.last)
    tab.page.keyboard.press("Delete")
    for button, blocks in [("Undo", 3), ("Redo", 2), ("Restart", 0), ("Undo", 2)]:
        tab.drawn()
        tab.press(button)
        expect(tab.prints).to_have_count(blocks)
    tab.page.get_by_role("button", name=re.compile("hint", re.IGNORECASE)).click()
    tab.page.get_by_role("button", name=re.compile("support", re.IGNORECASE)).click()
    tab.run("7")
    expect(tab.output).to_contain_text("姓名")
    tab.tab("My tests")
    tab.press("Add a test")
    tab.page.get_by_label("I expect").fill("9")
    tab.press("Try all my tests")
    expect(tab.status).to_contain_text("0 of 1")
    tab.check("Not yet")
    tab.hand_in()

    assert_log_rebuilds_every_hand_in(room, room.ada, 1)
    [stream] = room.streams(room.ada)
    edits = {"create", "drag", "connect", "change", "disconnect", "paste", "delete", "undo", "redo"}
    others = {"open", "replace", "hint", "mode", "run", "own_tests", "check", "hand_in"}
    assert edits | others <= {event["type"] for event in stream}
    [handed] = room.hand_ins(room.ada)
    assert json.loads(handed["support"]) == {"toolbox": True, "subtasks": False, "hints": 1}
    assert handed["practice_passed"] == 0
    assert json.loads(handed["own_tests"]) == [{"input": "", "output": "9"}]
    assert [event["data"]["input"] for event in stream if event["type"] == "run"] == ["7"]
    assert room.rows("SELECT advice FROM activity WHERE student = ?", room.ada.id)[0]["advice"]


def test_days_offline_with_reloads_and_two_tabs_leave_no_gap_and_no_duplicate(context, school, room):
    first = Tab(context, school.url)
    first.sign_in(room.ada)
    context.route(STORE, lambda route: route.abort())
    first.load(saying("a", "b"))
    second = Tab(context, school.url)
    chance = random.Random(5)
    typed = []
    for day, tab in enumerate([first, second, first]):
        context.clock.set_system_time(f"2031-05-1{day}T09:00:00Z")
        for _ in range(3):
            typed.append(chance.randbytes(4).hex())
            retype(tab, typed[-1])
        tab.hand_in()
        if tab is second:
            tab.page.reload()

    # The store takes a batch but its answer is lost, so the batch is sent again.
    context.unroute(STORE)
    context.route("**/api/events", lambda route: (route.fetch(), route.abort()), times=1)
    with context.expect_event("requestfailed", lambda request: request.url.endswith("/api/events")):
        second.page.reload()
    expect(second.saved).to_have_text("Saved with your teacher")
    first.page.reload()
    expect(first.results).to_contain_text("Graded")
    assert_log_rebuilds_every_hand_in(room, room.ada, 3)
    streams = room.streams(room.ada)
    assert sum(event["type"] == "change" for stream in streams for event in stream) == len(typed)
    states = "".join(text for stream in streams for text in programs(event["data"] for event in stream))
    assert all(words in states for words in typed)


def test_a_students_blocks_carry_their_mark_and_anothers_keep_theirs(context, school, room):
    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    tab.load(saying("taken", "over", data=mark_of(room.mei.code)))
    retype(tab, "renamed")
    tab.add_print()
    tab.hand_in()
    expect(tab.results).to_contain_text("Graded")
    [handed] = room.hand_ins(room.ada)
    assert handed["program"].count(mark_of(room.ada.code)) == 1
    [evidence] = room.store.write(fingerprints.evidence, room.id)
    assert (evidence.source_name, evidence.blocks) == ("Mei Lin", 2)
