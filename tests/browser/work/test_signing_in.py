from dataclasses import replace

from playwright.sync_api import expect

from analytics_export.store import privacy, students
from analytics_export.store.codes import make_code
from tests.browser.work.tab import TASK, Tab, saying

STORE = "**/store/api/*"
EVERYTHING_KEPT = """async () => {
  const [{ name }] = await indexedDB.databases();
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await done(indexedDB.open(name));
  const records = await done(db.transaction("records").objectStore("records").getAll());
  return JSON.stringify([{ ...localStorage }, records]);
}"""


def test_a_mistyped_or_unknown_card_is_refused_with_the_reason(context, school, room):
    tab = Tab(context, school.url, "")
    tab.press("Sign in")
    code = room.ada.code
    for typed, cause in [
        (code[:-1], "You typed 15"),
        (code[:-1] + ("A" if code[-1] != "A" else "B"), "not quite right"),
        (make_code(bytes(range(32))), "does not know that card"),
    ]:
        tab.type_code(typed)
        expect(tab.dialog.get_by_role("alert")).to_contain_text(cause)
    expect(tab.dialog).to_contain_text("your teacher can see your programs")
    tab.type_code(code.lower().replace("-", " "))
    expect(tab.dialog).to_contain_text("Ada Byron")


def test_the_cards_link_brings_work_back_on_a_wiped_device_and_leaves_no_code(new_context, school, room):
    yesterday = Tab(new_context(), school.url)
    yesterday.sign_in(room.ada)
    yesterday.load(saying("early"))
    expect(yesterday.saved).to_have_text("Saved with your teacher")
    yesterday.load(saying("last second"))
    yesterday.page.goto("about:blank")
    room.wait_for(
        lambda: room.rows("SELECT 1 FROM drafts WHERE student = ? AND program LIKE '%last%'", room.ada.id)
    )

    today = Tab(new_context(), school.url, f"#card={room.ada.code}")
    expect(today.dialog).to_contain_text("Ada Byron")
    today.page.goto(f"{school.url}tasks/{TASK}/")
    expect(today.canvas).to_contain_text("second")
    expect(today.saved).to_have_text("Saved with your teacher")
    visited = today.page.context.new_cdp_session(today.page).send("Page.getNavigationHistory")["entries"]
    kept = today.page.evaluate(EVERYTHING_KEPT) + "".join(entry["url"] for entry in visited)
    assert room.ada.code.replace("-", "") not in kept.replace("-", "")


def test_the_next_child_sees_nothing_and_queued_work_arrives_under_the_first_name(context, school, room):
    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    other_tab = Tab(context, school.url, "")
    expect(other_tab.page.locator(".account")).to_have_text("Ada Byron")
    context.route(STORE, lambda route: route.abort())
    tab.load(saying("private"))
    tab.hand_in()
    expect(tab.results).to_contain_text("Not with your teacher yet")
    tab.sign_out()
    expect(other_tab.page.locator(".account")).to_have_text("Sign in")

    tab.sign_in(room.mei)
    tab.press("My work")
    expect(tab.dialog).to_contain_text("earlier versions are kept here")
    for secret in ("private", "Ada", "Not with your teacher"):
        expect(tab.page.locator("body")).not_to_contain_text(secret)
    assert not room.hand_ins(room.ada)

    context.unroute(STORE)
    tab.page.reload()
    expect(tab.page.locator(".account")).to_have_text("Mei Lin")
    [handed] = room.hand_ins(room.ada)
    assert "private" in handed["program"]
    assert "hand_in" in [event["type"] for stream in room.streams(room.ada) for event in stream]
    assert not room.hand_ins(room.mei)


def test_a_tab_that_slept_through_a_sign_out_forgets_the_child_as_it_wakes(context, school, room):
    asleep = Tab(context, school.url, "")
    asleep.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    asleep.sign_in(room.ada)
    asleep.page.reload()
    expect(asleep.page.locator(".account")).to_have_text("Ada Byron")
    Tab(context, school.url, "").sign_out()
    asleep.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(asleep.page.locator(".account")).to_have_text("Sign in")


def test_a_card_that_cannot_be_stored_still_signs_the_last_child_out(context, school, room):
    tab = Tab(context, school.url, "")
    tab.sign_in(room.ada)
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('No room'); }; }")
    with tab.page.expect_event("load"):
        tab.page.evaluate("(code) => { location.hash = `card=${code}`; }", room.mei.code)
    expect(tab.page.locator(".account")).to_have_text("Sign in")


def test_hand_in_names_the_child_and_signed_out_work_joins_only_on_request(context, school, room):
    tab = Tab(context, school.url)
    tab.load(saying("unsigned"))
    tab.sign_in(room.ada)
    tab.press("No, it is not mine")
    expect(tab.prints).to_have_count(0)
    tab.press("Hand in")
    expect(tab.dialog).to_contain_text("Ada Byron")
    with tab.page.expect_event("load"):
        tab.press("Not me")

    tab.press("Hand in")
    tab.type_code(room.mei.code)
    expect(tab.dialog).to_contain_text("Mei Lin")
    tab.press("Yes, it is my work")
    tab.dialog.get_by_role("button", name="Yes, hand in").click()
    expect(tab.dialog).to_contain_text("Graded")
    assert "unsigned" in room.hand_ins(room.mei)[0]["program"]
    assert not room.rows("SELECT 1 FROM drafts WHERE student = ?", room.ada.id)

    tab.press("Done")
    tab.sign_out()
    expect(tab.saved).to_be_visible()
    expect(tab.prints).to_have_count(0)


def test_a_replaced_card_keeps_the_work_and_an_erased_child_is_forgotten(context, school, room):
    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    tab.load(saying("private"))
    tab.hand_in()
    expect(tab.saved).to_have_text("Saved with your teacher")
    code = room.store.write(students.replace_card, room.store.keys, room.ada.id)
    tab.load(saying("private", "later"))
    tab.hand_in()
    expect(tab.results).to_contain_text("signed with an old card")
    expect(tab.page.get_by_text("card has been replaced")).to_be_visible()

    tab.sign_out()
    tab.sign_in(replace(room.ada, code=code))
    expect(tab.canvas).to_contain_text("later")
    expect(tab.saved).to_have_text("Saved with your teacher")

    privacy.erase(room.store, room.ada.id)
    tab.page.reload()
    expect(tab.page.locator(".account")).to_have_text("Sign in")
    kept = tab.page.evaluate(EVERYTHING_KEPT)
    assert "private" not in kept
    assert "Ada" not in kept


def test_work_from_another_device_is_offered_and_never_put_over_work_made_here(new_context, school, room):
    at_school, at_home = Tab(new_context(), school.url), Tab(new_context(), school.url)
    at_school.sign_in(room.ada)
    at_home.sign_in(room.ada)
    at_school.load(saying("school"))
    at_home.load(saying("home"))
    expect(at_home.saved).to_have_text("Saved with your teacher")
    at_school.page.context.set_offline(True)
    at_school.page.context.set_offline(False)
    expect(at_school.button("Keep this one")).to_be_visible()
    expect(at_school.canvas).to_contain_text("school")
    at_school.press("Show the other one")
    expect(at_school.canvas).to_contain_text("home")
