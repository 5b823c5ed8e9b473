import json
import re

from playwright.sync_api import expect

from tests.browser.hosting import hosting
from tests.browser.work.tab import TASK, Tab, saying

XML = """<?xml version="1.0" encoding="UTF-8"?>\r
<xml xmlns="https://developers.google.com/blockly/xml"><block type="text_print">\r
<value name="TEXT"><shadow type="text"><field name="TEXT">姓名</field></shadow></value></block></xml>"""
NO_ROOM = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (!window.roomAgain) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, values);
};
"""
DROP_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...values);
  };
}"""
NO_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def test_three_blocks_never_run_are_there_after_closing_the_tab_at_once(context, site):
    tab = Tab(context, site)
    tab.add_print()
    tab.add_print()
    tab.add_print()
    expect(tab.saved).to_have_text("On this device only")
    # Blockly tells of no change until the field is left.
    tab.prints.last.locator(".blocklyInputField").click()
    tab.page.keyboard.type("half")
    tab.page.close()
    back = Tab(context, site)
    expect(back.prints).to_have_count(3)
    expect(back.canvas).to_contain_text("half")


def test_editing_in_a_stale_tab_loses_neither_version(context, site):
    fresh, stale = Tab(context, site), Tab(context, site)
    expect(stale.saved).to_be_visible()
    fresh.load(saying("fresh", "work"))
    expect(stale.page.get_by_text("changed in another tab")).to_be_visible()
    stale.load(saying("stale"))
    fresh.press("Show the other one")
    expect(fresh.canvas).to_contain_text("stale")

    fresh.page.reload()
    fresh.press("My work")
    fresh.dialog.get_by_role("listitem").filter(has_text="Blocks: 2").get_by_role("button").click()
    expect(fresh.canvas).to_contain_text("fresh")
    fresh.press("Undo")
    expect(fresh.canvas).to_contain_text("stale")


def test_a_saved_file_is_judged_and_brings_work_back_to_a_wiped_device(new_context, site, school, solution):
    tab = Tab(new_context(), site)
    tab.load(solution)
    tab.press("Hand in")
    expect(tab.dialog).to_contain_text("give the file to your teacher")
    file = tab.download("Save to a file")
    (school.folder / "saved.json").write_bytes(file.read_bytes())
    assert json.loads(school.run("judge", TASK, "saved.json", "--json"))["passed"]

    wiped = Tab(new_context(), site)
    wiped.load(file.read_text(encoding="utf-8"))
    wiped.press("My work")
    assert json.loads(wiped.download("Save to a file").read_bytes()) == json.loads(file.read_bytes())


def test_a_bad_file_changes_nothing_and_says_why(context, site):
    tab = Tab(context, site, "tasks/prime-or-composite/")
    tab.choose_file("\ufeff" + XML)
    expect(tab.dialog).to_be_hidden()
    for content, cause in [
        ("", "no blocks"),
        ("name,id\nAda,1", "not a block program"),
        (saying("cut")[:-9], "damaged"),
        ("<html><p>Blocked</html>", "not a block program"),
        (XML[:-20], "damaged"),
        (saying("x").encode("utf-16"), "not UTF-8"),
        (saying("x").replace("text_print", "fly_away"), "does not have: fly_away"),
        (saying("x").replace('"inputs": {"TEXT"', '"inputs": {"NOWHERE"'), "damaged"),
        ('{"format": "blockladder-hand-in/1", "envelope": "x"}', "signed hand-in"),
        ('{"format": "blockladder-work/2"}', "newer version"),
        (saying("x" * 1_000_000), "too big"),
        (json.dumps({"blocks": {"blocks": [{"type": "text"}] * 5001}}), "limit is 5000"),
        (XML.replace("shadow", "block").replace('value name="TEXT"', 'value name="WORDS"'), "do not fit"),
        ('{"cells": [], "metadata": {"kernelspec": {"language": "python"}}}', "not a block program"),
    ]:
        tab.choose_file(content)
        expect(tab.dialog.get_by_role("alert")).to_contain_text(cause)
    tab.choose_file("\r\n", "empty.py")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("no blocks")
    tab.page.reload()
    expect(tab.canvas).to_contain_text("姓名")


def test_a_full_device_says_so_and_catches_up_once_there_is_room(context, site):
    context.add_init_script(NO_ROOM)
    tab = Tab(context, site)
    tab.load(saying("kept"))
    expect(tab.page.get_by_text("no room left")).to_be_visible()
    expect(tab.saved).to_have_text("Not saved")
    assert "kept" in tab.download("Save to a file").read_text(encoding="utf-8")
    tab.page.reload()
    expect(tab.canvas).to_contain_text("kept")

    tab.page.evaluate("window.roomAgain = true")
    tab.add_print()
    expect(tab.saved).to_have_text("On this device only")


def test_with_storage_forbidden_the_page_offers_the_file_and_still_hands_in(context, school, room):
    context.add_init_script(NO_STORAGE)
    tab = Tab(context, school.url)
    expect(tab.page.get_by_text("not allowed to keep your work")).to_be_visible()
    tab.sign_in(room.ada)
    tab.load(saying("kept"))
    assert "kept" in tab.download("Save to a file").read_text(encoding="utf-8")
    tab.hand_in()
    expect(tab.results).to_contain_text("Graded")


def test_what_a_full_tab_left_behind_never_goes_over_later_work(context, site):
    context.add_init_script(NO_ROOM)
    working = Tab(context, site)
    working.load(saying("early"))
    working.page.evaluate("dispatchEvent(new Event('pagehide'))")
    idle = Tab(context, site)
    expect(idle.prints).to_have_count(1)
    working.page.evaluate("window.roomAgain = true")
    working.add_print()
    expect(working.saved).to_have_text("On this device only")
    idle.page.reload()
    expect(idle.prints).to_have_count(2)


def test_saving_goes_on_after_the_browser_drops_its_database_connection(context, site):
    tab = Tab(context, site)
    expect(tab.saved).to_be_visible()
    tab.page.evaluate(DROP_CONNECTION)
    tab.load(saying("first"))
    tab.load(saying("first", "second"))
    expect(tab.saved).to_have_text("On this device only")


def test_own_tests_from_files_never_pile_up_past_what_the_store_takes(context, school, room):
    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    for file in range(3):
        own = [{"input": f"{file} {number}", "output": ""} for number in range(20)]
        tab.load(json.dumps({"task": TASK, "own_tests": own, **json.loads(saying("x"))}))
    tab.hand_in()
    expect(tab.results).to_contain_text("Graded")
    assert json.loads(room.hand_ins(room.ada)[0]["own_tests"]) == own


def test_two_courses_on_one_host_keep_their_drafts_and_sign_ins_apart(context, site_folder, room):
    with hosting({"/a/": site_folder, "/b/": site_folder}) as host:
        first = Tab(context, f"{host.origin}/a/")
        first.load(saying("first"))
        second = Tab(context, f"{host.origin}/b/", f"tasks/{TASK}/#card={room.ada.code}")
        second.press("Carry on")
        expect(second.page.get_by_text("Was it you?")).to_have_count(0)
        second.load(saying("second"))
        first.page.reload()
        expect(first.canvas).to_have_text(re.compile("first"))
        expect(first.page.locator(".account")).to_have_count(0)
