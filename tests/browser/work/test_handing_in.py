import json
import re
import shutil

from playwright.sync_api import expect

from analytics_export.store import assignments, marking, signed_files
from analytics_export.store.codes import mark_of
from tests.browser.axe import violations
from tests.browser.courses import ROOT, blockladder
from tests.browser.hosting import hosting
from tests.browser.work.classroom import classroom
from tests.browser.work.tab import TASK, Tab, saying

STORE = "**/store/api/*"


def assign(room, title, tasks, **terms):
    quiz = room.store.write(assignments.create_quiz, title, tasks)
    return room.store.write(assignments.assign, quiz, room.id, assignments.Terms(**terms))


def small_course(folder, setting):
    shutil.copytree(ROOT / "tasks" / TASK, folder / "tasks" / TASK)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    units = f"units: [{{id: one, title: One, tasks: [{TASK}]}}]"
    settings = f"format: 1\nid: blockladder\ntitle: Small\n{units}\n{setting}\n"
    (folder / "course.yml").write_text(settings, encoding="utf-8")
    return folder


def test_on_plain_http_the_grade_a_comment_and_an_override_reach_the_child(context, school, room, solution):
    tab = Tab(context, school.url.replace("127.0.0.1", "laptop.test"))
    assert tab.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    tab.sign_in(room.ada)
    tab.load(solution)
    on_its_way = []
    context.route("**/api/hand-in", lambda route: on_its_way.append(route), times=1)
    tab.hand_in()
    expect(tab.status).to_have_text("Sending to your teacher…")
    room.wait_for(lambda: tab.drawn() or on_its_way)[0].continue_()
    expect(tab.results).to_contain_text("Graded: passed")

    [handed] = room.hand_ins(room.ada)
    room.store.write(marking.comment, handed["id"], "Neat <b>work</b>", "Teacher")
    room.store.write(marking.comment, handed["id"], "I agree", "Course owner")
    room.store.write(marking.override, room.ada.id, TASK, 1, "Teacher")
    tab.page.reload()
    expect(tab.results).to_contain_text("Neat <b>work</b>")
    expect(tab.results.locator(".teacher-comment figcaption")).to_have_text(
        ["Comment from Teacher", "Comment from your teacher"]
    )
    expect(tab.results).to_contain_text("Your teacher set your grade: 1 of")
    tab.results.get_by_text("Report").click()
    expect(tab.results).to_contain_text("Hidden tests")


def test_a_site_on_another_origin_hands_in_the_version_that_was_seen(context, school, room, tmp_path):
    course = small_course(tmp_path / "course", f"store: {school.url}store/")
    blockladder(course, "build", "--out", tmp_path / "site")
    page = tmp_path / "site" / "tasks" / TASK / "index.html"
    with hosting({"/": tmp_path / "site"}) as host:
        tab = Tab(context, f"{host.origin}/")
        version_shown = "JSON.parse(document.getElementById('page-data').textContent).task.version"
        seen = tab.page.evaluate(version_shown)
        tab.sign_in(room.ada)
        context.route(STORE, lambda route: route.abort())
        tab.load(saying("queued"))
        tab.hand_in()

        page.write_text(page.read_text(encoding="utf-8").replace(seen, "0" * len(seen)), encoding="utf-8")
        tab.page.reload()
        expect(tab.canvas).to_contain_text("queued")
        assert tab.page.evaluate(version_shown) != seen
        expect(tab.results).to_contain_text("Not with your teacher yet")
        context.unroute(STORE)
        expect(tab.results).to_contain_text("Graded: not passed yet")
    assert [handed["version_seen"] for handed in room.hand_ins(room.ada)] == [seen]


def test_a_hand_in_carried_as_a_signed_file_counts_once(context, school, room):
    context.route(STORE, lambda route: route.abort())
    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    tab.load(saying("by hand, مرحبا"))
    tab.hand_in()
    file = tab.download("Save a signed file")
    [outcome] = signed_files.take_files(room.store, [("stick.json", file.read_bytes())], [room.id])
    assert (outcome.student, outcome.problem) == ("Ada Byron", None)
    context.unroute(STORE)
    tab.page.reload()
    expect(tab.results).to_contain_text("Graded")
    assert [handed["route"] for handed in room.hand_ins(room.ada)] == ["file"]


def test_only_a_true_receipt_ends_the_wait_and_a_refusal_is_explained(context, school, room):
    def spoil_receipt(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"receipt": answer["receipt"].replace(TASK, "swap")})

    tab = Tab(context, school.url)
    tab.sign_in(room.ada)
    tab.load(saying("one"))
    context.route("**/api/hand-in", spoil_receipt)
    tab.hand_in()
    expect(tab.results).to_contain_text("cannot be trusted")
    context.route("**/api/hand-in", lambda route: route.fulfill(body="<h1>Join our network</h1>"))
    expect(tab.results).to_contain_text("cannot reach your teacher")
    context.unroute_all()
    tab.page.reload()
    expect(tab.results).to_contain_text("Graded")

    context.route("**/api/hand-in", lambda route: route.fulfill(status=413, body="<h1>Too large</h1>"))
    tab.hand_in()
    expect(tab.results).to_contain_text("too big to hand in")
    assert json.loads(tab.download("Save a signed file").read_bytes())["format"] == "blockladder-hand-in/1"


def test_assignments_show_due_times_tries_and_grades_and_can_forbid_support(context, school, room, solution):
    assign(
        room,
        "Sums",
        [TASK, "swap", "print-a-list"],
        due_at="2999-03-04T12:00:00.000Z",
        attempts=1,
        support=False,
    )
    assign(room, "Next week", ["remainder"], opens_at="2999-01-01T12:00:00.000Z")
    tab = Tab(context, school.url, "")
    tab.sign_in(room.ada)
    sums, later = (tab.page.get_by_role("article").filter(has_text=title) for title in ("Sums", "Next week"))
    expect(sums).to_contain_text(re.compile("Due .*Mar"))
    expect(sums.get_by_role("heading", level=4)).to_have_text(["First steps", "Lists"])
    expect(later).to_contain_text("Opens")
    expect(later.get_by_role("link")).to_have_count(0)

    sums.get_by_role("link").first.click()
    tab.load(solution)
    expect(tab.page.get_by_role("button", name=re.compile("support|hint", re.IGNORECASE))).to_have_count(0)
    tab.hand_in()
    expect(tab.results).to_contain_text("Graded: passed")
    tab.press("Hand in")
    expect(tab.dialog).to_contain_text("no tries left")
    assert not violations(tab.page)

    tab.page.goto(school.url)
    first, second = (sums.locator(".work-list > li").nth(place) for place in (0, 1))
    expect(first).to_contain_text(re.compile(r"Tries left: 0(\d+) of \1 points"))
    expect(second).to_contain_text("Tries left: 1To do")
    first.get_by_text("My hand-ins").click()
    expect(first).to_contain_text("Graded: passed")
    assert not violations(tab.page)


def test_an_exam_comes_from_the_store_once_it_opens_and_survives_a_lost_network(context, kinds):
    with classroom(kinds, "Exam") as room:
        tab = Tab(context, kinds.url, "exam/?task=secret-double")
        tab.type_code(room.ada.code)
        expect(tab.page.get_by_text("not open for you")).to_be_visible()
        assign(room, "Test", ["secret-double"])
        tab.press("Try again now")
        tab.load((kinds.folder / "tasks/secret-double/solution.py").read_text(encoding="utf-8"))
        context.route(STORE, lambda route: route.abort())
        tab.page.reload()
        tab.hand_in()
        context.unroute(STORE)
        expect(tab.results).to_contain_text("Graded: passed")


def test_the_blocks_of_a_starter_carry_the_students_mark(context, kinds):
    with classroom(kinds, "Starter") as room:
        tab = Tab(context, kinds.url, "tasks/locked-total/")
        tab.sign_in(room.ada)
        tab.hand_in()
        expect(tab.results).to_contain_text("Graded")
        [handed] = room.hand_ins(room.ada)
        assert handed["program"].count(mark_of(room.ada.code)) == tab.blocks().count() > 0
