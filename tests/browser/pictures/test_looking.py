import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from analytics_export.research.database.membership import pseudonym
from analytics_export.research.database.refreshing import refresh
from analytics_export.store import privacy, teachers
from analytics_export.store.client import Client
from analytics_export.store.grader import grade_pending
from py_judge.languages import Source
from tests.analytics_export.research.logs import check
from tests.analytics_export.research.pictures.logs import EMPTY, send
from tests.analytics_export.store.sending import over_http
from tests.browser.axe import violations
from tests.browser.courses import copy_course, serving
from tests.browser.work.classroom import classroom
from tests.browser.work.tab import TASK
from tests.py_judge.programs import blocks

MARKUP = "<img src=x onerror=alert(1)>"
ENDLESS = f"while True:\n    print('{MARKUP}')\n"
RIGHT = "print(int(input()) + int(input()))"
EVENTS = (
    ("open", {"program": EMPTY}),
    ("create", {"program": blocks(ENDLESS), "block": "L2.4"}),
    ("run", {"input": MARKUP, "verdict": "limit"}),
    ("check", check("endless")[1] | {"advice": MARKUP}),
    ("hint", {"number": 1}),
    ("type", {"program": Source("python", ENDLESS).as_text()}),
    ("change", {"edit": [[0, 9999]]}),
    ("replace", {"program": blocks(RIGHT), "why": "to_blocks"}),
    check(),
)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with serving(copy_course(tmp_path_factory.mktemp("pictures"), [TASK])) as school:
        yield school


@pytest.fixture(scope="module")
def room(school):
    with classroom(school, "Pictures") as room:
        store, [task] = room.store, room.rows("SELECT version FROM tasks WHERE id = ?", TASK)
        for student, events in (room.ada, EVENTS), (room.mei, EVENTS[-2:]):
            device = Client(student.code, store.course_id, over_http(f"{school.url}store"))
            send(device, *events, task=TASK, version=task["version"])
            device.hand_in(TASK, task["version"], blocks(RIGHT))
        with ThreadPoolExecutor(1) as executor:
            grade_pending(store, executor, concepts=True)
        privacy.record_consent(store, [room.ada.id, room.mei.id], True, "Owner")
        refresh(store)
        yield room


def test_a_teacher_goes_from_the_profile_to_a_moment_and_scrubs_by_keyboard(school, room, page):
    page.goto(school.teacher_link)
    page.goto(f"{school.url}store/teacher/students/{room.ada.id}")
    page.get_by_role("link", name="Profile and replays").click()
    page.get_by_text("See the moments: Failures mended").click()
    assert violations(page) == []
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.locator("details[open]").get_by_role("link").click()

    now, screen = page.get_by_role("region", name="This frame"), page.locator(".screen")
    slider = page.get_by_role("slider")
    expect(now).to_contain_text("Checked: passed")
    expect(screen.locator(".math_arithmetic")).to_be_visible()
    page.get_by_role("link", name="Runs, hints and verdicts").click()
    expect(now).to_contain_text("Handed in: passed, 100%")
    slider.press("Home")
    expect(screen.locator(".blocklyBlock")).to_have_count(0)
    slider.press("ArrowRight")
    expect(screen.locator(".touched")).to_contain_text(MARKUP)
    slider.press("PageDown")
    expect(now).to_contain_text(f"With the input {MARKUP}")
    slider.press("PageDown")
    expect(slider).to_have_attribute("aria-valuetext", "Frame 4 of 10: Checked: not yet, 0%")
    expect(page.locator(".chart svg")).to_contain_text("Distance from their final program")
    assert violations(page) == []
    page.get_by_role("button", name="Opened a hint").click()
    page.get_by_role("button", name="Forward").click()
    expect(screen.locator(".typed")).to_have_text(ENDLESS)
    slider.press("ArrowRight")
    expect(screen.locator(".notice")).to_contain_text("not known")
    page.get_by_role("button", name="Play").click()
    expect(now).to_contain_text("Handed in")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    assert page.locator("main img").count() == 0


def test_a_researcher_sees_every_picture_on_a_tablet(school, room, new_context):
    store = room.store
    link = store.read(teachers.link, store.keys, store.write(teachers.add_teacher, "R", is_researcher=True))
    page = new_context(viewport={"width": 768, "height": 1024}).new_page()
    page.goto(f"{school.url}store/{link}")
    ada = pseudonym(store.keys, "student", room.ada.id)
    drawn = {
        "students": None,
        "tasks": None,
        f"paths?task={TASK}": "Mistake A",
        "items": "Sum of two numbers",
        f"student?student={ada}": "Size in blocks",
        "": None,
        "concepts": ada,
    }
    for path, label in drawn.items():
        page.goto(f"{school.url}store/research/{path}")
        if label:
            expect(page.locator(".chart svg")).to_contain_text(label)
            page.get_by_text("Show it as a table").click()
            expect(page.locator(".as-table tbody tr").first).to_be_visible()
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == 768, path

    page.locator(".chart .role-mark.mark-rect path").first.click(position={"x": 8, "y": 8})
    page.get_by_role("link", name="Replay Sum of two numbers").click()
    expect(page.locator(".screen .math_arithmetic")).to_be_visible()
    page.get_by_role("link", name="Blockladder Research").click()
    page.get_by_label("SQL").fill("select program from hand_ins")
    page.get_by_role("button", name="Run it").click()
    expect(page.locator("td .math_arithmetic")).to_have_count(2)


def test_a_students_site_has_nothing_of_the_charts(site_folder):
    scripts = list(site_folder.rglob("*.js"))
    assert len(scripts) > 5
    assert [path for path in scripts if b"vega" in path.read_bytes() and "pyodide" not in path.name] == []
    assert "pictures" not in (site_folder / "sw.js").read_text(encoding="utf-8")
